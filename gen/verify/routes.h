// The programs that a wrapped use goes through, each with the output of the one before.
#ifndef VERIFY_ROUTES_H
#define VERIFY_ROUTES_H

#include "verify/wrap.h"

typedef enum {
  ROUTE_READ_CALL,
  ROUTE_READ_PART,
  ROUTE_READ_OPEN_PART, // It may have ops of dialects that mlir-opt lacks.
  ROUTE_READ_OP,
  ROUTE_TRANSLATE_OP,
  // The rest are for a chip.
  ROUTE_COMPILE_CALL,
  ROUTE_COMPILE_OP,
  ROUTE_COMPILE_BUILTIN,
  ROUTE_ASSEMBLE,
  ROUTE_COMPILE_FILE, // Of LLVM IR, as it is.
} RouteKind;

// One way to run a route. The uses of a batch share it.
typedef struct {
  RouteKind route;
  Target target;
  const char *system;   // What follows the architecture in the triple.
  const char *lowering; // With `$chip` in it.
  bool uses_global_isel;
} RouteSetting;

typedef struct {
  const char *program; // Null after the last.
  Tool tool;
  Strings (*command)(Arena *arena, const char *path, const RouteSetting *setting);
  bool reports_all; // It judges each use by itself, and gives the line of each fault.
  Slice (*take_input)(const char *output); // May be null.
} RouteStep;

enum { MOST_STEPS = 4 };

typedef struct {
  const char *template;
  RouteStep steps[MOST_STEPS];
} Route;

const Route *route_of(RouteKind kind);

#endif
