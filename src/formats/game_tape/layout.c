#include "formats/game_tape/layout.h"

#include "formats/basic/in_memory.h"
#include "formats/basic/loader.h"
#include "formats/engines/recognise.h"
#include "formats/open/open_engine.h"
#include "formats/original/original.h"
#include "game/charset.h"
#include "rules/memory_map.h"
#include <glib/gi18n.h>

enum { RECENT_COUNT = 3 };

static const uint8_t *data_of(const TapeLayout *layout, const TapeFile *file)
{
    return tape_block_payload(&layout->tape, &file->data_block);
}

static bool is_program(const TapeFile *file)
{
    return tape_file_exists(file) && file->header.type == FILE_PROGRAM;
}

static bool is_screen(const TapeFile *file)
{
    return tape_file_exists(file) && !is_program(file) && tape_file_size(file) == SCREEN_FILE_SIZE;
}

static bool is_game_program(const TapeLayout *layout, const TapeFile *file)
{
    if (!is_program(file))
        return false;
    g_autoptr(GByteArray) program = tape_file_data(&layout->tape, file);
    return original_is_program(program);
}

static bool try_code_at(TapeLayout *layout, const TapeFile *file, size_t address)
{
    size_t size = tape_file_size(file);
    if (address < RAM_START || address > ORIGINAL_CODE_START || address + size <= ADDRESS_CITY ||
        address + size > MEMORY_SIZE)
        return false;
    memset(&layout->memory, 0, sizeof layout->memory);
    memcpy(layout->memory.bytes + address, data_of(layout, file), size);
    layout->code_address = address;
    layout->engine = engine_recognise(&layout->memory);
    return layout->engine && !layout->engine->has_chunks;
}

/* A loader may put a block anywhere, whatever its header says. */
static bool try_code(TapeLayout *layout, const TapeFile *file)
{
    const size_t flush_with_top = MEMORY_SIZE - tape_file_size(file);
    const size_t addresses[] = {file->header.type == FILE_CODE ? file->header.start : 0,
                                flush_with_top, flush_with_top - 1};
    for (size_t i = 0; i < G_N_ELEMENTS(addresses); i++)
        if ((i == 0 || addresses[i] != addresses[0]) && try_code_at(layout, file, addresses[i]))
            return true;
    return false;
}

/* `recent` has the files before the code, the nearest first. */
static void assign_roles(TapeLayout *layout, const TapeFile recent[RECENT_COUNT])
{
    const TapeFile *file = recent;
    if (is_program(file))
        layout->files[ROLE_LOADER] = *file++;
    if (!is_screen(file))
        return;
    layout->files[ROLE_SCREEN] = *file++;
    if (is_program(file))
        layout->files[ROLE_SCREEN_LOADER] = *file;
    if (!tape_layout_has(layout, ROLE_LOADER))
        layout->files[ROLE_LOADER] = layout->files[ROLE_SCREEN_LOADER];
}

static gboolean fail_cut_off(const TapeReader *reader, GError **error)
{
    g_set_error(error, GAME_FILE_ERROR, GAME_FILE_ERROR_DAMAGED,
                _("the tape is cut off: it ends at block %d, after %zu bytes"), reader->count,
                reader->size);
    return FALSE;
}

static gboolean fail_without_code(const TapeReader *reader, const TapeFile *first,
                                  bool has_game_program, GError **error)
{
    g_autofree char *name = charset_decode(first->header.name);
    if (reader->cut_off)
        return fail_cut_off(reader, error);
    if (has_game_program)
        g_set_error(
            error, GAME_FILE_ERROR, GAME_FILE_ERROR_DAMAGED,
            _("the tape ends after block %d, with the game’s BASIC program but not its code"),
            reader->count);
    else if (*name)
        g_set_error(
            error, GAME_FILE_ERROR, GAME_FILE_ERROR_NOT_THE_GAME,
            _("it is a Spectrum tape, “%s”, that ends after block %d with no Ant Attack on it"),
            name, reader->count);
    else
        g_set_error(error, GAME_FILE_ERROR, GAME_FILE_ERROR_NOT_THE_GAME,
                    _("it is a Spectrum tape that ends after block %d with no Ant Attack on it"),
                    reader->count);
    return FALSE;
}

