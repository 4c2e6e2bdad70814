core_sources += files('messages_text.c')
