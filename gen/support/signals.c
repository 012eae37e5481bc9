#include "support/signals.h"

#include "support/vec.h"

static const int endings[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};

HeldSignals signals_hold(void) {
  HeldSignals signals;
  sigemptyset(&signals.held);
  sigprocmask(SIG_BLOCK, NULL, &signals.mask_before);
  for (size_t i = 0; i < COUNT_OF(endings); ++i) {
    // One that our parent has ignored or blocked, as nohup does, would not end the program.
    struct sigaction action;
    if (sigaction(endings[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN &&
        !sigismember(&signals.mask_before, endings[i]))
      sigaddset(&signals.held, endings[i]);
  }
  sigprocmask(SIG_BLOCK, &signals.held, NULL);
  return signals;
}

bool signals_arrived(const HeldSignals *signals) {
  sigset_t pending;
  sigpending(&pending);
  for (size_t i = 0; i < COUNT_OF(endings); ++i)
    if (sigismember(&signals->held, endings[i]) && sigismember(&pending, endings[i]))
      return true;
  return false;
}

void signals_release(const HeldSignals *signals) {
  sigprocmask(SIG_SETMASK, &signals->mask_before, NULL);
}
