/* Saving a picture of what the City page shows. */
#include "app/city/city_page_private.h"

#include "app/files.h"
#include "app/ground/ground_view.h"
#include "render/game_view.h"
#include "render/level_scene.h"

#include <glib/gi18n.h>

static void on_chosen(GtkWidget *page, GFile *file)
{
    fm_write_picture(page, file, g_steal_pointer(&FM_CITY_PAGE(page)->picture));
}

static Picture *take_whole_city(FmCityPage *self)
{
    FmDocument *document = fm_page_get_document(FM_PAGE(self));
    const Game *game = fm_document_get_game(document);
    const Showing showing = fm_document_get_showing(document);
    Scene scene = fm_map_canvas_get_scene(self->canvas);
    Figure flips[THING_MAX_COUNT];
    scene.figures = flips;
    scene.figure_count =
        showing_has_level(showing, game) ? level_flip_marks(game, showing.level, flips) : 0;
    scene.backdrop = BACKDROP_PAPER;
    scene.grid = false;
    return scene_picture_as_game(scene, game, showing_scenery(showing, game), scene_area(&scene));
}

static Picture *take_picture(FmCityPage *self, const char *subject)
{
    if (g_str_equal(subject, "game"))
        return fm_city_sidebar_game_picture(self->sidebar);
    if (g_str_equal(subject, "city"))
        return take_whole_city(self);
    if (city_page_shows_ground(self))
        return fm_ground_view_picture(FM_GROUND_VIEW(self->ground));
    return fm_map_canvas_picture(self->canvas);
}

static void on_picture(GSimpleAction *action, GVariant *subject, gpointer page)
{
    FmCityPage *self = page;
    const FmFileKind kinds[] = {{_("PNG picture"), "png"}, {0}};
    g_autofree char *stem = fm_document_get_stem(fm_page_get_document(page));
    /* Translators: a file's name, without its extension; %s is the game's. */
    g_autofree char *view = g_strdup_printf(_("%s view"), stem);
    g_autofree char *name = g_strconcat(view, ".png", NULL);
    g_clear_pointer(&self->picture, picture_free);
    self->picture = take_picture(self, g_variant_get_string(subject, NULL));
    fm_ask_to_save(page, _("Save a Picture"), kinds, name, on_chosen);
}

void picture_actions_add(FmCityPage *self)
{
    static const GActionEntry entries[] = {{"picture", on_picture, "s"}};
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                    self);
}
