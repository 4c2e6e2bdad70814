# The open engine is a program for the Z80, which the host carries as bytes.
sdcc = find_program('sdcc')
sdas = find_program('sdasz80')
engine_headers = rules_headers + files(
  'engine.h', 'front/pen.h', 'front/screens.h', 'image.h', 'layout.h', 'words.h',
)

z80_objects = []
foreach source : files(
  'entries.s', 'frame.s', 'gauges.s', 'message.s', 'sound.s', 'front/plot.s', 'view/classify.s',
  'view/compose.s', 'view/cull.s', 'view/draw.s', 'view/figures.s', 'view/maps.s', 'view/paint.s',
  'view/tiles.s',
)
  z80_objects += custom_target(input: source, output: '@BASENAME@.rel',
    depend_files: 'view/view.inc',
    command: [sdas, '-g', '-I' + meson.current_source_dir(), '-o', '@OUTPUT@', '@INPUT@'])
endforeach

# What runs in each tick is made quick, and lies in uncontended memory. The rest is made small.
front_sources = files('front/cards.c', 'front/game.c', 'front/panel.c', 'front/pen.c')
foreach source : rules_sources + files('addresses.c', 'controls.c') + front_sources
  is_quick = source not in front_sources and import('fs').name(source) != 'set_up.c'
  z80_objects += custom_target(input: source, output: '@BASENAME@.rel',
    depend_files: engine_headers,
    command: [sdcc, '-mz80', '--std-c11', '-I' + meson.project_source_root() / 'src',
      is_quick ? '--opt-code-speed' : ['--opt-code-size', '--codeseg', 'FRONT'],
      '-c', '-o', '@OUTPUT@', '@INPUT@'])
endforeach

linked_engine = custom_target(input: z80_objects, output: 'engine.ihx',
  command: [sdcc, '-mz80', '--no-std-crt0', '--code-loc', '0x8020', '--data-loc', '0xB600',
    '-Wl-b_FRONT=0x6D00', '-Wl-b_TILES=0x9700', '-Wl-b_VIEW=0xAC00', '-Wl-b_FRAME=0xB2B2',
    '-o', '@OUTPUT@', '@INPUT@'])
core_sources += custom_target(input: linked_engine, output: 'image.c',
  command: [find_program('embed.py'), '@INPUT@', '@OUTPUT@'])
