core_tests += {
  'parts': files('ini.c', 'levels_ini_test.c', 'own_levels_ini_test.c',
    'layout_test.c',
    'parts_test.c', 'prose_test.c', 'rescues_test.c', 'scenery_ini_test.c',
    'templates_test.c', 'text_file_test.c', 'word_screen_test.c', 'zombies_test.c'),
}
window_tests += {
  'levels': files('markers_test.c', 'page_test.c', 'rescue_list_test.c'),
}
