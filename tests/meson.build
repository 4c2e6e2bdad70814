# Each folder is one program. It adds itself to core_tests, and its window tests to window_tests.
core_tests = {}
window_tests = {}
# Helpers that several programs use.
support_sources = files('support/test.c')

foreach folder : [
  'game', 'spectrum', 'rules', 'engine', 'formats', 'parts', 'city', 'sprites', 'messages',
  'playtest', 'check', 'ground',
]
  subdir(folder)
endforeach

test_includes = include_directories('.')
test_support = declare_dependency(
  link_with: static_library('support', support_sources,
    include_directories: test_includes, dependencies: [core, json_glib]),
  include_directories: test_includes,
  dependencies: [core, json_glib],
)

foreach name, sources : core_tests
  test(name, executable('test-' + name, sources, dependencies: test_support),
    args: ['--tap', '--keep-going'], protocol: 'tap', depends: cli, timeout: 300)
endforeach

if get_option('fuzz')
  subdir('fuzz')
endif
