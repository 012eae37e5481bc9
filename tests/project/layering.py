"""Checks the #include lines, the callbacks and the symbols of gen/ against the architecture."""
import pathlib
import re
import sys

from toolbox import output

SITE_STAGES = {"syntax", "source", "verdict", "site"}
ALSO_ALLOWED = {
    "read": {"tablegen", "syntax"}, "back_end": {"read", "syntax"}, "lock": {"read", "back_end"},
    "resolve": {"syntax"}, "load": {"read", "back_end", "lock", "facts", "resolve"},
    "source": {"syntax"}, "site": SITE_STAGES, "lang": SITE_STAGES, "scan": SITE_STAGES | {"lang"},
    "clang": {"scan", "source", "syntax"},
    "check": SITE_STAGES | {"lang", "scan", "verify"}, "diff": SITE_STAGES,
    "migrate": SITE_STAGES | {"lang", "scan", "diff", "verify"},
    "verify": SITE_STAGES | {"probe", "template"},
    "emit": {"template", "verdict"}, "probe": {"template"},
    "report": {"syntax", "read", "template", "check", "diff"},
}
# A callback that returns an answer lets a stage call one that it may not include. These may cross.
ANSWERED_BY = {
    "tree_load_tablegen": {"back_end"},  # The reader is told which includes to pass over.
    "ConditionScope": {"lang", "back_end"},  # The evaluator of `#if` is given the macros.
    "ReadingFilter": {"migrate"},  # The parser drops readings before there are too many.
}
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


def answering_callbacks(header):
    """The name of each struct, function type or function that has a callback with a result."""
    code = re.sub(r"//.*|^#.*", "", header.read_text(), flags=re.M)
    for declaration in re.findall(r"(?:[^;{}]|\{[^{}]*\})*;", code):
        pointers = re.findall(r"(\w+ \**)\(\*\w+\)\(", declaration)
        function_type = re.match(r"\s*typedef ([\w ]+ \**)(?!VEC)(\w+)\(.*\);", declaration, re.S)
        if function_type and function_type[1] != "void ":
            yield function_type[2]
        elif any(result != "void " for result in pointers):
            yield re.search(r"\w+(?=;$)|(?<=struct )\w+|\w+(?=\([^{}]*$)", declaration)[0]


def callback_faults(gen):
    words = {path: set(re.findall(r"\w+", path.read_text())) for path in gen.rglob("*.[ch]")}
    unseen = set(ANSWERED_BY)
    for header in sorted(gen.rglob("*.h")):
        stage = header.relative_to(gen).parts[0]
        for name in answering_callbacks(header) if stage not in NEEDS_NO_MODEL else ():
            unseen.discard(name)
            users = {path.relative_to(gen).parts[0] for path in words if name in words[path]}
            for user in sorted(users - {stage} - ANSWERED_BY.get(name, set())):
                yield f"{header}: {stage} calls back into {user}, through {name}"
    yield from (f"{name} is no callback" for name in sorted(unseen))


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


folder = pathlib.Path(sys.argv[1])
faults = [*include_faults(folder), *callback_faults(folder), *symbol_faults(sys.argv[2])]
sys.exit("\n".join(faults) or None)
