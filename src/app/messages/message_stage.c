#include "app/messages/message_stage.h"

#include "app/launch_worker.h"
#include "app/sound/audition.h"

/* A short message would otherwise be gone before it is seen. */
static const double least_playing_seconds = 0.3;

/* The pieces of work, in the order in which they are done. */
typedef enum { TAKE_STILL, TAKE_NOTE, TAKE_WHOLE, TAKE_COUNT } Take;

struct _FmMessageStage {
    GObject parent;
    FmMessageEditor *editor;
    GtkWidget *owner;
    FmWorker *worker;
    bool play_when_ready;
    int number;
    GByteArray *bodies[TAKE_COUNT];
    MessagePreview *previews[TAKE_COUNT];
    char *failure;
    guint ticker;
    gint64 started;
};

G_DEFINE_FINAL_TYPE(FmMessageStage, fm_message_stage, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
    FmLaunch launch;
    int number;
    MessagePreview *preview;
} TakeRequest;

static void take_work(FmLaunch *launch, Launcher *launcher, GError **error)
{
    TakeRequest *request = (TakeRequest *)launch;
    request->preview =
        preview_message(launcher, launch->file, &launch->game, request->number, error);
}

static void sound(const MessagePreview *preview)
{
    audition_samples((const int16_t *)preview->samples->data, preview->samples->len);
}

static void take_done(FmLaunch *launch, gpointer stage, const GError *error)
{
    FmMessageStage *self = stage;
    const Take take = launch->request.kind;
    g_free(self->failure);
    self->failure = error ? g_strdup(error->message) : NULL;
    g_clear_pointer(&self->previews[take], message_preview_free);
    self->previews[take] = g_steal_pointer(&((TakeRequest *)launch)->preview);
    if (take == TAKE_NOTE && !error)
        sound(self->previews[TAKE_NOTE]);
    if (self->play_when_ready && fm_message_stage_is_current(self))
        fm_message_stage_set_playing(self, true);
    g_signal_emit(self, changed_signal, 0);
}

static void take_clear(FmLaunch *launch)
{
    g_clear_pointer(&((TakeRequest *)launch)->preview, message_preview_free);
}

/* Takes `body`. Returns whether it is new, and so has been asked for. */
static bool want(FmMessageStage *self, Take take, GByteArray *body, bool even_if_same)
{
    g_autoptr(GByteArray) old = self->bodies[take];
    self->bodies[take] = body;
    if (old && !even_if_same && message_body_equal(message_body_of(old), message_body_of(body)))
        return false;
    FmDocument *document = self->editor->document;
    TakeRequest *request = g_new0(TakeRequest, 1);
    request->launch =
        (FmLaunch){.work = take_work, take_done, take_clear, *fm_document_get_committed(document)};
    request->number = self->editor->number;
    message_bank_replace(&request->launch.game.messages, request->number, message_body_of(body),
                         NULL);
    fm_launch_submit(self->worker, &request->launch, fm_document_get_file(document), take);
    return true;
}

static GByteArray *encode_start(const GArray *tokens, guint length, bool with_sounds)
{
    g_autoptr(GArray) start = message_tokens_new();
    for (guint i = 0; i < length; i++)
        if (with_sounds || !message_token_is_sound(message_token_at(tokens, i)))
            g_array_append_val(start, *message_token_at(tokens, i));
    return message_tokens_encode(start);
}

static void follow_editor(FmMessageStage *self)
{
    const FmMessageEditor *editor = self->editor;
    if (!gtk_widget_get_mapped(self->owner))
        return;
    const GArray *tokens = editor->composer.tokens;
    const guint still = MIN(composer_still_length(&editor->composer), editor->safe_length);
    const bool is_other = self->number != editor->number;
    self->number = editor->number;
    want(self, TAKE_STILL, encode_start(tokens, still, false), is_other);
    if (want(self, TAKE_WHOLE, encode_start(tokens, editor->safe_length, true), is_other) &&
        self->ticker)
        fm_message_stage_set_playing(self, false);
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
         g_byte_array_append(g_byte_array_new(), bytes, message_token_encode(&sound, bytes)), true);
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
        audition_stop();
    }
    self->play_when_ready = playing && !fm_message_stage_is_current(self);
    if (playing && !self->play_when_ready && self->previews[TAKE_WHOLE]) {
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
    return !fm_worker_is_busy(self->worker);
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
    g_signal_connect_object(owner, "map", G_CALLBACK(follow_editor), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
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
    fm_worker_free(self->worker);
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
    self->worker = fm_launch_worker_new(self);
}
