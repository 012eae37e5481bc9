// Reads the sections elements, roles, families, chips, generations, layouts, cycles and variants.
#ifndef FACTS_MATRIX_RULES_H
#define FACTS_MATRIX_RULES_H

#include "facts/facts.h"
#include "model/matrix_rules.h"

// Null after an error. Cycles come with the layouts.
MatrixRules *read_matrix_rules(Facts *facts, bool with_layouts);

// Its parts, in the order in which they depend on each other.
void read_families(Facts *facts, MatrixRules *rules);
void read_chips(Facts *facts, MatrixRules *rules);
void read_layouts(Facts *facts, MatrixRules *rules);
void read_variants(Facts *facts, MatrixRules *rules);

// Helpers for those parts. Each takes an absent node, and reports a bad one.
Regex *read_name_pattern(const Facts *facts, const YamlNode *node);
Type read_fixed_type(const Facts *facts, const YamlNode *node);
int read_wave(const YamlNode *node);
// Names of chips and generations. Chips with unknown variants are left out.
Chips read_chip_list(const Facts *facts, MatrixRules *rules, const YamlNode *list);
// The entries of a section, each checked to be a map with no keys but these.
YamlNodes read_entries(Facts *facts, const char *section, const char *keys);
// Reports that the scalar names no `what`, and the nearest of those that there are.
void report_unknown_name(const Facts *facts, const YamlNode *node, const char *what,
                         const Strings *known);

#endif
