#include "app/page.h"

#include "app/document_property.h"
#include "app/drafts.h"
#include "app/notify.h"
#include "app/resting.h"

typedef struct {
    FmDocument *document;
    GameParts stale;
} FmPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(FmPage, fm_page, ADW_TYPE_BIN)

enum { PROP_DOCUMENT = 1 };

static FmPagePrivate *private_of(FmPage *self)
{
    return fm_page_get_instance_private(self);
}

static void catch_up(FmPage *self)
{
    const GameParts parts = private_of(self)->stale;
    private_of(self)->stale = 0;
    if (parts && FM_PAGE_GET_CLASS(self)->refresh)
        FM_PAGE_GET_CLASS(self)->refresh(self, parts);
}

static void on_changed(FmPage *self, GameParts parts)
{
    private_of(self)->stale |= parts;
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        catch_up(self);
}

static void fm_page_map(GtkWidget *widget)
{
    catch_up(FM_PAGE(widget));
    GTK_WIDGET_CLASS(fm_page_parent_class)->map(widget);
    catch_up(FM_PAGE(widget));
}

/* Drafts are about to go out of sight. */
static void fm_page_unmap(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(fm_page_parent_class)->unmap(widget);
    if (!gtk_widget_get_mapped(GTK_WIDGET(gtk_widget_get_root(widget))))
        return;
    g_autofree char *drafts = fm_drafts_describe(
        fm_drafts_for(private_of(FM_PAGE(widget))->document), FM_PAGE_GET_CLASS(widget)->parts);
    if (drafts)
        fm_notify(widget, "%s", drafts);
}

static void on_drafts_restored(FmPage *self)
{
    on_changed(self, FM_PAGE_GET_CLASS(self)->parts);
}

static void on_showing_changed(FmPage *self)
{
    on_changed(self, PART_CITY | PART_LEVELS);
}

/* GTK's own would call grab_focus, which sends Tab to the canvas past all that comes before it. */
static gboolean fm_page_focus(GtkWidget *widget, GtkDirectionType direction)
{
    return gtk_widget_child_focus(adw_bin_get_child(ADW_BIN(widget)), direction);
}

static void follow(FmPage *self, const char *signal, GCallback handler)
{
    if (handler)
        g_signal_connect_object(private_of(self)->document, signal, handler, self,
                                G_CONNECT_SWAPPED);
}

static void fm_page_constructed(GObject *object)
{
    FmPage *self = FM_PAGE(object);
    G_OBJECT_CLASS(fm_page_parent_class)->constructed(object);
    /* First, so that the drafts have followed the document by the time that the page does. */
    g_signal_connect_object(fm_drafts_for(private_of(self)->document), "restored",
                            G_CALLBACK(on_drafts_restored), self, G_CONNECT_SWAPPED);
    follow(self, "changed", G_CALLBACK(on_changed));
    follow(self, "showing-changed", G_CALLBACK(on_showing_changed));
    follow(self, "interrupt", G_CALLBACK(FM_PAGE_GET_CLASS(self)->interrupt));
    follow(self, "replaced", G_CALLBACK(FM_PAGE_GET_CLASS(self)->replaced));
}

static void fm_page_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    private_of(FM_PAGE(object))->document = g_value_dup_object(value);
}

static void fm_page_dispose(GObject *object)
{
    g_signal_handlers_disconnect_by_data(private_of(FM_PAGE(object))->document, object);
    G_OBJECT_CLASS(fm_page_parent_class)->dispose(object);
}

static void fm_page_finalize(GObject *object)
{
    g_object_unref(private_of(FM_PAGE(object))->document);
    G_OBJECT_CLASS(fm_page_parent_class)->finalize(object);
}

static void fm_page_class_init(FmPageClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->constructed = fm_page_constructed;
    object_class->set_property = fm_page_set_property;
    object_class->dispose = fm_page_dispose;
    object_class->finalize = fm_page_finalize;
    GTK_WIDGET_CLASS(class)->map = fm_page_map;
    GTK_WIDGET_CLASS(class)->unmap = fm_page_unmap;
    GTK_WIDGET_CLASS(class)->focus = fm_page_focus;
    fm_install_document_property(object_class, PROP_DOCUMENT);
}

static void fm_page_init(FmPage *self)
{
    private_of(self)->stale = PART_ALL;
    fm_rest_when_unseen(ADW_BIN(self));
}

FmPage *fm_page_new(const FmPageKind *kind, FmDocument *document)
{
    FmPage *page = g_object_new(kind->get_type(), "document", document, NULL);
    if (FM_PAGE_GET_CLASS(page)->commands)
        fm_commands_install(GTK_WIDGET(page), FM_PAGE_GET_CLASS(page)->commands);
    return page;
}

FmDocument *fm_page_get_document(FmPage *self)
{
    return private_of(self)->document;
}

void fm_page_save_view(FmPage *self, GVariantDict *view)
{
    if (FM_PAGE_GET_CLASS(self)->save_view)
        FM_PAGE_GET_CLASS(self)->save_view(self, view);
}

void fm_page_restore_view(FmPage *self, GVariantDict *view)
{
    if (FM_PAGE_GET_CLASS(self)->restore_view)
        FM_PAGE_GET_CLASS(self)->restore_view(self, view);
}

gboolean fm_page_take_dropped(FmPage *self, GFile *file)
{
    const FmPageClass *class = FM_PAGE_GET_CLASS(self);
    return class->take_dropped && class->take_dropped(self, file);
}

FmPage *fm_page_show(GtkWidget *from, const char *name)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(from));
    g_autoptr(FmPage) page = NULL;
    gtk_widget_activate_action(window, "win.page", "s", name);
    g_object_get(window, "page", &page, NULL);
    return page; /* the window keeps it alive */
}

FmDocument *fm_document_of(GtkWidget *widget)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(widget));
    while (window && !GTK_IS_APPLICATION_WINDOW(window))
        window = gtk_window_get_transient_for(window);
    g_autoptr(FmDocument) document = NULL;
    if (window)
        g_object_get(window, "document", &document, NULL);
    return document; /* the window holds it */
}
