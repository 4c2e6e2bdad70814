core_sources += files(
  'folder.c', 'layout_ini.c', 'levels_ini.c', 'parts.c', 'placed_text.c', 'raw.c', 'scenery_text.c',
  'setting.c', 'templates.c', 'themes.c', 'values.c',
)