static gboolean check_file(const TapeLayout *layout, const TapeFile *file, const char *role_name,
                           GError **error)
{
    const TapeBlock *blocks[] = {&file->header_block, &file->data_block};
    for (int is_data = 0; is_data <= 1; is_data++)
        if (tape_block_exists(blocks[is_data]) &&
            !tape_block_is_sound(&layout->tape, blocks[is_data])) {
            g_set_error(error, GAME_FILE_ERROR, GAME_FILE_ERROR_CHECKSUM,
                        is_data ? _("block %d (%s) has a bad checksum")
                                : _("block %d (the header of %s) has a bad checksum"),
                        blocks[is_data]->number, _(role_name));
            return FALSE;
        }
    if (tape_file_exists(file) && file->header.size > tape_file_size(file)) {
        g_set_error(error, GAME_FILE_ERROR, GAME_FILE_ERROR_CHECKSUM,
                    _("block %d (%s) is shorter than its header says"), file->data_block.number,
                    _(role_name));
        return FALSE;
    }
    return TRUE;
}

static gboolean check_sums(const TapeLayout *layout, GError **error)
{
    static const char *const role_names[ROLE_COUNT] = {N_("the loader"), N_("the loading screen"),
                                                       N_("the loader"), N_("the game’s code"),
                                                       N_("the BASIC program")};
    for (const TapeFile *file = layout->packed + layout->packed_count; file-- > layout->packed;) {
        const bool is_screen = packed_heading(&layout->tape, file)->content == CONTENT_SCREEN;
        if (!check_file(layout, file, role_names[is_screen ? ROLE_SCREEN : ROLE_CODE], error))
            return FALSE;
    }
    for (int role = ROLE_COUNT - 1; role >= 0; role--)
        if (!check_file(layout, &layout->files[role], role_names[role], error))
            return FALSE;
    return TRUE;
}

/* True if it is a packed game's last. `previous` is the file before it. */
static bool try_packed(TapeLayout *layout, const TapeFile *file, const TapeFile *previous)
{
    const BlockHeading *heading = packed_heading(&layout->tape, file);
    if (!heading)
        return false;
    if (heading->blocks_before == 0 || is_program(previous) ||
        layout->packed_count == MOST_PACKED_FILES) {
        layout->packed_count = 0;
        layout->files[ROLE_LOADER] = is_program(previous) ? *previous : (TapeFile){0};
    }
    layout->packed[layout->packed_count++] = *file;
    return heading->content == CONTENT_GAME;
}

static gboolean check_packed(const TapeLayout *layout, GError **error)
{
    const TapeFile *last = &layout->packed[layout->packed_count - 1];
    if (!check_sums(layout, error))
        return FALSE;
    if (packed_heading(&layout->tape, last)->blocks_before == layout->packed_count - 1)
        return TRUE;
    g_set_error(error, GAME_FILE_ERROR, GAME_FILE_ERROR_CHECKSUM,
                _("one of the game’s blocks before block %d is missing or garbled"),
                last->data_block.number);
    return FALSE;
}

static gboolean finish_packed(TapeLayout *layout, TapeReader *reader, OpenMode mode, GError **error)
{
    layout->engine = &open_engine_ops;
    while (tape_next_file(&layout->tape, reader, &(TapeFile){0})) {
    }
    layout->has_jumps = reader->has_jumps;
    layout->is_damaged = !check_packed(layout, mode == OPEN_FORCE ? NULL : error);
    return mode == OPEN_FORCE || !layout->is_damaged;
}

