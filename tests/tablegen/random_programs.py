"""Compares `records` with llvm-tblgen on random well-typed expressions.

Each expression stands in a class, over its template arguments and fields, so that parts of it are
computed while parsing, when a def binds the arguments, and after a `let` has changed a field.
The grammar keeps clear of the differences that docs/tablegen.md lists.
"""

import argparse
import random
import re
import sys
from pathlib import Path

from differential import compare, report

# By type: constants, then operators. <type> is an expression of that type; {v} and {w} are new
# iterators, and <type v:type> is an expression that sees one. None of them can fail.
GRAMMAR = {
    "int": (
        ["0", "1", "2", "-3", "255", "0x7fffffffffffffff", "-9223372036854775808"],
        ["!add(<int>, <bit>, <int>)", "!sub(<int>, <bits<4>>)", "!mul(<int>, <int>)",
         "!div(<int>, !add(!and(<int>, 7), 1))", "!and(<int>, <int>)", "!or(<int>, <int>)",
         "!xor(<int>, <int>)", "!shl(<int>, <bits<4>>)", "!sra(<int>, !and(<int>, 63))",
         "!srl(<int>, !and(<int>, 63))", "!not(<int>)", "!logtwo(!or(!srl(<int>, 1), 1))",
         "!size(<string>)", "!size(<list<int>>)", "!size(<dag>)", "!empty(<list<string>>)",
         "!empty(<string>)", "!find(<string>, <string>)", "!cast<int>(<bits<4>>)", "<Base>.N",
         "!head(!listconcat(<list<int>>, [7]))",
         "!tail(!listconcat([3, 4, 5], <list<int>>))[!and(<int>, 1)]",
         "!foldl(<int>, <list<int>>, {v}, {w}, !add({v}, <int v:int w:int>))",
         "!getdagarg<int>(!con((op <int>), <dag>), 0)", "!isa<Left>(<Base>)",
         '!exists<Base>(!if(<bit>, "left", "op"))', "!initialized(<int>)"]),
    "bit": (
        ["!eq(0, 0)", "!eq(0, 1)"],
        ["!eq(<int>, <int>)", "!ne(<string>, <string>)", "!lt(<int>, <int>)",
         "!le(<string>, <string>)", "!gt(<bits<4>>, <bits<4>>)", "!ge(<int>, <bit>)",
         "!eq(<Base>, <Base>)", '!match(<string>, "^[a-l]+|1$")']),
    "bits<4>": (
        ["0b0000", "0b1010", "{1, 1, 0, 1}"],
        ["{<bit>, <bit>, 0b01}", "<bits<4>>{0...3}", "{<bits<4>>{1-0}, <bits<4>>{3, 2}}",
         "!cast<bits<4>>(!and(<int>, 15))"]),
    "string": (
        ['""', '"a"', '"left"', '"Ab\\n1"', "[{c}]"],
        ["!strconcat(<string>, <string>)", "!strconcat(<string> # !add(<int>, 0), <string>)",
         "!tolower(<string>)", "!toupper(<string>)", '!subst("a", <string>, <string>)',
         '!substr(!strconcat(<string>, "xyz"), !and(<int>, 3), !and(<int>, 7))',
         "!interleave(<list<string>>, <string>)", '!interleave(<list<int>>, ",")',
         "!cast<string>(<int>)", "<Base>.S", "!repr(<list<int>>)", "!repr(<bits<4>>)",
         "!repr(<string>)", "!getdagname(!con((op 1:$n), <dag>), 0)",
         "!foldl(<string>, <list<int>>, {v}, {w}, !strconcat({v}, <string w:int>))"]),
    "Base": (
        ["base", "Base<1>"],
        ["Base<<int>>", "Base<n = <int>>", "!cast<Base>(Left<<int>>)",
         '!cast<Base>(!if(<bit>, "left", "right"))',
         "!head(!listconcat([]<Base>, <list<Base>>, [base]))"]),
    "list<int>": (
        ["[]<int>", "[1]", "[3, 1, 2, 1]"],
        ["[<int>, <int>]", "!listconcat(<list<int>>, <list<int>>)", "!range(<list<string>>)",
         "!listremove(!range(!and(<int>, 7)), !range(<list<int>>))",
         "!listsplat(<int>, !and(<int>, 3))",
         "!range(!and(<int>, 7), !and(<int>, 7), !if(<bit>, 2, -1))",
         "!tail(!listconcat([0], <list<int>>))", "!listflatten([<list<int>>, <list<int>>])",
         "!listconcat(<list<int>>, [1, 2, 3])[2...!and(<int>, 1), 0]", "Left<<int>>.L",
         "!foreach({v}, <list<int>>, <int v:int>)", "!foreach({v}, <list<Base>>, <int v:Base>)",
         "!filter({v}, <list<int>>, <bit v:int>)"]),
    "list<string>": (
        ["[]<string>", '["a", "b"]'],
        ["[<string>]", "!listconcat(<list<string>>, <list<string>>)",
         "!foreach({v}, <list<int>>, <string v:int>)",
         "!filter({v}, <list<string>>, <bit v:string>)"]),
    "list<Base>": (
        ["[]<Base>", "[left, right]"],
        ["[<Base>, <Base>]", "!foreach({v}, <list<int>>, <Base v:int>)",
         "!filter({v}, <list<Base>>, <bit v:Base>)"]),
    "dag": (
        ["(op)", '(op:$o 1:$a, "s")'],
        ["(op <int>:$i, <string>, <dag>)", "(op <Base>:$b, <list<int>>)", "!con(<dag>, <dag>)",
         "!dag(op, <list<int>>, ?)", "!dag(op, ?, <list<string>>)",
         "!setdagop(!setdagop(<dag>, op2), op)", "!setdagopname(<dag>, <string>)",
         "!setdagarg(!con(<dag>, (op 0)), 0, <string>)",
         "!setdagname(!con(<dag>, (op 0)), 0, \"m\")"]),
}
TYPES = list(GRAMMAR)
HOLE = re.compile("<(%s)((?: [vw]:\\w+)*)>" % "|".join(map(re.escape, TYPES)))


