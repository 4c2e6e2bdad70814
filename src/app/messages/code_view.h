/* The message's coded text, with its faults marked. It shares the composer's selection. */
#pragma once

#include "app/messages/message_editor.h"
#include <adwaita.h>

#define FM_TYPE_CODE_VIEW fm_code_view_get_type()
G_DECLARE_FINAL_TYPE(FmCodeView, fm_code_view, FM, CODE_VIEW, GtkTextView)

void fm_code_view_attach(FmCodeView *self, FmMessageEditor *editor);
