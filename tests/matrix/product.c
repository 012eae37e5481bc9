// Usage: product CHIP WAVE
//
// Multiplies matrices tile by tile with every instruction of a chip, emulated on the CPU. load() is
// what a compiler would emit, and execute() stands for the GPU. A match shows that the layouts
// agree with each other, not that they match hardware.
#include "amdgcn_ids.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  long a[64][128], b[64][128], c[64][32], sides[3][64][16]; // By lane and position.
} Registers;

// The inputs. A sparse A keeps two places in each four.
static unsigned place(unsigned m, unsigned k, unsigned second) {
  return (m + k / 4) % 2 + 2 * second;
}
static long b_at(unsigned k, unsigned n) {
  return (long)((k * 7 + n * 3) % 13) - 6;
}
static long scale_at(unsigned side, unsigned outer, unsigned block) {
  return 1 << (side + outer + block) % 3;
}
static long a_at(const amdgcn_variant *v, unsigned m, unsigned k) {
  return v->shape->sparse && k % 4 != place(m, k, k % 4 / 2) ? 0 : (long)((m * 5 + k) % 11) - 5;
}

static long *entry(const amdgcn_variant *v, Registers *r, unsigned side, unsigned outer,
                   unsigned k) {
  amdgcn_slot slot; // Use the last set, as a selector would.
  if (!amdgcn_side_slot(v->sides[side], outer, k, v->sides[side]->set_count - 1, &slot))
    abort();
  return &r->sides[side][slot.lane][slot.position];
}

static void load(const amdgcn_variant *v, Registers *r, unsigned m0, unsigned n0, unsigned k0) {
  amdgcn_index at;
  for (unsigned lane = 0; lane < v->wave; ++lane) {
    unsigned stored = 0;
    for (unsigned p = 0; amdgcn_index_at(v->layouts[AMDGCN_A], (amdgcn_slot){lane, p}, &at); ++p) {
      unsigned m = m0 + at.row, k = k0 + at.column;
      if (!v->shape->sparse || k % 4 == place(m, k, k % 4 / 2))
        r->a[lane][stored++] = a_at(v, m, k) + at.block;
      if (v->shape->sparse)
        *entry(v, r, AMDGCN_INDEX, at.row, at.column) = place(m, k, 0) | place(m, k, 1) << 2;
    }
    for (unsigned p = 0; amdgcn_index_at(v->layouts[AMDGCN_B], (amdgcn_slot){lane, p}, &at); ++p)
      r->b[lane][p] = b_at(k0 + at.row, n0 + at.column);
  }
  for (unsigned side = AMDGCN_SCALE_A; side <= AMDGCN_SCALE_B && v->sides[side]; ++side)
    for (unsigned i = 0; i < (side ? v->shape->n : v->shape->m); ++i)
      for (unsigned k = 0; k < v->shape->k; ++k)
        *entry(v, r, side, i, k) =
            scale_at(side, (side ? n0 : m0) + i, (k0 + k) / v->sides[side]->covers);
}

static void execute(const amdgcn_variant *v, Registers *r) {
  amdgcn_index at;
  amdgcn_slot a, b;
  for (unsigned lane = 0; lane < v->wave; ++lane)
    for (unsigned p = 0; amdgcn_index_at(v->layouts[AMDGCN_C], (amdgcn_slot){lane, p}, &at); ++p)
      for (unsigned i = 0; i < v->shape->k >> v->shape->sparse; ++i) {
        unsigned k = i;
        if (v->shape->sparse)
          k = i / 2 * 4 + (unsigned)(*entry(v, r, AMDGCN_INDEX, at.row, i * 2) >> i % 2 * 2 & 3);
        amdgcn_slot_of(v->layouts[AMDGCN_A], (amdgcn_index){at.row, k, at.block}, &a);
        amdgcn_slot_of(v->layouts[AMDGCN_B], (amdgcn_index){k, at.column, at.block}, &b);
        long term = r->a[a.lane][v->shape->sparse ? a.position / 4 * 2 + i % 2 : a.position];
        if (v->sides[AMDGCN_SCALE_A])
          term *=
              *entry(v, r, AMDGCN_SCALE_A, at.row, k) * *entry(v, r, AMDGCN_SCALE_B, at.column, k);
        r->c[lane][p] += term * r->b[b.lane][b.position];
      }
}

static long direct(const amdgcn_variant *v, unsigned m, unsigned n, unsigned block) {
  const amdgcn_side *scales = v->sides[AMDGCN_SCALE_A];
  long sum = 0;
  for (unsigned k = 0; k < 2 * v->shape->k; ++k)
    sum += (a_at(v, m, k) + block) * b_at(k, n) *
           (scales ? scale_at(0, m, k / scales->covers) * scale_at(1, n, k / scales->covers) : 1);
  return sum;
}

// The product is two tiles long in each direction.
static bool tile_is_right(const amdgcn_variant *v, unsigned m0, unsigned n0) {
  static Registers r;
  memset(&r, 0, sizeof r);
  for (unsigned k0 = 0; k0 <= v->shape->k; k0 += v->shape->k) {
    load(v, &r, m0, n0, k0);
    execute(v, &r);
  }
  amdgcn_slot slot;
  for (amdgcn_index at = {0, 0, 0}; at.block < v->shape->blocks; ++at.block)
    for (at.row = 0; at.row < v->shape->m; ++at.row)
      for (at.column = 0; at.column < v->shape->n; ++at.column)
        if (!amdgcn_slot_of(v->layouts[AMDGCN_C], at, &slot) ||
            r.c[slot.lane][slot.position] != direct(v, m0 + at.row, n0 + at.column, at.block))
          return false;
  return true;
}

int main(int argc, char **argv) {
  const amdgcn_chip *chip = argc == 3 ? amdgcn_chip_lookup(argv[1]) : NULL;
  unsigned wave = chip ? (unsigned)strtoul(argv[2], NULL, 10) : 0, counts[3] = {0};
  for (const amdgcn_variant *v = NULL; chip && (v = amdgcn_next_variant(chip, wave, v));) {
    for (unsigned tile = 0; v->shape && tile < 4; ++tile)
      if (!tile_is_right(v, tile / 2 * v->shape->m, tile % 2 * v->shape->n))
        return printf("%s is wrong\n", v->symbol);
    if (v->shape)
      ++counts[v->shape->sparse ? 2 : v->sides[AMDGCN_SCALE_A] != NULL];
  }
  printf("%u plain, %u scaled and %u sparse products are right\n", counts[0], counts[1], counts[2]);
  return !chip;
}
