"""Usage: builders.py OLD NEW MOST_LEFT

Calls each builder that the older release's headers declare, and bumps the calls. Clang, with the
newer headers, must then refuse only lines that `bump` listed, and none may be edited needlessly."""
import pathlib
import re
import sys

from toolbox import Llvm, in_parallel, output, report_of

HEADERS = {"ROCDL": "LLVMIR/ROCDLOps.h.inc", "amdgpu": "AMDGPU/IR/AMDGPU.h.inc"}
HEAD = "using namespace mlir;\n"
FORMS = ["{op}::create(rw, loc{arguments})", "rw.replaceOpWithNewOp<{op}>(op{arguments})",
         "{op}::create(located{arguments})"]
CONTEXT = "PatternRewriter &rw, ImplicitLocOpBuilder &located, Location loc, Operation *op"


def builders(llvm):
    """Each is an op, and its parameters as (type, name, has a default)."""
    for space, header in HEADERS.items():
        op = None
        for line in (llvm.prefix / "include/mlir/Dialect" / header).read_text().splitlines():
            op = (re.match(r"class (\w+) : public ::mlir::Op<", line) or [None, op])[1]
            found = re.match(r" *static void build\(.*?State &odsState(.*)\);", line)
            if found and "Properties" not in line:
                text = re.sub(r"/\*.*?\*/", "", found[1])
                yield f"{space}::{op}", re.findall(r", ([^,=]*?)(\w+)( = [^,]*)?(?=,|$)", text)


def literal(kind, name):
    """What people write in place of a variable; every integer is 1 where it may be."""
    number = 0 if name.startswith("sign") else 1
    if re.fullmatch(r"(u?int\d+_t|bool) ", kind):
        return f"({kind.strip()}){number}"
    if kind == "::mlir::IntegerAttr ":
        return f"rw.getI32IntegerAttr({number})"
    is_immediate = (kind, name) == ("::mlir::Value ", "aux")
    return f"arith::ConstantIntOp::create(rw, loc, {number}, 32)" if is_immediate else name


def calls(old, new):
    """Of the builders that stay as they are, one in five."""
    kept = {str(each) for each in builders(new)}
    for number, (op, parameters) in enumerate(builders(old)):
        if number % 5 and str((op, parameters)) in kept:
            continue
        required = [each for each in parameters if not each[2]]
        declared = "".join(f", {kind}{name}" for kind, name, _ in parameters)
        lists = {tuple(name for _, name, _ in parameters),
                 tuple(literal(kind, name) for kind, name, _ in parameters),
                 tuple(literal(kind, name) for kind, name, _ in required)}
        # With only lists, C++ takes any op's operands: no compiler can judge those.
        if any(name in ("operands", "args") for _, name, _ in parameters):
            continue
        for index, names in enumerate(sorted(lists)):
            arguments = "".join(f", {name}" for name in names)
            call = FORMS[(number + index) % len(FORMS)].format(op=op, arguments=arguments)
            yield f"void f{number}_{index}({CONTEXT}{declared}) {{ {call}; }}"


def refused(job):
    """The indexes of the lines that Clang refuses."""
    llvm, name, lines = job
    pathlib.Path(name).write_text(HEAD + "\n".join(lines) + "\n")
    done = Llvm().run("clang++", "-fsyntax-only", "-w", "-ferror-limit=0", "-fno-caret-diagnostics",
                      *output("mlir-headers", llvm.prefix).splitlines(), name)
    assert "fatal error" not in done.stderr, done.stderr[-2000:]
    return {int(line) - 1 - HEAD.count("\n") for line in
            re.findall(rf"^{name}:(\d+):\d+: (?:error|note: in instantiation)", done.stderr, re.M)}


old, new = Llvm(sys.argv[1]), Llvm(sys.argv[2])
lines = list(calls(old, new))
path = pathlib.Path("bumped.cpp")
path.write_text(HEAD + "\n".join(lines) + "\n")
report = report_of("bump", "--from", old.prefix, "--to", new.prefix, "--write", path)
left = {use["line"] - 1 - HEAD.count("\n"): use["reason"] for change in report["changes"]
        for use in change["uses"] if use["reason"]}
bumped = path.read_text().splitlines()[HEAD.count("\n"):]
edited = {index for index, line in enumerate(lines) if line != bumped[index]}
# An enumerator that took the place of a literal must have the literal's value.
enumerators = {name for index in edited
               for name in re.findall(r"(?<=, )ROCDL::\w+::\w+(?=[,)])", bumped[index])}
asserts = [f"static_assert(int({name}) == 1 || int({name}) == 0 && "
           f"{int(name.endswith('none'))});" for name in sorted(enumerators)]
before, after = in_parallel(refused, [(new, "before.cpp", lines),
                                      (new, "after.cpp", bumped + asserts)])
print(f"{len(lines)} calls: {len(edited - set(left))} fixed, {len(left)} left")
faults = [f"refused: {(bumped + asserts)[index]}" for index in sorted(after - set(left))]
# Clang reports a template's fault only once, and does not see the MLIR type of a value.
faults += [f"needless: {bumped[index]}\n  {left.get(index)}"
           for index in sorted((edited | set(left)) - before)
           if "replaceOpWith" not in lines[index] and
           not re.search(" is now [i!]| must now be '", left.get(index, ""))]
sys.exit("\n".join(faults) or len(left) > int(sys.argv[3]))
