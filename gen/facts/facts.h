// Reads what LLVM does not state: the YAML files of intrinsics/ and of users' overlay folders. This
// file finds and merges their sections. Each other file checks a section and turns it into structs.
//
// The built-in file NAME.yaml holds the section NAME, and is parsed only when that is asked for.
// An overlay file may have any name, and hold any sections. What was measured on each LLVM is in
// a folder of its own under measured/; see facts/measurement.h.
//
// For example, an overlay has `chips: {gfx1209: {generation: rdna4, waves: [32, 64]}}`. Then
// facts_entries(facts, "chips") gives the entries of chips.yaml, and that one after them. chips.c
// makes a rule of each, and reports a fault at the line of the file that has it.
#ifndef FACTS_FACTS_H
#define FACTS_FACTS_H

#include "support/resources.h"
#include "support/yaml.h"

enum { FACTS_VERSION = 1 };

typedef struct ReadAhead ReadAhead;

typedef struct {
  Arena *arena;
  Diagnostics *diagnostics;
  Resources built_in;
  YamlNodes overlays;
  Strings inputs; // The overlay folders and files, for depfiles.
  ReadAhead *ahead;
} Facts;

Facts *facts_open(Arena *arena, const Strings *overlay_directories, Diagnostics *diagnostics);

// The section from each file that has it: the built-in one first, then the overlays in order.
YamlNodes facts_section(Facts *facts, const char *name);

// The section from the overlays alone.
YamlNodes facts_overlaid(const Facts *facts, const char *name);
// The section of measured/FOLDER/NAME.yaml, or null.
const YamlNode *facts_measured(const Facts *facts, const char *folder, const char *name);
// Parses that file of each folder on another thread, for facts_measured() to find. Call it once at
// most, and facts_close() afterwards.
void facts_read_ahead(Facts *facts, const Strings *folders, const char *name);
void facts_close(const Facts *facts);
bool facts_is_built_in(const YamlNode *node);

// The entries of a section that is a map. An overlay's entry takes the place of an earlier one
// with its key; one with no value removes it.
YamlNodes facts_entries(Facts *facts, const char *name);
// The same for maps further down in a section. Null ones are passed over.
YamlNodes facts_merge(const Facts *facts, const YamlNodes *maps);
// The same with the overlays' entries first, so that a narrow rule wins over a wide built-in one.
YamlNodes facts_merge_users_first(const Facts *facts, const YamlNodes *maps);
// The value of the key in each map that has it.
YamlNodes facts_under(const Facts *facts, const YamlNodes *maps, const char *key);
// The entries of those, merged.
YamlNodes facts_entries_under(const Facts *facts, const YamlNodes *maps, const char *key);

#endif
