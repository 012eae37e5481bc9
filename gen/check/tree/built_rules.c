// Whether the built files still say what their sources do.
#include "check/tree/tree_check.h"

#include <string.h>

static Map items_by_name(Arena *arena, const BuiltFile *file) {
  Map items = {0};
  VEC_FOR (item, &file->items)
    map_put(arena, &items, item->name, item);
  return items;
}

static Finding *report_stale(TreeCheck *check, const BuiltFile *file, const BuiltItem *item,
                             const char *subject, const char *fault) {
  Finding *finding =
      check_report(check, subject, item ? item->location : (Location){file->path, 1, 0}, "%s %s",
                   subject, fault);
  finding->group = "this file";
  return finding;
}

static void check_header(TreeCheck *check) {
  const BuiltFile *header = &check->built->header;
  Map items = items_by_name(check->arena, header);
  const BuiltItem *previous = NULL;
  VEC_FOR (intrinsic, &check->model->intrinsics) {
    const BuiltItem *item = map_get(&items, (*intrinsic)->enum_name);
    if (!item || (previous && item < previous))
      finding_relate(report_stale(check, header, item, (*intrinsic)->name,
                                  item ? "is out of order in the header, and so has another ID"
                                       : "has no enumerator in the header"),
                     *intrinsic);
    previous = item ? item : previous;
  }
  VEC_FOR (item, &header->items)
    if (!model_intrinsic_by_enum(check->model, item->name))
      report_stale(
          check, header, item,
          text_format(check->arena, "llvm.%s", text_replace(check->arena, item->name, "_", ".")),
          "is in the header, but no longer in the sources");
}

// mlir-tblgen copies the builder, and replaces only each `$name`.
static bool was_made_from(const char *code, const char *builder) {
  while (code && *builder) {
    size_t size = strcspn(builder, "$");
    code = memmem(code, strlen(code), builder, size);
    code += code ? size : 0;
    builder += size;
    builder += strspn(builder, "$");
    builder += strspn(builder, "_0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
  }
  return code != NULL;
}

static void check_conversions(TreeCheck *check) {
  const BuiltFile *conversions = &check->built->conversions;
  Map items = items_by_name(check->arena, conversions);
  VEC_FOR (op, &check->rocdl->ops) {
    const BuiltItem *item = map_get(&items, (*op)->cpp_class);
    if (!(*op)->llvm_builder || (item && was_made_from(item->code, (*op)->llvm_builder)))
      continue;
    Finding *finding = report_stale(check, conversions, item, (*op)->name,
                                    item ? "is translated here by other code than its llvmBuilder"
                                         : "is not translated here");
    finding->related_name = (*op)->name;
    finding->related = (*op)->location;
  }
  VEC_FOR (item, &conversions->items)
    if (!dialect_op_by_class(check->rocdl, item->name))
      report_stale(check, conversions, item, text_format(check->arena, "ROCDL::%s", item->name),
                   "is translated here, but is no longer in the sources");
}

const RuleGroup built_rules = {
    "Built files",
    (const Rule[]){
        {"stale-header", SEVERITY_WARNING, "`IntrinsicsAMDGPU.h` differs from its source",
         "The built header lacks an intrinsic, has one too many, or has them in another order, so "
         "code compiled against it gets other IDs than the sources give. It is read through "
         "libclang, and only under `--header`.",
         "build or install LLVM again", NEEDS_HEADER, .run = check_header},
        {"stale-conversions", SEVERITY_WARNING, "`ROCDLConversions.inc` differs from its source",
         "The built translation lacks an op, has one too many, or has other code for one than its "
         "`llvmBuilder`.",
         "build or install MLIR again", NEEDS_ROCDL | NEEDS_CONVERSIONS, .run = check_conversions},
        {0}},
    false};
