#include "app/look/scenery_tiles.h"

#include "render/game_view.h"
#include <glib/gi18n.h>

enum { SCHEME_WIDTH = 64, SCHEME_HEIGHT = 56, GROUND_WIDTH = 56, GROUND_HEIGHT = 24 };
enum { MIDDLE = CITY_SIDE / 2 };

static GtkWidget *tile_new(const char *action, int id, const char *label, FmPixelView **picture)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    *picture =
        g_object_new(FM_TYPE_PIXEL_VIEW, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(*picture));
    gtk_box_append(GTK_BOX(box), gtk_label_new(label));
    GtkWidget *tile =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE, "action-name",
                     action, "action-target", g_variant_new_int32(id), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(tile), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
    gtk_widget_add_css_class(tile, "scenery-tile");
    return tile;
}

void scenery_tiles_fill(SceneryTiles *tiles, GtkFlowBox *schemes, GtkBox *grounds)
{
    for (ColourSchemeId id = 0; id < COLOUR_SCHEME_COUNT; id++) {
        GtkWidget *tile =
            tile_new("colours.scheme", id, _(colour_scheme(id).label), &tiles->schemes[id]);
        gtk_flow_box_append(schemes, tile);
        gtk_widget_set_focusable(gtk_widget_get_parent(tile), FALSE);
    }
    for (GroundPresetId id = 0; id < GROUND_PRESET_COUNT; id++)
        gtk_box_append(grounds, tile_new("colours.ground", id, _(ground_preset(id)->label),
                                         &tiles->grounds[id]));
}

/* The player beside a stair that has every height. */
static Picture *stair_picture(const Game *game, int rescue)
{
    City city = {0};
    for (int step = 0; step < CITY_HEIGHT; step++)
        for (int x = 0; x < 2; x++)
            city.columns[MIDDLE + x][MIDDLE + step] = column_span(0, step);
    const Figure player = {{MIDDLE + 2, MIDDLE + 3, 0},
                           &game->sprites[sprite_index_of_frame(FRAME_BOY)]};
    const Scene scene = {&city, game->blocks, .figures = &player, .figure_count = 1};
    const Area stair = scene_tight_area(&scene);
    const Area area = {stair.x + (stair.width - SCHEME_WIDTH) / 2,
                       stair.y + stair.height - SCHEME_HEIGHT, SCHEME_WIDTH, SCHEME_HEIGHT};
    return scene_preview(scene, game, rescue, area);
}

void scenery_tiles_show(const SceneryTiles *tiles, const Game *game, int rescue)
{
    static const City bare;
    g_autofree Game *tried = g_memdup2(game, sizeof *game);
    for (GroundPresetId id = 0; id < GROUND_PRESET_COUNT; id++) {
        scenery_set_ground(tried, rescue, &ground_preset(id)->picture);
        fm_pixel_view_take_picture(tiles->grounds[id],
                                   scene_preview((Scene){&bare}, tried, rescue,
                                                 (Area){0, 0, GROUND_WIDTH, GROUND_HEIGHT}));
    }
    for (ColourSchemeId id = 0; id < COLOUR_SCHEME_COUNT; id++) {
        scenery_set_scheme(tried, rescue, id);
        fm_pixel_view_take_picture(tiles->schemes[id], stair_picture(tried, rescue));
    }
}
