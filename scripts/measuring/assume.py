"""What LLVM's verifier asks of the operand bundles on llvm.assume."""
import re
from pathlib import Path

import yaml

from measuring.llvm import Llvm, in_parallel
from measuring.store import Section

POINTER, CONSTANT = "ptr %p", "i64 8"
MOST_OPERANDS = 4
# A kind is the first whose operand verifies.
KINDS = {"any": "float 1.0", "integer": "i64 %n", "constant": CONSTANT, "pointer": POINTER}


def verifies(llvm: Llvm, tag: str, operands: list[str], condition: str = "true") -> bool:
    module = (f"define void @f(ptr %p, i64 %n, i1 %c) {{\n  call void @llvm.assume(i1 {condition})"
              f' ["{tag}"({", ".join(operands)})]\n  ret void\n}}\n')
    return llvm.run("opt", "-passes=verify", "-disable-output", text=module).returncode == 0


def accepted_lists(llvm: Llvm, tag: str, most: int) -> list[list[str]]:
    """One list of operands for each count that verifies."""
    accepted = []
    for count in range(most + 1):
        tries = [[POINTER, *[rest] * most][:count] for rest in (CONSTANT, POINTER)]
        accepted += [each for each in tries if verifies(llvm, tag, each)][:1]
    return accepted


def rule(llvm: Llvm, tag: str) -> Section | None:
    accepted = accepted_lists(llvm, tag, MOST_OPERANDS)
    if not accepted:
        return None
    longest = accepted[-1]

    def takes(index: int, operand: str) -> bool:
        return verifies(llvm, tag, [*longest[:index], operand, *longest[index + 1:]])

    kinds = [next(kind for kind, operand in KINDS.items() if takes(index, operand))
             for index in range(len(longest))]
    found: Section = {"operands": kinds, "least": len(accepted[0])}
    if len(longest) == MOST_OPERANDS:
        found["more"] = True
    if any(each == CONSTANT and not takes(index, "i65 8") for index, each in enumerate(longest)):
        found["widest"] = 64
    return found


def measure(llvm: Llvm, bundles: Path) -> Section:
    headers = llvm.prefix / "include/llvm/IR"
    ours = yaml.safe_load(bundles.read_text())["bundles"]["tags"]
    tags = {tag for tag, facts in ours.items() if "llvm.assume" in facts["carriers"]}
    for listing in headers.glob("BundleAttributes.def"):
        tags.update(re.findall(r"^ATTR\(\w+, (\w+)", listing.read_text(), re.M))
    names = set(re.findall(r'Attr<"([^"]+)"', (headers / "Attributes.td").read_text()))
    others = sorted(names - tags)
    accepted = in_parallel(lambda tag: accepted_lists(llvm, tag, 2), others)
    rules = zip(sorted(tags), in_parallel(lambda tag: rule(llvm, tag), sorted(tags)))
    return {"needs_true": not verifies(llvm, "nonnull", [POINTER], "%c"),
            "tags": {tag: found for tag, found in rules if found},
            "tolerated": [tag for tag, lists in zip(others, accepted) if lists]}
