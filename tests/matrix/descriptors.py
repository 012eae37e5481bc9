"""Usage: descriptors.py PREFIX [TOOLS]

Packs random descriptors with the generated C, and compares the words with MLIR's lowering. With
TOOLS, the generated dialect's lowering must give the same words as the C."""
import ctypes
import random
import re
import sys
from collections import Counter
from pathlib import Path

from toolbox import Llvm, output

llvm = Llvm(sys.argv[1])
BARRIER = next(each for each in ("!amdgpu.ds_barrier_state", "i64")
               if llvm.accepts("mlir-opt", text=f"func.func private @f({each})"))
output("rocdl-bindgen", "generate", "--llvm", llvm.tree, "--emit", "c", "-o", "tables")
output("gcc", "-std=c99", "-shared", "-fPIC", "tables/c/amdgcn_descriptor.c", "-o", "descriptor.so")
library = ctypes.CDLL("./descriptor.so")
library.amdgcn_descriptor_pack.restype = library.amdgcn_descriptor_unpack.restype = ctypes.c_char_p
MEMBERS = re.findall(r"^  uint64_t (\w+)(?:\[(\d+)\])?;", Path("tables/c/amdgcn_ids.h").read_text(),
                     re.M)


class Descriptor(ctypes.Structure):
    _fields_ = [(name, ctypes.c_uint64 * int(length) if length else ctypes.c_uint64)
                for name, length in MEMBERS]


class Words(ctypes.Structure):
    _fields_ = [("groups", ctypes.c_uint32 * 8 * 8), ("group_count", ctypes.c_uint)]


def pack(fields):
    """The words, or the name of the field that is refused."""
    given, words, back = Descriptor(**fields), Words(), Descriptor()
    fault = library.amdgcn_descriptor_pack(ctypes.byref(given), ctypes.byref(words))
    if fault:
        assert not any(bytes(words))
        return fault.decode()
    assert not library.amdgcn_descriptor_unpack(ctypes.byref(words), ctypes.byref(back))
    assert bytes(back) == bytes(given), fields
    return words


