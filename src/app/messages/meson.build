app_sources += files('messages_page.c')
