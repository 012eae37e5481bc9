// The chips of an install: LLVM 23's list of macros, and the C++ tables that trunk builds.
#include "model/chip.h"
#include "read/cpp_text.h"
#include "read/stated.h"
#include "support/map.h"

#include <inttypes.h>
#include <string.h>

#define SUBARCH_ENUMERATOR "Triple::AMDGPUSubArch"

// "amdgpu9.0a" from "90A" and 9; "amdgpu9.4" from "9_4".
static const char *subarch_name(Arena *arena, const char *digits, int64_t major) {
  const char *lower = text_replace(arena, text_lower(arena, digits), "_", ".");
  const char *rest = text_after(lower, text_format(arena, "%" PRId64, major));
  return rest && *rest && *rest != '.'
             ? text_format(arena, SUBARCH_PREFIX "%" PRId64 ".%s", major, rest)
             : text_format(arena, SUBARCH_PREFIX "%s", lower);
}

static StatedChip *chip_under(const Map *keys, const Stated *stated, const char *key) {
  const char *name = map_get(keys, key);
  VEC_FOR (chip, &stated->chips)
    if (text_equal(chip->name, name))
      return chip;
  return NULL;
}

static const char *after_any(const Strings *fields, const char *prefix) {
  VEC_FOR (field, fields)
    if (text_starts_with(*field, prefix))
      return text_after(*field, prefix);
  return NULL;
}

// The version is the field that starts with the bracket.
static const char *subarch_among(Arena *arena, const Strings *fields, const char *bracket) {
  const char *digits = after_any(fields, SUBARCH_ENUMERATOR);
  const char *version = after_any(fields, bracket);
  return digits && version ? subarch_name(arena, digits, strtol(version, NULL, 10)) : NULL;
}

// chip = "AMDGCN_GPU(" name "," enumerator "," [subarch ","] version "," flags ")"
// alias = "AMDGCN_GPU_ALIAS(" name "," enumerator ")"
const char *read_chip_macros(Arena *arena, const char *text, Stated *stated) {
  Map enumerators = {0};
  MacroCalls calls = cpp_macro_calls(arena, slice_of(text));
  VEC_FOR (call, &calls) {
    const Strings *fields = &call->arguments;
    if (!text_starts_with(call->name, "AMDGCN_GPU"))
      continue;
    if (fields->count < 2 || *fields->items[0] != '"')
      return text_format(arena, "%s lacks a name and an enumerator", call->name);
    const char *name = text_replace(arena, fields->items[0], "\"", "");
    if (text_ends_with(call->name, "_ALIAS")) {
      StatedChip *chip = chip_under(&enumerators, stated, fields->items[1]);
      if (chip)
        VEC_PUSH(arena, &chip->aliases, name);
      continue;
    }
    // A chip with wave32 has wave64 too where it has workgroup processors.
    const char *flags = fields->items[fields->count - 1];
    bool wave32 = strstr(flags, "FEATURE_WAVE32") != NULL;
    map_put(arena, &enumerators, fields->items[1], name);
    VEC_PUSH(arena, &stated->chips,
             (StatedChip){name, subarch_among(arena, fields, "("), .wave32 = wave32,
                          .wave64 = !wave32 || strstr(flags, "FEATURE_WGP")});
  }
  return NULL;
}

typedef struct {
  Arena *arena;
  const char *text;
  Buffer names; // The strings that the tables give offsets into.
  Map features; // From an enumerator to the name.
  Map chips;    // From the enumerator of a chip or of its subarch to the name.
} Tables;

// What stands between `#undef GUARD` and the last `#endif` before the next guard; or "".
static const char *section(const Tables *tables, const char *guard) {
  const char *start = strstr(tables->text, text_format(tables->arena, "#undef %s", guard));
  if (!start)
    return "";
  start += strcspn(start, "\n");
  const char *end = strstr(start, "#ifdef GET_");
  return text_copy(tables->arena, start, end ? (size_t)(end - start) : strlen(start));
}

// The items of a section's array, which may have the two pairs of braces of a std::array.
static Strings array_items(const Tables *tables, const char *guard) {
  const char *open = strstr(section(tables, guard), "= {");
  Strings items = {0};
  if (open)
    cpp_read_list(tables->arena, open + strlen(open[3] == '{' ? "= {" : "= "), &items);
  return items;
}

static Strings fields_of(Arena *arena, const char *braced) {
  Strings fields = {0};
  cpp_read_list(arena, braced, &fields);
  return fields;
}

static Strings enumerators(const Tables *tables, const char *guard) {
  const char *text = section(tables, guard);
  return text_split(tables->arena, cpp_compact(tables->arena, (Slice){text, strcspn(text, "#")}),
                    ',');
}

