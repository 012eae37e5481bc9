"""Plays the part of a test file after its END. line.

`--- NAME` starts a file, and `$ ARGUMENTS` runs `check` on the files so far. A line `^ RULE` says
that the line above it must be reported, and nothing else may be. `^ RULE (a b)` holds only for the
runs `$a` and `$b`, and `^ RULE: TEXT` also asks for that text in the message."""
import argparse
import pathlib
import re
import shlex
import sys

from harness import findings

parser = argparse.ArgumentParser()
parser.add_argument("test", type=pathlib.Path)
parser.add_argument("--line-end", default="\n")
arguments = parser.parse_args()

files, marks, faults = {}, [], []
for line in arguments.test.read_text().split("END.\n", 1)[1].splitlines():
    if line.startswith("--- "):
        name = line[4:]
        files[name] = []
    elif mark := re.fullmatch(r"\^ ([\w-]+)(?: \((.*?)\))?(?:: (.*))?", line):
        marks.append((name, len(files[name]), mark[1], mark[2], mark[3] or ""))
    elif run := re.fullmatch(r"\$(\w*) (.*)", line):
        for path, lines in files.items():
            pathlib.Path(path).parent.mkdir(parents=True, exist_ok=True)
            pathlib.Path(path).write_bytes(arguments.line_end.join([*lines, ""]).encode())
        found = findings(*shlex.split(run[2]))
        for path, number, rule, runs, text in marks:
            if runs and run[1] not in runs.split():
                continue
            matches = [each for each in found if text in each["message"]
                       and (each["file"], each["line"], each["rule"]) == (path, number, rule)]
            if matches:
                found.remove(matches[0])
            else:
                faults.append(f"{line}: {path}:{number}: no {rule} {text}")
        faults += [f"{line}: unexpected {each['file']}:{each['line']}: {each['rule']}: "
                   f"{each['message']}" for each in found]
    elif files:
        files[name].append(line)
sys.exit("\n".join(faults) or None)
