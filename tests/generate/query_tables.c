// Queries the generated tables, and prints every enumerator with its name. C99 and C++17.
#include "amdgcn_ids.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

static void look_up_symbols(void) {
  assert(amdgcn_lookup("llvm.amdgcn.ballot.i64") == amdgcn_get(AMDGCN_BALLOT));
  assert(amdgcn_lookup("llvm.amdgcn.if.break.i32") == amdgcn_get(AMDGCN_IF_BREAK));
  assert(amdgcn_lookup_n("llvm.amdgcn.if.break", 14) == amdgcn_get(AMDGCN_IF));
  assert(!amdgcn_lookup("llvm.amdgcn.workitem.id.x.i32"));
  assert(!amdgcn_lookup("llvm.amdgcn.ballots") && !amdgcn_lookup("") && !amdgcn_lookup(NULL));
  assert(!amdgcn_get(-1) && !amdgcn_get(AMDGCN_ID_COUNT));
}

static void read_signatures(void) {
  const amdgcn_intrinsic *mfma = amdgcn_get(AMDGCN_MFMA_F32_16X16X16F16);
  assert(mfma->result_count == 1 && mfma->param_count == 6 && mfma->overload_count == 0);
  assert(mfma->flags == AMDGCN_CONVERGENT);
  assert(strcmp(mfma->builtin, "__builtin_amdgcn_mfma_f32_16x16x16f16") == 0);
  assert(strcmp(mfma->params[0].type.name, "<4 x half>") == 0);
  assert(mfma->params[0].type.kind == AMDGCN_TYPE_HALF && mfma->params[0].type.lanes == 4);
  assert(!mfma->params[2].immediate && mfma->params[3].immediate);

  const amdgcn_intrinsic *wmma = amdgcn_get(AMDGCN_WMMA_F32_16X16X16_F16);
  assert(wmma->params[1].type.kind == AMDGCN_TYPE_MATCH && wmma->params[1].type.overload == 1);

  const amdgcn_operand *id = amdgcn_get(AMDGCN_WORKITEM_ID_X)->results;
  assert(id->range_count == 1 && id->ranges[0].min == 0 && id->ranges[0].max == 1023);
  assert(amdgcn_get(AMDGCN_DISPATCH_PTR)->results->type.address_space == 4);
}

int main(void) {
  look_up_symbols();
  read_signatures();
  for (int id = 0; id < (int)amdgcn_intrinsic_count(); ++id) {
    const amdgcn_intrinsic *intrinsic = amdgcn_get(id);
    assert(intrinsic->id == id && amdgcn_lookup(intrinsic->name) == intrinsic);
    printf("%s %s\n", intrinsic->llvm_enum, intrinsic->name);
  }
  return 0;
}
