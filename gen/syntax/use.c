#include "syntax/use.h"

#include <string.h>

bool span_is_empty(Span span) {
  return span.start == span.end;
}

Slice span_slice(Slice text, Span span) {
  return (Slice){text.data + span.start, span.end - span.start};
}

char *span_text(Arena *arena, Slice text, Span span) {
  return text_copy(arena, text.data + span.start, span.end - span.start);
}

bool span_is(Slice text, Span span, const char *word) {
  return slice_equal(span_slice(text, span), slice_of(word));
}

DialectSpelling dialect_spelling(Arena *arena, const char *name, const char *cpp_namespace) {
  const char *colon = cpp_namespace ? strrchr(cpp_namespace, ':') : NULL;
  return (DialectSpelling){name, colon ? colon + 1 : cpp_namespace,
                           .record_prefix = text_format(arena, "%s_", text_upper(arena, name))};
}

const Bundle *use_bundle(const Use *use, const char *tag) {
  VEC_FOR (bundle, &use->bundles)
    if (text_equal(bundle->tag, tag))
      return bundle;
  return NULL;
}

const UseAttribute *use_attribute(const Use *use, const char *name) {
  VEC_FOR (attribute, &use->attributes)
    if (text_equal(attribute->name, name))
      return attribute;
  return NULL;
}

bool hint_is_from_triple(const TargetHint *hint) {
  return hint->subarch && text_equal(hint->chip, hint->subarch);
}

const char *use_class_name(const Use *use) {
  return use->name + (use->kind == USE_OP_RECORD ? strlen(use->dialect->record_prefix) : 0);
}

const Op *use_op(const Model *model, const Use *use) {
  const Dialect *dialect = model_dialect(model, use->dialect->name);
  return use->kind == USE_OP ? dialect_op(dialect, use->name)
                             : dialect_op_by_class(dialect, use_class_name(use));
}

const Intrinsic *use_intrinsic(const Model *model, const Use *use) {
  return use->kind == USE_INTRINSIC_ENUM ? model_intrinsic_by_enum(model, use->name)
                                         : model_intrinsic_for_symbol(model, use->name);
}

Uses source_file_next_uses(const SourceFile *file) {
  return file->next_batch ? file->next_batch(file->scan) : (Uses){0};
}

void source_file_restart(const SourceFile *file) {
  if (file->restart)
    file->restart(file->scan);
}
