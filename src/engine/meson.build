# The open engine and its loader are programs for the Z80, which the host carries as bytes.
sdcc = find_program('sdcc')
sdas = find_program('sdasz80')
fs = import('fs')
engine_headers = rules_headers + files(
  'chunks.h', 'direct.h', 'engine.h', 'front/level.h', 'layout.h', 'map.h', 'screens.h',
)

add_languages('c', native: true)
describe_map = executable('describe-map', 'describe_map.c',
  include_directories: includes, native: true)
memory_map = custom_target(output: 'map.inc', command: describe_map, capture: true)

assembled = {}
foreach source : [
  'entries.s', 'fetch.s', 'frame.s', 'gauges.s', 'keys.s', 'loader.s', 'message.s', 'printer.s',
  'rules.s',
  'sound.s', 'unpack.s', 'front/pen.s', 'front/screen.s', 'view/classify.s', 'view/compose.s',
  'view/cull.s', 'view/draw.s', 'view/figures.s', 'view/maps.s', 'view/outline.s', 'view/paint.s',
  'view/tiles.s',
]
  assembled += {source: custom_target(input: [source, memory_map], output: fs.stem(source) + '.rel',
    depend_files: ['paging.inc', 'view/view.inc'],
    command: [sdas, '-g', '-I' + meson.current_source_dir(), '-I' + meson.current_build_dir(),
      '-o', '@OUTPUT@', '@INPUT0@'])}
endforeach

engine_objects = [assembled['entries.s']]
foreach source, object : assembled
  engine_objects += source in ['entries.s', 'loader.s'] ? [] : object
endforeach

# What runs in each tick is made quick, and lies in uncontended memory. The rest is made small.
front_sources = files('direct.c', 'front/choice.c', 'front/game.c', 'front/level.c')
foreach source : rules_sources + files('controls.c') + front_sources
  is_quick = source not in front_sources and fs.name(source) != 'set_up.c'
  engine_objects += custom_target(input: source, output: '@BASENAME@.rel',
    depend_files: engine_headers,
    command: [sdcc, '-mz80', '--std-c11', '-I' + meson.project_source_root() / 'src',
      is_quick ? '--opt-code-speed' : ['--opt-code-size', '--codeseg', 'FRONT'],
      '-c', '-o', '@OUTPUT@', '@INPUT@'])
endforeach

foreach name, objects : {
  'engine': engine_objects, 'loader': [assembled['loader.s'], assembled['unpack.s']],
}
  core_sources += custom_target(input: objects, output: name + '_image.c',
    command: [find_program('link.py'), sdcc, memory_map, name, '@OUTPUT@', '@INPUT@'])
endforeach
