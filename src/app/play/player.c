#include "app/play/player_private.h"

#include "app/document_property.h"
#include "app/notify.h"
#include "app/page.h"
#include "app/settings.h"
#include "playtest/keys.h"
#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(FmPlayer, fm_player, G_TYPE_OBJECT)

enum { PROP_DOCUMENT = 1 };

FmPlayer *fm_player_for(FmDocument *document)
{
    return FM_PLAYER(fm_document_get_companion(document, FM_TYPE_PLAYER));
}

static gboolean on_news(gpointer data)
{
    FmPlayer *self = data;
    const RunnerNews news = runner_report(self->runner, &self->report);
    if (news & NEWS_PAD_PAUSE)
        fm_player_set_switch(self, "pause", !fm_player_is_paused(self));
    if (news & NEWS_PICTURE)
        g_signal_emit_by_name(self, "picture");
    if (news & NEWS_TICK)
        g_signal_emit_by_name(self, "ticked");
    if (news & NEWS_PROGRESS) {
        fm_player_enable_actions(self);
        g_signal_emit_by_name(self, "changed");
    }
    return G_SOURCE_CONTINUE;
}

void fm_player_take_run(FmPlayer *self, Playthrough *run, const char *failure)
{
    g_free(self->failure);
    self->failure = g_strdup(failure);
    runner_take(self->runner, run);
    on_news(self);
}

static void boot_in_sight(FmPlayer *self, GtkWidget *from, BootOrder order)
{
    fm_document_interrupt(self->document);
    order.start.girl = self->order.start.girl;
    fm_player_boot(self, order);
    if (!self->watched)
        fm_page_show(from, "play");
}

void fm_player_play_rescue_from(FmPlayer *self, GtkWidget *from, int rescue, Cell cell)
{
    const City *city = game_city_of(fm_document_get_committed(self->document), rescue);
    while (city_has_block(city, cell.x, cell.y, cell.z))
        cell.z++;
    const Start *chosen = &self->order.start;
    const int spot = chosen->rescue == rescue ? chosen->spot : 0;
    boot_in_sight(self, from, (BootOrder){{rescue, spot, .from_cell = true, cell}});
}

static bool map_shows_a_rescue(FmPlayer *self)
{
    return showing_has_level(fm_document_get_showing(self->document),
                             fm_document_get_committed(self->document));
}

/* Classic rescues look alike on the map, so the Play page's choice among them holds. */
static int rescue_on_map(FmPlayer *self)
{
    const Levels *levels = &fm_document_get_committed(self->document)->levels;
    const int shown = fm_document_get_showing(self->document).level;
    const int chosen = self->order.start.rescue;
    const bool keeps_choice = chosen < levels->rescue_count &&
                              rescue_is_classic(&levels->rescues[chosen]) &&
                              rescue_is_classic(&levels->rescues[shown]);
    return keeps_choice ? chosen : shown;
}

void fm_player_play_from(FmPlayer *self, GtkWidget *from, Cell cell)
{
    if (map_shows_a_rescue(self))
        fm_player_play_rescue_from(self, from, rescue_on_map(self), cell);
    else
        fm_notify(from, _("No rescue is played in this city."));
}

void fm_player_choose_rescue_on_map(FmPlayer *self)
{
    const int rescue = rescue_on_map(self);
    if (map_shows_a_rescue(self) && rescue != self->order.start.rescue)
        self->order.start = (Start){rescue, .girl = self->order.start.girl};
}

void fm_player_play_rescue(FmPlayer *self, GtkWidget *from, int rescue, int spot)
{
    boot_in_sight(self, from, (BootOrder){{rescue, spot}});
}

void fm_player_watch(FmPlayer *self, GtkWidget *from, int rescue, int spot, const HeldKeys *keys,
                     size_t count)
{
    GArray *script = g_array_sized_new(FALSE, FALSE, sizeof(KeySet), count);
    for (size_t tick = 0; tick < count; tick++)
        g_array_append_vals(script, &(KeySet){keys_from_held(keys[tick])}, 1);
    boot_in_sight(self, from, (BootOrder){{rescue, spot}, script});
}

static void send_keys(FmPlayer *self)
{
    Input input = {0};
    for (int keycode = 0; keycode < KEYCODE_COUNT; keycode++)
        input = input_merge(input, self->keys[keycode]);
    runner_set_keyboard(self->runner, input);
}

gboolean fm_player_set_key(FmPlayer *self, guint keycode, gboolean down)
{
    const Input input = keymap_input(keymap_layout(), keycode);
    if (!input.keys && !input.modern_keys && !input.controls)
        return FALSE;
    self->keys[keycode] = down ? input : (Input){0};
    send_keys(self);
    return TRUE;
}

