"""Usage: amdgpu_ops.py PREFIX [CHIP...]

For a use of each amdgpu op but the matrix ones, and one chip of each family: `check` never counts
it as fine, and where it gives an error, the release's own lowering or llc refuses it."""
import collections
import pathlib
import re
import sys

from cases import FAMILIES, LEGAL, REFUSED, UNJUDGED
from intrinsic_calls import llc
from op_samples import Sampler
from toolbox import Llvm, in_parallel

llvm = Llvm(sys.argv[1])
sampler = Sampler(llvm)
# The lowering cannot take one as a function's parameter.
DESCRIPTOR = ("amdgpu.make_dma_descriptor %base globalSize [8, 4] globalStride [4, 1] "
              "sharedSize [2, 4] : !amdgpu.tdm_base<f32> -> !amdgpu.tdm_descriptor")


def uses_of(name):
    """Each returns its result, so that nothing removes it."""
    op = sampler.ops[name]
    for sample in sampler.amdgpu_samples(name):
        attributes = {each["name"]: sampler.attribute(name, each, 0, sample.get(each["name"]))
                      for each in op.get("arguments", []) if each.get("attribute")
                      and (each["name"] in sample or not each.get("optional"))}
        parameters, statement = sampler.body(name, op, sample, attributes)
        if parameters == "%v0: !amdgpu.tdm_descriptor":
            parameters = "%base: !amdgpu.tdm_base<f32>"
            statement = f"%v0 = {DESCRIPTOR} {statement}"
        result = re.search(r"-> \((.*)\)$", statement)[1]
        body = f"%r = {statement} return %r : {result}" if result else f"{statement} return"
        text = f"func.func @NAME({parameters}) -> ({result}) {{ {body} }}"
        printed = llvm.run("mlir-opt", text=text)
        if printed.returncode == 0:
            yield name, "\n".join(printed.stdout.strip().splitlines()[1:-1]) + "\n"


def module_of(uses):
    return "".join(text.replace("NAME", f"f{number}") for number, (_, text) in enumerate(uses))


def compiles(chip, uses):
    lowered = llvm.run("mlir-opt", f"--convert-gpu-to-rocdl=chipset={chip}",
                       "--reconcile-unrealized-casts", text=f"gpu.module @m {{{module_of(uses)}}}")
    inside = re.search(r"^  gpu\.module [^\n]*\n(.*)^  }", lowered.stdout, re.S | re.M)
    if not inside:
        return False
    aliases = "".join(re.findall(r"^#.*\n", lowered.stdout, re.M))
    module = llvm.run("mlir-translate", "--mlir-to-llvmir", text=aliases + inside[1])
    return not module.returncode and not llc(llvm, chip, module.stdout, "-verify-machineinstrs",
                                             "-filetype=obj", "-o", "/dev/null").returncode


def verdicts_on(chip, uses):
    path = pathlib.Path(f"{chip}.mlir")
    path.write_text(module_of(uses))
    verdicts = [LEGAL] * len(uses)
    for finding in llvm.findings("--target", chip, "--list-unjudged", path):
        before = module_of(uses).splitlines()[:finding["line"]]
        index = sum("func.func" in line for line in before) - 1
        verdicts[index] = REFUSED if finding["severity"] == "error" else UNJUDGED
    return verdicts


def main():
    names = [name for name in sampler.ops if re.fullmatch(r"amdgpu\.(?!.*(mfma|wmma)).*", name)]
    uses = sum(in_parallel(lambda name: list(uses_of(name)), names), [])
    counts = collections.Counter()

    def compare(chip):
        verdicts = verdicts_on(chip, uses)
        counts.update(verdicts)
        return [f"counted as judged on {chip}: {use[1]}" for use, verdict in zip(uses, verdicts)
                if verdict == LEGAL] + [
            f"an error on {chip}, and compiles: {use[1]}" for use, verdict in zip(uses, verdicts)
            if verdict == REFUSED and compiles(chip, [use])]

    chips = [chip for chip in sys.argv[2:] or FAMILIES if chip in llvm.chips]
    faults = sum(in_parallel(compare, chips), [])
    print(f"{len(uses)} uses: {dict(sorted(counts.items()))}, {len(faults)} wrong")
    assert counts[REFUSED] > counts.total() / 10, "too few are refused"
    sys.exit("\n".join(faults) or 0)


if __name__ == "__main__":
    main()
