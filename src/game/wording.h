/* Every word that the open engine prints. The original has only a title: its tape's name. */
#pragma once

typedef enum { WORDING_TITLE, WORDING_AUTHOR, WORDING_COUNT } WordingKey;

enum { WORDING_MAX_LENGTH = 32 };

typedef struct {
    char text[WORDING_COUNT][WORDING_MAX_LENGTH + 1]; /* the Spectrum's letters, zero-padded */
} Wording;
