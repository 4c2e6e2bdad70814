/* Edits a message as a picture: letters have cells on the screen, and the {at} and colour codes
 * that put them there are written and removed as needed. Sounds stay where they are among the
 * letters. A phrase is the run of letters and counters that one {at} places;
 * one that is centred or wrapped may have several lines.
 *
 * The caret and anchor are indices of tokens, so the coded text can share the selection. */
#pragma once

#include "game/message/printer.h"
#include <stdbool.h>

enum { VIEW_PLAIN = 56 /* the view's attribute in play: black on white */ };

typedef struct {
    int row, column;
} TextCell;

typedef struct {
    GArray *tokens;
    bool over_medal; /* it plays over the medal screen, whose colours are the engine's own */
    guint anchor, caret;
    bool adrift; /* the caret is on `cell`, where no phrase is yet */
    TextCell cell;
    bool fresh;           /* the caret is still where loading put it */
    MessagePen next_pen;  /* chosen for what is typed next */
    PhraseFlow next_flow; /* of the phrase that typing starts when adrift */
} Composer;

/* Takes `tokens`, and puts the caret after the last letter. `composer` starts as all zeros. */
void composer_load(Composer *composer, GArray *tokens);
void composer_copy(Composer *to, const Composer *from);
void composer_clear(Composer *composer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Composer, composer_clear)

static inline guint composer_start(const Composer *composer)
{
    return MIN(composer->anchor, composer->caret);
}

static inline guint composer_end(const Composer *composer)
{
    return MAX(composer->anchor, composer->caret);
}

void composer_select(Composer *composer, guint anchor, guint caret);
void composer_select_phrase(Composer *composer, guint token);
void composer_place_caret(Composer *composer, TextCell cell);

/* Moves the caret, and not the anchor, to the edge of the letter in `cell`, if there is one. */
void composer_extend_to(Composer *composer, TextCell cell);
void composer_extend_by_letter(Composer *composer, bool forward);

/* Moves the caret a cell, or over a whole counter. */
void composer_step(Composer *composer, int rows, int columns);
TextCell composer_caret_cell(const Composer *composer);

/* The last token printed there, or -1. */
int composer_token_in(const Composer *composer, TextCell cell);

/* How many tokens a still picture should show: all the text, and view colours up to the caret,
 * but never those that end the message, which only tidy up. */
guint composer_still_length(const Composer *composer);

/* Puts a letter or counter in place of the selected ones. A phrase that outgrows the view begins
 * to wrap, and one that lay in the middle and is all replaced becomes centred. */
void composer_type(Composer *composer, MessageToken token);
void composer_new_line(Composer *composer);

/* Erases the selected letters, or else the phrase's letter before or after the caret. */
void composer_erase(Composer *composer, bool forward);

/* Moves the selected letters, as far as the screen lets them, and no others. A phrase that flows
 * moves whole, and sideways is no longer centred. */
void composer_move(Composer *composer, int rows, int columns);

/* These are about the selected phrases, or else the caret's. What was centred goes on wrapping. */
PhraseFlow composer_flow(const Composer *composer);
void composer_set_centred(Composer *composer, bool centred);

/* `kind` is TOKEN_INK to TOKEN_OVER. These are about the selected letters, or else the next.
 * Colours in the view end the message with VIEW_PLAIN, which takes them off again. */
int composer_pen(const Composer *composer, TokenKind kind);
void composer_set_pen(Composer *composer, TokenKind kind, int value);

/* The view's attribute as the message begins. Over the view, setting one also ends the message
 * with VIEW_PLAIN, since the game never puts that back itself. */
int composer_view(const Composer *composer);
void composer_set_view(Composer *composer, uint8_t attribute);

/* These keep the selection on the tokens that it had. */
void composer_insert(Composer *composer, guint index, MessageToken token);
void composer_remove(Composer *composer, guint index);
