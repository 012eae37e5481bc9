"""Checks that the C tables, the ODS and the generated tests name the same variants.

Usage: same_variants.py PRINT_VARIANTS ODS_JSON DUMP_JSON TEST_FOLDER
"""

import json
import re
import sys
from pathlib import Path

from toolbox import output

print_variants, ods, dump, tests = sys.argv[1:]
ods, dump = json.loads(Path(ods).read_text()), json.loads(Path(dump).read_text())


def variant(symbol, instruction, wave, chip, immediates):
    return symbol, instruction, int(wave), chip.replace("-", "_"), tuple(sorted(immediates))


params = {each["symbol"]: intrinsic["params"] for intrinsic in dump["intrinsics"]
          for each in intrinsic["variants"]}
chips = [chip["name"] for chip in dump["chips"]]
lines = output(print_variants, *chips)
in_c = [
    variant(row["symbol"], row["instruction"], row["wave"], row["chip"],
            [f"{params[row['symbol']][int(i)]['name']} = {value}"
             for i, value in row["immediates"].items()])
    for row in map(json.loads, lines.splitlines())
]

ops = ods["!instanceof"]["AMDGCN_Op"]
records = [ods[item["def"]] for op in ops for item in ods[op]["variants"]]
in_ods = [variant(row["symbol"], row["instruction"], row["wave"], chip, row["immediates"])
          for row in records for chip in row["chips"]]

text = "".join(path.read_text() for path in Path(tests).glob("variants-*.mlir"))
in_tests = [
    variant(symbol, instruction, wave, chip, immediates.split(", ")[1:])
    for symbol, wave, chips, immediates, instruction in
    re.findall(r"VARIANT: (\S+) wave(\d+) on ([\w ]+)(.*)\n.*\n// CHECK: (\w+)", text)
    for chip in chips.split()
]

assert sorted(in_c) == sorted(in_ods), set(in_c) ^ set(in_ods)
assert sorted(in_c) == sorted(in_tests), set(in_c) ^ set(in_tests)
print(f"{len(records)} variants")
