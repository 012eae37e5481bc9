#include "migrate/confirm.h"

#include "scan/scan.h"

// An op or a call of the edited text.
typedef struct {
  Span name, span;
  const char *subject;
  SubjectKind subject_kind;
  WrappedUse *alone; // May be null.
} NewUse;

typedef struct EditedText {
  Confirmer *confirmer;
  const char *path;
  Slice text;          // That of an IR file is gone once its uses are noted.
  Spans before, after; // Of each edit.
  Spans part_spans;
  WrappedParts parts;
  VEC(NewUse) uses;
  Map subjects; // The names that its uses share.
} EditedText;

static bool is_edited(const EditedText *file, Span span) {
  size_t index = spans_first_reaching(&file->after, span.start);
  return index < file->after.count && file->after.items[index].start <= span.end;
}

// An op of another dialect is asked about alone only for the sake of its edit.
static void note_use(void *context, Arena *scratch, const Site *site) {
  EditedText *file = context;
  Confirmer *confirmer = file->confirmer;
  if ((site->kind != SITE_OP && site->kind != SITE_INTRINSIC) || site->pattern || site->quoting ||
      site->is_negated || site->form == FORM_NAME || site->form == FORM_DECLARATION ||
      (site->kind == SITE_INTRINSIC && !text_starts_with(site->name, AMDGCN_PREFIX)))
    return;
  NewUse use = {site->name_span, site->span,
                map_intern(confirmer->arena, &file->subjects,
                           slice_of(site->subject ? site->subject->name : site->name)),
                .subject_kind = site->kind == SITE_OP ? SUBJECT_OP : SUBJECT_INTRINSIC};
  if (!site->dialect || text_equal(site->dialect->name, ROCDL_DIALECT) ||
      text_equal(site->dialect->name, AMDGPU_DIALECT) || is_edited(file, site->span))
    use.alone = verifier_wrap(confirmer->verifier, scratch, site);
  if (use.alone)
    verifier_reply(confirmer->verifier, use.alone, (Target){0});
  VEC_PUSH(confirmer->arena, &file->uses, use);
}

static int compare_uses(const void *left, const void *right) {
  return ((const NewUse *)left)->name.start < ((const NewUse *)right)->name.start ? -1 : 1;
}

void confirm_note_file(Confirmer *confirmer, const SourceFile *source, const Edits *edits) {
  Arena *arena = confirmer->arena;
  EditedText *file = ARENA_NEW(arena, EditedText);
  *file =
      (EditedText){confirmer, text_format(arena, "%s", source->path),
                   .text = edits_apply(source->language == LANGUAGE_MLIR ? arena : source->arena,
                                       source->text, edits)};
  size_t shift = 0;
  VEC_FOR (edit, edits) {
    Span after = {edit->span.start + shift, edit->span.start + shift + strlen(edit->text)};
    shift = after.end - edit->span.end;
    VEC_PUSH(arena, &file->before, edit->span);
    VEC_PUSH(arena, &file->after, after);
  }
  scan_text(&confirmer->scan, file->path, file->text, &(SiteVisitor){file, .visit = note_use});
  VEC_SORT(&file->uses, compare_uses);
  if (source->language == LANGUAGE_MLIR)
    file->parts = verifier_wrap_parts(
        confirmer->verifier,
        &(SourceFile){source->arena, file->path, source->language, .text = file->text});
  VEC_FOR (part, &file->parts) {
    VEC_PUSH(arena, &file->part_spans, part->span);
    if (part->use)
      verifier_reply(confirmer->verifier, part->use, (Target){0});
  }
  VEC_PUSH(arena, &confirmer->files, file);
}

// What an edit wrote stands for all that it replaced.
static size_t offset_before(const EditedText *file, size_t offset, bool is_end) {
  size_t index = spans_first_reaching(&file->after, offset + !is_end);
  if (index < file->after.count && file->after.items[index].start < offset + !is_end)
    return is_end ? file->before.items[index].end : file->before.items[index].start;
  return index ? offset - file->after.items[index - 1].end + file->before.items[index - 1].end
               : offset;
}

static void add_refusal(const EditedText *file, RefusedPlaces *refusals, NewUse use, Reply reply) {
  Span span = {offset_before(file, use.name.start, false), offset_before(file, use.name.end, true)};
  VEC_PUSH(
      file->confirmer->arena, &refusals->list,
      (RefusedPlace){span, use.subject, use.subject_kind, reply.program, .words = reply.words});
}

static Reply reply_to(const EditedText *file, WrappedUse *use) {
  return use ? verifier_reply(file->confirmer->verifier, use, (Target){0}) : (Reply){0};
}

// It is about the first op on its line, if there is one; and that may have been refused alone too.
static void add_part_refusal(const EditedText *file, RefusedPlaces *refusals, Span part,
                             Reply reply, const NewUse *use, const NewUse *end) {
  Span line = line_at(file->text, part.start);
  for (int i = 1; i < reply.line && line.end + 1 < part.end; ++i)
    line = line_at(file->text, line.end + 1);
  NewUse blamed = {span_trimmed(file->text, line), .subject = OTHER_TEXT,
                   .subject_kind = SUBJECT_OP};
  for (; use < end && use->name.start < line.end; ++use) {
    if (use->span.end > line.start && reply_to(file, use->alone).kind == REPLY_REFUSED)
      return;
    if (use->name.start >= line.start && text_equal(blamed.subject, OTHER_TEXT))
      blamed.subject = use->subject, blamed.subject_kind = use->subject_kind;
  }
  add_refusal(file, refusals, blamed, reply);
}

static void finish_file(const EditedText *file, RefusedPlaces *refusals, Confirmation *counts) {
  const NewUse *first = file->uses.items, *end = first + file->uses.count;
  VEC_FOR (part, &file->parts) {
    while (first < end && first->name.start < part->span.start)
      ++first;
    Reply reply = reply_to(file, part->use);
    if (reply.kind == REPLY_REFUSED)
      add_part_refusal(file, refusals, part->span, reply, first, end);
  }
  VEC_FOR (use, &file->uses) {
    size_t part = spans_first_reaching(&file->part_spans, use->name.end);
    bool is_in_sound_part = part < file->parts.count &&
                            reply_to(file, file->parts.items[part].use).kind == REPLY_ACCEPTED;
    Reply alone = reply_to(file, use->alone);
    ++counts->uses;
    if (is_in_sound_part || alone.kind == REPLY_ACCEPTED)
      ++counts->accepted;
    else if (alone.kind == REPLY_REFUSED)
      add_refusal(file, refusals, *use, alone);
  }
}

Map confirm_finish(const Confirmer *confirmer, Confirmation *counts) {
  Map by_path = {0};
  VEC_FOR (file, &confirmer->files) {
    RefusedPlaces refusals = {0};
    finish_file(*file, &refusals, counts);
    refusals_sort(confirmer->arena, &refusals);
    if (refusals.list.count)
      map_put(confirmer->arena, &by_path, (*file)->path,
              arena_copy(confirmer->arena, &refusals, sizeof refusals));
  }
  return by_path;
}
