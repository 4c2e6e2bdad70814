format_samples = files('samples.c')
fuzz_targets = files(
  '../fuzz/full_game.c', '../fuzz/open_targets.c', '../fuzz/part_targets.c', '../fuzz/tape_targets.c',
)
core_tests += {'formats': format_samples + fuzz_targets + files(
  'basic_test.c', 'campaign.c', 'cli_test.c', 'disk_test.c', 'edits.c',
  'folder_test.c', 'fuzz_test.c', 'loader_test.c', 'original_test.c', 'patch_test.c', 'property_test.c', 'pulses_test.c',
  'snapshot_test.c', 'tape_test.c', 'wav_test.c',
)}
