"""Usage: corpus.py OLD NEW [--first-lock]

Bumps uses of every rocdl and amdgpu op, as OLD's mlir-opt prints them: in custom form, in generic
form, and as FileCheck lines. NEW's tools judge the result. With --first-lock, it is all done
again from a lock of version 1."""
import collections
import functools
import pathlib
import re
import sys

from common import first_lock, sites
from op_samples import Sampler
from toolbox import Llvm, failing, report_of, run

old, new = Llvm(sys.argv[1]), Llvm(sys.argv[2])
SPLIT = "// -----\n"
GENERIC = "--mlir-print-op-generic"
OP = re.compile(r'^ *(?:%\S+ = )?("?(?:rocdl|amdgpu)\..*?) *$', re.M)
# What a person would accept as a reason to be asked.
FAIR = re.compile(r"it is gone|is gone, and may be left out only|would no longer check|"
                  r"has no keyword for|cannot be .* any more|must now be !llvm.ptr|"
                  r"the value that this line names has changed")


def by_function(text):
    found = ((re.search(r'[@"](f\d+)[("]', chunk), chunk) for chunk in text.split(SPLIT))
    return {match[1]: chunk for match, chunk in found if match}


@functools.cache
def answer(program, *arguments, text):
    """The rounds ask many questions alike."""
    return run(program, *arguments, text=text)


def printed(llvm, chunks, *options):
    """Those that the release accepts."""
    done = answer(llvm.prefix / "bin/mlir-opt", "--split-input-file", "--mlir-disable-threading",
                  *options, text=SPLIT.join(chunks.values()))
    assert done.returncode in (0, 1), done.stderr[-3000:]
    return by_function(done.stdout)


def call_values(llvm, chunks):
    """The values that each function's intrinsic gets, where the release can translate it."""
    values = {}

    def translates(names):
        done = answer(llvm.prefix / "bin/mlir-translate", "--mlir-to-llvmir", "--split-input-file",
                      text=SPLIT.join(chunks[name] for name in names))
        for name, body in re.findall(r"^define \w+ @(f\d+)\((.*?)^}", done.stdout, re.M | re.S):
            for wide, narrow in re.findall(r"(%\d+) = zext \w+ (%\d+)", body):
                body = re.sub(wide + r"\b", narrow, body)
            for arguments in re.findall(r"call .*?@llvm\.[\w.]+\((.*)\)", body):
                values[name] = [each.split()[-1] for each in arguments.split(", ") if each]
        return done.returncode in (0, 1)

    failing([name for name in chunks if "llvm.func" in chunks[name]], translates)
    return values


def attributes(chunk):
    """Without types, and without what wraps an enum."""
    entries = re.search(r"<{(.*)}>|$", OP.search(chunk)[1])[1] or ""
    entries = re.sub(r" : i\d+|#\w+[.<]\w+ ?<?|>", "", entries)
    # A flag that is not set is printed only while it is a property.
    return set(re.split(r", (?=[a-zA-Z])", entries)) - {"", "resetOffset = false"}


class Meanings:
    def __init__(self, llvm, chunks):
        self.generic = printed(llvm, chunks, GENERIC)
        self.calls = call_values(llvm, {name: chunks[name] for name in self.generic})

    def keeps(self, earlier, name):
        if name not in self.generic:
            return False
        if name not in earlier.calls:
            return attributes(earlier.generic[name]) <= attributes(self.generic[name])
        rows = [earlier.calls[name], self.calls.get(name, ["lost"])]
        # An operand that comes or goes is 0.
        if len(rows[0]) != len(rows[1]):
            rows = [[each for each in row if each not in ("0", "false", "zeroinitializer")]
                    for row in rows]
        return rows[0] == rows[1]


