core_tests += {'city': files(
  'buildings_test.c', 'files_test.c', 'oracle_test.c', 'painter_test.c', 'painting.c', 'placing_test.c',
  'selection_test.c', 'stencil_test.c', 'tools_test.c', 'walking_test.c',
)}
city_studio_sources = files('studio.c')
window_tests += {'city': [files('castle_test.c', 'painting.c', 'things_test.c', 'town_test.c'), city_studio_sources]}
