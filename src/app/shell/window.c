#include "app/shell/window_private.h"

#include "app/drafts.h"
#include "app/lazy_menu.h"
#include "app/notify.h"
#include "app/play/play_page.h"
#include "app/play/play_pane.h"
#include "app/play/player.h"
#include "app/resting.h"
#include "app/settings.h"
#include "app/shell/borrowing.h"
#include "app/shell/exchange.h"
#include "app/shell/last_sitting.h"
#include "app/shell/manual.h"
#include "app/shell/opening.h"
#include "app/shell/pages.h"
#include "app/shell/patches.h"
#include "app/shell/recent.h"
#include "app/shell/recovery.h"
#include "app/shell/saving.h"
#include "app/shell/web_export.h"
#include "config.h"
#include "game/abilities.h"
#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(FmWindow, fm_window, ADW_TYPE_APPLICATION_WINDOW)

enum { PROP_PAGE = 1, PROP_DOCUMENT, PROP_PLAY_BESIDE };
enum { PREPARE_MS = 400 };

const FmCommand fm_window_commands[] = {
    {NULL, N_("Files")},
    {"win.new::starter", N_("New Starter Game"), "<Control>n"},
    {"win.open", N_("Open"), "<Control>o"},
    {"win.save", N_("Save"), "<Control>s"},
    {"win.save-as", N_("Save As"), "<Control><Shift>s"},
    {"win.export-page", N_("Export a Web Page"), "<Control><Shift>h"},
    {"app.new-window", N_("New Window"), "<Control><Shift>n"},
    {"window.close", N_("Close the Window"), "<Control>w"},
    {"app.quit", N_("Quit"), "<Control>q"},
    {NULL, N_("Everywhere")},
    {"win.undo", N_("Undo"), "<Control>z"},
    {"win.redo", N_("Redo"), "<Control><Shift>z <Control>y"},
    {"win.play", N_("Play the Game"), "F5"},
    {"win.play-title", N_("Play from the Title"), "<Control>t"},
    {"win.play-beside", N_("Show the Game Beside the Editor"), "F9"},
    {NULL, N_("Main Menu"), "F10"},
    {"app.preferences", N_("Preferences"), "<Control>comma"},
    {"app.shortcuts", N_("Keyboard Shortcuts"), "<Control>question F1"},
    {"win.manual", N_("Manual"), "<Shift>F1"},
    {NULL, N_("Pages")},
    {"win.page::city", N_("City"), "<Alt>1"},
    {"win.page::sprites", N_("Sprites"), "<Alt>2"},
    {"win.page::look", N_("Colours, Font and Screens"), "<Alt>6"},
    {"win.page::messages", N_("Messages"), "<Alt>3"},
    {"win.page::levels", N_("Levels"), "<Alt>4"},
    {"win.page::play", N_("Play"), "<Alt>5"},
    {0},
};

FmDocument *fm_window_get_document(FmWindow *self)
{
    return self->document;
}

static GtkStack *holder_of(FmWindow *self, const FmPageKind *kind)
{
    return GTK_STACK(adw_view_stack_get_child_by_name(self->stack, fm_page_place(kind)));
}

static FmPage *build_page(FmWindow *self, const char *name)
{
    const FmPageKind *kind = fm_page_kind(name);
    GtkStack *holder = holder_of(self, kind);
    if (!gtk_stack_get_child_by_name(holder, name)) {
        GtkWidget *page = GTK_WIDGET(fm_page_new(kind, self->document));
        fm_commands_describe(page, fm_window_commands);
        gtk_stack_add_named(holder, page, name);
    }
    return FM_PAGE(gtk_stack_get_child_by_name(holder, name));
}

const char *fm_window_get_page_name(FmWindow *self)
{
    const char *name =
        gtk_stack_get_visible_child_name(GTK_STACK(adw_view_stack_get_visible_child(self->stack)));
    return name ? name : adw_view_stack_get_visible_child_name(self->stack);
}

FmPage *fm_window_get_page(FmWindow *self)
{
    return build_page(self, fm_window_get_page_name(self));
}

static void prepare_to_play(gpointer window)
{
    FmWindow *self = window;
    self->play_timer = 0;
    fm_player_prepare(fm_player_for(self->document));
    /* Measuring it now lays out its words and loads its icons. */
    FmPage *page = build_page(self, "play");
    gtk_widget_get_preferred_size(GTK_WIDGET(page), NULL, NULL);
    fm_rest(ADW_BIN(page));
}

