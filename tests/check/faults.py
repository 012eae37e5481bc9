"""Makes every rule about the tree fire, by one edit of LLVM 22, and checks that near misses do not.

Each case lists all the new findings, as "rule subject: part of the message".
"""
import json
import shutil

from checkout import BUILTINS, INTRINSICS, OPS, PREFIX, Checkout
from toolbox import output

tree = Checkout()
fired = set()


def expect(*wanted, options=()):
    found = tree.new_findings(*options)
    lines = [f"{finding['rule']} {finding['subject']}: {finding['message']}" for finding in found]
    assert len(found) == len(wanted), "\n".join(["", *lines])
    for text in wanted:
        start, _, words = text.partition(": ")
        assert any(line.startswith(start + ":") and words in line for line in lines), (text, lines)
    for finding in found:
        assert finding["line"] > 0 and finding["advice"], finding
    fired.update(finding["rule"] for finding in found)
    tree.restore()


def op(intrinsic, arguments, results="", traits="", overloads="[], []", immediates="[], []",
       body="", bundles=0):
    tree.add_ops(f"""
def ROCDL_TestOp : LLVM_IntrOpBase<ROCDL_Dialect, "test", "{intrinsic}", {overloads}, [{traits}],
    {int(bool(results))}, 0, 0, 0, 0, {bundles}, {immediates}> {{
  let arguments = !con((ins {arguments}), baseArgs);
  let results = (outs {results});
  {body}
}}""")


def hand_written(arguments, results, builder):
    tree.add_ops(f"""
def ROCDL_TestOp : ROCDL_Op<"test">, Arguments<(ins {arguments})>, Results<(outs {results})> {{
  string llvmBuilder = [{{ {builder} }}];
}}""")


def prototype(builtin, old, new):
    tree.edit(BUILTINS, f'"{old}"', f'"{new}"', after=f"(__builtin_amdgcn_{builtin},")


# Signatures
op("amdgcn_mbcnt_low", "I32:$a, I32:$b", "I32:$res")
expect("op-unknown-intrinsic rocdl.test: the nearest is llvm.amdgcn.mbcnt.lo")
tree.edit(OPS, "Intrinsic::amdgcn_s_barrier)", "Intrinsic::amdgcn_s_barier)")
expect("op-unknown-intrinsic rocdl.barrier: the tree has no llvm.amdgcn.s.barier")
tree.edit(OPS, "(ins I1:$pred)", "(ins I1:$vote)")
expect("op-undeclared-name rocdl.ballot: uses $pred")
op("amdgcn_mbcnt_lo", "I32:$a, I32:$a", "I32:$res")
expect("op-duplicate-name rocdl.test: two values named $a")
for words, *wanted in [("$a `,` $ab", ), ("operands", ),
                       ("$ab `:` type($a)", "op-format-incomplete rocdl.test: takes $a,"),
                       ("$a functional-type(operands, results)",
                        "op-format-incomplete rocdl.test: takes $ab,")]:
    op("amdgcn_mbcnt_lo", "I32:$a, I32:$ab", "I32:$res",
       body=f'let assemblyFormat = "{words} attr-dict";')
    expect(*wanted)
op("amdgcn_mbcnt_lo", "I32:$a", "I32:$res")
expect("op-operand-count rocdl.test: passes 1 argument, but llvm.amdgcn.mbcnt.lo takes 2")
op("amdgcn_mbcnt_lo", "I32:$a, I32:$b, I32:$c, Variadic<I32>:$d", "I32:$res")
expect("op-operand-count rocdl.test: passes at least 3 arguments")
op("amdgcn_mbcnt_lo", "I32:$a, I32:$b, Variadic<F32>:$none", "I32:$res")
expect()
op("amdgcn_mbcnt_lo", "Variadic<F32>:$a, I32:$b", "I32:$res")
expect("op-operand-type rocdl.test: makes $a float, but parameter 0")
op("amdgcn_mbcnt_lo", "AnyTypeOf<[F32, I32]>:$a, AnyInteger:$b", "LLVM_Type:$res")
expect()
op("amdgcn_fmed3", "F32:$a, F32:$b, F16:$c", "LLVM_Type:$res", overloads="[0], []")
expect("op-operand-type rocdl.test: makes $c half, but parameter 2 of llvm.amdgcn.fmed3 is of the")
op("amdgcn_cvt_f32_fp8", "LLVM_Type:$a, I32Attr:$byte", "LLVM_Type:$res",
   traits='AllTypesMatch<["a", "res"]>', immediates='[1], ["byte"]')
