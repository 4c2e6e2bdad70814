#include "formats/patch/game_patch.h"

#include "formats/patch/bps.h"
#include <glib/gi18n.h>

enum { LONGEST_NOTE = 300 };

gboolean game_patch_can_hold(const GameFile *file, const GameFile *edited, GError **error)
{
    const Game *before = game_file_game(file), *after = game_file_game(edited);
    if (before->engine == after->engine)
        return game_file_check_unlocked(edited, game_diff(before, after), error);
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                        _("the two games are not on the same engine"));
    return FALSE;
}

GBytes *game_patch_export(const GameFile *file, const char *file_name, const Game *game,
                          GError **error)
{
    g_autoptr(GBytes) target = game_file_build_tape(file, game, game_file_format(file), error);
    g_autofree char *name = g_filename_display_basename(file_name);
    g_autofree char *note = g_markup_printf_escaped("<source>%s</source>", name);
    return target ? bps_make(game_file_tape(file), target, note) : NULL;
}

static void note_text(GMarkupParseContext *context, const char *text, gsize length, gpointer name,
                      GError **error)
{
    if (g_strcmp0(g_markup_parse_context_get_element(context), "source") == 0)
        g_string_append_len(name, text, length);
}

/* Empty for a patch that another program made. */
static char *source_name(const BpsPatch *patch)
{
    static const GMarkupParser parser = {.text = note_text};
    GString *name = g_string_new(NULL);
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, name, NULL);
    g_markup_parse_context_parse(context, patch->note, MIN(patch->note_length, LONGEST_NOTE), NULL);
    for (char *letter = name->str; *letter; letter++)
        if (g_ascii_iscntrl(*letter))
            *letter = ' ';
    return g_string_free(name, FALSE);
}

static char *describe(BpsIdentity copy)
{
    return g_strdup_printf(_("%zu bytes, CRC-32 %08X"), (size_t)copy.size, copy.crc);
}

char *game_patch_identify(const GameFile *file)
{
    return describe(bps_identify(game_file_tape(file)));
}

static void fail_other_copy(const BpsPatch *patch, BpsIdentity ours, GError **error)
{
    g_autofree char *name = source_name(patch);
    g_autofree char *wanted = describe(patch->source), *found = describe(ours);
    if (bps_same(patch->target, ours))
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                            _("this tape has had the patch applied already"));
    else if (*name)
        g_set_error(
            error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
            _("the patch is for another copy of the game, “%s” (%s), not for this one (%s)"), name,
            wanted, found);
    else
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    _("the patch is for another file (%s), not for this copy of the game (%s)"),
                    wanted, found);
}

GameFile *game_patch_apply(const GameFile *file, GBytes *patch, GError **error)
{
    BpsPatch parsed;
    if (!bps_parse(patch, &parsed, error))
        return NULL;
    BpsIdentity ours = bps_identify(game_file_tape(file));
    if (!bps_same(parsed.source, ours)) {
        fail_other_copy(&parsed, ours, error);
        return NULL;
    }
    g_autoptr(GBytes) target = bps_apply(&parsed, game_file_tape(file), error);
    if (!target)
        return NULL;
    /* The patch's own CRC vouches for the tape, and other tools leave its checksums unmended. */
    GameFile *patched = game_file_from_bytes(target, OPEN_FORCE, NULL, error);
    if (!patched)
        g_prefix_error(error, _("the patched tape cannot be opened: "));
    return patched;
}
