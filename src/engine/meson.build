# The open engine is a program for the Z80, which the host carries as bytes.
sdcc = find_program('sdcc')
sdas = find_program('sdasz80')
engine_headers = files('image.h', 'layout.h', 'words.h') + rules_headers
sdcc_compile = [sdcc, '-mz80', '--std-c11', '-I' + meson.project_source_root() / 'src']

z80_objects = []
foreach source : files('entries.s')
  z80_objects += custom_target(input: source, output: '@BASENAME@.rel',
    command: [sdas, '-g', '-I' + meson.current_source_dir(), '-o', '@OUTPUT@', '@INPUT@'])
endforeach

linked_engine = custom_target(input: z80_objects, output: 'engine.ihx',
  command: [sdcc, '-mz80', '--no-std-crt0', '--code-loc', '0x8020', '--data-loc', '0xB200',
    '-o', '@OUTPUT@', '@INPUT@'])
core_sources += custom_target(input: linked_engine, output: 'image.c',
  command: [find_program('embed.py'), '@INPUT@', '@OUTPUT@'])
