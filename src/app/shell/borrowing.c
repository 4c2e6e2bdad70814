#include "app/shell/borrowing.h"

#include "app/notify.h"
#include "app/shell/loading.h"
#include "game/abilities.h"
#include <glib/gi18n.h>

static const struct {
    GameParts part;
    const char *label;
} offers[] = {
    {PART_CITY, N_("C_ity")},     {PART_SPRITES, N_("_Sprites")},
    {PART_BLOCKS, N_("_Blocks")}, {PART_MESSAGES, N_("_Messages")},
    {PART_LEVELS, N_("_Levels")}, {PART_SCREEN, N_("Loading Sc_reen")},
    {PART_FONT, N_("_Font")},     {PARTS_OF_SCREENS, N_("Title, _Panel and Ending")},
    {PART_MUSIC, N_("M_usic")},
};

typedef struct {
    FmWindow *window;
    GameFile *lender;
    AdwMessageDialog *dialog;
    GtkCheckButton *boxes[G_N_ELEMENTS(offers)];
} Borrowing;

static GameParts chosen_parts(const Borrowing *borrowing)
{
    GameParts parts = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(offers); i++)
        if (gtk_check_button_get_active(borrowing->boxes[i]))
            parts |= offers[i].part;
    return parts;
}

static void on_toggled(const Borrowing *borrowing)
{
    adw_message_dialog_set_response_enabled(borrowing->dialog, "take",
                                            chosen_parts(borrowing) != 0);
}

static void on_answer(Borrowing *borrowing, const char *response)
{
    FmDocument *document = fm_window_get_document(borrowing->window);
    if (g_str_equal(response, "take")) {
        g_autofree Game *game = fm_document_begin_edit(document);
        g_autoptr(GError) error = NULL;
        if (game_file_give_parts(borrowing->lender, chosen_parts(borrowing), game, &error))
            fm_document_commit(document, game, _("Take From Another Game"), NULL);
        else
            fm_notify_error(GTK_WIDGET(borrowing->window), error, _("Could Not Take the Parts"));
    }
    game_file_unref(borrowing->lender);
    g_free(borrowing);
}

static void on_loaded(FmWindow *window, GameFile *lender, const FmOrigin *origin)
{
    fm_document_interrupt(fm_window_get_document(window));
    g_autofree char *name = fm_file_name(origin->location);
    g_autofree char *body =
        g_strdup_printf(_("The chosen parts of “%s” will replace this game’s."), name);
    const FmAnswer answers[] = {{"take", _("_Take"), ADW_RESPONSE_SUGGESTED}, {0}};
    Borrowing *borrowing = g_new0(Borrowing, 1);
    borrowing->window = window;
    borrowing->lender = game_file_ref(lender);
    borrowing->dialog = fm_ask(GTK_WIDGET(window), _("Take From Another Game"), body, answers,
                               G_CALLBACK(on_answer), borrowing);

    GtkBox *list = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "halign",
                                GTK_ALIGN_CENTER, NULL);
    const bool both_have_looks =
        game_abilities(game_file_game(lender))->has_look &&
        game_abilities(fm_document_get_game(fm_window_get_document(window)))->has_look;
    for (size_t i = 0; i < G_N_ELEMENTS(offers); i++) {
        GtkWidget *box = gtk_check_button_new_with_mnemonic(_(offers[i].label));
        const char *lock = game_file_lock_reason(lender, offers[i].part);
        if (!lock)
            lock = game_file_lock_reason(fm_document_get_file(fm_window_get_document(window)),
                                         offers[i].part);
        gtk_widget_set_visible(box, offers[i].part == PART_MUSIC
                                        ? music_count(&game_file_game(lender)->music) > 0
                                        : both_have_looks || !(offers[i].part & PARTS_OF_LOOK));
        gtk_widget_set_sensitive(box, !lock);
        gtk_widget_set_tooltip_text(box, lock);
        g_signal_connect_swapped(box, "toggled", G_CALLBACK(on_toggled), borrowing);
        gtk_box_append(list, box);
        borrowing->boxes[i] = GTK_CHECK_BUTTON(box);
    }
    adw_message_dialog_set_extra_child(borrowing->dialog, GTK_WIDGET(list));
    on_toggled(borrowing);
}

static void on_chosen(GtkWidget *owner, GFile *location)
{
    fm_load_game(FM_WINDOW(owner), location, on_loaded);
}

static void on_take(GtkWidget *widget, const char *action, GVariant *parameter)
{
    fm_ask_for_game(FM_WINDOW(widget), _("Take From Another Game"), on_chosen);
}

void fm_borrowing_install_actions(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "win.take", NULL, on_take);
}
