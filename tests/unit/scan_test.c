// The spans and values that the scanners give, which `bump` edits by.
#include "unit.h"

#include "scan/scan.h"

static void put_span(Buffer *out, const SourceFile *file, const char *label, Span span) {
  if (!span_is_empty(span))
    buffer_printf(out, " %s`%s`", label, span_text(out->arena, file->text, span));
}

static void put_value(Buffer *out, KnownValue value) {
  if (value.kind == VALUE_INTEGER)
    buffer_printf(out, "=%d", (int)value.integer);
  else if (value.kind == VALUE_RUN_TIME)
    buffer_puts(out, "=run");
}

static void put_types(Buffer *out, const char *label, const UseTypes *types) {
  VEC_FOR (type, types)
    buffer_printf(out, " %s(%s)", label, type_text(out->arena, type->type));
}

static void describe(void *context, const SourceFile *file) {
  Buffer *out = context;
  VEC_FOR (use, &file->uses) {
    buffer_printf(out, "%d:%d %s%s%s%s%s", use->line, use->column, use->name,
                  use->complete ? " complete" : "", use->partial ? " partial" : "",
                  use->tentative ? " tentative" : "", use->negated ? " negated" : "");
    VEC_FOR (operand, &use->operands) {
      put_span(out, file, "", operand->value_span);
      put_value(out, operand->value);
      put_span(out, file, "from", operand->definition);
    }
    VEC_FOR (attribute, &use->attributes) {
      put_span(out, file, "entry", attribute->span);
      put_value(out, attribute->value);
    }
    put_types(out, "in", &use->types);
    put_types(out, "out", &use->result_types);
    VEC_FOR (bundle, &use->bundles)
      buffer_printf(out, " [%s %zu]", bundle->tag, bundle->operands.count);
    Slice whole = span_slice(file->text, use->span);
    buffer_printf(out, " |%.4s..%.4s|\n", whole.data, whole.data + whole.size - 4);
  }
}

static const char *scan(void **state, const char *path, const char *text) {
  Arena *arena = unit_arena(state);
  ScanOptions options = {0};
  VEC_PUSH(arena, &options.dialects, dialect_spelling(arena, "rocdl", "::mlir::ROCDL"));
  VEC_PUSH(arena, &options.dialects, dialect_spelling(arena, "amdgpu", "::mlir::amdgpu"));
  Buffer out = {.arena = arena};
  assert_true(scan_text(&options, path, slice_of(text), describe, &out, unit_diagnostics(state)));
  return buffer_text(&out);
}

static void reads_llvm_calls(void **state) {
  assert_string_equal(
      scan(state, "a.ll",
           "\xEF\xBB\xBF"
           "declare {i1, i64} @llvm.amdgcn.if.i64(i1) #0\r\n"
           "define void @f(i32 %a) {\r\n"
           "  %r = tail call noundef <4 x float> @llvm.amdgcn.x(i32 noundef %a, i1 true,\r\n"
           "      <2 x i32> <i32 1, i32 2>) #1 [ \"t\"(token %t) ], !dbg !1 ; @llvm.amdgcn.no\r\n"
           "}\r\n"),
      "1:20 llvm.amdgcn.if.i64 complete out(i1) out(i64) |decl..) #0|\n"
      "3:39 llvm.amdgcn.x complete `%a`=run `true`=1 `<i32 1, i32 2>` out(<4 x float>) [t 1] "
      "|call..t) ]|\n");
}

static void reads_mlir_ops(void **state) {
  assert_string_equal(
      scan(state, "a.mlir",
           "func.func @f(%a: vector<4xf16>) attributes {rocdl.size = 1} {\n"
           "  %t = llvm.mlir.constant(true) : i1\n"
           "  %d = amdgpu.mfma 4x4x4 %a * %t {k = 16 : i32, unit}\n"
           "     blgp = none : vector<4xf16>, !llvm.ptr<3> loc(#l)\n"
           "  rocdl.s.barrier.signal -1\n"
           "  %e:2 = \"rocdl.x\"(%d) <{a = 2}> : (bf16) -> (i32, index)\n"
           "  return\n"
           "}\n"),
      "3:8 amdgpu.mfma complete `%a`=run `%t`=1 from`%t = llvm.mlir.constant(true) : i1` "
      "entry`k = 16 : i32`=16 entry`unit` "
      "in(<4 x half>) in(ptr addrspace(3)) |amdg..r<3>|\n"
      "5:3 rocdl.s.barrier.signal complete |rocd..l -1|\n"
      "6:11 rocdl.x complete `%d`=run entry`a = 2`=2 in(bfloat) out(i32) "
      "out(unknown) |\"roc..dex)|\n");
}

static void reads_check_lines(void **state) {
  assert_string_equal(
      scan(state, "a.mlir",
           "// CHECK: %[[D:.+]] = amdgpu.mfma %[[A]] * %{{.*}} + %c {blocks = 1 : i32,\n"
           "// CHECK-SAME: k = 16 : i32\n"
           "// CHECK-SAME: m = 4 : i32} blgp\n"
           "// CHECK-COUNT-4: rocdl.mfma\n"
           "// CHECK-NOT: \"rocdl.wmma{{.*}}\"\n"
           "// NOTE: rocdl.prose\n"),
      "1:23 amdgpu.mfma `%[[A]]` `%{{.*}}` `%c` "
      "entry`blocks = 1 : i32`=1 entry`k = 16 : i32`=16 entry`m = 4 : i32`=4 |amdg..blgp|\n"
      "4:19 rocdl.mfma partial |rocd..mfma|\n"
      "5:16 rocdl.wmma partial negated |\"roc..*}}\"|\n");
}

static void reads_cpp(void **state) {
  assert_string_equal(
      scan(state, "a.cpp",
           "void f(int n) { // __builtin_amdgcn_no\n"
           "  __builtin_amdgcn_x(n, g<1, 2>(3), -0x10u);\n"
           "  b.create<::mlir::ROCDL::BallotOp>(triton::amdgpu::Own(), Intrinsic::amdgcn_y);\n"
           "  name = \"llvm.amdgcn.z\" + s;\n"
           "}\n"),
      "2:3 __builtin_amdgcn_x complete `n`=run `g<1, 2>(3)` `-0x10u`=-16 |__bu..10u)|\n"
      "3:27 BallotOp |::ml..otOp|\n"
      "3:71 amdgcn_y |Intr..cn_y|\n"
      "4:11 llvm.amdgcn.z partial tentative |llvm..cn.z|\n");
}

int main(void) {
  const struct CMUnitTest tests[] = {UNIT_TEST(reads_llvm_calls), UNIT_TEST(reads_mlir_ops),
                                     UNIT_TEST(reads_check_lines), UNIT_TEST(reads_cpp)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
