#include "app/levels/rescue_panel.h"

#include "app/check/spot_badge.h"
#include "config.h"
#include "game/prose.h"
#include <glib/gi18n.h>

struct _FmRescuePanel {
    FmLevelsPanel parent_instance;
    GtkWidget *story, *unplayed;
    GtkLabel *length;
    AdwPreferencesGroup *spots;
    GtkWidget *rows[SPOTS_PER_RESCUE];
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

static void add_spot(FmRescuePanel *self, int spot)
{
    FmLevelsPanel *panel = FM_LEVELS_PANEL(self);
    const Marker marker = marker_of_spot(self->rescue, spot);
    g_autofree char *title = g_strdup_printf(_("Spot %d"), spot + 1);
    AdwEntryRow *row = fm_levels_panel_add_place(panel, self->spots, marker, title);
    self->rows[spot] = GTK_WIDGET(row);
    adw_entry_row_add_suffix(
        row, fm_spot_badge_new(fm_levels_panel_get_document(panel), self->rescue, spot));

    g_autofree char *label = g_strdup_printf(_("Play Spot %d"), spot + 1);
    GtkWidget *play =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", "media-playback-start-symbolic", "has-frame",
                     FALSE, "valign", GTK_ALIGN_CENTER, "tooltip-text", label, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(play), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(play), "i", marker);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(play), "levels.play-spot");
    adw_entry_row_add_suffix(row, play);
}

static void build(FmLevelsPanel *panel, int rescue)
{
    FmRescuePanel *self = FM_RESCUE_PANEL(panel);
    self->rescue = rescue;
    fm_levels_panel_add_field(panel, self->story, (FieldId){FIELD_STORY, rescue});
    for (int spot = 0; spot < SPOTS_PER_RESCUE; spot++)
        add_spot(self, spot);
}

static void refresh(FmLevelsPanel *panel, const Game *game)
{
    FmRescuePanel *self = FM_RESCUE_PANEL(panel);
    const int lines =
        (strlen(game->levels.rescues[self->rescue].story) + STORY_COLUMNS - 1) / STORY_COLUMNS;
    g_autofree char *length = g_strdup_printf(ngettext("%d line", "%d lines", lines), lines);
    gtk_label_set_text(self->length, length);
    for (int spot = 0; spot < SPOTS_PER_RESCUE; spot++)
        gtk_widget_set_visible(self->rows[spot],
                               marker_exists(&game->levels, marker_of_spot(self->rescue, spot)));
    gtk_widget_set_visible(self->unplayed, self->rescue >= game->levels.rescue_count);
}

static void play_up_to_here(GtkWidget *widget, const char *action, GVariant *unused)
{
    FmDocument *document = fm_levels_panel_get_document(FM_LEVELS_PANEL(widget));
    Game game = *fm_document_get_committed(document);
    game.levels.rescue_count = FM_RESCUE_PANEL(widget)->rescue + 1;
    fm_document_commit(document, &game, _("Change Rules"), NULL);
}

static void fm_rescue_panel_class_init(FmRescuePanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    FM_LEVELS_PANEL_CLASS(class)->build = build;
    FM_LEVELS_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_install_action(widget_class, "rescue.include", NULL, play_up_to_here);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                APP_RESOURCES "/levels/rescue_panel.ui");
    gtk_widget_class_bind_template_child(widget_class, FmRescuePanel, story);
    gtk_widget_class_bind_template_child(widget_class, FmRescuePanel, unplayed);
    gtk_widget_class_bind_template_child(widget_class, FmRescuePanel, length);
    gtk_widget_class_bind_template_child(widget_class, FmRescuePanel, spots);
}

static void fm_rescue_panel_init(FmRescuePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_swapped(self->story, "map", G_CALLBACK(fit_story_width), self);
}
