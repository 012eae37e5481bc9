"""Usage: upstream_lowering.py PREFIX TOOLS [STEP]

Lowers the amdgpu dialect's matrix ops and transposing loads with upstream's pass and with ours, and
compares the IR. Ours goes on through --convert-amdgcn-to-rocdl to the release's own mlir-translate.

The ops are enumerated from that dialect's ODS, not from our tables. What we lower must compile, and
must equal upstream's IR. Every difference must have one of the reasons in docs/mlir.md. With STEP,
only every so many of the matrix ops that MLIR 22 has are taken.
"""

import collections
import itertools
import pathlib
import re
import sys

from toolbox import Llvm, in_parallel, output

llvm, OUR_OPT = Llvm(sys.argv[1]), pathlib.Path(sys.argv[2], "amdgcn-opt").resolve()
MLIR_OPT, STEP = llvm.prefix / "bin/mlir-opt", int((*sys.argv, 1)[3])
FP8 = ["f8E4M3FN", "f8E5M2"]
FNUZ = ["f8E4M3FNUZ", "f8E5M2FNUZ"]
SMALL = FP8 + ["f6E2M3FN", "f6E3M2FN", "f4E2M1FN"]
TO_LLVM = ["--convert-vector-to-llvm", "--convert-func-to-llvm", "--convert-arith-to-llvm",
           "--reconcile-unrealized-casts"]

# In MLIR's generic form, since the ops' own syntax differs by release.
Case = collections.namedtuple("Case", "op attributes types result")


def matrix_case(op, m, n, k, attributes, types):
    sizes = [f"{name} = {size} : i32" for name, size in zip("mnk", (m, n, k))]
    return Case(op, ", ".join(filter(None, [*sizes, attributes])), types, types[2])


def spelled_permutation():
    spellings = ["#amdgpu<mfma_perm_b bcast_second_32>", "#rocdl<mfma_perm_b bcast_second_32>",
                 "#rocdl.mfma_perm_b<bcast_second_32>"]
    return next(each for each in spellings
                if llvm.accepts("mlir-opt", text=f"module attributes {{my.a = {each}}} {{}}"))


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
    depths, permutation = [1, 2, 4, 8, 16, 32, 64, 128], spelled_permutation()
    for m, k, blocks in itertools.product([4, 16, 32], depths, [1, 2, 4, 16]):
        length, d_length = m * k * blocks // 64, m * m * blocks // 64
        for a, b in elements:
            if d_length not in (1, 4, 16, 32) or not 32 <= length * bits_of(a) <= 256:
                continue
            d = vector(d_length, accumulator(a))
            inputs = [(vector(length, a), vector(length, b))]
            if a == "i8" and length in (4, 8):
                inputs.append((f"i{length * 8}",) * 2)
            options = [""]
            if a in ("f32", "f16") or (a, b) == ("f4E2M1FN", "f4E2M1FN"):
                options += [", cbsz = 1 : i32, abid = 1 : i32", f", blgp = {permutation}"]
            options += {"f32": [", reducePrecision"], "f64": [", negateA, negateC"]}.get(a, [])
            for types, extra in itertools.product(inputs, options):
                yield matrix_case("mfma", m, m, k, f"blocks = {blocks} : i32{extra}", [*types, d])


