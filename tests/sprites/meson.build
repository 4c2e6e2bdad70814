core_tests += {'sprites': files(
  'easel_test.c', 'pictures.c', 'png_test.c', 'sheet_test.c',
)}
