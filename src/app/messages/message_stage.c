#include "app/messages/message_stage.h"

#include "app/job.h"
#include "app/play/speaker.h"
#include "app/settings.h"
#include "game/message_edit/walk.h"

/* A short message would otherwise be gone before it is seen. */
static const double least_playing_seconds = 0.3;

/* The pieces of work, in the order in which they are done. */
typedef enum { TAKE_STILL, TAKE_NOTE, TAKE_WHOLE, TAKE_COUNT } Take;

struct _FmMessageStage {
    GObject parent;
    FmMessageEditor *editor;
    GtkWidget *owner;
    Launcher *launcher; /* the running job's alone */
    bool busy, play_when_ready;
    int number;
    GByteArray *bodies[TAKE_COUNT];
    bool wanted[TAKE_COUNT];
    MessagePreview *previews[TAKE_COUNT];
    char *failure;
    guint ticker;
    gint64 started;
};

G_DEFINE_FINAL_TYPE(FmMessageStage, fm_message_stage, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
    FmJob job;
    FmMessageStage *stage;
    GameFile *file;
    Game game;
    int number;
    Take take;
    char *rom_path;
    MessagePreview *preview;
} TakeJob;

static void start_next(FmMessageStage *self);

static void take_work(FmJob *job, GCancellable *cancellable, GError **error)
{
    TakeJob *take = (TakeJob *)job;
    Launcher *launcher = take->stage->launcher;
    if (launcher_use_rom(launcher, take->rom_path, error))
        take->preview = preview_message(launcher, take->file, &take->game, take->number, error);
}

static void sound(const MessagePreview *preview)
{
    speaker_play_clip((const int16_t *)preview->samples->data, preview->samples->len);
}

static void take_done(FmJob *job, GtkWidget *owner, const GError *error)
{
    TakeJob *take = (TakeJob *)job;
    FmMessageStage *self = take->stage;
    self->busy = false;
    g_free(self->failure);
    self->failure = error ? g_strdup(error->message) : NULL;
    g_clear_pointer(&self->previews[take->take], message_preview_free);
    self->previews[take->take] = g_steal_pointer(&take->preview);
    if (take->take == TAKE_NOTE && !error)
        sound(self->previews[TAKE_NOTE]);
    start_next(self);
    if (self->play_when_ready && !self->busy)
        fm_message_stage_set_playing(self, true);
    g_signal_emit(self, changed_signal, 0);
}

static void take_clear(FmJob *job)
{
    TakeJob *take = (TakeJob *)job;
    g_clear_pointer(&take->preview, message_preview_free);
    game_file_unref(take->file);
    g_free(take->rom_path);
    g_object_unref(take->stage);
}

static void start_next(FmMessageStage *self)
{
    Take take = 0;
    while (take < TAKE_COUNT && !self->wanted[take])
        take++;
    if (self->busy || take == TAKE_COUNT || !gtk_widget_get_mapped(self->owner))
        return;
    self->wanted[take] = false;
    self->busy = true;
    TakeJob *job = g_new(TakeJob, 1);
    *job = (TakeJob){.job = {take_work, take_done, take_clear},
                     .stage = g_object_ref(self),
                     .file = game_file_ref(fm_document_get_file(self->editor->document)),
                     .game = *fm_document_get_committed(self->editor->document),
                     .number = self->number,
                     .take = take,
                     .rom_path = fm_settings_rom_path()};
    message_bank_replace(&job->game.messages, job->number, message_body_of(self->bodies[take]),
                         NULL);
    fm_job_run(self->owner, NULL, &job->job);
}

/* Takes `body`. */
static void want(FmMessageStage *self, Take take, GByteArray *body)
{
    g_autoptr(GByteArray) old = self->bodies[take];
    self->bodies[take] = body;
    self->wanted[take] |= !old || !message_body_equal(message_body_of(old), message_body_of(body));
}

static GByteArray *encode_start(const GArray *tokens, guint length, bool with_sounds)
{
    g_autoptr(GArray) start = message_tokens_new();
    for (guint i = 0; i < length; i++)
        if (with_sounds || !token_is_sound(message_token_at(tokens, i)))
            g_array_append_val(start, *message_token_at(tokens, i));
    return message_tokens_encode(start);
}

static void follow_editor(FmMessageStage *self)
{
    const FmMessageEditor *editor = self->editor;
    const guint still = MIN(composer_still_length(&editor->composer), editor->safe_length);
    if (self->number != editor->number)
        self->wanted[TAKE_STILL] = self->wanted[TAKE_WHOLE] = true;
    self->number = editor->number;
    want(self, TAKE_STILL, encode_start(editor->composer.tokens, still, false));
    want(self, TAKE_WHOLE, encode_start(editor->composer.tokens, editor->safe_length, true));
    if (self->wanted[TAKE_WHOLE] && self->ticker)
        fm_message_stage_set_playing(self, false);
    start_next(self);
}

