window_tests += {'shell': city_studio_sources + engine_rig + sprites_page_driver + files(
  'access_test.c', 'edges_test.c', 'closing_test.c', 'fixture.c', 'folder_test.c', 'import_test.c',
  'main_job_test.c', 'opening_test.c', 'room_test.c',
  'pages_test.c', 'patches_test.c', 'recovery_test.c', 'saving_test.c', 'tour.c', 'worker_test.c',
)}
