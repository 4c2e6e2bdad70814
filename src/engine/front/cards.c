/* SPDX-License-Identifier: 0BSD
 * The title, the stories and the cards that follow a rescue or end a game. */
#include "engine/front/screens.h"

enum { WIDE_HEADING_LETTERS = 16, STAGE_ROW = 4, STAGE_ROWS = 10 };

#define PLAYER_FRAME (CONTROL.girl ? FRAME_GIRL : FRAME_BOY)
#define FRIEND_FRAME (CONTROL.girl ? FRAME_BOY : FRAME_GIRL)
#define FRAME(base, pose, facing) ((uint8_t)((base) + 4 * (pose) + (facing)))

static uint8_t entry_row;

static void start_heading(uint8_t row, uint8_t length)
{
    pen_at(row, 0);
    pen_bold = true;
    pen_tall = 2;
    if (length <= WIDE_HEADING_LETTERS)
        pen_wide = 2;
    pen_centre(length);
    pen_ink = INK_YELLOW;
}

static void show_heading(uint8_t row, WordingKey key)
{
    start_heading(row, word_length(key));
    pen_word(key);
}

static void show_line(uint8_t row, WordingKey key)
{
    pen_at(row, 0);
    pen_centre(word_length(key));
    pen_word(key);
}

static void show_frame(uint8_t frame)
{
    pen_picture((const uint8_t *)(ADDRESS_FRAME_ZERO + 1 + frame * 64), 2);
}

static void show_portrait(uint8_t column, uint8_t frame)
{
    pen_at(20, column);
    pen_wide = pen_tall = 2;
    show_frame(frame);
    pen_ink = BLACK_ON_WHITE;
    pen_colour(4, 4);
}

static void show_key(const char *key)
{
    pen_ink = INK_YELLOW;
    pen_text(key);
    pen_ink = INK_GREY;
}

void show_title(void)
{
    show_view_frame();
    pen_at(15, 0);
    pen_ink = INK_BLACK;
    pen_colour(1, SCREEN_COLUMNS);
    show_heading(16, WORDING_TITLE);

    uint8_t length = word_length(WORDING_AUTHOR);
    if (length) {
        uint8_t with_by = length + 1 + word_length(WORDING_BY);
        pen_at(18, 0);
        pen_ink = INK_CYAN;
        pen_centre(length);
        if (with_by <= SCREEN_COLUMNS) {
            pen_centre(with_by);
            pen_word(WORDING_BY);
            pen_x += CELL;
        }
        pen_word(WORDING_AUTHOR);
    }

    show_portrait(1, FRAME(FRAME_BOY, POSE_STANDING, FACING_Y_UP));
    show_portrait(27, FRAME(FRAME_GIRL, POSE_STANDING, FACING_X_DOWN));
    pen_ink = INK_GREEN;
    show_line(20, WORDING_CHOOSE);
    pen_at(22, 6);
    show_key("B ");
    pen_word(WORDING_BOY);
    pen_at(22, 24 - word_length(WORDING_GIRL));
    pen_word(WORDING_GIRL);
    show_key(" G");
}

static void show_rule(uint8_t row)
{
    pen_at(row, 0);
    pen_ink = INK_RED;
    pen_colour(1, SCREEN_COLUMNS);
    pen_y += 3;
    do
        pen_pixels(0xEE);
    while (pen_x += CELL);
}

/* Goes on from the name of its keys. */
static void show_action(WordingKey key)
{
    pen_x += CELL;
    pen_word(key);
}

static void show_keys(void)
{
    pen_at(16, 4);
    show_key("V");
    show_action(WORDING_WALK);
    pen_at(17, 4);
    show_key("C");
    show_action(WORDING_JUMP);
    if (DATA.tweaks & TWEAK_TURN_KEYS) {
        pen_at(18, 2);
        show_key("N M");
    } else {
        pen_at(18, 3 - word_length(WORDING_SYMBOL_KEY));
        show_key("M ");
        show_key(word(WORDING_SYMBOL_KEY));
    }
    show_action(WORDING_TURN);
    pen_at(16, 17);
    show_key("S D F G");
    show_action(WORDING_THROW);
    pen_at(17, 24 - word_length(WORDING_VIEW_KEYS));
    show_key(word(WORDING_VIEW_KEYS));
    show_action(WORDING_VIEW);
    pen_at(18, 23);
    show_key("1");
    show_action(WORDING_GIVE_UP);
}

