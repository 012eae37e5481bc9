"""Usage: llvm_suites.py PREFIX SOURCE

LLVM's own tests pass, so the only errors in them are names that nobody noticed going stale. opt
must take each for an ordinary function."""
import pathlib
import sys

from toolbox import Llvm

llvm, source = Llvm(sys.argv[1]), pathlib.Path(sys.argv[2])


def is_intrinsic(symbol):
    """opt gives an intrinsic its attributes, upgrades it, or refuses this signature."""
    done = llvm.run("opt", "-S", text=f"declare i7 @{symbol}(i7)\ndefine i7 @f() {{\n"
                                      f"%r = call i7 @{symbol}(i7 0)\nret i7 %r\n}}")
    return done.returncode or f"declare i7 @{symbol}(i7)\n" not in done.stdout


assert is_intrinsic("llvm.amdgcn.rcp.f32") and is_intrinsic("llvm.amdgcn.s.barrier")
faults, stale = [], set()
for suite in "llvm", "clang", "mlir":
    report = llvm.check(source / suite / "test")
    assert report["coverage"]["calls"] > 1000, (suite, report["coverage"])
    errors = [each for each in report["findings"] if each["severity"] == "error"]
    print(f"{suite}: {len(errors)} errors; {report['coverage']}")
    stale |= {each["subject"] for each in errors if each["rule"] == "use-unknown-name"}
    faults += [str(each) for each in errors if each["rule"] != "use-unknown-name"]
assert stale, "LLVM's tests do have stale names"
faults += [f"{symbol} is not stale" for symbol in sorted(stale)
           if not symbol.startswith("llvm.amdgcn.") or is_intrinsic(symbol)]
sys.exit("\n".join(faults) or None)
