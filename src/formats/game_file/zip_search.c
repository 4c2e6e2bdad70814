/* Looking for the game among a zip's files. */
#include "formats/game_file/private.h"

#include "formats/disk.h"
#include "formats/zip.h"

#include <glib/gi18n.h>

enum { LONGEST_MEMBER_NAME = 200 };

typedef struct {
    ZipReader *reader;
    GameFile *best;
    GError *first_failure;
} ZipSearch;

static void try_member(ZipSearch *search, const ZipMember *member, Opening *opening)
{
    g_autofree char *name =
        g_utf8_make_valid(member->name, strnlen(member->name, LONGEST_MEMBER_NAME));
    g_autoptr(GError) failure = NULL;
    g_autoptr(GBytes) bytes =
        zip_reader_extract(search->reader, member, opening->trial.cancellable, &failure);
    g_autoptr(GameFile) file = bytes ? game_file_from_plain(bytes, opening, &failure) : NULL;
    if (file && (!search->best || file->is_tape)) {
        char *description = g_strdup_printf(_("%s, as “%s” in a zip"), file->description, name);
        g_free(file->description);
        file->description = description;
        g_clear_pointer(&search->best, game_file_unref);
        search->best = g_steal_pointer(&file);
    }
    if (failure && !search->first_failure && !error_is_not_the_game(failure))
        g_propagate_prefixed_error(&search->first_failure, g_steal_pointer(&failure),
                                   _("“%s” in the zip: "), name);
}

/* Returns the members that the Spectrum might load the game from. Trying that takes far longer. */
static GArray *look_through(ZipSearch *search, Opening *opening)
{
    GArray *unread = g_array_new(FALSE, FALSE, sizeof(ZipMember));
    uint64_t room = FILE_SIZE_LIMIT;
    ZipMember member;
    for (uint64_t i = 0; !(search->best && search->best->is_tape) &&
                         !g_cancellable_is_cancelled(opening->trial.cancellable) &&
                         zip_reader_member(search->reader, i, &member);
         i++) {
        Opening looking = {opening->mode, {0, opening->trial.cancellable}};
        if (member.size > room && !search->first_failure)
            g_set_error(&search->first_failure, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                        _("once unzipped it is larger than the limit of %d MiB"),
                        FILE_SIZE_LIMIT_MIB);
        if (member.size < SMALLEST_GAME || member.size > room)
            continue;
        room -= member.size;
        try_member(search, &member, &looking);
        if (looking.wants_a_load)
            g_array_append_val(unread, member);
    }
    return unread;
}

GameFile *game_file_from_zip(GBytes *bytes, Opening *opening, GError **error)
{
    g_autoptr(ZipReader) reader = zip_reader_new(bytes, error);
    if (!reader)
        return NULL;
    ZipSearch search = {reader};
    g_autoptr(GArray) unread = look_through(&search, opening);
    for (guint i = 0; i < unread->len && !search.best && opening->trial.loads_left > 0; i++)
        try_member(&search, &g_array_index(unread, ZipMember, i), opening);
    g_autoptr(GError) failure = search.first_failure;
    if (search.best)
        search.best->is_tape = false;
    else if (failure)
        g_propagate_error(error, g_steal_pointer(&failure));
    else
        g_set_error_literal(error, GAME_FILE_ERROR, GAME_FILE_ERROR_NOT_THE_GAME,
                            _("it is a zip with no tape or snapshot of Ant Attack in it"));
    return search.best;
}
