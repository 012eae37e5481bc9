"""Usage: validators.py PREFIX DIALECT-SOURCES DIALECT-BUILD CARRIERS [CHIP...]

Gives the same seeded calls to `check`, to amdgcn_validate, to the dialect's verifiers and to llc.
All four refuse the same ones. Where LLVM only cuts a value short, the generated code may refuse it
too, if the range is one that it declares."""
import collections
import pathlib
import random
import re
import sys

from cases import (FAMILIES, LEGAL, MEANINGLESS, REFUSED, UNJUDGED, Case, call_on, cases_on,
                   disagreements_with_llc, verdicts_of_check)
from intrinsic_calls import Call, plain_call
from toolbox import Llvm, in_parallel, output, run

C_KINDS = {"half": 2, "bfloat": 3, "float": 4, "double": 5, "metadata": 7}
MLIR_SCALARS = {"half": "f16", "bfloat": "bf16", "float": "f32", "double": "f64"}
STRANGERS = 40
STRUCT, STRUCT_SUFFIX = "{ float, i32 }", "sl_f32i32s"

llvm = Llvm(sys.argv[1])
tables = (pathlib.Path(sys.argv[2]) / "lib/Tables.cpp").read_text()
NAMES = {f"llvm.amdgcn.{name}": re.findall(r'\{P::\w+, "(\w+)"', rest)
         for name, rest in re.findall(r'\{"([\w.]+)", llvm::Intrinsic::(.*?)\n     \{[{"}][^P]',
                                      tables, re.S)}


def parts(type_):
    lanes, scalar = re.fullmatch(r"(?:<(\d+) x )?([^>]*)>?", type_).groups()
    return int(lanes or 0), scalar, int(re.sub(r"\D", "", scalar) or 0)


def c_value(type_, constant=None):
    if type_ == STRUCT:
        return "0 0 0 0 0 0"
    lanes, scalar, number = parts(type_)
    kind, bits, space = ((6, 0, number) if scalar.startswith("ptr")
                         else (C_KINDS.get(scalar, 1), number, 0))
    return f"{kind} {bits} {lanes} {space} {int(constant is not None)} {constant or 0}"


def verdicts_of_c(chip, calls):
    lines = []
    for call in calls:
        results, params = call.resolved("results"), call.resolved("params")
        values = [*map(c_value, results),
                  *(c_value(each, call.constants.get(index)) for index, each in enumerate(params))]
        lines.append(f"{call.symbol} {chip} {len(results)} {len(params)} {' '.join(values)}\n")
    return output("./validate", text="".join(lines)).splitlines()


def mlir_type(type_):
    if type_ == STRUCT:
        return "!llvm.struct<(f32, i32)>"
    lanes, scalar, number = parts(type_)
    scalar = (f"!llvm.ptr<{number}>" if scalar.startswith("ptr")
              else MLIR_SCALARS.get(scalar, scalar))
    return f"vector<{lanes}x{scalar}>" if lanes else scalar


def mlir_module(chip, call):
    """On one line."""
    parameters, constants, operands, attributes = [], [], {}, []
    names = NAMES[call.intrinsic["name"]]
    for index, type_ in enumerate(call.resolved("params")):
        if type_ == "metadata":
            attributes.append(f'{names[index]} = "agent"')
            continue
        typed = f"{call.constants.get(index)} : {mlir_type(type_)}"
        if call.intrinsic["params"][index]["immarg"]:
            attributes.append(f"{names[index]} = {typed}")
            continue
        operands[f"%x{index}"] = mlir_type(type_)
        if index in call.constants:
            constants.append(f"%x{index} = llvm.mlir.constant({typed}) : {mlir_type(type_)}")
        else:
            parameters.append(f"%x{index}: {mlir_type(type_)}")
    results = [mlir_type(each) for each in call.resolved("results")]
    result = f"!llvm.struct<({', '.join(results)})>" if len(results) > 1 else "".join(results)
    features = f"+wavefrontsize{llvm.chips[chip]['default_wave']}"
    return (f'gpu.module @m [#rocdl.target<chip = "{chip}", features = "{features}">] {{ '
            f'llvm.func @f({", ".join(parameters)}) {{ {" ".join(constants)} '
            f'"{call.intrinsic["name"].removeprefix("llvm.")}"({", ".join(operands)}) '
            f'{{{", ".join(attributes)}}} : ({", ".join(operands.values())}) -> ({result}) '
            "llvm.return } }\n// -----\n")


