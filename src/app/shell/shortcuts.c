#include "app/shell/shortcuts.h"

#include "app/shell/pages.h"
#include "app/shell/window.h"
#include <glib/gi18n.h>

static void append(GString *xml, const char *format, ...) G_GNUC_PRINTF(2, 3);

static void append(GString *xml, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(xml, text);
}

static void open_object(GString *xml, const char *type, const char *title)
{
    append(xml, "<child><object class='%s'><property name='title'>%s</property>", type, title);
}

static void close_object(GString *xml)
{
    g_string_append(xml, "</object></child>");
}

static void append_section(GString *xml, const char *name, const char *title,
                           const FmCommand *commands)
{
    open_object(xml, "GtkShortcutsSection", title);
    append(xml,
           "<property name='section-name'>%s</property><property name='max-height'>14</property>",
           name);
    const char *heading = title;
    gboolean in_group = FALSE;
    for (const FmCommand *command = commands; command->label; command++) {
        if (!command->action && !command->shortcut)
            heading = _(command->label);
        if (!command->shortcut)
            continue;
        if (heading && in_group)
            close_object(xml);
        if (heading)
            open_object(xml, "GtkShortcutsGroup", g_steal_pointer(&heading));
        in_group = TRUE;
        open_object(xml, "GtkShortcutsShortcut", _(command->label));
        append(xml, "<property name='accelerator'>%s</property>", command->shortcut);
        close_object(xml);
    }
    if (in_group)
        close_object(xml);
    close_object(xml);
}

void fm_shortcuts_show(GtkWindow *parent)
{
    /* GTK 4.8 fills a shortcuts window only through GtkBuilder. */
    g_autoptr(GString) xml =
        g_string_new("<interface><object class='GtkShortcutsWindow' id='window'>");
    append_section(xml, "general", _("General"), fm_window_commands);
    for (const FmPageKind *kind = fm_page_kinds; kind < fm_page_kinds + FM_PAGE_COUNT; kind++) {
        g_autoptr(GTypeClass) class = g_type_class_ref(kind->get_type());
        if (FM_PAGE_CLASS(class)->commands)
            append_section(xml, kind->name, _(kind->title), FM_PAGE_CLASS(class)->commands);
    }
    g_string_append(xml, "</object></interface>");
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_string(xml->str, xml->len);
    GObject *window = gtk_builder_get_object(builder, "window");
    g_object_set(window, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE,
                 "section-name", "general", NULL);
    gtk_window_present(GTK_WINDOW(window));
}
