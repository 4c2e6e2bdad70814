#include "app/commands.h"

#include "app/keycodes.h"
#include "app/widget_state.h"
#include <glib/gi18n.h>

/* GTK matches by letter, which fails on a layout with no Latin letters or with shifted digits. */
static gboolean activate_by_position(GtkEventControllerKey *keys, guint keyval, guint keycode,
                                     GdkModifierType state, GtkShortcutController *shortcuts)
{
    GtkWidget *widget = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(shortcuts));
    const guint positional = keycode_symbol(keycode);
    const gboolean differs =
        g_ascii_isdigit(positional) ? keyval != positional : gdk_keyval_to_unicode(keyval) > 0xFF;
    if (!positional || !differs || !gtk_widget_get_mapped(widget))
        return FALSE;
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(shortcuts)); i++) {
        g_autoptr(GtkShortcut) shortcut = g_list_model_get_item(G_LIST_MODEL(shortcuts), i);
        GtkKeyvalTrigger *trigger = GTK_KEYVAL_TRIGGER(gtk_shortcut_get_trigger(shortcut));
        if (gtk_keyval_trigger_get_keyval(trigger) == positional &&
            gtk_keyval_trigger_get_modifiers(trigger) ==
                (state & gtk_accelerator_get_default_mod_mask()))
            return gtk_shortcut_action_activate(gtk_shortcut_get_action(shortcut),
                                                GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                                gtk_shortcut_get_arguments(shortcut));
    }
    return FALSE;
}

static void listen_by_position(GtkShortcutController *shortcuts, GtkWidget *widget)
{
    g_signal_handlers_disconnect_by_func(widget, listen_by_position, shortcuts);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_object(keys, "key-pressed", G_CALLBACK(activate_by_position), shortcuts, 0);
    gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(widget)), keys);
}

static void bind_command(GtkShortcutController *shortcuts, const FmCommand *command)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(command->action, &name, &target, NULL);
    g_auto(GStrv) accelerators = g_strsplit(command->shortcut, " ", -1);
    /* Backward, because a menu shows the one bound last. */
    for (guint i = g_strv_length(accelerators); i-- > 0;) {
        GtkShortcut *shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(accelerators[i]),
                                                 gtk_named_action_new(name));
        gtk_shortcut_set_arguments(shortcut, target);
        gtk_shortcut_controller_add_shortcut(shortcuts, shortcut);
    }
}

void fm_commands_install(GtkWidget *widget, const FmCommand *commands)
{
    GtkShortcutController *shortcuts = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
    if (!GTK_IS_ROOT(widget))
        gtk_shortcut_controller_set_scope(shortcuts, GTK_SHORTCUT_SCOPE_GLOBAL);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(shortcuts));
    for (const FmCommand *command = commands; command->label; command++)
        if (command->action && command->shortcut)
            bind_command(shortcuts, command);
    g_signal_connect_swapped(widget, "map", G_CALLBACK(listen_by_position), shortcuts);
    fm_commands_describe(widget, commands);
}

static char *tooltip_for(const FmCommand *command)
{
    if (!command->shortcut)
        return g_strdup(_(command->label));
    g_autofree char *first = g_strndup(command->shortcut, strcspn(command->shortcut, " "));
    guint keyval;
    GdkModifierType modifiers;
    gtk_accelerator_parse(first, &keyval, &modifiers);
    g_autofree char *keys = gtk_accelerator_get_label(keyval, modifiers);
    return g_strdup_printf("%s (%s)", _(command->label), keys);
}

static void describe_button(GtkWidget *button, const char *name, const FmCommand *commands)
{
    g_autofree char *action = g_action_print_detailed_name(
        name, gtk_actionable_get_action_target_value(GTK_ACTIONABLE(button)));
    for (const FmCommand *command = commands; command->label; command++) {
        if (g_strcmp0(command->action, action) != 0)
            continue;
        g_autofree char *tooltip = tooltip_for(command);
        fm_set_tooltip(button, tooltip);
        gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       _(command->label), -1);
    }
}

void fm_commands_describe(GtkWidget *widget, const FmCommand *commands)
{
    const char *name =
        GTK_IS_ACTIONABLE(widget) ? gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)) : NULL;
    if (name)
        describe_button(widget, name, commands);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        if (!GTK_IS_POPOVER_MENU(child))
            fm_commands_describe(child, commands);
}
