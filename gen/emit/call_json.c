#include "emit/call_json.h"

static json_t *parameter_json(const Variant *variant, int param) {
  json_t *json = json_object();
  json_put_text(json, "name", variant->intrinsic->params.items[param].name);
  json_put_int(json, "param", param);
  return json;
}

json_t *call_json(const Variant *variant, const VariantCall *call) {
  if (!call)
    return json_null();
  json_t *json = json_object();
  json_put_text(json, "callee", call->callee);
  json_put_text(json, "text", call->text);
  json_put_text(json, "result", call->result);
  json_t *operands = json_put(json, "operands", json_array());
  VEC_FOR (operand, &call->operands)
    json_put_text(json_push(operands, parameter_json(variant, operand->param)), "type",
                  operand->type);
  json_t *immediates = json_put(json, "immediates", json_array());
  VEC_FOR (immediate, &call->immediates) {
    json_t *entry = json_push(immediates, parameter_json(variant, immediate->param));
    json_put_int(entry, "default", immediate->default_value);
    json_put(entry, "spellings", json_texts(&immediate->spellings));
  }
  return json;
}

json_t *calls_json(const Variant *variant) {
  json_t *json = json_object();
  for (CallForm form = 0; form < CALL_FORM_COUNT; ++form)
    json_put(json, call_form_name(form), call_json(variant, variant->calls[form]));
  return json;
}

const char *call_example(Arena *arena, const Variant *variant, const VariantCall *call,
                         const char *text, const char *sigil) {
  text = text_replace(arena, text, "${label}", "result");
  VEC_FOR (immediate, &call->immediates)
    text = text_replace(
        arena, text,
        text_format(arena, "${%s}", variant->intrinsic->params.items[immediate->param].name),
        immediate->spellings.items[immediate->default_value]);
  Buffer filled = {.arena = arena};
  for (const char *hole; (hole = strstr(text, "${")); text = strchr(hole, '}') + 1)
    buffer_printf(&filled, "%.*s%s%.*s", (int)(hole - text), text, sigil,
                  (int)strcspn(hole + 2, "}"), hole + 2);
  buffer_puts(&filled, text);
  return buffer_text(&filled);
}
