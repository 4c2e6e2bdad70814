core_sources += files(
  'folder.c', 'levels_ini.c', 'parts.c', 'placed_text.c', 'raw.c', 'setting.c', 'templates.c', 'text_file.c',
  'scenery_text.c', 'values.c',
)
core_sources += files('layout_ini.c')
core_sources += files('themes.c')
