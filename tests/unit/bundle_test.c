// The bundle rules, case by case against LLVM's own verifier.
#include "unit.h"

#include "facts/bundles.h"
#include "facts/measurement.h"
#include "read/intrinsics.h"

#include <stdio.h>

typedef enum { FINE, STRICTER, NOT_TAKEN } Verdict;

typedef struct {
  const char *callee;
  const char *bundles; // "tag:operand,operand;tag:..." with operands as LLVM IR writes them.
  Verdict verdict;
  const char *message;
} Case;

#define ASSUME "llvm.assume"
#define BARRIER "llvm.amdgcn.s.barrier"
#define NOT_CONVERGENT "llvm.amdgcn.s.dcache.inv"
#define CONTROL "convergencectrl:token %t"

static const Case cases[] = {
    {BARRIER, CONTROL, FINE, NULL},
    {BARRIER, "convergencectrl:", NOT_TAKEN, "'convergencectrl' takes 1 operand, not 0"},
    {BARRIER, "convergencectrl:i32 %i", NOT_TAKEN,
     "operand 0 of 'convergencectrl' must be a token"},
    {BARRIER, CONTROL ";" CONTROL, NOT_TAKEN, "'convergencectrl' may appear only once"},
    {BARRIER, CONTROL ";nonnull:ptr %p", STRICTER, "no 'nonnull' bundle; it takes convergencectrl"},
    {NOT_CONVERGENT, CONTROL, STRICTER, "takes no 'convergencectrl' bundle; it takes none"},
    {NOT_CONVERGENT, "mine:", STRICTER, "takes no 'mine' bundle"},
    {"llvm.experimental.convergence.anchor", CONTROL, NOT_TAKEN, "no 'convergencectrl' bundle"},
    {"llvm.experimental.convergence.loop", "", NOT_TAKEN, "needs a 'convergencectrl' bundle"},
    {ASSUME, CONTROL, NOT_TAKEN, "takes no 'convergencectrl' bundle"},
    {ASSUME, "aligned:ptr %p,i32 4", NOT_TAKEN, "did you mean 'align'?"},
    {ASSUME, "nofree:ptr %p", STRICTER, "takes no 'nofree' bundle"},
    {ASSUME, "align:ptr %p,i32 %i", FINE, NULL},
    {ASSUME, "align:ptr %p,i64 16,i32 %i;align:ptr %p,i32 4", FINE, NULL},
    {ASSUME, "align:ptr %p", NOT_TAKEN, "'align' takes 2 to 3 operands, not 1"},
    {ASSUME, "align:ptr %p,i32 4,i32 0,i32 0", NOT_TAKEN, "not 4"},
    {ASSUME, "align:i32 %i,i32 4", NOT_TAKEN, "operand 0 of 'align' must be a pointer"},
    {ASSUME, "align:ptr %p,<2 x i32> %v", NOT_TAKEN, "operand 1 of 'align' must be an integer"},
    {ASSUME, "align:ptr %p,i32 4,ptr %p", NOT_TAKEN, "operand 2 of 'align' must be an integer"},
    {ASSUME, "cold:", FINE, NULL},
    {ASSUME, "cold:ptr %p", NOT_TAKEN, "'cold' takes 0 operands, not 1"},
    {ASSUME, "dereferenceable:ptr %p,i32 %i", FINE, NULL},
    {ASSUME, "dereferenceable:ptr %p", NOT_TAKEN, "takes 2 operands"},
    {ASSUME, "dereferenceable:i32 %i,i32 4", NOT_TAKEN, "must be a pointer"},
    {ASSUME, "dereferenceable:ptr %p,ptr %p", NOT_TAKEN, "must be an integer"},
    {ASSUME, "dereferenceable_or_null:ptr %p,i32 4", FINE, NULL},
    {ASSUME, "dereferenceable_or_null:ptr %p", NOT_TAKEN, "takes 2 operands"},
    {ASSUME, "dereferenceable_or_null:i32 %i,i32 4", STRICTER, "must be a pointer"},
    {ASSUME, "dereferenceable_or_null:i32 %i,i32 %i", NOT_TAKEN, "must be an integer constant"},
    {ASSUME, "ignore:;ignore:ptr %p,i32 %i", FINE, NULL},
    {ASSUME, "ignore:ptr %p,i32 1,i32 1", NOT_TAKEN, "takes 0 to 2 operands"},
    {ASSUME, "nonnull:ptr %p", FINE, NULL},
    {ASSUME, "nonnull:", NOT_TAKEN, "takes 1 operand"},
    {ASSUME, "nonnull:i32 %i", STRICTER, "must be a pointer"},
    {ASSUME, "noundef:i32 %i", FINE, NULL},
    {ASSUME, "noundef:i32 %i,i32 %i", NOT_TAKEN, "takes 1 operand"},
    {ASSUME, "separate_storage:ptr %p,ptr %p", FINE, NULL},
    {ASSUME, "separate_storage:ptr %p", NOT_TAKEN, "takes 2 operands"},
    {ASSUME, "separate_storage:ptr %p,i32 %i", NOT_TAKEN, "must be a pointer"},
};

