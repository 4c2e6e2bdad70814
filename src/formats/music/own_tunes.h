/* The tunes that come with Formicary. data/music has their scores. */
#pragma once

#include "game/music.h"

typedef enum {
    OWN_TUNE_TITLE,
    OWN_TUNE_CHASE,
    OWN_TUNE_NIGHT,
    OWN_TUNE_EXPLORING,
    OWN_TUNE_ENDING,
    OWN_TUNE_COUNT
} OwnTune;

Module own_tune_module(OwnTune tune);

/* What it suits. */
const char *own_tune_mood(OwnTune tune);
