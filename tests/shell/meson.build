window_tests += {
  'shell': city_studio_sources + engine_rig + sprites_page_driver + files(
    'access_test.c', 'edges_test.c', 'fixture.c', 'folder_test.c', 'import_test.c',
    'main_job_test.c', 'opening_test.c', 'pages_test.c', 'patches_test.c', 'room_test.c', 'tour.c',
  ),
  # Those with the shell's threads.
  'jobs': files('closing_test.c', 'fixture.c', 'recovery_test.c', 'saving_test.c', 'worker_test.c'),
}
