window_tests += {'monkey': files(
  '../shell/fixture.c', '../shell/tour.c', 'answers_test.c', 'dialogs.c', 'monkey.c', 'monkey_test.c',
  'props.c',
)}
