"""One install: its model as `dump` gives it, and its tools."""
import json
import os
import re
import subprocess
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

ROOT = Path(__file__).resolve().parents[2]
PREFIX = "llvm.amdgcn."
Item = TypeVar("Item")
Result = TypeVar("Result")


def in_parallel(function: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(function, items))


class Llvm:
    def __init__(self, program: str, prefix: Path, overlay: str = "") -> None:
        self.program, self.prefix, self.overlay = program, prefix, overlay
        header = (prefix / "include/llvm/Config/llvm-config.h").read_text()
        self.version: str = re.findall(r'LLVM_VERSION_STRING "([\d.]+)', header)[0]
        self.major = int(self.version.split(".")[0])

    @cached_property
    def model(self) -> Any:
        overlay = ["--intrinsics", self.overlay] if self.overlay else []
        command = [self.program, "dump", "--no-config", "--llvm", str(self.prefix), *overlay]
        return json.loads(subprocess.check_output(command))

    @cached_property
    def intrinsics(self) -> dict[str, Any]:
        return {each["name"].removeprefix(PREFIX): each for each in self.model["intrinsics"]}

    @cached_property
    def chips(self) -> dict[str, Any]:
        return {each["name"]: each for each in self.model["chips"]}

    def waves(self, chip: str) -> list[int]:
        return [wave for wave in (32, 64) if self.chips[chip][f"wave{wave}"]]

    @cached_property
    def names_subarch(self) -> bool:
        """Whether its Clang turns a plain triple into one that names the chip."""
        module = self.run("clang", "-xc", "--target=amdgcn-amd-amdhsa", "-mcpu=gfx942", "-nogpulib",
                          "-S", "-emit-llvm", "-o", "-", "-").stdout
        return 'triple = "amdgpu9' in module

    def run(self, tool: str, *arguments: str, text: str = "") -> subprocess.CompletedProcess[str]:
        return subprocess.run([self.prefix / "bin" / tool, *arguments], input=text, text=True,
                              capture_output=True, check=False,
                              env={**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1"})
