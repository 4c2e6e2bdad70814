#include "formats/web/page_file.h"

#include "formats/game_file_machine.h"
#include "formats/game_file_private.h"
#include "formats/inflate.h"
#include "formats/open/features.h"
#include "game/abilities.h"
#include "spectrum/screen.h"
#include <glib/gi18n.h>

static char *encode(const PageGame *game)
{
    g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, 9);
    const size_t room = 2 * sizeof *game;
    g_autofree uint8_t *packed = g_malloc(room);
    gsize read, written = 0;
    g_converter_convert(G_CONVERTER(gzip), game, sizeof *game, packed, room,
                        G_CONVERTER_INPUT_AT_END, &read, &written, NULL);
    return g_base64_encode(packed, written);
}

gboolean page_file_lay(const GameFile *file, const Game *game, PageGame *carried, GError **error)
{
    if (!game_abilities(game)->runs_in_a_page) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                            _("only a game on the open engine can be a web page"));
        return FALSE;
    }
    g_autofree Rom *blank = g_new0(Rom, 1);
    g_autoptr(Spectrum) spectrum = g_new(Spectrum, 1);
    if (!game_file_lay(file, game, blank, spectrum, error))
        return FALSE;
    if (game->screen.present)
        memcpy(spectrum->memory + SCREEN_ADDRESS, game->screen.bytes, SCREEN_SIZE);
    *carried = (PageGame){PAGE_GAME_VERSION, spectrum->model == SPECTRUM_128K, game->screen.present,
                          game->levels.tweaks, slowest_pace_of(&game->levels)};
    for (int bank = 0; bank < BANK_COUNT; bank++)
        if (page_game_has_bank(carried, bank))
            memcpy(carried->banks[bank], spectrum_bank(spectrum, bank), BANK_SIZE);
    return TRUE;
}

char *page_file_element(const GameFile *file, const Game *game, GError **error)
{
    g_autofree PageGame *carried = g_new(PageGame, 1);
    if (!page_file_lay(file, game, carried, error))
        return NULL;
    g_autofree char *text = encode(carried);
    return g_strconcat(PAGE_FILE_OPENING_TAG, text, "</script>", NULL);
}

/* A browser that saves the page, or a site that serves it, may add anything round the element. */
static char *find_text(GBytes *bytes)
{
    size_t size;
    const char *page = g_bytes_get_data(bytes, &size);
    const char *tag = size ? g_strstr_len(page, size, PAGE_FILE_OPENING_TAG) : NULL;
    if (!tag)
        return NULL;
    const char *text = tag + strlen(PAGE_FILE_OPENING_TAG),
               *end = memchr(text, '<', page + size - text);
    return g_strndup(text, (end ? end : page + size) - text);
}

bool page_file_has_game(GBytes *bytes)
{
    g_autofree char *text = find_text(bytes);
    return text != NULL;
}

GameFile *page_file_open(GBytes *bytes, GError **error)
{
    g_autofree char *text = find_text(bytes);
    gsize size;
    g_autofree uint8_t *packed = g_base64_decode(text, &size);
    g_autoptr(GBytes) plain =
        inflate_exactly(G_ZLIB_COMPRESSOR_FORMAT_GZIP, packed, size, sizeof(PageGame));
    const PageGame *carried = plain ? g_bytes_get_data(plain, NULL) : NULL;
    g_autoptr(Spectrum) spectrum = g_new(Spectrum, 1);
    if (carried)
        page_game_start(carried, spectrum);
    if (!carried || carried->version != PAGE_GAME_VERSION ||
        !open_engine_ops.recognise((const Memory *)spectrum->memory)) {
        g_set_error_literal(error, GAME_FILE_ERROR, GAME_FILE_ERROR_DAMAGED,
                            _("the game in this web page is cut off or damaged, or is from a later "
                              "Formicary"));
        return NULL;
    }
    LoadingScreen screen = {carried->has_screen};
    if (screen.present)
        memcpy(screen.bytes, spectrum->memory + SCREEN_ADDRESS, SCREEN_SIZE);
    g_autoptr(Ram) ram = ram_from_spectrum(spectrum);
    return game_file_derived(game_file_from_ram(ram, &screen, error), g_strdup(_("Web page")));
}
