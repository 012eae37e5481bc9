// The constant words of a tensor descriptor.
#include "check/uses/use_check.h"

void judge_descriptor(const Judge *judge, const IntrinsicCall *call) {
  const Descriptor *descriptor = &judge->model->descriptor;
  const SiteArguments *operands = &call->arguments;
  DescriptorWords given = {.group_count = descriptor_groups_taken(descriptor, call->intrinsic)};
  if (!given.group_count || operands->count < (size_t)given.group_count)
    return;
  for (int group = 0; group < given.group_count; ++group) {
    const KnownValues *elements = operands->items[group].elements;
    size_t count = (size_t)descriptor->words.items[group];
    if (!elements || (elements->count != 1 && elements->count != count))
      continue;
    for (size_t word = 0; word < count; ++word) {
      KnownValue value = elements->items[word % elements->count];
      given.is_known[group][word] = value.kind == VALUE_INTEGER;
      given.words[group][word] = (uint32_t)value.integer;
    }
  }
  DescriptorFaults faults = descriptor_faults(judge->arena, descriptor, &given);
  VEC_FOR (fault, &faults)
    report_site(judge, RULE_DESCRIPTOR, fault->text, "%s: in descriptor group %d, %s",
                judge->subject, fault->group, fault->text);
}
