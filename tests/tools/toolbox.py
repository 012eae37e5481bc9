"""Runs rocdl-bindgen and the tools of one LLVM, for the tests."""
import io
import json
import os
import pathlib
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property

import resident

ROOT = pathlib.Path(__file__).resolve().parents[2]


def run(*command, text=None, statuses=None, seconds=0, **options):
    """`text` is the input. If it is bytes, so are the outputs, and line ends stay as they are.
    `seconds` limits a run of one of LLVM's programs."""
    words, is_binary = list(map(str, command)), isinstance(text, bytes)
    data = text if is_binary else (text or "").encode(errors="replace")
    if resident.can_run(words[0]) and not options:
        done = resident.run(words, data, seconds)
    else:
        done = subprocess.run(["timeout", str(seconds)] * bool(seconds) + words, input=data,
                              capture_output=True, **options)
    if not is_binary:
        done.stdout, done.stderr = (io.TextIOWrapper(io.BytesIO(each), errors="replace").read()
                                    for each in (done.stdout, done.stderr))
    assert not statuses or done.returncode in statuses, (
        command, done.returncode, done.stderr[:3000])
    return done


def start(*command, **options):
    """For a test that acts while the program runs."""
    return subprocess.Popen(list(map(str, command)), **options)


def output(*command, statuses=(0,), **options):
    return run(*command, statuses=statuses, **options).stdout


def report_of(*arguments):
    return json.loads(output("rocdl-bindgen", *arguments, "--format", "json", statuses=(0, 1)))


def in_parallel(function, items):
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(function, items))


def failing(items, passes):
    """Those that fail alone. `passes` takes a list, and most items are expected to pass."""
    if not items or passes(items):
        return []
    half = len(items) // 2
    return failing(items[:half], passes) + failing(items[half:], passes) if half else list(items)


class Llvm:
    """`tree` is what rocdl-bindgen reads in place of the install, such as a patched copy."""

    def __init__(self, prefix=None, tree=None):
        self.prefix = pathlib.Path(prefix or os.environ["LLVM_PREFIX"])
        self.tree = tree or self.prefix

    def run(self, tool, *arguments, **options):
        return run(self.prefix / "bin" / tool, *arguments, **options)

    def output(self, tool, *arguments, **options):
        return output(self.prefix / "bin" / tool, *arguments, **options)

    def accepts(self, tool, *arguments, **options):
        return self.run(tool, *arguments, **options).returncode == 0

    def check(self, *arguments):
        return report_of("check", "--llvm", self.tree, *arguments)

    def findings(self, *arguments):
        return self.check(*arguments)["findings"]

    @cached_property
    def model(self):
        return json.loads(output("rocdl-bindgen", "dump", "--llvm", self.tree))

    @cached_property
    def chips(self):
        return {chip["name"]: chip for chip in self.model["chips"]}

    @cached_property
    def intrinsics(self):
        return {each["name"]: each for each in self.model["intrinsics"]}

    @cached_property
    def builtins(self):
        return {each["name"]: each for each in self.model["builtins"]}

    def triple(self, chip, system="amd-amdhsa"):
        return f"{self.chips[chip]['arch']}-{system}"