void fm_message_stage_refresh(FmMessageStage *self)
{
    self->number = 0;
    follow_editor(self);
}

void fm_message_stage_audition(FmMessageStage *self, MessageToken sound)
{
    uint8_t bytes[TOKEN_MAX_BYTES];
    want(self, TAKE_NOTE,
         g_byte_array_append(g_byte_array_new(), bytes, message_token_encode(&sound, bytes)));
    self->wanted[TAKE_NOTE] = true;
    start_next(self);
}

static double played_seconds(const FmMessageStage *self)
{
    return (double)(g_get_monotonic_time() - self->started) / G_TIME_SPAN_SECOND;
}

static gboolean on_tick(GtkWidget *owner, GdkFrameClock *clock, gpointer data)
{
    FmMessageStage *self = data;
    if (played_seconds(self) > MAX(fm_message_stage_get_seconds(self), least_playing_seconds))
        self->ticker = 0;
    g_signal_emit(self, changed_signal, 0);
    return self->ticker != 0;
}

void fm_message_stage_set_playing(FmMessageStage *self, bool playing)
{
    if (self->ticker) {
        gtk_widget_remove_tick_callback(self->owner, self->ticker);
        self->ticker = 0;
        speaker_stop_clip();
    }
    self->play_when_ready = playing && self->busy;
    if (playing && !self->busy && self->previews[TAKE_WHOLE]) {
        sound(self->previews[TAKE_WHOLE]);
        self->started = g_get_monotonic_time();
        self->ticker = gtk_widget_add_tick_callback(self->owner, on_tick, self, NULL);
    }
    g_signal_emit(self, changed_signal, 0);
}

const ScreenShot *fm_message_stage_get_shot(FmMessageStage *self)
{
    const MessagePreview *preview = self->previews[self->ticker ? TAKE_WHOLE : TAKE_STILL];
    if (!preview || !self->ticker)
        return preview ? &preview->after : NULL;
    const double seconds = played_seconds(self);
    for (guint i = preview->frames->len; i-- > 0;)
        if (g_array_index(preview->frames, PreviewFrame, i).seconds <= seconds)
            return &g_array_index(preview->frames, PreviewFrame, i).shot;
    return &preview->before;
}

const char *fm_message_stage_get_failure(FmMessageStage *self)
{
    return self->failure;
}

double fm_message_stage_get_seconds(FmMessageStage *self)
{
    return self->previews[TAKE_WHOLE] ? self->previews[TAKE_WHOLE]->seconds : -1;
}

double fm_message_stage_get_progress(FmMessageStage *self)
{
    return self->ticker ? MIN(played_seconds(self) / fm_message_stage_get_seconds(self), 1) : -1;
}

bool fm_message_stage_is_current(FmMessageStage *self)
{
    return !self->busy;
}

static void stop(FmMessageStage *self)
{
    fm_message_stage_set_playing(self, false);
}

FmMessageStage *fm_message_stage_new(FmMessageEditor *editor, GtkWidget *owner)
{
    FmMessageStage *self = g_object_new(FM_TYPE_MESSAGE_STAGE, NULL);
    self->editor = g_object_ref(editor);
    self->owner = owner;
    g_signal_connect_object(editor, "changed", G_CALLBACK(follow_editor), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(owner, "map", G_CALLBACK(follow_editor), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(owner, "unmap", G_CALLBACK(stop), self, G_CONNECT_SWAPPED);
    return self;
}

static void fm_message_stage_finalize(GObject *object)
{
    FmMessageStage *self = FM_MESSAGE_STAGE(object);
    for (Take take = 0; take < TAKE_COUNT; take++) {
        g_clear_pointer(&self->bodies[take], g_byte_array_unref);
        g_clear_pointer(&self->previews[take], message_preview_free);
    }
    launcher_free(self->launcher);
    g_free(self->failure);
    g_object_unref(self->editor);
    G_OBJECT_CLASS(fm_message_stage_parent_class)->finalize(object);
}

static void fm_message_stage_class_init(FmMessageStageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = fm_message_stage_finalize;
    changed_signal = g_signal_new("changed", FM_TYPE_MESSAGE_STAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void fm_message_stage_init(FmMessageStage *self)
{
    self->launcher = launcher_new(NULL);
}
