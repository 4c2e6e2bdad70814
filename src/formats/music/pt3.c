#include "formats/music/pt3.h"

#include "engine/music/index.h"
#include "formats/music/pt3_score.h"
#include "formats/text_file.h"
#include <glib/gi18n.h>

enum { VERSION = 13, TITLE = 30, AUTHOR = 66, NAME_LENGTH = 32, CHIPS = 98, NOTE_TABLE = 99 };

/* Vortex Tracker's own header has no digit. */
enum { VORTEX_VERSION = 6, FIRST_TWO_CHIP_VERSION = 7 };

static bool has_text_at(Module module, size_t offset, const char *text)
{
    return offset + strlen(text) <= module.size &&
           memcmp(module.bytes + offset, text, strlen(text)) == 0;
}

static bool has_signature_at(Module module, size_t offset)
{
    return has_text_at(module, offset, "ProTracker 3.") ||
           has_text_at(module, offset, "Vortex Tracker II");
}

bool pt3_has_signature(GBytes *bytes)
{
    return has_signature_at(module_of_bytes(bytes), 0);
}

int pt3_version(Module module)
{
    return g_ascii_isdigit(module.bytes[VERSION]) ? module.bytes[VERSION] - '0' : VORTEX_VERSION;
}

int pt3_note_table(Module module)
{
    return module.bytes[NOTE_TABLE];
}

/* Nothing says which code page the other letters are in. */
static char *name_at(Module module, size_t offset)
{
    char *name = g_malloc0(NAME_LENGTH + 1);
    for (int i = 0; i < NAME_LENGTH; i++) {
        const uint8_t code = module.bytes[offset + i];
        name[i] = g_ascii_isprint(code) ? (char)code : code < ' ' ? ' ' : '?';
    }
    return g_strstrip(name);
}

char *pt3_title(Module module)
{
    return name_at(module, TITLE);
}

char *pt3_author(Module module)
{
    return name_at(module, AUTHOR);
}

/* Pro Tracker marks these in the header. Vortex Tracker joins two modules, perhaps with a footer.
 */
static bool is_for_two_chips(Module module)
{
    static const char footer[] = "02TS";
    if (module.size <= PT3_POSITIONS || !has_signature_at(module, 0))
        return false;
    for (size_t offset = PT3_POSITIONS; offset < MIN(module.size, UINT16_MAX); offset++)
        if (has_signature_at(module, offset))
            return true;
    return has_text_at(module, module.size - strlen(footer), footer) ||
           (pt3_version(module) >= FIRST_TWO_CHIP_VERSION && module.bytes[CHIPS] != ' ');
}

static gboolean check_contents(Module module, Pt3Length *length, GError **error)
{
    if (module.size > TUNE_MAX_SIZE)
        return text_refuse(error, _("the module has %zu bytes, and a tune may have %d"),
                           module.size, TUNE_MAX_SIZE);
    if (module.size <= PT3_POSITIONS)
        return pt3_refuse_damaged(error, _("it ends within its header"));
    if (pt3_note_table(module) >= PT3_NOTE_TABLE_COUNT)
        return text_refuse(error,
                           _("the module uses note table %d, and Pro Tracker has only 0 to %d; "
                             "choose one of those in the tracker"),
                           pt3_note_table(module), PT3_NOTE_TABLE_COUNT - 1);
    return pt3_check_score(module, length, error);
}

gboolean pt3_check(Module module, Pt3Length *length, GError **error)
{
    Pt3Length unwanted;
    if (is_for_two_chips(module))
        return text_refuse(error, _("the module is for two sound chips (TurboSound), and a "
                                    "Spectrum has one"));
    if (has_text_at(module, 0, "[Module]"))
        return text_refuse(error, _("it is Vortex Tracker’s text; save it from there as a .pt3"));

    /* The signature is only text, which some modules have lost. */
    const bool is_signed = has_signature_at(module, 0);
    return check_contents(module, length ? length : &unwanted, is_signed ? error : NULL) ||
           (!is_signed && text_refuse(error, _("it is not a Pro Tracker 3 module")));
}
