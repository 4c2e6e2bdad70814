#include "app/look/colours_page.h"

#include "app/look/scenery_preview.h"
#include "app/look/scenery_tiles.h"
#include "app/messages/colour_row.h"
#include "app/names.h"
#include "app/numbered_list.h"
#include "app/simple_action.h"
#include "app/sprites/sprites_page.h"
#include "app/widget_state.h"
#include "config.h"
#include "game/abilities.h"
#include "game/rescues.h"
#include "game/sprite_edit/frames.h"
#include "render/projection.h"
#include <glib/gi18n.h>

struct _FmColoursPage {
    FmPage parent;
    GSimpleActionGroup *actions;
    GSimpleAction *roles[COLOUR_ROLE_COUNT];
    SceneryTiles tiles;
    Vantage vantage;
    bool is_of_level, is_refreshing;

    GtkDropDown *scope;
    GtkStringList *scope_names;
    GtkLabel *exceptions, *advice;
    GtkGrid *rows;
    GtkFlowBox *schemes;
    GtkBox *grounds;
    GtkWidget *drop;
    FmLiveScreen *screen;
};

G_DEFINE_FINAL_TYPE(FmColoursPage, fm_colours_page, FM_TYPE_PAGE)

static FmDocument *document_of(FmColoursPage *self)
{
    return fm_page_get_document(FM_PAGE(self));
}

static int rescue_in_hand(FmColoursPage *self)
{
    return self->is_of_level ? fm_document_get_showing(document_of(self)).level : SCENERY_OF_GAME;
}

static char *role_label(ColourRole role)
{
    switch (role) {
    case ROLE_INK: return g_strdup(_("Ink"));
    case ROLE_GROUND: return g_strdup(_("Ground"));
    case ROLE_BORDER: return g_strdup(_("Border"));
    default: return g_strdup_printf(_("Height %d"), role - ROLE_FIRST_HEIGHT);
    }
}

static void show_scope(FmColoursPage *self, const Levels *levels, int rescue)
{
    const int count = rescues_listed(levels);
    self->is_refreshing = true;
    fm_number_items(self->scope_names, 1, count, fm_rescue_name);
    gtk_drop_down_set_selected(self->scope, rescue - SCENERY_OF_GAME);
    self->is_refreshing = false;

    int own_count = 0;
    for (int number = 0; number < count && !self->is_of_level; number++)
        own_count += (levels->rescues[number].own & OWN_SCENERY) != 0;
    g_autofree char *exceptions =
        g_strdup_printf(ngettext("%d rescue has a look of its own.",
                                 "%d rescues have a look of their own.", own_count),
                        own_count);
    fm_show_text(self->exceptions, own_count ? exceptions : NULL);
    gtk_widget_set_visible(self->drop, self->is_of_level);
    fm_action_enable(self->actions, "drop",
                     self->is_of_level && levels->rescues[rescue].own & OWN_SCENERY);
}

/* NULL if there is nothing to say. */
static char *advice_on(const Colours *colours)
{
    for (int level = 0; level < VIEW_ATTRIBUTE_COUNT; level++) {
        const ColourRole role = ROLE_GROUND + level;
        g_autofree char *name = role_label(role);
        if (level == 0 && colours_have_inked_ground(colours))
            continue;
        if (colours_paper(colours, level) != colours_get(colours, role))
            /* Translators: %s is such as "Height 2". */
            return g_strdup_printf(_("%s: the ink’s own colour would hide the figures, so the game "
                                     "shows black or white instead."),
                                   name);
        if (colours_are_faint(colours, level))
            /* Translators: %s is "Ground", or such as "Height 2". */
            return g_strdup_printf(_("%s: figures are hard to see on a colour so near to the ink."),
                                   name);
    }
    return NULL;
}

static void show_choices(FmColoursPage *self, const Scenery *scenery)
{
    for (ColourRole role = 0; role < COLOUR_ROLE_COUNT; role++)
        g_simple_action_set_state(self->roles[role],
                                  g_variant_new_int32(colours_get(&scenery->colours, role)));
    fm_action_set_state(self->actions, "bright", g_variant_new_boolean(scenery->colours.is_bright));
    fm_action_set_state(self->actions, "scheme", g_variant_new_int32(scenery_scheme(scenery)));
    fm_action_set_state(self->actions, "ground",
                        g_variant_new_int32(ground_preset_of(&scenery->ground)));
    g_autofree char *advice = advice_on(&scenery->colours);
    fm_show_text(self->advice, advice);
}

