"""The files that we read are those that git does not ignore, with git or without."""
import itertools
import pathlib

from harness import findings
from toolbox import output

IGNORES = {
    ".gitignore": "\ufeff# a.ll\r\n/a.ll\r\nbuild/\r\n*.gen.ll  \r\n!keep.gen.ll\r\nsrc/**/deep\r\n"
                  "\\#*\r\nout/**\r\n!out/a.ll\r\n[x-z].ll\r\n",
    "src/.gitignore": "!y.ll\nlib/b.ll\n**/lib/**/a.ll\nb.ll/\n",
    ".git/info/exclude": "lib/deep/\n",
}
output("git", "init", "-q")
for parts in itertools.product(["", "src", "out"], ["", "build", "lib", "é b"], ["", "deep"],
                               ["a.ll", "b.ll", "y.ll", "#c.ll", "c.gen.ll", "keep.gen.ll"]):
    path = pathlib.Path(*parts)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("declare void @llvm.amdgcn.bogus()\n")
for name, text in IGNORES.items():
    pathlib.Path(name).parent.mkdir(exist_ok=True)
    pathlib.Path(name).write_bytes(text.encode())
expected = {}
for paths in (".",), ("src/lib", "out"), ("src", "src/lib", "src/y.ll", "src"):
    listed = output("git", "ls-files", "-z", "-o", "--exclude-standard", *paths)
    expected[paths] = sorted(name for name in listed.split("\0") if name.endswith(".ll"))
for is_repository in True, False:
    if not is_repository:
        pathlib.Path(".git/HEAD").unlink()
    for paths, files in expected.items():
        assert files and sorted(each["file"] for each in findings(*paths)) == files, paths
