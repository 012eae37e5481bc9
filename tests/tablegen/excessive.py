"""Runaway input must end with status 2, its location and the limit that it met.

Usage: excessive.py SCRATCH_FILE CHECKOUT. A program is given to `records`, which computes all of
it. Then it replaces the checkout's IntrinsicsAMDGPU.td, and is read lazily for `x.v`.
"""

import re
import sys
from pathlib import Path

from toolbox import run

DEEP = 300_000


def value(kind, expression):
    return f"def x {{ {kind} w = {expression}; int v = !size(!repr(w)); }}"


def chain(first, step, count):
    return first + "".join(step.format(i=i, j=i + 1) + "\n" for i in range(count))


def doubled(start, twice):
    return chain(f"defvar a0 = {start};", "defvar a{j} = " + twice + ";", 70)


STACK = "too deep|nested deeper"
SIZE = r"limit of \d+ elements"
WORK = r"limit of \d+ (steps|MiB of memory|records)"
PROGRAMS = {
    "nested lists": (STACK, "defvar a = " + "[" * DEEP),
    "nested dags": (STACK, "def op; defvar a = " + "(op " * DEEP),
    "nested bits": (STACK, "defvar a = " + "{" * DEEP),
    "nested operators": (STACK, "defvar a = " + "!add(1, " * DEEP),
    "nested calls": (STACK, "class C<C c>; defvar a = " + "C<" * DEEP),
    "nested types": (STACK, "deftype T = " + "list<" * DEEP),
    "nested ifs": (STACK, "if 1 then " * DEEP),
    "nested loops": (STACK, "foreach i = [1] in " * DEEP),
    "nested lets": (STACK, "let a = 1 in {" * DEEP),
    "long paste": (STACK, 'defvar a = "a"' + ' # "a"' * DEEP + ";"),
    "many operands": (STACK, "class C<int n> { int v = !add(n" + ", n" * DEEP + "); }"),
    "many suffixes": (STACK, "class C { C c; } class D<C c> { C v = c" + ".c" * DEEP + "; }"),
    "nested values": (STACK, chain("defvar a0 = 1;", "defvar a{j} = [a{i}];", 5000)),
    "aliased types": (STACK, chain("deftype T0 = int;", "deftype T{j} = list<T{i}>;", 5000)),
    "splatted types": (STACK, chain("defvar a0 = 1;", "defvar a{j} = !listsplat(a{i}, 0);", 5000)),
    "nested by a fold": (STACK, "def op;"
                         + value("dag", "!foldl((op), !range(9999), a, i, (op a))")),
    "endless class": (STACK, "class C<int n> { int v = C<!add(n, 1)>.v; } def x : C<0>;"),
    "endless branches": (STACK, "class C<int n> { int v = !cond(!lt(n, 0): 0, "
                         "true: !add(C<!add(n, 1)>.v, C<!add(n, 2)>.v)); } def x : C<0>;"),
    "chained multiclasses": (STACK + "|" + WORK, chain(
        "multiclass M0 { def a; }", "multiclass M{j} {{ defm a : M{i}; }}", 20000)
        + "defm x : M20000;"),
    "chained classes": ("limit of 2000 superclasses",
                        chain("class C0;", "class C{j} : C{i};", 3000)),
    "diamonds": ("limit of 2000 superclasses", chain(
        "class C0;", "class L{i} : C{i}; class R{i} : C{i}; class C{j} : L{i}, R{i};", 60)),
    "huge range": (SIZE, "defvar a = !range(0x7fffffffffffffff);"),
    "huge loop": (SIZE, "foreach i = 0...9223372036854775807 in def x # i;"),
    "huge slice": (SIZE, "defvar a = [1][-9223372036854775808...9223372036854775807];"),
    "huge bit range": (SIZE, "defvar a = 1{0-4000000000};"),
    "huge splat": (SIZE, "defvar a = !listsplat(!listsplat(!listsplat(1, 9999), 9999), 9999);"),
    "huge bits": ("limit of 65536", "def x { bits<4000000000> a; }"),
    "doubled bits": ("limit of 65536", doubled("0b1", "{{a{i}, a{i}}}")),
    "doubled string": (SIZE, doubled('"ab"', "!strconcat(a{i}, a{i})")),
    "doubled list": (SIZE, doubled("[1]", "!listconcat(a{i}, a{i})")),
    "doubled dag": (SIZE, "def op;" + doubled("(op)", "(op a{i}, a{i})")),
    "doubled expression": (SIZE, "class C<int n> {" + doubled("n", "!add(a{i}, a{i})") + "}"),
    "substitution": (SIZE, doubled('"aa"', '!subst("a", a{i}, a{i})')),
    "quadratic removal": (WORK, "defvar a = !listremove(!range(300000), !range(-300000, 0));"),
    "regular expression": ("takes too long",
                           'defvar a = !match("' + "a" * 60 + 'b", "^(a|aa)+$");'),
    "large defaults": (WORK,
                       chain("defvar l = !range(999999);", "class C{i}<list<int> a = l>;", 9999)),
    "many conditionals": ("expected a statement",
                          "/*" + " " * 9_000_000 + "*/\n" + "#ifndef A\n#endif\n" * DEEP + "x"),
    "empty loops": (WORK, "defvar l = !range(9999); foreach i = l in foreach j = l in "
                    "foreach k = l in if 0 then def x;"),
    "loops of defs": (WORK, "foreach i = 0...99999 in foreach j = 0...99999 in def x # i # _ # j;"),
    "doubled multiclasses": (WORK, chain(
        "multiclass M0 { def a; }", "multiclass M{j} {{ defm a : M{i}; defm b : M{i}; }}", 60)
        + "defm x : M60;"),
    "nested folds": (WORK, "class C<list<int> l> { int v = !foldl(0, l, a, i, !foldl(a, l, b, j, "
                     "!foldl(b, l, c, k, !and(c, k)))); } def x : C<!range(9999)>;"),
    "growing string": (WORK, value("string", '!foldl("", !range(999999), a, i, a # "abcdefgh")')),
    "tree of instances": (WORK, "class C<int n, int depth> { int v = !if(!eq(depth, 60), 0, "
                          "!add(C<!shl(n, 1), !add(depth, 1)>.v, "
                          "C<!add(!shl(n, 1), 1), !add(depth, 1)>.v)); } def x : C<1, 0>;"),
}
READER = '\ndef int_amdgcn_x : Intrinsic<[], [], [], !strconcat("llvm.amdgcn.x", !repr(x.v))>;\n'


def stops(name, expected, *arguments):
    done = run("rocdl-bindgen", *arguments, timeout=300)
    errors = done.stderr
    fine = (done.returncode == 2 and not done.stdout and len(errors) < 20_000
            and re.search(rf"\.td:\d+:\d+: error: .*({expected})", errors))
    if not fine:
        print(f"FAILED {name} ({arguments[0]}): status {done.returncode}: {errors[:500]}")
    return bool(fine)


def main():
    scratch, checkout = Path(sys.argv[1]), sys.argv[2]
    amdgpu = Path(checkout, "llvm/include/llvm/IR/IntrinsicsAMDGPU.td")
    results = []
    for name, (expected, program) in PROGRAMS.items():
        # Each of the others takes a second or two to meet the limit that both ways share.
        if expected != WORK or name == "loops of defs":
            scratch.write_text(program)
            results.append(stops(name, expected, "records", scratch))
        amdgpu.write_text(program + READER)
        results.append(stops(name, expected, "dump", "--llvm", checkout))
    print(f"{sum(results)} of {len(results)} stopped")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
