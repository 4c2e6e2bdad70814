#include "app/shell/shortcuts.h"

#include "app/ground/ground_view.h"
#include "app/look/look_page.h"
#include "app/shell/pages.h"
#include "app/shell/window.h"
#include <glib/gi18n.h>

/* Further ones are the same keys on the keypad and the like. */
enum { MAX_ACCELERATORS_SHOWN = 4 };

static GtkWidget *row_new(const FmCommand *command)
{
    g_auto(GStrv) accelerators = g_strsplit(command->shortcut, " ", -1);
    g_autoptr(GString) shown = g_string_new(accelerators[0]);
    const int most =
        strchr(command->shortcut, '<') ? MAX_ACCELERATORS_SHOWN / 2 : MAX_ACCELERATORS_SHOWN;
    for (int i = 1; i < most && accelerators[i]; i++)
        g_string_append_printf(shown, " %s", accelerators[i]);
    AdwActionRow *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", _(command->label), NULL);
    adw_action_row_add_suffix(row, g_object_new(GTK_TYPE_SHORTCUT_LABEL, "accelerator", shown->str,
                                                "valign", GTK_ALIGN_CENTER, NULL));
    return GTK_WIDGET(row);
}

static void add_commands(AdwPreferencesPage *page, const FmCommand *commands)
{
    const char *heading = "";
    AdwPreferencesGroup *group = NULL;
    for (const FmCommand *command = commands; command && command->label; command++) {
        if (!command->action && !command->shortcut) {
            heading = _(command->label);
            group = NULL;
        }
        if (!command->shortcut)
            continue;
        if (!group) {
            g_autofree char *markup = g_markup_escape_text(heading, -1);
            group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", markup, NULL);
            adw_preferences_page_add(page, group);
        }
        adw_preferences_group_add(group, row_new(command));
    }
}

static AdwPreferencesPage *add_page(AdwPreferencesWindow *window, const char *title,
                                    const char *icon, const FmCommand *commands)
{
    AdwPreferencesPage *page =
        g_object_new(ADW_TYPE_PREFERENCES_PAGE, "title", title, "icon-name", icon, NULL);
    add_commands(page, commands);
    adw_preferences_window_add(window, page);
    return page;
}

/* Not a GtkShortcutsWindow, which cannot scroll and so outgrows a small screen. */
void fm_shortcuts_show(GtkWindow *parent)
{
    AdwPreferencesWindow *window = g_object_new(
        ADW_TYPE_PREFERENCES_WINDOW, "title", _("Keyboard Shortcuts"), "transient-for", parent,
        "destroy-with-parent", TRUE, "default-width", 820, "default-height", 640, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(window), "shortcuts");
    add_page(window, _("General"), "input-keyboard-symbolic", fm_window_commands);
    for (const FmPageKind *kind = fm_page_kinds; kind < fm_page_kinds + FM_PAGE_COUNT; kind++) {
        g_autoptr(GTypeClass) class = g_type_class_ref(kind->get_type());
        AdwPreferencesPage *page =
            add_page(window, _(kind->title), kind->icon, FM_PAGE_CLASS(class)->commands);
        if (g_str_equal(kind->name, "city"))
            add_commands(page, fm_ground_commands);
    }
    AdwPreferencesPage *look = add_page(window, _("Look"), "fm-look-symbolic", NULL);
    for (const FmPageKind *tab = fm_look_tabs; tab < fm_look_tabs + FM_LOOK_TAB_COUNT; tab++) {
        g_autoptr(GTypeClass) class = g_type_class_ref(tab->get_type());
        add_commands(look, FM_PAGE_CLASS(class)->commands);
    }
    gtk_window_present(GTK_WINDOW(window));
}
