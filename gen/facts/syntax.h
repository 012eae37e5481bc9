#ifndef FACTS_SYNTAX_H
#define FACTS_SYNTAX_H

#include "facts/facts.h"
#include "model/syntax_facts.h"

void read_syntax_facts(Facts *facts, SyntaxFacts *syntax);

#endif
