"""Bumps the tests of a checkout's mlir/test that name rocdl or amdgpu, and runs them with the newer
tools. Few may fail with nothing listed, and no edit may break a test that passed."""
import argparse
import pathlib
import re

from common import passes, sites, write_sound
from toolbox import Llvm, in_parallel, report_of

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("checkout", type=pathlib.Path)
parser.add_argument("old", type=Llvm)
parser.add_argument("new", type=Llvm)
parser.add_argument("--most", type=int, required=True, help="that may fail with nothing listed")
options, bump_options = parser.parse_known_args()
old, new = options.old, options.new

root = options.checkout / "mlir/test"
texts = {str(path.relative_to(root)): path.read_text(errors="replace")
         for path in sorted(root.glob("**/*.mlir"))}
texts = {path: text for path, text in texts.items() if re.search(r"\b(rocdl|amdgpu)\.\w", text)}
texts = write_sound(texts, lambda text: passes(old, text))
report = report_of("bump", "--from", old.prefix, "--to", new.prefix, "--write",
                   *bump_options, *texts)
listed = {file for file, _ in sites(report, False)}


def outcome(path):
    before, after = texts[path], pathlib.Path(path).read_text()
    if passes(new, after):
        return "passes, and is listed" if path in listed else "passes"
    if after != before and passes(new, before):
        return "broken by an edit"
    return "fails, and is listed" if path in listed else "fails with nothing listed"


paths = {}
for path, each in zip(texts, in_parallel(outcome, texts)):
    paths.setdefault(each, []).append(path)
for each, names in sorted(paths.items()):
    shown = [] if each in ("passes", "fails, and is listed") else names
    print(f"{each}: {len(names)}", *shown, sep="\n  ")
assert report["confirmed"]["accepted"] and "passes" in paths and "broken by an edit" not in paths
assert len(paths.get("fails with nothing listed", ())) <= options.most
