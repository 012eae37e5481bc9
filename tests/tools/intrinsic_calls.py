"""Calls of intrinsics in LLVM IR, made as intrinsics/probes.yaml says."""
import re
from dataclasses import dataclass
from functools import cache

import yaml
from toolbox import ROOT, run

ELEMENTS = {"f16": "half", "bf16": "bfloat", "f32": "float", "f64": "double"}
HINTS = yaml.safe_load((ROOT / "intrinsics/probes.yaml").read_text())["probes"]["calls"]
# The back end loops for ever on some calls that it cannot select.
PATIENCE = 20


def ir_type(mangled):
    lanes, element = re.fullmatch(r"(?:v(\d+))?(.*)", mangled).groups()
    text = f"ptr addrspace({element[1:]})" if element[0] == "p" else ELEMENTS.get(element, element)
    return f"<{lanes} x {text}>" if lanes else text


@cache
def hint_for(name):
    return {key: value for pattern, each in HINTS.items() for key, value in each.items()
            if re.fullmatch(pattern, name.removeprefix("llvm.amdgcn."))}


@dataclass
class Call:
    """The styles 0 to 2 are the ways in which a chip may take it."""
    intrinsic: dict
    symbol: str
    constants: dict  # By the parameter's index.
    style: int = 0

    def resolved(self, operands):
        suffix = self.symbol[len(self.intrinsic["name"]):]
        overloads = [ir_type(part) for part in suffix.split(".")[1:]]
        return [each["type"] if each["type_info"]["overload"] is None
                else overloads[each["type_info"]["overload"]] for each in self.intrinsic[operands]]

    def function(self, name):
        """On one line."""
        hint = hint_for(self.intrinsic["name"])
        convention = hint.get("convention", ("amdgpu_kernel", "ccc")[self.style % 2])
        uniform = "inreg" if convention == "amdgpu_ps" and self.style % 2 == 0 else ""
        parameters, arguments = ["ptr addrspace(1) %out"], []
        for index, type_ in enumerate(self.resolved("params")):
            value = self.constants.get(index, '!{!"agent"}' if type_ == "metadata" else None)
            if value is None:
                value = f"%x{index}"
                parameters.append(f"{type_} {uniform} {value}")
            arguments.append(f"{type_} {value or 'zeroinitializer'}")
        results = self.resolved("results")
        result = "{%s}" % ", ".join(results) if len(results) > 1 else (results or ["void"])[0]
        body = f"call {result} @{self.symbol}({', '.join(arguments)})"
        if results and not (self.style == 2 and self.intrinsic["memory"]["writes"]):
            body = f"%r = {body} store volatile {result} %r, ptr addrspace(1) %out"
        return f"define {convention} void @{name}({', '.join(parameters)}) {{ {body} ret void }}\n"


def plain_call(intrinsic, symbol, style=0, variant=None):
    hint = hint_for(intrinsic["name"])
    constants = {index: param["range"][0]["min"] if param["range"] else 0
                 for index, param in enumerate(intrinsic["params"]) if param["immarg"]}
    constants.update({index: hint["values"][param["name"]]
                      for index, param in enumerate(intrinsic["params"])
                      if param["name"] in hint.get("values", {})})
    choices = hint.get("operands", {})
    constants.update(choices[-(style % 2)] if isinstance(choices, list) else choices)
    variants = [variant] if variant else intrinsic["variants"]
    for each in [each for each in variants if each["symbol"] == symbol][:1]:
        constants.update({int(index): value for index, value in each["immediates"].items()})
    return Call(intrinsic, symbol, constants, style)


def module_of(calls):
    return "".join(call.function(f"f{number}") for number, call in enumerate(calls))


def llc(llvm, chip, module, *options):
    return run(llvm.prefix / "bin/llc", f"-mcpu={chip}", "-disable-symbolication",
               "-mtriple=" + llvm.triple(chip, "mesa-mesa3d"), *options, text=module,
               seconds=PATIENCE)
