// Reads calls, one on each line, and prints what amdgcn_validate() says of each:
//   NAME CHIP RESULT-COUNT OPERAND-COUNT, then for each: KIND BITS LANES SPACE IS-CONSTANT VALUE
#include "amdgcn.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_VALUES = 32, LONGEST_LINE = 2048 };

static long long next_number(void) {
  return strtoll(strtok(NULL, " "), NULL, 10);
}

static amdgcn_value next_value(void) {
  amdgcn_value value = {.type.kind = (amdgcn_type_kind)next_number()};
  value.type.bits = (unsigned)next_number();
  value.type.lanes = (unsigned)next_number();
  value.type.address_space = (unsigned)next_number();
  value.is_constant = next_number();
  value.constant = next_number();
  return value;
}

int main(void) {
  char line[LONGEST_LINE];
  while (fgets(line, sizeof line, stdin)) {
    amdgcn_type results[MOST_VALUES];
    amdgcn_value operands[MOST_VALUES];
    amdgcn_call call = {amdgcn_lookup(strtok(line, " ")), .results = results, .operands = operands};
    call.chip = amdgcn_chip_lookup(strtok(NULL, " "));
    call.result_count = (size_t)next_number();
    call.operand_count = (size_t)next_number();
    for (size_t i = 0; i < call.result_count; ++i)
      results[i] = next_value().type;
    for (size_t i = 0; i < call.operand_count; ++i)
      operands[i] = next_value();
    amdgcn_verdict verdict;
    if (!amdgcn_validate(&call, &verdict))
      puts("refused");
    else
      puts(verdict.warning ? "meaningless" : verdict.chip_judged ? "legal" : "not judged");
  }
  return 0;
}
