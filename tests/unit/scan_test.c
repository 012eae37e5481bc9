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

static void put_type(Buffer *out, const char *label, WrittenType type) {
  if (!span_is_empty(type.span))
    buffer_printf(out, " %s(%s)", label, type_text(out->arena, type.type));
}

static void describe(void *context, Arena *scratch, const Site *site) {
  (void)scratch;
  Buffer *out = context;
  const SourceFile *file = site->file;
  buffer_printf(out, "%d:%d %s%s%s%s%s", site->line, site->column, site->name,
                site->is_complete ? " complete" : "", site->is_partial ? " partial" : "",
                site->is_tentative ? " tentative" : "", site->is_negated ? " negated" : "");
  VEC_FOR (argument, &site->arguments) {
    put_span(out, file, "", argument->value_span);
    put_value(out, argument->value);
    if (argument->definition)
      put_span(out, file, "from", argument->definition->statement);
    put_type(out, "in", argument->type);
  }
  VEC_FOR (name, &site->statement->entries)
    buffer_printf(out, " {%s}", *name);
  for (size_t i = 0; site->results && i < site->results->count; ++i)
    put_type(out, "out", site->results->items[i]);
  VEC_FOR (bundle, &site->statement->bundles)
    buffer_printf(out, " [%s %zu]", bundle->tag, bundle->operands.count);
  Slice whole = span_slice(file->text, site->span);
  buffer_printf(out, " |%.4s..%.4s|\n", whole.data, whole.data + whole.size - 4);
}

// Its one op writes its arguments in another order than it declares them.
static Dialect *small_dialect(Arena *arena) {
  Op *op = ARENA_NEW(arena, Op);
  *op = (Op){"rocdl.x",
             "::mlir::ROCDL",
             "XOp",
             "",
             .infers_results = true,
             .assembly_format = "$b `*` $a attr-dict `:` type($a) `->` type($d)"};
  VEC_PUSH(arena, &op->arguments, (OpValue){"a", .description = ""});
  VEC_PUSH(arena, &op->arguments, (OpValue){"b", .description = ""});
  VEC_PUSH(arena, &op->arguments, (OpValue){"k", "", .is_attribute = true, .bits = 32});
  VEC_PUSH(arena, &op->results, (OpValue){"d", .description = ""});
  Dialect *dialect = ARENA_NEW(arena, Dialect);
  dialect->name = "rocdl";
  dialect_add_op(arena, dialect, op);
  return dialect;
}

static const char *scan(void **state, const char *path, const char *text) {
  Arena *arena = unit_arena(state);
  Model model = {.arena = arena};
  VEC_PUSH(arena, &model.dialects, small_dialect(arena));
  ScanOptions options = {PURPOSE_BUMP, .catalog = &(Catalog){arena, .model = &model},
                         .request = {.chips = &model.chips}};
  VEC_PUSH(arena, &options.dialects, dialect_spelling(arena, "rocdl", "::mlir::ROCDL"));
  VEC_PUSH(arena, &options.dialects, dialect_spelling(arena, "amdgpu", "::mlir::amdgpu"));
  Buffer out = {.arena = arena};
  scan_text(&options, path, slice_of(text), &(SiteVisitor){&out, .visit = describe});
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
      "1:20 llvm.amdgcn.if.i64 complete in(i1) out(i1) out(i64) |decl..) #0|\n"
      "3:39 llvm.amdgcn.x complete `%a`=run in(i32) `true`=1 in(i1) `<i32 1, i32 2>` in(<2 x i32>) "
      "out(<4 x float>) [t 1] |call..t) ]|\n");
}

static void reads_mlir_ops(void **state) {
  assert_string_equal(
      scan(state, "a.mlir",
           "func.func @f(%a: vector<4xf16>) attributes {rocdl.size = 1} {\n"
           "  %t = llvm.mlir.constant(true) : i1\n"
           "  %d = rocdl.x %t * %a {k = 16 : i32, unit}\n"
           "     : vector<4xf16> -> !llvm.ptr<3> loc(#l)\n"
           "  rocdl.s.barrier.signal -1\n"
           "  %e = \"rocdl.x\"(%d, %a) <{k = 2 : i32}> : (bf16, i32) -> index\n"
           "  llvm.call_intrinsic \"llvm.amdgcn.y\"(%t) [\"b\"(%d : i32)] : (i1) -> ()\n"
           "  return\n"
           "}\n"),
      "3:8 rocdl.x complete `%a`=run in(<4 x half>) `%t`=1 from`%t = llvm.mlir.constant(true) : "
      "i1` "
      "`16`=16 {k} {unit} out(ptr addrspace(3)) |rocd..r<3>|\n"
      "5:3 rocdl.s.barrier.signal complete |rocd..l -1|\n"
      "6:9 rocdl.x complete `%d`=run in(bfloat) `%a`=run in(i32) `2`=2 {k} out(unknown) "
      "|\"roc..ndex|\n"
      "7:24 llvm.amdgcn.y complete `%t`=1 from`%t = llvm.mlir.constant(true) : i1` in(i1) [b 1] "
      "|llvm..> ()|\n");
}

static void reads_python_calls_by_slot(void **state) {
  assert_string_equal(scan(state, "a.py",
                           "from mlir.dialects import rocdl\n"
                           "rocdl.x(first, k=16, b=second)\n"),
                      "2:7 x complete `first` `second` `16`=16 |rocd..ond)|\n");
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
      "1:23 amdgpu.mfma {blocks} {k} {m} |amdg..blgp|\n"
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
                                     UNIT_TEST(reads_python_calls_by_slot),
                                     UNIT_TEST(reads_check_lines), UNIT_TEST(reads_cpp)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
