#include "load/load.h"

#include "facts/availability.h"
#include "facts/builtins.h"
#include "facts/bundles.h"
#include "facts/descriptors.h"
#include "facts/facts.h"
#include "facts/features.h"
#include "facts/helpers.h"
#include "facts/matrix_rules.h"
#include "facts/measurement.h"
#include "facts/mlir.h"
#include "facts/mnemonics.h"
#include "facts/operands.h"
#include "facts/probe_hints.h"
#include "facts/syntax.h"
#include "facts/transposes.h"
#include "facts/uses.h"
#include "load/back_ends.h"
#include "load/bindings.h"
#include "lock/read.h"
#include "read/builder_create.h"
#include "read/helpers.h"
#include "read/intrinsics.h"
#include "read/ods.h"
#include "read/passes.h"
#include "read/stated.h"
#include "resolve/availability.h"
#include "resolve/bindings.h"
#include "resolve/calls.h"
#include "resolve/matrix.h"
#include "resolve/operands.h"
#include "support/file.h"

#include <unistd.h>

static void add_inputs(Model *model, const Strings *paths) {
  VEC_FOR (path, paths)
    VEC_PUSH(model->arena, &model->inputs, *path);
}

static bool open_origin(Model *model, Origin *origin, Diagnostics *diagnostics) {
  if (access(model->origin, F_OK) != 0 || file_is_directory(model->origin)) {
    origin->tree = tree_open(model->arena, model->origin, diagnostics);
    return origin->tree != NULL;
  }
  if (text_ends_with(model->origin, ".td") ||
      text_starts_with(path_base(model->origin), "llvm-config"))
    return DIAG_ERROR(diagnostics, NO_LOCATION,
                      "%s is one file of an LLVM; name its whole checkout, or the install prefix "
                      "that 'llvm-config --prefix' prints",
                      model->origin);
  VEC_PUSH(model->arena, &model->inputs, model->origin);
  origin->lock = lock_open(model->arena, model->origin, diagnostics);
  return origin->lock != NULL;
}

static bool read_intrinsics_of(Origin origin, Model *model) {
  return origin.lock
             ? lock_read_intrinsics(origin.lock, model) && lock_read_stated(origin.lock, model)
             : read_intrinsics(origin.tree, model) && read_stated(origin.tree, &model->stated);
}

static bool join_bindings(Origin origin, Model *model, unsigned parts, BindingsJob *bindings) {
  if (!bindings_finish(bindings, model))
    return false;
  resolve_bindings(model);
  return !(parts & LOAD_BUILDER_CREATE) ||
         (origin.lock ? lock_read_builder_create(origin.lock, model)
                      : read_builder_create(origin.tree, model));
}

static bool read_declarations(Origin origin, Facts *facts, Model *model, unsigned parts) {
  if (origin.lock)
    return lock_read_declarations(model->arena, origin.lock, "helpers", &model->helpers) &&
           lock_read_declarations(model->arena, origin.lock, "passes", &model->passes);
  HelperFiles files = read_helper_files(facts);
  return files.about && read_helpers(origin.tree, &files, &model->helpers) &&
         (!(parts & LOAD_PASSES) || read_passes(origin.tree, &files, &model->passes));
}

static bool load_chips(Model *model, Origin origin, Facts *facts, const MatrixRules *rules,
                       Reporter progress) {
  if (!load_back_ends(origin, facts, progress, model) ||
      !resolve_chips(model, rules, facts->diagnostics))
    return false;
  read_features(facts, model);
  resolve_availability(model, read_measured_availability(facts, model));
  read_overlaid_availability(facts, model);
  return true;
}

static bool load_parts(Model *model, Origin origin, Facts *facts, const LoadRequest *request,
                       BindingsJob *bindings) {
  unsigned parts = request->parts;
  Diagnostics *diagnostics = facts->diagnostics;
  if (!read_intrinsics_of(origin, model))
    return false;
  read_measurement(facts, model);
  // It is as large as the back end's facts, which are parsed meanwhile.
  measured_read_ahead(facts, &model->measurement, "availability");
  // A fault in an overlay is reported whatever the command.
  bool with_layouts = (parts & LOAD_LAYOUTS) || facts->overlays.count;
  MatrixRules *rules = read_matrix_rules(facts, with_layouts);
  if (!rules || !load_chips(model, origin, facts, rules, request->progress) ||
      !resolve_matrix(model, rules, diagnostics))
    return false;
  if (with_layouts)
    read_transposes(facts, rules, model);
  if (with_layouts || (parts & LOAD_USE_FACTS))
    read_descriptor(facts, &model->descriptor);
  read_bundles(facts, model);
  if ((parts & LOAD_ROCDL) || request->dialects.count)
    read_syntax_facts(facts, &model->syntax);
  if (parts & LOAD_BUILTINS)
    read_builtin_naming(facts, &model->builtin_naming);
  if (parts & LOAD_USE_FACTS)
    read_use_facts(facts, model);
  if (parts & LOAD_PROBE_HINTS)
    read_probe_hints(facts, &model->probe_hints);
  if (parts & LOAD_MNEMONICS)
    read_mnemonics(facts, model);
  if (!join_bindings(origin, model, parts, bindings) ||
      ((parts & LOAD_HELPERS) && !read_declarations(origin, facts, model, parts)))
    return false;
  if (parts & LOAD_OPERANDS) {
    read_kinds(facts, model);
    OperandRules operand_rules = read_operand_rules(facts, model);
    if (diagnostics->error_count)
      return false;
    resolve_operands(model, &operand_rules);
  }
  if ((parts & LOAD_CALLS) == LOAD_CALLS)
    resolve_calls(model);
  if (parts & LOAD_MLIR_FACTS)
    read_mlir_facts(facts, model);
  if ((parts & LOAD_OP_KIT) == LOAD_OP_KIT && origin.tree)
    read_op_kit(origin.tree, model);
  if (origin.tree)
    add_inputs(model, &origin.tree->inputs);
  add_inputs(model, &facts->inputs);
  return true;
}

bool load_model(Model *model, const LoadRequest *request, Diagnostics *diagnostics) {
  Facts *facts = facts_open(model->arena, &request->overlays, diagnostics);
  Origin origin = {0};
  if (!facts || !open_origin(model, &origin, diagnostics))
    return false;
  BindingsJob *bindings = bindings_start(model->arena, origin, request->parts, &request->dialects);
  bool is_loaded = load_parts(model, origin, facts, request, bindings);
  bindings_wait(bindings);
  facts_close(facts);
  return is_loaded;
}