def errors_of_dialect(chip, calls):
    path = pathlib.Path(f"{chip}.mlir")
    path.write_text("".join(mlir_module(chip, call) for call in calls))
    errors = run(f"{sys.argv[3]}/amdgcn-opt", "--split-input-file", path, "-o", "/dev/null").stderr
    found = {int(line) // 2: message
             for line, message in re.findall(r"\.mlir:(\d+)[^\n]*?error: (.*)", errors)}
    return [found.get(index) for index in range(len(calls))]


def strangers_on(chip, chips):
    """Calls that were made for any of the chips."""
    chooser = random.Random(chip)
    calls = (call_on(llvm, llvm.intrinsics[name], chooser.choice(chips))
             for name in chooser.choices(sorted(NAMES), k=20 * STRANGERS))
    calls = sorted(filter(None, calls), key=lambda call: bool(call.intrinsic["variants"]))
    return [Case(call, chip, {"name": "nothing special"}, 0)
            for call in calls[:STRANGERS] + calls[-STRANGERS // 2:]]


class CallWithStatus(Call):
    def resolved(self, operands):
        return [STRUCT if each == STRUCT_SUFFIX else each for each in super().resolved(operands)]


def with_status_on(chip):
    """No form has a struct result, so all those fit that have the call's other types."""
    name = "llvm.amdgcn.image.sample.d.2d"
    if name not in NAMES:
        return []
    intrinsic, cases = llvm.intrinsics[name], []
    for gradients in ("f16", "f32"):
        symbol = f"{name}.{STRUCT_SUFFIX}.{gradients}.f32.v8i32.v4i32"
        constants = {**plain_call(intrinsic, symbol).constants, NAMES[name].index("dmask"): 1,
                     NAMES[name].index("texFailCtrl"): 1}
        cases.append(Case(CallWithStatus(intrinsic, symbol, constants), chip,
                          {"name": "texFailCtrl"}, 1))
    return cases


def agree(case, ours, in_c, dialect_error):
    if ours == MEANINGLESS:
        return ((in_c == MEANINGLESS or case.param.get("role")) and
                (not dialect_error or "failed to satisfy constraint" in dialect_error))
    return ours == UNJUDGED or (in_c == ours and bool(dialect_error) == (ours == REFUSED))


def main(carriers, *chosen):
    output("rocdl-bindgen", "generate", "--llvm", llvm.prefix, "--emit", "c", "-o", "tables")
    output("gcc", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-Itables/c",
           *pathlib.Path("tables/c").glob("*.c"),
           pathlib.Path(__file__).parent / "validate_lines.c", "-o", "validate")
    chips = [chip for chip in chosen or FAMILIES if chip in llvm.chips]
    counts = collections.Counter()

    def compare(chip):
        cases = cases_on(llvm, chip, int(carriers), NAMES) + strangers_on(chip, chips)
        cases += with_status_on(chip)
        calls = [case.call for case in cases]
        ours = verdicts_of_check(llvm, chip, calls)
        counts.update(ours)
        rows = zip(cases, ours, verdicts_of_c(chip, calls), errors_of_dialect(chip, calls),
                   strict=True)
        return disagreements_with_llc(llvm, chip, cases, ours) + [
            "%s is %s; C: %s; dialect: %s" % row for row in rows if not agree(*row)]

    faults = sum(in_parallel(compare, chips), [])
    print(f"{counts.total()} calls: {dict(sorted(counts.items()))}, {len(faults)} disagreements")
    assert min(counts[LEGAL], counts[REFUSED]) > max(counts.total() / 20, counts[UNJUDGED])
    sys.exit("\n".join(faults) or 0)


main(*sys.argv[4:])
