core_sources += files('recognise.c')
