#include "app/messages/piano_roll.h"

#include "app/arrow_keys.h"
#include "app/controllers.h"
#include "app/messages/screen_typing.h"
#include "game/message/roster.h"
#include <math.h>

enum { SPARE_STEPS = 10, MIDDLE_PITCH = 7, LEAST_ROW_HEIGHT = 10, BEST_ROW_HEIGHT = 15 };
enum { LEAST_ROWS = NOTE_COUNT + 1, SCROLLED_ROW_HEIGHT = 12, NO_PITCH = HIGHEST_NOTE + 1 };

struct _FmPianoRoll {
    GtkWidget parent;
    FmMessageEditor *editor;
    FmMessageStage *stage;
    GtkAdjustment *scroll, *pitches;
    int steps;
    int number; /* of the message whose notes were last brought into sight */

    /* The drag: which sound, as it was pressed and last heard, and whether it is a new one. */
    guint position;
    TuneSound pressed;
    int heard_pitch;
    bool inserts;
};

G_DEFINE_FINAL_TYPE(FmPianoRoll, fm_piano_roll, GTK_TYPE_WIDGET)

static bool has_all_sounds(const FmPianoRoll *self)
{
    return game_has_all_sounds(fm_document_get_committed(self->editor->document));
}

GtkAdjustment *fm_piano_roll_get_pitches(FmPianoRoll *self)
{
    return self->pitches;
}

RollRows fm_piano_roll_get_rows(FmPianoRoll *self)
{
    const int height = gtk_widget_get_height(GTK_WIDGET(self));
    if (!has_all_sounds(self))
        return (RollRows){NOTE_COUNT - 1, NOTE_COUNT, false, MAX(height / LEAST_ROWS, 1)};
    enum { FIXED_ROWS = 2, MOST_ROWS = HIGHEST_NOTE - PITCH_OF_NOISE + 1 };
    const int row = CLAMP(height / (NOTE_COUNT + FIXED_ROWS), LEAST_ROW_HEIGHT,
                          MAX(height / MOST_ROWS, SCROLLED_ROW_HEIGHT));
    return (RollRows){HIGHEST_NOTE - lround(gtk_adjustment_get_value(self->pitches)),
                      CLAMP(height / row, LEAST_ROWS, MOST_ROWS) - FIXED_ROWS, true, row};
}

static const TuneSound *sound_at(const GArray *sounds, guint position)
{
    return &g_array_index(sounds, TuneSound, position);
}

/* The number of the sound under `x`; past the last, how many there are. */
static guint position_at(const GArray *sounds, double x)
{
    guint position = sounds->len;
    if (x >= ROLL_GUTTER + fm_roll_steps(sounds) * ROLL_STEP)
        return position;
    while (position > 0 && (position == sounds->len ||
                            x < ROLL_GUTTER + sound_at(sounds, position)->start * ROLL_STEP))
        position--;
    return position;
}

/* The first selected sound, or else the next after the caret, as a number like position_at()'s. */
static guint position_of_selection(const GArray *sounds, const Composer *composer, bool *selected)
{
    guint position = 0;
    while (position < sounds->len && sound_at(sounds, position)->token < composer_start(composer))
        position++;
    *selected =
        position < sounds->len && sound_at(sounds, position)->token < composer_end(composer);
    return position;
}

static void audition_selection(FmPianoRoll *self)
{
    const Composer *composer = &self->editor->composer;
    fm_message_stage_audition(self->stage, *message_token_at(composer->tokens, composer->anchor));
}

static void drag_to(FmPianoRoll *self, double dx, int pitch)
{
    Composer *composer = &self->editor->composer;
    if (!fm_message_editor_rewind_drag(self->editor))
        return;
    const int length = self->pressed.length + lround(dx / ROLL_STEP);
    if (self->inserts)
        tune_insert(composer, self->position, pitch, length);
    else
        tune_set(composer, self->pressed.token, pitch, length);
    if (pitch != self->heard_pitch)
        audition_selection(self);
    self->heard_pitch = pitch;
    fm_message_editor_show_drag(self->editor);
}

static void on_drag_begin(FmPianoRoll *self, double x, double y, GtkGestureSingle *gesture)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const int pitch = fm_roll_pitch_at(fm_piano_roll_get_rows(self), y);
    gtk_widget_grab_focus(widget);
    gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_CLAIMED);
    if (x < gtk_adjustment_get_value(self->scroll) + ROLL_GUTTER) {
        fm_message_stage_audition(self->stage, tune_token(pitch, 4));
        return;
    }
    if (!fm_screen_can_edit(widget, self->editor))
        return;
    g_autoptr(GArray) sounds = tune_sounds(self->editor->composer.tokens);
    self->position = position_at(sounds, x);
    if (gtk_gesture_single_get_current_button(gesture) != GDK_BUTTON_PRIMARY) {
        if (self->position < sounds->len)
            composer_remove(&self->editor->composer, sound_at(sounds, self->position)->token);
        fm_message_editor_apply(self->editor, false);
        return;
    }
    self->inserts = self->position == sounds->len ||
                    gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture)) &
                        GDK_SHIFT_MASK;
    self->pressed = self->inserts ? (TuneSound){.length = 1} : *sound_at(sounds, self->position);
    self->heard_pitch = NO_PITCH;
    fm_message_editor_begin_drag(self->editor);
    drag_to(self, 0, pitch);
}

