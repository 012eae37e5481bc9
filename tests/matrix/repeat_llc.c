// Preloaded into llc, runs it once for each file named on its standard input, as that file's own
// process. Every refusal ends llc, and starting it and printing its backtrace would otherwise cost
// ten times as much as the compilation. Prints each run's wait status; its messages go to FILE.log.
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void end_without_backtrace(const char *reason) {
  fprintf(stderr, "LLVM ERROR: %s\n", reason);
  _exit(1);
}

static void redirect_to(const char *path) {
  char log[4200];
  snprintf(log, sizeof log, "%s.log", path);
  if (!freopen(path, "r", stdin) || !freopen(log, "w", stderr))
    _exit(125);
  setvbuf(stderr, NULL, _IONBF, 0);
}

// Runs after libLLVM's own constructors. Returning from it starts llc's main().
__attribute__((constructor)) static void serve(void) {
  void (*install)(void (*)(const char *));
  *(void **)&install = dlsym(RTLD_DEFAULT, "LLVMInstallFatalErrorHandler");
  if (!install)
    _exit(125);
  install(end_without_backtrace);
  for (char path[4096]; fgets(path, sizeof path, stdin);) {
    path[strcspn(path, "\n")] = '\0';
    pid_t child = fork();
    if (child == 0) {
      redirect_to(path);
      return;
    }
    int status;
    if (child < 0 || waitpid(child, &status, 0) < 0)
      _exit(125);
    dprintf(STDOUT_FILENO, "%d\n", status);
  }
  _exit(0);
}
