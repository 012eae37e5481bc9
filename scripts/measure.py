#!/usr/bin/env python3
"""Measures an LLVM with its own tools, and stores what differs from the one before it in
intrinsics/measured/. Rebuild afterwards. See docs/measurements.md."""
import argparse
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from measuring import assume, clang, upgrades, verdicts
from measuring.llvm import ROOT, Llvm
from measuring.store import Store

PARTS = ["availability", "features", "macros", "upgrades", "assume", "back_end"]


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefix", type=Path, help="an install with llc, opt and clang")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--earlier", nargs="+", type=Path,
                        default=[*(ROOT / ".cache/llvm").glob("[0-9][0-9]"), "/usr/lib/llvm-22"],
                        help="the installs whose calls are tried for upgrades")
    parser.add_argument("--probed", type=Path, help="a finished probe of this LLVM, to save time")
    parser.add_argument("--source", type=Path, help="a checkout of it, to derive its back end from")
    parser.add_argument("--program", default=str(ROOT / "build/rocdl-bindgen"))
    parser.add_argument("--store", type=Path, default=ROOT / "intrinsics/measured")
    return parser.parse_args()


def describe(llvm: Llvm, previous: Llvm) -> dict[str, object]:
    names, before = llvm.intrinsics.keys(), previous.intrinsics.keys()
    return {"llvm": llvm.version, "fingerprint": llvm.model["measured"]["fingerprint"],
            "names_subarch": llvm.names_subarch,
            "gains": sorted(names - before), "loses": sorted(before - names)}


def derive_back_end(program: str, source: Path) -> str:
    """A lock has what the program derives, between its last two keys."""
    lock = subprocess.run([program, "lock", "--no-config", "--llvm", source, "-o", "-"], check=True,
                          stdout=subprocess.PIPE, text=True).stdout
    _, found, section = lock.rpartition("\nback_end:\n")
    if not found:
        sys.exit(f"{source} has no back end that can be read")
    return section.removesuffix("complete: true\n")


def main() -> None:
    options = parse_options()
    llvm = Llvm(options.program, options.prefix)
    others = [Llvm(options.program, Path(prefix)) for prefix in options.earlier]
    earlier = sorted((each for each in others if each.major < llvm.major), key=lambda e: e.major)
    if not earlier or earlier[-1].major != llvm.major - 1:
        sys.exit(f"name an install of LLVM {llvm.major - 1} with --earlier")
    store = Store(options.store)
    store.describe(llvm.major, describe(llvm, earlier[-1]))
    if options.source and "back_end" in options.only:
        store.write(llvm.major, "back_end", derive_back_end(options.program, options.source))
    with tempfile.TemporaryDirectory() as overlay:
        if "availability" in options.only:
            probed = verdicts.probe(llvm, Path(overlay), options.probed)
            verdicts.store(store, llvm, probed)
            llvm = Llvm(options.program, options.prefix, overlay)
        measure: dict[str, Callable[[], Any]] = {
            "features": lambda: clang.features(llvm), "macros": lambda: clang.macros(llvm),
            "upgrades": lambda: upgrades.measure(llvm, earlier),
            "assume": lambda: assume.measure(llvm, ROOT / "intrinsics/bundles.yaml")}
        for part, function in measure.items():
            if part in options.only:
                store.put(llvm.major, part, function())


if __name__ == "__main__":
    main()
