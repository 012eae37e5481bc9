"""Checks the #include lines and the symbols of gen/ against the architecture."""
import pathlib
import re
import sys

from toolbox import output

ALSO_ALLOWED = {"read": {"tablegen", "syntax"}, "back_end": {"read", "syntax"},
                "lock": {"read", "back_end"}, "scan": {"syntax"}, "check": {"syntax", "verdict"},
                "diff": {"syntax", "verdict"},
                "migrate": {"syntax", "verdict", "diff"}, "emit": {"template", "verdict"},
                "probe": {"template"}, "resolve": {"syntax"},
                "load": {"read", "back_end", "lock", "facts", "resolve"}}
NEEDS_NO_MODEL = {"support", "tablegen", "template"}
PRINTS_OR_EXITS = {"printf", "puts", "putchar", "stdout", "stderr", "exit", "_Exit", "abort"}


def include_faults(gen):
    for path in sorted(gen.rglob("*.[ch]")):
        stage = path.relative_to(gen).parts[0]
        allowed = {stage, "support"} | ALSO_ALLOWED.get(stage, set())
        if stage not in NEEDS_NO_MODEL:
            allowed.add("model")
        for included in re.findall(r'^#include "(\w+)/', path.read_text(), re.M):
            if stage != "cli" and included not in allowed:
                yield f"{path}: {stage} may not include {included}"


def symbol_faults(library):
    listing = output("llvm-objdump", "--syms", library)
    for line in listing.splitlines():
        if "file format" in line:
            member = re.search(r"\((.*)\)", line)[1]
        name = line.split()[-1] if line.strip() else ""
        # The sanitizers add data of their own.
        if re.search(r" O \.(data|bss)\s", line) and not name.startswith(("__", ".")):
            yield f"{member}: {name} is a mutable global"
        if "*UND*" in line and name in PRINTS_OR_EXITS and member != "arena.c.o":
            yield f"{member}: uses {name}, but only cli prints or exits"


faults = [*include_faults(pathlib.Path(sys.argv[1])), *symbol_faults(sys.argv[2])]
sys.exit("\n".join(faults) or None)
