"""Usage: assembler.py PREFIX [--all] [--suite FOLDER]

`check` and llvm-mc agree on mnemonics and modifiers. --all takes every chip, and not a sample.
--suite takes llvm/test/MC/AMDGPU, and adds its instructions."""
import argparse
import pathlib
import random
import re

from toolbox import Llvm

parser = argparse.ArgumentParser()
parser.add_argument("prefix")
parser.add_argument("--all", action="store_true")
parser.add_argument("--suite", type=pathlib.Path)
options = parser.parse_args()
llvm = Llvm(options.prefix)
LACKS = re.compile(r"invalid instruction|instruction (not supported|requires)")


def refusals(chip, wave, lines):
    """From the number of a line to llvm-mc's message, and the numbers that `check` refuses."""
    errors = llvm.run("llvm-mc", "-triple=amdgcn", f"-mcpu={chip}", f"-mattr=+wavefrontsize{wave}",
                      "-filetype=null", text="".join(f"{line}\n" for line in lines)).stderr
    theirs = {int(line) - 1: message
              for line, message in reversed(re.findall(r":(\d+):\d+: error: (.*)", errors))}
    pathlib.Path("all.cl").write_text(
        "kernel void k(void) {\n" + "".join(f'__asm("{line}");\n' for line in lines) + "}\n")
    report = llvm.check("--target", chip, "--wave", wave, "all.cl")
    assert report["coverage"]["calls"] == len(lines), report["coverage"]
    return theirs, {each["line"] - 2 for each in report["findings"] if each["severity"] == "error"}


def shipped_mnemonics():
    """Those of every release, so that each LLVM meets some that it lacks."""
    root = pathlib.Path(__file__).parents[2] / "intrinsics" / "measured"
    texts = (path.read_text().split("\n  assembler:")[1] for path in root.glob("*/back_end.yaml"))
    return sorted({word for text in texts for word in re.findall(r"\b[a-z]\w*_\w+", text)})


def suite_instructions():
    lines = {re.split(r"//|;", line)[0].strip()
             for path in options.suite.glob("*.s") for line in path.read_text().splitlines()}
    plain = re.compile(r"(v|s|ds|t?buffer|flat|global|scratch|image)_\w+( [^\"\\=#/]*)?")
    by_shape = {(line.split()[0], *re.findall(r" ([a-z_]+[01]?)\b(?![\[(])", line)): line
                for line in sorted(lines) if plain.fullmatch(line)}
    return list(by_shape.values())


# Each is sound but for its last word, on any chip that has the mnemonic.
MODIFIED = [f"v_mov_b32 v0, v1 {control}" for control in (
    "row_bcast:15", "row_bcast:31", "wave_shl:1", "wave_ror:1", "row_share:1", "row_newbcast:1",
    "row_xmask:1")] + [f"{access} {policy}" for access in (
        "global_load_dword v0, v[0:1], off", "buffer_store_dword v0, off, s[0:3], s4")
    for policy in ("glc", "slc", "dlc", "scc", "sc0", "sc1", "nt", "sc0 sc1", "nv",
                   "scope:SCOPE_SYS")]
ENCODED = ["v_mov_b32_sdwa v0, v1", "v_mov_b32_dpp v0, v1 row_shr:1", "V_MOV_B32_e32 v0, v1",
           "v_mov_b32_e64 v0, v1", "v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v1, v2",
           "v_dual_mov_b32 v0, v1 :: v_dual_add_nc_u32 v1, v2, v3", "s_mov_b32 s0, scc",
           "v_add_f33 v0"]

names = shipped_mnemonics()
suite = suite_instructions() if options.suite else []
chips = sorted(llvm.chips)
if not options.all:
    chips = sorted({"gfx90a", "gfx942", "gfx1100", "gfx1250", *random.Random(1).sample(chips, 4)})
wrong, agreed, missed = [], 0, 0
for chip in chips:
    for wave in (size for size in (32, 64) if llvm.chips[chip][f"wave{size}"]):
        lines = names + MODIFIED + ENCODED + suite
        theirs, ours = refusals(chip, wave, lines)
        for number, line in enumerate(lines):
            message = theirs.get(number)
            if number < len(names):  # It lacks its operands, which llvm-mc tells from lacking it.
                is_right = (number in ours) == bool(message and LACKS.match(message))
            elif number < len(lines) - len(suite):
                is_right = (number in ours) == bool(message)
            else:
                is_right = bool(message) or number not in ours
                missed += bool(message) and number not in ours
            agreed += is_right
            if not is_right:
                wrong.append(f"{chip}/{wave}: {line}: llvm-mc says {message}")
print(f"{len(chips)} chips, {agreed} verdicts right, {len(wrong)} wrong; "
      f"{missed} of the suite's refusals are left to the compiler")
assert len(names) > 2000 and not wrong, "\n".join(wrong[:: 1 + len(wrong) // 40])