void show_story(void)
{
    clear_screen();
    uint8_t number = CONTROL.rescue + 1;
    start_heading(1, word_length(WORDING_RESCUE) + (number < 10 ? 2 : 3));
    pen_word(WORDING_RESCUE);
    pen_text(" ");
    pen_number(number);
    show_rule(3);
    pen_at(5, 0);
    pen_ink = INK_WHITE;
    pen_text(DATA.rescues[CONTROL.rescue].story);
    show_rule(14);
    show_keys();
}

static void show_stage(WordingKey heading)
{
    clear_screen();
    show_heading(1, heading);
    pen_at(STAGE_ROW, 1);
    pen_ink = BLACK_ON_WHITE;
    pen_colour(STAGE_ROWS, SCREEN_COLUMNS - 2);
    entry_row = STAGE_ROW + STAGE_ROWS + 2;
}

static void stand_at(uint8_t column)
{
    pen_at(STAGE_ROW + 1, column);
    pen_wide = pen_tall = 4;
}

static void show_actor(uint8_t column, uint8_t frame)
{
    stand_at(column);
    show_frame(frame);
}

static void show_entry(WordingKey key)
{
    pen_at(entry_row++, 5);
    pen_ink = INK_CYAN;
    pen_word(key);
    pen_x = 20 * CELL;
    pen_ink = INK_WHITE;
    pen_bold = true;
    pen_text(digits);
}

static void show_rescued(void)
{
    spell_number(CONTROL.rescue);
    show_entry(WORDING_RESCUED);
}

static void show_scores(void)
{
    spell_number(tally.score);
    show_entry(WORDING_SCORE);
    spell_number(tally.best);
    show_entry(WORDING_BEST);
}

void show_score_card(void)
{
    show_stage(WORDING_SAFE);
    show_actor(8, FRAME(PLAYER_FRAME, POSE_ARMS_OUT, FACING_Y_UP));
    show_actor(16, FRAME(FRIEND_FRAME, POSE_ARMS_OUT, FACING_X_DOWN));
    show_rescued();
    spell_number(tally.time_left);
    show_entry(WORDING_TIME_LEFT);
    show_scores();
}

void show_game_over(void)
{
    show_stage(WORDING_GAME_OVER);
    show_actor(2, FRAME(FRAME_ANT, 0, FACING_Y_UP));
    show_actor(12, FRAME(PLAYER_FRAME, POSE_LYING, FACING_Y_UP));
    show_actor(22, FRAME(FRAME_ANT, 0, FACING_X_DOWN));
    show_rescued();
    show_scores();
}

void show_ending(void)
{
    static const uint8_t cup[] = {
        0x1F, 0xF8, 0x77, 0xFE, 0x97, 0xF9, 0x97, 0xF9, 0x97, 0xF9, 0x57,
        0xFA, 0x3B, 0xFC, 0x0F, 0xF0, 0x07, 0xE0, 0x01, 0x80, 0x01, 0x80,
        0x03, 0xC0, 0x00, 0x00, 0x0F, 0xF0, 0x0C, 0x30, 0x1F, 0xF8,
    };
    show_stage(WORDING_ENDING);
    show_actor(2, FRAME(PLAYER_FRAME, POSE_ARMS_OUT, FACING_Y_UP));
    show_actor(22, FRAME(FRIEND_FRAME, POSE_ARMS_OUT, FACING_X_DOWN));
    pen_at(STAGE_ROW, 11);
    pen_ink = INK_YELLOW;
    pen_colour(STAGE_ROWS, 10);
    stand_at(12);
    pen_picture(cup, 1);
    pen_ink = INK_WHITE;
    show_line(15, WORDING_ENDING_1);
    show_line(16, WORDING_ENDING_2);
    entry_row = 18;
    show_scores();
}
