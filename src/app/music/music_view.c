#include "app/music/music_view.h"

#include "app/files.h"
#include "app/music/tune_choice.h"
#include "app/music/tune_edits.h"
#include "app/music/tune_row.h"
#include "app/music/tune_sound.h"
#include "app/resting.h"
#include "app/sound/audition.h"
#include "config.h"
#include "formats/music/tune_file.h"
#include <glib/gi18n.h>

enum { ROW_COUNT = FM_HEARING_FIRST_OWN + OWN_TUNE_COUNT };

static const char *const use_ids[TUNE_USE_COUNT] = {[TUNE_FOR_TITLE] = "title_tune",
                                                    [TUNE_FOR_RESCUES] = "rescues_tune",
                                                    [TUNE_FOR_ENDING] = "ending_tune"};

struct _FmMusicView {
    AdwBin parent_instance;
    FmDocument *document;
    GtkListBox *tunes, *own_tunes;
    GtkWidget *uses_group;
    AdwComboRow *uses[TUNE_USE_COUNT];
    FmTuneRow rows[ROW_COUNT]; /* by index; those of tunes that the game lacks are empty */
    int heard;                 /* such an index, or FM_HEARING_NOTHING */
    int chosen;                /* the tune for which a file chooser is open */
    bool showing;
};

G_DEFINE_FINAL_TYPE(FmMusicView, fm_music_view, ADW_TYPE_BIN)

static void hear(FmMusicView *self, int index)
{
    if (self->heard != FM_HEARING_NOTHING) {
        audition_stop();
        fm_tune_row_show_heard(self->rows[self->heard], false);
    }
    self->heard = index;
    if (index == FM_HEARING_NOTHING)
        return;
    tune_sound_start(index >= FM_HEARING_FIRST_OWN
                         ? own_tune_module(index - FM_HEARING_FIRST_OWN)
                         : music_module(&fm_document_get_committed(self->document)->music, index));
    fm_tune_row_show_heard(self->rows[index], true);
}

static void refresh(FmMusicView *self, GameParts parts)
{
    if (!(parts & (PART_MUSIC | PART_LEVELS)) || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    if (parts & PART_MUSIC && self->heard < FM_HEARING_FIRST_OWN)
        hear(self, FM_HEARING_NOTHING);
    const Game *game = fm_document_get_committed(self->document);
    const int count = music_count(&game->music);
    for (int index = 0; index < ROW_COUNT; index++) {
        FmTuneRow *row = &self->rows[index];
        if (index < count || index >= FM_HEARING_FIRST_OWN) {
            if (!row->row)
                *row = fm_tune_row_new(index < count ? self->tunes : self->own_tunes, index);
            fm_tune_row_show(*row, index, game);
        } else if (row->row) {
            gtk_list_box_remove(self->tunes, GTK_WIDGET(g_steal_pointer(&row->row)));
        }
    }
    self->showing = true;
    for (TuneUse use = 0; use < TUNE_USE_COUNT; use++)
        fm_tune_choice_show(self->uses[use], game, false, game->levels.tunes[use]);
    self->showing = false;
    gtk_widget_set_visible(self->uses_group, count > 0);
}

static void on_use_chosen(FmMusicView *self)
{
    if (self->showing)
        return;
    g_autofree Game *game = fm_document_begin_edit(self->document);
    for (TuneUse use = 0; use < TUNE_USE_COUNT; use++)
        game->levels.tunes[use] = fm_tune_choice_get(self->uses[use], false);
    if (!fm_document_commit(self->document, game, _("Choose Tune"), NULL))
        refresh(self, PART_LEVELS);
}

static void on_replacement_chosen(GtkWidget *owner, GFile *location)
{
    fm_tune_import(owner, location, FM_MUSIC_VIEW(owner)->chosen);
}

static void on_export_chosen(GtkWidget *owner, GFile *location)
{
    const FmMusicView *self = FM_MUSIC_VIEW(owner);
    g_autoptr(GBytes) bytes =
        tune_export(fm_document_get_committed(self->document), self->chosen, NULL);
    if (bytes)
        fm_write_file(owner, location, bytes);
}

static void on_file_action(GtkWidget *widget, const char *action, GVariant *parameter)
{
    FmMusicView *self = FM_MUSIC_VIEW(widget);
    const FmFileKind kinds[] = {{_("Pro Tracker 3 module"), "pt3"}, {0}};
    self->chosen = g_variant_get_int32(parameter);
    if (g_str_equal(action, "music.replace")) {
        fm_ask_to_open(widget, _("Replace the Tune"), kinds, on_replacement_chosen);
        return;
    }
    g_autofree char *title =
        tune_name(&fm_document_get_committed(self->document)->music, self->chosen);
    g_autofree char *name = g_strconcat(g_strdelimit(title, "/", '-'), ".pt3", NULL);
    fm_ask_to_save(widget, _("Export"), kinds, name, on_export_chosen);
}

static void on_hear(GtkWidget *widget, const char *action, GVariant *parameter)
{
    FmMusicView *self = FM_MUSIC_VIEW(widget);
    const int index = g_variant_get_int32(parameter);
    hear(self, index == self->heard ? FM_HEARING_NOTHING : index);
}

static void on_add(GtkWidget *widget, const char *action, GVariant *parameter)
{
    const int index = g_variant_get_int32(parameter);
    /* The button is about to go. */
    gtk_widget_grab_focus(GTK_WIDGET(FM_MUSIC_VIEW(widget)->rows[index].play));
    fm_tune_add_own(widget, index - FM_HEARING_FIRST_OWN);
}

static void on_remove(GtkWidget *widget, const char *action, GVariant *parameter)
{
    FmMusicView *self = FM_MUSIC_VIEW(widget);
    g_autofree Game *game = fm_document_begin_edit(self->document);
    game_remove_tune(game, g_variant_get_int32(parameter) + 1);
    fm_document_commit(self->document, game, _("Remove Tune"), NULL);
}

static void fm_music_view_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(fm_music_view_parent_class)->map(widget);
    refresh(FM_MUSIC_VIEW(widget), PART_MUSIC);
}