def scaled_mfma_cases():
    for (m, k), (a, b) in itertools.product([(16, 128), (32, 64)], pairs(SMALL)):
        types = [vector(32, a), vector(32, b), vector(m * m // 64, "f32"),
                 "vector<4xf8E8M0FNU>", "f8E8M0FNU"]
        yield matrix_case("scaled_mfma", m, m, k,
                          "scalesIdxA = 2 : i32, scalesIdxB = 0 : i32", types)


def sparse_mfma_cases():
    elements = pairs(["f16"], ["bf16"], ["i8"], FNUZ, FP8)
    for m, k, (a, b), index in itertools.product(
            [16, 32], [16, 32, 64, 128], elements, ["vector<4xi8>", "vector<2xi16>"]):
        types = [vector(m * k // 128, a), vector(m * k // 64, b),
                 vector(m * m // 64, accumulator(a)), index]
        yield matrix_case("sparse_mfma", m, m, k, "abid = 1 : i32", types)


def wmma_cases():
    elements = pairs(["f32"], ["f16"], ["bf16"], FP8, ["i8"], ["i4"])
    elements += [("si8", "ui8"), ("ui4", "si4")]
    for k, lanes, (a, b) in itertools.product([4, 16, 32, 64, 128], [16, 32, 64], elements):
        results = ["f32", a if "16" in a else "f16"] if "f" in a else ["i32"]
        for d, d_length in itertools.product(results, [4, 8, 16]):
            types = [vector(16 * k // lanes, a), vector(16 * k // lanes, b), vector(d_length, d)]
            extra = {"i32": "unsignedA, clamp", "f32": ""}.get(d, "subwordOffset = 1 : i32")
            for attributes in sorted({"", extra}):
                yield matrix_case("wmma", 16, 16, k, attributes, types)


def scaled_wmma_cases():
    scales = [("f8E8M0FNU", "f8E8M0FNU"), ("f8E4M3FN", "f8E8M0FNU"), ("f8E4M3FN", "f8E4M3FN")]
    for m, (a, b), count, scale in itertools.product([16, 32], pairs(SMALL), [4, 8], scales):
        types = [vector(m * 4, a), vector(64, b), vector(m // 2, "f32"),
                 vector(count, scale[0]), vector(count, scale[1])]
        yield matrix_case("scaled_wmma", m, 16, 128,
                          "a_first_scale_lane = 16 : i32, b_first_scale_lane = 0 : i32", types)


def sparse_wmma_cases():
    elements = pairs(["f16"], ["bf16"], FP8, ["i8"], ["i4"])
    for k, wave, (a, b) in itertools.product([32, 64, 128], [32, 64], elements):
        for d in ["f32", a if "16" in a else "f16"] if "f" in a else ["i32"]:
            types = [vector(8 * k // wave, a), vector(16 * k // wave, b), vector(256 // wave, d),
                     "vector<4xi8>"]
            extras = ["", "reuseA"] + ["unsignedA", "unsignedA, unsignedB, clamp"] * (d == "i32")
            for extra in extras:
                attributes = ", ".join(filter(None, [extra, "wave64" * (wave == 64)]))
                yield matrix_case("sparse_wmma", 16, 16, k, attributes, types)


def load_cases():
    for (op, space), length, element in itertools.product(
            [("transpose_load", 3), ("global_transpose_load", 1)], [4, 8, 16],
            ["f16", "bf16", "i16", "i8", "f8E4M3FN", "i6", "f6E2M3FN", "i4", "f4E2M1FN"]):
        stored = element if bits_of(element) >= 8 else "i8"
        yield Case(op, "", [f"memref<64x32x{stored}, {space}>", "index", "index"],
                   vector(length, element))


def function_text(name, case):
    params = ", ".join(f"%{i}: {type}" for i, type in enumerate(case.types))
    operands = ", ".join(f"%{i}" for i in range(len(case.types)))
    return (f'func.func @{name}({params}) -> {case.result} {{\n'
            f'  %d = "amdgpu.{case.op}"({operands}) '
            f"{{{case.attributes}}} : ({', '.join(case.types)}) -> {case.result}\n"
            f"  return %d : {case.result}\n}}\n")


def each_alone(command, functions):
    """The output for each function that the tool does not refuse."""
    printed = output(*command, "--split-input-file", text="// -----\n".join(functions),
                     statuses=(0, 1))
    found = ((re.search(r"@(case\d+)", part), part) for part in printed.split("// -----"))
    return {name[1]: part for name, part in found if name}


def lower(command, functions):
    lowered = each_alone([*command, *TO_LLVM], functions)
    bodies = [re.search(r"llvm\.func.*\n  }\n", text, re.S)[0] for text in lowered.values()]
    exported = llvm.output("mlir-translate", "--mlir-to-llvmir", "--split-input-file",
                           text="// -----\n".join(bodies), statuses=(0, 1))
    # Parsing declares the intrinsics again.
    module = "".join(re.findall(r"^define.*?^}\n", exported, re.S | re.M))
    # Upstream promises of some addresses that they do not wrap.
    module = re.sub(r" (inbounds|nuw|nsw)\b", "", module)
    simplified = llvm.output("opt", "-S", "-passes=instcombine", text=module)
    return {name: text for text, name in
            re.findall(r"^(define [^@]*@(case\d+).*?^}\n)", simplified, re.S | re.M)}


def wave_of(chip, case):
    length, bits = re.fullmatch(r"(?:vector<(\d+)x)?\D+(\d+).*", case.result).groups()
    if chip.startswith("gfx9") or chip == "gfx1250" or "load" in case.op:
        return 64 if chip.startswith("gfx9") else 32
    return 64 if int(length) <= (8 if chip == "gfx1100" and bits == "16" else 4) else 32


def llc(chip, wave, module):
    return llvm.run("llc", "-O0", f"-mtriple={llvm.triple(chip)}", f"-mcpu={chip}",
                    f"-mattr=+wavefrontsize{wave}", text=module)


def check_compiles(chip, cases, functions):
    instruction = r"\bv_(?:mfma|smfmac|wmma|swmmac)_|\b(?:ds_read_b\d+|ds_load|global_load)_tr"
    for wave in (32, 64):
        group = [text for name, text in functions.items() if wave_of(chip, cases[name]) == wave]
        if group:
            done = llc(chip, wave, "".join(group))
            assert done.returncode == 0, (chip, done.stderr[:500])
            assert len(re.findall(instruction, done.stdout)) == len(group), chip


def why_different(case, ours, theirs):
    """Upstream passes false for every flag of a sparse_wmma."""
    if case.op != "sparse_wmma" or ours.replace("i1 true", "i1 false") != theirs:
        return None
    intrinsic = re.search(r"@(llvm\.amdgcn[\w.]*?)\.v\d", ours)[1]
    flags = [each["name"] for each in llvm.intrinsics[intrinsic]["params"] if each["immarg"]]
    wanted = [case.result.endswith("xi32>") and f"unsigned{flag[-1]}" not in case.attributes
              if flag.startswith("sign") else flag in case.attributes for flag in flags]
    given = [each == "true" for each in re.findall(r"i1 (true|false)", ours)]
    return "upstream drops the flags" if given == wanted else None


def why_only_ours(chip, case):
    if chip == "gfx1250" and case.op in ("sparse_wmma", "transpose_load"):
        return "gfx12's sparse shapes on gfx1250" if "sparse" in case.op else "loads on gfx1250"
    if re.fullmatch(r"i\d+", case.types[0]):
        return "bytes packed in a scalar"
    return "sparse bf16" if "sparse" in case.op and case.types[0] == "vector<4xbf16>" else None


def why_only_theirs(chip, case, function, aborts):
    symbol = re.search(r"@(llvm\.amdgcn[\w.]+)", function)[1]
    key = re.sub(r"\.[bf][fp]8", ".fp8", symbol)
    if key not in aborts:
        aborts[key] = llc(chip, wave_of(chip, case), function).returncode != 0
    if aborts[key]:
        return "llc aborts"
    k = int(re.search(r"k = (\d+)", case.attributes)[1])
    length = int(re.search(r"\d+", case.types[0])[0])
    # Each stored element of A takes two bits of the index, and the op has 32.
    if case.op == "sparse_wmma":
        return "too short an index" if 2 * length > 32 else None
    return "too few elements" if length * wave_of(chip, case) < 16 * k else None


def compare(chip, cases):
    functions = [function_text(*item) for item in cases.items()]
    theirs = lower([MLIR_OPT, f"--convert-amdgpu-to-rocdl=chipset={chip}"], functions)
    ours = lower([OUR_OPT, f"--convert-amdgpu-to-amdgcn=chipset={chip}",
                  "--convert-amdgcn-to-rocdl"], functions)
    check_compiles(chip, cases, ours)
    verdicts, aborts = [], {}
    for name, case in cases.items():
        if name in ours and name in theirs:
            verdict = ("same" if ours[name] == theirs[name]
                       else why_different(case, ours[name], theirs[name]))
        elif name in ours:
            verdict = why_only_ours(chip, case)
        elif name in theirs:
            verdict = why_only_theirs(chip, case, theirs[name], aborts)
        else:
            verdict = "both refuse"
        assert verdict, f"{chip}: {case}\n{theirs.get(name)}\n{ours.get(name)}"
        verdicts.append(verdict)
    return verdicts


def main():
    jobs = []
    for listed, step, chips in [
        ([*mfma_cases(), *scaled_mfma_cases(), *sparse_mfma_cases()], STEP,
         ["gfx908", "gfx90a", "gfx942", "gfx950"]),
        ([*wmma_cases()], STEP, ["gfx1100", "gfx1200", "gfx1250"]),
        ([*scaled_wmma_cases()], STEP, ["gfx1250"]),
        ([*sparse_wmma_cases()], 1, ["gfx1201", "gfx1250"]),
        ([*load_cases()], 1, ["gfx942", "gfx950", "gfx1201", "gfx1250"]),
    ]:
        cases = {f"case{i}": case for i, case in enumerate(listed[::step])}
        valid = each_alone([MLIR_OPT], [function_text(*item) for item in cases.items()])
        jobs += [(chip, {name: cases[name] for name in valid}) for chip in chips if valid]
    tally = collections.Counter(itertools.chain(*in_parallel(lambda job: compare(*job), jobs)))
    for verdict, count in sorted(tally.items()):
        print(f"{verdict}: {count}")


main()
