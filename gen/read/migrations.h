// The section migrations.
#ifndef READ_MIGRATIONS_H
#define READ_MIGRATIONS_H

#include "model/migration.h"
#include "read/facts.h"

// Those of the overlays come first, so that they win.
bool read_migrations(Facts *facts, Migrations *migrations);

#endif
