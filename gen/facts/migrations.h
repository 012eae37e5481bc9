// The section migrations.
#ifndef FACTS_MIGRATIONS_H
#define FACTS_MIGRATIONS_H

#include "facts/facts.h"
#include "model/migration.h"

// Those of the overlays come first, so that they win.
bool read_migrations(Facts *facts, Migrations *migrations);

#endif