def bump(label, chunks):
    """The new text of each function, and why some were left."""
    path = pathlib.Path(f"{label}.mlir")
    path.write_text(SPLIT.join(chunks.values()))
    command = "bump", "--from", start, "--to", new.prefix, path
    reasons = sites(report_of(*command, "--write"), False)
    owners = [name for name, chunk in by_function(path.read_text()).items()
              for _ in range(chunk.count("\n") + 1)]
    left = {owners[line - 1]: reason for (_, line), reason in reasons.items()}
    assert not report_of(*command)["files"], f"{label}: a second run edits again"
    return by_function(path.read_text()), left


def tally(label, names, needs_edit, is_edited, is_right, left):
    outcomes = collections.defaultdict(list)
    for name in names:
        if name in left:
            outcome = "left" if name in needs_edit else "disturbed"
            outcome = outcome if FAIR.search(left[name]) else "left unfairly"
        elif name not in is_right:
            outcome = "broken"
        else:
            outcome = "disturbed" if name in is_edited else "sound"
            outcome = "fixed" if name in needs_edit else outcome
        outcomes[outcome].append(name)
    print(f"{label}:", ", ".join(f"{len(outcomes[key])} {key}" for key in sorted(outcomes)))
    return [f"{label}: {key}: {name} {left.get(name, '')}: {OP.search(custom[name])[1]}"
            for key in outcomes if key not in ("sound", "fixed", "left") for name in outcomes[key]]


def syntax_errors(llvm, label, chunks):
    path = pathlib.Path(f"{label}.mlir")
    path.write_text(SPLIT.join(chunks.values()))
    owners = [name for name, chunk in chunks.items() for _ in range(chunk.count("\n") + 1)]
    return {owners[finding["line"] - 1]: finding["rule"] for finding in llvm.findings(path)
            if finding["severity"] == "error" and finding["file"] == str(path)}


def judge_code(label, chunks):
    untouched = Meanings(new, chunks)
    needs_edit = {name for name in chunks if not untouched.keeps(before, name)}
    # The rocdl dialect takes any op in the generic form.
    needs_edit |= {name for name in chunks if functions[name][0] not in new_ops}
    bumped, left = bump(label, chunks)
    after = Meanings(new, bumped)
    faults = tally(label, chunks, needs_edit,
                   {name for name in chunks if chunks[name] != bumped[name]},
                   {name for name in chunks if after.keeps(before, name)}, left)
    # `check` finds every use that the release refuses, and no syntax error in any other.
    errors = syntax_errors(new, "unbumped", chunks)
    faults += [f"{label}: check passes {OP.search(chunks[name])[1]}" for name in chunks
               if name not in untouched.generic and name not in errors and name in after.generic
               and not re.search("zext|extui", bumped[name])]
    for llvm, valid in (old, chunks), (new, {name: bumped[name] for name in after.generic}):
        faults += [f"{label}: check refuses {OP.search(valid[name])[1]}"
                   for name, rule in syntax_errors(llvm, "valid", valid).items()
                   if rule == "use-syntax"]
    return faults, {name: bumped[name] for name in after.generic if name not in left}


def check_lines(name, chunk, style):
    label = f'sym_name = "{name}"' if "sym_name" in chunk else f"@{name}("
    line = OP.search(chunk)[1]
    if style == "wildcards":
        return f"// CHECK-LABEL: {label}\n// CHECK: " + re.sub(r"%\w+", "%{{.*}}", line) + "\n"
    constants = re.findall(r"%(\d+) = (llvm.mlir.constant.*)", chunk)
    line = re.sub(r"%(\d+)", r"%[[C\1]]", line).replace("]]]", "]]{{\\]}}")
    return f"// CHECK-LABEL: {label}\n" + "".join(
        f"// CHECK: %[[C{number}:.*]] = {text}\n" for number, text in constants) + \
        "// CHECK: " + line.replace(" : ", "\n// CHECK-SAME: : ", ": (" in line) + "\n"


