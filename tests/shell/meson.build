window_tests += {'shell': files(
  'fixture.c', 'opening_test.c', 'pages_test.c', 'recovery_test.c', 'saving_test.c',
)}
