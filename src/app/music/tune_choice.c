#include "app/music/tune_choice.h"

#include "formats/music/tune_file.h"
#include <glib/gi18n.h>

static int first_choice(bool is_for_rescue)
{
    return is_for_rescue ? TUNE_OF_GAME : TUNE_NONE;
}

char *fm_tune_label(const Music *music, int tune)
{
    g_autofree char *name = tune_name(music, tune);
    return g_strdup_printf("%d. %s", tune + 1, name);
}

static char *label_of(const Music *music, int choice)
{
    return choice == TUNE_OF_GAME ? g_strdup(C_("tune", "The game’s"))
           : choice == TUNE_NONE  ? g_strdup(C_("tune", "None"))
                                  : fm_tune_label(music, choice - 1);
}

static bool lists(GtkStringList *list, char *const *labels)
{
    guint index = 0;
    while (labels[index] && g_strcmp0(labels[index], gtk_string_list_get_string(list, index)) == 0)
        index++;
    return !labels[index] && !gtk_string_list_get_string(list, index);
}

void fm_tune_choice_show(AdwComboRow *row, const Game *game, bool is_for_rescue, int choice)
{
    const int first = first_choice(is_for_rescue), last = music_count(&game->music);
    g_auto(GStrv) labels = g_new0(char *, last - first + 2);
    for (int each = first; each <= last; each++)
        labels[each - first] = label_of(&game->music, each);
    GListModel *shown = adw_combo_row_get_model(row);
    if (!shown || !lists(GTK_STRING_LIST(shown), labels)) {
        g_autoptr(GtkStringList) list = gtk_string_list_new((const char *const *)labels);
        adw_combo_row_set_model(row, G_LIST_MODEL(list));
    }
    adw_combo_row_set_selected(row, choice - first);
}

int fm_tune_choice_get(AdwComboRow *row, bool is_for_rescue)
{
    return (int)adw_combo_row_get_selected(row) + first_choice(is_for_rescue);
}
