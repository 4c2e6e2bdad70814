/* Takes a newly opened game to its title ahead of time, so that the first play is as quick as the
 * next. */
#include "app/play/player_private.h"

#include "system/heap.h"

static void prepare_work(FmLaunch *launch, Launcher *launcher, GError **error)
{
    g_autoptr(Playtest) test = g_new(Playtest, 1);
    launcher_start(launcher, launch->file, &launch->game, &(Start){0}, STAGE_TITLE, test, error);
    /* This is the last step of opening a game, which has freed some megabytes. */
    heap_trim();
}

/* A failure is told when the user asks to play. */
static void prepare_done(FmLaunch *launch, gpointer player, const GError *error)
{
    fm_player_start_if_watched(player);
}

void fm_player_prepare(FmPlayer *self)
{
    if (self->report.picture || fm_worker_is_busy(self->booter))
        return;
    FmLaunch *launch = g_new0(FmLaunch, 1);
    *launch = (FmLaunch){
        .work = prepare_work, prepare_done, NULL, *fm_document_get_committed(self->document)};
    fm_launch_submit(self->booter, launch, fm_document_get_file(self->document), 0);
}
