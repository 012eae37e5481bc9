"""Usage: clang_builtins.py DUMP

Clang compiles each variant's builtin, on the variant's first chip, to the variant's symbol."""
import re
import sys

import calls
from toolbox import output

PRELUDE = """
template <int N, class T> using _Vector = T __attribute__((ext_vector_type(N)));
typedef int int32_t;
typedef long int64_t;
"""


def function(number, prototype, call, builtin):
    result, params = prototype.rstrip(")").split("(")
    types = [text for text in re.split(r", (?![^<]*>)", params) if text != "..."]
    arguments = [str(call.values[index]) if "_Constant" in type_ else f"*({type_} *)p"
                 for index, type_ in enumerate(types)]
    store = "" if result == "void" else f"*({result} *)p = "
    return f"void f{number}(void *p) {{ {store}{builtin}({', '.join(arguments)}); }}\n"


def symbols(intrinsic, variant):
    """Clang keeps a builtin's own operand types, which may be alternatives."""
    found = [calls.call_of(intrinsic, variant)]
    for other in variant["alternatives"]:
        found += [calls.with_type(call, other["param"], other["type"]) for call in found]
    return {calls.symbol(call) for call in found}


def main():
    dump = calls.load(sys.argv[1])
    prototypes = {builtin["name"]: builtin["prototype"] for builtin in dump["builtins"]}
    count = 0
    for chip, wave in calls.targets(dump):
        here = [pair for pair in calls.variants_on(dump, (chip, wave))
                if pair[1]["targets"][0] == chip]
        if not here:
            continue
        source = PRELUDE + "".join(
            function(number, prototypes[variant["builtin"]], calls.call_of(intrinsic, variant),
                     variant["builtin"]) for number, (intrinsic, variant) in enumerate(here))
        module = output(
            "clang", "-xc++", "--target=amdgcn-amd-amdhsa", f"-mcpu={chip}", "-nogpulib",
            *["-mwavefrontsize64"] * (wave == 64), "-S", "-emit-llvm", "-o", "-", "-", text=source)
        called = re.findall(r" call .*@(llvm\.amdgcn\S+)\(", module)
        for pair, symbol in zip(here, called, strict=True):
            assert symbol in symbols(*pair), (symbol, pair[1])
        count += len(here)
    print(count, "variants are what Clang makes of their builtins")


main()
