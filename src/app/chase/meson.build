app_sources += files('chase_layer.c')
