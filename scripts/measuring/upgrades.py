"""Which old calls LLVM rewrites as it reads IR: tries those of earlier releases on its opt."""
import re
from dataclasses import dataclass
from typing import Any

import yaml

from measuring.llvm import PREFIX, ROOT, Llvm, in_parallel
from measuring.store import Section

HINTS = yaml.safe_load((ROOT / "intrinsics/probes.yaml").read_text())["probes"]["calls"]
# What the overloaded types become. An upgrade may take only some.
GUESSES = [{"any": "i32", "int": "i32", "float": "float", "ptr": "ptr addrspace(1)"},
           {"any": "float", "int": "<8 x i32>", "float": "<8 x float>", "ptr": "ptr"},
           {"any": "i64", "int": "i64", "float": "<2 x half>", "ptr": "ptr addrspace(3)"}]
# Two overloaded pointers are the ends of a cast, and must differ.
FIRST_POINTER = "ptr"
TYPE_SUFFIX = re.compile(r"(\.(v\d+)?(b?f|i|p)\d+)+$")
OWN_TYPE = re.compile(r"\.u\d+$")


@dataclass
class Call:
    name: str
    result: str
    params: list[str]
    immediates: list[int]
    suffix: str
    constants: dict[int, int]

    def module(self, raised: int = -1) -> str:
        """An immediate is 0 unless a hint says otherwise; the raised one is one more."""
        arguments = [f"{type_} {self.constants.get(index, 0) + (index == raised)}"
                     if index in self.immediates
                     else 'metadata !{!""}' if type_ == "metadata" else f"{type_} %p{index}"
                     for index, type_ in enumerate(self.params)]
        callee = f"{self.result} @{PREFIX}{self.name}{self.suffix}"
        call = f"call {callee}({', '.join(arguments)})"
        is_void = self.result == "void"
        body = f"{call}\nret void" if is_void else f"%r = {call}\nret {self.result} %r"
        return (f"declare {callee}({', '.join(self.params)})\ndefine {self.result} "
                f"@f({', '.join(each for each in arguments if '%' in each)}) {{\n{body}\n}}\n")


def mangled(type_: str) -> str:
    for pattern, text in (r"<(\d+) x (.*)>", r"v\1\2"), (r"ptr addrspace\((\d+)\)", r"p\1"), \
            ("ptr", "p0"), ("bfloat", "bf16"), ("float", "f32"), ("half", "f16"):
        type_ = re.sub(pattern, text, type_)
    return type_


def call_of(name: str, intrinsic: Any, guess: dict[str, str]) -> Call:
    operands = intrinsic["results"] + intrinsic["params"]
    kinds = [each["type"].removeprefix("any").removeprefix("vector") or "any"
             for each in operands if each["type"].startswith("any")]
    chosen = [guess.get(kind, guess["any"]) for kind in kinds]
    if kinds[:2] == ["ptr", "ptr"]:
        chosen[0] = FIRST_POINTER

    def types(listed: list[Any]) -> list[str]:
        return [each["type"] if each["type_info"]["overload"] is None
                else chosen[each["type_info"]["overload"]] for each in listed]

    results = types(intrinsic["results"])
    result = "{%s}" % ", ".join(results) if len(results) > 1 else (results or ["void"])[0]
    immediates = [index for index, each in enumerate(intrinsic["params"]) if each["immarg"]]
    hinted = [hint["operands"] for pattern, hint in HINTS.items()
              if re.fullmatch(pattern, name) and isinstance(hint.get("operands"), dict)]
    return Call(name, result, types(intrinsic["params"]), immediates,
                "".join("." + mangled(each) for each in chosen), [{}, *hinted][-1])


def body_after_reading(llvm: Llvm, call: Call, raised: int = -1) -> str:
    """Unverified, since the guessed types need not be ones that the new intrinsic allows."""
    done = llvm.run("opt", "-S", "-disable-verify", text=call.module(raised))
    return "".join(re.findall(r"^define .*?\{\n(.*?)^\}", done.stdout, re.M | re.S))


def replacement(llvm: Llvm, name: str, intrinsic: Any) -> str | None:
    for guess in GUESSES:
        body = body_after_reading(llvm, call_of(name, intrinsic, guess))
        if body and f"@{PREFIX}{name}" not in body:
            called = [TYPE_SUFFIX.sub("", each) for each in re.findall(r"@([\w.]+)", body)]
            instructions = re.findall(r"= (atomicrmw \w+|[if]cmp|addrspacecast)", body)
            return " and ".join(dict.fromkeys(instructions + called)) or "plain IR"
    return None


def arguments_after_reading(llvm: Llvm, call: Call, raised: int = -1) -> list[str]:
    body = body_after_reading(llvm, call, raised)
    found = re.search(rf"@{re.escape(PREFIX + call.name)}[\w.]*\((.*)\)", body)
    return found[1].split(", ") if found and found[1] else []


def sources(llvm: Llvm, name: str, intrinsic: Any) -> list[int] | None:
    """For each operand of the rewritten call, the old one that it is; None with no rewriting."""
    for guess in GUESSES:
        call = call_of(name, intrinsic, guess)
        arguments = arguments_after_reading(llvm, call)
        if not arguments or [each.rpartition(" ")[0] for each in arguments] == call.params:
            continue
        found = [int(each.rpartition("%p")[2]) if "%p" in each else -1 for each in arguments]
        for index in call.immediates:
            raised = arguments_after_reading(llvm, call, index)
            for place, (before, after) in enumerate(zip(arguments, raised)):
                if before != after and before.startswith(call.params[index] + " "):
                    found[place] = index
        return found
    return None


def signature(intrinsic: Any) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(each["type"] for each in intrinsic[side]) for side in ("results", "params"))


def measure(llvm: Llvm, earlier: list[Llvm]) -> Section:
    old = {(name, signature(intrinsic)): intrinsic
           for release in earlier for name, intrinsic in release.intrinsics.items()}
    # An intrinsic may have gained its last immediate before any release had it.
    shorter = {name: {**intrinsic, "params": intrinsic["params"][:-1]}
               for name, intrinsic in llvm.intrinsics.items()
               if intrinsic["params"] and intrinsic["params"][-1]["immarg"]
               and ".image." not in intrinsic["name"]}
    old.update({(name, signature(each)): each for name, each in shorter.items()})
    gone = {name: intrinsic for (name, _), intrinsic in old.items() if name not in llvm.intrinsics}
    # LLVM knows some by the end of their name alone.
    gone = {**{name.partition(".")[2]: intrinsic for name, intrinsic in gone.items()
               if "." in name and name.partition(".")[2] not in llvm.intrinsics}, **gone}
    # It knows others by its start, whatever type the name itself ends in.
    gone = {**{OWN_TYPE.sub("", name): intrinsic for name, intrinsic in gone.items()
               if OWN_TYPE.sub("", name) not in llvm.intrinsics}, **gone}
    removed = zip(gone, in_parallel(lambda name: replacement(llvm, name, gone[name]), gone))
    altered = [(name, types) for name, types in old
               if name in llvm.intrinsics and types[1] != signature(llvm.intrinsics[name])[1]]
    changed: dict[str, list[Any]] = {}
    for key, found in zip(altered, in_parallel(lambda k: sources(llvm, k[0], old[k]), altered)):
        if found is not None:
            changed.setdefault(key[0], []).append({"params": list(key[1][1]), "sources": found})
    return {"removed": {name: text for name, text in removed if text}, "changed": changed}
