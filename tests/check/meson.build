core_tests += {'check': files(
  'command_test.c', 'findings_test.c', 'fixture.c', 'prover_test.c', 'reach_test.c',
)}