bool tape_layout_loads_program_last(const TapeLayout *layout)
{
    if (!tape_layout_has(layout, ROLE_LOADER))
        return false;
    g_autoptr(GByteArray) loader = tape_layout_data(layout, ROLE_LOADER);
    return loader_loads_program(loader);
}

/* Reads on to the end. The original's program is the loader, or else the next such after the code,
 * or else `earlier`. */
static gboolean find_program(TapeLayout *layout, TapeReader *reader, const TapeFile *earlier,
                             GError **error)
{
    TapeFile *program = &layout->files[ROLE_PROGRAM];
    bool is_needed = layout->engine->has_basic && layout->code_address > ADDRESS_SYSTEM_VARIABLES;
    if (is_needed && is_game_program(layout, &layout->files[ROLE_LOADER]))
        *program = layout->files[ROLE_LOADER];
    bool is_last = true;
    for (TapeFile file; tape_next_file(&layout->tape, reader, &file); is_last = false)
        if (is_needed && !tape_file_exists(program) && is_game_program(layout, &file))
            *program = file;
    if (is_needed && !tape_file_exists(program))
        *program = *earlier;
    /* A loader whose last LOAD gets nothing would wait for ever. */
    if (is_needed && !tape_file_exists(program) &&
        (reader->cut_off || (is_last && tape_layout_loads_program_last(layout))))
        return fail_cut_off(reader, error);
    if (tape_file_exists(program) &&
        !basic_load(&layout->memory, data_of(layout, program), tape_file_size(program),
                    program->header.program_size))
        *program = (TapeFile){0};
    return TRUE;
}

gboolean tape_layout_find(TapeLayout *layout, const Tape *tape, OpenMode mode, GError **error)
{
    memset(layout->files, 0, sizeof layout->files);
    memset(layout->leading, 0, sizeof layout->leading);
    layout->pokes.count = layout->packed_count = 0;
    layout->tape = *tape;
    TapeReader reader = tape_reader_new(tape);
    TapeFile recent[RECENT_COUNT] = {0}, first = {0}, game_program = {0}, file;
    for (;;) {
        if (!tape_next_file(tape, &reader, &file))
            return layout->packed_count > 0
                       ? fail_cut_off(&reader, error)
                       : fail_without_code(&reader, &first, tape_file_exists(&game_program), error);
        if (try_packed(layout, &file, recent))
            return finish_packed(layout, &reader, mode, error);
        if (try_code(layout, &file))
            break;
        if (!tape_file_exists(&first))
            first = file;
        if (is_game_program(layout, &file))
            game_program = file;
        if (is_program(&file)) {
            memmove(layout->leading + 1, layout->leading, sizeof layout->leading - sizeof file);
            layout->leading[0] = file;
        }
        memmove(recent + 1, recent, sizeof recent - sizeof *recent);
        recent[0] = file;
    }
    layout->packed_count = 0;
    layout->files[ROLE_LOADER] = (TapeFile){0};
    layout->files[ROLE_CODE] = file;
    assign_roles(layout, recent);
    if (!find_program(layout, &reader, &game_program, error))
        return FALSE;
    layout->has_jumps = reader.has_jumps;
    return mode == OPEN_FORCE || check_sums(layout, error);
}

Role tape_layout_first(const TapeLayout *layout)
{
    return tape_layout_has(layout, ROLE_SCREEN_LOADER) ? ROLE_SCREEN_LOADER
           : tape_layout_has(layout, ROLE_LOADER)      ? ROLE_LOADER
                                                       : ROLE_CODE;
}

const uint8_t *tape_layout_screen(const TapeLayout *layout)
{
    if (tape_layout_has(layout, ROLE_SCREEN))
        return data_of(layout, &layout->files[ROLE_SCREEN]);
    return layout->code_address == RAM_START ? layout->memory.bytes + RAM_START : NULL;
}

GByteArray *tape_layout_data(const TapeLayout *layout, Role role)
{
    return tape_file_data(&layout->tape, &layout->files[role]);
}
