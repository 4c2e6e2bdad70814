/* The options of `import` that say how a model or a picture is made to fit. */
#pragma once

#include "cli/cli.h"

/* As they were typed; all zero when none was. */
typedef struct {
    char *fit, *size, *height, *at, *rest;
    gboolean invert, stretch;
    char *crop, *brightness, *contrast, *dither, *background;
    char *note; /* after the import: what it scaled or left out, if anything */
} Fitting;

void fitting_clear(Fitting *fitting);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fitting, fitting_clear)

/* The `others`, which may be NULL, and then the options that fill in `fitting`. Free it. */
GOptionEntry *fitting_options(Fitting *fitting, const GOptionEntry *others);

/* Imports `bytes`, read from `path`, as the part. */
Status fitting_import(Fitting *fitting, Game *game, const char *part_name, const char *path,
                      GBytes *bytes);

/* For an import that takes none of the options: false after naming one that was given. */
bool fitting_check_unused(const Fitting *fitting);