def draw(rng, mode):
    def numbers(count, bits):
        return tuple(rng.randrange(1, 2**bits) for _ in range(count))

    rank = {"plain": rng.randint(1, 5), "iterate": rng.randint(2, 3), "gather": 2}[mode]
    fields = dict(count=1, lds_address=rng.getrandbits(32), global_address=rng.getrandbits(57),
                  element_bytes=rng.choice([1, 2, 4, 8]), tensor_dims=numbers(rank, 32),
                  strides=numbers(rank - 1, 48), tile_dims=numbers(rank, 16))
    if rng.getrandbits(1):
        fields.update(pad=1, pad_interval=2**rng.randint(1, 8), pad_amount=rng.randint(1, 128))
    if rng.getrandbits(1):
        fields.update(barrier=1, barrier_address=8 * rng.getrandbits(16))
    if rng.getrandbits(1):
        fields.update(workgroup_mask=rng.getrandbits(16), early_timeout=rng.getrandbits(1))
    if mode == "iterate":
        fields.update(iterate=1, lds_increment=rng.getrandbits(32),
                      global_increment=rng.getrandbits(48), iteration_count=rng.randint(1, 256))
    if mode == "gather":
        bits = rng.choice([16, 32])
        indices = numbers(rng.randint(1, 256 // bits), bits)
        fields.update(gather=1, index_bits=bits, index_count=len(indices), indices=indices,
                      tile_dims=fields["tile_dims"][:1])
    return fields


def memref_at(name, address, element, space):
    parts = f"!llvm.struct<(ptr<{space}>, ptr<{space}>, i64, array<1 x i64>, array<1 x i64>)>"
    return f"""%{name}0 = llvm.mlir.constant({address} : i64) : i64
      %{name}1 = llvm.inttoptr %{name}0 : i64 to !llvm.ptr<{space}>
      %{name}2 = llvm.mlir.zero : {parts}
      %{name}3 = llvm.insertvalue %{name}1, %{name}2[1] : {parts}
      %{name} = builtin.unrealized_conversion_cast %{name}3
          : {parts} to memref<8x{element}, {space}>"""


def function(number, fields):
    element, barrier = f"i{8 * fields['element_bytes']}", BARRIER
    lines = ["%zero = arith.constant 0 : index",
             memref_at("g", fields["global_address"], element, 1),
             memref_at("l", fields["lds_address"], element, 3),
             memref_at("b", fields.get("barrier_address", 0), barrier, 3)]

    # In every other function MLIR cannot see the values, and LLVM still can.
    is_hidden = number % 2

    def constant(value, type_):
        name, plain = f"%c{len(lines)}", type_.replace("index", "i64")
        if is_hidden:
            lines.append(f"{name}.0 = arith.constant {value} : {plain}")
            lines.append(f"{name}{'.1' * (plain != type_)} = llvm.freeze {name}.0 : {plain}")
            lines.extend([f"{name} = arith.index_cast {name}.1 : i64 to index"] * (plain != type_))
        else:
            lines.append(f"{name} = arith.constant {value} : {type_}")
        return name

    def outermost_first(sizes):
        return ", ".join(constant(each, "index") if is_hidden else str(each)
                         for each in sizes[::-1])

    tile = list(fields["tile_dims"]) + [1] * fields.get("gather", 0)
    strides = ", ".join(filter(None, [outermost_first(fields["strides"]), "1"]))
    clauses = (f"globalSize [{outermost_first(fields['tensor_dims'])}] globalStride [{strides}] "
               f"sharedSize [{outermost_first(tile)}]")
    if "pad" in fields:
        clauses += (f" padShared({constant(fields['pad_amount'], 'i32')} every "
                    f"{constant(fields['pad_interval'], 'i32')})")
    if "workgroup_mask" in fields:
        bits = [bool(fields["workgroup_mask"] >> bit & 1) for bit in range(16)]
        clauses += (f" workgroupMask {constant(f'dense<{bits}>'.lower(), 'vector<16xi1>')} "
                    f"earlyTimeout {constant(fields['early_timeout'], 'i1')}")
    if "barrier" in fields:
        clauses += f" atomicBarrier(%b[%zero] : memref<8x{barrier}, 3>)"
    if "iterate" in fields:
        clauses += (f" iterate {constant(fields['global_increment'], 'index')}, "
                    f"{constant(fields['lds_increment'], 'i32')}, "
                    f"{constant(fields['iteration_count'], 'index')}")
    kind, base, indices, more = "", f"!amdgpu.tdm_base<{element}>", "", ""
    if "gather" in fields:
        vector = f"vector<{fields['index_count']}xi{fields['index_bits']}>"
        kind, base = "_gather", f"!amdgpu.tdm_gather_base<{element}, i{fields['index_bits']}>"
        rows = constant(f"dense<{list(fields['indices'])}>", vector)
        indices, more = f"[{rows}]", ", " + vector
    return "\n".join([
        f"func.func @f{number}() {{", *lines,
        f"%base = amdgpu.make{kind}_dma_base %g[%zero], %l[%zero]",
        f"    : memref<8x{element}, 1>, memref<8x{element}, 3> -> {base}",
        f"%d = amdgpu.make{kind}_dma_descriptor %base{indices} {clauses}",
        f"    : {base}{more} -> !amdgpu.tdm_descriptor",
        "amdgpu.tensor_load_to_lds %d : !amdgpu.tdm_descriptor", "return", "}\n"])


def lowered(cases, *command):
    """The groups of each case. A word that MLIR leaves poison is 0."""
    text = "".join(function(*pair) for pair in enumerate(cases))
    text = output(*command, "--convert-to-llvm", "--reconcile-unrealized-casts", text=text)
    text = llvm.output("opt", "-O1", "-S",
                       text=llvm.output("mlir-translate", "--mlir-to-llvmir", text=text))
    Path("lowered.ll").write_text(text)
    for line in re.findall(r"call void @llvm.amdgcn.tensor.*", text):
        groups = re.findall(r"<(\d) x i32> (<.*?>|zeroinitializer|poison)", line)[:4]
        yield [[int(word.replace("poison", "0")) % 2**32
                for word in re.findall(r"i32 (-?\d+|poison)", words)] or [0] * int(count)
               for count, words in groups]


def with_mlirs_faults(fields, groups):
    """Where MLIR ignores a value that it is given, or differs from Composable Kernel."""
    if fields.get("index_bits") == 16:
        groups[0][0] ^= 3 << 30
        yield "swaps the gather bits"
    if fields.get("early_timeout") == 0:
        groups[1][0] |= 1 << 21
        yield "sets early_timeout with any mask"
    tile = (*fields["tile_dims"], 0)
    if len(tile) > 3 and "iterate" not in fields:
        groups[2][3] ^= (tile[3] ^ tile[2]) << 16
        yield "takes tile_dims[2] for tile_dims[3]"


def groups_of(words):
    return [list(words.groups[group])[:library.amdgcn_descriptor_word_count(group)]
            for group in range(4)]


def compare_with_ours(cases, tools):
    ours = lowered(cases, Path(tools, "amdgcn-opt").resolve(),
                   "--convert-amdgpu-to-amdgcn=chipset=gfx1250", "--convert-amdgcn-to-rocdl")
    for fields, groups in zip(cases, ours, strict=True):
        assert groups == groups_of(pack(fields)), (fields, groups)
    assert not llvm.findings("lowered.ll", "--target", "gfx1250")
    assembly = llvm.output("llc", f"-mtriple={llvm.triple('gfx1250')}", "-mcpu=gfx1250", "-o", "-",
                           "lowered.ll")
    assert assembly.count("tensor_load_to_lds") == len(cases)


def compare(cases):
    counts, ranks = Counter(), set()
    theirs = lowered(cases, llvm.prefix / "bin/mlir-opt",
                     "--convert-amdgpu-to-rocdl=chipset=gfx1250")
    for fields, expected in zip(cases, theirs, strict=True):
        words = pack(fields)
        groups = groups_of(words)
        rank = len(fields["tensor_dims"])
        is_plain = "gather" not in fields and "iterate" not in fields
        assert words.group_count == (library.amdgcn_descriptor_group_count(rank) if is_plain else 4)
        assert not any(map(any, expected[words.group_count:]))
        counts.update([*with_mlirs_faults(fields, groups)] or ["equal"])
        assert groups == expected, (fields, groups, expected)
        ranks.add(rank)
    print("ranks", sorted(ranks), dict(sorted(counts.items())))
    findings = llvm.findings("lowered.ll", "--target", "gfx1250")
    print(dict(Counter(each["message"].split(": ", 1)[1] for each in findings)))


def refuse():
    plain = dict(count=1, element_bytes=4)
    padded, gather = dict(pad=1, pad_interval=2, pad_amount=1), dict(gather=1, index_bits=16)
    for name, fields in [
            ("count", dict(count=2)), ("element_bytes", dict(element_bytes=0)),
            ("element_bytes", dict(element_bytes=3)), ("element_bytes", dict(element_bytes=16)),
            ("global_address", dict(global_address=2**57)),
            ("lds_address", dict(lds_address=2**64 - 1)),
            ("tile_dims[1]", dict(tile_dims=(1, 2**16))), ("strides[0]", dict(strides=(2**48,))),
            ("pad_amount", dict(pad_amount=4)), ("pad_amount", {**padded, "pad_amount": 129}),
            ("pad_amount", {**padded, "pad_amount": 0}),
            ("pad_interval", {**padded, "pad_interval": 512}),
            ("barrier_address", dict(barrier=1, barrier_address=4)),
            ("iteration_count", dict(iterate=1, iteration_count=257)),
            ("tile_dims[3]", dict(iterate=1, iteration_count=1, tile_dims=(1, 1, 1, 1))),
            ("iterate", {**gather, "iterate": 1}), ("index_bits", dict(gather=1)),
            ("indices[0]", {**gather, "indices": (2**16,)}),
            ("index_count", dict(gather=1, index_bits=32, index_count=9)),
            ("indices[8]", dict(gather=1, index_bits=32, indices=(1,) * 9))]:
        assert pack({**plain, **fields}) == name, (name, fields)
    for name, word, bit in [(b"reserved", 0, 5), (b"type", 3, 30)]:
        words = pack(plain)
        words.groups[0][word] ^= 1 << bit
        assert library.amdgcn_descriptor_unpack(ctypes.byref(words),
                                                ctypes.byref(Descriptor())) == name
    assert [library.amdgcn_descriptor_group_count(rank) for rank in (0, 6)] == [0, 0]


generator = random.Random(17)
CASES = [draw(generator, mode) for mode in ["plain"] * 200 + ["iterate", "gather"] * 50]
if len(sys.argv) > 2:
    compare_with_ours(CASES, sys.argv[2])
else:
    compare(CASES)
    refuse()
