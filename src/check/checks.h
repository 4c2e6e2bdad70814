/* The parts of findings_list(), each of which adds to its array. */
#pragma once

#include "check/findings.h"

/* One rescue that is played. */
typedef struct {
    GPtrArray *findings;
    const Game *game;
    int rescue;
    const Survey *survey;
    const SpotWays *ways; /* of its first spot */
    bool proved;          /* at some spot, which overrules every doubt that it can be won */
} LevelCheck;

void check_start_and_chasers(const LevelCheck *check);
void check_things(const LevelCheck *check);
void check_goals(const LevelCheck *check);

/* After the checks of rescues, since it adds no error that would only repeat one of theirs. */
void check_spots(GPtrArray *findings, const Spots *spots, const Verdicts *verdicts);

void check_frames_and_messages(GPtrArray *findings, const Game *game);