static void show_screen(FmColoursPage *self)
{
    scenery_preview_show(self->screen, document_of(self), self->is_of_level, self->vantage);
}

static void fm_colours_page_refresh(FmPage *page, GameParts parts)
{
    FmColoursPage *self = FM_COLOURS_PAGE(page);
    const Game *game = fm_document_get_game(document_of(self));
    if (!game_abilities(game)->has_colours)
        return;
    const int rescue = rescue_in_hand(self);
    const Scenery scenery = scenery_as_set(game, rescue);
    show_scope(self, &game->levels, rescue);
    show_choices(self, &scenery);
    scenery_tiles_show(&self->tiles, game, rescue);
    show_screen(self);
}

static void on_scope_chosen(FmColoursPage *self)
{
    if (self->is_refreshing)
        return;
    const int rescue = (int)gtk_drop_down_get_selected(self->scope) + SCENERY_OF_GAME;
    self->is_of_level = rescue != SCENERY_OF_GAME;
    if (self->is_of_level)
        fm_document_show_level(document_of(self), rescue);
    fm_colours_page_refresh(FM_PAGE(self), PART_LEVELS);
}

static void on_colour(GSimpleAction *action, GVariant *colour, gpointer page)
{
    FmColoursPage *self = page;
    g_autofree Game *game = fm_document_begin_edit(document_of(self));
    for (ColourRole role = 0; role < COLOUR_ROLE_COUNT; role++)
        if (self->roles[role] == action)
            scenery_set_colour(game, rescue_in_hand(self), role, g_variant_get_int32(colour));
    fm_document_commit(document_of(self), game, _("Change Colours"), NULL);
}

static void on_bright(GSimpleAction *action, GVariant *is_bright, gpointer page)
{
    g_autofree Game *game = fm_document_begin_edit(document_of(page));
    scenery_set_bright(game, rescue_in_hand(page), g_variant_get_boolean(is_bright));
    fm_document_commit(document_of(page), game, _("Change Colours"), NULL);
}

static void on_scheme(GSimpleAction *action, GVariant *id, gpointer page)
{
    g_autofree Game *game = fm_document_begin_edit(document_of(page));
    scenery_set_scheme(game, rescue_in_hand(page), g_variant_get_int32(id));
    fm_document_commit(document_of(page), game, _("Change Colours"), NULL);
}

static void on_ground(GSimpleAction *action, GVariant *id, gpointer page)
{
    g_autofree Game *game = fm_document_begin_edit(document_of(page));
    scenery_set_ground(game, rescue_in_hand(page),
                       &ground_preset(g_variant_get_int32(id))->picture);
    fm_document_commit(document_of(page), game, _("Change Ground"), NULL);
}

static void on_drop(GSimpleAction *action, GVariant *none, gpointer page)
{
    g_autofree Game *game = fm_document_begin_edit(document_of(page));
    rescue_drop_scenery(&game->levels.rescues[rescue_in_hand(page)]);
    fm_document_commit(document_of(page), game, _("Use the Game’s Look"), NULL);
}

static void on_draw(GSimpleAction *action, GVariant *subject, gpointer page)
{
    const bool is_ground = g_str_equal(g_variant_get_string(subject, NULL), "ground");
    const int frame =
        scenery_first_frame(rescue_in_hand(page)) + (is_ground ? BLOCK_PICTURE_COUNT : 0);
    fm_sprites_show(page, frame);
}

static void on_turn(GSimpleAction *action, GVariant *none, gpointer page)
{
    FmColoursPage *self = page;
    self->vantage.view = (self->vantage.view + 1) % VIEW_COUNT;
    show_screen(self);
}

static void on_next_place(GSimpleAction *action, GVariant *none, gpointer page)
{
    FM_COLOURS_PAGE(page)->vantage.place++;
    show_screen(page);
}

