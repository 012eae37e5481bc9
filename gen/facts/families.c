// The sections elements, roles and families.
#include "facts/matrix_rules.h"
#include "support/map.h"

typedef struct {
  Facts *facts;
  MatrixRules *rules;
  Map roles;
  Strings role_keys;
} FamilyReader;

// Each format of A meets each format of B in a variant of its own.
enum { MOST_FORMATS = 16 };

// It becomes an enumerator in capitals, between AMDGCN_ELEMENT_ANY and AMDGCN_ELEMENT_COUNT.
static void check_element_name(Arena *arena, const YamlNode *node) {
  const char *name = node->text;
  if (name && (!text_is_identifier(name) || !text_equal(name, text_lower(arena, name)) ||
               text_equal(name, "any") || text_equal(name, "count")))
    yaml_error(node, "an element type cannot be called '%s'; use a name such as fp8_e4m3", name);
}

static const ElementType *read_element(const Facts *facts, const YamlNode *node) {
  ElementType *element = ARENA_NEW(facts->arena, ElementType);
  element->name = node->key->text;
  element->spelled = yaml_string(yaml_get(node, "spelled"), element->name);
  element->summary = yaml_string(yaml_get(node, "summary"), "");
  element->covers = yaml_strings(yaml_get(node, "covers"));
  check_element_name(facts->arena, node->key);
  YamlNodes covers = yaml_items(yaml_get(node, "covers"));
  VEC_FOR (covered, &covers)
    check_element_name(facts->arena, *covered);
  const YamlNode *bits = (element->covers.count ? yaml_get : yaml_require)(node, "bits");
  element->bits = (int)yaml_int(bits, 1, 128, 0);
  YamlNodes carriers = yaml_items(yaml_get(node, "carriers"));
  VEC_FOR (item, &carriers) {
    Type carrier = read_fixed_type(facts, *item);
    if (carrier.lanes || !type_bits(carrier))
      yaml_error(*item, "a carrier must be a scalar integer or float type");
    VEC_PUSH(facts->arena, &element->carriers, carrier);
  }
  if (!carriers.count)
    yaml_error(node, "'carriers' is missing");
  return element;
}

static void check_formats(const FamilyReader *reader, const YamlNode *role) {
  Strings sized = {0};
  VEC_FOR (element, &reader->rules->elements)
    if ((*element)->bits)
      VEC_PUSH(reader->facts->arena, &sized, (*element)->name);
  YamlNodes values = yaml_items(yaml_require(role, "values"));
  if (values.count > MOST_FORMATS)
    yaml_error(role, "a format can have at most %d values", MOST_FORMATS);
  VEC_FOR (value, &values)
    if ((*value)->text && !strings_contain(&sized, (*value)->text))
      report_unknown_name(reader->facts, *value, "element type", &sized);
}

static void read_role_values(Arena *arena, const YamlNode *node, OperandRole *role) {
  role->value_names = yaml_strings(yaml_get(node, "values"));
  int64_t most =
      yaml_int(yaml_get(node, "most"), 0, INT64_MAX, (int64_t)role->value_names.count - 1);
  if (most < 0 && type_equal(role->type, type_integer(1)))
    most = 1;
  if (most >= 0)
    VEC_PUSH(arena, &role->values, (Interval){0, most});
  role->is_verified = yaml_get(node, "verifier");
  role->refused_since =
      (int)yaml_int(yaml_get(node, role->is_verified ? "verifier" : "llc"), 0, INT16_MAX, 0);
  role->takes = yaml_string(yaml_get(node, "takes"), NULL);
  role->has_default = true;
  role->default_value = yaml_int(yaml_get(node, "default"), 0, most < 0 ? INT64_MAX : most, 0);
}

static const OperandRole *read_role(const FamilyReader *reader, const YamlNode *node) {
  const Facts *facts = reader->facts;
  const YamlNode *immediate = yaml_get(node, "immediate");
  OperandRole *role = ARENA_NEW(facts->arena, OperandRole);
  *role = (OperandRole){
      .key = node->key->text,
      .name = yaml_string(yaml_get(node, "name"), node->key->text),
      .kind = yaml_string(yaml_require(node, "kind"), ""),
      .group = yaml_string(yaml_get(node, "group"), NULL),
      .summary = yaml_string(yaml_get(node, "summary"), ""),
      .immediate = immediate != NULL,
      .type = read_fixed_type(facts, immediate ? immediate : yaml_get(node, "type")),
  };
  // It becomes a name in generated C++ and ODS.
  if (!text_is_identifier(role->name))
    yaml_error(node, "an operand cannot be called '%s'; give it a 'name' of letters and digits",
               role->name);
  if (immediate)
    read_role_values(facts->arena, node, role);
  if (text_equal(role->kind, "format"))
    check_formats(reader, node);
  return role;
}

