"""reference.py DOCS: the chip table holds just the variants of the dump on standard input."""

import json
import re
import sys
from pathlib import Path

expected = {
    (variant["instruction"], intrinsic["name"], chip, variant["wave"])
    for intrinsic in json.load(sys.stdin)["intrinsics"]
    for variant in intrinsic["variants"]
    for chip in variant["targets"]
}
docs = Path(sys.argv[1])
lines = [line for line in (docs / "instructions.md").read_text().split("\n") if line[:1] == "|"]
headings, _, *rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]
families = (docs / "families.md").read_text()
found = set()
for instruction, link, *cells in rows:
    name, anchor = re.fullmatch(r"\[(.*)\]\(families.md#(.*)\)", link).groups()
    assert f'<a id="{anchor}"></a>\n## {name}\n' in families
    for chips, waves in zip(headings[2:], cells, strict=True):
        for wave in re.findall(r"\d+", waves):
            found |= {(instruction, name, chip, int(wave)) for chip in chips.split()}
assert expected and found == expected, found ^ expected
