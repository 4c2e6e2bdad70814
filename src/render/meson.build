core_sources += files('picture.c')
subdir('ground')
