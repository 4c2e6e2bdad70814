#include "app/levels/rescue_panel.h"

#include "app/check/spot_badge.h"
#include "app/levels/own_rules.h"
#include "app/names.h"
#include "app/widget_state.h"
#include "config.h"
#include "game/abilities.h"
#include "game/prose.h"
#include "game/rescues.h"
#include <glib/gi18n.h>

typedef struct {
    FmField *place;
    FmSpotBadge *badge;
    GtkActionable *play;
} SpotRow;

struct _FmRescuePanel {
    FmLevelsPanel parent_instance;
    GtkWidget *story, *unplayed, *only_spot, *spots_help, *friendless, *move_offer;
    AdwBin *level_badge;
    FmOwnRules *own_rules;
    GtkActionable *play_level;
    GtkLabel *length;
    AdwPreferencesGroup *spots;
    FmField *story_field;
    SpotRow rows[SPOTS_PER_RESCUE];
    int rescue;
};

G_DEFINE_FINAL_TYPE(FmRescuePanel, fm_rescue_panel, FM_TYPE_LEVELS_PANEL)

/* Narrows the text to the screen's line, so that it breaks where the game will. */
static void fit_story_width(FmRescuePanel *self)
{
    enum { LEAST_MARGIN = 8 };
    const Game *game = fm_document_get_game(fm_levels_panel_get_document(FM_LEVELS_PANEL(self)));
    g_autofree char *line = g_strnfill(prose_width(game->engine), 'x');
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(self->story, line);
    int width, room;
    pango_layout_get_pixel_size(layout, &width, NULL);
    gtk_widget_get_size_request(gtk_widget_get_parent(self->story), &room, NULL);
    /* Half a letter to spare. */
    const int margin = MAX((room - width - width / (int)strlen(line) / 2) / 2, LEAST_MARGIN);
    g_object_set(self->story, "left-margin", margin, "right-margin", margin, NULL);
}

static SpotRow add_row(FmRescuePanel *self, int spot)
{
    FmLevelsPanel *panel = FM_LEVELS_PANEL(self);
    const Marker marker = marker_of_spot(0, spot);
    g_autofree char *title = fm_spot_name(spot);
    FmField *place = fm_levels_panel_add_place(panel, self->spots, marker, title);
    AdwEntryRow *row = ADW_ENTRY_ROW(fm_field_get_editor(place));
    GtkWidget *badge = fm_spot_badge_new(fm_levels_panel_get_document(panel), 0, spot);
    fm_spot_badge_make_narrow(FM_SPOT_BADGE(badge));
    adw_entry_row_add_suffix(row, badge);

    g_autofree char *label = g_strdup_printf(_("Play Spot %d"), spot + 1);
    GtkWidget *play = g_object_new(GTK_TYPE_BUTTON, "icon-name", "media-playback-start-symbolic",
                                   "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
    fm_set_name(play, label);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(play), "i", marker);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(play), "levels.play-spot");
    adw_entry_row_add_suffix(row, play);
    return (SpotRow){place, FM_SPOT_BADGE(badge), GTK_ACTIONABLE(play)};
}

static void build(FmLevelsPanel *panel)
{
    FmRescuePanel *self = FM_RESCUE_PANEL(panel);
    self->story_field = fm_levels_panel_add_field(panel, self->story, (FieldId){FIELD_STORY, 0});
    fm_field_count_in(self->story_field, self->length);
    for (int spot = 0; spot < SPOTS_PER_RESCUE; spot++)
        self->rows[spot] = add_row(self, spot);
    adw_bin_set_child(self->level_badge,
                      fm_spot_badge_new(fm_levels_panel_get_document(panel), 0, 0));
    gtk_actionable_set_action_target(self->play_level, "i", marker_of_spot(0, 0));
    gtk_actionable_set_action_name(self->play_level, "levels.play-spot");
    fm_own_rules_attach(self->own_rules, panel);
}

