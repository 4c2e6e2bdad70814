core_tests += {'game': files(
  'accents_test.c', 'font_test.c', 'history_test.c', 'scenery_test.c', 'stored_test.c',
  'transfer_test.c', 'value_test.c',
)}
support_sources += import('fs').copyfile('version-1.tap')
