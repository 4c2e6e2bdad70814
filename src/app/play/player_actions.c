/* The "play" actions. The switches' states are the only record of them. */
#include "app/play/player_private.h"

#include "app/settings.h"
#include "app/simple_action.h"
#include <glib/gi18n.h>

static const struct {
    const char *action;
    Cheats cheat;
} cheat_switches[] = {
    {"endless-time", CHEAT_TIME},
    {"endless-energy", CHEAT_ENERGY},
    {"endless-ammo", CHEAT_AMMO},
    {"still-ants", CHEAT_STILL_ANTS},
};

static gboolean is_on(FmPlayer *self, const char *name)
{
    g_autoptr(GVariant) state = g_action_get_state(G_ACTION(fm_simple_action(self->actions, name)));
    return g_variant_get_boolean(state);
}

gboolean fm_player_is_paused(FmPlayer *self)
{
    return is_on(self, "pause");
}

void fm_player_set_switch(FmPlayer *self, const char *action, gboolean on)
{
    if (is_on(self, action) != on)
        g_action_change_state(G_ACTION(fm_simple_action(self->actions, action)),
                              g_variant_new_boolean(on));
}

void fm_player_apply_settings(FmPlayer *self)
{
    RunnerSettings settings = {
        .watched = self->watched,
        .paused = is_on(self, "pause"),
        .speed = is_on(self, "fast")   ? SPEED_FAST
                 : is_on(self, "slow") ? SPEED_SLOW
                                       : SPEED_NORMAL,
        .volume = g_settings_get_double(fm_settings(), "volume"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cheat_switches); i++)
        if (is_on(self, cheat_switches[i].action))
            settings.cheats |= cheat_switches[i].cheat;
    runner_configure(self->runner, &settings);
}

void fm_player_enable_actions(FmPlayer *self)
{
    const Progress *progress = &self->report.progress;
    const gboolean playing = self->report.picture && !progress->loading;
    fm_action_enable(self->actions, "step", playing);
    fm_action_enable(self->actions, "quick-save", playing);
    fm_action_enable(self->actions, "quick-load", progress->has_quick_save);
}

static void on_switched(GSimpleAction *action, GVariant *state, gpointer self)
{
    g_simple_action_set_state(action, state);
    fm_player_apply_settings(self);
    g_signal_emit_by_name(self, "changed");
}

static void on_speed_switched(GSimpleAction *action, GVariant *state, gpointer self)
{
    if (g_variant_get_boolean(state))
        fm_player_set_switch(self, fm_action_is(action, "slow") ? "fast" : "slow", FALSE);
    on_switched(action, state, self);
}

static void on_start(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    FmPlayer *self = data;
    const Start *chosen = &self->order.start;
    fm_player_boot(self, (BootOrder){{chosen->rescue, chosen->spot, chosen->girl}});
}

static void on_restart(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    FmPlayer *self = data;
    BootOrder again = self->order;
    self->order.script = NULL;
    fm_player_boot(self, again);
}

static void on_person(GSimpleAction *action, GVariant *person, gpointer data)
{
    FmPlayer *self = data;
    g_simple_action_set_state(action, person);
    self->order.start.girl = g_str_equal(g_variant_get_string(person, NULL), "girl");
    self->order.way = BOOT_INTO_PLAY;
    on_restart(action, NULL, self);
}

static void on_whole_game(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    FmPlayer *self = data;
    const BootWay way = fm_action_is(action, "title") ? BOOT_TO_TITLE : BOOT_FROM_TAPE;
    BootOrder order = {self->order.start, .way = way};
    order.start.from_cell = false;
    fm_player_boot(self, order);
}

static void on_step(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    FmPlayer *self = data;
    fm_player_set_switch(self, "pause", TRUE);
    runner_step(self->runner);
}

static void use_quick_save(FmPlayer *self, void (*use)(Playthrough *run), const char *note)
{
    Playthrough *run = runner_lock(self->runner);
    if (run)
        use(run);
    runner_unlock(self->runner);
    g_signal_emit_by_name(self, "noted", note);
}

static void on_quick_save(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    use_quick_save(self, playthrough_quick_save, _("Saved this moment"));
}

static void on_quick_load(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    use_quick_save(self, playthrough_quick_load, _("Back at the saved moment"));
}

void fm_player_add_actions(FmPlayer *self)
{
    static const GActionEntry entries[] = {
        {"start", on_start},
        {"restart", on_restart},
        {"title", on_whole_game},
        {"load-tape", on_whole_game},
        {"step", on_step},
        {"quick-save", on_quick_save},
        {"quick-load", on_quick_load},
        {"person", NULL, "s", "'boy'", on_person},
        {"pause", NULL, NULL, "false", on_switched},
        {"slow", NULL, NULL, "false", on_speed_switched},
        {"fast", NULL, NULL, "false", on_speed_switched},
    };
    self->actions = g_simple_action_group_new();
    GActionMap *map = G_ACTION_MAP(self->actions);
    g_action_map_add_action_entries(map, entries, G_N_ELEMENTS(entries), self);
    for (size_t i = 0; i < G_N_ELEMENTS(cheat_switches); i++)
        g_action_map_add_action_entries(
            map, &(GActionEntry){cheat_switches[i].action, NULL, NULL, "false", on_switched}, 1,
            self);
    fm_settings_add_actions(map,
                            (const char *[]){"show-border", "key-layout", "capture-scale", NULL});
    fm_player_enable_actions(self);
}
