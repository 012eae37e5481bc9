"""Edits one side of LLVM 22 at random: mutations.py SEED COUNT

COUNT edits of each kind are drawn from all the places where the kind applies. Whether an edit
harms, and whom, follows from llvm-tblgen's records of the unedited ops and from the signatures,
which tests/model holds equal to llvm-tblgen's. Every victim must get a new error or warning.
"""
import collections
import json
import random
import re
import sys

from checkout import BUILTINS, INTRINSICS, OPS, Checkout
from toolbox import output

Mutation = collections.namedtuple("Mutation", "file start end text victims")
generator = random.Random(int(sys.argv[1]))
count = int(sys.argv[2])
tree = Checkout()
sources = {name: tree.read(name) for name in (OPS, INTRINSICS, BUILTINS)}
intrinsics = {item["enum"]: item for item in tree.dump()["intrinsics"]}
records = json.loads(output("llvm-tblgen", "--dump-json", *tree.includes(), tree.root / OPS))
ops = [records[name] for name in records["!instanceof"]["LLVM_IntrOpBase"]
       if records[name]["opName"] != "exp"]
FIXED = {"I1": "i1", "I16": "i16", "I32": "i32", "I64": "i64", "F32": "float"}


def name_of(op):
    return "rocdl." + op["opName"]


def immediates(op):
    return dict(zip(re.findall(r'"(\w+)"', op["immArgAttrNamesCpp"]),
                    map(int, re.findall(r"\d+", op["immArgPositionsCpp"]))))


def constraint_of(argument):
    record = records[argument["def"]]
    return records[record["constraint"]["def"]] if "constraint" in record else record


def is_listed(op):
    """Whether it has one value for each parameter, and no variadic list that would fit any."""
    return not any("Variadic" in constraint_of(argument)["!superclasses"]
                   for argument, _ in op["arguments"]["args"])


def values_of(op):
    """The name and constraint of what fills each parameter."""
    arguments = {name: constraint_of(argument) for argument, name in op["arguments"]["args"]}
    values = [(name, constraint["!name"]) for name, constraint in arguments.items()
              if "TypeConstraint" in constraint["!superclasses"]]
    for name, position in sorted(immediates(op).items(), key=lambda item: item[1]):
        values.insert(position, (name, arguments[name]["!name"]))
    return values


def statements(file):
    """Each top-level def or class with a plain name, up to the next statement."""
    pattern = r"^(?:def|class) (\w+)\s*[:<].*?(?=^(?:def|class|let|foreach|multiclass)|\Z)"
    return re.finditer(pattern, sources[file], re.M | re.S)


def within(statement, pattern):
    return re.compile(pattern).finditer(statement.string, statement.start(), statement.end())


def replace(file, found, group, text, victims):
    return Mutation(file, found.start(group), found.end(group), text, set(victims))


def op_mutations():
    for statement in statements(OPS):
        made = [op for op in ops if statement[1] in (op["!name"], op["!superclasses"][-1])
                or statement[1] in op["!superclasses"] and "(ins" in statement[0]]
        listed = [op for op in made if is_listed(op)]
        victims = [name_of(op) for op in listed]
        if len(made) == 1 and statement[0].startswith("def"):
            for found in within(statement, rf'<"({re.escape(made[0]["opName"])})"'):
                renamed = found[1] + ".x"
                yield "rename an op", replace(OPS, found, 1, renamed, [f"rocdl.{renamed}"])
        if not listed or "(ins" not in statement[0]:
            continue
        names = [name for name, _ in values_of(listed[0])]
        for found in within(statement, r"(?:Arguments<|args = )\(ins(\s)"):
            yield "add an op's operand", replace(OPS, found, 1, " I32:$added, ", victims)
        for found in within(statement, r"(,\s*(\w+):\$(\w+))"):
            if found[3] in names:
                yield "remove an op's argument", replace(OPS, found, 1, "", victims)
        for found in within(statement, r"(\w+):\$(\w+)"):
            if found[2] in immediates(listed[0]):
                yield "rename an attribute", replace(OPS, found, 2, "renamed", victims)
                yield "retype an attribute", replace(OPS, found, 1, "I8Attr", victims)
            elif found[1] in FIXED:
                yield "retype an op's value", replace(OPS, found, 1, "F64", victims)
        for found in within(statement, r'\[(\d+)[\d, ]*\],\s*\["'):
            if int(found[1]) > 0:
                yield "move an op's immediate", replace(OPS, found, 1, "0", victims)
        for found in within(statement, r'ROCDL_IntrOp<[^[]*(\[(\d*)\],\s*\[([\d, ]*)\])'):
            changed = "[], []" if found[2] or found[3] else "[], [0]"
            if names:
                yield "change an op's overloads", replace(OPS, found, 1, changed, victims)


