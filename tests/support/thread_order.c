/* GLib is not built with ThreadSanitizer, which therefore cannot see how its locks and queues order
 * one thread's work before another's. In that build our calls to them come here first, through the
 * linker's --wrap, to say so. */
#include <gio/gio.h>
#include <sanitizer/tsan_interface.h>

#define WRAP(type, name, ...)                                                                      \
    type __real_##name(__VA_ARGS__);                                                               \
    type __wrap_##name(__VA_ARGS__);                                                               \
    type __wrap_##name(__VA_ARGS__)

/* What the C library does for the toolkit's own threads is no business of ours. */
const char *__tsan_default_options(void);
const char *__tsan_default_options(void)
{
    return "ignore_interceptors_accesses=1 detect_deadlocks=0 report_mutex_bugs=0 "
           "report_thread_leaks=0";
}

WRAP(void, g_mutex_lock, GMutex *mutex)
{
    __real_g_mutex_lock(mutex);
    __tsan_acquire(mutex);
}

WRAP(void, g_mutex_unlock, GMutex *mutex)
{
    __tsan_release(mutex);
    __real_g_mutex_unlock(mutex);
}

WRAP(void, g_cond_wait, GCond *cond, GMutex *mutex)
{
    __tsan_release(mutex);
    __real_g_cond_wait(cond, mutex);
    __tsan_acquire(mutex);
}

WRAP(gboolean, g_cond_wait_until, GCond *cond, GMutex *mutex, gint64 end)
{
    __tsan_release(mutex);
    const gboolean signalled = __real_g_cond_wait_until(cond, mutex, end);
    __tsan_acquire(mutex);
    return signalled;
}

WRAP(gboolean, g_once_init_enter, volatile void *location)
{
    const gboolean first = __real_g_once_init_enter(location);
    __tsan_acquire((void *)location);
    return first;
}

WRAP(void, g_once_init_leave, volatile void *location, gsize result)
{
    __tsan_release((void *)location);
    __real_g_once_init_leave(location, result);
}

static _Thread_local GDestroyNotify clear_box;

static void clear_after_all_releases(gpointer box)
{
    __tsan_acquire(box);
    clear_box(box);
}

WRAP(void, g_atomic_rc_box_release_full, gpointer box, GDestroyNotify clear)
{
    __tsan_release(box);
    clear_box = clear;
    __real_g_atomic_rc_box_release_full(box, clear_after_all_releases);
}

static G_DEFINE_QUARK(work, work)

static void work_on_task(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    __tsan_acquire(task);
    ((GTaskThreadFunc)g_object_get_qdata(G_OBJECT(task), work_quark()))(task, source, data,
                                                                        cancellable);
}

WRAP(void, g_task_run_in_thread, GTask *task, GTaskThreadFunc work)
{
    g_object_set_qdata(G_OBJECT(task), work_quark(), (gpointer)work);
    __tsan_release(task);
    __real_g_task_run_in_thread(task, work_on_task);
}

WRAP(void, g_task_return_boolean, GTask *task, gboolean result)
{
    __tsan_release(task);
    __real_g_task_return_boolean(task, result);
}

WRAP(void, g_task_return_error, GTask *task, GError *error)
{
    __tsan_release(task);
    __real_g_task_return_error(task, error);
}

WRAP(gboolean, g_task_propagate_boolean, GTask *task, GError **error)
{
    __tsan_acquire(task);
    return __real_g_task_propagate_boolean(task, error);
}

typedef struct {
    GSourceOnceFunc function;
    gpointer data;
} Idle;

static void run_idle(gpointer data)
{
    __tsan_acquire(data);
    g_autofree Idle *idle = data;
    idle->function(idle->data);
}

WRAP(guint, g_idle_add_once, GSourceOnceFunc function, gpointer data)
{
    Idle *idle = g_memdup2(&(Idle){function, data}, sizeof *idle);
    __tsan_release(idle);
    return __real_g_idle_add_once(run_idle, idle);
}

/* A pool's threads are GLib's, shared by all pools. The pool's own data stands for its queue. */
typedef struct {
    GFunc work;
    gpointer data;
} Pool;

static void work_in_pool(gpointer item, gpointer data)
{
    __tsan_acquire(data);
    const Pool *pool = data;
    pool->work(item, pool->data);
    __tsan_release(data);
}

WRAP(GThreadPool *, g_thread_pool_new, GFunc work, gpointer data, int threads, gboolean exclusive,
     GError **error)
{
    Pool *pool = g_memdup2(&(Pool){work, data}, sizeof *pool);
    return __real_g_thread_pool_new(work_in_pool, pool, threads, exclusive, error);
}

WRAP(gboolean, g_thread_pool_push, GThreadPool *pool, gpointer item, GError **error)
{
    __tsan_release(pool->user_data);
    return __real_g_thread_pool_push(pool, item, error);
}

WRAP(void, g_thread_pool_free, GThreadPool *pool, gboolean at_once, gboolean wait)
{
    g_autofree Pool *data = pool->user_data;
    __real_g_thread_pool_free(pool, at_once, wait);
    __tsan_acquire(data);
}