static void fm_music_view_unmap(GtkWidget *widget)
{
    hear(FM_MUSIC_VIEW(widget), FM_HEARING_NOTHING);
    GTK_WIDGET_CLASS(fm_music_view_parent_class)->unmap(widget);
}

FmMusicView *fm_music_view_new(FmDocument *document)
{
    FmMusicView *self = g_object_new(FM_TYPE_MUSIC_VIEW, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    return self;
}

static void fm_music_view_finalize(GObject *object)
{
    g_object_unref(FM_MUSIC_VIEW(object)->document);
    G_OBJECT_CLASS(fm_music_view_parent_class)->finalize(object);
}

static void fm_music_view_class_init(FmMusicViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = fm_music_view_finalize;
    widget_class->map = fm_music_view_map;
    widget_class->unmap = fm_music_view_unmap;
    gtk_widget_class_install_action(widget_class, "music.hear", "i", on_hear);
    gtk_widget_class_install_action(widget_class, "music.add", "i", on_add);
    gtk_widget_class_install_action(widget_class, "music.remove", "i", on_remove);
    gtk_widget_class_install_action(widget_class, "music.replace", "i", on_file_action);
    gtk_widget_class_install_action(widget_class, "music.export", "i", on_file_action);
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/music/view.ui");
    gtk_widget_class_bind_template_child(widget_class, FmMusicView, tunes);
    gtk_widget_class_bind_template_child(widget_class, FmMusicView, own_tunes);
    gtk_widget_class_bind_template_child(widget_class, FmMusicView, uses_group);
    for (TuneUse use = 0; use < TUNE_USE_COUNT; use++)
        gtk_widget_class_bind_template_child_full(widget_class, use_ids[use], FALSE,
                                                  offsetof(FmMusicView, uses[use]));
    gtk_widget_class_bind_template_callback(widget_class, on_use_chosen);
}

static void fm_music_view_init(FmMusicView *self)
{
    self->showing = true;
    self->heard = FM_HEARING_NOTHING;
    gtk_widget_init_template(GTK_WIDGET(self));
    fm_rest_when_unseen(ADW_BIN(self));
}
