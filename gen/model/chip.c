#include "model/chip.h"

#include "support/suggest.h"

#include <ctype.h>
#include <string.h>

bool chip_has_wave(const Chip *chip, int wave) {
  VEC_FOR (size, &chip->waves)
    if (*size == wave)
      return true;
  return false;
}

bool chips_contain(const Chips *chips, const Chip *chip) {
  VEC_FOR (member, chips)
    if (*member == chip)
      return true;
  return false;
}

// The next character that counts in a name, or 0.
static int take_letter(const char **text) {
  while (**text == ' ' || **text == '-' || **text == '_')
    ++*text;
  return **text ? tolower((unsigned char)*(*text)++) : 0;
}

// Products are written "RX 7900 XTX", "rx-7900-xtx" and "rx7900xtx" alike.
static bool is_same_name(const char *left, const char *right) {
  for (int letter; (letter = take_letter(&left)) == take_letter(&right);)
    if (!letter)
      return true;
  return false;
}

static bool has_name(const Strings *names, const char *name) {
  VEC_FOR (known, names)
    if (is_same_name(name, *known))
      return true;
  return false;
}

const Chip *chip_find(const Chips *chips, const char *name) {
  VEC_FOR (chip, chips)
    if (is_same_name(name, (*chip)->name))
      return *chip;
  VEC_FOR (chip, chips)
    if (has_name(&(*chip)->aliases, name) || has_name(&(*chip)->products, name) ||
        ((*chip)->stands_for_generation && is_same_name(name, (*chip)->generation)))
      return *chip;
  return NULL;
}

// "amdgcn-amd-amdhsa--gfx942", or LLVM 23's "amdgpu9.42-amd-amdhsa".
static const Chip *find_by_triple(Arena *arena, const Chips *chips, const char *triple) {
  const char *lower = text_lower(arena, triple);
  const char *processor = strstr(lower, "-gfx");
  if (processor)
    return chip_find(chips, processor + 1);
  const char *subarch = text_copy(arena, lower, strcspn(lower, "-"));
  VEC_FOR (chip, chips)
    if (text_equal((*chip)->subarch, subarch) || text_equal((*chip)->family, subarch))
      return *chip;
  return NULL;
}

// The last two characters of a chip's number are its minor version and stepping.
static size_t major_size(const char *name) {
  const char *number = name + strcspn(name, "0123456789");
  size_t size = strcspn(number, "-");
  return text_ends_with(name, "-generic") || size < 3 ? size : size - 2;
}

const char *chip_default_subarch(Arena *arena, const char *name) {
  const char *number = text_replace(arena, name + strcspn(name, "0123456789"), "-generic", "");
  const char *rest = number + major_size(name);
  return text_format(arena, SUBARCH_PREFIX "%.*s%s%s", (int)(rest - number), number,
                     *rest ? "." : "", rest + (*rest == '-'));
}

int chip_name_major(const char *name) {
  const char *number = name + strcspn(name, "0123456789");
  int major = 0;
  for (size_t i = 0, size = major_size(name); i < size && i < 4; ++i)
    major = (major * 10) + (number[i] - '0');
  return major;
}

bool subarch_admits(const char *subarch, const Chip *named, const Chip *chip) {
  return named == chip || strings_contain(&named->members, chip->name) ||
         (text_equal(subarch, named->family) && named->major == chip->major);
}

Strings chip_names(Arena *arena, const Chips *chips) {
  Strings names = {0};
  VEC_FOR (chip, chips)
    if ((*chip)->in_llvm)
      VEC_PUSH(arena, &names, (*chip)->name);
  return names;
}

static const char *describe_unknown_chip(Arena *arena, const Chips *chips, const char *name) {
  Strings known = chip_names(arena, chips);
  VEC_FOR (chip, chips) {
    VEC_FOR (product, &(*chip)->products)
      VEC_PUSH(arena, &known, *product);
    if ((*chip)->stands_for_generation)
      VEC_PUSH(arena, &known, (*chip)->generation);
  }
  const char *hint = suggest_hint(arena, name, &known);
  return text_format(arena, "unknown chip '%s'%s", name,
                     *hint ? hint : "; name one as in gfx942, gfx942:xnack- or mi300x");
}

int feature_wave(Slice name, bool is_on) {
  size_t size = strlen(WAVE_FEATURE);
  if (name.size != size + strlen("32") || strncasecmp(name.data, WAVE_FEATURE, size) != 0)
    return 0;
  bool is_32 = memcmp(name.data + size, "32", 2) == 0;
  return !is_32 && memcmp(name.data + size, "64", 2) != 0 ? 0 : is_32 == is_on ? 32 : 64;
}

// The wave size that a target ID's feature asks for: 0 for none, -1 when it is no such feature.
static int id_feature_wave(Arena *arena, const char *feature) {
  bool is_on = text_ends_with(feature, "+");
  if (!is_on && !text_ends_with(feature, "-"))
    return -1;
  const char *name = text_lower(arena, text_copy(arena, feature, strlen(feature) - 1));
  int wave = feature_wave(slice_of(name), is_on);
  return wave || text_equal(name, "sramecc") || text_equal(name, "xnack") ? wave : -1;
}

const char *target_parse(Arena *arena, const Chips *chips, const char *text, int wave,
                         Target *target) {
  Strings parts = text_split(arena, text, ':');
  const char *name = parts.count ? parts.items[0] : "";
  const Chip *chip = chip_find(chips, name);
  if (!chip)
    chip = find_by_triple(arena, chips, name);
  if (!chip)
    return describe_unknown_chip(arena, chips, name);
  for (size_t i = 1; i < parts.count; ++i) {
    int asked = id_feature_wave(arena, parts.items[i]);
    if (asked < 0)
      return text_format(arena,
                         "unknown feature '%s' in '%s'; expected sramecc, xnack, wavefrontsize32 "
                         "or wavefrontsize64, followed by + or -",
                         parts.items[i], text);
    if (asked && wave && asked != wave)
      return text_format(arena, "'%s' asks for wave%d, but the wave size is %d", text, asked, wave);
    wave = asked ? asked : wave;
  }
  if (wave && !chip_has_wave(chip, wave))
    return text_format(arena, "%s has no wave%d", chip->name, wave);
  *target = (Target){chip, wave ? wave : chip->waves.items[0]};
  return NULL;
}

const char *target_text(Arena *arena, Target target) {
  return target.chip->waves.count > 1 && target.wave
             ? text_format(arena, "%s in wave%d", target.chip->name, target.wave)
             : target.chip->name;
}
