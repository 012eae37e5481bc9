"""The amdgpu matrix ops that we accept are those that MLIR lowers and llc then compiles."""
import itertools
import pathlib
import random
import re
import sys

from harness import TO_LLVM_DIALECT, compiles_ir, findings, lower_mlir
from toolbox import run

# llc stops at the first call that it cannot select, so each refusal takes a run of its own.
REFUSALS_TRIED = int(sys.argv[1])
INPUTS = {"f32": ["f32"], "f64": ["f64"], "f16": ["f32", "f16"], "bf16": ["f32", "bf16"],
          "i8": ["i32"], "i4": ["i32"], "f8E4M3FN": ["f32"], "f8E5M2FNUZ": ["f32"],
          "f4E2M1FN": ["f32"]}


def vector(count, element):
    return element if count == 1 else f"vector<{count}x{element}>"


def function(op, a, b, c):
    return f"func.func @NAME(%a: {a}, %b: {b}, %c: {c}, %i: vector<4xi8>, %j: vector<2xi16>)" \
           f" -> {c} {{ %d = {op} : {a}, {b}, {c} return %d : {c} }}"


def candidates(family):
    for (a, outputs), k in itertools.product(INPUTS.items(), (1, 2, 4, 8, 16, 32, 64, 128)):
        for c in outputs:
            if family == "wmma":
                for count, rows in itertools.product((2, 4, 8, 16, 32, 64), (4, 8, 16)):
                    yield function(f"amdgpu.wmma 16x16x{k} %a * %b + %c", vector(count, a),
                                   vector(count, a), vector(rows, c))
                continue
            for m, blocks in ((4, 16), (4, 4), (16, 1), (16, 4), (32, 1), (32, 2)):
                count, out = m * k * blocks // 64, vector(m * m * blocks // 64, c)
                if count:
                    yield function(f"amdgpu.mfma {m}x{m}x{k} %a * %b + %c "
                                   f"{{blocks = {blocks} : i32}} blgp = none",
                                   vector(count, a), vector(count, a), out)
                if count > 2 and blocks == 1:
                    for index in ("%i : vector<4xi8>", "%j : vector<2xi16>"):
                        op = f"amdgpu.sparse_mfma {m}x{m}x{k} %a * %b + %c sparse({index})"
                        yield function(op, vector(count // 2, a), vector(count, a), out)


def survivors(functions, options):
    done = run("mlir-opt", "--split-input-file", *options, text="\n// -----\n".join(functions))
    names = set(re.findall(r"func (@f\d+)\(", done.stdout))
    return [each for each in functions if re.search(r"@f\d+", each)[0] in names]


for family, targets in {"mfma": [("gfx908", 64), ("gfx942", 64), ("gfx950", 64)],
                        "wmma": [("gfx1100", 32), ("gfx1100", 64), ("gfx1201", 32), ("gfx1201", 64),
                                 ("gfx1250", 32)]}.items():
    named = [text.replace("NAME", f"f{i}") for i, text in enumerate(candidates(family))]
    valid = survivors(named, [])
    for chip, wave in targets:
        lowered = survivors(valid, [f"--convert-amdgpu-to-rocdl=chipset={chip}", *TO_LLVM_DIALECT])
        pathlib.Path("ops.mlir").write_text("\n".join(lowered))
        found = findings("--target", chip, "--wave", wave, "ops.mlir")
        lines = {each["line"] - 1 for each in found}
        accepted = [text for line, text in enumerate(lowered) if line not in lines]
        if chip == "gfx950":
            # MLIR 22 forgets to cast these to i16 there, which is no fault of the op.
            accepted = [text for text in accepted if not re.search("sparse.*<4xbf16>", text)]
        print(chip, wave, len(accepted), "accepted,", len(lines), "refused")
        assert len(accepted) >= 5
        assert compiles_ir(lower_mlir("\n".join(accepted), chip), chip, wave), (chip, wave)
        for line in random.Random(0).sample(sorted(lines), min(len(lines), REFUSALS_TRIED)):
            assert not compiles_ir(lower_mlir(lowered[line], chip), chip, wave), (chip, line)
