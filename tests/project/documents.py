"""Runs the commands that Markdown pages show: documents.py SCRATCH PAGE...

A page's blocks run in order in one shell, in a fresh folder that holds links to installs (llvm-21,
llvm-22, llvm-23, llvm-trunk) and to the sources of 23 (source-23), and llvm-project, a git checkout
of 22. A page beside a CMakeLists.txt also gets a copy of its folder, and the README the example's
kernels.

- A block with `file=NAME` after its language is saved under that name.
- In a `console` block, `$ ` starts a command, and `> ` continues it. The lines under it are its
  whole output, where `...` stands for any lines, or for any text within a line. A command shown
  without output need only succeed.
"""

import os
import re
import shlex
import shutil
import sys
from pathlib import Path

import toolbox

BLOCK = re.compile(r"^```(\w*)(?: file=(\S+))?\n(.*?)^```$", re.M | re.S)
COMMAND = re.compile(r"^\$ (.*\n(?:> .*\n)*)((?:(?!\$ ).*\n)*)", re.M)
SANITIZER_STATUS = 99
ROOT = Path(__file__).resolve().parents[2]


def output_pattern(shown):
    pattern = ""
    for line in shown.rstrip("\n").split("\n"):
        if line.strip() == "...":
            pattern += r"(?:.*\n)*?"
        else:
            pattern += ".*".join(map(re.escape, line.rstrip().split("..."))) + r"[ \t]*\n"
    return pattern + r"\s*"


def prepare(page, folder, checkout):
    if page.parent == ROOT:
        shutil.copytree(ROOT / "docs/example/kernels", folder / "kernels")
    elif (page.parent / "CMakeLists.txt").exists():
        shutil.copytree(page.parent, folder)
    folder.mkdir(exist_ok=True)
    releases = Path(os.environ["LLVM_RELEASES"])
    for release in "21", "23", "trunk":
        (folder / f"llvm-{release}").symlink_to(releases / release)
    (folder / "source-23").symlink_to(releases / "source-23")
    (folder / "llvm-22").symlink_to(os.environ["LLVM_PREFIX"])
    if "llvm-project" in page.read_text():
        shutil.copytree(checkout, folder / "llvm-project")


def run(page, folder, logs):
    script, commands = "", []
    for language, name, text in BLOCK.findall(page.read_text()):
        if name:
            path = shlex.quote(str(folder / name))
            script += f'mkdir -p "$(dirname {path})"; printf %s {shlex.quote(text)} >{path}\n'
        for command, shown in COMMAND.findall(text) if language == "console" else []:
            command = command.replace("\n> ", "\n")
            log = logs / f"{folder.name}.{len(commands)}"
            script += f"{{ {command}}} >{shlex.quote(str(log))} 2>&1\n"
            script += "status=$?; echo $status; (exit $status)\n"
            commands.append((command, shown, log))
    statuses = toolbox.run("bash", "-c", script, cwd=folder).stdout.split()
    assert len(statuses) == len(commands), f"{page}: the shell stopped early"
    failures = 0
    for (command, shown, log), status in zip(commands, map(int, statuses)):
        output = log.read_text().replace(f"{folder}/", "")
        if shown.strip():
            fine = status < SANITIZER_STATUS and re.fullmatch(output_pattern(shown), output)
        else:
            fine = status == 0
        if not fine:
            failures += 1
            print(f"{page}: $ {command}--- shown\n{shown}--- status {status}\n{output[:6000]}")
    return len(commands), failures


def main():
    scratch = Path(sys.argv[1]).resolve()
    checkout = scratch / "checkout"
    toolbox.output("make-checkout", os.environ["LLVM_PREFIX"], checkout)
    toolbox.output("commit-all", checkout)
    results = []
    for number, page in enumerate(Path(name).resolve() for name in sys.argv[2:]):
        if "```console" in page.read_text():
            folder = scratch / f"{number}-{page.stem}"
            prepare(page, folder, checkout)
            results.append(run(page, folder, scratch))
    commands, failures = map(sum, zip(*results))
    print(f"{commands} commands, {failures} not as shown")
    sys.exit(failures > 0)


main()
