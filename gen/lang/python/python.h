// Python that uses MLIR's generated bindings of a dialect.
#ifndef LANG_PYTHON_PYTHON_H
#define LANG_PYTHON_PYTHON_H

#include "lang/scan.h"

// find.c
void find_python_bindings(Scan *scan);
// The dialect whose module the file is, by its path; or null.
const DialectSpelling *python_module_dialect(const ScanOptions *options, const char *path);

// call.c
// Lays the site's written arguments beside the binding's parameters.
PythonCall python_call_match(Arena *arena, const PythonBinding *binding, const Site *site);
// The one slot of a parameter, or -1 for a result, and for a list that stands for several.
int python_slot_of(const Subject *subject, const PythonParameter *parameter);

#endif