expect("op-operand-type rocdl.test: makes $a float")
op("amdgcn_s_barrier", "", "I32:$res")
expect("op-result-count rocdl.test: has a result, but llvm.amdgcn.s.barrier has 0")
tree.edit(OPS, "(outs ROCDL_ConcretePair<I32, I32>:$res)", "(outs I32:$res)")
expect("op-result-count rocdl.permlane16.swap: has 2")
tree.edit(OPS, "ROCDL_ConcretePair<I32, I32>", "ROCDL_ConcretePair<I32, F32>")
expect("op-result-type rocdl.permlane16.swap: result 1")
op("amdgcn_rcp", "F32:$a", "F32:$res")
expect("op-overloads rocdl.test: gives 0 overloaded types")
op("amdgcn_rcp", "F32:$a", "F32:$res", overloads="[], [1]")
expect("op-overloads rocdl.test: from argument 1, which it does not have")
op("amdgcn_div_scale", "F32:$a, F32:$b, I1Attr:$first", "LLVM_Type:$res", overloads="[0], []",
   immediates='[2], ["first"]')
expect("op-overloads rocdl.test: from a lone result")
op("amdgcn_readlane", "F32:$a, I32:$lane", "F32:$res", overloads="[], [1]")
expect("op-overloads rocdl.test: from $lane (i32), but it must be that of $res (float)")
op("amdgcn_readlane", "LLVM_Type:$a, I32:$lane", "LLVM_Type:$res", overloads="[], [1]")
expect("op-overload-source rocdl.test: from parameter 1 for the result")
op("amdgcn_readlane", "I32:$a, I32:$lane", "I32:$res", overloads="[], [1]")
expect()
op("amdgcn_readlane", "LLVM_Type:$a, I32:$lane", "LLVM_Type:$res", overloads="[7], []")
expect()
tree.edit(OPS, "/*Type AB=*/F16", "F64")
expect("op-no-variant rocdl.wmma.f32.16x16x16.f16: admits no form")
op("amdgcn_mbcnt_lo", "I32:$a, I32:$b")
expect("op-dropped-result rocdl.test: has no result")
op("amdgcn_mbcnt_lo", "Variadic<I32>:$a, Variadic<I32>:$b", "I32:$res")
expect("op-not-checked rocdl.test: cannot be followed")

# Hand-written builders
CALL = "createIntrinsicCall(builder, llvm::Intrinsic::amdgcn_"
hand_written("I32:$a, I32:$b", "I32:$res", f"$res = {CALL}mbcnt_lo, {{$a, /* b, */ $b}});")
expect()
hand_written("I32:$a", "I32:$res", f"$res = {CALL}mbcnt_lo, {{$a}});")
expect("op-operand-count rocdl.test: passes 1 argument")
hand_written("I32:$a, I32:$b", "I64:$res", f"$res = {CALL}mbcnt_lo, {{$a, $a}});")
expect("op-result-type rocdl.test: makes $res i64", "op-unused-operand rocdl.test: takes $b")
hand_written("I32:$a", "I64:$res",
             f"$res = builder.CreateZExt({CALL}mbcnt_lo, {{$a, $a}}), builder.getInt64Ty());")
expect()
hand_written("I32:$a", "I32:$res", f"{CALL}mbcnt_lo, {{$a, $a}});")
expect("op-result-count rocdl.test: never sets it")
hand_written("I16Attr:$level", "", f"{CALL}s_setprio, builder.getInt32(op.getLevel()));")
expect("op-immediate-type rocdl.test: makes $level i32, but parameter 0")
hand_written("F32:$a", "F32:$res", f"$res = {CALL}rcp, {{$a}});")
expect("op-overloads rocdl.test: gives 0")
hand_written("F32:$a", "F32:$res", f"auto *type = $a->getType(); $res = {CALL}rcp, $a, type);")
expect()
hand_written("I32:$a", "I32:$res", f"$res = {CALL}mbcnt_lo, spread($a));")
expect("op-not-checked rocdl.test: llvm.amdgcn.mbcnt.lo")
for call in (f"{CALL}mbcnt_lo, {{convert<int, float>($a), $a}})",
             f"{CALL}mbcnt_lo, convert<int, float>($a))",
             "builder.CreateIntrinsic(llvm::Intrinsic::amdgcn_mbcnt_lo, {$a, $a}, {})"):
    hand_written("I32:$a", "I32:$res", f"$res = {call};")
    expect("op-not-checked rocdl.test: llvm.amdgcn.mbcnt.lo")
