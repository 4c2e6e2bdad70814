app_sources += files(
  'city_dialog.c', 'crop_view.c', 'import_dialog.c', 'importing.c', 'screen_dialog.c',
)
