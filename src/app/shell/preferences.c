#include "app/shell/preferences.h"

#include "app/files.h"
#include "app/notify.h"
#include "app/settings.h"
#include "config.h"
#include "spectrum/rom.h"
#include <glib/gi18n.h>

struct _FmPreferences {
    AdwPreferencesWindow parent;
    AdwActionRow *rom_row;
};

G_DEFINE_FINAL_TYPE(FmPreferences, fm_preferences, ADW_TYPE_PREFERENCES_WINDOW)

static void show_rom(FmPreferences *self)
{
    g_autofree char *path = fm_settings_rom_path();
    g_autofree char *markup =
        g_markup_escape_text(path ? path
                                  : _("The system’s: Sinclair’s 48K and 128K ROMs if they are "
                                      "installed, otherwise OpenSE BASIC"),
                             -1);
    adw_action_row_set_subtitle(self->rom_row, markup);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "rom.reset", path != NULL);
}

static void on_rom_chosen(GtkWidget *owner, GFile *file)
{
    g_autofree char *path = g_file_get_path(file), *name = fm_file_name(file);
    g_autoptr(GError) error = NULL;
    Rom rom;
    if (path && rom_load(&rom, path, &error))
        g_settings_set_string(fm_settings(), "rom", path);
    else if (error)
        fm_notify_error(owner, error, _("Could Not Use “%s”"), name);
}

static void on_choose_rom(GtkWidget *widget, const char *action, GVariant *parameter)
{
    const FmFileKind kinds[] = {{_("Spectrum ROMs"), "rom"}, {0}};
    fm_ask_to_open(widget, _("Choose a ROM"), kinds, on_rom_chosen);
}

static void on_reset_rom(GtkWidget *widget, const char *action, GVariant *parameter)
{
    g_settings_reset(fm_settings(), "rom");
}

static void fm_preferences_class_init(FmPreferencesClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_install_action(widget_class, "rom.choose", NULL, on_choose_rom);
    gtk_widget_class_install_action(widget_class, "rom.reset", NULL, on_reset_rom);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                APP_RESOURCES "/shell/preferences.ui");
    gtk_widget_class_bind_template_child(widget_class, FmPreferences, rom_row);
}

static void fm_preferences_init(FmPreferences *self)
{
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    fm_settings_add_actions(G_ACTION_MAP(actions),
                            (const char *[]){"color-scheme", "key-layout", "show-border", NULL});
    gtk_widget_insert_action_group(GTK_WIDGET(self), "settings", G_ACTION_GROUP(actions));
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_object(fm_settings(), "changed::rom", G_CALLBACK(show_rom), self,
                            G_CONNECT_SWAPPED);
    show_rom(self);
}

void fm_preferences_show(GtkWindow *parent)
{
    gtk_window_present(g_object_new(FM_TYPE_PREFERENCES, "transient-for", parent, NULL));
}