hand_written("", "", f"// Once llvm::Intrinsic::amdgcn_gone.\n{CALL}s_barrier);")
expect()

# Immediates
for lists, words in [('[0], []', "immArgAttrNames of length 0"), ('[1], ["n"]', "position 1"),
                     ('[0], ["count"]', "lists 'count'")]:
    op("amdgcn_s_sleep", "I32Attr:$n", immediates=lists)
    expect(f"op-immediate-list rocdl.test: {words}")
tree.edit(OPS, '[0, 1, 2], ["mask"', '[0, 1, 1], ["mask"')
expect("op-immediate-list rocdl.sched.group.barrier: position 1 twice")
for attribute, words in [("I16Attr", "makes $n i16"), ("UnitAttr", "a unit attribute"),
                         ("F32Attr", "float attribute")]:
    op("amdgcn_s_sleep", f"{attribute}:$n", immediates='[0], ["n"]')
    expect(f"op-immediate-type rocdl.test: {words}")
op("amdgcn_s_sleep", "I32:$n")
expect("op-immediate-as-operand rocdl.test: takes any SSA value for $n")
op("amdgcn_s_sleep_var", "I32Attr:$n", immediates='[0], ["n"]')
expect("op-operand-as-attribute rocdl.test: takes only a constant for $n")
op("amdgcn_s_sleep", "OptionalAttr<I32Attr>:$n", immediates='[0], ["n"]')
expect("op-optional-argument rocdl.test: may leave out $n")
op("amdgcn_s_sleep", 'DefaultValuedAttr<I32Attr, "1">:$n, UnitAttr:$hint', immediates='[0], ["n"]')
expect()
tree.edit(OPS, '["mask", "size", "groupId"]', '["size", "mask", "groupId"]')
expect("op-argument-order rocdl.sched.group.barrier: passes $mask")
tree.edit(OPS, '"signB", "reuseA","reuseB", "clamp"]', '"signB", "clamp", "reuseA", "reuseB"]')
expect("op-argument-order rocdl.wmma.i32.16x16x64.iu8: passes $clamp as parameter 5 (reuseA)")
for attribute, *wanted in [
        ("I32Attr", "op-immediate-unbounded rocdl.test: allows only 0..3"),
        ("ConfinedAttr<I32Attr, [IntNonNegative, IntMaxValue<3>]>",),
        ("ConfinedAttr<I32Attr, [IntMinValue<0>, IntMaxValue<4>]>",
         "op-immediate-range rocdl.test: admits $byte = 4"),
        ('DefaultValuedAttr<ConfinedAttr<I32Attr, [IntMinValue<0>, IntMaxValue<3>]>, "9">',
         "op-immediate-range rocdl.test: defaults to $byte = 9"),
        ("ConfinedAttr<I32Attr, [IntMinValue<4>]>", "op-immediate-type rocdl.test: no value")]:
    op("amdgcn_cvt_scalef32_f32_fp8", f"I32:$a, F32:$scale, {attribute}:$byte", "F32:$res",
       immediates='[2], ["byte"]')
    expect(*wanted)

