"""Usage: batches.py OLD NEW FILE...

Bumps the files as they are, and with so many blanks after each line that it is a batch of its own.
The sites and the edits must be the same."""
import os
import pathlib
import re
import sys

from toolbox import report_of

old, new, *paths = sys.argv[1:]
originals = {pathlib.Path(path).name: pathlib.Path(path).read_text() for path in paths}


def bumped(folder, blanks):
    os.mkdir(folder)
    for name, text in originals.items():
        pathlib.Path(folder, name).write_text(text.replace("\n", " " * blanks + "\n"))
    report = report_of("bump", "--from", old, "--to", new, folder, "--write")
    sites = [(os.path.basename(use["file"]), use["line"], use["column"], change["subject"],
              use["reason"]) for change in report["changes"] for use in change["uses"]]
    assert {site[0] for site in sites} == set(originals), sites
    return sites, {name: re.sub(r" +(\n|(?= \S))", r"\1", pathlib.Path(folder, name).read_text())
                   for name in originals}


whole, batched = bumped("whole", 0), bumped("batched", 66000)
assert whole == batched, (whole, batched)
