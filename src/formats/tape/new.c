#include "formats/basic/in_memory.h"
#include "formats/basic/loader.h"
#include "formats/original/original.h"
#include "formats/shared_parts.h"
#include "formats/tape/rewrite.h"

static void append(GByteArray *out, TapeFileType type, const char *name, uint16_t start,
                   const uint8_t *data, size_t size)
{
    TapeHeader header = tape_header_new(type, name, start, size);
    tape_append_file(out, TAPE_TAP, &header, data, size);
}

static GByteArray *begin_with_code(const char *name, const Memory *memory, EngineLayout layout,
                                   const LoadingScreen *screen)
{
    const bool has_screen = screen && screen->present;
    GByteArray *out = tape_begin(TAPE_TAP);
    g_autoptr(GByteArray) loader = loader_new(layout.start, layout.entry);
    if (has_screen)
        loader_add_screen(loader);
    append(out, FILE_PROGRAM, name, LOADER_LINE, loader->data, loader->len);
    if (has_screen)
        append(out, FILE_CODE, name, RAM_START, screen->bytes, SCREEN_FILE_SIZE);
    append(out, FILE_CODE, name, layout.start, memory->bytes + layout.start,
           MEMORY_SIZE - layout.start);
    return out;
}

GBytes *tape_new_open(const Game *game, GError **error)
{
    g_autofree Memory *memory = g_new0(Memory, 1);
    EngineLayout layout = open_engine_install(memory);
    if (!engine_write_game(&open_engine_ops, memory, game, PART_ALL, error))
        return NULL;
    return g_byte_array_free_to_bytes(
        begin_with_code(game->wording.text[WORDING_TITLE], memory, layout, &game->screen));
}

GBytes *tape_new_original(const Memory *memory, const char *name, const LoadingScreen *screen)
{
    GByteArray *out = begin_with_code(name, memory, (EngineLayout){ORIGINAL_CODE_START}, screen);
    g_autoptr(GByteArray) program = basic_fetch(memory);
    BasicSpan first = {0};
    if (basic_next_line(program, &first))
        append(out, FILE_PROGRAM, name, basic_line_number(program, first), program->data,
               program->len);
    return g_byte_array_free_to_bytes(out);
}
