/* Joins a composer and its coded text to one message of a document. The widgets of the Messages
 * page share one. Text that the game cannot take is one of the document's drafts, and never enters
 * it.
 *
 * Signal: changed ()  the message, its text, its selection or any draft */
#pragma once

#include "app/drafts.h"
#include "game/message_edit/composer.h"

typedef struct {
    TextSpan span;
    gboolean fatal;
    char *reason;
} TextFault;

#define FM_TYPE_MESSAGE_EDITOR fm_message_editor_get_type()
G_DECLARE_FINAL_TYPE(FmMessageEditor, fm_message_editor, FM, MESSAGE_EDITOR, GObject)

/* Only the composer is for others to change. After a new selection they call
 * fm_message_editor_changed(), and after new tokens _apply(). */
struct _FmMessageEditor {
    GObject parent;
    FmDocument *document;
    int number;
    char *text;
    guint revision;    /* rises whenever the text or its faults may have changed */
    GArray *faults;    /* of TextFault */
    Composer composer; /* the last text that could be read */
    bool readable;     /* whether that is `text` */
    guint safe_length; /* how many of its tokens come before the first fatal one */
    bool shows_draft;
    Composer before_drag;
    MessageBank known;
    size_t room; /* by which `known` may grow */
};

FmMessageEditor *fm_message_editor_new(FmDocument *document);
void fm_message_editor_changed(FmMessageEditor *self);
void fm_message_editor_set_number(FmMessageEditor *self, int number);

/* Whether the game has message `number`, or it is empty but still being worked on. */
bool fm_message_editor_lists(const FmMessageEditor *self, int number);

/* NULL when message `number` has none. */
const char *fm_message_editor_get_draft(const FmMessageEditor *self, int number);

/* Follows the document and its drafts. */
void fm_message_editor_reload(FmMessageEditor *self);
void fm_message_editor_discard_draft(FmMessageEditor *self);

void fm_message_editor_set_text(FmMessageEditor *self, const char *text);

/* `typing` joins this to the last step, if that was typing in the same message. */
void fm_message_editor_apply(FmMessageEditor *self, bool typing);

/* For each motion of a drag: rewind, change the composer, show. Finishing makes one step. */
void fm_message_editor_begin_drag(FmMessageEditor *self);
bool fm_message_editor_rewind_drag(FmMessageEditor *self); /* false when there is none */
void fm_message_editor_show_drag(FmMessageEditor *self);
void fm_message_editor_finish_drag(FmMessageEditor *self);
void fm_message_editor_cancel_drag(FmMessageEditor *self);