static OperandRoles read_role_list(const FamilyReader *reader, const YamlNode *list,
                                   Strings *names) {
  Arena *arena = reader->facts->arena;
  OperandRoles roles = {0};
  YamlNodes items = yaml_items(list);
  VEC_FOR (item, &items) {
    const char *key = yaml_string(*item, "");
    const OperandRole *role = map_get(&reader->roles, key);
    if (!role && (*item)->text)
      report_unknown_name(reader->facts, *item, "role", &reader->role_keys);
    if (!role)
      continue;
    if (strings_contain(names, role->name))
      yaml_error(*item, "this form has two operands called '%s'", role->name);
    VEC_PUSH(arena, names, role->name);
    VEC_PUSH(arena, &roles, role);
  }
  return roles;
}

static Form read_form(const FamilyReader *reader, const FamilyRule *rule, const YamlNode *family,
                      const YamlNode *node) {
  if (!yaml_check_keys(node, "when results params"))
    return (Form){0};
  const YamlNode *results = yaml_get(node, "results");
  Strings names = {0};
  Form form = {.when = read_name_pattern(reader->facts, yaml_get(node, "when"))};
  form.params = read_role_list(reader, yaml_get(node, "params"), &names);
  bool has_matrices =
      strings_contain(&names, "a") && strings_contain(&names, "b") && strings_contain(&names, "c");
  form.results = read_role_list(reader, results ? results : yaml_get(family, "results"), &names);
  if (rule->family.is_matrix && (!has_matrices || form.results.count != 1))
    yaml_error(node, "a form of a matrix family needs the parameters a, b and c, and one result");
  return form;
}

static void check_matrix_grammar(Arena *arena, const YamlNode *node, const Regex *grammar) {
  static const char *const needed[] = {"m", "n", "k", "a", "d"};
  Strings groups = regex_group_names(arena, grammar);
  for (size_t i = 0; i < COUNT_OF(needed); ++i)
    if (!strings_contain(&groups, needed[i]))
      yaml_error(node, "the grammar of a matrix family needs a group (?<%s>...)", needed[i]);
}

static FamilyRule *read_family(const FamilyReader *reader, const YamlNode *node) {
  Arena *arena = reader->facts->arena;
  int matrix = yaml_choice(yaml_get(node, "matrix"), "dense sparse", -1);
  const YamlNode *grammar = (matrix >= 0 ? yaml_require : yaml_get)(node, "grammar");
  FamilyRule *rule = ARENA_NEW(arena, FamilyRule);
  *rule = (FamilyRule){
      .family = {.name = node->key->text,
                 .summary = yaml_string(yaml_get(node, "summary"), ""),
                 .location = node->key->location,
                 .is_matrix = matrix >= 0,
                 .siblings = yaml_strings(yaml_get(node, "siblings"))},
      .members = yaml_strings(yaml_require(node, "members")),
      .grammar = read_name_pattern(reader->facts, grammar),
      .sparse = matrix == 1,
      .wave = read_wave(yaml_get(node, "wave")),
  };
  if (rule->family.is_matrix && rule->grammar)
    check_matrix_grammar(arena, grammar, rule->grammar);
  YamlNodes forms = yaml_items(yaml_require(node, "forms"));
  VEC_FOR (form, &forms)
    VEC_PUSH(arena, &rule->forms, read_form(reader, rule, node, *form));
  return rule;
}

void read_families(Facts *facts, MatrixRules *rules) {
  FamilyReader reader = {.facts = facts, .rules = rules};
  YamlNodes elements = read_entries(facts, "elements", "bits carriers covers spelled summary");
  VEC_FOR (node, &elements)
    VEC_PUSH(facts->arena, &rules->elements, read_element(facts, *node));

  YamlNodes roles =
      read_entries(facts, "roles",
                   "name kind group summary type immediate most values default llc verifier takes");
  VEC_FOR (node, &roles) {
    map_put(facts->arena, &reader.roles, (*node)->key->text, read_role(&reader, *node));
    VEC_PUSH(facts->arena, &reader.role_keys, (*node)->key->text);
  }

  YamlNodes families =
      read_entries(facts, "families", "summary members matrix wave grammar siblings results forms");
  VEC_FOR (node, &families)
    VEC_PUSH(facts->arena, &rules->families, read_family(&reader, *node));
}
