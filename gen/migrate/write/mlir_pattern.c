// FileCheck lines about an op are parsed as code is, but their wildcards hide some fields, and may
// leave open which is which. So each reading is changed, and printed with nothing, each and all
// that may be hidden. Lines that match all of that stay. Others are composed anew, and must then
// match it. Either way they must still refuse another value of each attribute that they state.
#include "lang/mlir/mlir.h"
#include "migrate/shape.h"
#include "migrate/write/mlir_instance.h"
#include "migrate/write/values.h"
#include "migrate/write/write.h"
#include "syntax/pattern.h"
#include "syntax/print.h"

// One reading of the old lines, and what becomes of it.
typedef struct {
  const Reading *reading;
  bool matches_least, matches_most; // The old lines, of the old op.
  Ints matches_alone;               // The fields with which they match it, if it has no other.
  Instance intended;
} Outcome;

typedef struct {
  Editor *editor;
  Arena *arena;
  const OpText *text;
  const Format *old, *new;
  Strings lines;
  VEC(Outcome) outcomes;
  const char *unchecked; // An attribute that the last lines to be tried no longer check.
} Rewriter;

static bool matches(Arena *arena, const Strings *lines, const Instance *instance, PrintMode mode) {
  Printed printed = op_print(arena, instance, mode);
  return !printed.problem && pattern_matches(arena, lines, &printed.words);
}

// Prints the op with just this one of the fields that wildcards may hide; -1 for none.
static bool matches_with(Arena *arena, const Strings *lines, const Instance *instance, int field) {
  Instance chosen = instance_copy(arena, instance);
  chosen.may_have_others = false;
  VEC_FOR (each, &chosen.fields)
    if (each->value.presence == PRESENCE_MAYBE && each - chosen.fields.items != field)
      each->value.presence = each->type.presence = PRESENCE_ABSENT;
  return matches(arena, lines, &chosen, PRINT_MOST);
}

static Outcome outcome_of(const Rewriter *rewriter, const Strings *lines, const Reading *reading) {
  Arena *arena = rewriter->arena;
  const Instance *instance = &reading->instance;
  Outcome each = {reading, matches(arena, lines, instance, PRINT_LEAST),
                  .matches_most = matches(arena, lines, instance, PRINT_MOST)};
  // If the lines match both with and without the hidden fields, they do not depend on them.
  for (int i = 0;
       !(each.matches_least && each.matches_most) && (size_t)i < instance->format->argument_count;
       ++i)
    if (instance->fields.items[i].value.presence == PRESENCE_MAYBE &&
        matches_with(arena, lines, instance, i))
      VEC_PUSH(arena, &each.matches_alone, i);
  return each;
}

static bool states_unprinted_default(const Instance *instance) {
  for (size_t i = 0; i < instance->fields.count && !instance->format->is_generic; ++i) {
    const Field *field = &instance->fields.items[i];
    int64_t fallback;
    if (spelling_is_keyed(field->spelling) && field->value.is_known &&
        op_value_default(&instance->format->fields.items[i], &fallback) &&
        fallback == field->value.integer)
      return true;
  }
  return false;
}

static bool fits_new(const Rewriter *rewriter, const OpText *text) {
  Parse parse = op_parse(rewriter->arena, rewriter->new, text);
  Strings lines = pattern_lines(rewriter->arena, text);
  VEC_FOR (reading, &parse.readings) {
    Outcome each = outcome_of(rewriter, &lines, reading);
    if ((each.matches_least || each.matches_most) &&
        !has_entry_of(&reading->instance, rewriter->old) &&
        !states_unprinted_default(&reading->instance))
      return true;
  }
  return false;
}

static Instance with_other_value(Arena *arena, const Instance *instance, size_t index) {
  Instance other = instance_copy(arena, instance);
  Atom *value = &other.fields.items[index].value;
  value->presence =
      instance->format->fields.items[index].is_unit ? PRESENCE_ABSENT : PRESENCE_STATED;
  value->text = "!";
  return other;
}

// With those of the hidden fields that made the old lines match the old op.
static bool matches_as_before(const Rewriter *rewriter, const Strings *lines,
                              const Instance *instance, const Outcome *each) {
  if (each->matches_least || each->matches_most)
    return matches(rewriter->arena, lines, instance,
                   each->matches_least ? PRINT_LEAST : PRINT_MOST);
  int field = each->matches_alone.items[0];
  if (instance->format != each->reading->instance.format)
    field = transition_target(rewriter->editor->transition, field);
  return matches_with(rewriter->arena, lines, instance, field);
}

