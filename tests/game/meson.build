core_tests += {'game': files(
  'accents_test.c', 'font_test.c', 'history_test.c', 'scenery_test.c', 'stored_test.c',
  'transfer_test.c', 'value_test.c',
)}
support_sources += import('fs').copyfile('version-1.tap')
configure_file(output: 'stored_folder.h',
  configuration: {'VERSION_2_FOLDER': '"@0@"'.format(meson.current_source_dir() / 'version-2')})
