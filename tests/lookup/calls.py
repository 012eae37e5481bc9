"""calls.py STRIDE: compiles the calls that `show` prints, as their first lines say to.

Takes every matrix and tensor intrinsic, and every STRIDE-th of the others.
"""

import json
import os
import re
import sys
from collections import Counter, defaultdict

from toolbox import output

LLVM = ["--llvm", os.environ["LLVM_PREFIX"]]


def to_assembly(language, flags, text):
    chip, wave = flags
    if language == "hip":
        clang = ["clang", "-x", "hip", "--cuda-device-only", "-nogpuinc", "-nogpulib", "-O1"]
        clang += ["-include", "stdint.h"]  # As HIP's own header does.
        clang += ["-D__device__=__attribute__((device, used))", f"--offload-arch={chip}"]
        return output(*clang, *([f"-m{wave}"] if wave else []), "-S", "-o-", "-", text=text)
    if language == "mlir":
        text = output("mlir-translate", "--mlir-to-llvmir", text=text)
    llc = ["llc", "-mtriple=amdgcn-amd-amdhsa", f"-mcpu={chip}"]
    return output(*llc, *([f"-mattr=+{wave}"] if wave else []), text=text)


intrinsics = json.loads(output("rocdl-bindgen", "dump", *LLVM))["intrinsics"]
chosen = [each for each in intrinsics if each["variants"]]
chosen += [each for each in intrinsics if not each["variants"]][:: int(sys.argv[1])]

batches = defaultdict(list)
for number, intrinsic in enumerate(chosen):
    # Not always the first variant, so that every chip and wave size has its turn.
    variants = intrinsic["variants"]
    variant = variants[number % len(variants)] if variants else None
    target = ["--target", variant["targets"][0], "--wave", str(variant["wave"])] if variant else []
    card = output("rocdl-bindgen", "show", intrinsic["name"], "--format=json", *LLVM, *target)
    calls = json.loads(card)["calls"]
    assert calls["llvm"] and calls["mlir"] or not variant, intrinsic["name"]
    for language, text in calls.items():
        if text:
            line = calls["hip" if language == "hip" else "llvm"].split("\n")[0]
            flags = re.search(r"=(gfx\S+)(?: \S*(wavefrontsize..))?", line).groups()
            text = text.replace("example(", f"example{number}(")
            if language == "hip":
                text = f"namespace n{number} {{\n{text}}}\n"
            batches[language, flags].append((text, variant and variant["instruction"]))

counts = Counter()
for (language, flags), calls in batches.items():
    assembly = to_assembly(language, flags, "".join(text for text, _ in calls))
    for text, instruction in calls:
        name = re.search(r"example\d+", text)[0]
        body = re.search(rf"^\w*{name}(?!\d)\w*:.*?^\.Lfunc_end", assembly, re.M | re.S)[0]
        assert not instruction or instruction in body, f"{text}\n{body}"
        counts[language, bool(instruction)] += 1
for language in ("llvm", "mlir", "hip"):
    matrix, other = counts[language, True], counts[language, False]
    print(f"{language}: {matrix} matrix and tensor, {other} other")
