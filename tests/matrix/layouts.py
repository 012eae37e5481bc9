"""Usage: layouts.py DUMP TABLES DIGESTS

Compares what print_variants.c found in the C tables with the dump, and its layouts with the
calculator's figures and with closed formulas."""
import hashlib
import json
import re
import sys
from collections import Counter
from itertools import product

import calls

CALCULATED = ["gfx908", "gfx90a", "gfx942", "gfx1100", "gfx1200"]
BITS = {"fp4": 4, "fp6": 6, "bf6": 6, "f16": 16, "bf16": 16, "f32": 32, "xf32": 32, "f64": 64}


def compare_with_dump(rows, dump):
    keys = ["symbol", "instruction", "builtin", "immediates", "results", "params"]
    for target in {(row["chip"], row["wave"]) for row in rows}:
        found = [[row[key] for key in keys] for row in rows if (row["chip"], row["wave"]) == target]
        listed = [[variant[key] for key in keys] for _, variant in calls.variants_on(dump, target)]
        assert found == listed, target
        here = [row for row in rows if (row["chip"], row["wave"]) == target]
        for row, (_, variant) in zip(here, calls.variants_on(dump, target)):
            assert row["cycles"] == variant["cycles"].get(target[0], 0), row["symbol"]
            for form in ("bases", "nested"):
                for name, value in (variant[form] or {}).items():
                    assert row.get(f"{form}_{name}") == value, (row["symbol"], form, name)
    sizes = {chip["name"]: chip["lds_bytes"] for chip in dump["chips"]}
    assert all(row["lds_bytes"] == sizes[row["chip"]] for row in rows)


def spread(bases):
    """The XOR of the bases of each number's set bits."""
    indices = [[0, 0, 0]]
    for base in bases:
        indices += [[left ^ right for left, right in zip(index, base)] for index in indices]
    return indices


def table_of_bases(bases, wave):
    lanes = [[[left ^ right for left, right in zip(start, step)]
              for step in spread(bases["position"])] for start in spread(bases["lane"])]
    return lanes + [[]] * (wave - len(lanes))


def table_of_nested(nested, wave):
    outer, thread, strides, element = (nested[key]
                                       for key in ("outer", "thread", "tstrides", "element"))

    def counted(sizes):
        return [(row, column, block) for block, row, column
                in product(range(sizes[2]), range(sizes[0]), range(sizes[1]))]

    return [[[(high[i] * thread[i] + lane // (strides[i] or 1) % thread[i]) * element[i] + low[i]
              for i in range(3)] for high in counted(outer) for low in counted(element)]
            for lane in range(wave)]


def compare_forms(rows):
    counts, lacking = Counter(), set()
    for row, name in product(rows, ["a", "b", "c", "d", "scale_a", "scale_b", "index"]):
        if name in row:
            assert table_of_bases(row["bases_" + name], row["wave"]) == row[name], row["symbol"]
            counts["bases"] += 1
        if name in row and name in "abcd" and "nested_" + name in row:
            assert table_of_nested(row["nested_" + name], row["wave"]) == row[name], row["symbol"]
            counts["nested"] += 1
        elif name in row and name in "abcd":
            lacking.add((row["chip"], row["wave"]))
    print("forms:", dict(counts), "and no nested one on", sorted(lacking))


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
    twins = {widths_only(*key): rest[:-1] for key, rest in sampled.items()}
    verdicts = {}
    for row in rows:
        key = row["chip"], row["wave"], row["instruction"]
        if row["chip"] in CALCULATED:
            expected = sampled.get(key) or twins.get(widths_only(*key))
            assert not expected or figures(row) == expected[:5], key
            assert key not in sampled or row["cycles"] == int(expected[5]), key
            verdicts[key] = "sampled" if key in sampled else "twin" if expected else key[2]
    print(len(verdicts), "instructions:", dict(Counter(verdicts.values()).most_common()))


def run_length(row, matrix):
    """How many neighbours along K one lane holds before the next group of lanes takes over."""
    held = len(row[matrix][0])
    bits = BITS.get(row["elements"]["ab".index(matrix)], 8)
    if bits == 6:
        return 32
    is_unbroken = "smfmac" in row["symbol"] and matrix == "a"
    return held if is_unbroken else min(held, (256 if "swmmac" in row["symbol"] else 128) // bits)


def input_formula(row, matrix, lane, position):
    m, n, _, blocks = row["shape"]
    outer, run = m if matrix == "a" else n, run_length(row, matrix)
    if row["wave"] == outer == 32:  # The lower 16 rows come first.
        half, position = divmod(position, len(row[matrix][0]) // 2)
        return [half * 16 + lane % 16, (position // run * 2 + lane // 16) * run + position % run, 0]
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
            for matrix in "abc":
                for lane, elements in enumerate(row[matrix]):
                    for position, element in enumerate(elements):
                        expected = (output_formula(row, lane, position) if matrix == "c" else
                                    input_formula(row, matrix, lane, position))
                        assert element == expected, row["symbol"]
    print("by formula:", dict(counts))


def scale_formula(row, selector, outer, k):
    if row["chip"] == "gfx950":
        return outer + row["shape"][0] * (k // 32), 8 * selector
    return outer + 16 * selector, 8 * (k // (16 if "scale16" in row["symbol"] else 32))


def index_formula(row, selector, outer, k):
    """On gfx1250 this is hip-fpsan's finding, put in terms of the lane and position in A."""
    lane, position = next((lane, elements.index([outer, k, 0]))
                          for lane, elements in enumerate(row["a"]) if [outer, k, 0] in elements)
    held = len(row["a"][0])
    if row["chip"] == "gfx1250":
        half = held // 2
        return outer + 16 * (position // half), lane // 16 * half + position % half
    return lane, selector * held + position


def compare_sides(rows):
    counts = Counter()
    for row, name in product(rows, ["scale_a", "scale_b", "index"]):
        wanted = re.search("smfmac|swmmac" if name == "index" else "scale", row["symbol"])
        assert (name in row) == bool(wanted), row["symbol"]
        formula = index_formula if name == "index" else scale_formula
        for selector, outer, k, *slot in row.get("slots_" + name, []):
            assert tuple(slot) == formula(row, selector, outer, k), (row["symbol"], name)
        if name in row:
            counts[f"{row['chip']} {name} x{row['slots_' + name][-1][0] + 1}"] += 1
    print("\n".join(f"{key}: {count}" for key, count in sorted(counts.items())))


def main():
    with open(sys.argv[2]) as file:
        rows = [json.loads(line) for line in file]
    compare_with_dump(rows, calls.load(sys.argv[1]))
    assert all(row["c"] == row["d"] for row in rows if "d" in row)
    compare_forms(rows)
    compare_with_calculator(rows, sys.argv[3])
    compare_with_formulas(rows)
    compare_sides(rows)
    print("unknown:", [(row["instruction"], name) for row in rows for name in "abcd"
                       if "shape" in row and name not in row])


main()
