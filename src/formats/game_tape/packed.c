#include "formats/game_tape/packed.h"

#include "engine/image.h"
#include "formats/basic/loader.h"
#include "formats/little_endian.h"
#include "formats/open/open_engine.h"
#include "formats/pack/pack.h"
#include "game/charset.h"
#include <glib/gi18n.h>

enum { UPPER_SIZE = MEMORY_SIZE - TAPE_LOADER_END, USUAL_TAIL = 128 };

G_STATIC_ASSERT(TAPE_LOW_SIZE + USUAL_TAIL + SPARE_BITS_SIZE <= TAPE_MOST_WAITING);

const BlockHeading *packed_heading(const Tape *tape, const TapeFile *file)
{
    const BlockHeading *heading = (const BlockHeading *)tape_block_payload(tape, &file->data_block);
    return tape_file_size(file) > sizeof *heading && !tape_block_exists(&file->header_block) &&
                   engine_version(&heading->signature) >= ENGINE_FORMAT_VERSION
               ? heading
               : NULL;
}

static GByteArray *begin_block(GPtrArray *blocks, uint8_t content)
{
    const BlockHeading heading = {open_engine_signature(), content, blocks->len};
    GByteArray *block =
        g_byte_array_append(g_byte_array_new(), (const uint8_t *)&heading, sizeof heading);
    g_ptr_array_add(blocks, block);
    return block;
}

/* Returns the margin that unpacking it in place needs. */
static size_t append_stream(GByteArray *block, const uint8_t *bytes, size_t size)
{
    g_auto(Packed) packed = pack(bytes, size, 0);
    g_byte_array_append(block, g_bytes_get_data(packed.bytes, NULL),
                        g_bytes_get_size(packed.bytes));
    return packed.margin;
}

/* False if it could not be loaded and unpacked in the memory that there is. */
static bool add_game_block(GPtrArray *blocks, const Memory *memory, size_t tail,
                           const uint8_t *spare_bits, size_t spare_size)
{
    g_autoptr(GByteArray) waiting = g_byte_array_new();
    g_byte_array_append(waiting, memory->bytes + TAPE_MEMORY_START, TAPE_LOW_SIZE);
    g_byte_array_append(waiting, memory->bytes + MEMORY_SIZE - tail, tail);
    g_byte_array_append(waiting, spare_bits, spare_size);
    GByteArray *block = begin_block(blocks, CONTENT_GAME);
    append_stream(block, waiting->data, waiting->len);
    const size_t margin = append_stream(block, memory->bytes + TAPE_LOADER_END, UPPER_SIZE - tail);
    if (margin <= tail && block->len <= UPPER_SIZE)
        return true;
    g_ptr_array_remove(blocks, block);
    return false;
}

/* The city packs far better without its spare bits. A memory that is nearly all noise packs better
 * with them, and needs a long tail. */
static bool add_game(GPtrArray *blocks, const Memory *memory)
{
    uint8_t spare_bits[SPARE_BITS_SIZE];
    size_t spare_size = sizeof spare_bits;
    spare_bits_read(memory, 0, spare_bits, spare_size);
    while (spare_size > 0 && spare_bits[spare_size - 1] == 0)
        spare_size--;
    g_autofree Memory *plain = g_memdup2(memory, sizeof *memory);
    spare_bits_clear(plain);
    return add_game_block(blocks, plain, USUAL_TAIL, spare_bits, spare_size) ||
           add_game_block(blocks, memory, TAPE_MOST_WAITING - TAPE_LOW_SIZE, spare_bits, 0);
}

static GByteArray *make_loader(const GPtrArray *blocks, bool needs_128k)
{
    g_autoptr(GByteArray) code =
        g_byte_array_append(g_byte_array_new(), loader_builds[0]->bytes, loader_builds[0]->size);
    little_endian_append(code, 1, needs_128k);
    for (guint i = 0; i < blocks->len; i++) {
        const GByteArray *block = blocks->pdata[i];
        const bool is_last = i + 1 == blocks->len;
        little_endian_append(code, 2, is_last ? MEMORY_SIZE - block->len : TAPE_LOADER_END);
        little_endian_append(code, 2, block->len);
    }
    return loader_new_with_code(
        code, TAPE_LOADER,
        needs_128k ? "Sorry, this game needs a 128K   Spectrum, in 128K mode." : NULL);
}

