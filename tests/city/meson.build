core_tests += {'city': files(
  'files_test.c', 'painter_test.c', 'painting.c', 'selection_test.c', 'stencil_test.c',
  'tools_test.c',
)}
window_tests += {'city': files('studio.c', 'town_test.c')}
