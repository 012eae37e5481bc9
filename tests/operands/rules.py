"""Usage: rules.py PREFIX

`check` gives an error for just those cases of Inputs/rules.yaml that the release refuses."""
import pathlib
import sys

import yaml
from intrinsic_calls import llc
from toolbox import Llvm, in_parallel

llvm = Llvm(sys.argv[1])
GROUPS = yaml.safe_load((pathlib.Path(__file__).parent / "Inputs/rules.yaml").read_text())


def is_refused(language, chip, text):
    if not chip:
        return not llvm.accepts("opt", "-passes=verify", "-disable-output", text=text)
    if language == "c":
        return not llvm.accepts("clang", "-cc1", "-triple", llvm.triple(chip), "-target-cpu", chip,
                                "-O1", "-emit-obj", "-mllvm", "-verify-machineinstrs",
                                "-o", "/dev/null", text=text)
    return llc(llvm, chip, text, "-verify-machineinstrs", "-filetype=obj",
               "-o", "/dev/null").returncode != 0


def judge(numbered):
    number, (language, chip, text) = numbered
    path = pathlib.Path(f"{number}.{language}")
    path.write_text(text)
    findings = llvm.findings(*(["--target", chip] if chip else []), path)
    refused = is_refused(language, chip, text)
    agrees = refused == any(each["severity"] == "error" for each in findings)
    return refused, None if agrees else f"{text}refused: {refused}, findings: {findings}"


cases = [(language, group.get("chip"), group["code"].replace("$", str(each)) + "\n")
         for language, groups in GROUPS.items() for group in groups for each in group["with"]]
results = in_parallel(judge, list(enumerate(cases)))
refusals = sum(refused for refused, _ in results)
print(f"{refusals} of {len(cases)} cases are refused")
assert len(cases) / 3 < refusals < 2 * len(cases) / 3, "the cases try too little of one direction"
sys.exit("\n\n".join(fault for _, fault in results if fault) or 0)
