// Reads any bytes as a lock file, prints the formats of its ops, and writes it again.
#include "lock/read.h"
#include "lock/write.h"
#include "resolve/bindings.h"
#include "syntax/parse.h"
#include "syntax/print.h"

#include <sys/mman.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void use_formats(const Model *model, const Op *op) {
  for (int is_generic = 0; is_generic < 2; ++is_generic) {
    const Format *format = format_of(model->arena, &model->syntax, op, &op->arguments, is_generic);
    Words words = op_usage_words(model->arena, format, USAGE_FULL);
    OpText text = op_text_of_code(model->arena, slice_of(words_text(model->arena, &words)));
    op_parse(model->arena, format, &text);
  }
}

static bool read_all(const YamlNode *lock, Model *model) {
  return lock && lock_read_intrinsics(lock, model) && lock_read_stated(lock, model) &&
         lock_read_dialect(lock, model, ROCDL_DIALECT) &&
         lock_read_dialect(lock, model, AMDGPU_DIALECT) && lock_read_builtins(lock, model) &&
         lock_read_builder_create(lock, model);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  int file = memfd_create("lock", 0);
  if (file < 0 || write(file, data, size) != (ssize_t)size)
    abort();
  Arena *arena = arena_create();
  Diagnostics diagnostics = {.arena = arena};
  Model model = {.arena = arena, .origin = text_format(arena, "/proc/self/fd/%d", file)};
  if (read_all(lock_open(arena, model.origin, &diagnostics), &model)) {
    resolve_bindings(&model);
    VEC_FOR (dialect, &model.dialects)
      VEC_FOR (op, &(*dialect)->ops)
        use_formats(&model, *op);
    emit_lock(arena, &model);
  }
  close(file);
  arena_destroy(arena);
  return 0;
}
