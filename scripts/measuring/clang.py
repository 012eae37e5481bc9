"""The target features and the macros that Clang gives each chip."""
import re
import sys
from typing import Any

from measuring.llvm import PREFIX, Llvm, in_parallel
from measuring.store import Section

TARGETS_MACRO = re.compile(r"__(AMD|amdgcn_|HAS_)\w*|FP_FAST_FMA\w*")
# Clang once defined these, and sources still test them.
FORMER_MACROS = {"__AMDGCN_WAVEFRONT_SIZE", "__AMDGCN_WAVEFRONT_SIZE__"}
# A macro that these change is not the chip's to decide.
OPTIONS = ["-mcumode", "-munsafe-fp-atomics", "-mwavefrontsize64"]


def features_of(llvm: Llvm, chip: str, gates: list[str]) -> set[str]:
    """Clang keeps some features out of the IR, but names each one that stops an inlining."""
    source = "".join(f'__attribute__((target("{gate}"), always_inline)) void callee{i}(void) {{}}\n'
                     for i, gate in enumerate(gates))
    source += "void caller(void) {" + "".join(f"callee{i}();" for i in range(len(gates))) + "}"
    errors = llvm.run("clang", "-cc1", "-triple", "amdgcn-amd-amdhsa", "-target-cpu", chip,
                      "-Werror", "-emit-llvm-only", text=source).stderr
    lacking = re.findall(r"error: always_inline function 'callee(\d+)' requires target", errors)
    if len(lacking) != errors.count("error: "):
        sys.exit(errors)
    return {gate for i, gate in enumerate(gates) if str(i) not in lacking}


def features_by_chip(llvm: Llvm) -> tuple[list[str], dict[str, set[str]]]:
    gates = sorted({name for builtin in llvm.model["builtins"]
                    for name in re.findall(r"[\w-]+", builtin["features"])
                    if not name.startswith("wavefrontsize")})
    found = in_parallel(lambda chip: features_of(llvm, chip, gates), llvm.chips)
    return gates, dict(zip(llvm.chips, found))


def unknown_to_back_end(llvm: Llvm, chip: str, given: list[str]) -> list[str]:
    """The inliner leaves a callee alone that has a feature which its caller's chip lacks."""
    cpu = f'"target-cpu"="{chip}"'
    module = "".join(f'define void @c{i}() {cpu} "target-features"="+{name}" {{ ret void }}\n'
                     for i, name in enumerate(given))
    calls = "".join(f"call void @c{i}()\n" for i in range(len(given)))
    inlined = llvm.run("opt", "-S", "-mtriple=amdgcn-amd-amdhsa", "-passes=inline",
                       text=f"{module}define void @f() {cpu} {{\n{calls}ret void\n}}")
    inlined.check_returncode()
    return [given[int(i)] for i in re.findall(r"call void @c(\d+)", inlined.stdout)]


def is_met(gate: str, having: set[str]) -> bool:
    """A comma is `and`, and binds more tightly than a bar."""
    while inner := re.search(r"\(([^()]*)\)", gate):
        gate = gate.replace(inner[0], "" if is_met(inner[1], having) else "?")
    return any(all(not name or name in having for name in way.split(","))
               for way in gate.split("|"))


def table(llvm: Llvm, names: list[str], by_chip: dict[str, set[str]]) -> Section:
    """A generation stands for its chips, and `all` for every one."""
    generations: dict[str, list[str]] = {}
    for chip, facts in llvm.chips.items():
        generations.setdefault(facts["generation"], []).append(chip)

    def having(name: str) -> list[str]:
        words = []
        for generation, members in generations.items():
            chips = [chip for chip in members if name in by_chip[chip]]
            words += [generation] if chips == members else chips
        return ["all"] if words == list(generations) else words

    return {"measured": list(llvm.chips), "chips": {name: having(name) for name in names}}


def is_refused(llvm: Llvm, intrinsic: Any, chip: str, wave: int) -> bool:
    if intrinsic["variants"] and llvm.chips[chip]["variants_known"]:
        return not any(chip in each["targets"] and each["wave"] == wave
                       for each in intrinsic["variants"])
    kinds = {kind for form in intrinsic["availability"] for kind in ("available", "unavailable")
             if chip in form[kind][f"wave{wave}"]}
    return kinds == {"unavailable"}


def features(llvm: Llvm) -> Section:
    gates, by_chip = features_by_chip(llvm)
    wide = {}
    for builtin in (each for each in llvm.model["builtins"] if each["intrinsic"]):
        intrinsic = llvm.intrinsics.get(builtin["intrinsic"].removeprefix(PREFIX))
        if intrinsic and any(is_met(builtin["features"], by_chip[chip] | {f"wavefrontsize{wave}"})
                             and is_refused(llvm, intrinsic, chip, wave)
                             for chip in llvm.chips for wave in llvm.waves(chip)):
            wide[builtin["name"]] = builtin["features"]
    surplus = in_parallel(lambda chip: unknown_to_back_end(llvm, chip, sorted(by_chip[chip])),
                          llvm.chips)
    return {**table(llvm, gates, by_chip), "wide_gates": wide,
            "surplus": {chip: names for chip, names in zip(llvm.chips, surplus) if names}}


def macros_of(llvm: Llvm, chip: str, *options: str) -> set[str]:
    done = llvm.run("clang", "-xhip", "--cuda-device-only", f"--offload-arch={chip}", "-nogpulib",
                    "-nogpuinc", "-dM", "-E", *options, "-")
    if done.returncode:
        sys.exit(done.stderr)
    return set(filter(TARGETS_MACRO.fullmatch, re.findall(r"^#define (\w+)", done.stdout, re.M)))


def macros(llvm: Llvm) -> Section:
    by_chip = dict(zip(llvm.chips, in_parallel(lambda chip: macros_of(llvm, chip), llvm.chips)))
    optional = by_chip["gfx1100"] ^ macros_of(llvm, "gfx1100", *OPTIONS)
    return table(llvm, sorted(FORMER_MACROS.union(*by_chip.values()) - optional), by_chip)
