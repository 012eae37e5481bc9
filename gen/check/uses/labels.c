// Calls of a function whose asm label names an intrinsic. Clang checks nothing of them, and makes a
// call of that symbol with the function's own types.
#include "check/uses/use_check.h"

// Gives the call the types that the label's suffix names, if it names them all.
static void take_suffix(const Judge *judge, IntrinsicCall *call) {
  const Intrinsic *intrinsic = call->intrinsic;
  Strings parts = text_split(judge->arena, judge->site->name + strlen(intrinsic->name), '.');
  Types overloads = {0};
  if (parts.count != intrinsic->overloads.count)
    return;
  for (size_t i = 0; i < parts.count; ++i) {
    Type type;
    if (!type_parse_mangled(slice_of(parts.items[i]), &type) ||
        !type_admits(intrinsic->overloads.items[i], type))
      return;
    VEC_PUSH(judge->arena, &overloads, type);
  }
  for (size_t i = 0; i < call->results.count; ++i) {
    Type type = type_resolve(intrinsic->results.items[i].type, &overloads);
    call->results.items[i] = type_is_fixed(type) ? type : (Type){0};
  }
  for (size_t i = 0; i < call->arguments.count; ++i) {
    Type type = type_resolve(intrinsic->params.items[i].type, &overloads);
    call->arguments.items[i].type.type = type_is_fixed(type) ? type : (Type){0};
  }
}

// A struct or a default argument may make the numbers differ, and only libclang can tell.
static void judge_unparsed(const Judge *judge, IntrinsicCall *call) {
  const Site *site = judge->site;
  if (site->is_complete && site->arguments.count == call->arguments.count)
    for (size_t i = 0; i < call->arguments.count; ++i)
      call->arguments.items[i].value = site->arguments.items[i].value;
  take_suffix(judge, call);
  judge_call(judge, call, &(Types){0});
}

static void judge_parsed(const Judge *judge, IntrinsicCall *call) {
  const Site *site = judge->site;
  call->arguments = site->arguments;
  if (site->results) {
    call->results = (Types){0};
    VEC_FOR (result, site->results)
      VEC_PUSH(judge->arena, &call->results, result->type);
  }
  Types overloads = {0};
  if (!judge_call(judge, call, &overloads))
    return;
  const char *expected = intrinsic_symbol(judge->arena, call->intrinsic, &overloads);
  if (!strchr(expected, '?') && !text_equal(site->name, expected))
    report_site(judge, RULE_OPERANDS, "suffix",
                "the label %s does not fit the function's types, and LLVM's verifier refuses it; "
                "it must be %s",
                site->name, expected);
}

void judge_label_call(Judge *judge) {
  const Site *site = judge->site;
  // An unknown name is reported at its label, unless that is in parts or in another file.
  if (!site->subject && !slice_contains(site->file->text, site->name))
    find_used_intrinsic(judge);
  if (site->is_tentative || !site->subject) {
    count_call(judge, site->is_tentative ? UNJUDGED_NO_VERDICT : UNJUDGED_MISFIT);
    return;
  }
  judge->subject = site->subject->intrinsic->name;
  IntrinsicCall call = call_of(judge->arena, site->subject->intrinsic);
  (site->parsed && site->is_complete ? judge_parsed : judge_unparsed)(judge, &call);
}
