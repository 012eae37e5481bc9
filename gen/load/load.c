#include "load/load.h"

#include "facts/assembly.h"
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

// The variants get their layouts as they are made, so this loads LOAD_INSTRUCTIONS too.
static bool load_core(Model *model, Origin origin, Facts *facts, bool with_instructions,
                      Reporter progress, BindingsJob *bindings) {
  if (!read_intrinsics_of(origin, model))
    return false;
  read_measurement(facts, model);
  // It is as large as the back end's facts, which are parsed meanwhile.
  measured_read_ahead(facts, &model->measurement, "availability");
  MatrixRules *rules = read_matrix_rules(facts, with_instructions);
  if (!rules || !load_chips(model, origin, facts, rules, progress) ||
      !resolve_matrix(model, rules, facts->diagnostics))
    return false;
  if (with_instructions) {
    read_transposes(facts, rules, model);
    read_descriptor(facts, &model->descriptor);
    read_mnemonics(facts, model);
  }
  read_bundles(facts, model);
  read_syntax_facts(facts, &model->syntax);
  read_builtin_naming(facts, &model->measurement, &model->builtin_naming);
  if (!bindings_finish(bindings, model))
    return false;
  resolve_bindings(model);
  return true;
}

static bool load_cpp_api(Model *model, Origin origin, Facts *facts) {
  if (origin.lock)
    return lock_read_builder_create(origin.lock, model) &&
           lock_read_declarations(model->arena, origin.lock, "helpers", &model->helpers) &&
           lock_read_declarations(model->arena, origin.lock, "passes", &model->passes);
  HelperFiles files = read_helper_files(facts);
  return files.about && read_builder_create(origin.tree, model) &&
         read_helpers(origin.tree, &files, &model->helpers) &&
         read_passes(origin.tree, &files, &model->passes);
}

static bool load_usage(Model *model, Facts *facts) {
  read_use_facts(facts, model);
  read_probe_hints(facts, &model->probe_hints);
  read_kinds(facts, model);
  read_assembly_facts(facts, model);
  OperandRules rules = read_operand_rules(facts, model);
  if (facts->diagnostics->error_count)
    return false;
  resolve_operands(model, &rules);
  read_mlir_facts(facts, model);
  return true;
}

static bool includes(unsigned parts, LoadParts part) {
  return (parts & part) == part;
}

static bool load_parts(Model *model, Origin origin, Facts *facts, const LoadRequest *request,
                       BindingsJob *bindings) {
  unsigned parts = request->parts;
  // A fault in an overlay's layouts is reported whatever the command.
  bool with_instructions = includes(parts, LOAD_INSTRUCTIONS) || facts->overlays.count;
  if (!load_core(model, origin, facts, with_instructions, request->progress, bindings) ||
      (includes(parts, LOAD_CPP_API) && !load_cpp_api(model, origin, facts)) ||
      (includes(parts, LOAD_USAGE) && !load_usage(model, facts)))
    return false;
  if (includes(parts, LOAD_CALLS))
    resolve_calls(model);
  if (includes(parts, LOAD_OP_KIT) && origin.tree)
    read_op_kit(origin.tree, model);
  if (origin.tree)
    add_inputs(model, &origin.tree->inputs);
  add_inputs(model, &facts->inputs);
  // No generated file depends on it, so it comes after the inputs.
  if (includes(parts, LOAD_USAGE) && origin.tree)
    model->use_facts.upgrade_code = read_upgrade_code(origin.tree);
  return true;
}

bool load_model(Model *model, const LoadRequest *request, Diagnostics *diagnostics) {
  Facts *facts = facts_open(model->arena, &request->overlays, diagnostics);
  Origin origin = {0};
  if (!facts || !open_origin(model, &origin, diagnostics))
    return false;
  BindingsJob *bindings = bindings_start(model->arena, origin, &request->dialects);
  bool is_loaded = load_parts(model, origin, facts, request, bindings);
  bindings_wait(bindings);
  facts_close(facts);
  return is_loaded;
}

bool load_some_dialects(Model *model, const Strings *names, Diagnostics *diagnostics) {
  Tree *tree = tree_open(model->arena, model->origin, diagnostics);
  if (tree)
    read_some_dialects(tree, model, names);
  return tree != NULL;
}
