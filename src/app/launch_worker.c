#include "app/launch_worker.h"

#include "app/settings.h"

FmWorker *fm_launch_worker_new(gpointer owner)
{
    return fm_worker_new(owner, launcher_new(NULL), (GDestroyNotify)launcher_free);
}

static void work(FmRequest *request, gpointer launcher, GError **error)
{
    FmLaunch *launch = (FmLaunch *)request;
    if (launcher_use_rom(launcher, launch->rom_path, error))
        launch->work(launch, launcher, error);
}

static void done(FmRequest *request, gpointer owner, const GError *error)
{
    FmLaunch *launch = (FmLaunch *)request;
    launch->done(launch, owner, error);
}

static void clear(FmRequest *request)
{
    FmLaunch *launch = (FmLaunch *)request;
    if (launch->clear)
        launch->clear(launch);
    g_clear_pointer(&launch->file, game_file_unref);
    g_free(launch->rom_path);
}

void fm_launch_submit(FmWorker *worker, FmLaunch *launch, GameFile *file, int kind)
{
    launch->request = (FmRequest){work, done, clear, kind};
    launch->file = file ? game_file_ref(file) : NULL;
    launch->rom_path = fm_settings_rom_path();
    fm_worker_submit(worker, &launch->request);
}
