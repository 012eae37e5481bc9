// Prints the intrinsic that each argument names.
#include "amdgcn.h"

#include <stdio.h>

int main(int argc, char **argv) {
  for (int i = 1; i < argc; ++i) {
    const amdgcn_intrinsic *found = amdgcn_lookup(argv[i]);
    puts(found ? found->name : "none");
  }
  return 0;
}
