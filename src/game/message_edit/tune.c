#include "game/message_edit/tune.h"

static int pitch_of(const MessageToken *token)
{
    if (token->kind == TOKEN_NOTE)
        return token->note;
    return token->kind == TOKEN_NOISE ? PITCH_OF_NOISE : PITCH_OF_REST;
}

GArray *tune_sounds(const GArray *tokens)
{
    GArray *sounds = g_array_new(FALSE, FALSE, sizeof(TuneSound));
    int start = 0;
    for (guint i = 0; i < tokens->len; i++) {
        const MessageToken *token = message_token_at(tokens, i);
        if (!message_token_is_sound(token))
            continue;
        const TuneSound sound = {i, start, token->repeats, pitch_of(token)};
        g_array_append_val(sounds, sound);
        start += sound.length;
    }
    return sounds;
}

MessageToken tune_token(int pitch, int length)
{
    if (pitch == PITCH_OF_NOISE)
        return (MessageToken){TOKEN_NOISE, .repeats = CLAMP(length, 1, NOISE_MAX_REPEATS)};
    length = CLAMP(length, 1, NOTE_MAX_REPEATS);
    return pitch == PITCH_OF_REST ? (MessageToken){TOKEN_REST, .repeats = length}
                                  : (MessageToken){TOKEN_NOTE, .note = pitch, .repeats = length};
}

int tune_step_pitch(int pitch, int steps, bool has_all_sounds)
{
    if (has_all_sounds)
        return CLAMP(pitch + steps, PITCH_OF_NOISE, HIGHEST_NOTE);
    pitch = MAX(pitch, -1) + steps;
    return pitch < 0 ? PITCH_OF_NOISE : MIN(pitch, NOTE_COUNT - 1);
}

void tune_set(Composer *composer, guint token, int pitch, int length)
{
    *message_token_at(composer->tokens, token) = tune_token(pitch, length);
    composer_select(composer, token, token + 1);
}

void tune_insert(Composer *composer, guint position, int pitch, int length)
{
    const GArray *tokens = composer->tokens;
    g_autoptr(GArray) sounds = tune_sounds(tokens);
    guint index = tokens->len;
    if (position < sounds->len)
        index = g_array_index(sounds, TuneSound, position).token;
    else if (index > 0 && message_token_at(tokens, index - 1)->kind == TOKEN_VIEW)
        index -= message_token_at(tokens, index - 1)->value == VIEW_PLAIN;
    composer_insert(composer, index, (MessageToken){0});
    tune_set(composer, index, pitch, length);
}
