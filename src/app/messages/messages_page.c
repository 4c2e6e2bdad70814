#include "app/messages/messages_page.h"

#include "app/lazy_menu.h"
#include "app/messages/code_view.h"
#include "app/messages/colour_row.h"
#include "app/messages/message_actions.h"
#include "app/messages/message_list.h"
#include "app/messages/message_screen.h"
#include "app/messages/piano_roll.h"
#include "app/music/music_view.h"
#include "app/notify.h"
#include "app/widget_state.h"
#include "app/width_first.h"
#include "app/window_room.h"
#include "config.h"
#include "game/abilities.h"
#include "game/message/events.h"
#include "game/message/roster.h"
#include <glib/gi18n.h>

enum { ROOM_FOR_DOUBLE_SCREEN_AND_GAME = 1080 };

struct _FmMessagesPage {
    FmPage parent;
    FmMessageEditor *editor;
    FmMessageStage *stage;
    GActionGroup *actions;
    FmMusicView *music; /* made when it is first shown */

    GtkStack *halves;
    AdwFlap *flap;
    GtkWidget *list_switcher, *folded_switcher, *music_switcher, *music_half;
    FmMessageList *list;
    FmMessageScreen *screen;
    FmPianoRoll *roll;
    FmCodeView *code;
    GtkLabel *title, *duration, *room, *problem, *failure;
    GtkLevelBar *room_bar;
    GtkWidget *problem_box, *draft_heading, *sign_buttons, *room_box;
    GtkWidget *screen_box, *text_tools;
    GtkScrollbar *pitch_bar;
    AdwButtonContent *play_content;
    FmRoomWatch room_watch;
    GtkMenuButton *files_button, *counter_button;
    GMenuModel *files_menu, *counter_menu;
};

G_DEFINE_FINAL_TYPE(FmMessagesPage, fm_messages_page, FM_TYPE_PAGE)

FmMessageStage *fm_messages_page_get_stage(FmMessagesPage *self)
{
    return self->stage;
}

FmMessageEditor *fm_messages_page_get_editor(FmMessagesPage *self)
{
    return self->editor;
}

