# RUN lines are bash, with rocdl-bindgen and LLVM 22's tools first on PATH.
import os
import sys

import lit.formats

config = globals()["config"]
lit_config = globals()["lit_config"]

config.name = "rocdl-bindgen"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".test"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.join(config.source_dir, "tests")
config.test_exec_root = os.path.join(config.binary_dir, "tests")

llvm_tools = os.path.join(config.llvm_prefix, "bin")
for oracle in ("FileCheck", "llvm-tblgen", "llc", "opt", "clang", "mlir-tblgen", "mlir-opt"):
    if not os.path.exists(os.path.join(llvm_tools, oracle)):
        lit_config.fatal(f"{oracle} is not in {llvm_tools}; scripts/test.sh names the packages")

test_tools = os.path.join(config.test_source_root, "tools")
config.environment.update(
    PATH=os.pathsep.join([config.binary_dir, test_tools, llvm_tools, os.environ["PATH"]]),
    PYTHONPATH=test_tools,
    PYTHONDONTWRITEBYTECODE="1",
    LLVM_PREFIX=config.llvm_prefix,
    LLVM_SOURCE=os.path.join(config.releases_dir, "source-22"),
    RESIDENT_LIBRARY=os.path.join(config.test_exec_root, "libresident.so"),
    # For what several tests build alike.
    SHARED_FOLDER=os.path.join(config.test_exec_root, "shared"),
    XDG_CACHE_HOME=os.path.join(config.test_exec_root, "cache"),
    # A sanitizer's report must not pass for one of our own exit statuses.
    ASAN_OPTIONS="exitcode=99",
    UBSAN_OPTIONS="exitcode=99:print_stacktrace=1",
    LLVM_DISABLE_SYMBOLIZATION="1",
)

config.substitutions += [
    ("%llvm", config.llvm_prefix),
    ("%source", os.path.join(config.releases_dir, "source-22")),
    ("%releases", config.releases_dir),
    ("%sarif_schema", os.path.join(config.source_dir, ".cache", "sarif-2.1.0.json")),
    ("%wheel_tools", os.path.join(config.source_dir, ".cache", "wheel")),
    ("%root", config.source_dir),
    ("%build", config.binary_dir),
    ("%python", sys.executable),
    ("%tools", test_tools),
    # Starts a test in an empty folder of its own.
    ("%fresh", "rm -rf %t && mkdir -p %t && cd %t"),
    # ASan reserves terabytes of address space, so it cannot run under the cap.
    ("%limit_memory", "true" if config.sanitized else "ulimit -v 2097152"),
]
