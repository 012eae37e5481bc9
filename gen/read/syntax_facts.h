#ifndef READ_SYNTAX_FACTS_H
#define READ_SYNTAX_FACTS_H

#include "model/syntax_facts.h"
#include "read/facts.h"

void read_syntax_facts(Facts *facts, SyntaxFacts *syntax);

#endif
