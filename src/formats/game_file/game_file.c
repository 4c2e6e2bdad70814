#include "formats/game_file/private.h"

#include "formats/audio/wav.h"
#include "formats/game_tape/rewrite.h"
#include "formats/original/original.h"
#include "formats/shared_parts.h"
#include "formats/tape/pulses.h"
#include "game/abilities.h"
#include "game/whole/transfer.h"
#include <glib/gi18n.h>

static void game_file_clear(gpointer data)
{
    GameFile *file = data;
    g_bytes_unref(file->layout.tape.bytes);
    g_bytes_unref(file->new_tape);
    g_clear_pointer(&file->carried, g_array_unref);
    g_free(file->description);
}

GameFile *game_file_ref(GameFile *file)
{
    return g_atomic_rc_box_acquire(file);
}

void game_file_unref(GameFile *file)
{
    g_atomic_rc_box_release_full(file, game_file_clear);
}

char *game_file_describe_tape(const TapeLayout *layout)
{
    const char *kind =
        layout->engine->has_basic && !tape_layout_has(layout, ROLE_PROGRAM) &&
                layout->code_address < ORIGINAL_CODE_START
            ? _("One-block tape of the original game")
        : layout->engine->has_basic && tape_layout_same_file(layout, ROLE_LOADER, ROLE_PROGRAM)
            ? _("Two-file tape of the original game")
            : _(layout->engine->names->tape);
    return g_strdup_printf("%s (%s)", kind, layout->tape.format == TAPE_TZX ? "TZX" : "TAP");
}

gboolean game_file_read_layout(GameFile *file, GError **error)
{
    const TapeLayout *layout = &file->layout;
    Game *game = &file->game;
    if (layout->packed_count > 0)
        return game_file_read_packed(file, error);
    if (!engine_read_game(layout->engine, &layout->memory, game, &file->locks, error))
        return FALSE;
    const uint8_t *screen = tape_layout_screen(layout);
    game->screen.present = screen;
    if (screen)
        memcpy(game->screen.bytes, screen, SCREEN_FILE_SIZE);
    if (layout->engine->has_basic)
        g_strlcpy(game->wording.text[WORDING_TITLE],
                  layout->files[tape_layout_first(layout)].header.name, WORDING_MAX_LENGTH + 1);
    return TRUE;
}

GameFile *game_file_from_blocks(GBytes *bytes, OpenMode mode, GError **error)
{
    g_autoptr(GameFile) file = g_atomic_rc_box_new0(GameFile);
    Tape tape = tape_from_bytes(g_bytes_ref(bytes));
    if (!tape_layout_find(&file->layout, &tape, mode, error) || !game_file_read_layout(file, error))
        return NULL;
    file->description = game_file_describe_tape(&file->layout);
    file->is_tape = true;
    return g_steal_pointer(&file);
}

GameFile *game_file_derived(GameFile *file, char *description)
{
    g_autofree char *owned = description;
    if (file) {
        g_free(file->description);
        file->description = g_steal_pointer(&owned);
        file->is_tape = false;
    }
    return file;
}

const Game *game_file_game(const GameFile *file)
{
    return &file->game;
}

const char *game_file_description(const GameFile *file)
{
    return file->description;
}

gboolean game_file_is_tape(const GameFile *file)
{
    return file->is_tape;
}

TapeFormat game_file_format(const GameFile *file)
{
    return file->layout.tape.format;
}

GBytes *game_file_tape(const GameFile *file)
{
    if (file->layout.tape.bytes)
        return file->layout.tape.bytes;
    GBytes **new_tape = (GBytes **)&file->new_tape;
    if (g_once_init_enter(new_tape))
        g_once_init_leave(new_tape, game_file_pack(file, &file->game, NULL));
    return *new_tape;
}

uint16_t game_file_tick_address(const GameFile *file)
{
    return file->layout.engine->tick_address(&file->layout.memory);
}

const char *game_file_lock_reason(const GameFile *file, GameParts part)
{
    const TapeLayout *layout = &file->layout;
    if (part && file->locks.all)
        return file->locks.all;
    if (part & PART_BLOCKS && file->locks.blocks)
        return file->locks.blocks;
    if (part & PART_MESSAGES && file->locks.messages)
        return file->locks.messages;
    if (part & PART_LEVELS && file->locks.levels)
        return file->locks.levels;
    if (part & PART_WORDING && layout->engine->has_basic &&
        !tape_block_exists(&layout->files[tape_layout_first(layout)].header_block))
        return _("this tape has no header to hold a name");
    return NULL;
}