void fm_player_release_keys(FmPlayer *self)
{
    memset(self->keys, 0, sizeof self->keys);
    send_keys(self);
}

void fm_player_seek(FmPlayer *self, uint64_t frame)
{
    fm_player_set_switch(self, "pause", TRUE);
    Playthrough *run = runner_lock(self->runner);
    if (run)
        playthrough_seek(run, frame);
    runner_unlock(self->runner);
}

Spectrum *fm_player_copy_machine(FmPlayer *self)
{
    const Playthrough *run = runner_lock(self->runner);
    Spectrum *copy = run ? spectrum_copy(&playthrough_machine(run)->spectrum) : NULL;
    runner_unlock(self->runner);
    return copy;
}

Timeline *fm_player_copy_timeline(FmPlayer *self)
{
    const Playthrough *run = runner_lock(self->runner);
    Timeline *copy =
        run && playthrough_timeline(run) ? timeline_copy(playthrough_timeline(run)) : NULL;
    if (copy)
        timeline_cut(copy, &playthrough_machine(run)->spectrum);
    runner_unlock(self->runner);
    return copy;
}

const State *fm_player_get_state(FmPlayer *self)
{
    return self->report.trail->len ? &self->report.state : NULL;
}

const GArray *fm_player_get_trail(FmPlayer *self)
{
    return self->report.trail;
}

GActionGroup *fm_player_get_actions(FmPlayer *self)
{
    return G_ACTION_GROUP(self->actions);
}

FmDocument *fm_player_get_document(FmPlayer *self)
{
    return self->document;
}

const RunnerReport *fm_player_get_report(FmPlayer *self)
{
    return &self->report;
}

const Start *fm_player_get_start(FmPlayer *self)
{
    return &self->order.start;
}

const char *fm_player_get_failure(FmPlayer *self)
{
    return self->failure;
}

static void on_document_changed(FmPlayer *self)
{
    Playthrough *run = runner_lock(self->runner);
    if (run)
        playthrough_edit(run, fm_document_get_game(self->document));
    runner_unlock(self->runner);
}

static void on_document_replaced(FmPlayer *self)
{
    fm_worker_cancel(self->booter);
    g_clear_pointer(&self->order.script, g_array_unref);
    self->order = (BootOrder){.start.girl = self->order.start.girl};
    fm_player_take_run(self, NULL, NULL);
    fm_player_start_if_watched(self);
}

static void fm_player_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    FmPlayer *self = FM_PLAYER(object);
    self->document = g_value_get_object(value);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "replaced", G_CALLBACK(on_document_replaced), self,
                            G_CONNECT_SWAPPED);
}

static void fm_player_dispose(GObject *object)
{
    FmPlayer *self = FM_PLAYER(object);
    fm_player_forget_viewers(self);
    fm_worker_cancel(self->booter);
    runner_take(self->runner, NULL);
    self->document = NULL;
    G_OBJECT_CLASS(fm_player_parent_class)->dispose(object);
}

static void fm_player_finalize(GObject *object)
{
    FmPlayer *self = FM_PLAYER(object);
    runner_free(self->runner);
    fm_worker_free(self->booter);
    g_clear_pointer(&self->order.script, g_array_unref);
    g_clear_pointer(&self->report.picture, picture_free);
    g_array_unref(self->report.trail);
    g_ptr_array_unref(self->viewers);
    g_object_unref(self->actions);
    g_free(self->failure);
    G_OBJECT_CLASS(fm_player_parent_class)->finalize(object);
}

static void fm_player_class_init(FmPlayerClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->set_property = fm_player_set_property;
    object_class->dispose = fm_player_dispose;
    object_class->finalize = fm_player_finalize;
    fm_install_document_property(object_class, PROP_DOCUMENT);
    static const char *const plain_signals[] = {"picture", "ticked", "changed", "summoned"};
    for (size_t i = 0; i < G_N_ELEMENTS(plain_signals); i++)
        g_signal_new(plain_signals[i], FM_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
    g_signal_new("noted", FM_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
}

static void fm_player_init(FmPlayer *self)
{
    self->booter = fm_launch_worker_new(self);
    self->runner = runner_new(on_news, self);
    self->report.trail = trail_new();
    self->viewers = g_ptr_array_new();
    fm_player_add_actions(self);
    g_signal_connect_object(fm_settings(), "changed::volume", G_CALLBACK(fm_player_apply_settings),
                            self, G_CONNECT_SWAPPED);
    fm_player_apply_settings(self);
}
