"""LLVM IR for the variants in a dump, and the llc on PATH to compile it."""
import json
import re
from collections import namedtuple

import toolbox

INSTRUCTION = re.compile(r"^\s+((?:v_s?mfma|v_s?wmma|tensor_)\w+)", re.MULTILINE)
SUFFIXES = {"half": "f16", "bfloat": "bf16", "float": "f32", "double": "f64"}

ARCHES = {}  # How the loaded model starts each chip's triple.

# `values` maps the position of each immediate to its value.
Call = namedtuple("Call", "intrinsic results params values")


def load(path):
    with open(path) as file:
        return json.load(file)


def load_model(path):
    dump = load(path)
    ARCHES.update({chip["name"]: chip["arch"] for chip in dump["chips"]})
    return dump


def variants(dump):
    return [(intrinsic, variant) for intrinsic in dump["intrinsics"]
            for variant in intrinsic["variants"]]


def targets(dump):
    return [(chip["name"], wave) for chip in dump["chips"] for wave in (32, 64)
            if chip[f"wave{wave}"]]


def variants_on(dump, target):
    return [(intrinsic, variant) for intrinsic, variant in variants(dump)
            if target[0] in variant["targets"] and target[1] == variant["wave"]]


def call_of(intrinsic, variant):
    values = {index: variant["immediates"].get(str(index), 0)
              for index, param in enumerate(intrinsic["params"]) if param["immarg"]}
    return Call(intrinsic, variant["results"], variant["params"], values)


def with_type(call, index, type_):
    return call._replace(params=[*call.params[:index], type_, *call.params[index + 1:]])


def with_values(call, values):
    return call._replace(values={**call.values, **values})


def split_type(type_):
    """The number of elements, or 0 for a scalar, and the element's type."""
    vector = re.fullmatch(r"<(\d+) x (\w+)>", type_)
    return (int(vector[1]), vector[2]) if vector else (0, type_)


def overloads(call):
    declared = call.intrinsic["results"] + call.intrinsic["params"]
    return [type_ for operand, type_ in zip(declared, call.results + call.params)
            if operand["type"].startswith("any")]


def with_overload(call, number, chosen):
    def retype(operands, types):
        return [chosen if operand["type_info"]["overload"] == number else type_
                for operand, type_ in zip(operands, types)]

    return call._replace(results=retype(call.intrinsic["results"], call.results),
                         params=retype(call.intrinsic["params"], call.params))


def symbol(call):
    suffixes = [(f"v{lanes}" if lanes else "") + SUFFIXES.get(element, element)
                for lanes, element in map(split_type, overloads(call))]
    return ".".join([call.intrinsic["name"], *suffixes])


def module(calls):
    """Function fN makes call N."""
    declarations, functions = {}, []
    for number, call in enumerate(calls):
        result = call.results[0] if call.results else "void"
        arguments = [f"{type_} {call.values.get(index, f'%p{index}')}"
                     for index, type_ in enumerate(call.params)]
        params = [text for index, text in enumerate(arguments) if index not in call.values]
        callee = f"{result} @{symbol(call)}"
        declarations[f"declare {callee}({', '.join(call.params)})\n"] = None
        line = f"call {callee}({', '.join(arguments)})"
        body = f"%d = {line}\n  ret {result} %d" if call.results else f"{line}\n  ret void"
        functions.append(f"define {result} @f{number}({', '.join(params)}) {{\n  {body}\n}}\n")
    return "".join([*declarations, *functions])


def llc_command(target):
    chip, wave = target
    # Generic targets need a code object version that older releases do not default to.
    version = ["--amdhsa-code-object-version=6"] if "generic" in chip else []
    return ["llc", f"-mtriple={ARCHES[chip]}-amd-amdhsa", f"-mcpu={chip}", *version,
            f"-mattr=+wavefrontsize{wave},-wavefrontsize{96 - wave}"]


def selected_instructions(text, target):
    """The matrix and tensor instructions in each of the functions f0, f1 and so on."""
    run = toolbox.run(*llc_command(target), text=text, statuses=(0,))
    assert not run.stderr, (target, run.stderr[:2000])
    return [INSTRUCTION.findall(body) for body in re.split(r"(?m)^f\d+:", run.stdout)[1:]]
