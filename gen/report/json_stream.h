// Writes a JSON document a member at a time, laid out as jansson lays out a whole one.
#ifndef REPORT_JSON_STREAM_H
#define REPORT_JSON_STREAM_H

#include "support/json.h"

#include <stdio.h>

// Start one with its file.
typedef struct {
  FILE *out;
  int depth;
  bool has_member; // The innermost open object or array has one.
} JsonStream;

// A key must need no escapes. It is null in an array, and for the document itself.
void json_stream_open(JsonStream *stream, const char *key, char bracket);
void json_stream_close(JsonStream *stream, char bracket);
// Releases the value.
void json_stream_put(JsonStream *stream, const char *key, json_t *value);
// Puts each member of the object into the open one, and releases it.
void json_stream_put_members(JsonStream *stream, json_t *object);

#endif
