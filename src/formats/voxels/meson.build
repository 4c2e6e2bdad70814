core_sources += files('city_png.c', 'city_vox.c', 'scene_png.c', 'vox_scene.c')
