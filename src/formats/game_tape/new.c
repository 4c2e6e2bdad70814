#include "formats/basic/in_memory.h"
#include "formats/basic/loader.h"
#include "formats/game_tape/rewrite.h"
#include "formats/original/original.h"

static void append(GByteArray *out, TapeFileType type, const char *name, uint16_t start,
                   const uint8_t *data, size_t size)
{
    TapeHeader header = tape_header_new(type, name, start, size);
    tape_append_file(out, TAPE_TAP, &header, data, size);
}

GBytes *tape_new_original(const Memory *memory, const char *name, const LoadingScreen *screen)
{
    const bool has_screen = screen && screen->present;
    GByteArray *out = tape_begin(TAPE_TAP);
    g_autoptr(GByteArray) loader = loader_new(ORIGINAL_CODE_START);
    if (has_screen)
        loader_add_screen(loader);
    append(out, FILE_PROGRAM, name, LOADER_LINE, loader->data, loader->len);
    if (has_screen)
        append(out, FILE_CODE, name, RAM_START, screen->bytes, SCREEN_FILE_SIZE);
    append(out, FILE_CODE, name, ORIGINAL_CODE_START, memory->bytes + ORIGINAL_CODE_START,
           MEMORY_SIZE - ORIGINAL_CODE_START);
    g_autoptr(GByteArray) program = basic_fetch(memory);
    BasicSpan first = {0};
    if (basic_next_line(program, &first))
        append(out, FILE_PROGRAM, name, basic_line_number(program, first), program->data,
               program->len);
    return g_byte_array_free_to_bytes(out);
}
