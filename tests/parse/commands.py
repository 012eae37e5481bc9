"""Compile commands are read as `clang -###` shows them: each chip, its wave size and macros."""
import json
import pathlib
import re
import shlex
import sys

from toolbox import Llvm, in_parallel

COMMANDS = [
    "--offload-arch=gfx942 --offload-arch=gfx1100 -DA",
    "--offload-arch=gfx942,gfx1100,gfx1030 --no-offload-arch=gfx1100 -D A",
    "--offload-arch=gfx942 --no-offload-arch=all --offload-arch=gfx90a:xnack+",
    "--offload-arch=gfx1100 -mwavefrontsize64",
    "--offload-arch=gfx1100 -mwavefrontsize64 -mno-wavefrontsize64",
    "--offload-arch=gfx942 --offload-arch=gfx1100 -Xarch_gfx942 -DA -Xarch_host -DB",
    "--offload-arch=gfx942 -Xarch_device -DB -Wp,-DA,-UB",
    "--offload-arch=gfx1100 --define-macro A --define-macro=B --undefine-macro A",
    "--offload-arch=gfx1100 -Xclang -DA -UA -Xpreprocessor -DB",
    "--offload-arch=gfx1100 -Darch=gfx942 -Dmcpu=gfx90a -o gfx906.o -MT -DA",
    "--offload-arch=gfx1100 -imacros a.h",
    "--offload-arch=gfx1100 --include b.h",
    "@options -DB",
    "--offload-arch=gfx942 --offload-host-only",
]
# Each call is one that no chip here has, so that `check` names the chip wherever it is live.
LACKING = "__builtin_amdgcn_s_wait_tensorcnt(0);"
SOURCE = (f"__attribute__((device)) void f() {{\n{LACKING}\n"
          f"#ifdef A\n{LACKING}\n#endif\n#ifdef B\n{LACKING}\n#endif\n}}\n"
          "#ifdef A\nint has_A;\n#endif\n#ifdef B\nint has_B;\n#endif\n")
llvm = Llvm()
pathlib.Path("a.h").write_text("#define A\n")
pathlib.Path("b.h").write_text("#define B\n")
pathlib.Path("options").write_text("--offload-arch=gfx942\n@more")
pathlib.Path("more").write_text("'-DA=1 + 1' --offload-arch=gfx1030")


def clangs(commands, name):
    live = set()
    for command in commands:
        shown = llvm.run("clang", "-###", "-nogpulib", "-nogpuinc", "-c",
                         *shlex.split(command), name)
        for words in map(shlex.split, re.findall(r'.*"-cc1" "-triple" "amdgcn.*', shown.stderr)):
            chip = words[words.index("-target-cpu") + 1]
            wave = 64 if "+wavefrontsize64" in words else llvm.chips[chip]["default_wave"]
            text = llvm.output("clang", *words[1:], "-E", "-o", "-")
            live |= {(chip, wave, line) for line, macro in ((2, ""), (4, "A"), (7, "B"))
                     if not macro or f"has_{macro}" in text}
    return live


def ours(commands, name, *options):
    database = pathlib.Path(f"{name}.json")
    database.write_text(json.dumps([{"directory": ".", "file": name,
                                     "command": f"clang -nogpuinc -c {each} {name}"}
                                    for each in commands]))
    live = set()
    for finding in llvm.findings("-p", database, name, *options):
        chip, wave = re.search(r"(gfx\w+)(?: in wave(\d+))?", finding["message"]).groups()
        live.add((chip, int(wave or llvm.chips[chip]["default_wave"]), finding["line"]))
    return live


def compare(numbered):
    number, commands = numbered
    name = f"{number}.hip"
    pathlib.Path(name).write_text(SOURCE)
    expected = clangs(commands, name)
    levels = [(), ("--parse",)] if expected else [()]
    return len(expected), [f"{commands} {level}: {sorted(found)}, not {sorted(expected)}"
                           for level in levels
                           if (found := ours(commands, name, *level)) != expected]


several = ["--offload-arch=gfx942 -DA", "--offload-arch=gfx1100 -DB", "--offload-arch=gfx942 -DB"]
databases = [[each] for each in COMMANDS] + [several, several[::-1]]
results = in_parallel(compare, list(enumerate(databases)))
assert sum(count for count, _ in results) > 2 * len(COMMANDS)
sys.exit("\n".join(fault for _, faults in results for fault in faults) or 0)
