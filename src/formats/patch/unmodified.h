/* Which copy of the game a mod began as, so that a patch can hold all of its changes. Saving keeps
 * that copy in the user's state folder, and knows the mod again by its bytes, wherever it has been
 * moved. docs/developers/editor.md gives the format. Any thread may call these; they read the disk.
 */
#pragma once

#include "formats/game_file.h"

typedef enum {
    UNMODIFIED_REMEMBERED,
    UNMODIFIED_BACKUP, /* NAME.bak, beside the tape */
    UNMODIFIED_OPENED, /* no earlier copy is known */
    UNMODIFIED_CHOSEN
} UnmodifiedSource;

typedef struct {
    GameFile *file;
    char *name; /* fit to show */
    UnmodifiedSource source;
} Unmodified;

/* For `opened`, which is called `name` and was read from `location`, or NULL. */
Unmodified unmodified_find(GameFile *opened, const char *name, GFile *location);

/* Notes that `tape` is a mod of `copy`, unless it is known already. A failure costs only a good
 * guess later, so it is not reported. */
void unmodified_remember(const Unmodified *copy, GBytes *tape);

void unmodified_clear(Unmodified *copy);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Unmodified, unmodified_clear)
