/* Where the player and the chasers can go in one level: the work behind the overlay, done again
 * after every edit. A Survey has its own copy of all that it is about, and never changes once made,
 * so threads may share it. */
#pragma once

#include "check/exploration.h"

/* The heights in one column where a figure can stand, as bits. */
typedef struct {
    uint8_t on_foot;
    uint8_t with_ant;                /* only with an ant as a step */
    uint8_t no_way_back;             /* of those two, where the player cannot leave the city */
    uint8_t ants;                    /* where ants can go */
    uint8_t bad_falls[FACING_COUNT]; /* where a step that way ends in a bad fall */
    uint32_t openers;                /* see column_opener() */
} ColumnReach;

enum { OPENER_BITS = 4 };

/* The key or switch that opens a place where the player can stand. */
static inline int column_opener(const ColumnReach *column, int height)
{
    return column->openers >> OPENER_BITS * height & ((1 << OPENER_BITS) - 1);
}

typedef struct {
    Scenario scenario;
    Heights blocks; /* in the first phase */
    Heights exits;
    Portals portals;
    Heights ant_steps;        /* where ants stand, inside the city: outside it they are not solid */
    Graph on_foot, with_ants; /* the player's */
    Range foot_range, range;  /* from the start, in those two graphs, in any phase */
    Range way_out;            /* with ants */
    Exploration *explored_on_foot, *explored;  /* NULL in a classic level; they may be the same */
    uint16_t openers;                          /* a bit for each that some column has */
    ColumnReach columns[CITY_SIDE][CITY_SIDE]; /* [y][x] */
} Survey;

Survey *survey_new_for(const Game *game, int rescue);
Survey *survey_ref(Survey *survey);
void survey_unref(Survey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Survey, survey_unref)

static inline bool survey_is_classic(const Survey *survey)
{
    return scenario_is_classic(&survey->scenario);
}

/* The keys and switches that the player can get to. */
static inline Phase survey_phase_opened(const Survey *survey)
{
    return survey->explored ? scenario_phase_of(&survey->scenario, survey->explored->entered) : 0;
}

/* A copy of one of the survey's graphs that points at these blocks is that phase's. */
void survey_blocks_in(const Survey *survey, Phase phase, Heights *blocks);

/* Makes those of another phase this one's, which is quicker. */
void survey_change_phase(const Survey *survey, Phase phase, Heights *blocks);

/* Whether a figure at `cell` is on something and in nothing. */
bool survey_is_standing_place(const Survey *survey, Cell cell);

/* Whether a player at `node`, or on the way from it, finds a friend who lies at `spot`. */
bool survey_finds_from(const Survey *survey, Node node, Cell spot);
