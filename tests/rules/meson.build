core_tests += {'rules': files(
  'chasers_test.c', 'coverage.c', 'lock_step.c', 'lock_step_test.c', 'own_levels_test.c',
  'rules_test.c', 'scene.c', 'things_test.c',
)}
