// What the C templates see of chips, variants and layouts.
#ifndef EMIT_C_VARIANTS_H
#define EMIT_C_VARIANTS_H

#include "emit/emit.h"

void c_put_variant_tables(const Emission *emission, json_t *scope);

#endif
