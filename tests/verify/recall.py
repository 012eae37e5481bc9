"""Usage: recall.py PREFIX SOURCE  [--show] [--quick]

How many of the refusals in LLVM's own negative tests does `check --verify` report as errors? Each
is cut out as one function, line or part, freed of `not` and `expected-error`, and confirmed with
LLVM's own program."""
import argparse
import pathlib

import re
import shlex

from toolbox import Llvm, in_parallel

GOALS = {"verifier": 95, "llc": 95, "mlir": 95, "clang": 90}
EXPECTATION = r"//\s*([\w-]+)-error(?:-re)?\s*(@[-+]\d+|@below|@above)?\s*(?:\d+\s*)?\{\{.*"

parser = argparse.ArgumentParser()
parser.add_argument("prefix")
parser.add_argument("source", type=pathlib.Path)

parser.add_argument("--show", action="store_true", help="list those that are missed")
parser.add_argument("--quick", action="store_true", help="measure the default level instead")
parser.add_argument("--suite", action="append", choices=GOALS)
arguments = parser.parse_args()
llvm = Llvm(arguments.prefix)


def tests_in(folder, suffixes, *marks):
    texts = [(path, path.read_text(errors="replace"))
             for path in sorted((arguments.source / folder).rglob("*")) if path.suffix in suffixes]
    return [(path, text) for path, text in texts if all(re.search(mark, text) for mark in marks)]


def run_lines(text):
    return re.findall(r"RUN: *(.*)", re.sub(r"\\\n.*?RUN:", " ", text))


def save(suite, name, text):
    path = pathlib.Path(suite, name)
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
    return str(path)


def functions_of(text):
    """Each function that calls an intrinsic, in a module with declarations for the others."""
    definition = r"^define ([^\n]*)\{\s*\n.*?^\}"
    for part in re.split(r"^;--- .*", text, flags=re.M):
        part = re.sub(r"^\s*;.*\n", "", part, flags=re.M)
        for kept in re.finditer(definition, part, re.M | re.S):
            def declared(other):
                head = re.sub(r"\b(internal|private) |!\w+ !\d+", "", other[1])
                return other[0] if other.start() == kept.start() else f"declare {head}"
            if re.search(r"call .*@llvm\.amdgcn", kept[0]):
                yield re.sub(definition, declared, part, flags=re.M | re.S)


def refused_functions(suite, tool, cases):
    """Of (name, options, module): those that the tool refuses, and takes with no such call."""
    def refusal(case):
        name, options, module = case
        emptied = re.sub(r"^(\s*%[\w.]+ = )(?:tail )?call (?:\w+ )*?"
                         r"([<{].*?[>}]|\w+(?: addrspace\(\d\))?) @llvm\.amdgcn.*",
                         r"\1freeze \2 poison", module, flags=re.M)
        emptied = re.sub(r"^.*@llvm\.amdgcn.*", "", emptied, flags=re.M)
        verdicts = [llvm.accepts(tool, *options, "-o", "-", text=text, seconds=5)
                    for text in (module, emptied)]
        if verdicts != [False, True]:
            return None
        return save(suite, name, f"; RUN: {tool} {shlex.join(options)} < %s\n{module}"), None
    return [each for each in in_parallel(refusal, cases) if each]


def verifier_refusals():
    tests = tests_in("llvm/test/Verifier/AMDGPU", {".ll"}, "RUN: *not ", "@llvm.amdgcn")
    return refused_functions("verifier", "opt", [
        (f"{path.stem}-{number}.ll", ["-passes=verify"], module)
        for path, text in tests for number, module in enumerate(functions_of(text))])