GBytes *packed_tape_new(const Ram *ram, const char *title, const LoadingScreen *screen,
                        GError **error)
{
    g_autoptr(GPtrArray) blocks =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_byte_array_unref);
    if (screen && screen->present)
        append_stream(begin_block(blocks, CONTENT_SCREEN), screen->bytes, SCREEN_FILE_SIZE);
    for (int i = 0; i < ram->bank_count; i++)
        append_stream(begin_block(blocks, ram_bank_numbers[i]), ram->banks[i], BANK_SIZE);
    if (!add_game(blocks, &ram->memory)) {
        g_set_error_literal(error, GAME_FILE_ERROR, GAME_FILE_ERROR_NO_ROOM,
                            _("its memory is too full to be loaded from a tape"));
        return NULL;
    }
    GByteArray *out = tape_begin(TAPE_TAP);
    g_autoptr(GByteArray) loader = make_loader(blocks, ram->bank_count > 0);
    g_autofree char *name = charset_without_accents(title);
    const TapeHeader header = tape_header_new(FILE_PROGRAM, name, LOADER_LINE, loader->len);
    tape_append_file(out, TAPE_TAP, &header, loader->data, loader->len);
    for (guint i = 0; i < blocks->len; i++) {
        const GByteArray *block = blocks->pdata[i];
        tape_append_block(out, TAPE_TAP, FLAG_DATA, block->data, block->len);
    }
    return g_byte_array_free_to_bytes(out);
}

static bool read_exactly(const uint8_t *stream, size_t size, uint8_t *bytes, size_t room)
{
    Unpacked unpacked;
    return unpack(stream, size, bytes, room, 0, &unpacked) && unpacked.size == room;
}

static bool read_game(const uint8_t *streams, size_t size, Memory *memory)
{
    uint8_t waiting[TAPE_MOST_WAITING];
    Unpacked first, second;
    if (!unpack(streams, size, waiting, sizeof waiting, 0, &first) ||
        !unpack(streams + first.packed_size, size - first.packed_size,
                memory->bytes + TAPE_LOADER_END, UPPER_SIZE, 0, &second))
        return false;
    const size_t tail = UPPER_SIZE - second.size, before_bits = TAPE_LOW_SIZE + tail;
    if (first.size < before_bits || first.size - before_bits > SPARE_BITS_SIZE)
        return false;
    memcpy(memory->bytes + TAPE_MEMORY_START, waiting, TAPE_LOW_SIZE);
    memcpy(memory->bytes + MEMORY_SIZE - tail, waiting + TAPE_LOW_SIZE, tail);
    spare_bits_write(memory, 0, waiting + before_bits, first.size - before_bits);
    return open_engine_ops.recognise(memory);
}

static bool read_block(const BlockHeading *heading, size_t size, Ram *ram, LoadingScreen *screen)
{
    const uint8_t *stream = (const uint8_t *)(heading + 1);
    if (heading->content == CONTENT_GAME)
        return read_game(stream, size, &ram->memory);
    if (heading->content == CONTENT_SCREEN) {
        screen->present = read_exactly(stream, size, screen->bytes, SCREEN_FILE_SIZE);
        if (!screen->present)
            *screen = (LoadingScreen){0};
        return true;
    }
    return ram->bank_count < RAM_BANK_COUNT &&
           heading->content == ram_bank_numbers[ram->bank_count] &&
           read_exactly(stream, size, ram->banks[ram->bank_count++], BANK_SIZE);
}

Ram *packed_tape_read(const Tape *tape, const TapeFile *files, int count, LoadingScreen *screen,
                      GError **error)
{
    g_autoptr(Ram) ram = g_new0(Ram, 1);
    *screen = (LoadingScreen){0};
    for (const TapeFile *file = files; file < files + count; file++) {
        const BlockHeading *heading = packed_heading(tape, file);
        if (!open_engine_check_version(&heading->signature, error))
            return NULL;
        if (!read_block(heading, tape_file_size(file) - sizeof *heading, ram, screen)) {
            g_set_error(error, GAME_FILE_ERROR, GAME_FILE_ERROR_DAMAGED,
                        _("block %d is damaged, and cannot be unpacked"), file->data_block.number);
            return NULL;
        }
    }
    return g_steal_pointer(&ram);
}