def mismatches(patterns, outputs):
    """For each failure FileCheck searches long for a near match, so it gets only the lines that a
    pattern is about, and no question twice. A single directive is asked as CHECK-NOT, which fails
    where it matches and so needs no such search."""
    def lines_of(name):
        label = re.search(rf'sym_name = "{name}"|@{name}\(', outputs[name])[0]
        return "\n".join([label, *re.findall(r"^.*(?:rocdl\.|amdgpu\.|constant).*",
                                             outputs[name].split(label)[1].partition("\n")[2],
                                             re.M), ""])

    questions = {name: (patterns[name], lines_of(name)) for name in patterns}
    unknown = [question for question in questions.values() if question not in matches]
    is_inverted = {each: re.fullmatch(r"// CHECK-LABEL: .*\n// CHECK: .*\n", each[0]) is not None
                   for each in unknown}
    pathlib.Path("patterns").write_text("".join(
        each[0].replace("\n// CHECK: ", "\n// CHECK-NOT: ") if is_inverted[each] else each[0]
        for each in unknown))
    owners = [question for question in unknown for _ in range(question[0].count("\n"))]
    errors = run("FileCheck", "patterns", "--dump-input=never",
                 text="".join(lines for _, lines in unknown)).stderr
    matches.update({each: not is_inverted[each] for each in unknown})
    for line, message in re.findall(r"^patterns:(\d+):\d+: error: (.*)", errors, re.M):
        assert "CHECK-LABEL" not in message, message
        matches[owners[int(line) - 1]] = "excluded string found" in message
    return {name for name, question in questions.items() if not matches[question]}


def with_siblings(outputs):
    """Each function with the body of the next sample of its op."""
    by_op = collections.defaultdict(list)
    for name in outputs:
        by_op[functions[name][0]].append(name)
    return {name: re.sub(rf"\b{other}\b", name, outputs[other]) for names in by_op.values()
            for name, other in zip(names, names[1:] + names[:1])}


def judge_lines(label, style, chunks, bumped_code, *options):
    outputs = printed(new, bumped_code, *options)
    patterns = {name: check_lines(name, chunks[name], style) for name in outputs}
    assert not mismatches(patterns, chunks)
    bumped, left = bump(label, {name: patterns[name] + custom[name] for name in patterns})
    edited = {name: "".join(re.findall(r"// CHECK.*\n", bumped[name])) for name in patterns}
    if style == "captures":
        outputs.update(printed(new, {name: bumped[name] for name in bumped if name not in left}))
    faults = tally(label, patterns, mismatches(patterns, outputs),
                   {name for name in patterns if patterns[name] != edited[name]},
                   set(patterns) - mismatches(edited, outputs), left)
    if style == "wildcards":
        # An attribute that the old lines did not show is not one that they stated.
        siblings = with_siblings({name: chunks[name] for name in outputs})
        weaker = mismatches(patterns, siblings) - mismatches(edited, with_siblings(outputs))
        faults += [f"{label}: asserts less: {edited[name]}" for name in weaker - set(left)
                   if not keywords(chunks[name]) <= keywords(siblings[name])]
    return faults


def keywords(chunk):
    return set(re.findall(r"\w+(?: = \w+)?", re.sub(r"%\w+", "", OP.search(chunk)[1])))


matches = {}
sampler = Sampler(old)
functions, new_ops = sampler.functions(), Sampler(new).ops
custom = printed(old, {name: text for name, (_, text) in functions.items()})
unsampled = set(sampler.ops) - {functions[name][0] for name in custom}
print(f"{len(custom)} uses of {len(sampler.ops) - len(unsampled)} ops")
before = Meanings(old, custom)
faults = [f"no valid use of {name}" for name in sorted(unsampled)]
for start in [old.prefix] + [first_lock(old.prefix) for _ in sys.argv[3:]]:
    found, bumped_code = judge_code("custom", custom)
    faults += found + judge_code("generic", before.generic)[0]
    faults += judge_lines("wildcards", "wildcards", custom, bumped_code)
    faults += judge_lines("captures", "captures", custom, bumped_code)
    faults += judge_lines("generic-lines", "wildcards", before.generic, bumped_code, GENERIC)
sys.exit("\n".join(faults) or 0)
