/* Reading a game from disk for the window, with the question about a bad checksum. */
#pragma once

#include "app/files.h"
#include "app/shell/window.h"

/* Called only on success. */
typedef void FmLoaded(FmWindow *window, GameFile *file, const FmOrigin *origin);

/* Shows the window, if it is hidden, once the file is read or has failed. */
void fm_load_game(FmWindow *window, GFile *location, FmLoaded *loaded);
/* The same for a file that the user did not name, whose failure gets only a passing note. */
void fm_load_game_unasked(FmWindow *window, GFile *location, FmLoaded *loaded);

void fm_ask_for_game(FmWindow *window, const char *title, FmFileChosen *chosen);
