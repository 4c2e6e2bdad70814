core_sources += files(
  'city_png.c', 'city_source.c', 'city_vox.c', 'relief.c', 'scene_png.c', 'vox_model.c',
  'vox_scene.c',
)
