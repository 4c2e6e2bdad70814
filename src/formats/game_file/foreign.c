#include "formats/game_file/private.h"

#include "formats/signature.h"
#include "formats/snapshots/library.h"
#include <glib/gi18n.h>

/* What people are likely to have mistaken for a tape of the game. */
static const struct {
    const char *signature, *cause;
} kinds[] = {
    {"C64-TAPE-RAW", N_("it is a Commodore 64 tape, not a Spectrum one")},
    {"C64S tape", N_("it is a Commodore 64 tape, not a Spectrum one")},
    {"C64 tape image", N_("it is a Commodore 64 tape, not a Spectrum one")},
    {"C16-TAPE-RAW", N_("it is a Commodore 16 tape, not a Spectrum one")},
    {"MV - SNA", N_("it is an Amstrad CPC snapshot, not a Spectrum one")},
    {"\x16\x16\x16", N_("it is an Oric tape, not a Spectrum one")},
    {"UEF File!", N_("it is an Acorn tape, not a Spectrum one")},
    {"BPS1", N_("it is a BPS patch; open the game and apply the patch to that")},
    {"VOX ", N_("it is a MagicaVoxel model; open a game and import it as the city")},
    {"\x89PNG", N_("it is a PNG picture; open a game and import it as one of its parts")},
    {"\xFF\xD8\xFF", N_("it is a JPEG picture, not a tape or a snapshot")},
    {"Rar!", N_("it is a RAR archive; unpack it first")},
    {"7z\xBC\xAF", N_("it is a 7-Zip archive; unpack it first")},
    {"\x1F\x8B", N_("it is packed with gzip; unpack it first")},
};

static const char *known_cause(GBytes *bytes)
{
    if (g_bytes_get_size(bytes) == 0)
        return _("the file is empty");
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (bytes_start_with(bytes, kinds[i].signature))
            return _(kinds[i].cause);
    if (g_utf8_validate_len(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL))
        return _("it is not a Spectrum tape or snapshot, but a text file");
    switch (library_class(library_identify(bytes))) {
    case LIBSPECTRUM_CLASS_DISK_PLUS3:
    case LIBSPECTRUM_CLASS_DISK_TRDOS:
    case LIBSPECTRUM_CLASS_DISK_GENERIC: return _("it is a disk image, not a tape or a snapshot");
    default: return NULL;
    }
}

void game_file_fail_foreign(GBytes *bytes, GError **error)
{
    const char *cause = known_cause(bytes);
    if (cause) {
        g_set_error_literal(error, GAME_FILE_ERROR, GAME_FILE_ERROR_NOT_THE_GAME, cause);
        return;
    }
    g_set_error(error, GAME_FILE_ERROR, GAME_FILE_ERROR_NOT_THE_GAME,
                _("it is not a Spectrum tape or snapshot, or is one that is cut off: it ends after "
                  "%zu bytes"),
                g_bytes_get_size(bytes));
}
