#include "read/builtins.h"

#include "read/cpp_text.h"

#include <ctype.h>
#include <string.h>

// A builtin as its file states it.
typedef struct {
  const char *name, *prototype, *attributes, *features;
  Location location;
} Entry;

typedef const char *PrototypeReader(Arena *arena, const char *text, Prototype *prototype);

typedef struct {
  Tree *tree;
  Model *model;
  Arena *scratch;
  const char *path;
  PrototypeReader *read_prototype;
  Map by_prototype; // To the first builtin that has it: most are shared.
  const Builtin *first_unknown;
  const char *first_problem;
  size_t unknown_count;
} Reader;

static const char *sorted_letters(Arena *arena, const char *attributes) {
  char *letters = arena_alloc(arena, strlen(attributes) + 1);
  size_t count = 0;
  for (; *attributes; ++attributes) {
    if (!isalpha((unsigned char)*attributes) || strchr(letters, *attributes))
      continue;
    size_t place = count++;
    for (; place && letters[place - 1] > *attributes; --place)
      letters[place] = letters[place - 1];
    letters[place] = *attributes;
  }
  return letters;
}

static bool add_builtin(Reader *reader, Entry entry) {
  Arena *arena = reader->model->arena;
  const Builtin *earlier = model_builtin(reader->model, entry.name);
  if (earlier)
    return DIAG_ERROR(reader->tree->diagnostics, entry.location, "%s is already defined at %s",
                      entry.name, location_text(arena, earlier->location));
  Builtin *builtin = ARENA_NEW(arena, Builtin);
  builtin->name = text_copy(arena, entry.name, strlen(entry.name));
  builtin->location = entry.location;
  builtin->attributes = sorted_letters(arena, entry.attributes);
  builtin->features = text_replace(arena, entry.features, " ", "");
  const Builtin *alike = map_get(&reader->by_prototype, entry.prototype);
  if (alike)
    builtin->prototype = alike->prototype;
  const char *problem =
      alike ? NULL : reader->read_prototype(arena, entry.prototype, &builtin->prototype);
  if (!alike && !problem)
    map_put(reader->scratch, &reader->by_prototype, entry.prototype, builtin);
  bool is_checked_by_code = strchr(builtin->attributes, 't') != NULL;
  if (problem) {
    builtin->prototype = (Prototype){0};
    if (!is_checked_by_code && !reader->unknown_count++) {
      reader->first_unknown = builtin;
      reader->first_problem = problem;
    }
  }
  builtin->prototype_holds = !problem && !is_checked_by_code;
  model_add_builtin(reader->model, builtin);
  return true;
}

static bool read_record(Reader *reader, TdRecord *record) {
  Buffer attributes = {.arena = reader->scratch};
  const TdValue *listed = td_field(record, "Attributes");
  for (size_t i = 0; i < td_count(listed); ++i) {
    Slice mangling = td_slice(td_field(td_record(td_item(listed, i)), "Mangling"));
    buffer_append(&attributes, mangling.data, mangling.size);
  }
  const char *prototype = td_string(td_field(record, "Prototype"));
  const char *features = td_string(td_field(record, "Features"));
  Entry entry = {NULL, prototype ? prototype : "", buffer_text(&attributes),
                 features ? features : "",
                 tree_keep_location(reader->tree, td_outermost_location(record))};
  const TdValue *spellings = td_field(record, "Spellings");
  for (size_t i = 0; i < td_count(spellings); ++i) {
    entry.name = td_string(td_item(spellings, i));
    if (entry.name && !add_builtin(reader, entry))
      return false;
  }
  return true;
}

static bool read_td(Reader *reader) {
  const Tablegen *records =
      tree_load_tablegen(reader->tree, reader->scratch, reader->path, NULL, NULL);
  if (!records)
    return false;
  VEC_FOR (record, tablegen_defs(records))
    if (td_has_field(*record, "Spellings") && td_has_field(*record, "Prototype") &&
        !read_record(reader, *record))
      return false;
  return true;
}

static bool open_text(Reader *reader, Slice *text, LineCounter *lines) {
  if (!tree_read(reader->tree, reader->path, text))
    return false;
  *text = slice_without_bom(*text);
  *lines = line_counter_start(*text);
  return true;
}

static bool refuse(const Reader *reader, Slice whole, Location location, const char *expected) {
  diag_error(reader->tree->diagnostics, location, "expected %s", expected);
  diag_quote(reader->tree->diagnostics, whole);
  return false;
}

