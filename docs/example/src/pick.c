// Prints the best 16x16 f16 instruction of each chip on the command line.
#include "amdgcn.h"
#include "amdgcn_ids.h"

#include <stdio.h>

int main(int argc, char **argv) {
  for (int i = 1; i < argc; ++i) {
    amdgcn_query query = {.chip = amdgcn_chip_lookup(argv[i]),
                          .m = 16,
                          .n = 16,
                          .a = AMDGCN_ELEMENT_F16,
                          .d = AMDGCN_ELEMENT_F32};
    const amdgcn_variant *variant = amdgcn_select(&query);
    printf("%s: %s\n", argv[i], variant ? variant->symbol : "none");
  }
  return 0;
}
