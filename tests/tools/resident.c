// Preloaded into one of LLVM's programs, this loads it once and then forks a run for each request.
// Loading libLLVM and printing a backtrace would otherwise cost several times as much as a small
// compilation. toolbox.py is the other side.
//
// A request is its size and then, each ended by a NUL, a limit in seconds, a folder and the words
// of a command. The answer is a wait status. A run has this process's standard streams.
#include <dlfcn.h>
#include <link.h>
#include <malloc.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

// Copying the code takes about as long as it saves in this many runs.
enum { BROKEN = 125, HUGE_PAGE = 2 << 20, HEAP_SIZE = 256 << 20, RUNS_BEFORE_COPY = 100 };

typedef int Main(int count, char **words, char **environment);
typedef int Start(Main *main, int count, char **words, void (*)(void), void (*)(void),
                  void (*)(void), void *stack_end);

static Main *programs_main;

static uintptr_t next_huge_page(uintptr_t address) {
  return (address + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
}

// Even a small run fills megabytes, so its heap goes on in huge pages that no parent has touched.
static void move_heap(void) {
  static char *volatile skipped[2]; // Volatile, or the compiler would drop the allocations.
  mallopt(M_MMAP_THRESHOLD, 16 * HUGE_PAGE);
  mallopt(M_TOP_PAD, HEAP_SIZE);
  skipped[0] = malloc(HUGE_PAGE);
  char *top = skipped[0] + HUGE_PAGE;
  size_t gap = next_huge_page((uintptr_t)top) - (uintptr_t)top;
  madvise(top + gap, HEAP_SIZE - 2 * HUGE_PAGE, MADV_HUGEPAGE);
  skipped[1] = malloc(gap);
}

static _Noreturn void run(char *request, size_t size) {
  move_heap();
  char **words = (char **)calloc(size + 1, sizeof *words);
  char *folder = strchr(request, '\0') + 1;
  if (!words || chdir(folder) != 0)
    _exit(BROKEN);
  int count = 0;
  for (char *at = strchr(folder, '\0') + 1; at < request + size; at = strchr(at, '\0') + 1)
    words[count++] = at;
  alarm((unsigned)strtol(request, NULL, 10));
  exit(programs_main(count, words, environ));
}

// A child would fault in each page of a file's code again, but inherits the huge pages of a copy.
static int copy_code(struct dl_phdr_info *library, size_t size, void *unused) {
  (void)size, (void)unused;
  for (int i = 0; i < library->dlpi_phnum; ++i) {
    const ElfW(Phdr) *part = &library->dlpi_phdr[i];
    uintptr_t start = library->dlpi_addr + part->p_vaddr;
    uintptr_t first = next_huge_page(start);
    uintptr_t end = (start + part->p_memsz) / HUGE_PAGE * HUGE_PAGE;
    if (part->p_type != PT_LOAD || (part->p_flags & PF_W) || first >= end)
      continue;
    void *code = (void *)first; // NOLINT(performance-no-int-to-ptr)
    size_t length = end - first;
    void *copy = mmap(NULL, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (copy == MAP_FAILED)
      _exit(BROKEN);
    madvise(copy, length, MADV_HUGEPAGE);
    memcpy(copy, code, length);
    if (mprotect(copy, length, PROT_READ | PROT_EXEC) != 0 ||
        mremap(copy, length, length, MREMAP_MAYMOVE | MREMAP_FIXED, code) != code)
      _exit(BROKEN);
  }
  return 0;
}

static int serve(int count, char **words, char **environment) {
  (void)environment;
  unsetenv("LD_PRELOAD");
  FILE *requests = count == 2 ? fdopen((int)strtol(words[1], NULL, 10), "rb") : NULL;
  for (uint32_t size, runs = 0; requests && fread(&size, sizeof size, 1, requests) == 1; ++runs) {
    if (runs == RUNS_BEFORE_COPY)
      dl_iterate_phdr(copy_code, NULL);
    char *request = malloc(size);
    if (!request || fread(request, 1, size, requests) != size)
      _exit(BROKEN);
    int status;
    pid_t child = fork();
    if (child == 0)
      run(request, size);
    if (child < 0 || waitpid(child, &status, 0) < 0 ||
        write(fileno(requests), &status, sizeof status) != sizeof status)
      _exit(BROKEN);
    free(request);
  }
  _exit(0);
}

// The C library calls this to start any program, after the libraries' constructors.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
int __libc_start_main(Main *main, int count, char **words, void (*init)(void), void (*fini)(void),
                      void (*loader_fini)(void), void *stack_end) {
  Start *start;
  *(void **)&start = dlsym(RTLD_NEXT, "__libc_start_main");
  programs_main = main;
  return start(serve, count, words, init, fini, loader_fini, stack_end);
}

// LLVM would search all its symbols for each frame of a crash.
int backtrace(void **frames, int most) {
  (void)most;
  frames[0] = __builtin_return_address(0);
  return 1;
}

int dladdr(const void *address, Dl_info *info) {
  (void)address;
  *info = (Dl_info){.dli_fname = "unknown"};
  return 0;
}
