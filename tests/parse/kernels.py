"""Usage: kernels.py PREFIX

`check --parse` gives an error for just those kernels that Clang cannot build. The quick level gives
none that is false, and mentions every call that the chip lacks."""
import pathlib
import sys

import yaml
from toolbox import Llvm, in_parallel

MFMA = "(*c = __builtin_amdgcn_mfma_f32_4x4x1f32(1, 2, *c, 0, 0, 0))"
llvm = Llvm(sys.argv[1])
kernels = yaml.safe_load((pathlib.Path(__file__).parent / "Inputs/kernels.yaml").read_text())
paths = [pathlib.Path(f"{number}.hip") for number in range(len(kernels["cases"]))]
for path, case in zip(paths, kernels["cases"]):
    path.write_text(kernels["prelude"] + case["code"].replace("MFMA", MFMA) + "\n")


def worst(findings, path):
    severities = {each["severity"] for each in findings if each["file"] == str(path)}
    return next((each for each in ("error", "warning", "note") if each in severities), "silent")


faults, failures = [], 0
for chip in "gfx942", "gfx1100":
    builds = in_parallel(lambda path: llvm.accepts(
        "clang", "-xhip", "--cuda-device-only", f"--offload-arch={chip}", "-nogpulib", "-nogpuinc",
        "--no-gpu-bundle-output", "-O1", "-c", "-o", "/dev/null", path), paths)
    failures += builds.count(False)
    quick = llvm.findings("--target", chip, *paths)
    parsed = llvm.findings("--parse", "--target", chip, *paths)
    faults += [each["message"] for each in parsed if each["rule"] == "use-unparsed"]
    for path, case, is_built in zip(paths, kernels["cases"], builds):
        if (worst(parsed, path) == "error") == is_built:
            faults.append(f"{path} on {chip}: --parse gives {worst(parsed, path)}")
        if (is_built and worst(quick, path) == "error") or (
                chip == "gfx1100" and worst(quick, path) != case.get("quick", "note")):
            faults.append(f"{path} on {chip}: the quick level gives {worst(quick, path)}")
assert len(paths) / 3 < failures < len(paths), failures
sys.exit("\n".join(faults) or 0)
