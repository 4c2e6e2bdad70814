app_sources += files('levels_page.c', 'marker.c', 'marker_layer.c')
