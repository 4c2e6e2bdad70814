#include "app/messages/message_editor.h"

#include "game/message/check.h"
#include "game/message/leftovers.h"
#include "game/message/roster.h"
#include "game/message/text.h"

G_DEFINE_FINAL_TYPE(FmMessageEditor, fm_message_editor, G_TYPE_OBJECT)

static guint changed_signal;

static void fault_clear(gpointer fault)
{
    g_free(((TextFault *)fault)->reason);
}

static void fm_message_editor_finalize(GObject *object)
{
    FmMessageEditor *self = FM_MESSAGE_EDITOR(object);
    composer_clear(&self->composer);
    composer_clear(&self->before_drag);
    g_array_unref(self->faults);
    g_free(self->text);
    g_object_unref(self->document);
    G_OBJECT_CLASS(fm_message_editor_parent_class)->finalize(object);
}

static void fm_message_editor_class_init(FmMessageEditorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = fm_message_editor_finalize;
    changed_signal = g_signal_new("changed", FM_TYPE_MESSAGE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void fm_message_editor_init(FmMessageEditor *self)
{
    self->faults = g_array_new(FALSE, FALSE, sizeof(TextFault));
    g_array_set_clear_func(self->faults, fault_clear);
}

void fm_message_editor_changed(FmMessageEditor *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static void add_fault(FmMessageEditor *self, TextSpan span, gboolean fatal, const char *reason)
{
    const TextFault fault = {span, fatal, g_strdup(reason)};
    g_array_append_val(self->faults, fault);
}

static void examine_tokens(FmMessageEditor *self)
{
    const GArray *tokens = self->composer.tokens;
    g_autoptr(GArray) problems = message_problems(&self->known, self->number, tokens, self->room);
    self->safe_length = tokens->len;
    for (guint i = 0; i < problems->len; i++) {
        const MessageProblem *problem = &g_array_index(problems, MessageProblem, i);
        add_fault(self,
                  tokens->len ? message_token_at(tokens, problem->token)->span : (TextSpan){0},
                  problem->fatal, problem->reason);
        if (problem->fatal)
            self->safe_length = MIN(self->safe_length, problem->token);
    }
    TextSpan where;
    g_autoptr(GError) lack = NULL;
    if (!game_check_sounds(fm_document_get_committed(self->document), tokens, &where, &lack)) {
        add_fault(self, where, TRUE, lack->message);
        self->safe_length = 0;
    }
    g_autofree char *leftover = message_find_leftover(tokens, self->number, &where);
    if (leftover)
        add_fault(self, where, FALSE, leftover);
}

/* Both take `text`. */
static void take_spelling(FmMessageEditor *self, char *text)
{
    g_free(self->text);
    self->text = text;
    self->readable = true;
    self->revision++;
    g_array_set_size(self->faults, 0);
}

static void take_text(FmMessageEditor *self, char *text)
{
    take_spelling(self, text);
    g_autoptr(GError) error = NULL;
    TextSpan where;
    GArray *tokens = message_tokens_from_text(text, &where, &error);
    self->readable = tokens != NULL;
    if (!tokens) {
        add_fault(self, where, TRUE, error->message);
        return;
    }
    composer_load(&self->composer, tokens);
    examine_tokens(self);
}

static void take_tokens(FmMessageEditor *self)
{
    take_spelling(self, message_tokens_spell(self->composer.tokens, CODES_NAMED));
    examine_tokens(self);
}

const char *fm_message_editor_get_draft(const FmMessageEditor *self, int number)
{
    return fm_drafts_get(fm_drafts_for(self->document), (FieldId){FIELD_MESSAGE, number - 1});
}

bool fm_message_editor_lists(const FmMessageEditor *self, int number)
{
    return number == self->number || fm_message_editor_get_draft(self, number) ||
           game_has_message(fm_document_get_committed(self->document), number);
}

static void know(FmMessageEditor *self, const Game *game)
{
    self->known = game->messages;
    self->room = game_message_room(game);
}

static void set_draft(FmMessageEditor *self, int number, const char *text)
{
    fm_drafts_set(fm_drafts_for(self->document), (FieldId){FIELD_MESSAGE, number - 1}, text);
    self->shows_draft = fm_message_editor_get_draft(self, self->number) != NULL;
}

static void load(FmMessageEditor *self)
{
    const char *draft = fm_message_editor_get_draft(self, self->number);
    know(self, fm_document_get_committed(self->document));
    self->composer.over_medal = self->number == MESSAGE_MEDAL;
    self->shows_draft = draft != NULL;
    composer_load(&self->composer,
                  message_tokens_decode(message_bank_body(&self->known, self->number)));
    take_tokens(self);
    if (draft)
        take_text(self, g_strdup(draft));
}

/* The text goes in if it can, and so does any draft for which that makes room. */
static void store(FmMessageEditor *self, const char *run)
{
    set_draft(self, self->number, self->text);
    Game game = *fm_document_get_committed(self->document);
    bool stored[OPEN_MESSAGE_COUNT] = {0};
    for (int n = 0; n < OPEN_MESSAGE_COUNT; n++) {
        const int i = (self->number - 1 + n) % OPEN_MESSAGE_COUNT;
        const char *draft = fm_message_editor_get_draft(self, i + 1);
        stored[i] = draft && game_store_message(&game, i + 1, draft, NULL);
    }
    g_autoptr(GError) error = NULL;
    if (!game_file_accepts(fm_document_get_file(self->document), &game, &error)) {
        add_fault(self, (TextSpan){0}, TRUE, error->message);
    } else {
        for (int i = 0; i < OPEN_MESSAGE_COUNT; i++)
            if (stored[i])
                set_draft(self, i + 1, NULL);
        know(self, &game);
        fm_document_commit(self->document, &game, field_undo_label(FIELD_MESSAGE), run);
    }
    fm_message_editor_changed(self);
}

static void store_typing(FmMessageEditor *self)
{
    g_autofree char *run = g_strdup_printf("message %d", self->number);
    store(self, run);
}

void fm_message_editor_set_text(FmMessageEditor *self, const char *text)
{
    composer_clear(&self->before_drag);
    take_text(self, g_strdup(text));
    store_typing(self);
}

void fm_message_editor_apply(FmMessageEditor *self, bool typing)
{
    composer_clear(&self->before_drag);
    g_autofree char *old = g_steal_pointer(&self->text);
    take_tokens(self);
    if (g_str_equal(old, self->text))
        fm_message_editor_changed(self);
    else if (typing)
        store_typing(self);
    else
        store(self, NULL);
}

void fm_message_editor_set_number(FmMessageEditor *self, int number)
{
    fm_message_editor_finish_drag(self);
    self->number = number;
    load(self);
    if (self->shows_draft)
        store(self, NULL);
    else
        fm_message_editor_changed(self);
}

void fm_message_editor_reload(FmMessageEditor *self)
{
    const Game *game = fm_document_get_committed(self->document);
    const bool has_draft = fm_message_editor_get_draft(self, self->number) != NULL;
    if (has_draft != self->shows_draft || self->room != game_message_room(game) ||
        memcmp(&game->messages, &self->known, sizeof self->known) != 0) {
        if (!has_draft && !game_has_message(game, self->number))
            self->number = game_last_message(game);
        load(self);
    }
    fm_message_editor_changed(self);
}

void fm_message_editor_discard_draft(FmMessageEditor *self)
{
    set_draft(self, self->number, NULL);
    load(self);
    fm_message_editor_changed(self);
}

FmMessageEditor *fm_message_editor_new(FmDocument *document)
{
    FmMessageEditor *self = g_object_new(FM_TYPE_MESSAGE_EDITOR, NULL);
    self->document = g_object_ref(document);
    self->number = 1;
    load(self);
    return self;
}

void fm_message_editor_begin_drag(FmMessageEditor *self)
{
    composer_copy(&self->before_drag, &self->composer);
}

bool fm_message_editor_rewind_drag(FmMessageEditor *self)
{
    if (self->before_drag.tokens)
        composer_copy(&self->composer, &self->before_drag);
    return self->before_drag.tokens != NULL;
}

void fm_message_editor_show_drag(FmMessageEditor *self)
{
    take_tokens(self);
    fm_message_editor_changed(self);
}

void fm_message_editor_finish_drag(FmMessageEditor *self)
{
    if (!self->before_drag.tokens)
        return;
    take_spelling(self, message_tokens_spell(self->before_drag.tokens, CODES_NAMED));
    fm_message_editor_apply(self, false);
}

void fm_message_editor_cancel_drag(FmMessageEditor *self)
{
    fm_message_editor_rewind_drag(self);
    fm_message_editor_finish_drag(self);
}