static void read_names(Tables *tables) {
  const char *text = section(tables, "GET_AMDGPU_NAME_TABLE");
  text = strstr(text, "[] =");
  Tokens tokens = tokens_of(tables->arena, slice_of(text ? text + strlen("[] =") : ""), LANGUAGE_C);
  for (size_t i = 0; token_kind(&tokens, i) == TOKEN_STRING; ++i)
    for (text = span_text(tables->arena, tokens.text, token_content(&tokens, i)); *text; ++text) {
      bool is_nul = text_starts_with(text, "\\0");
      buffer_append(&tables->names, is_nul ? "" : text, 1);
      text += is_nul;
    }
}

static const char *name_at(const Tables *tables, const char *offset) {
  int64_t value;
  return text_to_int(offset, &value) && value > 0 && (size_t)value < tables->names.size
             ? tables->names.data + value
             : NULL;
}

static const char *read_features(Tables *tables, Stated *stated) {
  Strings symbols = enumerators(tables, "GET_AMDGPU_FEATURE_ENUM");
  Strings offsets = array_items(tables, "GET_AMDGPU_FEATURE_NAME_TABLE");
  for (size_t i = 0; i < offsets.count; ++i) {
    const char *name = name_at(tables, offsets.items[i]);
    if (!name || i >= symbols.count)
      return "a feature has no name";
    map_put(tables->arena, &tables->features, symbols.items[i], name);
    VEC_PUSH(tables->arena, &stated->features, name);
  }
  return NULL;
}

// row = "{" name "," subarch "," "AMDGPUFeatureBitset({" features "})" "," "{" version "}" ... "}"
static const char *read_row(Tables *tables, const char *row, const char *enumerator,
                            Stated *stated) {
  Arena *arena = tables->arena;
  Strings fields = fields_of(arena, row);
  StatedChip chip = {fields.count ? name_at(tables, fields.items[0]) : NULL,
                     .subarch = subarch_among(arena, &fields, "{")};
  const char *bits = after_any(&fields, "AMDGPUFeatureBitset(");
  if (!chip.name || !bits)
    return "a chip has no name or no features";
  // The rows with no subarch stand for no hardware.
  if (!chip.subarch)
    return NULL;
  Strings symbols = fields_of(arena, bits);
  VEC_FOR (symbol, &symbols) {
    const char *feature = map_get(&tables->features, *symbol);
    if (!feature)
      return text_format(arena, "%s has the unknown feature %s", chip.name, *symbol);
    VEC_PUSH(arena, &chip.features, feature);
  }
  chip.wave64 = !strings_contain(&chip.features, WAVE_FEATURE "32");
  chip.wave32 = !chip.wave64 || strings_contain(&chip.features, "supports-wave32");
  if (enumerator)
    map_put(arena, &tables->chips, enumerator, chip.name);
  map_put(arena, &tables->chips, after_any(&fields, SUBARCH_ENUMERATOR), chip.name);
  VEC_PUSH(arena, &stated->chips, chip);
  return NULL;
}

// alias = "{" name "," enumerator "}"; member = "{" subarch "," family's subarch "}"
static void read_relatives(const Tables *tables, Stated *stated) {
  Arena *arena = tables->arena;
  Strings aliases = array_items(tables, "GET_AMDGPU_GPU_ALIAS_TABLE");
  VEC_FOR (row, &aliases) {
    Strings pair = fields_of(arena, *row);
    StatedChip *chip = pair.count == 2 ? chip_under(&tables->chips, stated, pair.items[1]) : NULL;
    if (chip && name_at(tables, pair.items[0]))
      VEC_PUSH(arena, &chip->aliases, name_at(tables, pair.items[0]));
  }
  Strings members = array_items(tables, "GET_AMDGPU_MAJOR_SUBARCH");
  VEC_FOR (row, &members) {
    Strings pair = fields_of(arena, text_replace(arena, *row, SUBARCH_ENUMERATOR, ""));
    StatedChip *family = pair.count == 2 ? chip_under(&tables->chips, stated, pair.items[1]) : NULL;
    if (family && map_get(&tables->chips, pair.items[0]))
      VEC_PUSH(arena, &family->members, map_get(&tables->chips, pair.items[0]));
  }
}

const char *read_chip_tables(Arena *arena, const char *text, Stated *stated) {
  Tables tables = {arena, text, .names = {.arena = arena}};
  read_names(&tables);
  const char *problem = read_features(&tables, stated);
  Strings symbols = enumerators(&tables, "GET_AMDGPU_GPU_ENUM");
  Strings rows = array_items(&tables, "GET_AMDGPU_GPU_TABLE");
  for (size_t i = 0; i < rows.count && !problem; ++i)
    problem = read_row(&tables, rows.items[i], i < symbols.count ? symbols.items[i] : NULL, stated);
  read_relatives(&tables, stated);
  return problem;
}