static bool checks_as_much(Rewriter *rewriter, const Strings *lines, const Outcome *each) {
  Arena *arena = rewriter->arena;
  const Instance *old = &each->reading->instance;
  const Ints *sources = &rewriter->editor->transition->sources;
  for (size_t i = 0; i < sources->count; ++i) {
    int source = sources->items[i];
    if (source < 0 || old->fields.items[source].value.presence != PRESENCE_STATED ||
        !rewriter->new->fields.items[i].is_attribute ||
        shape_implies_default(rewriter->editor, &each->intended, i))
      continue;
    Instance before = with_other_value(arena, old, (size_t)source);
    Instance after = with_other_value(arena, &each->intended, i);
    if (!is_nameless_pattern(old->fields.items[source].value.text) &&
        !matches_as_before(rewriter, &rewriter->lines, &before, each) &&
        matches_as_before(rewriter, lines, &after, each)) {
      rewriter->unchecked = after.fields.items[i].name;
      return false;
    }
  }
  return true;
}

// The new op may have lost all the text that a wildcard matched.
static bool may_lose_hidden_text(const Rewriter *rewriter, const Outcome *each) {
  const Fields *fields = &each->reading->instance.fields;
  for (size_t i = 0; i < rewriter->old->argument_count; ++i) {
    int target = transition_target(rewriter->editor->transition, (int)i);
    if (fields->items[i].value.presence == PRESENCE_MAYBE &&
        (target < 0 || spelling_is_keyed(rewriter->new->spellings[target]) !=
                           spelling_is_keyed(fields->items[i].spelling)))
      return true;
  }
  return false;
}

static bool serves_every_outcome(Rewriter *rewriter, const Strings *lines) {
  VEC_FOR (each, &rewriter->outcomes) {
    bool needs_least = each->matches_least || may_lose_hidden_text(rewriter, each);
    if ((needs_least && !matches(rewriter->arena, lines, &each->intended, PRINT_LEAST)) ||
        (each->matches_most && !matches(rewriter->arena, lines, &each->intended, PRINT_MOST)) ||
        !checks_as_much(rewriter, lines, each))
      return false;
    VEC_FOR (field, &each->matches_alone)
      if (!matches_with(rewriter->arena, lines, &each->intended,
                        transition_target(rewriter->editor->transition, *field)))
        return false;
  }
  return true;
}

static bool is_old_reading(void *context, const Reading *reading) {
  const Rewriter *rewriter = context;
  Outcome each = outcome_of(rewriter, &rewriter->lines, reading);
  return (each.matches_least || each.matches_most || each.matches_alone.count) &&
         !has_entry_of(&reading->instance, rewriter->new);
}

// A variable stands for the constant that it was captured from.
static SiteArguments arguments_of(const Rewriter *rewriter, const Instance *instance) {
  SiteArguments arguments =
      arguments_of_instance(rewriter->arena, rewriter->text->source, instance, NULL, false);
  for (size_t i = 0; i < arguments.count; ++i)
    if (!rewriter->old->fields.items[i].is_attribute &&
        arguments.items[i].presence == PRESENCE_STATED)
      arguments.items[i].value = captured_constant(rewriter->editor, arguments.items[i].span);
  return arguments;
}

static void read_outcomes(Rewriter *rewriter) {
  Parse parse = op_parse_filtered(rewriter->arena, rewriter->old, rewriter->text,
                                  &(ReadingFilter){is_old_reading, rewriter});
  VEC_FOR (reading, &parse.readings) {
    Outcome each = outcome_of(rewriter, &rewriter->lines, reading);
    SiteArguments arguments = arguments_of(rewriter, &reading->instance);
    each.intended = instance_after(rewriter->editor, &reading->instance, &arguments);
    VEC_PUSH(rewriter->arena, &rewriter->outcomes, each);
  }
}

static bool reads_back(const Rewriter *rewriter, const Strings *lines, const Instance *intended) {
  Buffer source = {.arena = rewriter->arena};
  Spans spans = {0};
  VEC_FOR (each, lines) {
    const char *line = text_replace(rewriter->arena, *each, RESTRAINED_CHARACTER, ".");
    VEC_PUSH(rewriter->arena, &spans, (Span){source.size, source.size + strlen(line)});
    buffer_printf(&source, "%s\n", line);
  }
  OpText text = op_text_of_lines(rewriter->arena, buffer_slice(&source), spans);
  Parse parse = op_parse(rewriter->arena, rewriter->new, &text);
  VEC_FOR (reading, &parse.readings)
    if (instances_agree(&reading->instance, intended))
      return true;
  return false;
}

