#include "check/fixture.h"
#include "check/phase_set.h"

TEST(phases, sets_change_as_their_members_do)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 200; round++) {
        const Phase keys = g_rand_int(random) & PHASE_KEYS,
                    switches = g_rand_int(random) & PHASE_SWITCHES;
        const Phase mask = g_rand_int(random), value = g_rand_int(random) & mask;
        PhaseSet set = {0}, after = {0};
        for (int count = round % 40; count > 0; count--) {
            const Phase phase = g_rand_int(random);
            set = phases_or(set, phases_one(phase));
            after = phases_or(after, phases_one((phase | keys) ^ switches));
        }
        for (int phase = 0; phase < PHASE_COUNT; phase++) {
            g_assert_true(phases_have(phases_after(set, keys, switches), phase) ==
                          phases_have(after, phase));
            g_assert_true(phases_have(phases_before(set, keys, switches), phase) ==
                          phases_have(set, (phase | keys) ^ switches));
            g_assert_true(phases_have(phases_matching(mask, value), phase) ==
                          ((phase & mask) == value));
        }
    }
}