# Effects, bundles and ranges
op("amdgcn_s_sleep_var", "I32:$n", traits="Pure")
expect("op-effects rocdl.test: declares no memory effect")
tree.edit(OPS, 'Arg<ROCDLBufferRsrc, "", [MemWrite]>', 'Arg<ROCDLBufferRsrc, "", [MemRead]>')
expect("op-effects rocdl.raw.ptr.buffer.store: declares only reads")
tree.edit(OPS, '"ballot", [0], [], [], 1', '"ballot", [0], [], [Pure], 1')
expect("op-convergence rocdl.ballot: is Pure")
op("amdgcn_s_barrier", "", bundles=1)
expect()
op("amdgcn_s_sleep_var", "I32:$n", bundles=1)
expect("op-bundles rocdl.test: no known tag fits")
op("amdgcn_s_barrier", "Variadic<LLVM_Type>:$op_bundle_operands")
expect("op-bundles rocdl.test: lacks $op_bundle_sizes")
RANGE = "OptionalAttr<LLVM_ConstantRangeAttr>:$range"
op("amdgcn_workitem_id_x", RANGE, "I32:$res")
expect("op-result-range rocdl.test: does not put it on the call")
op("amdgcn_dispatch_ptr", RANGE, "LLVM_Type:$res",
   body="let llvmBuilder = baseLlvmBuilder # setRangeRetAttrCode # baseLlvmBuilderCoda;")
expect("op-result-range rocdl.test: does not return an integer")
op("amdgcn_workitem_id_x", "", "I32:$res")
expect("op-result-unbounded rocdl.test: has no $range")

# Builtins
prototype("mbcnt_lo", "UiUiUi", "UiUi")
expect("builtin-operand-count __builtin_amdgcn_mbcnt_lo: it takes 2 operands, not 1")
prototype("mbcnt_lo", "UiUiUi", "vUiUs")
expect("builtin-type __builtin_amdgcn_mbcnt_lo: returns void",
       "builtin-type __builtin_amdgcn_mbcnt_lo: passes unsigned short, but parameter 1")
prototype("mbcnt_lo", "UiUiUi", "UifUi")
expect("builtin-bit-cast __builtin_amdgcn_mbcnt_lo: passes float")
prototype("mbcnt_lo", "UiUiUi", "iIiZi")
expect()
prototype("s_sleep", "vIi", "vi")
expect("builtin-not-constant __builtin_amdgcn_s_sleep: in parameter 0")
prototype("rcpf", "ff", "fd")
expect("builtin-signature __builtin_amdgcn_rcpf: must be float, not double")
prototype("wmma_f32_16x16x16_f16_w64", "V4fV16xV16xV4f", "V2fV16xV16xV2f")
expect("builtin-signature __builtin_amdgcn_wmma_f32_16x16x16_f16_w64: selects no such form")
tree.edit(BUILTINS, "(__builtin_amdgcn_mbcnt_lo,", "(__builtin_amdgcn_mbcnt_low,")
expect("builtin-dangling llvm.amdgcn.mbcnt.lo: names __builtin_amdgcn_mbcnt_lo",
       "builtin-without-intrinsic __builtin_amdgcn_mbcnt_low: is named by no intrinsic")
tree.edit(BUILTINS, '"gfx950-insts"', '"gfx940-insts|(mai-insts,new-insts)"',
          after="(__builtin_amdgcn_mfma_f32_16x16x32_f16,")
expect("builtin-feature-gate __builtin_amdgcn_mfma_f32_16x16x32_f16: permits gfx942, where")
tree.edit(BUILTINS, "TARGET_BUILTIN(__builtin_amdgcn_wmma_f32_16x16x16_f16_w64,", "//")
expect("missing-builtin llvm.amdgcn.wmma.f32.16x16x16.f16: f16_w64")

tree.write(BUILTINS, tree.read(BUILTINS) + """
# if 0 // Not yet.
#ifdef NESTED
#else
BUILTIN(__builtin_amdgcn_s_sleep, "vi", "n")
#endif
BUILTIN(__builtin_amdgcn_off, "vi", "n")
#else
BUILTIN(__builtin_amdgcn_on, "vi", "n")
#endif""")
expect("builtin-without-intrinsic __builtin_amdgcn_on: no intrinsic")

# Intrinsics against each other
tree.add_intrinsics('def int_amdgcn_s_slumber : ClangBuiltin<"__builtin_amdgcn_s_sleep">,'
                    " Intrinsic<[], [llvm_i32_ty], [ImmArg<ArgIndex<0>>]>;")
expect("intrinsic-shared-builtin llvm.amdgcn.s.slumber: and so does llvm.amdgcn.s.sleep")
tree.add_intrinsics("".join(f"def int_amdgcn_{name} : Intrinsic<[]>;"
                            for name in ("ballot_i32", "ballot_all_i32", "s_sleep_i32")))
