# The unpacker alone, linked at address 0.
lone_unpacker = custom_target(output: 'unpack.bin',
  input: custom_target(output: 'unpack.ihx',
    input: custom_target(input: meson.project_source_root() / 'src/engine/unpack.s',
      output: 'unpack.rel', command: [find_program('sdasz80'), '-o', '@OUTPUT@', '@INPUT@']),
    command: [find_program('sdldz80'), '-n', '-i', '@OUTPUT@', '@INPUT@']),
  command: [find_program('makebin'), '-p', '@INPUT@', '@OUTPUT@'])
pack_samples = [files('samples.c'), lone_unpacker]
core_tests += {'pack': pack_samples + files('fuzz.c', 'pack_test.c')}
