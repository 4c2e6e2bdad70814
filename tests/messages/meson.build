core_tests += {'messages': files('codes_test.c', 'composer_test.c', 'flow_test.c',
  'leftovers_test.c', 'roster_test.c', 'survival_test.c')}
window_tests += {'messages': files('page_test.c')}