def intrinsic_mutations():
    op_of = {op["llvmEnumName"]: op for op in ops}
    parents = {statement[1][4:]: re.findall(r"\w+", statement[0].split(";")[0])
               for statement in statements(INTRINSICS) if statement[1][4:] in intrinsics}
    for statement in statements(INTRINSICS):
        made = [name for name, words in parents.items() if statement[1] in words]
        bound = [op_of[name] for name in made if name in op_of]
        listed = [op for op in bound if is_listed(op)]
        builtins = [intrinsics[name]["builtin"] for name in made
                    if f'({intrinsics[name]["builtin"]},' in sources[BUILTINS]]
        victims = [*map(name_of, listed), *builtins]
        if statement[0].startswith("def int_") and (bound or builtins):
            ending = next(within(statement, r"(?s)(def.*?>\s*;|def[^<]*;)"), None)
            if ending and "{" not in ending[1]:
                yield "remove an intrinsic", replace(INTRINSICS, ending, 1, "",
                                                     [*map(name_of, bound), *builtins])
            if bound:
                yield "rename an intrinsic", replace(INTRINSICS, statement, 1, statement[1] + "_x",
                                                     map(name_of, bound))
        signature = next(within(statement, r"Intrinsic\s*<\s*\[[^]]*\],\s*\[([^]/]+)\]"), None)
        if not signature or not victims:
            continue
        params = intrinsics[made[0]]["params"]
        types = list(re.compile(r"\w+(?:<\d+>)?").finditer(signature.string, *signature.span(1)))
        if len(types) != len(params):
            continue
        yield "add a parameter", replace(INTRINSICS, types[-1], 0, types[-1][0] + ", llvm_i32_ty",
                                         victims)
        if len(types) > 1 and types[-1][0] == "llvm_i32_ty" and not params[-1]["immarg"]:
            yield "remove a parameter", Mutation(INTRINSICS, types[-2].end(), types[-1].end(), "",
                                                 set(victims))
        for position, found in enumerate(types):
            typed = [name_of(op) for op in listed
                     if values_of(op)[position][1].removesuffix("Attr") in FIXED]
            if found[0] in ("llvm_i32_ty", "llvm_float_ty", "llvm_i1_ty") and typed + builtins:
                yield "retype a parameter", replace(INTRINSICS, found, 0, "llvm_i64_ty",
                                                    typed + builtins)
                yield "overload a parameter", replace(INTRINSICS, found, 0, "llvm_any_ty",
                                                      [*map(name_of, bound), *builtins])
        if not params[0]["immarg"]:
            for found in within(statement, r"ImmArg<ArgIndex<(\d+)>>"):
                yield "move an immediate", replace(INTRINSICS, found, 1, "0", victims)


