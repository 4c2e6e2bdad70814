#include "game/whole/history.h"

enum { CHUNK_SIZE = 64, HISTORY_MAX_SIZE = 128 << 20 };

/* Old XOR new, so that the same chunk serves undo and redo. */
typedef struct {
    uint16_t index;
    uint8_t flips[CHUNK_SIZE];
} Chunk;

typedef struct {
    char *label;
    SelectionChange *selections; /* or NULL */
    size_t chunk_count;
    Chunk chunks[];
} Step;

struct History {
    Game current;
    GQueue done, undone; /* the nearest step is at the head of each */
    char *run;
    size_t size;
};

static size_t chunk_length(size_t index)
{
    return MIN(CHUNK_SIZE, sizeof(Game) - index * CHUNK_SIZE);
}

static size_t step_size(const Step *step)
{
    return sizeof(Step) + step->chunk_count * sizeof(Chunk);
}

static size_t step_memory(const Step *step)
{
    return step_size(step) + (step->selections ? sizeof *step->selections : 0);
}

static Step *step_between(const Game *from, const Game *to, const char *label)
{
    const size_t chunk_count = (sizeof(Game) + CHUNK_SIZE - 1) / CHUNK_SIZE;
    Step *step = g_malloc0(sizeof(Step) + chunk_count * sizeof(Chunk));
    step->label = g_strdup(label);
    for (size_t index = 0; index < chunk_count; index++) {
        const uint8_t *before = (const uint8_t *)from + index * CHUNK_SIZE;
        const uint8_t *after = (const uint8_t *)to + index * CHUNK_SIZE;
        if (memcmp(before, after, chunk_length(index)) == 0)
            continue;
        Chunk *chunk = &step->chunks[step->chunk_count++];
        chunk->index = index;
        for (size_t i = 0; i < chunk_length(index); i++)
            chunk->flips[i] = before[i] ^ after[i];
    }
    return g_realloc(step, step_size(step));
}

static void step_apply(const Step *step, Game *game)
{
    for (const Chunk *chunk = step->chunks; chunk < step->chunks + step->chunk_count; chunk++)
        for (size_t i = 0; i < chunk_length(chunk->index); i++)
            ((uint8_t *)game)[chunk->index * CHUNK_SIZE + i] ^= chunk->flips[i];
}

static void drop_step(History *history, Step *step)
{
    history->size -= step_memory(step);
    g_free(step->selections);
    g_free(step->label);
    g_free(step);
}

static void drop_all(History *history, GQueue *steps)
{
    while (steps->length)
        drop_step(history, g_queue_pop_head(steps));
}

History *history_new(const Game *game)
{
    History *history = g_new0(History, 1);
    history->current = *game;
    return history;
}

void history_free(History *history)
{
    drop_all(history, &history->done);
    drop_all(history, &history->undone);
    g_free(history->run);
    g_free(history);
}

const Game *history_current(const History *history)
{
    return &history->current;
}

void history_push(History *history, const Game *game, const char *label, const char *run,
                  const SelectionChange *selections)
{
    if (!game_diff(&history->current, game))
        return;
    g_autofree SelectionChange *kept = g_memdup2(selections, sizeof *selections);
    if (run && g_strcmp0(run, history->run) == 0) {
        const Selection *before_run = history_undo(history);
        if (kept && before_run)
            kept->before = *before_run;
    }
    drop_all(history, &history->undone);
    history_end_run(history);
    if (!game_diff(&history->current, game))
        return;

    Step *step = step_between(&history->current, game, label);
    step->selections = g_steal_pointer(&kept);
    step_apply(step, &history->current);
    g_queue_push_head(&history->done, step);
    history->size += step_memory(step);
    history->run = g_strdup(run);
    while (history->size > HISTORY_MAX_SIZE)
        drop_step(history, g_queue_pop_tail(&history->done));
}

static const char *nearest_label(const GQueue *steps)
{
    return steps->head ? ((const Step *)steps->head->data)->label : NULL;
}

const char *history_undo_label(const History *history)
{
    return nearest_label(&history->done);
}

const char *history_redo_label(const History *history)
{
    return nearest_label(&history->undone);
}

void history_end_run(History *history)
{
    g_clear_pointer(&history->run, g_free);
}

static const SelectionChange *travel(History *history, GQueue *from, GQueue *to)
{
    history_end_run(history);
    Step *step = g_queue_pop_head(from);
    if (!step)
        return NULL;
    step_apply(step, &history->current);
    g_queue_push_head(to, step);
    return step->selections;
}

const Selection *history_undo(History *history)
{
    const SelectionChange *selections = travel(history, &history->done, &history->undone);
    return selections ? &selections->before : NULL;
}

const Selection *history_redo(History *history)
{
    const SelectionChange *selections = travel(history, &history->undone, &history->done);
    return selections ? &selections->after : NULL;
}
