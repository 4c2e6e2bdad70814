engine_rig = files('rig.c')
core_tests += {'engine': engine_rig + files(
  'course_test.c', 'format_test.c', 'pace_test.c', 'view_test.c',
)}
