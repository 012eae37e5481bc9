"""Signals `bump --write` while it has temporary files, in a project whose sources include a/."""
import os
import signal
from pathlib import Path

from toolbox import start

OLD = Path("a/one.mlir").read_text()
OLD_LOCK = Path("bindings.lock").read_text()
FILES = [Path(f"a/{number}.mlir") for number in range(1500)]


def has_temporaries():
    return any(name.startswith(".rocdl-bindgen-tmp-") for name in os.listdir("a"))


def interrupt(number):
    """Returns whether the signal came in time."""
    Path("bindings.lock").write_text(OLD_LOCK)
    for path in FILES:
        path.write_text(OLD)
    # A test runner may have been started with the signal ignored.
    signal.signal(number, signal.SIG_DFL)
    with start("rocdl-bindgen", "bump", "--write") as bump:
        while bump.poll() is None and not has_temporaries():
            pass
        bump.send_signal(number)
    assert bump.returncode in (0, -number), bump.returncode
    assert not list(Path().rglob(".rocdl-bindgen-tmp-*"))
    is_old = {path.read_text() == OLD for path in FILES}
    assert is_old == {Path("bindings.lock").read_text() == OLD_LOCK}, is_old
    return bump.returncode != 0


for ending in signal.SIGINT, signal.SIGTERM:
    assert any(interrupt(ending) for _ in range(10)), ending