expect("intrinsic-name-clash llvm.amdgcn.ballot.i32: as llvm.amdgcn.ballot overloaded on i32")
tree.add_intrinsics("def int_amdgpu_early : Intrinsic<[]>;")
tree.write(INTRINSICS, tree.read(INTRINSICS) + "def int_amdgcn_late : Intrinsic<[]>;")
expect("intrinsic-prefix llvm.amdgpu.early: its name does not",
       "intrinsic-prefix llvm.amdgcn.late: lacks the TargetPrefix")

# Families
NEW = "llvm.amdgcn.mfma.f32"
tree.add_intrinsics("def int_amdgcn_mfma_f32_wide : Intrinsic<[]>;")
expect(f"intrinsic-name {NEW}.wide: grammar", f"missing-op {NEW}.wide: has no ROCDL op")
MFMA = ("def int_amdgcn_mfma_f32_16x16x64_f16 : Intrinsic<[llvm_v4f32_ty], [{0}, {0},"
        " llvm_v4f32_ty, llvm_i32_ty, llvm_i32_ty, llvm_i32_ty],"
        " [ImmArg<ArgIndex<3>>, ImmArg<ArgIndex<4>>, ImmArg<ArgIndex<{1}>>]>;")
for type_name, last, wanted in [
        ("llvm_v16f16_ty", 5, f"intrinsic-no-variants {NEW}.16x16x64.f16: no rule says"),
        ("llvm_v8f16_ty", 5, f"intrinsic-shape {NEW}.16x16x64.f16: needs <16 x half>"),
        ("llvm_v16f16_ty", 4, f"intrinsic-operands {NEW}.16x16x64.f16: no form")]:
    tree.add_intrinsics(MFMA.format(type_name, last))
    expect(wanted, f"missing-op {NEW}.16x16x64.f16: has no ROCDL op")
tree.edit(INTRINSICS, "def int_amdgcn_tensor_store_from_lds_d2", "class Gone")
expect("intrinsic-sibling llvm.amdgcn.tensor.load.to.lds.d2: llvm.amdgcn.tensor.store.from.lds.d2",
       "op-unknown-intrinsic rocdl.tensor.store.from.lds.d2: nearest is llvm.amdgcn.tensor.store",
       "builtin-without-intrinsic __builtin_amdgcn_tensor_store_from_lds_d2: no intrinsic")

# Built files, in the layout of a build folder
HEADER = "build/include/llvm/IR/IntrinsicsAMDGPU.h"
CONVERSIONS = "build/tools/mlir/include/mlir/Dialect/LLVMIR/ROCDLConversions.inc"
BUILT = "--header", "--build", tree.root / "build"
for name in HEADER, CONVERSIONS:
    (tree.root / name).parent.mkdir(parents=True)
    shutil.copy(f"{PREFIX}/include/{name.split('include/')[1]}", tree.root / name)
expect(options=BUILT)
tree.edit(HEADER, "amdgcn_wqm,", "amdgcn_old, /* amdgcn_wqm, */")
tree.edit(HEADER, "amdgcn_alignbyte,", "")
tree.edit(HEADER, "amdgcn_ballot,", "amdgcn_ballot, amdgcn_alignbyte,")
expect("stale-header llvm.amdgcn.wqm: has no enumerator",
       "stale-header llvm.amdgcn.old: no longer in the sources",
       "stale-header llvm.amdgcn.ashr.pk.i8.i32: out of order", options=BUILT)
tree.edit(OPS, '"readlane", [], [0]', '"readlane", [0], []')
tree.edit(OPS, "def ROCDLTanh", "def ROCDL_TanhOp")
expect("stale-conversions rocdl.readlane: by other code", "stale-conversions rocdl.tanh: is not",
       "stale-conversions ROCDL::ROCDLTanh: no longer in the sources", options=BUILT)

rules = json.loads(output("rocdl-bindgen", "rules", "--format", "json"))["rules"]
about_the_tree = {rule["name"] for rule in rules if rule["checks"] == "tree"}
assert fired == about_the_tree, fired ^ about_the_tree
