#include "formats/tape/format.h"

#include "formats/file_name.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

gboolean tape_format_from_name(const char *file_name, TapeFormat *format, GError **error)
{
    static const char *const endings[] = {
        [TAPE_TAP] = ".tap", [TAPE_TZX] = ".tzx", [TAPE_WAV] = ".wav"};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++)
        if (file_name_ends_in(file_name, endings[i])) {
            *format = i;
            return TRUE;
        }
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                        _("a tape’s name must end in .tap, .tzx or .wav"));
    return FALSE;
}
