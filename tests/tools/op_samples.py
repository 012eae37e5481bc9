"""Makes uses of every rocdl and amdgpu op of one LLVM from its ODS, in the generic form."""
import pathlib
import re

import yaml
from toolbox import ROOT, output

AMDGPU = yaml.safe_load((ROOT / "tests/Inputs/amdgpu-types.yaml").read_text())
SCALARS = {"half": "f16", "bfloat": "bf16", "float": "f32", "double": "f64"}
OTHER_ATTRIBUTES = {"range": "#llvm.constant_range<i32, 0, 64>", "alias_scopes": "[]",
                    "res_attrs": "[{llvm.noundef}]"}


def type_of_ir(text):
    if match := re.fullmatch(r"<(\d+) x (\w+)>", text):
        return f"vector<{match[1]}x{type_of_ir(match[2])}>"
    if match := re.fullmatch(r"ptr(?: addrspace\((\d+)\))?", text):
        return f"!llvm.ptr<{match[1] or 0}>"
    return SCALARS.get(text, text if re.fullmatch(r"i\d+", text) else None)


def type_of_words(words):
    """The first type that an ODS constraint admits."""
    words = words.split(" or ")[0]
    if "struct" in words:
        return "!llvm.struct<(i32, i32)>"
    if "pointer" in words:
        return f"!llvm.ptr<{(re.findall(r'space (.)', words) or [1])[0]}>"
    bits = (re.findall(r"(\d+)-bit", words) or [32])[0]
    element = "bf16" if "bfloat" in words else f"f{bits}" if "float" in words else f"i{bits}"
    lanes = (re.findall(r"length (\d+)", words) or [2])[0]
    return f"vector<{lanes}x{element}>" if "vector" in words else element


def admits_any(words):
    """LLVM 23 has an op that wants bfloat16 where its intrinsic has float."""
    return ("compatible" in words or "any" in words) and "bfloat" not in words


