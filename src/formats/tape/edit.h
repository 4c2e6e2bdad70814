/* Changes to a tape, gathered in any order. */
#pragma once

#include "formats/tape/files.h"

typedef struct TapeEdit TapeEdit;

TapeEdit *tape_edit_new(const Tape *tape);
void tape_edit_free(TapeEdit *edit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TapeEdit, tape_edit_free)

/* Gives `file` this header, if it has one, and these bytes, with good checksums. */
void tape_edit_replace(TapeEdit *edit, const TapeFile *file, const TapeHeader *header,
                       const uint8_t *data, size_t size);
void tape_edit_remove(TapeEdit *edit, const TapeFile *file);

/* Returns the array, as yet empty, whose bytes will be there instead. The edit owns it. */
GByteArray *tape_edit_take_place(TapeEdit *edit, const TapeBlock *block);

/* Files put before the same one keep their order. */
void tape_edit_insert(TapeEdit *edit, const TapeFile *before, const TapeHeader *header,
                      const uint8_t *data, size_t size);

GBytes *tape_edit_apply(TapeEdit *edit);
