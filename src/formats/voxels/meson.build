core_sources += files('city_png.c', 'scene_png.c')