def builtin_mutations():
    """Those that a ClangBuiltin names, and the matrix builtins of the variants."""
    owners = {variant["builtin"]: item for item in intrinsics.values()
              for variant in item["variants"]}
    owners.update({item["builtin"]: item for item in intrinsics.values()})
    for line in re.finditer(r'^\w*BUILTIN\((\w+),\s*"([^".]+)".*\n', sources[BUILTINS], re.M):
        owner = owners.get(line[1])
        if not owner:
            continue
        types = list(re.compile(r"I?([VE]\d+)?[SULZW]*Q?[a-z][*CD\d]*").finditer(
            line.string, *line.span(2)))
        victim = [line[1]]
        if owner["builtin"]:
            yield "remove a builtin", replace(BUILTINS, line, 0, "", [owner["name"]])
        yield "rename a builtin", replace(BUILTINS, line, 1, line[1] + "_x", [line[1] + "_x"])
        yield "add to a prototype", replace(BUILTINS, line, 2, line[2] + "ii", victim)
        if len(types) > 1 and owner["builtin"]:
            yield "cut a prototype", replace(BUILTINS, types[-1], 0, "", victim)
        for position, found in enumerate(types):
            yield "retype a prototype", replace(BUILTINS, found, 0, "V5d", victim)
            if found[0].startswith("I") and owner["params"][position - 1]["immarg"]:
                yield "drop a constant", replace(BUILTINS, found, 0, found[0][1:], victim)


def harmless_mutations():
    for file, text in sources.items():
        for found in re.finditer(r"\n(\n)(?=def |class |TARGET_BUILTIN|BUILTIN)", text):
            yield "add a comment", replace(file, found, 1, "\n/* def x : y; */ // BUILTIN(\n", [])
        for found in re.finditer(r"^(?:def|\w*BUILTIN)\b[^\"\n]*,( )", text, re.M):
            yield "add blanks", replace(file, found, 1, " \t\n  ", [])
        one_liner = r"((?:def (?:int_|ROCDL_[a-z])[^\n{]*;|\w*BUILTIN\(.*\))\n)"
        for found in re.finditer(f"^{one_liner}{one_liner}", text, re.M):
            yield "swap two lines", replace(file, found, 0, found[2] + found[1], [])
    for statement in statements(OPS):
        if re.search(r":\$src\b", statement[0]):
            renamed = re.sub(r'(?<=[$"])src\b', "source", statement[0])
            yield "rename an operand throughout", replace(OPS, statement, 0, renamed, [])
        if re.search(r'\[0\], \[\], \[[^\n]*AllTypesMatch<\["res", "src', statement[0]):
            for found in within(statement, r"(\[0\], \[\])"):
                yield "take an overload from its twin", replace(OPS, found, 1, "[], [0]", [])


def check(kind, mutation):
    text = sources[mutation.file]
    tree.write(mutation.file, text[:mutation.start] + mutation.text + text[mutation.end:])
    found = tree.new_findings()
    tree.restore()
    line = text.count("\n", 0, mutation.start) + 1
    where = f"{kind} at {mutation.file}:{line}, to {mutation.text!r}"
    caught = {finding["subject"] for finding in found if finding["severity"] != "note"}
    assert mutation.victims <= caught, f"{where}: missed {mutation.victims - caught}"
    # A known finding may come back in other words, when its operand has a new name.
    added = {(finding["rule"], finding["subject"]) for finding in found}
    added -= {known[:2] for known in tree.known}
    assert mutation.victims or not added, f"{where}: {found}"


places = collections.defaultdict(list)
for source in op_mutations, intrinsic_mutations, builtin_mutations, harmless_mutations:
    for kind, mutation in source():
        assert bool(mutation.victims) != (source is harmless_mutations), (kind, mutation)
        places[kind].append(mutation)
tally = collections.Counter()
for kind, mutations in places.items():
    for mutation in generator.sample(mutations, min(count, len(mutations))):
        check(kind, mutation)
        tally["harmful" if mutation.victims else "harmless"] += 1
print(f"{len(places)} kinds, {tally['harmful']} harmful edits caught, "
      f"{tally['harmless']} harmless edits passed")