class Sampler:
    def __init__(self, llvm):
        self.llvm = llvm
        output("rocdl-bindgen", "lock", "--llvm", llvm.prefix, "-o", "samples.lock")
        with open("samples.lock") as lock:
            self.dialects = yaml.load(lock, yaml.CSafeLoader)["dialects"]
        pathlib.Path("samples.lock").unlink()
        self.ops = {name: op for each in self.dialects.values() for name, op in each["ops"].items()}
        self.calls = {op["name"]: op["calls"] for op in llvm.model["ops"]}

    def attribute(self, op_name, value, position, given=None):
        """Never the default, unless it is given."""
        bits = value.get("bits")
        if value.get("unit") or value["is"] in ("unit property", "unit attribute"):
            return "unit"
        if bits == 1 or value["is"] == "boolean":
            return "false" if value.get("default") in ("true", True) else "true"
        for name in value.get("enums", [])[:1 - position % 2 if value.get("or-integer") else 1]:
            enum = self.dialects[op_name.split(".")[0]]["enums"][name]
            keywords = [case["keyword"] for case in enum["cases"]]
            keyword = given or keywords[1 + position % (len(keywords) - 1)]
            if enum.get("bit-set") and len(keywords) > 4:
                keyword = "|".join(keywords[2:4])
            body = f"<{keyword}>" if "<" in enum["format"] else keyword
            return f"#{enum['dialect']}<{enum['mnemonic']} {body}>"
        if not bits:
            return given or OTHER_ATTRIBUTES.get(value["name"])
        return f"{1 + position % 2 if given is None else given} : i{bits}"

    def rocdl_sample(self, name, op):
        """Operands have the types of the intrinsic's first variant. An immediate is a constant."""
        call = (self.calls[name] or [{}])[0]
        intrinsic = self.llvm.intrinsics.get(call.get("intrinsic"), {"params": [], "results": []})
        variant = (intrinsic.get("variants") or [{}])[0]
        params = intrinsic["params"]
        types = [type_of_ir(each) for each in variant.get("params") or [p["type"] for p in params]]
        feeds = {argument: index for index, argument in enumerate(call.get("arguments", []))
                 if index < len(params)}

        def operand(index, words):
            is_fed = index is not None
            is_open = admits_any(words)
            return (is_fed and is_open and types[index]) or type_of_words(words), \
                is_fed and params[index]["immarg"]

        operands = [[operand(index, "any") for index in range(len(params))]
                    if each.get("variadic") else [operand(feeds.get(each["name"]), each["is"])]
                    for each in op.get("arguments", []) if not each.get("attribute")]
        known = variant.get("results") or [each["type"] for each in intrinsic["results"]]
        results = [admits_any(each["is"]) and len(known) == 1 and type_of_ir(known[0]) or
                   type_of_words(each["is"]) for each in op.get("results", [])]
        return {"operands": operands, "results": results}

    def amdgpu_samples(self, name):
        for pattern, samples in AMDGPU.items():
            if re.fullmatch(pattern, name.removeprefix("amdgpu.")):
                for sample in samples:
                    lists = [each if isinstance(each, list) else [each]
                             for each in sample["operands"]]
                    yield {**sample, "operands": [[(t, False) for t in each] for each in lists]}
                return

    def body(self, name, op, sample, attributes):
        """The function's parameters and its statements."""
        declared = [each for each in op.get("arguments", []) if not each.get("attribute")]
        groups = (sample["operands"] + [[]] * len(declared))[:len(declared)]
        parameters, statements, operands = [], [], []
        for number, (type_, is_constant) in enumerate(each for group in groups for each in group):
            operands.append((f"%v{number}", type_))
            if is_constant and type_[0] == "i":
                value = "true" if type_ == "i1" else f"{1 + number % 2} : {type_}"
                statements.append(f"%v{number} = llvm.mlir.constant({value}) : {type_}")
            else:
                parameters.append(f"%v{number}: {type_}")
        if "AttrSizedOperandSegments" in op.get("traits", []):
            sizes = ", ".join(str(len(group)) for group in groups)
            attributes = {**attributes, "operandSegmentSizes": f"array<i32: {sizes}>"}
        results = sample.get("results", [])[:len(op.get("results", []))]
        entries = ", ".join(f"{key} = {value}" for key, value in attributes.items())
        properties = f"<{{{entries}}}>" if entries else ""
        statements.append(f'"{name}"({", ".join(each[0] for each in operands)}) {properties} : '
                          f'({", ".join(each[1] for each in operands)}) -> ({", ".join(results)})')
        return ", ".join(parameters), "\n".join(statements)

    def bodies(self, name):
        """With no optional attribute, with each alone, and with all."""
        op = self.ops[name]
        samples = self.amdgpu_samples(name) if "amdgpu." in name else [self.rocdl_sample(name, op)]
        for sample in samples:
            for turn in 0, 1:
                required, optional = {}, {}
                for position, value in enumerate(op.get("arguments", [])):
                    given = sample.get(value["name"])
                    if value.get("attribute") and (
                            text := self.attribute(name, value, position + turn, given)):
                        is_optional = value.get("optional") and given is None
                        (optional if is_optional else required)[value["name"]] = text
                alone = [{key: text} for key, text in optional.items() if not turn]
                for chosen in {}, *alone, optional:
                    yield self.body(name, op, sample, {**required, **chosen})

    def functions(self):
        """From a function's name, to its op and its text. Some of them are not valid."""
        found = {}
        for name in self.ops:
            for parameters, statements in dict.fromkeys(self.bodies(name)):
                dialect = "func" if "amdgpu." in name else "llvm"
                function = f"f{len(found)}"
                found[function] = name, \
                    f"{dialect}.func @{function}({parameters}) {{\n" \
                    f"{statements}\n{dialect}.return\n}}\n"
        return found
