#include "app/music/tune_row.h"

#include "app/music/tune_choice.h"
#include "app/widget_state.h"
#include "config.h"
#include "formats/music/pt3.h"
#include <glib/gi18n.h>

FmTuneRow fm_tune_row_new(GtkListBox *list, int index)
{
    static const struct {
        const char *id, *action;
        bool is_for_own;
    } buttons[] = {{"add", "music.add", true},
                   {"replace", "music.replace"},
                   {"export", "music.export"},
                   {"remove", "music.remove"}};
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(APP_RESOURCES "/music/row.ui");
    const FmTuneRow row = {ADW_ACTION_ROW(gtk_builder_get_object(builder, "row")),
                           GTK_BUTTON(gtk_builder_get_object(builder, "hear")),
                           GTK_WIDGET(gtk_builder_get_object(builder, "add"))};
    for (size_t i = 0; i < G_N_ELEMENTS(buttons); i++) {
        GtkWidget *button = GTK_WIDGET(gtk_builder_get_object(builder, buttons[i].id));
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", index);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), buttons[i].action);
        gtk_widget_set_visible(button, buttons[i].is_for_own == (index >= FM_HEARING_FIRST_OWN));
    }
    gtk_actionable_set_action_target(GTK_ACTIONABLE(row.play), "i", index);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(row.play), "music.hear");
    fm_tune_row_show_heard(row, false);
    gtk_list_box_append(list, GTK_WIDGET(row.row));
    return row;
}

static void show(FmTuneRow row, const char *title, const char *remark, Module module)
{
    Pt3Length length = {0};
    pt3_check(module, &length, NULL);
    const int seconds = (length.frames + PT3_FRAMES_PER_SECOND / 2) / PT3_FRAMES_PER_SECOND;
    g_autofree char *size = g_format_size(module.size);
    g_autofree char *subtitle = g_strdup_printf("%s%s%d:%02d · %s", remark, *remark ? " · " : "",
                                                seconds / 60, seconds % 60, size);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row.row), title);
    adw_action_row_set_subtitle(row.row, subtitle);
}

static bool has_module(const Music *music, Module module)
{
    for (int tune = 0; tune < music_count(music); tune++)
        if (music->sizes[tune] == module.size &&
            memcmp(music_module(music, tune).bytes, module.bytes, module.size) == 0)
            return true;
    return false;
}

void fm_tune_row_show(FmTuneRow row, int index, const Game *game)
{
    if (index >= FM_HEARING_FIRST_OWN) {
        const Module module = own_tune_module(index - FM_HEARING_FIRST_OWN);
        g_autofree char *title = pt3_title(module);
        const bool is_in_game = has_module(&game->music, module);
        show(row, title, own_tune_mood(index - FM_HEARING_FIRST_OWN), module);
        gtk_widget_set_visible(row.add, !is_in_game);
        return;
    }
    const Module module = music_module(&game->music, index);
    g_autofree char *title = fm_tune_label(&game->music, index), *author = pt3_author(module);
    show(row, title, levels_play_tune(&game->levels, index + 1) ? author : _("Not played yet"),
         module);
}

void fm_tune_row_show_heard(FmTuneRow row, bool is_heard)
{
    gtk_button_set_icon_name(row.play, is_heard ? "media-playback-stop-symbolic"
                                                : "media-playback-start-symbolic");
    fm_set_name(GTK_WIDGET(row.play), is_heard ? _("Stop") : _("Listen"));
}
