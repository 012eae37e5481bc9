"""pictures.py ARGUMENT...: the grid and the picture of `layout` say what its JSON says."""

import json
import re
import sys
from xml.etree import ElementTree

from toolbox import output

SVG = "{http://www.w3.org/2000/svg}"


def layout(form):
    return output("rocdl-bindgen", "layout", "--format", form, *sys.argv[1:])


lanes = json.loads(layout("json"))
block = int(sys.argv[sys.argv.index("--block") + 1]) if "--block" in sys.argv else 0
expected = []
for matrix in [name for name in ("a", "b", "c", "d", "scale_a", "scale_b", "index")
               if lanes.get(name)]:
    cells = {}
    for lane, elements in enumerate(lanes[matrix]):
        for position, (row, column, its_block) in enumerate(elements):
            if its_block == block:
                cells.setdefault((row, column), (lane, position))
    expected.append(cells)

grids = [
    {
        (int(row), column): tuple(map(int, cell.split(".")))
        for row, line in re.findall(r"^ *(\d+) \| (.*)", part, re.M)
        for column, cell in enumerate(line.split())
    }
    for part in layout("text").split("\n\n")[1:]
]
assert grids == expected

pictures, colours = [], {}
for matrix in ElementTree.fromstring(layout("svg")).findall(f"{SVG}g"):
    pictures.append({})
    for cell in matrix.find(f"{SVG}g"):
        x, y = map(int, re.findall(r"\d+", cell.get("transform")))
        lane, position = (int(text.text) for text in cell.findall(f"{SVG}text"))
        pictures[-1][y // 10, x // 10] = lane, position
        assert colours.setdefault(cell[0].get("fill"), lane) == lane
assert pictures == expected[:3]
