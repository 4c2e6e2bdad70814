/* What every test program shares. TEST(group, name) { ... } registers /group/name. */
#pragma once

#include "game/game.h"
#include <glib.h>

void test_register(const char *path, GTestFunc function);

/* For a constructor: `prepare` runs once, before the tests get folders of their own. */
void test_before_all(GTestFunc prepare);

#define TEST(group, name)                                                                          \
    static void test_##group##_##name(void);                                                       \
    __attribute__((constructor)) static void register_##group##_##name(void)                       \
    {                                                                                              \
        test_register("/" #group "/" #name, test_##group##_##name);                                \
    }                                                                                              \
    static void test_##group##_##name(void)

/* A file of the real game, such as "ANTATTCK.TAP". When it is absent these mark the test as
 * skipped and return NULL. */
char *test_real_path(const char *name);
GBytes *test_real_bytes(const char *name);
const char *test_real_folder(void);

/* Likewise for an outside test set, such as "z80/tests.in". */
char *test_outside_path(const char *name);

/* A path in a folder of the test's own, which is removed afterwards. */
char *test_scratch_path(const char *name);
/* The same, once `bytes` are written there. */
char *test_scratch_file(const char *name, GBytes *bytes);

/* A path under the build folder, such as "src/formicary-cli". */
char *test_built_path(const char *name);

/* Each place holds a block with the chance `density`. */
void test_random_city(City *city, GRand *random, double density);
