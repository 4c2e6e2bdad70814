core_sources += files(
  'levels_ini.c', 'parts.c', 'raw.c', 'setting.c', 'templates.c', 'text_file.c', 'values.c',
)