/* Once a game is on the screen and its user is still looking at it. */
static void prepare_to_play_soon(FmWindow *self)
{
    g_clear_handle_id(&self->play_timer, g_source_remove);
    self->play_timer = g_timeout_add_once(PREPARE_MS, prepare_to_play, self);
}

char *fm_window_describe_drafts(FmWindow *self)
{
    return fm_drafts_describe(fm_drafts_for(self->document), PART_ALL);
}

static void show_lock(FmWindow *self)
{
    const GameParts parts = FM_PAGE_GET_CLASS(fm_window_get_page(self))->parts;
    const char *reason = NULL;
    for (GameParts part = 1; part <= parts && !reason; part <<= 1)
        if (parts & part)
            reason = game_file_lock_reason(fm_document_get_file(self->document), part);
    g_autofree char *sentence = fm_sentence(reason ? reason : "");
    gtk_label_set_label(self->lock_label, sentence);
    gtk_widget_set_visible(self->lock_banner, reason != NULL);
}

static void show_pane(FmWindow *self)
{
    const gboolean shown = self->play_beside && !FM_IS_PLAY_PAGE(fm_window_get_page(self));
    if (shown && !adw_bin_get_child(self->pane_holder))
        adw_bin_set_child(self->pane_holder, fm_play_pane_new(self->document));
    gtk_widget_set_visible(GTK_WIDGET(self->pane_holder), shown);
}

static void on_page_switched(FmWindow *self)
{
    if (!adw_view_stack_get_visible_child(self->stack))
        return;
    fm_document_interrupt(self->document);
    show_lock(self);
    show_pane(self);
    gtk_widget_grab_focus(GTK_WIDGET(fm_window_get_page(self)));
}

/* After a choice from a submenu, GTK 4.8 leaves the focus in the closed menu, where no key works.
 */
static void rescue_focus(FmWindow *self)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    GtkWidget *menu = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER_MENU) : NULL;
    if (menu && !gtk_widget_get_visible(menu))
        gtk_widget_grab_focus(GTK_WIDGET(fm_window_get_page(self)));
}

static void show_state(FmWindow *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const gboolean modified = fm_document_is_modified(self->document);
    const Abilities *abilities = game_abilities(fm_document_get_game(self->document));
    GFile *location = fm_document_get_origin(self->document)->location;
    g_autofree char *name = fm_document_get_name(self->document);
    g_autofree char *path = location ? g_file_get_parse_name(location) : NULL;
    g_autofree char *title =
        g_strdup_printf("%s%s – %s", modified ? "• " : "", name, g_get_application_name());
    gtk_window_set_title(GTK_WINDOW(self), title);
    gtk_label_set_label(self->name_label, name);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->name_label), path);
    gtk_label_set_label(self->engine_label, _(abilities->label));
    gtk_widget_set_visible(self->modified_mark, modified);
    gtk_widget_action_set_enabled(widget, "win.undo",
                                  fm_document_get_undo_label(self->document) != NULL);
    gtk_widget_action_set_enabled(widget, "win.redo",
                                  fm_document_get_redo_label(self->document) != NULL);
    gtk_widget_action_set_enabled(widget, "win.revert", location != NULL);
    gtk_widget_action_set_enabled(widget, "win.move-to-open", abilities->can_move_to_open);
    gtk_widget_action_set_enabled(widget, "win.import-look", abilities->has_look);
    gtk_widget_action_set_enabled(widget, "win.import-music", abilities->has_music);
    gtk_widget_action_set_enabled(widget, "win.export-look", abilities->has_look);
}

static void on_refused(FmWindow *self, const char *cause)
{
    fm_notify(GTK_WIDGET(self), _("Not changed: %s"), cause);
}

static void on_notify(GtkWidget *widget, const char *action, GVariant *text)
{
    fm_notice_show(FM_WINDOW(widget)->notice, g_variant_get_string(text, NULL));
}

static void on_page(GtkWidget *widget, const char *action, GVariant *name)
{
    FmWindow *self = FM_WINDOW(widget);
    const FmPageKind *kind = fm_page_kind(g_variant_get_string(name, NULL));
    GtkStack *holder = holder_of(self, kind);
    const char *before = fm_window_get_page_name(self);
    if (g_str_equal(before, kind->name))
        return;
    fm_document_interrupt(self->document);
    gtk_stack_set_visible_child(holder, GTK_WIDGET(build_page(self, kind->name)));
    if (holder == holder_of(self, fm_page_kind(before)))
        on_page_switched(self);
    else
        adw_view_stack_set_visible_child(self->stack, GTK_WIDGET(holder));
}

