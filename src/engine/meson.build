# The open engine, its loader and the music's player are programs for the Z80, which the host carries as bytes.
sdcc = find_program('sdcc')
sdas = find_program('sdasz80')
fs = import('fs')
engine_headers = rules_headers + files(
  'builds.h', 'chunks.h', 'direct.h', 'engine.h', 'front/level.h', 'layout.h',
  'map.h', 'music/index.h', 'screens.h', 'beeper_tunes.h', '../zx/keys.h',
)

add_languages('c', native: true)
describe_map = executable('describe-map', 'describe_map.c',
  include_directories: includes, native: true)
memory_map = custom_target(output: 'map.inc', command: describe_map, capture: true)

compile = [find_program('compile.py'), memory_map, '@INPUT@', '@OUTPUT@']
script_environment = {'PYTHONDONTWRITEBYTECODE': '1'}

# Earlier files get the quicker memory.
engine_assembly = files(
  'entries.s',
  'view/classify.s',
  'view/colours.s',
  'view/compose.s',
  'view/cull.s',
  'view/draw.s',
  'view/figures.s',
  'view/maps.s',
  'view/outline.s',
  'view/paint.s',
  'view/review.s',
  'view/strip.s',
  'view/things.s',
  'view/tiles.s',
  'interrupt.s',
  'frames.s',
  'keys.s',
  'front/key_names.s',
  'rules.s',
  'sound.s',
  'digits.s',
  'gauges.s',
  'fetch.s',
  'message.s',
  'printer.s',
  'unpack.s',
  'front/pen.s',
  'front/screen.s',
)
objects = {}
foreach source : engine_assembly + files('loader.s', 'music/player.s')
  objects += {fs.stem(source): custom_target(input: source, output: '@BASENAME@.json',
    depend_files: ['builds.py', 'music/line.inc', 'music/sound.inc', 'opcodes.inc',
      'paging.inc', 'view/figures.inc', 'view/pairs.inc', 'view/view.inc'],
    env: script_environment,
    command: [compile, sdas, '-g', '-I' + meson.current_source_dir(),
      '-I' + meson.current_build_dir()])}
endforeach

# What runs in each tick is made quick. The rest is made small.
front_sources = files('front/choice.c', 'front/game.c', 'front/level.c',
  'front/turns.c')
foreach source : rules_sources + files('controls.c', 'direct.c') + front_sources
  is_quick = source not in front_sources and not fs.name(source).startswith('set_up')
  objects += {fs.stem(source) + '.c': custom_target(input: source, output: '@BASENAME@_c.json',
    depend_files: engine_headers + files('builds.py'), env: script_environment,
    command: [compile, sdcc, '-mz80', '--std-c11', '-I' + meson.project_source_root() / 'src',
      is_quick ? '--opt-code-speed' : ['--opt-code-size', '--codeseg', 'FRONT']])}
endforeach

engine_objects = []
foreach name, object : objects
  engine_objects += name in ['loader', 'player'] ? [] : object
endforeach

foreach name, linked : {
  'engine': engine_objects,
  'loader': [objects['loader'], objects['unpack']],
  'player': [objects['player']],
}
  image = custom_target(input: linked, output: name + '_image.c',
    depend_files: 'builds.py', env: script_environment,
    command: [find_program('link.py'), sdcc, memory_map, name, '@OUTPUT@', '@INPUT@'])
  core_sources += images_from == '' ? image : files(images_from / 'src/engine' / name + '_image.c')
endforeach
