"""Usage: llvm_sources.py CHECKOUT OLD NEW

Bumps MLIR's own sources and tests. The newer tools must take every line that was edited: Clang
those of C++, and each test's RUN lines those of MLIR, once the functions are taken out in which a
site was left."""
import difflib
import os
import pathlib
import re
import sys

from common import sites
from toolbox import Llvm, in_parallel, report_of, run

checkout, old, new = pathlib.Path(sys.argv[1]), Llvm(sys.argv[2]), Llvm(sys.argv[3])


def copy_sources():
    texts = {}
    for path in sorted([*checkout.glob("mlir/lib/**/*.*"), *checkout.glob("mlir/test/**/*.*")]):
        if path.is_file() and re.search(rb"(?i)rocdl|amdgpu", path.read_bytes()):
            copy = path.relative_to(checkout)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(path.read_bytes())
            texts[str(copy)] = path.read_text()
    return texts


def edited_lines(path):
    matcher = difflib.SequenceMatcher(None, before[path].split("\n"), after[path].split("\n"))
    return {line + 1 for kind, _, _, first, end in matcher.get_opcodes() if kind != "equal"
            for line in range(first, end)}


def blank_functions(lines, numbers):
    """Those with any of these lines, and the comments before them. The others keep their lines."""
    first = 0
    for index, line in enumerate(lines):
        if line.startswith("}") and any(first < number <= index + 1 for number in numbers):
            lines[first:index + 1] = [""] * (index + 1 - first)
        if re.match(r"[#!}]|// (RUN|-----)", line):
            first = index + 1


def failures(path, lines):
    """Each line that a RUN line fails on, with the message."""
    trimmed = pathlib.Path(path + ".trimmed")
    trimmed.write_text("\n".join(lines))
    found = {}
    for command in re.findall(r"RUN: (.*)", re.sub(r"\\\n// RUN:", "", after[path])):
        done = run("bash", "-o", "pipefail", "-c", command.replace("%s", str(trimmed)),
                   env={"PATH": f"{new.prefix}/bin:{os.environ['PATH']}"})
        places = re.findall(r"\.trimmed:(\d+)(?: offset :(\d+))?:\d+: error: (.*)", done.stderr)
        assert places or not done.returncode or "no check strings" in done.stderr, (
            path, done.stderr[:2000])
        places = [(int(line) + int(offset or 1) - 1, text) for line, offset, text in places]
        # FileCheck's errors mean nothing once the program before it has failed.
        found.update([each for each in places if "//" not in lines[each[0] - 1]] or places)
    return found


def judge_test(path):
    """The edited lines that were judged, and those of them that failed. What fails for another
    reason, such as a stricter verifier or another lowering, is taken out."""
    lines, edited = after[path].split("\n"), edited_lines(path)
    blank_functions(lines, [number for file, number in left if file == path])
    while True:
        found, earlier = failures(path, lines), list(lines)
        wrong = {number for number, text in found.items()
                 if number in edited and "undefined variable" not in text}
        if wrong or not found:
            return {number for number in edited if lines[number - 1]}, wrong
        blank_functions(lines, [number for number in found if "//" not in lines[number - 1]])
        for number in found:
            lines[number - 1] = ""
        assert lines != earlier, (path, found)


def judge_cpp(path):
    errors = run("clang++", "-std=c++17", "-fsyntax-only", "-w", "-ferror-limit=0", "-I",
                 checkout / pathlib.Path(path).parent, "-isystem", new.prefix / "include",
                 path).stderr
    assert "fatal error" not in errors, errors[-2000:]
    return edited_lines(path), {int(line) for line in
                                re.findall(rf"^{path}:(\d+):\d+: error", errors, re.M)}


before = copy_sources()
bump = "bump", "--from", old.prefix, "--to", new.prefix, "--write", "mlir"
report = report_of(*bump)
left, after = sites(report, False), {path: pathlib.Path(path).read_text() for path in before}
again = report_of(*bump)
assert not again["files"] and sites(again, False) == left, "a second run differs"

results = in_parallel(lambda path: (judge_test if path.endswith(".mlir") else judge_cpp)(path),
                      report["files"])
judged = sum(len(edited) for edited, _ in results)
print(f"{len(before)} files, {len(sites(report, True))} sites fixed, {len(left)} left; "
      f"{judged} edited lines judged")
assert judged > 200
sys.exit("\n".join(f"{path}:{number}: {after[path].splitlines()[number - 1]}"
                   for path, (edited, failed) in zip(report["files"], results)
                   for number in sorted(edited & failed)) or 0)
