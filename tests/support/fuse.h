/* The Fuse emulator as a second opinion: headless, flat out, with no settings of the user's and its
 * network devices off. */
#pragma once

#include "spectrum/rom.h"

/* Opens the file at `path` on a 48K with `rom` as a user has it, which for OpenSE is without our
 * change, and returns all that Fuse printed. `commands` are for its debugger, or NULL; they or
 * `environment` (NAME=value, or NULL) must make it exit, or it is killed after a minute and the
 * test fails. Without Fuse it skips the test and returns NULL. */
char *test_fuse(const char *path, const Rom *rom, const char *commands,
                const char *const *environment);

typedef enum {
    FUSE_48K,
    FUSE_128K,
    FUSE_PLUS_2,
    FUSE_PLUS_2A,
    FUSE_PLUS_3,
    FUSE_MACHINE_COUNT
} FuseMachine;

/* Likewise on any machine: with its own ROMs, without which it skips the test, or with OpenSE in
 * place of each. `commands` must spell out "breakpoint". */
char *test_fuse_as(FuseMachine machine, bool has_own_roms, const char *path, const char *commands);