static Bundles parse_bundles(Arena *arena, const char *text) {
  Bundles bundles = {0};
  Strings parts = text_split(arena, text, ';');
  VEC_FOR (part, &parts) {
    const char *colon = strchr(*part, ':');
    Bundle bundle = {.tag = text_copy(arena, *part, (size_t)(colon - *part))};
    Strings operands = text_split(arena, colon + 1, ',');
    VEC_FOR (operand, &operands) {
      const char *value = strrchr(*operand, ' ');
      BundleOperand parsed = {.is_run_time = value[1] == '%'};
      assert_true(
          type_parse(arena, text_copy(arena, *operand, (size_t)(value - *operand)), &parsed.type));
      VEC_PUSH(arena, &bundle.operands, parsed);
    }
    VEC_PUSH(arena, &bundles, bundle);
  }
  return bundles;
}

static bool llvm_accepts(Arena *arena, const Case *test) {
  const char *list =
      text_replace(arena, text_replace(arena, test->bundles, ":", "\"("), ";", "),\"");
  // NOLINTNEXTLINE(bugprone-command-processor): the command is a constant.
  FILE *opt = popen("'" TEST_LLVM "/bin/opt' -passes=verify -disable-output 2>/dev/null", "w");
  if (!opt)
    abort();
  fprintf(opt,
          "define void @f(ptr %%p, i32 %%i, <2 x i32> %%v) convergent {\n"
          "  %%t = call token @llvm.experimental.convergence.anchor()\n  br label %%next\nnext:\n"
          "  call %s @%s(%s) %s\n  ret void\n}\n",
          strstr(test->callee, "convergence") ? "token" : "void", test->callee,
          text_equal(test->callee, ASSUME) ? "i1 true" : "",
          *list ? text_format(arena, "[\"%s)]", list) : "");
  return pclose(opt) == 0;
}

static BundleRules built_in_rules(void **state) {
  Model model = {.arena = unit_arena(state)};
  assert_true(read_intrinsics(tree_open(model.arena, TEST_LLVM, unit_diagnostics(state)), &model));
  Facts *facts = facts_open(unit_arena(state), &(Strings){0}, unit_diagnostics(state));
  read_measurement(facts, &model);
  read_bundles(facts, &model);
  assert_string_equal(unit_take_diagnostic(state), "");
  return model.bundles;
}

static void rules_agree_with_llvm(void **state) {
  Arena *arena = unit_arena(state);
  BundleRules rules = built_in_rules(state);
  for (const Case *test = cases; test != cases + COUNT_OF(cases); ++test) {
    Intrinsic callee = {.name = test->callee,
                        .convergent = !text_equal(test->callee, ASSUME) &&
                                      !text_equal(test->callee, NOT_CONVERGENT)};
    Bundles bundles = parse_bundles(arena, test->bundles);
    BundleFaults faults = bundles_check(arena, &rules, &callee, &bundles);
    Verdict ours = !faults.count ? FINE : faults.items->llvm_refuses ? NOT_TAKEN : STRICTER;
    if (ours != test->verdict || (faults.count && !strstr(faults.items->message, test->message)))
      fail_msg("%s [%s]: %s", test->callee, test->bundles,
               faults.count ? faults.items->message : "no fault");
    if (llvm_accepts(arena, test) != (ours != NOT_TAKEN))
      fail_msg("%s [%s]: opt disagrees", test->callee, test->bundles);
  }
}

static void unknown_operands_fit(void **state) {
  BundleRules rules = built_in_rules(state);
  BundleOperand unknown[2] = {0};
  Bundle bundle = {"dereferenceable_or_null", {unknown, 2, 2}};
  BundleFaults faults = bundles_check(unit_arena(state), &rules, &(Intrinsic){.name = ASSUME},
                                      &(Bundles){&bundle, 1, 1});
  assert_int_equal(faults.count, 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {UNIT_TEST(rules_agree_with_llvm),
                                     UNIT_TEST(unknown_operands_fit)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
