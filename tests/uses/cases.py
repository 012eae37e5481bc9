"""Each case of expected.tsv gets its verdict from us, and from LLVM's tools."""
import csv
import pathlib
import sys

from harness import findings, llvm_compiles, lower_mlir

folder = pathlib.Path(sys.argv[1])
cases = list(csv.DictReader((folder / "expected.tsv").open(), delimiter="\t"))
assert len(cases) == len(list(folder.iterdir())) - 1
for case in cases:
    path, is_clean = folder / case["file"], case["verdict"] == "clean"
    found = findings("--target", case["target"], "--wave", case["wave"], path)
    assert [each["severity"] for each in found] == ([] if is_clean else ["error"]), (case, found)
    if is_clean or found[0]["rule"] != "use-attribute":
        assert llvm_compiles(path, case["target"], case["wave"]) == is_clean, case
    else:
        # LLVM accepts it, and makes another call than with the name that we suggest.
        wrong, right = found[0]["message"].split("'")[1::2]
        text = path.read_text()
        made = [lower_mlir(each, case["target"]) for each in (text, text.replace(wrong, right))]
        assert all(made) and made[0] != made[1]
