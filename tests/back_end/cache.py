"""Whatever state the cache is in, a run prints the same."""
import os
import pathlib
import pty
import shutil
import subprocess

from toolbox import in_parallel, run

HOME = pathlib.Path("cache").resolve()
FOLDER = HOME / "rocdl-bindgen"
TARGET = pathlib.Path("tree/llvm/lib/Target/AMDGPU")
COMMAND = "rocdl-bindgen", "lock", "--llvm", "tree", "-o", "-"


def lock(home=HOME):
    done = run(*COMMAND, statuses=(0,), env={**os.environ, "XDG_CACHE_HOME": str(home)})
    assert not done.stderr, done.stderr
    return done.stdout


def shown_on_terminal():
    ours, theirs = pty.openpty()
    subprocess.run(COMMAND, stdout=subprocess.DEVNULL, stderr=theirs, check=True,
                   env={**os.environ, "XDG_CACHE_HOME": str(HOME)})
    os.write(theirs, b".")
    return os.read(ours, 1 << 16).decode()


# Runs that start together all write the entry.
expected, other = in_parallel(lambda _: lock(), range(2))
assert expected == other and "\nback_end:\n" in expected
entry, = FOLDER.iterdir()
whole, inode = entry.read_bytes(), entry.stat().st_ino
assert "back end" not in shown_on_terminal() and entry.stat().st_ino == inode

for damaged in whole[:len(whole) // 2], whole.replace(b"sure: gfx950", b"sure: gfx942"):
    entry.write_bytes(damaged)
    assert lock() == expected and entry.read_bytes() == whole

# Not even root can make a folder under a file.
assert lock(entry) == expected

shutil.rmtree(HOME)
assert "back end [####" in shown_on_terminal()

# The key is the content, and the oldest entries make room.
for number in range(100):
    (FOLDER / f"back-end-{number}.yaml").touch()
    os.utime(FOLDER / f"back-end-{number}.yaml", (number, number))
path = TARGET / "SIISelLowering.cpp"
before = path.stat()
path.write_text(path.read_text().replace("Intrinsic::amdgcn_rsq:", "Intrinsic::amdgcn_rcp:"))
os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
assert lock() != expected
assert len(list(FOLDER.iterdir())) == 64 and entry.exists()