static void on_undo(GtkWidget *widget, const char *action, GVariant *parameter)
{
    fm_document_undo(FM_WINDOW(widget)->document);
}

static void on_redo(GtkWidget *widget, const char *action, GVariant *parameter)
{
    fm_document_redo(FM_WINDOW(widget)->document);
}

static void on_play(GtkWidget *widget, const char *action, GVariant *parameter)
{
    FmWindow *self = FM_WINDOW(widget);
    fm_document_interrupt(self->document);
    const char *page = adw_view_stack_get_visible_child_name(self->stack);
    if (g_str_equal(page, "city") || g_str_equal(page, "levels"))
        fm_player_choose_rescue_on_map(fm_player_for(self->document));
    GtkWidget *host = gtk_widget_get_visible(GTK_WIDGET(self->pane_holder))
                          ? adw_bin_get_child(self->pane_holder)
                          : GTK_WIDGET(fm_page_show(widget, "play"));
    gtk_widget_activate_action(host, g_str_equal(action, "win.play") ? "play.start" : "play.title",
                               NULL);
    g_autofree char *drafts = fm_window_describe_drafts(self);
    if (drafts)
        fm_notify(widget, "%s", drafts);
}

static void on_manual(GtkWidget *widget, const char *action, GVariant *parameter)
{
    fm_manual_show(GTK_WINDOW(widget), fm_window_get_page_name(FM_WINDOW(widget)));
}

static gboolean on_drop(FmWindow *self, const GValue *value)
{
    fm_take_dropped(self, g_value_get_object(value));
    return TRUE;
}

void fm_window_destroy(FmWindow *self)
{
    fm_close_dialogs(GTK_WINDOW(self));
    fm_recovery_end(self);
    g_clear_handle_id(&self->play_timer, g_source_remove);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void close_now(FmWindow *self, GVariant *argument)
{
    int width, height;
    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    g_settings_set_int(fm_settings(), "window-width", width);
    g_settings_set_int(fm_settings(), "window-height", height);
    g_settings_set_boolean(fm_settings(), "window-maximized",
                           gtk_window_is_maximized(GTK_WINDOW(self)));
    fm_last_sitting_keep(self);
    fm_window_destroy(self);
}

static gboolean fm_window_close_request(GtkWindow *window)
{
    fm_ask_about_unsaved(FM_WINDOW(window), close_now, NULL);
    return TRUE;
}

static void fm_window_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    if (id == PROP_PAGE)
        g_value_set_object(value, fm_window_get_page(FM_WINDOW(object)));
    else if (id == PROP_DOCUMENT)
        g_value_set_object(value, FM_WINDOW(object)->document);
    else
        g_value_set_boolean(value, FM_WINDOW(object)->play_beside);
}

static void fm_window_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    FmWindow *self = FM_WINDOW(object);
    self->play_beside = g_value_get_boolean(value);
    if (self->play_beside && FM_IS_PLAY_PAGE(fm_window_get_page(self)))
        fm_page_show(GTK_WIDGET(self), "city");
    show_pane(self);
}

static void fm_window_dispose(GObject *object)
{
    FmWindow *self = FM_WINDOW(object);
    g_autoptr(FmDocument) document = g_steal_pointer(&self->document);
    if (document) {
        g_signal_handlers_disconnect_by_data(document, self);
        g_signal_handlers_disconnect_by_data(self->stack, self);
    }
    g_clear_handle_id(&self->play_timer, g_source_remove);
    g_clear_pointer(&self->saving.argument, g_variant_unref);
    g_clear_pointer(&self->given_up, g_free);
    g_clear_pointer(&self->patch.patched, game_file_unref);
    unmodified_clear(&self->patch.base);
    G_OBJECT_CLASS(fm_window_parent_class)->dispose(object);
    if (document)
        g_object_run_dispose(G_OBJECT(document));
}

