#include "system/cores.h"

enum { MOST_THREADS = 4 };

void cores_share(GFunc work, gpointer data)
{
    GThreadPool *helpers = g_thread_pool_new(work, NULL, MOST_THREADS, FALSE, NULL);
    for (guint i = 1; i < MIN(g_get_num_processors(), MOST_THREADS); i++)
        g_thread_pool_push(helpers, data, NULL);
    work(data, NULL);
    g_thread_pool_free(helpers, TRUE, TRUE);
}
