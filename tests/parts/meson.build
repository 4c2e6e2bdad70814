core_tests += {
  'parts': files('levels_ini_test.c', 'parts_test.c', 'templates_test.c', 'text_file_test.c'),
}
