"""Gives the Python module and ./answer the same seeded questions, and the module bad arguments."""

import random

import amdgcn
from toolbox import output

rng = random.Random(25)
CHIPS = (
    "gfx906 MI100 mi250x cdna3 gfx950:xnack- rx7900xtx amdgcn-amd-amdhsa--gfx1201 gfx1250".split()
)


def call_text(variant, form):
    if not variant.callee(form):
        return ""
    offered = variant.immediates(form)
    # The C API leaves the signs to its caller.
    chosen = {name: 0 for name in offered if name.startswith("sign")}
    chosen |= {name: offered[name][-1] for name in list(offered)[-1:]}
    operands = [f"%x{index}" for index in range(len(variant.operands(form)))]
    return variant.emit(form, "%d", *operands, **chosen).replace("\n", "~")


def elements(layout):
    return "".join("%d,%d,%d;" % each for each in layout.table()[21]) if layout else ""


def query():
    """Near a real variant, so that most find one."""
    chip = rng.choice(CHIPS)
    wave = rng.choice([None, *amdgcn.chip(chip).waves])
    near = rng.choice(amdgcn.variants(chip, wave) or amdgcn.variants("gfx950"))
    numbers = {name: getattr(near, name) or None if rng.random() < 0.5 else None for name in "mnk"}
    numbers |= {
        "max_k": rng.choice([None, None, 8, 32, 100]),
        "blocks": rng.choice([None, None, None, 1, 4]),
    }
    flags = {
        "scale_bits": rng.choice([0, near.scale_bits]),
        "sparse": near.sparse,
        "unscaled": rng.random() < 0.5,
    }
    types = {
        name: rng.choice(
            [None, getattr(near, name).replace("iu", rng.choice(["i", "u", "iu"])) or None]
        )
        for name in "abd"
    }
    found = amdgcn.select(chip, wave=wave, **numbers, **flags, **types)
    words = [int(each or 0) for each in (wave, *numbers.values(), *flags.values())]
    return ("query", chip, *words, *types.values()), "|".join(
        [
            found.instruction,
            str(found.cycles(chip) or 0),
            *(call_text(found, form) for form in amdgcn.FORMS),
            elements(found.layout("d")),
            elements(found.layout("a", contiguous=True)),
        ]
    ) if found else ""


def value():
    kind, chip = rng.choice(list(amdgcn.kinds())), rng.choice([None, *CHIPS])
    number = rng.randrange(-2, rng.choice([8, 64, 400, 70000]))
    return ("value", kind, chip, number), "%s|%s" % amdgcn.judge_value(kind, number, chip)


def descriptor():
    count, size, gather, address, first, last, extent = numbers = [
        rng.choice(each)
        for each in (
            [0, 1, 1],
            [1, 2, 3, 8],
            [0, 0, 1],
            [0, 4096],
            [16, 16, 70000],
            [0, 0, 5],
            [0, 2**31],
        )
    ]
    try:
        groups = amdgcn.pack_descriptor(
            count=count,
            element_bytes=size,
            gather=gather,
            lds_address=address,
            tile_dims=[first, 0, 0, last],
            tensor_dims=[0, extent],
            index_bits=16 * gather,
        )
    except ValueError:
        return ("descriptor", *numbers), ""
    assert amdgcn.pack_descriptor(**amdgcn.unpack_descriptor(groups)) == groups
    return ("descriptor", *numbers), "".join(f"{word} " for group in groups for word in group)


for kind, count in (query, 1500), (value, 1500), (descriptor, 200):
    cases = [kind() for _ in range(count)]
    answers = output(
        "./answer", text="".join(" ".join(map(str, words)) + "\n" for words, _ in cases)
    )
    for (words, ours), theirs in zip(cases, answers.split("\n")[:-1], strict=True):
        assert ours == theirs, (words, ours, theirs)
    assert sum(bool(ours) for _, ours in cases) > count / 8

# With either order of K, A and B agree on it; and in the contiguous one a lane's K is one run.
for chip in amdgcn.chips():
    for variant in (
        each
        for wave in chip.waves
        for each in amdgcn.variants(chip, wave)
        if each.chips[0] == chip.name
    ):
        a, b = (variant.layout(each, contiguous=True) for each in "ab")
        is_free = variant.layout("a") and not variant.k_order_fixed
        assert bool(a) == bool(b) and (
            bool(a) == bool(is_free) or not a and variant.a != variant.b
        ), variant
        if not a:
            continue
        renumbered = set()
        for name, new, axis in ("a", a, 1), ("b", b, 0):
            for old_lane, new_lane in zip(variant.layout(name).table(), new.table()):
                renumbered |= {(old[axis], each[axis]) for old, each in zip(old_lane, new_lane)}
                run = sorted({each[axis] for each in new_lane})
                assert not run or run[-1] - run[0] == len(run) - 1, variant
                assert all(new.index_at(*new.slot_of(*each)) == each for each in new_lane[:2])
        assert len(renumbered) == len(dict(renumbered)) == variant.k, variant

signed = amdgcn.select("gfx1201", a="i8", b="u8", k=16).emit(
    "llvm", "%d", "%a", "%b", "%c", clamp=True
)
assert "(i1 true, <2 x i32> %a, i1 false, <2 x i32> %b, <8 x i32> %c, i1 true)" in signed
assert "i16 2," in amdgcn.select("gfx1250", a="f16", d="f32").emit(
    "llvm", "%d", "%a", "%b", "%c", modC="abs"
)

mfma = amdgcn.select("gfx942", a="f16")
for named, bad in {
    "gfx9999": lambda: amdgcn.select("gfx9999"),
    "wave": lambda: amdgcn.variants("gfx942", wave=32),
    "a must": lambda: amdgcn.select("gfx942", a="half"),
    "m must": lambda: amdgcn.select("gfx942", m="16"),
    "form": lambda: mfma.operands("cuda"),
    "a, b, c": lambda: mfma.emit("llvm", "%d", "%a"),
    "blgp": lambda: mfma.emit("hip", "d", "a", "b", "c", blgp=8),
    "clamp": lambda: mfma.emit("hip", "d", "a", "b", "c", clamp=1),
    "result": lambda: mfma.emit("hip", None, "a", "b", "c"),
    "matrix": lambda: mfma.layout("e"),
    "lane": lambda: mfma.layout("a").index_at(64, 0),
    "row": lambda: mfma.layout("a").slot_of(32, 0),
    "kind": lambda: amdgcn.judge_value("dpp", 1),
    "tiles": lambda: amdgcn.pack_descriptor(tiles=1),
    "element_bytes": lambda: amdgcn.pack_descriptor(element_bytes=3),
}.items():
    try:
        bad()
        raise AssertionError(f"{named} was taken")
    except (TypeError, ValueError) as error:
        assert named in str(error), error