static void on_drag_update(FmPianoRoll *self, double dx, double dy, GtkGestureDrag *gesture)
{
    double y;
    gtk_gesture_drag_get_start_point(gesture, NULL, &y);
    drag_to(self, dx, fm_roll_pitch_at(fm_piano_roll_get_rows(self), y + dy));
}

static void on_drag_end(FmPianoRoll *self)
{
    fm_message_editor_finish_drag(self->editor);
}

static void select_sound(Composer *composer, const GArray *sounds, int position)
{
    const guint token = sound_at(sounds, CLAMP(position, 0, (int)sounds->len - 1))->token;
    composer_select(composer, token, token + 1);
}

static void remove_sound(FmPianoRoll *self, const TuneSound *sound, guint position)
{
    Composer *composer = &self->editor->composer;
    composer_remove(composer, sound->token);
    g_autoptr(GArray) left = tune_sounds(composer->tokens);
    if (left->len)
        select_sound(composer, left, position);
}

/* Shift makes an octave of a step up or down, while that is still a note. */
static int stepped_pitch(const FmPianoRoll *self, int pitch, int steps, bool is_shifted)
{
    const int next =
        tune_step_pitch(pitch, is_shifted ? OCTAVE * steps : steps, has_all_sounds(self));
    return !is_shifted || (MIN(pitch, next) >= LOWEST_NOTE && abs(next - pitch) == OCTAVE) ? next
                                                                                           : pitch;
}

/* That of the sound at `position` or, if it is a rest, of the last before it that is not. */
static int last_pitch(const GArray *sounds, guint position)
{
    for (guint i = position + 1; i-- > 0;)
        if (sound_at(sounds, i)->pitch != PITCH_OF_REST)
            return sound_at(sounds, i)->pitch;
    return MIDDLE_PITCH;
}

static gboolean on_key_pressed(FmPianoRoll *self, guint key, guint code, GdkModifierType state)
{
    const bool rests = key == GDK_KEY_space && has_all_sounds(self);
    const bool adds = fm_is_enter_key(key) || key == GDK_KEY_Insert || rests;
    const bool removes = key == GDK_KEY_Delete || key == GDK_KEY_BackSpace;
    GridPoint step;
    if ((!fm_arrow_key_step(key, &step) && !adds && !removes) || state & GDK_ALT_MASK)
        return FALSE;
    Composer *composer = &self->editor->composer;
    g_autoptr(GArray) sounds = tune_sounds(composer->tokens);
    if (!fm_screen_can_edit(GTK_WIDGET(self), self->editor) || (!sounds->len && !adds))
        return TRUE;
    bool selected;
    const guint position = position_of_selection(sounds, composer, &selected);
    const TuneSound *sound = selected ? sound_at(sounds, position) : NULL;
    if (adds && sound)
        tune_insert(composer, position + 1, rests ? PITCH_OF_REST : last_pitch(sounds, position),
                    sound->length);
    else if (adds)
        tune_insert(composer, sounds->len, rests ? PITCH_OF_REST : MIDDLE_PITCH, 1);
    else if (!sound)
        select_sound(composer, sounds, (int)position - (step.x < 0));
    else if (removes)
        remove_sound(self, sound, position);
    else if (step.y || state & GDK_SHIFT_MASK)
        tune_set(composer, sound->token,
                 stepped_pitch(self, sound->pitch, -step.y, state & GDK_SHIFT_MASK),
                 sound->length + step.x);
    else
        select_sound(composer, sounds, (int)position + step.x);
    if (!removes)
        audition_selection(self);
    fm_message_editor_apply(self->editor, !adds && !removes);
    return TRUE;
}

static void reveal(FmPianoRoll *self, double start, double length)
{
    gtk_adjustment_clamp_page(self->scroll, start * ROLL_STEP,
                              ROLL_GUTTER + (start + length + 1) * ROLL_STEP);
}

static void reveal_pitch(FmPianoRoll *self, int pitch)
{
    if (pitch >= LOWEST_NOTE)
        gtk_adjustment_clamp_page(self->pitches, HIGHEST_NOTE - pitch, HIGHEST_NOTE - pitch + 1);
}

/* From the middle octave, only as far as the message's notes need. */
static void frame_notes(FmPianoRoll *self)
{
    const int all = HIGHEST_NOTE - LOWEST_NOTE + 1, notes = fm_piano_roll_get_rows(self).notes;
    gtk_adjustment_configure(self->pitches, (all - notes + 1) >> 1, 0, all, 1, OCTAVE, notes);
    g_autoptr(GArray) sounds = tune_sounds(self->editor->composer.tokens);
    for (guint i = sounds->len; i-- > 0;)
        reveal_pitch(self, sound_at(sounds, i)->pitch);
    self->number = self->editor->number;
}

