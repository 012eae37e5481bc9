// Words other than subjects that a bump looks for.
#ifndef SITE_WATCH_H
#define SITE_WATCH_H

#include "model/declaration.h"

typedef enum {
  WATCH_NAME,    // In C++, in the namespace `qualifier`, which may be null.
  WATCH_MEMBER,  // In C++, of the class `qualifier`.
  WATCH_WORD,    // A pass or a chip, in any text.
  WATCH_OPTION,  // After the pass `qualifier`.
  WATCH_DEFAULT, // The pass `qualifier`, where it is not given this option.
  WATCH_STRING,  // The start of a string in C++ or Python, or of an attribute in MLIR.
} WatchKind;

// A word that a bump looks for, because what it names has changed.
typedef struct Watch {
  WatchKind kind;
  const char *word, *qualifier;
  const char *replacement; // May be null.
  struct Change *change;
  // Of WATCH_DEFAULT: the option, and the new ones that may stand for it.
  VEC(const Declaration *) options;
} Watch;

typedef VEC(Watch) Watches;

#endif