static void fm_window_class_init(FmWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = fm_window_dispose;
    G_OBJECT_CLASS(class)->get_property = fm_window_get_property;
    G_OBJECT_CLASS(class)->set_property = fm_window_set_property;
    GTK_WINDOW_CLASS(class)->close_request = fm_window_close_request;
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_PAGE,
                                    g_param_spec_object("page", NULL, NULL, FM_TYPE_PAGE,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_DOCUMENT,
                                    g_param_spec_object("document", NULL, NULL, FM_TYPE_DOCUMENT,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROP_PLAY_BESIDE,
        g_param_spec_boolean("play-beside", NULL, NULL, FALSE,
                             G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

    gtk_widget_class_install_property_action(widget_class, "win.play-beside", "play-beside");
    gtk_widget_class_install_action(widget_class, "win.notify", "s", on_notify);
    gtk_widget_class_install_action(widget_class, "win.page", "s", on_page);
    gtk_widget_class_install_action(widget_class, "win.undo", NULL, on_undo);
    gtk_widget_class_install_action(widget_class, "win.redo", NULL, on_redo);
    gtk_widget_class_install_action(widget_class, "win.play", NULL, on_play);
    gtk_widget_class_install_action(widget_class, "win.play-title", NULL, on_play);
    gtk_widget_class_install_action(widget_class, "win.manual", NULL, on_manual);
    fm_opening_install_actions(widget_class);
    fm_saving_install_actions(widget_class);
    fm_exchange_install_actions(widget_class);
    fm_web_export_install_actions(widget_class);
    fm_patches_install_actions(widget_class);
    fm_borrowing_install_actions(widget_class);

    g_type_ensure(FM_TYPE_NOTICE);
    g_type_ensure(FM_TYPE_ROOM_METER);
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/shell/window.ui");
    gtk_widget_class_bind_template_child(widget_class, FmWindow, stack);
    gtk_widget_class_bind_template_child(widget_class, FmWindow, pane_holder);
    gtk_widget_class_bind_template_child(widget_class, FmWindow, notice);
    gtk_widget_class_bind_template_child(widget_class, FmWindow, name_label);
    gtk_widget_class_bind_template_child(widget_class, FmWindow, engine_label);
    gtk_widget_class_bind_template_child(widget_class, FmWindow, room_meter);
    gtk_widget_class_bind_template_child(widget_class, FmWindow, modified_mark);
    gtk_widget_class_bind_template_child(widget_class, FmWindow, lock_banner);
    gtk_widget_class_bind_template_child(widget_class, FmWindow, lock_label);
    gtk_widget_class_bind_template_child(widget_class, FmWindow, recent_menu);
    gtk_widget_class_bind_template_child(widget_class, FmWindow, menu_button);
    gtk_widget_class_bind_template_child(widget_class, FmWindow, main_menu);
}

static gpointer load_starter(gpointer unused)
{
    return fm_template_file(TEMPLATE_STARTER);
}

static void fm_window_init(FmWindow *self)
{
    GThread *loading = g_thread_new("starter", load_starter, NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
    fm_set_lazy_menu(self->menu_button, self->main_menu);
    g_autoptr(GameFile) starter = g_thread_join(loading);
    self->document = fm_document_new(starter);
    fm_room_meter_follow(self->room_meter, self->document);
    fm_commands_install(GTK_WIDGET(self), fm_window_commands);
    g_menu_append_section(self->recent_menu, NULL, fm_recent_menu());
    for (const FmPageKind *kind = fm_page_kinds; kind < fm_page_kinds + FM_PAGE_COUNT; kind++)
        adw_view_stack_add_titled_with_icon(
            self->stack,
            g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL),
            kind->name, _(kind->title), kind->icon);

    GtkDropTarget *drop = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);
    g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop));
    g_signal_connect_swapped(self->stack, "notify::visible-child", G_CALLBACK(on_page_switched),
                             self);
    g_signal_connect(self, "notify::focus-widget", G_CALLBACK(rescue_focus), NULL);
    g_signal_connect_swapped(self->document, "state-changed", G_CALLBACK(show_state), self);
    g_signal_connect_swapped(self->document, "replaced", G_CALLBACK(show_lock), self);
    g_signal_connect_swapped(self->document, "replaced", G_CALLBACK(prepare_to_play_soon), self);
    g_signal_connect(self, "map", G_CALLBACK(prepare_to_play_soon), NULL);
    g_signal_connect_swapped(self->document, "refused", G_CALLBACK(on_refused), self);
}

FmWindow *fm_window_new(GtkApplication *application)
{
    FmWindow *self =
        g_object_new(FM_TYPE_WINDOW, "application", application, "default-width",
                     g_settings_get_int(fm_settings(), "window-width"), "default-height",
                     g_settings_get_int(fm_settings(), "window-height"), "maximized",
                     g_settings_get_boolean(fm_settings(), "window-maximized"), NULL);
    fm_recovery_begin(self);
    show_state(self);
    on_page_switched(self);
    return self;
}