class Writer:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.iterators = 0

    def expression(self, kind, scope, depth):
        constants, operators = GRAMMAR[kind]
        if depth == 0 or self.random.random() < 0.15:
            names = [name for name, of in scope if of == kind]
            return self.random.choice(names if names and self.random.random() < 0.7 else constants)
        choices = [f"!if(<bit>, <{kind}>, <{kind}>)", f"!cond(<bit>: <{kind}>, true: <{kind}>)"]
        form = self.random.choice(operators + choices)
        self.iterators += 1
        names = {"v": f"v{self.iterators}", "w": f"w{self.iterators}"}

        def fill(hole):
            # The <type> of an operator or of an empty list is no hole.
            if re.search(r"(!cast|!isa|!exists|!getdagarg|\[\])$", form[:hole.start()]):
                return hole.group()
            iterators = [(names[word[0]], word[2:]) for word in hole.group(2).split()]
            is_argument = form[:hole.start()].endswith(("Base<", "Left<", "n = "))
            return self.expression(hole.group(1), scope + 3 * iterators,
                                   0 if is_argument else depth - 1)

        return HOLE.sub(fill, form).replace("{v}", names["v"]).replace("{w}", names["w"])

    def constant(self, kind):
        return self.expression(kind, [], 1)

    def case(self, name):
        """One line: a class, and records made of it in every way."""
        arguments = [(f"a{i}", self.random.choice(TYPES)) for i in range(3)]
        field = self.random.choice(TYPES)
        result = self.random.choice(TYPES)
        value = self.expression(result, arguments + [("f", field)], 4)

        def call(scope):
            return name + "<%s>" % ", ".join(self.expression(of, scope, 1) for _, of in arguments)

        return (f"class {name}<%s> " % ", ".join(f"{of} {each}" for each, of in arguments)
                + f"{{ {field} f = {self.constant(field)}; {result} r = {value}; }} "
                f"def {name}_def : {call([])} {{ let f = {self.constant(field)}; }} "
                f"def {name}_value {{ {result} r = {call([])}.r; }} "
                f"multiclass {name}_multi<int m> {{ foreach i = [0, m] in "
                f"def _ # i : {call([('m', 'int'), ('i', 'int')])}; }} "
                f"defm {name} : {name}_multi<5>;")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scratch", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cases", type=int, default=1000)
    options = parser.parse_args()
    flags = [f"-I{Path(__file__).parent / 'Inputs'}"]
    writer = Writer(options.seed)
    cases = [writer.case(f"C{number}") for number in range(options.cases)]

    def check(lines):
        # On one line, as the tools may place an anonymous record at different, equal calls.
        options.scratch.write_text('include "prelude.td"\n' + " ".join(lines) + "\n")
        accepted, differences = compare(options.scratch, flags, only_named=True)
        return differences or ([] if accepted else ["both refuse it, so the grammar is wrong"])

    failures = 0
    for start in range(0, len(cases), 25):
        batch = cases[start:start + 25]
        differences = check(batch)
        failures += bool(differences)
        if differences:
            alone = next((case for case in batch if check([case])), None)
            report(alone or f"cases from {start}", check([alone] if alone else batch))
    print(f"{len(cases)} cases, {failures} batches different")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
