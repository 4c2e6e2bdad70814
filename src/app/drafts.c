#include "app/drafts.h"

#include "app/document_property.h"
#include <glib/gi18n.h>

typedef struct {
    FieldId field;
    char *text;
    char *replaces; /* the game's value when it was typed */
} Draft;

struct _FmDrafts {
    GObject parent;
    FmDocument *document;
    GArray *drafts; /* of Draft, oldest first */
};

G_DEFINE_FINAL_TYPE(FmDrafts, fm_drafts, G_TYPE_OBJECT)

enum { PROP_DOCUMENT = 1 };
static guint changed_signal, restored_signal;

FmDrafts *fm_drafts_for(FmDocument *document)
{
    return FM_DRAFTS(fm_document_get_companion(document, FM_TYPE_DRAFTS));
}

static Draft *draft_at(FmDrafts *self, guint index)
{
    return &g_array_index(self->drafts, Draft, index);
}

static int find(FmDrafts *self, FieldId field)
{
    for (guint i = 0; i < self->drafts->len; i++)
        if (draft_at(self, i)->field.kind == field.kind &&
            draft_at(self, i)->field.index == field.index)
            return i;
    return -1;
}

const char *fm_drafts_get(FmDrafts *self, FieldId field)
{
    const int index = find(self, field);
    return index < 0 ? NULL : draft_at(self, index)->text;
}

void fm_drafts_set(FmDrafts *self, FieldId field, const char *text)
{
    if (g_strcmp0(text, fm_drafts_get(self, field)) == 0)
        return;
    const int index = find(self, field);
    if (index >= 0)
        g_array_remove_index(self->drafts, index);
    if (text) {
        const Draft draft = {field, g_strdup(text),
                             field_read(field, fm_document_get_committed(self->document))};
        g_array_append_val(self->drafts, draft);
    }
    g_signal_emit(self, changed_signal, 0);
}

char *fm_drafts_explain(FmDrafts *self, FieldId field)
{
    Game game = *fm_document_get_committed(self->document);
    g_autoptr(GError) error = NULL;
    if (field_write(field, &game, fm_drafts_get(self, field), &error))
        game_file_accepts(fm_document_get_file(self->document), &game, &error);
    return g_strdup(error ? error->message
                          : _("it has room now, and goes in when you return to it"));
}

char *fm_drafts_describe(FmDrafts *self, GameParts parts)
{
    g_autoptr(GString) names = g_string_new(NULL);
    FieldId last = {0};
    int count = 0;
    for (guint i = 0; i < self->drafts->len; i++) {
        if (!(field_part(draft_at(self, i)->field.kind) & parts))
            continue;
        last = draft_at(self, i)->field;
        g_autofree char *name = field_name(last);
        g_string_append_printf(names, count++ ? _(", “%s”") : _("“%s”"), name);
    }
    if (count == 0)
        return NULL;
    if (count > 1)
        return g_strdup_printf(_("What you typed for %s is not in the game."), names->str);
    g_autofree char *reason = fm_drafts_explain(self, last);
    return g_strdup_printf(_("What you typed for %s is not in the game: %s."), names->str, reason);
}

GHashTable *fm_drafts_copy(FmDrafts *self)
{
    GHashTable *texts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (guint i = 0; i < self->drafts->len; i++)
        g_hash_table_insert(texts, field_key(draft_at(self, i)->field),
                            g_strdup(draft_at(self, i)->text));
    return texts;
}

void fm_drafts_restore(FmDrafts *self, GHashTable *texts)
{
    for (FieldId field = {0}; field.kind < FIELD_KIND_COUNT; field.kind++)
        for (field.index = 0; field.index < field_count(field.kind); field.index++) {
            g_autofree char *key = field_key(field);
            fm_drafts_set(self, field, g_hash_table_lookup(texts, key));
        }
    g_signal_emit(self, restored_signal, 0);
}

static void drop_outdated(FmDrafts *self)
{
    for (guint i = self->drafts->len; i-- > 0;) {
        const Draft *draft = draft_at(self, i);
        g_autofree char *value =
            field_read(draft->field, fm_document_get_committed(self->document));
        if (!g_str_equal(value, draft->replaces))
            fm_drafts_set(self, draft->field, NULL);
    }
}

static void drop_all(FmDrafts *self)
{
    while (self->drafts->len)
        fm_drafts_set(self, draft_at(self, 0)->field, NULL);
}

static void fm_drafts_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    FmDrafts *self = FM_DRAFTS(object);
    self->document = g_value_get_object(value);
    g_signal_connect_object(self->document, "replaced", G_CALLBACK(drop_all), self,
                            G_CONNECT_SWAPPED);
    /* Pages refresh on the first; committing what a drag has previewed sends only the second. */
    g_signal_connect_object(self->document, "changed", G_CALLBACK(drop_outdated), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "state-changed", G_CALLBACK(drop_outdated), self,
                            G_CONNECT_SWAPPED);
}

static void fm_drafts_finalize(GObject *object)
{
    g_array_unref(FM_DRAFTS(object)->drafts);
    G_OBJECT_CLASS(fm_drafts_parent_class)->finalize(object);
}

static void fm_drafts_class_init(FmDraftsClass *class)
{
    G_OBJECT_CLASS(class)->set_property = fm_drafts_set_property;
    G_OBJECT_CLASS(class)->finalize = fm_drafts_finalize;
    fm_install_document_property(G_OBJECT_CLASS(class), PROP_DOCUMENT);
    changed_signal = g_signal_new("changed", FM_TYPE_DRAFTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
    restored_signal = g_signal_new("restored", FM_TYPE_DRAFTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void draft_clear(gpointer draft)
{
    g_free(((Draft *)draft)->text);
    g_free(((Draft *)draft)->replaces);
}

static void fm_drafts_init(FmDrafts *self)
{
    self->drafts = g_array_new(FALSE, FALSE, sizeof(Draft));
    g_array_set_clear_func(self->drafts, draft_clear);
}