void fm_messages_show(GtkWidget *from, int number)
{
    FmMessagesPage *self = FM_MESSAGES_PAGE(fm_page_show(from, "messages"));
    gtk_stack_set_visible_child_name(self->halves, "messages");
    fm_message_editor_set_number(self->editor, number);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static const TextFault *worst_fault(const GArray *faults)
{
    for (guint i = 0; i < faults->len; i++)
        if (g_array_index(faults, TextFault, i).fatal)
            return &g_array_index(faults, TextFault, i);
    return faults->len ? &g_array_index(faults, TextFault, 0) : NULL;
}

static void show_problem(FmMessagesPage *self)
{
    const TextFault *fault = worst_fault(self->editor->faults);
    const bool is_draft = self->editor->shows_draft;
    g_autofree char *reason =
        fault ? fm_sentence(fault->reason) : g_strdup(_("It will go in with your next change."));
    gtk_label_set_label(self->problem, reason);
    gtk_widget_set_visible(self->problem_box, fault || is_draft);
    gtk_widget_set_visible(self->draft_heading, is_draft);
    gtk_widget_set_css_classes(
        self->problem_box,
        (const char *[]){"message-problem", fault && fault->fatal ? "fatal" : NULL, NULL});
}

/* A tune prints nothing, so the roll takes the screen's place. */
static void show_views(FmMessagesPage *self)
{
    const bool is_tune = message_is_tune(self->editor->number);
    if (is_tune && gtk_widget_is_focus(GTK_WIDGET(self->screen)))
        gtk_widget_grab_focus(GTK_WIDGET(self->roll));
    gtk_widget_set_visible(self->screen_box, !is_tune);
    gtk_widget_set_visible(self->text_tools, !is_tune);
    gtk_widget_set_vexpand(GTK_WIDGET(self->roll), is_tune);
}

static void on_editor_changed(FmMessagesPage *self)
{
    const FmMessageEditor *editor = self->editor;
    const int room = editor->room;
    const bool is_open =
        game_abilities(fm_document_get_committed(editor->document))->has_own_levels;
    gtk_widget_set_visible(self->sign_buttons, is_open);
    gtk_widget_set_visible(self->room_box, !is_open);
    g_autofree char *left = g_strdup_printf(ngettext("%d byte left", "%d bytes left", room), room);
    gtk_label_set_label(self->title, message_occasion(editor->number));
    gtk_label_set_label(self->room, left);
    gtk_level_bar_set_value(self->room_bar, MAX(1 - (double)room / MESSAGE_BANK_SIZE, 0));
    gtk_widget_set_visible(GTK_WIDGET(self->pitch_bar), is_open);
    show_views(self);
    show_problem(self);
}

static void on_stage_changed(FmMessagesPage *self)
{
    const double seconds = fm_message_stage_get_seconds(self->stage);
    const bool playing = fm_message_stage_get_progress(self->stage) >= 0;
    const char *failure = fm_message_stage_get_failure(self->stage);
    g_autofree char *duration = message_is_tune(self->editor->number)
                                    ? g_strdup_printf(_("Lasts %.2f s"), seconds)
                                    : g_strdup_printf(_("Stops the game for %.2f s"), seconds);
    g_autofree char *excuse = failure ? g_strdup_printf(_("No preview: %s"), failure) : NULL;
    gtk_label_set_label(self->duration, seconds >= 0 ? duration : NULL);
    fm_show_text(self->failure, excuse);
    adw_button_content_set_icon_name(self->play_content, playing ? "media-playback-stop-symbolic"
                                                                 : "media-playback-start-symbolic");
    adw_button_content_set_label(self->play_content, playing ? _("Stop") : C_("a message", "Play"));
}

static bool shows_music(const FmMessagesPage *self)
{
    return gtk_stack_get_visible_child(self->halves) == self->music_half;
}

/* No key may change a message that is out of sight. */
static void on_half_shown(FmMessagesPage *self)
{
    gtk_widget_insert_action_group(GTK_WIDGET(self), "messages",
                                   shows_music(self) ? NULL : self->actions);
    if (shows_music(self) && !self->music) {
        self->music = fm_music_view_new(fm_page_get_document(FM_PAGE(self)));
        gtk_box_append(GTK_BOX(self->music_half), GTK_WIDGET(self->music));
    }
}

static bool has_music(FmMessagesPage *self)
{
    return game_abilities(fm_document_get_game(self->editor->document))->has_music;
}

/* The switcher heads the list, unless that is folded out of sight. */
static void show_switcher(FmMessagesPage *self)
{
    const bool folded = adw_flap_get_folded(self->flap);
    gtk_widget_set_visible(self->list_switcher, has_music(self) && !folded);
    gtk_widget_set_visible(self->folded_switcher, has_music(self) && folded);
}

static void fm_messages_page_refresh(FmPage *page, GameParts parts)
{
    FmMessagesPage *self = FM_MESSAGES_PAGE(page);
    show_switcher(self);
    if (!has_music(self))
        gtk_stack_set_visible_child_name(self->halves, "messages");
    fm_message_editor_reload(self->editor);
    if (parts != PART_MESSAGES)
        fm_message_stage_refresh(self->stage);
}

static void fm_messages_page_interrupt(FmPage *page)
{
    fm_message_editor_finish_drag(FM_MESSAGES_PAGE(page)->editor);
}

static void fm_messages_page_replaced(FmPage *page)
{
    fm_message_editor_discard_draft(FM_MESSAGES_PAGE(page)->editor);
}

static void fm_messages_page_save_view(FmPage *page, GVariantDict *view)
{
    g_variant_dict_insert(view, "message", "i", FM_MESSAGES_PAGE(page)->editor->number);
}

static void fm_messages_page_restore_view(FmPage *page, GVariantDict *view)
{
    int number;
    const Game *game = fm_document_get_committed(fm_page_get_document(page));
    if (g_variant_dict_lookup(view, "message", "i", &number))
        fm_message_editor_set_number(FM_MESSAGES_PAGE(page)->editor, game_has_message(game, number)
                                                                         ? number
                                                                         : game_last_message(game));
}

static gboolean fm_messages_page_grab_focus(GtkWidget *widget)
{
    FmMessagesPage *self = FM_MESSAGES_PAGE(widget);
    if (shows_music(self))
        return gtk_widget_child_focus(self->music_half, GTK_DIR_TAB_FORWARD);
    return gtk_widget_grab_focus(message_is_tune(self->editor->number) ? GTK_WIDGET(self->roll)
                                                                       : GTK_WIDGET(self->screen));
}

/* The screen is doubled before the roll grows, unless it would be too wide for that. */
static void fit_room(GtkWidget *page, FmRoom room)
{
    const int zoom = room.game_beside && room.width < ROOM_FOR_DOUBLE_SCREEN_AND_GAME ? 1 : 2;
    gtk_widget_set_size_request(GTK_WIDGET(FM_MESSAGES_PAGE(page)->screen), -1,
                                zoom * MESSAGE_SCREEN_HEIGHT);
}

static void fm_messages_page_constructed(GObject *object)
{
    FmMessagesPage *self = FM_MESSAGES_PAGE(object);
    G_OBJECT_CLASS(fm_messages_page_parent_class)->constructed(object);
    fm_room_watch(&self->room_watch, GTK_WIDGET(self), fit_room);
    self->editor = fm_message_editor_new(fm_page_get_document(FM_PAGE(self)));
    self->stage = fm_message_stage_new(self->editor, GTK_WIDGET(self));
    self->actions = fm_message_actions_new(self);
    on_half_shown(self);
    g_signal_connect_object(self->halves, "notify::visible-child", G_CALLBACK(on_half_shown), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->flap, "notify::folded", G_CALLBACK(show_switcher), self,
                            G_CONNECT_SWAPPED);
    fm_message_list_attach(self->list, self->editor);
    fm_message_screen_attach(self->screen, self->editor, self->stage);
    fm_piano_roll_attach(self->roll, self->editor, self->stage);
    gtk_scrollbar_set_adjustment(self->pitch_bar, fm_piano_roll_get_pitches(self->roll));
    fm_code_view_attach(self->code, self->editor);
    g_signal_connect_object(self->editor, "changed", G_CALLBACK(on_editor_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->stage, "changed", G_CALLBACK(on_stage_changed), self,
                            G_CONNECT_SWAPPED);
}

/* Each switcher keeps alive the stack that holds it. */
static void fm_messages_page_dispose(GObject *object)
{
    FmMessagesPage *self = FM_MESSAGES_PAGE(object);
    if (adw_bin_get_child(ADW_BIN(self))) {
        g_object_set(self->list_switcher, "stack", NULL, NULL);
        g_object_set(self->folded_switcher, "stack", NULL, NULL);
        g_object_set(self->music_switcher, "stack", NULL, NULL);
    }
    G_OBJECT_CLASS(fm_messages_page_parent_class)->dispose(object);
}

static void fm_messages_page_finalize(GObject *object)
{
    g_object_unref(FM_MESSAGES_PAGE(object)->actions);
    g_object_unref(FM_MESSAGES_PAGE(object)->stage);
    g_object_unref(FM_MESSAGES_PAGE(object)->editor);
    G_OBJECT_CLASS(fm_messages_page_parent_class)->finalize(object);
}

static void bind_template(GtkWidgetClass *class)
{
    g_type_ensure(FM_TYPE_CODE_VIEW);
    g_type_ensure(FM_TYPE_COLOUR_ROW);
    g_type_ensure(FM_TYPE_MESSAGE_LIST);
    g_type_ensure(FM_TYPE_MESSAGE_SCREEN);
    g_type_ensure(FM_TYPE_PIANO_ROLL);
    g_type_ensure(FM_TYPE_WIDTH_FIRST);
    gtk_widget_class_set_template_from_resource(class, APP_RESOURCES "/messages/page.ui");
    gtk_widget_class_bind_template_child(class, FmMessagesPage, halves);
    gtk_widget_class_bind_template_child(class, FmMessagesPage, flap);
    gtk_widget_class_bind_template_child(class, FmMessagesPage, list_switcher);
    gtk_widget_class_bind_template_child(class, FmMessagesPage, folded_switcher);
    gtk_widget_class_bind_template_child(class, FmMessagesPage, music_switcher);
    gtk_widget_class_bind_template_child(class, FmMessagesPage, music_half);
    gtk_widget_class_bind_template_child(class, FmMessagesPage, list);
    gtk_widget_class_bind_template_child(class, FmMessagesPage, screen);
    gtk_widget_class_bind_template_child(class, FmMessagesPage, screen_box);
    gtk_widget_class_bind_template_child(class, FmMessagesPage, text_tools);
    gtk_widget_class_bind_template_child(class, FmMessagesPage, roll);
    gtk_widget_class_bind_template_child(class, FmMessagesPage, pitch_bar);
    gtk_widget_class_bind_template_child(class, FmMessagesPage, code);
    gtk_widget_class_bind_template_child(class, FmMessagesPage, title);
    gtk_widget_class_bind_template_child(class, FmMessagesPage, duration);
    gtk_widget_class_bind_template_child(class, FmMessagesPage, sign_buttons);
    gtk_widget_class_bind_template_child(class, FmMessagesPage, room_box);
    gtk_widget_class_bind_template_child(class, FmMessagesPage, room);
    gtk_widget_class_bind_template_child(class, FmMessagesPage, problem);
    gtk_widget_class_bind_template_child(class, FmMessagesPage, failure);
    gtk_widget_class_bind_template_child(class, FmMessagesPage, room_bar);
    gtk_widget_class_bind_template_child(class, FmMessagesPage, problem_box);
    gtk_widget_class_bind_template_child(class, FmMessagesPage, draft_heading);
    gtk_widget_class_bind_template_child(class, FmMessagesPage, play_content);
    gtk_widget_class_bind_template_child(class, FmMessagesPage, files_button);
    gtk_widget_class_bind_template_child(class, FmMessagesPage, files_menu);
    gtk_widget_class_bind_template_child(class, FmMessagesPage, counter_button);
    gtk_widget_class_bind_template_child(class, FmMessagesPage, counter_menu);
}

static void fm_messages_page_class_init(FmMessagesPageClass *class)
{
    FmPageClass *page_class = FM_PAGE_CLASS(class);
    G_OBJECT_CLASS(class)->constructed = fm_messages_page_constructed;
    G_OBJECT_CLASS(class)->dispose = fm_messages_page_dispose;
    G_OBJECT_CLASS(class)->finalize = fm_messages_page_finalize;
    GTK_WIDGET_CLASS(class)->grab_focus = fm_messages_page_grab_focus;
    page_class->commands = fm_message_commands;
    page_class->parts = PART_MESSAGES;
    page_class->refresh = fm_messages_page_refresh;
    page_class->interrupt = fm_messages_page_interrupt;
    page_class->replaced = fm_messages_page_replaced;
    page_class->save_view = fm_messages_page_save_view;
    page_class->restore_view = fm_messages_page_restore_view;
    bind_template(GTK_WIDGET_CLASS(class));
}

static void fm_messages_page_init(FmMessagesPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fm_set_lazy_menu(self->files_button, self->files_menu);
    fm_set_lazy_menu(self->counter_button, self->counter_menu);
}