static void refresh(FmLevelsPanel *panel, const Game *game)
{
    FmRescuePanel *self = FM_RESCUE_PANEL(panel);
    for (int spot = 0; spot < SPOTS_PER_RESCUE; spot++)
        gtk_widget_set_visible(fm_field_get_editor(self->rows[spot].place),
                               marker_exists(&game->levels, marker_of_spot(self->rescue, spot)));
    gtk_widget_set_visible(self->unplayed, self->rescue >= game->levels.rescue_count);
    gtk_widget_set_visible(self->only_spot, rescues_spot_limit(game, self->rescue) == 1);
    const bool has_friend = rescue_has_friend(&game->levels.rescues[self->rescue]);
    gtk_widget_set_visible(GTK_WIDGET(self->spots), has_friend);
    gtk_widget_set_visible(self->spots_help, has_friend);
    gtk_widget_set_visible(self->friendless, !has_friend);
    gtk_widget_set_visible(self->move_offer, game_abilities(game)->can_move_to_open);
    gtk_widget_set_visible(GTK_WIDGET(self->own_rules), game_abilities(game)->has_own_levels);
    fm_own_rules_show(self->own_rules, game, self->rescue);
}

void fm_rescue_panel_set_rescue(FmRescuePanel *self, int rescue)
{
    if (self->rescue == rescue)
        return;
    self->rescue = rescue;
    fm_field_set_index(self->story_field, rescue);
    fm_spot_badge_set_spot(FM_SPOT_BADGE(adw_bin_get_child(self->level_badge)),
                           (SpotId){rescue, 0});
    gtk_actionable_set_action_target(self->play_level, "i", marker_of_spot(rescue, 0));
    for (int spot = 0; spot < SPOTS_PER_RESCUE; spot++) {
        const SpotRow *row = &self->rows[spot];
        fm_field_set_index(row->place, marker_of_spot(rescue, spot));
        fm_spot_badge_set_spot(row->badge, (SpotId){rescue, spot});
        gtk_actionable_set_action_target(row->play, "i", marker_of_spot(rescue, spot));
    }
}

void fm_rescue_panel_focus_story(FmRescuePanel *self)
{
    gtk_widget_grab_focus(self->story);
}

static void on_story_focused(GtkWidget *self)
{
    gtk_widget_activate_action(self, "levels.write", NULL);
}

/* With a draft, the field has taken Escape already. */
static gboolean on_story_key(GtkWidget *self, guint keyval, guint keycode, GdkModifierType state)
{
    return keyval == GDK_KEY_Escape && gtk_widget_activate_action(self, "levels.map", NULL);
}

static void play_up_to_here(GtkWidget *widget, const char *action, GVariant *unused)
{
    FmDocument *document = fm_levels_panel_get_document(FM_LEVELS_PANEL(widget));
    g_autofree Game *game = fm_document_begin_edit(document);
    rescues_set_played(game, FM_RESCUE_PANEL(widget)->rescue + 1);
    fm_document_commit(document, game, _("Change Rules"), NULL);
}

static void fm_rescue_panel_class_init(FmRescuePanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    FM_LEVELS_PANEL_CLASS(class)->build = build;
    FM_LEVELS_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_install_action(widget_class, "rescue.include", NULL, play_up_to_here);
    g_type_ensure(FM_TYPE_OWN_RULES);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                APP_RESOURCES "/levels/rescue_panel.ui");
    gtk_widget_class_bind_template_child(widget_class, FmRescuePanel, story);
    gtk_widget_class_bind_template_child(widget_class, FmRescuePanel, unplayed);
    gtk_widget_class_bind_template_child(widget_class, FmRescuePanel, length);
    gtk_widget_class_bind_template_child(widget_class, FmRescuePanel, spots);
    gtk_widget_class_bind_template_child(widget_class, FmRescuePanel, only_spot);
    gtk_widget_class_bind_template_child(widget_class, FmRescuePanel, spots_help);
    gtk_widget_class_bind_template_child(widget_class, FmRescuePanel, friendless);
    gtk_widget_class_bind_template_child(widget_class, FmRescuePanel, level_badge);
    gtk_widget_class_bind_template_child(widget_class, FmRescuePanel, play_level);
    gtk_widget_class_bind_template_child(widget_class, FmRescuePanel, own_rules);
    gtk_widget_class_bind_template_child(widget_class, FmRescuePanel, move_offer);
    gtk_widget_class_bind_template_callback(widget_class, on_story_focused);
    gtk_widget_class_bind_template_callback(widget_class, on_story_key);
}

static void fm_rescue_panel_init(FmRescuePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_swapped(self->story, "map", G_CALLBACK(fit_story_width), self);
}
