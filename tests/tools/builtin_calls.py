"""Writes a valid C call of each builtin, from its prototype."""
import re

PRELUDE = "".join(f"typedef __{name.upper()}_TYPE__ {name}_t; "
                  for name in ("int32", "uint32", "int64", "uint64", "size")) + "\n"
# The constants that may not be 0, by position.
CONSTANTS = {r".*load(_async)?(_to)?_lds": {2: 4},
             r"[su]icmpl?": {2: 32}, r"fcmpf?": {2: 1}, r"s_sendmsg(halt)?|s_[gs]etreg": {0: 1},
             r"s_sendmsg_rtnl?": {0: 128}, r"s_barrier_(signal|signal_isfirst|wait)": {0: -1},
             r"fence": {0: 2}, r"image_.*": {0: 1}, r"image_.*v4f(16|32).*": {0: 15},
             r"image_(gather|bvh).*": {0: 1}, r"image_store.*": {1: 1},
             r"image_store.*v4f(16|32).*": {1: 15}}
# Those whose prototype says too little, since Clang checks them by code of its own.
PROTOTYPES = {"mov_dpp": "int(int, _Constant int, _Constant int, _Constant int, _Constant bool)",
              "update_dpp":
              "int(int, int, _Constant int, _Constant int, _Constant int, _Constant bool)",
              "mov_dpp8": "int(int, _Constant int)",
              # gfx6 has no flat addresses.
              **{f"atomic_{name}{bits}": f"uint{bits}_t(uint{bits}_t address_space<1> *, "
                 f"uint{bits}_t, _Constant int, char const *)"
                 for name in ("inc", "dec") for bits in (32, 64)},
              "fence": "void(_Constant int, char const *)"}
# Parameters that must be constants although the prototype does not say so.
UNMARKED = {r"ds_f(add|min|max)f": [2, 3, 4], r"div_scalef?": [2],
            r"image_(?!bvh|store).*": [0], r"image_store.*": [1],
            r"av_(load|store)_b128": [-1], r"image_(load|store).*": [-2, -1],
            r"image_(sample|gather).*": [-3, -2, -1]}


def c_type(words):
    words = re.sub(r"\bbool\b", "_Bool", words.removeprefix("_Constant "))
    words = re.sub(r"_ExtVector<(\d+), ([^>]*)>",
                   r"__typeof__(\2 __attribute__((ext_vector_type(\1))))", words)
    words = re.sub(r"_Vector<(\d+), ([^>]*)>",
                   r"__typeof__(\2 __attribute__((vector_size(\1 * sizeof(\2)))))", words)
    return re.sub(r"address_space<(\d+)>", r"__attribute__((address_space(\1)))", words)


def split_prototype(prototype):
    result, params = prototype[:-1].split("(")
    return result, [each for each in re.split(r", (?![^<]*>)", params) if each not in ("", "...")]


def parts(llvm, builtin, constants_only_where_marked=False):
    """The parameters of a function that makes the call, and its one statement; or None."""
    stem = builtin["name"].removeprefix("__builtin_amdgcn_")
    prototype = PROTOTYPES.get(stem, builtin["prototype"])
    if not prototype or stem == builtin["name"] or "predicate" in prototype:
        return None
    result, params = split_prototype(prototype)
    constants = [{}, *(each for name, each in CONSTANTS.items() if re.fullmatch(name, stem))][-1]
    fixed = {index % len(params) for name, each in UNMARKED.items() if re.fullmatch(name, stem)
             for index in each}
    operands = llvm.intrinsics.get(builtin["intrinsic"], {}).get("params", [])
    if len(operands) == len(params) and not constants_only_where_marked:
        fixed |= {index for index, each in enumerate(operands) if each["immarg"]}
    declared, arguments = [], []
    for index, words in enumerate(params):
        if words == "char const *" and not stem.startswith("s_prefetch"):
            arguments.append('""')
        elif "_Constant" in words or index in fixed:
            arguments.append(str(constants.get(index, 0)))
        else:
            declared.append(f"{c_type(words)} a{index}")
            arguments.append(f"a{index}")
    call = f"{builtin['name']}({', '.join(arguments)});"
    if result == "void":
        return declared, call
    return [*declared, f"{c_type(result)} volatile __attribute__((address_space(1))) *out"], \
        f"*out = {call}"


def function(llvm, builtin, attributes="", **options):
    """On one line."""
    declared, statement = parts(llvm, builtin, **options)
    parameters = ", ".join(declared) or "void"
    return f"{attributes}void f{builtin['name']}({parameters}) {{ {statement} }}\n"
