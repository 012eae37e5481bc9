// Runs each transposing load by its source's formula, from the addresses that the tables give.
// Every lane must end up with the elements of the operand's layout.
#include "amdgcn_ids.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

static unsigned giving_lane(const char *name, unsigned lane, unsigned n) {
  unsigned sixteen = lane & ~15U;
  if (strstr(name, "ds.read.tr16"))
    return sixteen + (lane >> 2 & 3) + (4 * n);
  if (strstr(name, "ds.read.tr8"))
    return sixteen + (lane >> 3 & 1) + (2 * n);
  if (strstr(name, "ds.load.tr8"))
    return sixteen + (4 * (lane >> 3 & 1)) + (n & 3) + (8 * (n >> 2));
  return (lane & 24) + n + (lane / 32 * 4);
}

static void fill(const amdgcn_transpose *transpose, const amdgcn_variant *variant,
                 amdgcn_matrix matrix, unsigned load) {
  const char *name = amdgcn_get(transpose->id)->name;
  unsigned count = amdgcn_position_count(transpose->layout, 0);
  for (unsigned lane = 0; lane < variant->wave; ++lane)
    for (unsigned n = 0; n < count; ++n) {
      amdgcn_index got;
      amdgcn_index wanted;
      assert(amdgcn_transpose_address(transpose, variant, matrix, load, giving_lane(name, lane, n),
                                      &got));
      *(matrix == AMDGCN_A ? &got.row : &got.column) += lane % (strstr(name, "tr16.b64") ? 4 : 8);
      amdgcn_slot slot = {lane, (load * count) + n};
      assert(amdgcn_index_at(variant->layouts[matrix], slot, &wanted));
      assert(memcmp(&got, &wanted, sizeof got) == 0);
    }
}

static void print_fits(const amdgcn_transpose *transpose, const amdgcn_chip *chip) {
  for (const amdgcn_variant *each = NULL;
       (each = amdgcn_next_variant(chip, transpose->wave, each));)
    for (amdgcn_matrix matrix = AMDGCN_A; matrix <= AMDGCN_B; ++matrix) {
      unsigned loads = amdgcn_transpose_loads(transpose, each, matrix);
      for (unsigned load = 0; load < loads; ++load)
        fill(transpose, each, matrix, load);
      amdgcn_index index;
      assert(!amdgcn_transpose_address(transpose, each, matrix, loads, 0, &index));
      if (!loads)
        continue;
      printf("%s %u %s %s %c %u", chip->name, each->wave, amdgcn_get(transpose->id)->name,
             each->instruction, "ab"[matrix], loads);
      for (unsigned lane = 0; lane < each->wave; ++lane)
        if (amdgcn_transpose_address(transpose, each, matrix, loads - 1, lane, &index))
          printf(" %u,%u,%u", index.row, index.column, index.block);
      printf("\n");
    }
}

int main(int argc, char **argv) {
  for (int i = 1; i < argc; ++i)
    for (int id = 0; id < AMDGCN_ID_COUNT; ++id)
      for (unsigned wave = 32; wave <= 64; wave *= 2) {
        const amdgcn_chip *chip = amdgcn_chip_lookup(argv[i]);
        const amdgcn_transpose *transpose = amdgcn_transpose_of(amdgcn_get(id), chip, wave);
        if (transpose)
          print_fits(transpose, chip);
      }
  return 0;
}