// Adjacent literals as one text; null when the argument is something else.
static const char *literal_value(Arena *arena, const char *argument) {
  return *argument == '"' ? text_replace(arena, argument, "\"", "") : NULL;
}

// macro = name "(" name "," type "," attributes ["," ... features] ")"
static bool read_def(Reader *reader) {
  Slice whole;
  LineCounter lines;
  if (!open_text(reader, &whole, &lines))
    return false;
  Arena *arena = reader->scratch;
  MacroCalls calls = cpp_macro_calls(arena, whole);
  VEC_FOR (call, &calls) {
    Location location = {reader->path, line_counter_advance(&lines, call->offset), 0};
    Strings parts = call->arguments;
    if (parts.count < 3)
      return refuse(reader, whole, location, "BUILTIN(name, \"type\", \"attributes\")");
    bool is_gated = text_starts_with(call->name, "TARGET_") && parts.count > 3;
    Entry entry = {parts.items[0], literal_value(arena, parts.items[1]),
                   literal_value(arena, parts.items[2]),
                   is_gated ? literal_value(arena, parts.items[parts.count - 1]) : "", location};
    if (!entry.prototype || !entry.attributes || !entry.features)
      return refuse(reader, whole, location, "strings after the builtin's name");
    if (!add_builtin(reader, entry))
      return false;
  }
  return true;
}

// info = "StrOffsets{" (offset "/* " text " */" ","?){3,4} "}"
static bool read_inc(Reader *reader) {
  Slice whole;
  LineCounter lines;
  if (!open_text(reader, &whole, &lines))
    return false;
  for (const char *text = whole.data; (text = strstr(text, "StrOffsets{"));) {
    Location location = {reader->path, line_counter_advance(&lines, (size_t)(text - whole.data)),
                         0};
    const char *line_end = text_find_or_end(text, '\n');
    const char *parts[4] = {[3] = ""};
    for (size_t i = 0; i < COUNT_OF(parts); ++i) {
      const char *open = memmem(text, (size_t)(line_end - text), "/* ", 3);
      if (!open && parts[i])
        break;
      text = open ? memmem(open + 3, (size_t)(line_end - open - 3), " */", 3) : NULL;
      if (!text)
        return refuse(reader, whole, location, "a name, type, attributes and features in comments");
      parts[i] = text_copy(reader->scratch, open + 3, (size_t)(text - open - 3));
    }
    if (!add_builtin(reader, (Entry){parts[0], parts[1], parts[2], parts[3], location}))
      return false;
  }
  return true;
}

// Sources come before what is built from them.
static const struct {
  const char *name;
  bool (*read)(Reader *reader);
  PrototypeReader *read_prototype;
} formats[] = {
    {"clang/Basic/BuiltinsAMDGPU.td", read_td, prototype_parse},
    {"clang/Basic/BuiltinsAMDGPU.def", read_def, prototype_decode},
    {"clang/Basic/BuiltinsAMDGPU.inc", read_inc, prototype_decode},
};

static void report_unknowns(const Reader *reader) {
  size_t others = reader->unknown_count - 1;
  diag_warning(reader->tree->diagnostics, reader->first_unknown->location,
               "the prototype of %s%s is in a form that this rocdl-bindgen cannot read, and is not "
               "checked: %s",
               reader->first_unknown->name,
               others ? text_format(reader->scratch, " (and of %zu more)", others) : "",
               reader->first_problem);
}

bool read_builtins(Tree *tree, Model *model) {
  size_t format = 0;
  const char *path;
  while (!(path = tree_find(tree, formats[format].name)))
    if (++format == COUNT_OF(formats))
      return true;
  size_t errors_before = tree->diagnostics->error_count;
  Reader reader = {.tree = tree,
                   .model = model,
                   .scratch = arena_create(),
                   .path = path,
                   .read_prototype = formats[format].read_prototype};
  if (formats[format].read(&reader) && !model->builtins.count)
    diag_error(tree->diagnostics, ((Location){path, 1, 0}), "no builtin is defined here");
  if (reader.unknown_count)
    report_unknowns(&reader);
  arena_destroy(reader.scratch);
  model_sort_builtins(model);
  model->has_builtins = true;
  return tree->diagnostics->error_count == errors_before;
}
