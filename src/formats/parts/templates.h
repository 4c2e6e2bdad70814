/* The games that a new document can start from, all on the open engine. */
#pragma once

#include "game/game.h"

typedef enum {
    TEMPLATE_STARTER,
    TEMPLATE_BLANK,
    TEMPLATE_ARENA,
    TEMPLATE_VAULT,
    TEMPLATE_COUNT
} Template;

/* As on the command line. */
const char *template_name(Template template);
void template_load(Template template, Game *game);
