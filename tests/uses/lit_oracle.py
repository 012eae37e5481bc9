"""Runs small tests with lit itself."""
import os
import pathlib
import re
import shutil
import tempfile

from toolbox import run

CONFIG = """import lit.formats
config.name = "oracle"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".ll", ".cl", ".mlir"]
config.available_features = {{"present"}}
config.environment.update(PATH={path!r}, LLVM_DISABLE_SYMBOLIZATION="1")
config.substitutions = [("%clang_cc1", "clang -cc1")]
"""


def passes_under_lit(llvm, paths):
    """The names of those that pass, fail as they expect to, or are switched off."""
    folder = pathlib.Path(tempfile.mkdtemp(dir="."))
    search_path = f"{llvm.prefix / 'bin'}{os.pathsep}{os.environ['PATH']}"
    (folder / "lit.cfg.py").write_text(CONFIG.format(path=search_path))
    for path in paths:
        shutil.copy(path, folder)
    done = run(pathlib.Path(os.environ["LLVM_PREFIX"], "bin/lit"), "--show-all", folder)
    results = re.findall(r"^(\w+): oracle :: (\S+) \(", done.stdout, re.M)
    shutil.rmtree(folder)
    assert len(results) == len(paths) and all(
        result in ("PASS", "FAIL", "XFAIL", "UNSUPPORTED") for result, _ in results
    ), done.stdout + done.stderr
    return {name for result, name in results if result != "FAIL"}
