#include "support/test.h"

#include "playtest/sound_queue.h"

enum { DEVICE_SAMPLES = 512, LEVEL = 20000 };

/* A writer every fiftieth of a second, somewhat late at times, and a device whose clock is off. */
static void play_for_a_minute(double device_speed)
{
    g_autoptr(SoundQueue) queue = sound_queue_new();
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    int16_t samples[SOUND_RATE / 25] = {0};
    double owed = 0, read_time = 0;
    for (int frame = 0; frame < 50 * 60; frame++) {
        const double write_time = frame / 50.0 + g_rand_double_range(random, 0, 0.01);
        while (read_time < write_time) {
            const size_t taken = sound_queue_read(queue, samples, DEVICE_SAMPLES);
            g_assert_true(taken == DEVICE_SAMPLES || frame < 5);
            read_time += DEVICE_SAMPLES / (SOUND_RATE * device_speed);
        }
        g_assert_cmpuint(sound_queue_length(queue), <, 2 * SOUND_QUEUE_TARGET);
        owed += sound_queue_rate(queue) / 50;
        sound_queue_write(queue, samples, (size_t)owed);
        owed -= (size_t)owed;
    }
}

TEST(sound, neither_runs_dry_nor_lags_when_the_clocks_differ)
{
    play_for_a_minute(0.995);
    play_for_a_minute(1.005);
}

TEST(sound, fades_where_it_would_click)
{
    g_autoptr(SoundQueue) queue = sound_queue_new();
    int16_t in[SOUND_QUEUE_TARGET], out[2 * SOUND_QUEUE_TARGET];
    for (int i = 0; i < SOUND_QUEUE_TARGET; i++)
        in[i] = LEVEL;
    sound_queue_set_volume(queue, 1);
    sound_queue_write(queue, in, SOUND_QUEUE_TARGET);
    g_assert_cmpuint(sound_queue_read(queue, out, G_N_ELEMENTS(out)), ==, SOUND_QUEUE_TARGET);
    for (size_t i = 0; i < G_N_ELEMENTS(out); i++)
        g_assert_cmpint(ABS(out[i] - (i ? out[i - 1] : 0)), <, LEVEL / 100);
    g_assert_cmpint(out[SOUND_QUEUE_TARGET - 1], ==, LEVEL);
    g_assert_cmpint(out[G_N_ELEMENTS(out) - 1], ==, 0);
}

TEST(sound, does_not_pile_up_with_no_device)
{
    g_autoptr(SoundQueue) queue = sound_queue_new();
    const int16_t samples[1000] = {0};
    for (int i = 0; i < 100; i++)
        sound_queue_write(queue, samples, G_N_ELEMENTS(samples));
    g_assert_cmpuint(sound_queue_length(queue), <=, 4 * SOUND_QUEUE_TARGET);
}
