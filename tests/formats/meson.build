format_samples = files('samples.c')
core_tests += {'formats': format_samples + files(
  '../fuzz/targets.c', 'basic_test.c', 'campaign.c', 'cli_test.c', 'disk_test.c', 'edits.c',
  'folder_test.c', 'fuzz_test.c', 'loader_test.c', 'original_test.c', 'patch_test.c', 'property_test.c', 'pulses_test.c',
  'snapshot_test.c', 'tape_test.c', 'wav_test.c',
)}