static gboolean on_scroll(FmPianoRoll *self, double dx, double dy, GtkEventController *wheel)
{
    enum { NOTES_PER_CLICK = 3 };
    if (!has_all_sounds(self) || fabs(dx) > fabs(dy) ||
        gtk_event_controller_get_current_event_state(wheel) & GDK_SHIFT_MASK)
        return FALSE;
    gtk_adjustment_set_value(self->pitches,
                             gtk_adjustment_get_value(self->pitches) + NOTES_PER_CLICK * dy);
    return TRUE;
}

static void on_editor_changed(FmPianoRoll *self)
{
    const Composer *composer = &self->editor->composer;
    g_autoptr(GArray) sounds = tune_sounds(composer->tokens);
    if (self->steps != fm_roll_steps(sounds))
        gtk_widget_queue_resize(GTK_WIDGET(self));
    self->steps = fm_roll_steps(sounds);
    bool selected;
    const guint position = position_of_selection(sounds, composer, &selected);
    if (self->number != self->editor->number)
        frame_notes(self);
    if (selected && !self->editor->before_drag.tokens) {
        reveal(self, sound_at(sounds, position)->start, sound_at(sounds, position)->length);
        reveal_pitch(self, sound_at(sounds, position)->pitch);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_stage_changed(FmPianoRoll *self)
{
    const double progress = fm_message_stage_get_progress(self->stage);
    if (progress >= 0)
        reveal(self, progress * self->steps, SPARE_STEPS - 1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void fm_piano_roll_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    FmPianoRoll *self = FM_PIANO_ROLL(widget);
    fm_roll_draw(widget, snapshot, fm_piano_roll_get_rows(self), &self->editor->composer,
                 gtk_adjustment_get_value(self->scroll),
                 fm_message_stage_get_progress(self->stage));
}

static void fm_piano_roll_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                  int *minimum, int *natural, int *minimum_baseline,
                                  int *natural_baseline)
{
    const int width = ROLL_GUTTER + (FM_PIANO_ROLL(widget)->steps + SPARE_STEPS) * ROLL_STEP;
    const bool across = orientation == GTK_ORIENTATION_HORIZONTAL;
    *minimum = across ? width : LEAST_ROWS * LEAST_ROW_HEIGHT;
    *natural = across ? width : LEAST_ROWS * BEST_ROW_HEIGHT;
    *minimum_baseline = *natural_baseline = -1;
}

static void fm_piano_roll_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    FmPianoRoll *self = FM_PIANO_ROLL(widget);
    if (fm_piano_roll_get_rows(self).notes != lround(gtk_adjustment_get_page_size(self->pitches)))
        frame_notes(self);
}

void fm_piano_roll_attach(FmPianoRoll *self, FmMessageEditor *editor, FmMessageStage *stage)
{
    self->editor = g_object_ref(editor);
    self->stage = g_object_ref(stage);
    self->scroll = g_object_ref(
        gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(gtk_widget_get_parent(GTK_WIDGET(self)))));
    g_signal_connect_object(editor, "changed", G_CALLBACK(on_editor_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(stage, "changed", G_CALLBACK(on_stage_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->scroll, "value-changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
}

static void fm_piano_roll_finalize(GObject *object)
{
    FmPianoRoll *self = FM_PIANO_ROLL(object);
    g_clear_object(&self->scroll);
    g_clear_object(&self->pitches);
    g_clear_object(&self->stage);
    g_clear_object(&self->editor);
    G_OBJECT_CLASS(fm_piano_roll_parent_class)->finalize(object);
}

static void fm_piano_roll_class_init(FmPianoRollClass *class)
{
    G_OBJECT_CLASS(class)->finalize = fm_piano_roll_finalize;
    GTK_WIDGET_CLASS(class)->measure = fm_piano_roll_measure;
    GTK_WIDGET_CLASS(class)->size_allocate = fm_piano_roll_size_allocate;
    GTK_WIDGET_CLASS(class)->snapshot = fm_piano_roll_snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "pianoroll");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GRID);
}

static void fm_piano_roll_init(FmPianoRoll *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_set_focusable(widget, TRUE);
    fm_handle_drags(widget, 0, G_CALLBACK(on_drag_begin), G_CALLBACK(on_drag_update),
                    G_CALLBACK(on_drag_end));
    fm_handle_keys(widget, G_CALLBACK(on_key_pressed), NULL);
    GtkEventController *wheel =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_scroll), self);
    gtk_widget_add_controller(widget, wheel);
    self->pitches = g_object_ref_sink(gtk_adjustment_new(0, 0, 0, 0, 0, 0));
    g_signal_connect_object(self->pitches, "value-changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
}
