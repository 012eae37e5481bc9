"""Lowers the amdgpu dialect's matrix ops with upstream's pass and with ours, and compares the IR.

The ops are enumerated from that dialect's ODS, not from our tables. What we lower must compile, and
must equal upstream's IR. Every difference must have one of the reasons in docs/mlir.md.
"""

import collections
import itertools
import re

from toolbox import output, run

FP8 = ["f8E4M3FN", "f8E5M2"]
FNUZ = ["f8E4M3FNUZ", "f8E5M2FNUZ"]
SMALL = FP8 + ["f6E2M3FN", "f6E3M2FN", "f4E2M1FN"]
TO_LLVM = ["--convert-vector-to-llvm", "--convert-func-to-llvm", "--convert-arith-to-llvm",
           "--reconcile-unrealized-casts"]

Case = collections.namedtuple("Case", "op types")


def vector(length, element):
    return element if length == 1 else f"vector<{length}x{element}>"


def pairs(*groups):
    return [pair for group in groups for pair in itertools.product(group, repeat=2)]


def bits_of(element):
    return int(re.search(r"\d+", element)[0])


def accumulator(element):
    return "f64" if element == "f64" else "f32" if "f" in element else "i32"


def mfma_cases():
    elements = pairs(["f64"], ["f32"], ["f16"], ["bf16"], ["i8"], FNUZ, SMALL)
    depths = [1, 2, 4, 8, 16, 32, 64, 128]
    for m, k, blocks in itertools.product([4, 16, 32], depths, [1, 2, 4, 16]):
        length, d_length = m * k * blocks // 64, m * m * blocks // 64
        for a, b in elements:
            if d_length not in (1, 4, 16, 32) or not 32 <= length * bits_of(a) <= 256:
                continue
            d = vector(d_length, accumulator(a))
            inputs = [(vector(length, a), vector(length, b))]
            if a == "i8" and length in (4, 8):
                inputs.append((f"i{length * 8}",) * 2)
            options = [("", "none")]
            if a in ("f32", "f16") or (a, b) == ("f4E2M1FN", "f4E2M1FN"):
                options += [(", cbsz = 1 : i32, abid = 1 : i32", "none"), ("", "bcast_second_32")]
            options += {"f32": [(", reducePrecision", "none")],
                        "f64": [(", negateA, negateC", "none")]}.get(a, [])
            for types, (extra, blgp) in itertools.product(inputs, options):
                yield Case(f"amdgpu.mfma {m}x{m}x{k} %0 * %1 + %2 "
                           f"{{blocks = {blocks} : i32{extra}}} blgp = {blgp} : "
                           f"{types[0]}, {types[1]}, {d}", [*types, d])


