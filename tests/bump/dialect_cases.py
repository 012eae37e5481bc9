"""Usage: dialect_cases.py FOLDER LLVM-22 RELEASES

Bumps each file of the folder's expected.tsv. Its RUN line passes on the older release."""
import csv
import os
import pathlib
import re
import sys

from toolbox import in_parallel, run

folder, releases = pathlib.Path(sys.argv[1]), pathlib.Path(sys.argv[3])
prefixes = {"21": releases / "21", "22": sys.argv[2], "23": releases / "23",
            "24": releases / "trunk"}


def passes(release, path):
    command = re.search(r"RUN: (.*)", path.read_text())[1].replace("%s", str(path))
    return not run("bash", "-o", "pipefail", "-c", command,
                   env={"PATH": f"{prefixes[release]}/bin:{os.environ['PATH']}"}).returncode


def fault(row):
    path, text = pathlib.Path(row["file"]), (folder / row["file"]).read_text()
    path.write_text(text)
    assert passes(row["from"], path), path
    done = run("rocdl-bindgen", "bump", "--from", prefixes[row["from"]],
               "--to", prefixes[row["to"]], *{row["options"]} - {"-"}, "--write", path,
               statuses=(0, 1))
    if done.returncode:
        outcomes = {"listed", "passes-or-listed"}
    elif passes(row["to"], path):
        outcomes = {"passes", "passes-or-listed", "untouched" * (path.read_text() == text)}
    else:
        outcomes = set()
    return None if row["outcome"] in outcomes else f"{row}\n{done.stderr}{path.read_text()}"


with (folder / "expected.tsv").open() as table:
    rows = list(csv.DictReader(table, delimiter="\t"))
sys.exit("\n".join(filter(None, in_parallel(fault, rows))) or 0)
