#include "read/git.h"

#include "support/file.h"
#include "support/git.h"
#include "support/map.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

struct GitRevision {
  Arena *arena;
  Diagnostics *diagnostics;
  const char *directory;
  pid_t process;
  FILE *channel;
  const char *commit;
  bool is_bare; // Such a repository has no current folder for paths to start from.
  Map objects;
  bool broken;
};

typedef struct {
  const char *id, *type;
  Slice contents;
} GitObject;

static void stop(void *object) {
  GitRevision *git = object;
  fclose(git->channel);
  waitpid(git->process, NULL, 0);
}

// Returns 0, or the reason as an errno value.
static int start(GitRevision *git) {
  static const char *const words[] = {"cat-file", "--batch", NULL};
  GitProcess started;
  int error = git_start(git->arena, git->directory, words, STDERR_FILENO, &started);
  if (error)
    return error;
  git->process = started.process;
  git->channel = fdopen(started.channel, "r");
  arena_adopt(git->arena, git, stop);
  return 0;
}

// The reply is "ID TYPE SIZE", the contents and a newline; or the name and why it has no object.
static bool exchange(GitRevision *git, const char *name, GitObject *object) {
  Slice request = slice_of(text_format(git->arena, "%s\n", name));
  if (send(fileno(git->channel), request.data, request.size, MSG_NOSIGNAL) != (ssize_t)request.size)
    return false;
  Buffer line = {.arena = git->arena};
  for (int character; (character = getc(git->channel)) != '\n'; buffer_putc(&line, (char)character))
    if (character == EOF)
      return false;
  Strings words = text_split(git->arena, buffer_text(&line), ' ');
  int64_t size;
  if (words.count != 3 || !text_to_int(words.items[2], &size))
    return true;
  char *contents = arena_alloc(git->arena, (size_t)size + 1);
  *object = (GitObject){words.items[0], words.items[1], {contents, (size_t)size}};
  return fread(contents, 1, (size_t)size, git->channel) == (size_t)size &&
         getc(git->channel) == '\n';
}

// An object that is not there has a null type.
static const GitObject *fetch(GitRevision *git, const char *name) {
  GitObject *object = map_get(&git->objects, name);
  if (object)
    return object;
  object = ARENA_NEW(git->arena, GitObject);
  map_put(git->arena, &git->objects, name, object);
  if (!git->broken && !strchr(name, '\n') && !exchange(git, name, object)) {
    *object = (GitObject){0};
    git->broken = true;
    if (git->commit)
      diag_error(git->diagnostics, NO_LOCATION, "git could not read '%s' in %s", name,
                 git->directory);
    else
      diag_error(git->diagnostics, NO_LOCATION,
                 "git could not look for the revision in %s; is that a git checkout?",
                 git->directory);
  }
  return object;
}

GitRevision *git_open(Arena *arena, const char *directory, const char *revision,
                      Diagnostics *diagnostics) {
  GitRevision *git = ARENA_NEW(arena, GitRevision);
  *git = (GitRevision){.arena = arena, .diagnostics = diagnostics, .directory = directory};
  git->is_bare = file_is_regular(path_join(arena, directory, "HEAD")) &&
                 file_is_directory(path_join(arena, directory, "objects"));
  int error = start(git);
  if (error) {
    diag_error(diagnostics, NO_LOCATION, "reading %s@%s takes git, which cannot be run: %s",
               directory, revision, strerror(error));
    return NULL;
  }
  git->commit = fetch(git, text_format(arena, "%s^{commit}", revision))->id;
  if (!git->commit && !git->broken)
    diag_error(diagnostics, NO_LOCATION,
               "%s has no revision '%s'; a shallow clone needs 'git fetch --depth 1' of it",
               directory, revision);
  return git->commit ? git : NULL;
}

static const GitObject *fetch_path(GitRevision *git, const char *path) {
  return fetch(git,
               text_format(git->arena, "%s:%s%s", git->commit, git->is_bare ? "" : "./", path));
}

bool git_is_in_subfolder(GitRevision *git) {
  const GitObject *top = fetch(git, text_format(git->arena, "%s:", git->commit));
  return !text_equal(top->id, fetch_path(git, "")->id);
}

bool git_read(GitRevision *git, const char *path, Slice *contents) {
  const GitObject *object = fetch_path(git, path);
  *contents = object->contents;
  return text_equal(object->type, "blob");
}

// A tree holds "MODE NAME", a NUL and the entry's id in binary, over and over.
Strings git_list(GitRevision *git, const char *path) {
  Strings names = {0};
  const GitObject *object = fetch_path(git, path);
  if (!object->id || !text_equal(object->type, "tree"))
    return names;
  size_t id_size = strlen(object->id) / 2;
  for (size_t at = 0; at < object->contents.size;) {
    const char *entry = object->contents.data + at;
    const char *space = strchr(entry, ' ');
    if (space)
      VEC_PUSH(git->arena, &names, space + 1);
    at += strlen(entry) + 1 + id_size;
  }
  strings_sort(&names);
  return names;
}

static void add_if_present(Arena *arena, const char *folder, const char *name, Strings *inputs) {
  const char *path = path_resolve(arena, path_join(arena, folder, name));
  if (path)
    strings_add_unique(arena, inputs, path);
}

// Git writes a ref by renaming a file, which changes the time of its folder.
static void add_folders(Arena *arena, const char *folder, Strings *inputs) {
  Strings names;
  if (!file_list_directory(arena, folder, &names))
    return;
  add_if_present(arena, folder, "", inputs);
  VEC_FOR (name, &names)
    add_folders(arena, path_join(arena, folder, *name), inputs);
}

bool git_add_ref_files(Arena *arena, const char *directory, const char *revision, Strings *inputs,
                       Diagnostics *diagnostics) {
  enum { SHORTEST_FULL_ID = 40 };
  if (strspn(revision, "0123456789abcdef") >= SHORTEST_FULL_ID)
    return true;
  // A linked work tree has its own HEAD, and shares the branches.
  static const char *const questions[] = {"--git-dir", "--git-common-dir"};
  for (size_t i = 0; i < COUNT_OF(questions); ++i) {
    GitResult answer = git_run(arena, directory, (const char *[]){"rev-parse", questions[i], NULL});
    if (!answer.succeeded || !answer.output.size)
      return DIAG_ERROR(diagnostics, NO_LOCATION, "git cannot find the refs of %s: %s", directory,
                        answer.complaint ? answer.complaint : "it gave no reason");
    const char *folder =
        path_join(arena, directory, text_copy(arena, answer.output.data, answer.output.size - 1));
    add_if_present(arena, folder, "HEAD", inputs);
    add_if_present(arena, folder, "packed-refs", inputs);
    add_folders(arena, path_join(arena, folder, "refs"), inputs);
    add_folders(arena, path_join(arena, folder, "reftable"), inputs);
    // FETCH_HEAD and its like are files of their own, and the config decides @{upstream}.
    const char *name = text_copy(arena, revision, strcspn(revision, "~^@"));
    if (text_ends_with(name, "_HEAD"))
      add_if_present(arena, folder, name, inputs);
    if (strstr(revision, "@{"))
      add_if_present(arena, folder, "config", inputs);
  }
  return true;
}
