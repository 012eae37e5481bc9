"""Asks Clang what it makes of the builtins, and which of them it and the back end accept."""
import random
import re

import builtin_calls
from toolbox import Llvm, in_parallel

llvm = Llvm()
intrinsics, findings = llvm.intrinsics, llvm.findings()
builtins = {name: item for name, item in llvm.builtins.items()
            if item["intrinsic"] and builtin_calls.parts(llvm, item)}


def clang(callers, chip, features, *options, attributes=""):
    flags = [word for feature in features for word in ("-target-feature", f"+{feature}")]
    source = "".join(builtin_calls.function(llvm, each, attributes) for each in callers)
    return llvm.run("clang", "-cc1", "-triple", llvm.triple(chip), "-target-cpu", chip, "-w",
                    *flags, "-o", "-", *options, text=builtin_calls.PRELUDE + source)


def with_their_gates(callers, *options):
    gates = {name for item in callers for name in re.findall(r"[\w-]+", item["features"])}
    return clang(callers, "gfx1030", gates, "-emit-llvm", *options)


def joined_by_name_as_clang_does():
    by_name = [builtin for builtin in builtins.values()
               if intrinsics[builtin["intrinsic"]]["builtin"] != builtin["name"]]
    assert len(by_name) > 250
    for other in "64", "32":
        chosen = [item for item in by_name if f"wavefrontsize{other}" not in item["features"]]
        result = with_their_gates(chosen, "-disable-llvm-verifier")
        assert result.returncode == 0, result.stderr
        bodies = dict(re.findall(r"^define .*? @f(\w+)\((.*?)^}", result.stdout, re.M | re.S))
        for builtin in chosen:
            (symbol,) = re.findall(r"@(llvm\.amdgcn\.[\w.]+)", bodies[builtin["name"]])
            while symbol not in intrinsics:
                symbol = symbol.rpartition(".")[0]
            # LLVM 23 still has icmp and fcmp, but its Clang already compares and takes a ballot.
            is_compare = symbol.endswith("ballot") and builtin["intrinsic"].endswith("cmp")
            assert symbol == builtin["intrinsic"] or is_compare, (builtin["name"], symbol)


def misfits_do_not_compile():
    for finding in findings:
        if finding["rule"] in ("builtin-signature", "builtin-without-intrinsic"):
            assert with_their_gates([llvm.builtins[finding["subject"]]]).returncode, finding


def aborts(name, chip, wave):
    """None when Clang itself refuses the call."""
    result = clang([builtins[name]], chip, [f"wavefrontsize{wave}"], "-O1", "-S")
    return None if "needs target feature" in result.stderr else result.returncode != 0


def gates_are_as_reported():
    """Each distinct message once, on the first chip that it names; and a sample of quiet ones."""
    gates = {item["subject"]: item["message"].removeprefix(item["subject"])
             for item in findings if item["rule"] == "builtin-feature-gate"}
    waves = {chip["name"]: chip["default_wave"] for chip in llvm.model["chips"]}
    cases = []
    for message, name in {message: name for name, message in gates.items()}.items():
        chip, wave = re.search(r"permits ([\w-]+)(?:[^,]* in wave(\d+))?", message).groups()
        if name in builtins:
            cases.append(((name, chip, wave or waves[chip]), {True}))
    assert len(cases) >= 7
    quiet = sorted(name for name in builtins.keys() - gates.keys()
                   if intrinsics[builtins[name]["intrinsic"]]["variants"])
    for name in random.Random(1).sample(quiet, 10):
        for chip in "gfx942", "gfx950", "gfx1250":
            cases.append(((name, chip, waves[chip]), {False, None}))
    verdicts = in_parallel(lambda case: aborts(*case[0]), cases)
    wrong = [case for case, verdict in zip(cases, verdicts) if verdict not in case[1]]
    assert not wrong, wrong


joined_by_name_as_clang_does()
misfits_do_not_compile()
gates_are_as_reported()