def llc_refusals():
    """Only for a chip with its own features."""
    cases = {}
    tests = tests_in("llvm/test/CodeGen/AMDGPU", {".ll"}, "RUN: *not .*llc", "call .*@llvm.amdgcn")
    for path, text in tests:
        for run in run_lines(text):
            options = re.findall(r" -?(-m(?:triple|cpu|attr)=\S+|-global-isel(?:=\d)?(?= ))", run)
            if (not re.match(r"not (--crash )?llc ", run) or not re.search(r"-mcpu|=amdgpu\d", run)
                    or re.search(r"-mattr=(?![-+]wavefrontsize\d+ )", run)):
                continue
            for module in functions_of(text):
                name = f"{path.stem}-{len(cases)}.ll"
                cases.setdefault((*options, module), (name, options, module))
    return refused_functions("llc", "llc", list(cases.values()))


def expected_lines(lines, prefixes, subject):
    for number, line in enumerate(lines, 1):
        match = re.search(EXPECTATION, line)
        if match and match[1] in prefixes:
            step = {None: 0, "@below": 1, "@above": -1}.get(match[2])
            number += int(match[2][1:]) if step is None else step
            while step and re.match(r"\s*//", lines[number - 1]):
                number += step
            if re.search(subject, re.sub(r"//.*", "", lines[number - 1])):
                yield number


def mlir_refusals():
    """The test itself confirms them: mlir-opt passes it only if each is there."""
    op = r'(^\s*|= )"?(rocdl|amdgpu)\.\w'
    refusals = []
    for path, text in tests_in("mlir/test", {".mlir"}, "expected-error", r"\b(rocdl|amdgpu)\.\w"):
        runs = [run for run in run_lines(text) if "verify-diagnostics" in run]
        lines = text.split("\n")
        numbers = set(expected_lines(lines, {"expected"}, op))
        if not runs or not numbers:
            continue
        tool, *options = shlex.split(runs[0].split("|")[0].replace("%s", ""))
        assert llvm.accepts(tool, *options, text=text), path
        plain = re.sub(rf"{EXPECTATION}|// RUN:.*", "", text)
        run = re.sub(r" --?verify-diagnostics", "", runs[0].split("|")[0])
        saved = save("mlir", f"{path.parent.name}-{path.name}", f"// RUN: {run}{plain}")
        refusals += [(saved, number) for number in numbers]
    return refusals


def clang_refusals():
    refusals = []
    suffixes = {".c", ".cl", ".cpp", ".cu", ".hip"}
    tests = tests_in("clang/test", suffixes, "__builtin_amdgcn.*-error", "RUN:.* -verify")
    for path, text in tests:
        run = next(run for run in run_lines(text) if " -verify" in run)
        named = re.search(r" -verify=(\S+)", run)
        prefixes = set(named[1].split(",")) if named else {"expected"}
        numbers = set(expected_lines(text.split("\n"), prefixes, "__builtin_amdgcn"))
        plain = re.sub(rf"{EXPECTATION}|// RUN:.*", "", text)
        command = re.sub(r" -verify(=\S+)?", "", run)
        saved = save("clang", f"{path.parent.name}-{path.name}", f"{plain}\n// RUN: {command}\n")
        options = re.sub(r"%clang_cc1|%s|\|.*|2>&1", "", command).replace("%S", str(path.parent))
        refused = llvm.run("clang", "-cc1", "-ferror-limit", "0", "-I", path.parent,
                           *shlex.split(options), saved).stderr
        refusals += [(saved, number) for number in numbers
                     if re.search(rf":{number}:\d+: error", refused)]
    return refusals


failures = []
for suite in arguments.suite or GOALS:
    refusals = globals()[f"{suite}_refusals"]()
    assert refusals, suite
    options = [] if arguments.quick else ["--verify", "-q"]
    errors = {place for each in llvm.findings(*options, "--no-config", suite)
              if each["severity"] == "error"
              for place in ((each["file"], None), (each["file"], each["line"]))}
    missed = sorted((each for each in refusals if each not in errors), key=str)
    share = 100 * (len(refusals) - len(missed)) / len(refusals)
    print(f"{suite}: {len(refusals) - len(missed)} of {len(refusals)}, {share:.1f}%")
    for path, line in missed * arguments.show:
        print(f"  {path}:{line or ''}")
    if share < GOALS[suite]:
        failures.append(suite)
assert arguments.quick or not failures, failures
