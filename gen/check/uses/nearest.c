// What to say of a builtin that a chip lacks: where it runs, and what the chip has in its place.
#include "check/uses/use_check.h"

#include "support/suggest.h"

enum { FAR = 32 };

static int octaves_between(int one, int other) {
  int octaves = 0;
  for (int low = one < other ? one : other; low > 0 && low < one + other - low; low *= 2)
    ++octaves;
  return one == other ? 0 : octaves + !octaves;
}

static bool share_element(const Variant *one, const Variant *other, Matrix matrix) {
  return one->elements[matrix] == other->elements[matrix] ||
         element_type_covers(one->elements[matrix], other->elements[matrix]->name) ||
         element_type_covers(other->elements[matrix], one->elements[matrix]->name);
}

// The element types count for most, then the tile, and the length of K for least.
static int distance_between(const Variant *own, const Variant *other) {
  enum { INPUT = 64, ACCUMULATOR = 32, SPARSITY = 16, TILE = 4 };
  const Shape *shape = own->intrinsic->shape, *theirs = other->intrinsic->shape;
  int distance =
      octaves_between(shape->k, theirs->k) + (SPARSITY * (shape->sparse != theirs->sparse)) +
      (TILE * (octaves_between(shape->m, theirs->m) + octaves_between(shape->n, theirs->n) +
               (shape->blocks != theirs->blocks))) +
      (own->params.count != other->params.count);
  for (int matrix = 0; matrix < MATRIX_COUNT; ++matrix)
    if (!share_element(own, other, matrix))
      distance += matrix < MATRIX_C
                      ? INPUT + abs(own->elements[matrix]->bits - other->elements[matrix]->bits)
                      : ACCUMULATOR;
  return distance;
}

static const char *nearest_matrix(const Judge *judge, const Intrinsic *intrinsic, Target target) {
  const Variant *nearest = NULL;
  int least = INT32_MAX;
  VEC_FOR (each, &judge->model->variants) {
    const Variant *other = *each;
    if (!other->intrinsic->shape || !variant_runs_on(other, target) || !other->builtin ||
        !model_builtin(judge->model, other->builtin))
      continue;
    int distance = distance_between(intrinsic->variants.items[0], other);
    if (distance < least)
      least = distance, nearest = other;
  }
  return nearest ? text_format(judge->arena, "%s (%s)", nearest->builtin, nearest->instruction)
                 : NULL;
}

// Of the builtins that do the same job, the one whose name is nearest.
static const char *nearest_name(const Judge *judge, const Builtin *builtin, Target target) {
  const char *own = text_after(builtin->name, BUILTIN_PREFIX), *nearest = NULL;
  size_t least = SIZE_MAX / 2;
  VEC_FOR (job, &judge->model->use_facts.same_jobs) {
    if (!own || !regex_match(*job, own))
      continue;
    VEC_FOR (other, &judge->model->builtins) {
      const char *name = text_after((*other)->name, BUILTIN_PREFIX);
      size_t distance = name && regex_match(*job, name) ? edit_distance(own, name, FAR) : least;
      if (!distance || distance >= least)
        continue;
      Question question = question_of_builtin(judge->arena, *other);
      if (answer_permits(verdict_on(judge->model, &question, target)))
        least = distance, nearest = (*other)->name;
    }
  }
  return nearest;
}

const char *nearest_builtin(const Judge *judge, const Builtin *builtin, Target target) {
  const Intrinsic *intrinsic = builtin->intrinsic;
  return intrinsic && intrinsic->shape && intrinsic->variants.count
             ? nearest_matrix(judge, intrinsic, target)
             : nearest_name(judge, builtin, target);
}

const char *builtin_alternatives(const Judge *judge, const Builtin *builtin, Target target) {
  UseCheck *check = judge->check;
  const char *where = target_text(judge->arena, target);
  const char *key = text_format(judge->arena, "%s %s", builtin->name, where);
  const char *text = map_get(&check->alternatives, key);
  if (text)
    return text;
  Question question = question_of_builtin(judge->arena, builtin);
  const char *nearest = nearest_builtin(judge, builtin, target);
  text = text_format(
      check->arena, "%s%s", runs_on_text(judge, &question),
      nearest ? text_format(judge->arena, "; the nearest that %s has is %s", where, nearest) : "");
  map_put(check->arena, &check->alternatives, text_format(check->arena, "%s", key), text);
  return text;
}
