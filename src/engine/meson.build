# The open engine is a program for the Z80, which the host carries as bytes.
sdcc = find_program('sdcc')
sdas = find_program('sdasz80')
engine_headers = rules_headers + files(
  'engine.h', 'front/pen.h', 'front/screens.h', 'layout.h', 'map.h', 'words.h',
)

add_languages('c', native: true)
describe_map = executable('describe-map', 'describe_map.c',
  include_directories: includes, native: true)
memory_map = custom_target(output: 'map.inc', command: describe_map, capture: true)

z80_objects = []
foreach source : files(
  'entries.s', 'frame.s', 'gauges.s', 'message.s', 'printer.s', 'rules.s', 'sound.s',
  'front/plot.s', 'view/classify.s', 'view/compose.s', 'view/cull.s', 'view/draw.s', 'view/figures.s',
  'view/maps.s', 'view/paint.s', 'view/tiles.s',
)
  z80_objects += custom_target(input: [source, memory_map], output: import('fs').stem(source) + '.rel',
    depend_files: 'view/view.inc',
    command: [sdas, '-g', '-I' + meson.current_source_dir(), '-I' + meson.current_build_dir(),
      '-o', '@OUTPUT@', '@INPUT0@'])
endforeach

# What runs in each tick is made quick, and lies in uncontended memory. The rest is made small.
front_sources = files('front/cards.c', 'front/game.c', 'front/panel.c', 'front/pen.c')
foreach source : rules_sources + files('controls.c') + front_sources
  is_quick = source not in front_sources and import('fs').name(source) != 'set_up.c'
  z80_objects += custom_target(input: source, output: '@BASENAME@.rel',
    depend_files: engine_headers,
    command: [sdcc, '-mz80', '--std-c11', '-I' + meson.project_source_root() / 'src',
      is_quick ? '--opt-code-speed' : ['--opt-code-size', '--codeseg', 'FRONT'],
      '-c', '-o', '@OUTPUT@', '@INPUT@'])
endforeach

core_sources += custom_target(input: z80_objects, output: 'image.c',
  command: [find_program('link.py'), sdcc, memory_map, '@OUTPUT@', '@INPUT@'])
