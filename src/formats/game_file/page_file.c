#include "formats/game_file/page_file.h"

#include "formats/game_file/private.h"
#include "formats/open/features.h"
#include "formats/open/open_engine.h"
#include "game/abilities.h"
#include "spectrum/screen.h"
#include <glib/gi18n.h>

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
    return page_file_lay(file, game, carried, error) ? page_element_write(carried) : NULL;
}

GameFile *page_file_open(GBytes *bytes, GError **error)
{
    g_autoptr(GBytes) plain = page_element_read(bytes);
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
