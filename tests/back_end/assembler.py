"""Usage: assembler.py PREFIX CHECKOUT

On each chip, llvm-mc knows the mnemonics that are derived for it, and no other."""

import re
import sys

import yaml
from toolbox import Llvm, in_parallel, output

llvm = Llvm(*sys.argv[1:])
lock = output("rocdl-bindgen", "lock", "--llvm", llvm.tree, "-o", "-")
back_end = yaml.load(lock[lock.index("\nback_end:"):], yaml.CSafeLoader)["back_end"]
chips = list(back_end["chips"])
targets = {}
for group in back_end["assembler"]:
    having = set()
    for first, last, wave in re.findall(r"([\w-]+)(?:\.\.([\w-]+))?(?:/(\d+))?", group["targets"]):
        having |= {
            (chip, size)
            for chip in chips[chips.index(first):chips.index(last or first) + 1]
            for size in (["32", "64"] if not wave else [wave])
        }
    targets.update(dict.fromkeys(group["mnemonics"].split(), having))
names = sorted(targets)


def compare(target):
    """A mnemonic alone lacks its operands, which llvm-mc tells from lacking the instruction."""
    chip, wave = target
    errors = llvm.run(
        "llvm-mc",
        "-triple=amdgcn",
        f"-mcpu={chip}",
        f"-mattr=+wavefrontsize{wave}",
        "-filetype=null",
        text="".join(f"{name}\n" for name in names),
    ).stderr
    lacking = {
        names[int(line) - 1]
        for line in re.findall(
            r":(\d+):\d+: error: (?:invalid instruction|instruction (?:not supported|requires))",
            errors,
        )
    }
    return [
        f"{name} on {chip}/{wave}: llvm-mc {'lacks' if name in lacking else 'has'} it"
        for name in names
        if (name in lacking) == (target in targets[name])
    ]


every = [(chip, wave) for chip in chips for wave in back_end["chips"][chip]["waves"].split()]
wrong = [fault for faults in in_parallel(compare, every) for fault in faults]
print(f"{len(names)} mnemonics on {len(every)} targets: {len(wrong)} wrong")
assert len(names) > 1000 and not wrong, wrong[:: 1 + len(wrong) // 20]
