"""Compares `rocdl-bindgen records` with `llvm-tblgen --dump-json`.

Both must refuse a file, or both must print the same records. Anonymous records are compared by
content, so their numbering may differ, but not their number.
"""

import argparse
import collections
import hashlib
import json
import re
import sys
from pathlib import Path

from toolbox import run

ANONYMOUS = re.compile(r"anonymous_\d+")


class Dump:
    """One tool's records, with each anonymous name replaced by a digest of what it names."""

    def __init__(self, text):
        self.records = json.loads(text)
        self.version = self.records.pop("!tablegen_json_version")
        self.instances = self.records.pop("!instanceof")
        self.digests = {}
        self.texts = {}

    def digest(self, name):
        if name not in self.digests:
            self.digests[name] = "anonymous"  # What a record's mention of itself becomes.
            if name in self.records:
                content = self.text(name).encode()
                self.digests[name] += "_" + hashlib.md5(content).hexdigest()[:12]
        return self.digests[name]

    def rename(self, text):
        return ANONYMOUS.sub(lambda match: self.digest(match.group()), text)

    def text(self, name):
        if name not in self.texts:
            self.texts[name] = self.rename(json.dumps(self.records[name], sort_keys=True))
        return self.texts[name]

    def facts(self, only_named):
        """A named record's text covers the anonymous ones that it refers to."""
        if only_named:
            return collections.Counter((name, self.text(name)) for name, record in
                                       self.records.items() if not record["!anonymous"])
        names = {name: self.rename(name) for name in self.records}
        facts = collections.Counter((names[name], self.text(name)) for name in self.records)
        for name, members in self.instances.items():
            facts["!instanceof " + name, json.dumps(sorted(names[m] for m in members))] += 1
        facts["!tablegen_json_version", json.dumps(self.version)] += 1
        return facts


def describe(name, expected, actual):
    if expected is None or actual is None:
        side = "ours" if expected is None else "llvm-tblgen"
        return f"only in {side}: {name} {(expected or actual)[:400]}"
    left, right = json.loads(expected), json.loads(actual)
    if isinstance(left, dict):
        key = next(k for k in {**left, **right} if left.get(k, ()) != right.get(k, ()))
        name, left, right = f"{name}.{key}", left.get(key, "absent"), right.get(key, "absent")
    return f"{name}:\n    llvm-tblgen {str(left)[:400]}\n    ours        {str(right)[:400]}"


def compare_dumps(expected_text, actual_text, only_named):
    """Returns the differences, one a string."""
    expected, actual = (Dump(text).facts(only_named) for text in (expected_text, actual_text))
    missing, extra = dict(list(expected - actual)), dict(list(actual - expected))
    return [describe(name, missing.get(name), extra.get(name)) for name in {**missing, **extra}]


def compare(path, flags, only_named=False):
    """Returns whether llvm-tblgen accepts the file, and the differences."""
    commands = (["llvm-tblgen", "--dump-json", "--no-warn-on-unused-template-args"],
                ["rocdl-bindgen", "records"])
    theirs, ours = (run(*command, path, *flags, text=b"", timeout=300) for command in commands)
    accepted = theirs.returncode == 0
    if ours.returncode != (0 if accepted else 2):
        errors = (theirs.stderr + ours.stderr).decode(errors="replace")[:1500]
        return accepted, [f"llvm-tblgen exits {theirs.returncode}, we exit {ours.returncode}\n"
                          + errors]
    if not accepted:
        located = re.search(rb":\d+:\d+: error: ", ours.stderr)
        return False, [] if located else [f"our error has no location: {ours.stderr}"]
    return True, compare_dumps(theirs.stdout, ours.stdout, only_named)


def report(title, differences):
    if differences:
        print(f"DIFFERENT {title}: {len(differences)}")
        for difference in differences[:6]:
            print("  " + difference)


def split_lines(path, folder):
    """Makes a file of each line of a table of one-line programs, which may use prelude.td."""
    folder.mkdir(parents=True, exist_ok=True)
    for number, line in enumerate(path.read_text().splitlines(), 1):
        if line and not line.startswith("//"):
            program = folder / f"{path.stem}-line-{number}.td"
            program.write_text('include "prelude.td"\n' + line.replace("<NEWLINE>", "\n") + "\n")
            yield program


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("-I", action="append", default=[], dest="includes")
    parser.add_argument("-D", action="append", default=[], dest="defines")
    parser.add_argument("--each-line", type=Path, metavar="SCRATCH_FOLDER",
                        help="treat each line as a program of its own")
    options = parser.parse_args()
    sys.setrecursionlimit(20000)
    flags = [f"-I{name}" for name in options.includes] + [f"-D{name}" for name in options.defines]
    files = options.files
    if options.each_line:
        files = [line for path in files for line in split_lines(path, options.each_line)]
    counts = collections.Counter()
    for path in files:
        accepted, differences = compare(path, flags)
        report(path, differences)
        counts["different" if differences else "equal" if accepted else "refused"] += 1
    print(", ".join(f"{counts[key]} {key}" for key in ("equal", "refused", "different")))
    return 1 if counts["different"] else 0


if __name__ == "__main__":
    sys.exit(main())
