#include "app/play/captures.h"

#include "app/notify.h"
#include "app/page.h"
#include "app/play/play_controls.h"
#include "app/settings.h"
#include "formats/snapshots/portable.h"
#include "playtest/animation.h"
#include "playtest/launcher.h"
#include <glib/gi18n.h>

typedef struct {
    Timeline *timeline;
    Framing framing;
} PastToAnimate;

typedef struct {
    GameFile *file;
    Game game;
    char *rom_path;
    Start start;
    GArray *keys;
    Framing framing;
} ProofToAnimate;

static Framing chosen_framing(void)
{
    return (Framing){g_settings_get_boolean(fm_settings(), "show-border"),
                     g_settings_get_int(fm_settings(), "capture-scale")};
}

/* False, with a word to the user, when the game has gone or never came. */
static gboolean has_capture(GtkWidget *owner, gconstpointer capture)
{
    if (!capture)
        g_signal_emit_by_name(fm_play_controls_get_player(owner), "noted",
                              _("There is nothing to save yet"));
    return capture != NULL;
}

static void ask(GtkWidget *owner, const char *title, const FmFileKind *kinds, FmFileChosen *chosen)
{
    FmPlayer *player = fm_play_controls_get_player(owner);
    if (!has_capture(owner, fm_player_get_report(player)->picture))
        return;
    g_autofree char *stem = fm_document_get_stem(fm_player_get_document(player));
    /* Translators: the name for a screenshot, GIF, snapshot or recording; then its extension. */
    g_autofree char *name = g_strdup_printf(_("%s in play.%s"), stem, kinds[0].extensions);
    g_action_group_change_action_state(fm_player_get_actions(player), "pause",
                                       g_variant_new_boolean(TRUE));
    fm_ask_to_save(owner, title, kinds, name, chosen);
}

static void save_picture(GtkWidget *owner, GFile *file)
{
    const Picture *whole = fm_player_get_report(fm_play_controls_get_player(owner))->picture;
    if (has_capture(owner, whole))
        fm_write_picture(owner, file, framing_copy(whole, chosen_framing()));
}

void fm_capture_picture(GtkWidget *owner)
{
    ask(owner, _("Save a Screenshot"), (FmFileKind[]){{_("PNG picture"), "png"}, {0}},
        save_picture);
}

static GBytes *animate_past(gpointer data, GCancellable *cancellable, GError **error)
{
    const PastToAnimate *past = data;
    return animation_of_recent_past(past->timeline, past->framing, cancellable, error);
}

static void past_free(gpointer data)
{
    PastToAnimate *past = data;
    timeline_free(past->timeline);
    g_free(past);
}

static void save_animation(GtkWidget *owner, GFile *file)
{
    const PastToAnimate past = {fm_player_copy_timeline(fm_play_controls_get_player(owner)),
                                chosen_framing()};
    if (has_capture(owner, past.timeline))
        fm_make_file(owner, _("Making the GIF"), file, animate_past, g_memdup2(&past, sizeof past),
                     past_free);
}

void fm_capture_animation(GtkWidget *owner)
{
    ask(owner, _("Save the Last Ten Seconds as a GIF"),
        (FmFileKind[]){{_("Animated GIF"), "gif"}, {0}}, save_animation);
}

static void save_snapshot(GtkWidget *owner, GFile *file)
{
    g_autoptr(Spectrum) spectrum = fm_player_copy_machine(fm_play_controls_get_player(owner));
    if (!has_capture(owner, spectrum))
        return;
    g_autoptr(GError) error = NULL;
    g_autofree char *name = fm_file_name(file);
    SnapshotFormat format;
    g_autoptr(GBytes) bytes = snapshot_format_from_name(name, &format, &error)
                                  ? portable_write(spectrum, format, &error)
                                  : NULL;
    if (bytes)
        fm_write_file(owner, file, bytes);
    else
        fm_notify_error(owner, error, _("Could Not Save “%s”"), name);
}

void fm_capture_snapshot(GtkWidget *owner)
{
    FmFileKind kinds[] = {
        {_("SZX snapshot"), "szx"}, {_("Z80 snapshots"), "z80"}, {_("SNA snapshots"), "sna"}, {0}};
    g_autoptr(Spectrum) spectrum = fm_player_copy_machine(fm_play_controls_get_player(owner));
    if (spectrum && !portable_without_rom(spectrum)) {
        kinds[0].name = _("SZX snapshot, the only kind that can hold this ROM");
        kinds[1].name = NULL;
    }
    ask(owner, _("Save a Snapshot"), kinds, save_snapshot);
}

static GBytes *record(gpointer timeline, GCancellable *cancellable, GError **error)
{
    return timeline_record(timeline, cancellable, error);
}

static void save_recording(GtkWidget *owner, GFile *file)
{
    Timeline *timeline = fm_player_copy_timeline(fm_play_controls_get_player(owner));
    if (has_capture(owner, timeline))
        fm_make_file(owner, _("Making the Recording"), file, record, timeline,
                     (GDestroyNotify)timeline_free);
}

void fm_capture_recording(GtkWidget *owner)
{
    ask(owner, _("Save the Run as a Recording"), (FmFileKind[]){{_("RZX recording"), "rzx"}, {0}},
        save_recording);
}

void fm_capture_ask_for_proof(GtkWidget *owner, SpotId id, FmFileChosen *chosen)
{
    g_autofree char *stem = fm_document_get_stem(fm_document_of(owner));
    g_autofree char *name =
        /* Translators: the name for a proof's GIF. */
        g_strdup_printf(_("%s, rescue %d, spot %d.gif"), stem, id.rescue + 1, id.spot + 1);
    fm_ask_to_save(owner, _("Save the Proof as a GIF"),
                   (FmFileKind[]){{_("Animated GIF"), "gif"}, {0}}, name, chosen);
}

static GBytes *animate_proof(gpointer data, GCancellable *cancellable, GError **error)
{
    const ProofToAnimate *proof = data;
    g_autoptr(Launcher) launcher = launcher_new(NULL);
    g_autoptr(Playtest) test = g_new(Playtest, 1);
    if (!launcher_use_rom(launcher, proof->rom_path, error) ||
        !launcher_start(launcher, proof->file, &proof->game, &proof->start, STAGE_PLAY, test,
                        error))
        return NULL;
    return animation_of_keys(test, proof->keys, proof->framing, cancellable, error);
}

static void proof_free(gpointer data)
{
    ProofToAnimate *proof = data;
    game_file_unref(proof->file);
    g_free(proof->rom_path);
    g_array_unref(proof->keys);
    g_free(proof);
}

void fm_capture_proof(GtkWidget *owner, GFile *file, SpotId id, GArray *keys)
{
    FmDocument *document = fm_document_of(owner);
    ProofToAnimate *proof = g_new(ProofToAnimate, 1);
    *proof = (ProofToAnimate){game_file_ref(fm_document_get_file(document)),
                              *fm_document_get_committed(document),
                              fm_settings_rom_path(),
                              {id.rescue, id.spot},
                              keys,
                              chosen_framing()};
    fm_make_file(owner, _("Making the GIF"), file, animate_proof, proof, proof_free);
}
