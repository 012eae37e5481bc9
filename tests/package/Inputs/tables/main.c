#include "amdgcn.h"

#include <stdio.h>

const char *own_text(void);

int main(void) {
  printf("new=%d chip=%d own=%s\n", amdgcn_lookup("llvm.amdgcn.new.one") != NULL,
         amdgcn_chip_lookup("our-board") != NULL, own_text());
  return !amdgcn_lookup("llvm.amdgcn.ballot") || amdgcn_lookup("llvm.amdgcn.s.barrier");
}