def scaled_mfma_cases():
    for (m, k), (a, b) in itertools.product([(16, 128), (32, 64)], pairs(SMALL)):
        types = [vector(32, a), vector(32, b), vector(m * m // 64, "f32"),
                 "vector<4xf8E8M0FNU>", "f8E8M0FNU"]
        yield Case(f"amdgpu.scaled_mfma {m}x{m}x{k} (%3[2] * %0) * (%4[0] * %1) + %2 : "
                   f"{types[3]}, {types[0]}, {types[4]}, {types[1]}, {types[2]}", types)


def sparse_mfma_cases():
    elements = pairs(["f16"], ["bf16"], ["i8"], FNUZ, FP8)
    for m, k, (a, b), index in itertools.product(
            [16, 32], [16, 32, 64, 128], elements, ["vector<4xi8>", "vector<2xi16>"]):
        types = [vector(m * k // 128, a), vector(m * k // 64, b),
                 vector(m * m // 64, accumulator(a)), index]
        yield Case(f"amdgpu.sparse_mfma {m}x{m}x{k} %0 * %1 + %2 sparse(%3 : {index}) "
                   f"{{abid = 1 : i32}} : {', '.join(types[:3])}", types)


def wmma_cases():
    elements = pairs(["f32"], ["f16"], ["bf16"], FP8, ["i8"], ["i4"])
    elements += [("si8", "ui8"), ("ui4", "si4")]
    for k, lanes, (a, b) in itertools.product([4, 16, 32, 64, 128], [16, 32, 64], elements):
        results = ["f32", a if "16" in a else "f16"] if "f" in a else ["i32"]
        for d, d_length in itertools.product(results, [4, 8, 16]):
            types = [vector(16 * k // lanes, a), vector(16 * k // lanes, b), vector(d_length, d)]
            extra = {"i32": "unsignedA, clamp", "f32": ""}.get(d, "subwordOffset = 1 : i32")
            for attributes in sorted({"", extra}):
                yield Case(f"amdgpu.wmma 16x16x{k} %0 * %1 + %2 {{{attributes}}} : "
                           f"{', '.join(types)}", types)


def scaled_wmma_cases():
    scales = [("f8E8M0FNU", "f8E8M0FNU"), ("f8E4M3FN", "f8E8M0FNU"), ("f8E4M3FN", "f8E4M3FN")]
    for m, (a, b), count, scale in itertools.product([16, 32], pairs(SMALL), [4, 8], scales):
        types = [vector(m * 4, a), vector(64, b), vector(m // 2, "f32"),
                 vector(count, scale[0]), vector(count, scale[1])]
        yield Case(f"amdgpu.scaled_wmma {m}x16x128 (%3 * %0) * (%4 * %1) + %2 "
                   "{a_first_scale_lane = 16 : i32, b_first_scale_lane = 0 : i32} : "
                   f"{types[3]}, {types[0]}, {types[4]}, {types[1]}, {types[2]}", types)


def function_text(name, case):
    params = ", ".join(f"%{i}: {type}" for i, type in enumerate(case.types))
    return (f"func.func @{name}({params}) -> {case.types[2]} {{\n  %d = {case.op}\n"
            f"  return %d : {case.types[2]}\n}}\n")


def each_alone(command, functions):
    """The output for each function that the tool does not refuse."""
    printed = output(*command, "--split-input-file", text="// -----\n".join(functions),
                     statuses=(0, 1))
    found = ((re.search(r"@(case\d+)", part), part) for part in printed.split("// -----"))
    return {name[1]: part for name, part in found if name}


def lower(tools, dialect, chip, functions):
    conversion = f"--convert-amdgpu-to-{dialect}=chipset={chip}"
    lowered = each_alone([f"{tools}-opt", conversion, *TO_LLVM], functions)
    bodies = [re.search(r"llvm\.func.*\n  }\n", text, re.S)[0] for text in lowered.values()]
    exported = output(f"{tools}-translate", "--mlir-to-llvmir", "--split-input-file",
                      text="// -----\n".join(bodies), statuses=(0, 1))
    # Parsing declares the intrinsics again.
    module = "".join(re.findall(r"^define.*?^}\n", exported, re.S | re.M))
    simplified = output("opt", "-S", "-passes=instcombine", text=module)
    return {name: text for text, name in
            re.findall(r"^(define [^@]*@(case\d+).*?^}\n)", simplified, re.S | re.M)}


def wave_of(chip, case):
    length, bits = re.fullmatch(r"(?:vector<(\d+)x)?\D+(\d+)>?", case.types[2]).groups()
    if chip.startswith("gfx9") or chip == "gfx1250":
        return 64 if chip.startswith("gfx9") else 32
    return 64 if int(length) <= (8 if chip == "gfx1100" and bits == "16" else 4) else 32


def llc(chip, wave, module):
    command = ["llc", "-O0", "-mtriple=amdgcn-amd-amdhsa", f"-mcpu={chip}",
               f"-mattr=+wavefrontsize{wave}"]
    return run(*command, text=module)


def check_compiles(chip, cases, functions):
    for wave in (32, 64):
        group = [text for name, text in functions.items() if wave_of(chip, cases[name]) == wave]
        if group:
            done = llc(chip, wave, "".join(group))
            assert done.returncode == 0, (chip, done.stderr[:500])
            assert len(re.findall(r"\bv_(?:mfma|smfmac|wmma)_", done.stdout)) == len(group), chip


def why_only_ours(case):
    if re.fullmatch(r"i\d+", case.types[0]):
        return "bytes packed in a scalar"
    return "sparse bf16" if "sparse" in case.op and case.types[0] == "vector<4xbf16>" else None


def why_only_theirs(chip, case, function, aborts):
    symbol = re.search(r"@(llvm\.amdgcn[\w.]+)", function)[1]
    key = (chip, re.sub(r"\.[bf][fp]8", ".fp8", symbol))
    if key not in aborts:
        aborts[key] = llc(chip, wave_of(chip, case), function).returncode != 0
    if aborts[key]:
        return "llc aborts"
    k, length = re.search(r"wmma 16x16x(\d+).* : vector<(\d+)", case.op).groups()
    return "too few elements" if int(length) * wave_of(chip, case) < 16 * int(k) else None


def compare(chip, cases, tally, aborts):
    functions = [function_text(*item) for item in cases.items()]
    theirs = lower("mlir", "rocdl", chip, functions)
    ours = lower("amdgcn", "amdgcn", chip, functions)
    check_compiles(chip, cases, ours)
    for name, case in cases.items():
        if name in ours and name in theirs:
            verdict = "same" if ours[name] == theirs[name] else None
        elif name in ours:
            verdict = why_only_ours(case)
        elif name in theirs:
            verdict = why_only_theirs(chip, case, theirs[name], aborts)
        else:
            verdict = "both refuse"
        assert verdict, f"{chip}: {case.op}\n{theirs.get(name)}\n{ours.get(name)}"
        tally[verdict] += 1


def main():
    tally, aborts = collections.Counter(), {}
    for listed, chips in [
        ([*mfma_cases(), *scaled_mfma_cases(), *sparse_mfma_cases()],
         ["gfx908", "gfx90a", "gfx942", "gfx950"]),
        ([*wmma_cases()], ["gfx1100", "gfx1200", "gfx1250"]),
        ([*scaled_wmma_cases()], ["gfx1250"]),
    ]:
        cases = {f"case{i}": case for i, case in enumerate(listed)}
        valid = each_alone(["mlir-opt"], [function_text(*item) for item in cases.items()])
        for chip in chips:
            compare(chip, {name: cases[name] for name in valid}, tally, aborts)
    for verdict, count in sorted(tally.items()):
        print(f"{verdict}: {count}")


main()
