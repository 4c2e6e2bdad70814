core_tests += {'formats': files(
  '../fuzz/targets.c', 'fuzz_test.c', 'samples.c',
)}
