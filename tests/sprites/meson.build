core_tests += {'sprites': files(
  'easel_test.c', 'extras_test.c', 'font_file_test.c',
  'grid_test.c', 'picture_file_test.c', 'pictures.c', 'png_test.c',
  'screen_test.c', 'sheet_test.c', 'tones_test.c',
)}
sprites_page_driver = files('page_driver.c')
window_tests += {'sprites': sprites_page_driver + files('colours_page_test.c', 'font_page_test.c',
  'frames_page_test.c', 'page_test.c', 'pictures.c', 'screens_page_test.c')}
