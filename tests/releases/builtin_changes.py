"""Usage: builtin_changes.py OLD NEW

`diff` calls a change of a builtin breaking just when the newer Clang refuses a caller that the
older one takes: in HIP or C for its signature, and on some chip for its gate."""
import re
import sys

import builtin_calls
from toolbox import Llvm, in_parallel, report_of

old, new = Llvm(sys.argv[1]), Llvm(sys.argv[2])
HIP = ["-xhip", "-fcuda-is-device", "-D_Bool=bool"]


def refusals(llvm, text, *options):
    """By line."""
    errors = llvm.run("clang", "-cc1", "-triple", "amdgcn-amd-amdhsa", "-ferror-limit", "0",
                      "-fno-caret-diagnostics", *options, "-o", "/dev/null", text=text).stderr
    return {int(line) for line in re.findall(r"^<stdin>:(\d+):\d+: error: ", errors, re.M)}


def broken_signatures(builtins):
    """A parameter that becomes a constant breaks the callers that pass a variable. Integers come
    in both kinds of vector."""
    broken = set()
    for options, attributes, is_extended in ((["-xc"], "", False), (["-xc"], "", True),
                                             (HIP, "__attribute__((device)) ", False)):
        text = builtin_calls.PRELUDE + "".join(
            builtin_calls.function(old, each, attributes, constants_only_where_marked=True)
            for each in builtins)
        if is_extended:
            text = re.sub(r"vector_size\((\d+) \* sizeof\((?:unsigned )?int\)\)",
                          r"ext_vector_type(\1)", text)
        gates = {name for llvm in (old, new) for each in builtins
                 for name in re.findall(r"[\w-]+", llvm.builtins[each["name"]]["features"])}
        options = [*options, "-fsyntax-only", "-target-cpu", "gfx1100", *(
            word for name in sorted(gates) if "wavefrontsize" not in name
            for word in ("-target-feature", f"+{name}"))]
        lines = refusals(new, text, *options) - refusals(old, text, *options)
        broken |= {builtins[line - 2]["name"] for line in lines}
    return broken


def closed_gates(llvm, names, chip, wave):
    blocks = [builtin_calls.parts(llvm, llvm.builtins[name]) for name in names]
    body = "".join(f"{{ {''.join(each + ';' for each in declared)} {statement} }}\n"
                   for declared, statement in blocks)
    text = f"{builtin_calls.PRELUDE}void f(void) {{\n{body}}}"
    options = ["-target-cpu", chip, "-target-feature", f"+wavefrontsize{wave}"]
    early = refusals(llvm, text, "-fsyntax-only", *options)
    # Code generation checks the other gates, and does not start after an error.
    text = "".join("\n" if number in early else line
                   for number, line in enumerate(text.splitlines(True), 1))
    return {names[line - 3] for line in early | refusals(llvm, text, "-emit-llvm-only", *options)}


def lost_on_some_chip(names):
    targets = [(chip, wave) for chip, facts in old.chips.items() for wave in (32, 64)
               if chip in new.chips and facts[f"wave{wave}"]]
    return set().union(*in_parallel(
        lambda target: closed_gates(new, names, *target) - closed_gates(old, names, *target),
        targets))


report = report_of("diff", old.tree, new.tree)
faults = []
for kind, judge in ("signature", lambda names: broken_signatures(
        [old.builtins[name] for name in names])), ("availability", lost_on_some_chip):
    ours = {change["subject"]: change for change in report["changes"]
            if change["kind"] == kind and change["subject"] in old.builtins
            and builtin_calls.parts(old, old.builtins[change["subject"]])}
    ours.update({change["subject"]: change for change in report["changes"]
                 if change["kind"] == kind and change["subject"] in ours and change["breaking"]})
    broken = judge(sorted(ours))
    faults += [f"{name}: {change['summary']}: breaking is {change['breaking']}"
               for name, change in ours.items() if change["breaking"] != (name in broken)]
    print(f"{kind}: {len(ours)} changes, of which {len(broken)} break a caller")
sys.exit("\n".join(faults) or 0)
