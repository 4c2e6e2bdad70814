core_sources += files('page_file.c')
