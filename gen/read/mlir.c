#include "read/mlir.h"

enum { MOST_PARAMETERS = 1000 };

static MlirException read_exception(Facts *facts, const YamlNode *entry) {
  yaml_check_keys(entry, "intrinsics unbound required_immediates inreg");
  const YamlNode *pattern = yaml_require(entry, "intrinsics");
  return (MlirException){
      .intrinsics = pattern ? regex_compile(facts->arena, yaml_string(pattern, ""), REGEX_WHOLE,
                                            pattern->location, facts->diagnostics)
                            : NULL,
      .unbound = yaml_string(yaml_get(entry, "unbound"), NULL),
      .required_immediates =
          (int)yaml_int(yaml_get(entry, "required_immediates"), 0, MOST_PARAMETERS, 0),
      .inreg = (int)yaml_int(yaml_get(entry, "inreg"), 0, MOST_PARAMETERS, -1)};
}

void read_mlir_facts(Facts *facts, MlirFacts *mlir) {
  YamlNodes maps = {0};
  YamlNodes sections = facts_section(facts, "mlir");
  VEC_FOR (section, &sections) {
    yaml_check_keys(*section, "since exceptions");
    mlir->since = yaml_string(yaml_get(*section, "since"), mlir->since);
    VEC_PUSH(facts->arena, &maps, yaml_get(*section, "exceptions"));
  }
  YamlNodes entries = facts_merge(facts, &maps);
  VEC_FOR (entry, &entries)
    VEC_PUSH(facts->arena, &mlir->exceptions, read_exception(facts, *entry));
}