static bool keeps_types(const Outcome *each, const Words *words) {
  const Format *format = each->intended.format;
  for (size_t i = 0; i < format->fields.count; ++i) {
    Span origin = each->intended.fields.items[i].type.origin;
    bool is_kept = span_is_empty(origin) || format->fields.items[i].is_attribute;
    VEC_FOR (word, words)
      is_kept |= word->origin.start == origin.start;
    if (!is_kept)
      return false;
  }
  return true;
}

static void write_lines(const Rewriter *rewriter, const Strings *lines) {
  Editor *editor = rewriter->editor;
  for (size_t i = 0; i < lines->count; ++i) {
    Span span = rewriter->text->lines.items[i];
    const CheckLine *line = &editor->site->pattern->lines.items[i];
    if (i && !*lines->items[i] && span.end == line->pattern.end)
      editor_replace(editor, line->line, "");
    else
      editor_replace(editor, span, lines->items[i]);
  }
}

static bool compose_lines(Rewriter *rewriter) {
  for (PatternStyle style = STYLE_PLAIN; style < STYLE_COUNT; ++style)
    VEC_FOR (each, &rewriter->outcomes) {
      Printed printed = op_print(rewriter->arena, &each->intended, PRINT_MOST);
      Strings lines = pattern_compose(rewriter->arena, rewriter->text, &each->reading->words,
                                      &printed.words, style);
      if (keeps_types(each, &printed.words) && serves_every_outcome(rewriter, &lines) &&
          reads_back(rewriter, &lines, &each->intended)) {
        write_lines(rewriter, &lines);
        return true;
      }
    }
  return false;
}

// A variable that was captured from a constant shows that the lines are in the old syntax.
static bool names_constant(const Rewriter *rewriter) {
  VEC_FOR (word, &rewriter->outcomes.items->reading->words)
    if (word->kind == WORD_VALUE && captured_constant(rewriter->editor, word->origin).kind)
      return true;
  return false;
}

// Whether the lines need no edit. If they do, or it cannot be told, the site may be refused.
static bool needs_no_edit(Rewriter *rewriter) {
  read_outcomes(rewriter);
  if (rewriter->outcomes.count)
    return !rewriter->editor->reason && serves_every_outcome(rewriter, &rewriter->lines);
  return fits_new(rewriter, rewriter->text) || !may_use_change(rewriter->editor, rewriter->text) ||
         editor_refuse(rewriter->editor, "it fits neither the old syntax nor the new");
}

// A SAME line of another prefix continues the first in some runs, so no one edit suits all runs.
static void check_other_prefixes(const Rewriter *own) {
  VEC_FOR (line, &own->editor->site->pattern->other_same_lines) {
    Span spans[] = {own->text->lines.items[0], line->pattern};
    OpText text = op_text_of_lines(own->arena, own->text->source, (Spans){spans, 2, 2});
    Rewriter other = {own->editor, own->arena, &text,
                      own->old,    own->new,   .lines = pattern_lines(own->arena, &text)};
    if (!needs_no_edit(&other))
      editor_refuse(own->editor, "a SAME line of another prefix continues it");
  }
}

static bool has_custom_form(const Op *op) {
  return op->assembly_format || op->has_custom_format;
}

static bool gains_custom_form(Editor *editor) {
  return !has_custom_form(editor->transition->old->op) &&
         has_custom_form(editor->transition->new->op) &&
         !checks_read_generic_form(editor_mentions(editor));
}

void rewrite_pattern(Editor *editor) {
  Arena *arena = editor->arena;
  const OpText *text = &editor->site->op->text;
  const Format *old = editor->site->op->format;
  Rewriter rewriter = {editor,
                       arena,
                       text,
                       old,
                       subject_format(editor->transition->new, old->is_generic),
                       .lines = pattern_lines(arena, text)};
  if (old->is_generic && gains_custom_form(editor))
    editor_refuse(editor, "MLIR prints the op in a form of its own now");
  if (old->is_unknown || rewriter.new->is_unknown) {
    if (may_use_change(editor, text))
      editor_refuse(editor, UNKNOWN_SYNTAX_REASON);
    return;
  }
  check_other_prefixes(&rewriter);
  if (needs_no_edit(&rewriter) || editor->reason)
    return;
  bool fits = fits_new(&rewriter, text);
  // A directive may take any text, so some of the readings are not meant.
  bool may_be_new = fits && !old->is_understood;
  if (may_be_new && !may_use_change(editor, text))
    return;
  if (fits && !names_constant(&rewriter) && transition_is_ambiguous(editor->transition))
    editor_refuse(editor, "it fits both the old syntax and the new, which differ");
  else if (compose_lines(&rewriter) || may_be_new)
    return;
  if (rewriter.unchecked)
    editor_refuse(editor, "in the new syntax it would no longer check %s", rewriter.unchecked);
  editor_refuse(editor, "its wildcards allow more than one rewrite");
}
