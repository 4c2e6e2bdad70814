/* What is wrong with a game, in words, each with the place to look and often a way to mend it. */
#pragma once

#include "check/verdict.h"
#include "game/game.h"

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING } Severity;

typedef enum {
    FAULT_SPOT_UNREACHABLE,
    FAULT_SPOT_DOUBTFUL,
    FAULT_SPOT_NO_WAY_BACK,
    FAULT_SPOT_LEFT_BEHIND,
    FAULT_SPOT_NOT_PROVED,
    FAULT_RULES_DISAGREE,
    FAULT_SPOT_IN_BLOCK,
    FAULT_SPOT_IN_AIR,
    FAULT_SPOT_OUTSIDE,
    FAULT_START_IN_BLOCK,
    FAULT_HOME_AT_START,
    FAULT_HOME_SHARED,
    FAULT_HOME_SHUT,
    FAULT_TOO_LITTLE_TIME,
    FAULT_INVISIBLE_FRAME,
    FAULT_LONG_MESSAGE,
    FAULT_MESSAGE_LEFTOVER,
    FAULT_FATAL_MESSAGE
} Fault;

typedef enum {
    SUBJECT_SPOT,
    SUBJECT_START,
    SUBJECT_ANT_HOME,
    SUBJECT_TIME, /* `index` is the spot that takes too long */
    SUBJECT_FRAME,
    SUBJECT_MESSAGE
} Subject;

typedef struct {
    Fault fault;
    Severity severity;
    Subject subject;
    int index; /* of the spot, ant or frame, from 0; or the message's number */
    Cell cell; /* where it is on the map, unless it is about a frame or a message */
    char *text;
    char *fix; /* what finding_fix() would do, in words; or NULL */
    Cell new_cell;
    int new_time;
} Finding;

/* An array that owns its Findings, errors first. `spots` must be those of `game`. A proof
 * overrules any doubt about reaching its spot, leaving it, or doing so in time. A spot that was
 * tried and not proved has an error. `verdicts` may be NULL, for nothing tried. */
GPtrArray *findings_list(const Game *game, const Spots *spots, const Verdicts *verdicts);

int findings_count(const GPtrArray *findings, Severity severity);

/* Only for a finding that has a fix. */
void finding_fix(const Finding *finding, Game *game);

/* As on the command line. */
const char *fault_name(Fault fault);

/* Such as "2 errors, 1 warning". It finds no problems only if every spot is proved. */
char *findings_summary(const GPtrArray *findings, bool all_proved);
