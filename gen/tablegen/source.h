// Finds and reads source files, and turns places into lines and columns.
#ifndef TABLEGEN_SOURCE_H
#define TABLEGEN_SOURCE_H

#include "support/file.h"
#include "tablegen/state.h"

struct SourceFile {
  const char *path;
  Slice text;          // With no BOM and no CRLF.
  const Symbol *guard; // The macro whose #ifndef encloses the whole file, once that is known.
  VEC(uint32_t) line_starts;
};

SourceFile *td_read_root(Tablegen *tablegen, const char *path);
SourceFile *td_read_include(Tablegen *tablegen, const char *name, Place place);
// Gives the file's text a range of places, and returns the first.
Place td_add_inclusion(Tablegen *tablegen, SourceFile *file, Place included_from);

const Inclusion *td_inclusion_at(const Tablegen *tablegen, Place place);
Location td_locate(const Tablegen *tablegen, Place place);

#endif
