// Changes that no edit can mend: a chip that loses a call, or an argument that loses values.
#ifndef MIGRATE_OBJECTIONS_H
#define MIGRATE_OBJECTIONS_H

#include "migrate/migrate.h"

// Why a breaking change of properties or availability hits the editor's site; null when it does
// not.
const char *objection_to_site(const Migrator *migrator, const Editor *editor, const Change *change);

#endif
