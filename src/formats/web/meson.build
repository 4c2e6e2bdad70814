core_sources += files('page_element.c')
