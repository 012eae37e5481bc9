#include "support/git.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): macOS does not declare it.

// A git hook runs with these set to its own repository, which need not be the one that we read.
static char **environment_for_git(Arena *arena) {
  static const char *const dropped[] = {
      "GIT_DIR=", "GIT_WORK_TREE=", "GIT_INDEX_FILE=", "GIT_COMMON_DIR=", "GIT_OBJECT_DIRECTORY="};
  VEC(char *) kept = {0};
  for (char **variable = environ; *variable; ++variable) {
    bool keep = true;
    for (size_t i = 0; i < COUNT_OF(dropped); ++i)
      keep = keep && !text_starts_with(*variable, dropped[i]);
    if (keep)
      VEC_PUSH(arena, &kept, *variable);
  }
  VEC_PUSH(arena, &kept, NULL);
  return kept.items;
}

static bool open_sockets(int sockets[2]) {
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, sockets) != 0)
    return false;
  fcntl(sockets[0], F_SETFD, FD_CLOEXEC);
  fcntl(sockets[1], F_SETFD, FD_CLOEXEC);
  return true;
}

int git_start(Arena *arena, const char *directory, const char *const *words, int errors,
              GitProcess *git) {
  // A repository's config may name a program as its monitor, and reading must not run that.
  const char *const first_words[] = {"git", "-c", "core.fsmonitor=", "-C", directory};
  Strings command = {0};
  for (size_t i = 0; i < COUNT_OF(first_words); ++i)
    VEC_PUSH(arena, &command, first_words[i]);
  do
    VEC_PUSH(arena, &command, *words);
  while (*words++);
  int sockets[2];
  if (!open_sockets(sockets))
    return errno;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, sockets[1], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, sockets[1], STDOUT_FILENO);
  if (errors != STDERR_FILENO)
    posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
  int error = posix_spawnp(&git->process, "git", &actions, NULL, (char **)command.items,
                           environment_for_git(arena));
  posix_spawn_file_actions_destroy(&actions);
  close(sockets[1]);
  if (error)
    close(sockets[0]);
  git->channel = sockets[0];
  return error;
}

// Reads both at once, so that git never waits for room in either.
static bool read_streams(int output, int errors, Buffer texts[2]) {
  struct pollfd streams[] = {{.fd = output, .events = POLLIN}, {.fd = errors, .events = POLLIN}};
  while (streams[0].fd >= 0 || streams[1].fd >= 0) {
    if (poll(streams, COUNT_OF(streams), -1) < 0)
      return false;
    for (size_t i = 0; i < COUNT_OF(streams); ++i) {
      if (!streams[i].revents)
        continue;
      char block[1 << 14];
      ssize_t size = read(streams[i].fd, block, sizeof block);
      if (size < 0)
        return false;
      buffer_append(&texts[i], block, (size_t)size);
      if (!size)
        streams[i].fd = -1;
    }
  }
  return true;
}

static GitResult not_run(Arena *arena, int error) {
  return (GitResult){false, slice_of(""),
                     text_format(arena, "cannot run git: %s", strerror(error))};
}

GitResult git_run(Arena *arena, const char *directory, const char *const *words) {
  int errors[2];
  if (!open_sockets(errors))
    return not_run(arena, errno);
  GitProcess git = {0};
  int error = git_start(arena, directory, words, errors[1], &git);
  close(errors[1]);
  Buffer texts[2] = {{.arena = arena}, {.arena = arena}};
  bool was_read = !error && read_streams(git.channel, errors[0], texts);
  close(errors[0]);
  if (error)
    return not_run(arena, error);
  close(git.channel);
  int status;
  bool ended_well =
      waitpid(git.process, &status, 0) > 0 && WIFEXITED(status) && !WEXITSTATUS(status);
  Strings complaints = text_split(arena, buffer_text(&texts[1]), '\n');
  return (GitResult){was_read && ended_well, buffer_slice(&texts[0]),
                     complaints.count ? complaints.items[0] : NULL};
}