static void add_actions(FmColoursPage *self)
{
    static const GActionEntry entries[] = {
        {"bright", NULL, NULL, "false", on_bright},
        {"scheme", on_scheme, "i", "0"},
        {"ground", on_ground, "i", "0"},
        {"drop", on_drop},
        {"draw", on_draw, "s"},
        {"turn", on_turn},
        {"next-place", on_next_place},
    };
    self->actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                    self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "colours", G_ACTION_GROUP(self->actions));
}

/* The heights are listed as they stand, with the highest on top. */
static int row_of_role(ColourRole role)
{
    return role == ROLE_INK || role == ROLE_BORDER ? role : ROLE_BORDER - role;
}

static void add_row(FmColoursPage *self, ColourRole role)
{
    g_autofree char *name = g_strdup_printf("role-%d", role), *text = role_label(role);
    g_autofree char *detailed = g_strconcat("colours.", name, NULL);
    const GActionEntry entry = {name, on_colour, "i", "0"};
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), &entry, 1, self);
    self->roles[role] = fm_simple_action(self->actions, name);
    GtkWidget *row = g_object_new(FM_TYPE_COLOUR_ROW, "action", detailed, "hexpand", TRUE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
    gtk_grid_attach(self->rows, g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, NULL),
                    0, row_of_role(role), 1, 1);
    gtk_grid_attach(self->rows, row, 1, row_of_role(role), 1, 1);
}

static void fm_colours_page_save_view(FmPage *page, GVariantDict *view)
{
    g_variant_dict_insert(view, "of-level", "b", FM_COLOURS_PAGE(page)->is_of_level);
}

static void fm_colours_page_restore_view(FmPage *page, GVariantDict *view)
{
    gboolean is_of_level = FALSE;
    g_variant_dict_lookup(view, "of-level", "b", &is_of_level);
    FM_COLOURS_PAGE(page)->is_of_level = is_of_level;
    fm_colours_page_refresh(page, PART_LEVELS);
}

static void fm_colours_page_replaced(FmPage *page)
{
    FM_COLOURS_PAGE(page)->is_of_level = false;
    fm_live_screen_clear(FM_COLOURS_PAGE(page)->screen);
}

static gboolean fm_colours_page_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(FM_COLOURS_PAGE(widget)->scope));
}

static void fm_colours_page_finalize(GObject *object)
{
    g_object_unref(FM_COLOURS_PAGE(object)->actions);
    G_OBJECT_CLASS(fm_colours_page_parent_class)->finalize(object);
}

static void fm_colours_page_class_init(FmColoursPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    FmPageClass *page_class = FM_PAGE_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = fm_colours_page_finalize;
    widget_class->grab_focus = fm_colours_page_grab_focus;
    page_class->parts = PART_LEVELS | PART_BLOCKS;
    page_class->refresh = fm_colours_page_refresh;
    page_class->replaced = fm_colours_page_replaced;
    page_class->save_view = fm_colours_page_save_view;
    page_class->restore_view = fm_colours_page_restore_view;

    g_type_ensure(FM_TYPE_LIVE_SCREEN);
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/look/colours.ui");
    gtk_widget_class_bind_template_child(widget_class, FmColoursPage, scope);
    gtk_widget_class_bind_template_child(widget_class, FmColoursPage, scope_names);
    gtk_widget_class_bind_template_child(widget_class, FmColoursPage, exceptions);
    gtk_widget_class_bind_template_child(widget_class, FmColoursPage, advice);
    gtk_widget_class_bind_template_child(widget_class, FmColoursPage, rows);
    gtk_widget_class_bind_template_child(widget_class, FmColoursPage, schemes);
    gtk_widget_class_bind_template_child(widget_class, FmColoursPage, grounds);
    gtk_widget_class_bind_template_child(widget_class, FmColoursPage, drop);
    gtk_widget_class_bind_template_child(widget_class, FmColoursPage, screen);
}

static void fm_colours_page_init(FmColoursPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    add_actions(self);
    for (ColourRole role = 0; role < COLOUR_ROLE_COUNT; role++)
        add_row(self, role);
    scenery_tiles_fill(&self->tiles, self->schemes, self->grounds);
    g_signal_connect_object(self->scope, "notify::selected", G_CALLBACK(on_scope_chosen), self,
                            G_CONNECT_SWAPPED);
}
