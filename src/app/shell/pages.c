#include "app/shell/pages.h"

#include "app/city/city_page.h"
#include "app/levels/levels_page.h"
#include "app/look/look_page.h"
#include "app/messages/messages_page.h"
#include "app/play/play_page.h"
#include "app/sprites/sprites_page.h"
#include <glib/gi18n.h>

const FmPageKind fm_page_kinds[FM_PAGE_COUNT] = {
    {"city", N_("City"), "fm-page-city-symbolic", fm_city_page_get_type},
    {"sprites", N_("Sprites"), "fm-page-sprites-symbolic", fm_sprites_page_get_type},
    {"messages", N_("Messages"), "fm-page-messages-symbolic", fm_messages_page_get_type},
    {"levels", N_("Levels"), "fm-page-levels-symbolic", fm_levels_page_get_type},
    {"play", N_("Play"), "fm-page-play-symbolic", fm_play_page_get_type},
};

static const FmPageKind look = {"look", .get_type = fm_look_page_get_type};

const FmPageKind *fm_page_kind(const char *name)
{
    for (const FmPageKind *kind = fm_page_kinds; kind < fm_page_kinds + FM_PAGE_COUNT; kind++)
        if (g_str_equal(kind->name, name))
            return kind;
    return g_str_equal(look.name, name) ? &look : NULL;
}

const char *fm_page_place(const FmPageKind *kind)
{
    return kind == &look ? "sprites" : kind->name;
}
