core_tests += {'spectrum': files(
  'ay_test.c', 'display_test.c', 'machine_test.c', 'paging_test.c', 'program.c', 'recording_test.c',
  'rom_test.c', 'snapshot_test.c', 'sound_test.c', 'suites_test.c', 'tape_test.c',
  'traced_z80.c', 'z80_test.c',
)}
