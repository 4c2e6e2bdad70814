/* One thing that is wrong with a game, in words, with the place to look and often a way to mend
 * it. */
#pragma once

#include "game/marker.h"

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
    FAULT_ZOMBIE_ENDS_AT_HOME,
    FAULT_NEVER_CLEARED,
    FAULT_TOO_LITTLE_TIME,
    FAULT_TREASURE_UNREACHABLE,
    FAULT_EXIT_UNREACHABLE,
    FAULT_THING_UNREACHABLE,
    FAULT_THING_IN_BLOCK,
    FAULT_TREASURE_DEAD_END,
    FAULT_KEY_BEHIND_DOOR,
    FAULT_SWITCH_BEHIND_FLIP,
    FAULT_DOOR_WITHOUT_KEY,
    FAULT_KEY_WITHOUT_DOOR,
    FAULT_FLIP_WITHOUT_SWITCH,
    FAULT_SWITCH_WITHOUT_FLIP,
    FAULT_NEVER_SOLID,
    FAULT_PORTAL_WITHOUT_TWIN,
    FAULT_TOO_MANY_PORTALS,
    FAULT_SIGN_WITHOUT_MESSAGE,
    FAULT_IDLE_EXIT,
    FAULT_NO_WAY_OUT,
    FAULT_NO_ORDER,
    FAULT_DEADLY_SPIKES,
    FAULT_TRAP,
    FAULT_NOTHING_TO_COLLECT,
    FAULT_NOTHING_TO_CLEAR,
    FAULT_WON_AT_ONCE,
    FAULT_INVISIBLE_FRAME,
    FAULT_LONG_MESSAGE,
    FAULT_MESSAGE_LEFTOVER,
    FAULT_FATAL_MESSAGE
} Fault;

typedef enum {
    SUBJECT_SPOT,
    SUBJECT_START,
    SUBJECT_CHASER,
    SUBJECT_THING,
    SUBJECT_FRAME,
    SUBJECT_MESSAGE
} Subject;

typedef enum {
    REMEDY_MOVE,     /* `marker` to `cell` */
    REMEDY_MOVE_OWN, /* the same, once the rescue has its own start or chasers */
    REMEDY_REMOVE,   /* `marker` */
    REMEDY_ADD,      /* `thing` */
    REMEDY_NUMBER,   /* the rescue's own `number` if it has one, else the game's, becomes `value` */
    REMEDY_OWN_NUMBER,
    REMEDY_GOALS, /* become `value` */
    REMEDY_MIRROR /* the frame */
} RemedyKind;

typedef struct {
    RemedyKind kind;
    Marker marker;
    Cell cell;
    Thing thing;
    LevelNumber number;
    int value;
} Remedy;

enum { RESCUE_NONE = -1 };

typedef struct {
    Fault fault;
    Severity severity;
    Subject subject;
    int index;      /* of the spot, chaser, thing or frame, from 0; or the message's number */
    int rescue;     /* from 0: the first in which it is so; RESCUE_NONE for a frame or a message */
    bool is_shared; /* it is about the game's own start or ants, so other rescues too */
    Cell cell;      /* where it is in that rescue's city */
    char *text;
    char *fix; /* what finding_fix() would do, in words; or NULL */
    Remedy remedy;
} Finding;

/* An array that owns its Findings. */
GPtrArray *findings_new(void);

/* With the fault's usual severity. Takes `text`. */
Finding *findings_add(GPtrArray *findings, Fault fault, int rescue, int index, Cell cell,
                      char *text);

/* The same, with the rescue's name before the words, which are a clause. */
Finding *findings_add_in(GPtrArray *findings, Fault fault, int rescue, int index, Cell cell,
                         const char *format, ...) G_GNUC_PRINTF(6, 7);

/* Gives it a fix, and the words for it. */
void finding_offer(Finding *finding, Remedy remedy);

/* Only for a finding that has a fix. */
void finding_fix(const Finding *finding, Game *game);

/* As on the command line. */
const char *fault_name(Fault fault);

int findings_count(const GPtrArray *findings, Severity severity);

/* Such as "2 errors, 1 warning". It finds no problems only if every spot is proved. */
char *findings_summary(const GPtrArray *findings, bool all_proved);
