#include "formats/game_file_private.h"

#include "formats/snapshots/library.h"
#include <glib/gi18n.h>

GameFile *game_file_from_bytes(GBytes *bytes, OpenMode mode, GCancellable *cancellable,
                               GError **error)
{
    if (library_class(library_identify(bytes)) == LIBSPECTRUM_CLASS_SNAPSHOT)
        return game_file_from_snapshot(bytes, error);
    return game_file_from_tape(bytes, mode, error);
}
