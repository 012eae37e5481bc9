"""Usage: layouts.py DUMP TABLES DIGESTS

Compares what print_variants.c found in the C tables with the dump, and its layouts with the
calculator's figures and with closed formulas."""
import hashlib
import json
import re
import sys
from collections import Counter

import calls

CALCULATED = ["gfx908", "gfx90a", "gfx942", "gfx1100", "gfx1200"]
BITS = {"fp4": 4, "fp6": 6, "bf6": 6, "f16": 16, "bf16": 16, "f32": 32, "xf32": 32, "f64": 64}


def compare_with_dump(rows, dump):
    keys = ["symbol", "instruction", "builtin", "immediates", "results", "params"]
    for target in {(row["chip"], row["wave"]) for row in rows}:
        found = [[row[key] for key in keys] for row in rows if (row["chip"], row["wave"]) == target]
        listed = [[variant[key] for key in keys] for _, variant in calls.variants_on(dump, target)]
        assert found == listed, target


def figures(row):
    text = json.dumps([row[matrix] for matrix in "abd"], separators=(",", ":"))
    return [*map(str, row["shape"]), hashlib.sha256(text.encode()).hexdigest()[:16]]


def widths_only(chip, wave, instruction):
    """The calculator's layouts depend on the widths of the types alone, and CDNA has one rule."""
    name = re.sub(r"_?(bf8|fp8)_(bf8|fp8)$", "i8", instruction)
    name = re.sub(r"_\d+b_|_1k$|_", "", name).replace("bf16", "f16")
    return "cdna" if chip.startswith("gfx9") else chip, wave, name


def compare_with_calculator(rows, path):
    with open(path) as file:
        lines = [line.split() for line in file if not line.startswith("#")]
    sampled = {(chip, int(wave), name): rest for chip, wave, name, *rest in lines}
    twins = {widths_only(*key): rest for key, rest in sampled.items()}
    verdicts = {}
    for row in rows:
        key = row["chip"], row["wave"], row["instruction"]
        if row["chip"] in CALCULATED:
            expected = sampled.get(key) or twins.get(widths_only(*key))
            assert not expected or figures(row) == expected, key
            verdicts[key] = "sampled" if key in sampled else "twin" if expected else key[2]
    print(len(verdicts), "instructions:", dict(Counter(verdicts.values()).most_common()))


def run_length(row, matrix):
    """How many neighbours along K one lane holds before the next group of lanes takes over."""
    held = len(row[matrix][0])
    bits = BITS.get(row["elements"]["ab".index(matrix)], 8)
    is_unbroken = bits == 6 or ("smfmac" in row["symbol"] and matrix == "a")
    return held if is_unbroken else min(held, 128 // bits)


def input_formula(row, matrix, lane, position):
    m, n, _, blocks = row["shape"]
    outer, run = m if matrix == "a" else n, run_length(row, matrix)
    group, groups = lane // (outer * blocks), row["wave"] // (outer * blocks)
    k = (position // run * groups + group) * run + position % run
    pair = [lane % outer, k] if matrix == "a" else [k, lane % outer]
    return [*pair, lane // outer % blocks]


def output_formula(row, lane, position):
    n = row["shape"][1]
    run = 8 if row["wave"] == 32 else 1 if row["elements"][0] == "f64" else 4
    return [(position // run * (row["wave"] // n) + lane // n) * run + position % run, lane % n, 0]


def compare_with_formulas(rows):
    """These restate the sources that docs/variants.md names, for instructions of one block."""
    counts = Counter()
    for row in rows:
        if row["chip"] in ("gfx942", "gfx950", "gfx1250") and "a" in row and row["shape"][3] == 1:
            counts[row["chip"]] += 1
            for matrix in "abd":
                for lane, elements in enumerate(row[matrix]):
                    for position, element in enumerate(elements):
                        expected = (output_formula(row, lane, position) if matrix == "d" else
                                    input_formula(row, matrix, lane, position))
                        assert element == expected, row["symbol"]
    print("by formula:", dict(counts))


def main():
    with open(sys.argv[2]) as file:
        rows = [json.loads(line) for line in file]
    compare_with_dump(rows, calls.load(sys.argv[1]))
    assert all(row["c"] == row["d"] for row in rows if "d" in row)
    compare_with_calculator(rows, sys.argv[3])
    compare_with_formulas(rows)
    unknown = [row for row in rows if "shape" in row and "a" not in row]
    assert all("x128" in row["symbol"] or "swmmac" in row["symbol"] for row in unknown)
    print("unknown:", dict(Counter(chip for chip, _ in {(row["chip"], row["instruction"])
                                                        for row in unknown})))


main()
