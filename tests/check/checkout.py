"""A copy of an LLVM in the layout of an unbuilt checkout, for tests to patch and check."""
import json
import os
import pathlib
import re

from toolbox import output, run

PREFIX = os.environ["LLVM_PREFIX"]
INTRINSICS = "llvm/include/llvm/IR/IntrinsicsAMDGPU.td"
OPS = "mlir/include/mlir/Dialect/LLVMIR/ROCDLOps.td"
BUILTINS = "clang/include/clang/Basic/BuiltinsAMDGPU.def"


def key(finding):
    return finding["rule"], finding["subject"], finding["message"]


class Checkout:
    def __init__(self, root="tree", prefix=PREFIX):
        self.root = pathlib.Path(root)
        output("make-checkout", prefix, root)
        self.originals = {}
        self.known = set(map(key, self.findings()))

    def read(self, name):
        return (self.root / name).read_text()

    def write(self, name, text):
        """None removes the file."""
        path = self.root / name
        self.originals.setdefault(path, path.read_text() if path.exists() else None)
        path.unlink(missing_ok=True)
        if text is not None:
            path.write_text(text)

    def restore(self):
        for path, text in self.originals.items():
            self.write(path.relative_to(self.root), text)
        self.originals = {}

    def edit(self, name, old, new, after=""):
        """Replaces the first `old` that follows `after`. A blank in it stands for any blanks."""
        text = self.read(name)
        pattern = re.compile(r"\s+".join(map(re.escape, old.split(" "))))
        found = pattern.search(text, text.index(after))
        assert found, f"{name} lacks {old}"
        self.write(name, text[:found.start()] + new + text[found.end():])

    def add_ops(self, text):
        self.edit(OPS, "#endif // ROCDLIR_OPS", text + "\n#endif // ROCDLIR_OPS")

    def add_intrinsics(self, text):
        self.write(INTRINSICS,
                   f'{self.read(INTRINSICS)}\nlet TargetPrefix = "amdgcn" in {{\n{text}\n}}\n')

    def check(self, *options):
        return run("rocdl-bindgen", "check", "--llvm", self.root, "--format", "json", *options)

    def findings(self, *options):
        result = self.check(*options)
        assert result.returncode in (0, 1) and not result.stderr, result.stderr
        findings = json.loads(result.stdout)["findings"]
        assert result.returncode == any(finding["severity"] == "error" for finding in findings)
        return findings

    def new_findings(self, *options):
        return [finding for finding in self.findings(*options) if key(finding) not in self.known]

    def includes(self):
        return [f"-I{self.root / project}/include" for project in ("llvm", "mlir", "clang")]

    def dump(self):
        return json.loads(output("rocdl-bindgen", "dump", "--llvm", self.root))
