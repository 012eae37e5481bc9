#include "report/json_stream.h"

enum { INDENT = 2 };

static void start_line(const JsonStream *stream) {
  fprintf(stream->out, "\n%*s", stream->depth * INDENT, "");
}

static void start_member(JsonStream *stream, const char *key) {
  if (stream->has_member)
    fputc(',', stream->out);
  if (stream->depth)
    start_line(stream);
  if (key)
    fprintf(stream->out, "\"%s\": ", key);
  stream->has_member = true;
}

void json_stream_open(JsonStream *stream, const char *key, char bracket) {
  start_member(stream, key);
  fputc(bracket, stream->out);
  ++stream->depth;
  stream->has_member = false;
}

void json_stream_close(JsonStream *stream, char bracket) {
  --stream->depth;
  if (stream->has_member)
    start_line(stream);
  fputc(bracket, stream->out);
  stream->has_member = true;
  if (!stream->depth)
    fputc('\n', stream->out);
}

void json_stream_put_members(JsonStream *stream, json_t *object) {
  for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at))
    json_stream_put(stream, json_object_iter_key(at), json_incref(json_object_iter_value(at)));
  json_decref(object);
}

void json_stream_put(JsonStream *stream, const char *key, json_t *value) {
  if (json_is_object(value)) {
    json_stream_open(stream, key, '{');
    json_stream_put_members(stream, json_incref(value));
    json_stream_close(stream, '}');
  } else if (json_is_array(value)) {
    json_stream_open(stream, key, '[');
    for (size_t i = 0; i < json_array_size(value); ++i)
      json_stream_put(stream, NULL, json_incref(json_array_get(value, i)));
    json_stream_close(stream, ']');
  } else {
    start_member(stream, key);
    json_dumpf(value, stream->out, JSON_ENCODE_ANY);
  }
  json_decref(value);
}
