#include "app/worker.h"

#include "support/driver.h"

typedef struct {
    FmRequest request;
    char letter;
} Letter;

static int cleared;

static void append_to_tool(FmRequest *request, gpointer worked, GError **error)
{
    g_string_append_c(worked, ((Letter *)request)->letter);
}

static void append_to_owner(FmRequest *request, gpointer answered, const GError *error)
{
    g_string_append_c(answered, ((Letter *)request)->letter);
}

static void count_cleared(FmRequest *request)
{
    cleared++;
}

/* Capitals are of the kind that goes first. */
static void submit(FmWorker *worker, const char *letters)
{
    for (; *letters; letters++) {
        const Letter letter = {
            {append_to_tool, append_to_owner, count_cleared, g_ascii_islower(*letters)}, *letters};
        fm_worker_submit(worker, g_memdup2(&letter, sizeof letter));
    }
}

static void mark_freed(gpointer worked)
{
    g_string_append_c(worked, '.');
}

TEST(worker, does_the_last_of_each_kind_and_answers_only_while_wanted)
{
    g_autoptr(GString) worked = g_string_new(NULL), answered = g_string_new(NULL);
    FmWorker *worker = fm_worker_new(answered, worked, mark_freed);
    cleared = 0;
    submit(worker, "abcDE");
    DRIVER_WAIT(!fm_worker_is_busy(worker));
    g_assert_cmpstr(answered->str, ==, "aEc");

    submit(worker, "fg");
    fm_worker_cancel(worker);
    g_assert_false(fm_worker_is_busy(worker));
    submit(worker, "h");
    DRIVER_WAIT(!fm_worker_is_busy(worker));

    submit(worker, "ij");
    fm_worker_free(worker);
    DRIVER_WAIT(cleared == 10);
    g_assert_cmpstr(answered->str, ==, "aEch");
    g_assert_cmpstr(worked->str, ==, "aEcfhi.");
}

static void wait_to_be_cancelled(FmRequest *request, gpointer worked, GError **error)
{
    while (!g_cancellable_is_cancelled(request->cancellable))
        g_usleep(1000);
}

TEST(worker, cancelled_work_makes_way_for_the_next)
{
    g_autoptr(GString) worked = g_string_new(NULL), answered = g_string_new(NULL);
    FmWorker *worker = fm_worker_new(answered, worked, mark_freed);
    const Letter endless = {{wait_to_be_cancelled, append_to_owner, count_cleared}, 'x'};
    fm_worker_submit(worker, g_memdup2(&endless, sizeof endless));
    fm_worker_cancel(worker);
    submit(worker, "a");
    DRIVER_WAIT(!fm_worker_is_busy(worker));
    g_assert_cmpstr(answered->str, ==, "a");
    fm_worker_free(worker);
}
