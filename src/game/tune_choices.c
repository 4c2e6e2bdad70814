#include "game/tune_choices.h"

int rescue_tune(const Rescue *rescue)
{
    return rescue->own & OWN_TUNE ? rescue->tune : TUNE_OF_GAME;
}

void rescue_set_tune(Rescue *rescue, int choice)
{
    rescue->own = choice == TUNE_OF_GAME ? rescue->own & ~OWN_TUNE : rescue->own | OWN_TUNE;
    rescue->tune = MAX(choice, TUNE_NONE);
}

int levels_tune_in(const Levels *levels, int rescue)
{
    const int choice = rescue_tune(&levels->rescues[rescue]);
    return choice == TUNE_OF_GAME ? levels->tunes[TUNE_FOR_RESCUES] : choice;
}

int levels_highest_tune(const Levels *levels)
{
    int highest = TUNE_NONE;
    for (TuneUse use = 0; use < TUNE_USE_COUNT; use++)
        highest = MAX(highest, levels->tunes[use]);
    for (int rescue = 0; rescue < RESCUE_MAX_COUNT; rescue++)
        highest = MAX(highest, levels->rescues[rescue].tune);
    return highest;
}

bool levels_play_tune(const Levels *levels, int number)
{
    for (int rescue = 0; rescue < levels->rescue_count; rescue++)
        if (levels_tune_in(levels, rescue) == number)
            return true;
    return levels->tunes[TUNE_FOR_TITLE] == number || levels->tunes[TUNE_FOR_ENDING] == number;
}

static int after_removal(int choice, int removed)
{
    return choice == removed ? TUNE_NONE : choice - (choice > removed);
}

static void drop_choices_of(Levels *levels, int number)
{
    for (TuneUse use = 0; use < TUNE_USE_COUNT; use++)
        levels->tunes[use] = after_removal(levels->tunes[use], number);
    for (Rescue *rescue = levels->rescues; rescue < levels->rescues + RESCUE_MAX_COUNT; rescue++)
        rescue_set_tune(rescue, rescue->tune == number
                                    ? TUNE_OF_GAME
                                    : after_removal(rescue_tune(rescue), number));
}

/* Treats each tune that is chosen, but that the game lacks, as removed. With no tunes at all, no
 * rescue has a choice of its own, which a tape could not keep. */
static void forget_missing_tunes(Game *game)
{
    for (int number = levels_highest_tune(&game->levels); number > music_count(&game->music);
         number--)
        drop_choices_of(&game->levels, number);
    if (music_count(&game->music) == 0)
        for (int rescue = 0; rescue < RESCUE_MAX_COUNT; rescue++)
            rescue_set_tune(&game->levels.rescues[rescue], TUNE_OF_GAME);
}

void game_remove_tune(Game *game, int number)
{
    music_remove(&game->music, number - 1);
    drop_choices_of(&game->levels, number);
    forget_missing_tunes(game);
}

void game_remove_tunes(Game *game)
{
    memset(&game->music, 0, sizeof game->music);
    forget_missing_tunes(game);
}
