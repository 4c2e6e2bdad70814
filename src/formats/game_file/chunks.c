/* Games on the open engine. Their tapes are made anew, and not patched as the original's are. */
#include "formats/game_file/private.h"

#include "formats/game_tape/rewrite.h"
#include "formats/open/open_engine.h"
#include "game/message/check.h"
#include <glib/gi18n.h>

static Ram *unpack_tape(const TapeLayout *layout, LoadingScreen *screen, GError **error)
{
    return packed_tape_read(&layout->tape, layout->packed, layout->packed_count, screen, error);
}

static gboolean read_ram(GameFile *file, const Ram *ram, const LoadingScreen *screen,
                         GError **error)
{
    file->carried = chunks_new();
    file->machine = ram_model(ram);
    if (!open_engine_read(ram, &file->game, &file->locks, file->carried, error))
        return FALSE;
    if (screen)
        file->game.screen = *screen;
    return TRUE;
}

gboolean game_file_read_packed(GameFile *file, GError **error)
{
    LoadingScreen screen;
    g_autoptr(Ram) ram = unpack_tape(&file->layout, &screen, error);
    return ram && read_ram(file, ram, &screen, error);
}

/* Packing waits until somebody wants the tape. */
static GameFile *without_tape(const Ram *ram, const LoadingScreen *screen, GError **error)
{
    g_autoptr(GameFile) file = g_atomic_rc_box_new0(GameFile);
    file->layout.engine = &open_engine_ops;
    file->description = game_file_describe_tape(&file->layout);
    file->is_tape = true;
    return read_ram(file, ram, screen, error) ? g_steal_pointer(&file) : NULL;
}

static GameFile *from_game(const Game *game, const Chunks *carried, GError **error)
{
    g_autoptr(Ram) ram = open_engine_lay(game, carried, error);
    return ram ? without_tape(ram, &game->screen, error) : NULL;
}

GameFile *game_file_from_ram(const Ram *ram, const LoadingScreen *screen, GError **error)
{
    g_autoptr(GameFile) found = without_tape(ram, screen, error);
    if (!found || !found->locks.all)
        return found ? from_game(&found->game, found->carried, error) : NULL;
    /* Only its own code can play it. */
    g_autoptr(GBytes) tape =
        packed_tape_new(ram, found->game.wording.text[WORDING_TITLE], screen, error);
    return tape ? game_file_from_blocks(tape, OPEN_STRICT, error) : NULL;
}

static GameFile *new_carrying(const Game *game, const Chunks *carried, GError **error)
{
    g_autofree Game *adopted = g_memdup2(game, sizeof *game);
    open_engine_adopt(adopted);
    return message_bank_check(&game->messages, error) ? from_game(adopted, carried, error) : NULL;
}

GameFile *game_file_new_open(const Game *game, GError **error)
{
    return new_carrying(game, NULL, error);
}

GameFile *game_file_move_to_open(const GameFile *file, const Game *game, GError **error)
{
    return game_file_check_unlocked(file, PART_ALL & ~PART_WORDING, error)
               ? new_carrying(game, file->carried, error)
               : NULL;
}

static gboolean check_changes(const GameFile *file, const Game *game, GError **error)
{
    const GameParts parts = game_diff(&file->game, game);
    /* Whatever could not be read would be missing from the new tape. */
    return (!parts || game_file_check_unlocked(file, PART_ALL, error)) &&
           (!(parts & PART_MESSAGES) ||
            message_bank_check_changes(&file->game.messages, &game->messages, error));
}

static Ram *lay(const GameFile *file, const Game *game, GError **error)
{
    if (!check_changes(file, game, error))
        return NULL;
    return file->locks.all ? unpack_tape(&file->layout, &(LoadingScreen){0}, error)
                           : open_engine_lay(game, file->carried, error);
}

gboolean game_file_lay(const GameFile *file, const Game *game, const Rom *rom, Spectrum *spectrum,
                       GError **error)
{
    g_autoptr(Ram) ram = lay(file, game, error);
    if (!ram)
        return FALSE;
    open_engine_switch_on(ram, ram_model(ram), rom, spectrum);
    return TRUE;
}

GBytes *game_file_pack(const GameFile *file, const Game *game, GError **error)
{
    g_autoptr(Ram) ram = lay(file, game, error);
    return ram ? packed_tape_new(ram, game->wording.text[WORDING_TITLE], &game->screen, error)
               : NULL;
}

gboolean game_file_room(const GameFile *file, const Game *game, Room *room)
{
    *room = (Room){0};
    if (!file->layout.engine->is_remade || file->locks.all)
        return FALSE;
    open_engine_measure(game, file->carried, room, NULL);
    return room->size > 0;
}

SpectrumModel game_file_machine(const GameFile *file, const Game *game)
{
    Room room;
    return game_diff(&file->game, game) && game_file_room(file, game, &room) ? room.machine
                                                                             : file->machine;
}

gboolean game_file_can_remake(const GameFile *file, const Game *game, GError **error)
{
    enum { LOADER_AND_GAME_BLOCKS = 3 };
    Room room;
    if (!check_changes(file, game, error) ||
        !open_engine_measure(game, file->carried, &room, error))
        return FALSE;
    const int most_blocks = LOADER_AND_GAME_BLOCKS + game->screen.present +
                            (room.machine == SPECTRUM_128K ? RAM_BANK_COUNT : 0);
    return tape_has_place_for(&file->layout, most_blocks, error);
}
