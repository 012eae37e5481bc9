#include "support/pool.h"

#include "support/signals.h"
#include "support/thread.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

// POSIX has no header declare it, although glibc does.
extern char **environ; // NOLINT(readability-redundant-declaration)

enum { STREAM_COUNT = 3, OUTPUT_LIMIT = 16 << 20, POLL_NANOSECONDS = 50 * 1000 * 1000 };

typedef struct {
  pid_t process;
  int streams[STREAM_COUNT]; // Temporary files: unlike pipes, they block neither side.
  double deadline;
  bool timed_out;
  void *tag;
} Child;

struct Pool {
  Diagnostics *diagnostics;
  Child *children;
  int count, size, timeout_seconds;
  HeldSignals signals;
  sigset_t waiting_mask; // Lets SIGCHLD through, which is otherwise blocked.
};

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

// Only a signal that has a handler interrupts pselect().
static void wake_up(int number) {
  (void)number;
}

Pool *pool_open(Arena *arena, int size, int timeout_seconds, Diagnostics *diagnostics) {
  Pool *pool = ARENA_NEW(arena, Pool);
  *pool = (Pool){.diagnostics = diagnostics,
                 .children = ARENA_ARRAY(arena, Child, (size_t)size),
                 .size = size,
                 .timeout_seconds = timeout_seconds};
  // Thousands of the programs abort.
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake_up}, NULL);
  pool->signals = signals_hold();
  sigset_t child_ended;
  sigemptyset(&child_ended);
  sigaddset(&child_ended, SIGCHLD);
  sigprocmask(SIG_BLOCK, &child_ended, &pool->waiting_mask);
  sigdelset(&pool->waiting_mask, SIGCHLD);
  return pool;
}

static void close_streams(const Child *child) {
  for (int i = 0; i < STREAM_COUNT; ++i)
    if (child->streams[i] >= 0)
      close(child->streams[i]);
}

void pool_close(Pool *pool) {
  while (pool->count) {
    const Child *child = &pool->children[--pool->count];
    kill(-child->process, SIGKILL);
    waitpid(child->process, NULL, 0);
    close_streams(child);
  }
  signal(SIGCHLD, SIG_DFL);
  signals_release(&pool->signals);
}

bool pool_is_full(const Pool *pool) {
  return pool->count == pool->size;
}

bool pool_is_idle(const Pool *pool) {
  return pool->count == 0;
}

// Returns 0, or the reason as an errno value. The child leads a process group, so that a wrapper
// script is killed together with what it started.
static int spawn(const Pool *pool, Child *child, const char *const *words) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int i = 0; i < STREAM_COUNT; ++i)
    posix_spawn_file_actions_adddup2(&actions, child->streams[i], i);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
  posix_spawnattr_setsigmask(&attributes, &pool->signals.mask_before);
  int error =
      posix_spawnp(&child->process, words[0], &actions, &attributes, (char **)words, environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

// A file with no name, which other children do not inherit; or -1.
static int open_stream(void) {
  FILE *file = tmpfile();
  if (!file)
    return -1;
  int stream = fcntl(fileno(file), F_DUPFD_CLOEXEC, STREAM_COUNT);
  fclose(file);
  return stream;
}

static bool open_streams(Child *child) {
  bool are_open = true;
  for (int i = 0; i < STREAM_COUNT; ++i) {
    child->streams[i] = open_stream();
    are_open = are_open && child->streams[i] >= 0;
  }
  return are_open;
}

static bool cannot_start(const Pool *pool, const Child *child, const char *name, int error) {
  close_streams(child);
  return DIAG_ERROR(pool->diagnostics, NO_LOCATION, "cannot run %s: %s", name, strerror(error));
}

bool pool_start(Pool *pool, const char *const *words, Slice input, void *tag) {
  Child child = {.deadline = now() + pool->timeout_seconds, .tag = tag};
  bool ready = open_streams(&child) && pwrite(child.streams[STDIN_FILENO], input.data, input.size,
                                              0) == (ssize_t)input.size;
  int error = ready ? spawn(pool, &child, words) : errno;
  if (!ready || error)
    return cannot_start(pool, &child, words[0], error);
  pool->children[pool->count++] = child;
  return true;
}

typedef struct {
  PoolWork *work;
  void *tag;
} Forked;

static void *finish_forked(void *data) {
  const Forked *forked = data;
  _exit(dprintf(STDOUT_FILENO, "%s", forked->work(forked->tag)) < 0);
}

static _Noreturn void run_forked(const Pool *pool, const Child *child, PoolWork *work) {
  setpgid(0, 0);
  for (int i = 0; i < STREAM_COUNT; ++i)
    dup2(child->streams[i], i);
  sigprocmask(SIG_SETMASK, &pool->signals.mask_before, NULL);
  // In case the parent is killed, and cannot end it.
  alarm(2 * (unsigned)pool->timeout_seconds + 1);
  Thread thread;
  Forked forked = {work, child->tag};
  if (thread_start(&thread, finish_forked, &forked))
    thread_finish(&thread);
  finish_forked(&forked);
  _exit(1);
}

bool pool_fork(Pool *pool, const char *name, PoolWork *work, void *tag) {
  Child child = {.deadline = now() + pool->timeout_seconds, .tag = tag};
  if (!open_streams(&child) || (child.process = fork()) < 0)
    return cannot_start(pool, &child, name, errno);
  if (!child.process)
    run_forked(pool, &child, work);
  // The child does the same; the group must exist whichever comes first.
  setpgid(child.process, child.process);
  pool->children[pool->count++] = child;
  return true;
}

static size_t stream_size(int stream) {
  struct stat status;
  return fstat(stream, &status) == 0 ? (size_t)status.st_size : 0;
}

static const char *stream_text(Arena *arena, int stream) {
  size_t size = stream_size(stream);
  size = size < OUTPUT_LIMIT ? size : OUTPUT_LIMIT;
  char *text = arena_alloc(arena, size + 1);
  return pread(stream, text, size, 0) < 0 ? "" : text;
}

static Finished finish(Pool *pool, Child *child, int status, Arena *arena) {
  Finished finished = {.tag = child->tag,
                       .timed_out = child->timed_out,
                       .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
                       .status = WIFEXITED(status) ? WEXITSTATUS(status) : -1,
                       .output = stream_text(arena, child->streams[STDOUT_FILENO]),
                       .errors = stream_text(arena, child->streams[STDERR_FILENO])};
  close_streams(child);
  *child = pool->children[--pool->count];
  return finished;
}

// A program that prints without end is treated as hung.
static bool is_overdue(const Child *child) {
  return now() > child->deadline || stream_size(child->streams[STDOUT_FILENO]) > OUTPUT_LIMIT ||
         stream_size(child->streams[STDERR_FILENO]) > OUTPUT_LIMIT;
}

Finished pool_wait(Pool *pool, Arena *arena) {
  for (;;) {
    if (signals_arrived(&pool->signals))
      pool_close(pool); // Releases the signal, which ends the program.
    for (Child *child = pool->children; child < pool->children + pool->count; ++child) {
      int status;
      if (waitpid(child->process, &status, WNOHANG) > 0)
        return finish(pool, child, status, arena);
      if (is_overdue(child)) {
        child->timed_out = true;
        kill(-child->process, SIGKILL);
      }
    }
    pselect(0, NULL, NULL, NULL, &(struct timespec){.tv_nsec = POLL_NANOSECONDS},
            &pool->waiting_mask);
  }
}
