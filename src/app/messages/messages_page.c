#include "app/messages/messages_page.h"

struct _FmMessagesPage {
    FmPage parent;
};

G_DEFINE_FINAL_TYPE(FmMessagesPage, fm_messages_page, FM_TYPE_PAGE)

static void fm_messages_page_class_init(FmMessagesPageClass *class)
{
}

static void fm_messages_page_init(FmMessagesPage *self)
{
}
