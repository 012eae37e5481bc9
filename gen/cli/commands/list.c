// rocdl-bindgen list
#include "cli/models/load.h"
#include "cli/models/lookup.h"
#include "emit/card.h"
#include "emit/context.h"
#include "emit/table.h"
#include "support/regex.h"
#include "support/suggest.h"
#include "verdict/verdict.h"

typedef struct {
  Regex *name;
  Target target;
  Strings families, shapes, types;
} Criteria;

static bool check_known(Invocation *invocation, const char *what, const Strings *given,
                        const Strings *known) {
  Arena *arena = invocation->arena;
  VEC_FOR (name, given)
    if (!strings_contain(known, *name)) {
      diag_error(invocation->diagnostics, NO_LOCATION, "no %s is called '%s'%s", what, *name,
                 suggest_hint(arena, *name, known));
      diag_note(invocation->diagnostics, NO_LOCATION, "there are: %s",
                strings_join(arena, known, ", "));
      return false;
    }
  return true;
}

static Strings lower_list(Invocation *invocation, const char *option) {
  Strings values = cli_list(invocation, option);
  VEC_FOR (value, &values)
    *value = text_lower(invocation->arena, *value);
  return values;
}

static bool read_criteria(Invocation *invocation, const Model *model, Criteria *criteria) {
  Arena *arena = invocation->arena;
  Strings families = {0};
  Strings types = {0};
  Strings shapes = {0};
  VEC_FOR (family, &model->families)
    VEC_PUSH(arena, &families, (*family)->name);
  VEC_FOR (element, &model->elements) {
    strings_add_unique(arena, &types, (*element)->name);
    VEC_FOR (covered, &(*element)->covers)
      strings_add_unique(arena, &types, *covered);
  }
  VEC_FOR (intrinsic, &model->intrinsics)
    if ((*intrinsic)->shape)
      strings_add_unique(arena, &shapes, shape_text(arena, (*intrinsic)->shape));
  const char *pattern = cli_value(invocation, "filter");
  *criteria = (Criteria){.name = regex_compile(arena, pattern ? pattern : "", REGEX_SEARCH,
                                               NO_LOCATION, invocation->diagnostics),
                         .families = lower_list(invocation, "family"),
                         .shapes = lower_list(invocation, "shape"),
                         .types = lower_list(invocation, "type")};
  return criteria->name && cli_target_filter(invocation, model, &criteria->target) &&
         check_known(invocation, "family", &criteria->families, &families) &&
         check_known(invocation, "shape", &criteria->shapes, &shapes) &&
         check_known(invocation, "element type", &criteria->types, &types);
}

static bool has_element_type(const Shape *shape, const char *name) {
  for (int matrix = 0; shape && matrix < MATRIX_COUNT; ++matrix)
    if (element_type_covers(shape->elements[matrix], name))
      return true;
  return false;
}

static bool fits_but_for_target(Arena *arena, const Criteria *criteria,
                                const Intrinsic *intrinsic) {
  const Shape *shape = intrinsic->shape;
  const char *family = intrinsic->family ? intrinsic->family->name : NULL;
  VEC_FOR (type, &criteria->types)
    if (!has_element_type(shape, *type))
      return false;
  return (!criteria->families.count || strings_contain(&criteria->families, family)) &&
         (!criteria->shapes.count ||
          (shape && strings_contain(&criteria->shapes, shape_text(arena, shape)))) &&
         regex_match(criteria->name, intrinsic->name);
}

static json_t *as_lines(Arena *arena, const Model *model, const Intrinsics *listed) {
  Table table = {0};
  VEC_FOR (intrinsic, listed) {
    json_t *summary = json_keep(arena, card_summary(arena, model, *intrinsic));
    TABLE_ROW(arena, &table, (*intrinsic)->name,
              json_string_value(json_object_get(summary, "shape")),
              json_string_value(json_object_get(summary, "elements")),
              json_string_value(json_object_get(summary, "chips")));
  }
  return json_pack("{so}", "lines", table_lines(arena, &table, 2));
}

static ExitStatus run(Invocation *invocation) {
  Arena *arena = invocation->arena;
  const Model *model = cli_load_model(invocation, cli_llvm_name(invocation), LOAD_CORE);
  Criteria criteria;
  if (!model || !read_criteria(invocation, model, &criteria))
    return EXIT_CANNOT_RUN;
  Intrinsics listed = {0};
  size_t unknown_count = 0;
  bool is_anywhere = !criteria.target.chip && !criteria.target.wave;
  VEC_FOR (intrinsic, &model->intrinsics) {
    if (!fits_but_for_target(arena, &criteria, *intrinsic))
      continue;
    Verdict verdict =
        is_anywhere ? VERDICT_AVAILABLE
                    : verdict_in_llvm(model, &(Question){.intrinsic = *intrinsic}, criteria.target);
    if (verdict == VERDICT_AVAILABLE)
      VEC_PUSH(arena, &listed, *intrinsic);
    unknown_count += verdict == VERDICT_UNKNOWN || verdict == VERDICT_UNCONFIRMED;
  }
  if (criteria.target.chip && !criteria.target.chip->in_llvm)
    diag_note(invocation->diagnostics, NO_LOCATION, "%s is not a target of the LLVM at %s",
              criteria.target.chip->name, model->origin);
  else if (unknown_count)
    diag_note(invocation->diagnostics, NO_LOCATION,
              "%zu more are left out because it is unknown whether they run there", unknown_count);
  else if (!listed.count)
    diag_note(invocation->diagnostics, NO_LOCATION, "no intrinsic fits");
  bool as_json = text_equal(cli_value(invocation, "format"), "json");
  return cli_report(invocation, "show/list",
                    as_json ? context_dump(context_create(arena, model), &listed)
                            : as_lines(arena, model, &listed));
}

const Command command_list = {
    .name = "list",
    .summary = "List intrinsics by chip, family, shape and type",
    .description = "Prints each intrinsic that meets all the options, with its shape, its element "
                   "types and the chips known to run it.",
    .example = "rocdl-bindgen list --target mi300x --family mfma --type fp8",
    .options =
        (const Option[]){
            OPTION_LLVM,
            {"target", 0, "GFX", NULL, "Known to run on this chip"},
            {"wave", 0, "32|64", NULL, "Known to run in this wave size"},
            {"family", 0, "NAMES", NULL, "Of one of these families, such as mfma or wmma"},
            {"shape", 0, "MxNxK", NULL, "Of one of these shapes"},
            {"type", 0, "TYPES", NULL, "With all of these among its element types"},
            {"filter", 0, "REGEX", NULL, "With a name that matches"},
            {"format", 0, "FORMAT", "text|json", "How to print"},
            OPTIONS_OF_PROJECT,
            {0}},
    .run = run,
};
