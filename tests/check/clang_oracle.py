"""Asks Clang what it makes of the builtins, and which of them it and the back end accept."""
import concurrent.futures
import json
import random
import re

from checkout import PREFIX, output, run

model = json.loads(output("rocdl-bindgen", "dump", "--llvm", PREFIX))
intrinsics = {item["name"]: item for item in model["intrinsics"]}
builtins = {item["name"]: item for item in model["builtins"]
            if item["intrinsic"] and item["prototype"]}


def c_type(words):
    words = re.sub(r"_(?:Ext)?Vector<(\d+), ([^>]*)>",
                   r"\2 __attribute__((ext_vector_type(\1)))", words.replace("bool", "_Bool"))
    return re.sub(r"address_space<(\d+)>", r"__attribute__((address_space(\1)))", words)


def caller(builtin):
    """A function that takes the builtin's operands from memory, and leaves its result there."""
    result, params = builtin["prototype"][:-1].split("(")
    arguments = []
    for i, words in enumerate(filter(None, re.split(r", (?![^<]*>)", params.replace(", ...", "")))):
        operand = intrinsics[builtin["intrinsic"]]["params"][i]
        if words == "char const *":
            arguments.append('""')
        elif operand["immarg"] or "_Constant" in words:
            arguments.append("4" if "load_to_lds" in builtin["name"] and i == 2 else "0")
        else:
            arguments.append(f"*(__typeof__({c_type(words)}) *)data[{i}]")
    store = "" if result == "void" else f"*(__typeof__({c_type(result)}) *)data[0] = "
    name = builtin["name"]
    return f"void f{name}(void **data) {{ {store}{name}({', '.join(arguments)}); }}\n"


def clang(source, chip, features, *options):
    flags = [word for feature in features for word in ("-target-feature", f"+{feature}")]
    prelude = "".join(f"typedef __{name.upper()}_TYPE__ {name}_t;\n"
                      for name in ("int32", "uint32", "int64", "uint64", "size"))
    return run("clang", "-cc1", "-triple", "amdgcn-amd-amdhsa", "-target-cpu", chip, "-w", *flags,
               "-o", "-", *options, input=prelude + source)


def joined_by_name_as_clang_does():
    by_name = [builtin for builtin in builtins.values()
               if intrinsics[builtin["intrinsic"]]["builtin"] != builtin["name"]]
    assert len(by_name) > 250
    for wave, other in ("32", "64"), ("64", "32"):
        chosen = [item for item in by_name if f"wavefrontsize{other}" not in item["features"]]
        gates = {name for item in chosen for name in re.findall(r"[\w-]+", item["features"])}
        result = clang("".join(map(caller, chosen)), "gfx1030", gates, "-emit-llvm",
                       "-disable-llvm-verifier")
        assert result.returncode == 0, result.stderr
        bodies = dict(re.findall(r"^define .*? @f(\w+)\((.*?)^}", result.stdout, re.M | re.S))
        for builtin in chosen:
            (symbol,) = re.findall(r"@(llvm\.amdgcn\.[\w.]+)", bodies[builtin["name"]])
            while symbol not in intrinsics:
                symbol = symbol.rpartition(".")[0]
            assert symbol == builtin["intrinsic"], (builtin["name"], symbol)


def aborts(name, chip, wave):
    """None when Clang itself refuses the call."""
    source = caller(builtins[name]).replace("void f", "__attribute__((amdgpu_kernel)) void f")
    result = clang(source, chip, [f"wavefrontsize{wave}"], "-O1", "-S")
    return None if "needs target feature" in result.stderr else result.returncode != 0


def gates_are_as_reported():
    """Each distinct message once, on the first chip that it names; and a sample of quiet ones."""
    report = json.loads(run("rocdl-bindgen", "check", "--llvm", PREFIX, "--format", "json").stdout)
    gates = {item["subject"]: item["message"].removeprefix(item["subject"])
             for item in report["findings"] if item["rule"] == "builtin-feature-gate"}
    waves = {chip["name"]: chip["default_wave"] for chip in model["chips"]}
    cases = []
    for message, name in {message: name for name, message in gates.items()}.items():
        chip, wave = re.search(r"permits (\w+)(?:[^,]* in wave(\d+))?", message).groups()
        if name in builtins:
            cases.append(((name, chip, wave or waves[chip]), {True}))
    assert len(cases) >= 7
    quiet = sorted(name for name in builtins.keys() - gates.keys()
                   if intrinsics[builtins[name]["intrinsic"]]["variants"])
    for name in random.Random(1).sample(quiet, 10):
        for chip in "gfx942", "gfx950", "gfx1250":
            cases.append(((name, chip, waves[chip]), {False, None}))
    with concurrent.futures.ThreadPoolExecutor(2) as pool:
        verdicts = pool.map(lambda case: aborts(*case[0]), cases)
    wrong = [case for case, verdict in zip(cases, verdicts) if verdict not in case[1]]
    assert not wrong, wrong


joined_by_name_as_clang_does()
gates_are_as_reported()
