// Holds back Ctrl-C and the other signals that ask the program to end, so that it can clean up.
#ifndef SUPPORT_SIGNALS_H
#define SUPPORT_SIGNALS_H

#include <signal.h>
#include <stdbool.h>

typedef struct {
  sigset_t held, mask_before;
} HeldSignals;

HeldSignals signals_hold(void);
bool signals_arrived(const HeldSignals *signals);
// If one has arrived, it ends the program here.
void signals_release(const HeldSignals *signals);

#endif