gboolean game_file_check_unlocked(const GameFile *file, GameParts parts, GError **error)
{
    const char *reason = game_file_lock_reason(file, parts);
    if (reason)
        g_set_error_literal(error, GAME_FILE_ERROR, GAME_FILE_ERROR_LOCKED, reason);
    return !reason;
}

gboolean game_file_give_parts(const GameFile *from, GameParts parts, Game *game, GError **error)
{
    return game_file_check_unlocked(from, parts, error) &&
           game_take_parts(game, &from->game, parts, error);
}

static TapeEdit *plan_edit(const GameFile *file, const Game *game, GError **error)
{
    GameParts parts = game_diff(&file->game, game);
    return game_file_check_unlocked(file, parts, error)
               ? tape_rewrite(&file->layout, game, parts, error)
               : NULL;
}

gboolean game_file_accepts(const GameFile *file, const Game *game, GError **error)
{
    if (!game_check_abilities(game, error))
        return FALSE;
    if (file->layout.engine->is_remade)
        return !game_diff(&file->game, game) || game_file_can_remake(file, game, error);
    g_autoptr(TapeEdit) edit = plan_edit(file, game, error);
    return edit != NULL;
}

gboolean game_file_levels_room(const GameFile *file, const Game *game, int *bytes)
{
    if (!file->layout.engine->has_basic || file->locks.levels)
        return FALSE;
    *bytes = tape_levels_room(&file->layout, game);
    return TRUE;
}

/* `screen` is the original's, or NULL for none. */
static GBytes *build_alone(const GameFile *file, const Game *game, const LoadingScreen *screen,
                           GError **error)
{
    if (file->layout.engine->is_remade)
        return game_file_pack(file, game, error);
    GameParts parts = game_diff(&file->game, game) & ~PART_SCREEN;
    g_autofree Memory *memory = g_memdup2(&file->layout.memory, sizeof *memory);
    if (!game_file_check_unlocked(file, parts, error) ||
        !engine_write_game(file->layout.engine, memory, game, parts, error))
        return NULL;
    return tape_new_original(memory, game->wording.text[WORDING_TITLE], screen);
}

GBytes *game_file_build_bare_tape(const GameFile *file, const Game *game, GError **error)
{
    return build_alone(file, game, NULL, error);
}

/* A TAP has only the ROM's timings. */
static bool loses_its_loader(const GameFile *file, GBytes *tap)
{
    if (file->loader != LOADER_HAS_RUN || tape_is_at_rom_speed(&file->layout.tape))
        return false;
    g_autofree LoadedGame *loaded =
        trial_load(tape_pulses_from_block(&(Tape){tap, TAPE_TAP}, 1), &(Trial){MOST_LOADS});
    return !loaded || loaded->is_garbled;
}

/* In the file's own format. */
static GBytes *edited_tape(const GameFile *file, const Game *game, GError **error)
{
    const TapeLayout *layout = &file->layout;
    const bool is_edited = game_diff(&file->game, game) || (layout->is_damaged && !file->locks.all);
    if (layout->engine->is_remade && is_edited) {
        g_autoptr(GBytes) fresh =
            game_file_can_remake(file, game, error) ? game_file_pack(file, game, error) : NULL;
        return fresh && layout->tape.bytes ? tape_replace_game(layout, fresh)
                                           : g_steal_pointer(&fresh);
    }
    if (layout->engine->has_chunks)
        return g_bytes_ref(game_file_tape(file));
    g_autoptr(TapeEdit) edit = plan_edit(file, game, error);
    return edit ? tape_edit_apply(edit) : NULL;
}

GBytes *game_file_build_tape(const GameFile *file, const Game *game, TapeFormat format,
                             GError **error)
{
    g_autoptr(GBytes) bytes = edited_tape(file, game, error);
    if (!bytes)
        return NULL;
    const Tape tape = {bytes, file->layout.tape.format};
    if (format == TAPE_WAV)
        return wav_from_tape(&tape, error);
    g_autoptr(GBytes) converted = tape_convert(&tape, format, error);
    return converted && format == TAPE_TAP && loses_its_loader(file, converted)
               ? build_alone(file, game, &game->screen, error)
               : g_steal_pointer(&converted);
}
