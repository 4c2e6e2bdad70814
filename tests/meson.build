# Each folder is one program. It adds itself to core_tests, and its window tests to window_tests.
core_tests = {}
window_tests = {}
# Helpers that several programs use.
support_sources = files(
  'support/expected_view.c', 'support/fuse.c', 'support/games.c', 'support/machine.c',
  'support/pictures.c', 'support/shell.c', 'support/test.c',
)

foreach folder : [
  'game', 'spectrum', 'rules', 'engine', 'formats', 'pack', 'parts', 'city', 'sprites', 'messages',
  'playtest', 'music', 'check', 'ground', 'shell', 'language', 'monkey', 'web', 'templates',
]
  subdir(folder)
endforeach

# See support/thread_order.c.
thread_order = []
if get_option('b_sanitize') == 'thread'
  wraps = []
  foreach function : [
    'g_atomic_rc_box_release_full', 'g_cond_wait', 'g_cond_wait_until', 'g_idle_add_once',
    'g_mutex_lock', 'g_mutex_unlock', 'g_once_init_enter', 'g_once_init_leave',
    'g_task_propagate_boolean', 'g_task_return_boolean', 'g_task_return_error',
    'g_task_run_in_thread', 'g_thread_pool_free', 'g_thread_pool_new', 'g_thread_pool_push',
  ]
    wraps += '-Wl,--wrap=' + function
  endforeach
  thread_order = declare_dependency(sources: files('support/thread_order.c'), link_args: wraps)
endif

test_includes = include_directories('.')
test_support = declare_dependency(
  link_with: static_library('support', support_sources,
    include_directories: test_includes, dependencies: [core, json_glib]),
  include_directories: test_includes,
  dependencies: [core, json_glib, thread_order],
)

# GLib and Meson would choose these at random, and a failure could not be had again.
test_arguments = ['--tap', '--keep-going', '--seed=R02S19831983198319831983198319831983']
test_environment = {'MALLOC_PERTURB_': '165'}

# The longest start first, so that none is left to run alone at the end.
priorities = {'monkey': 2, 'check': 1}

foreach name, sources : core_tests
  header = sources.length() > 5 ? '../build-aux/pch/core_pch.h' : []
  test(name, executable('test-' + name, sources, c_pch: header, dependencies: test_support),
    args: test_arguments, env: test_environment, protocol: 'tap', depends: cli, timeout: 900,
    priority: priorities.get(name, 0))
endforeach

if get_option('fuzz')
  subdir('fuzz')
endif

x11 = [dependency('x11'), dependency('xtst')]
window_support = declare_dependency(
  link_with: static_library('driver', 'support/display.c', 'support/driver.c',
    dependencies: [test_support, app, x11]),
  dependencies: [test_support, app, x11],
)

# GTK has leaks of its own, which only the slow unwinder can tell from ours.
# Its allocations have deep stacks, which are slow to keep whole.
window_environment = test_environment + {
  'ASAN_OPTIONS': 'malloc_context_size=8',
  'LSAN_OPTIONS': 'detect_leaks=0',
  'G_SLICE': 'always-malloc',
}
foreach name, sources : window_tests
  header = sources.length() > 3 ? '../build-aux/pch/app_pch.h' : []
  test('window-' + name,
    executable('test-window-' + name, sources, c_pch: header, dependencies: window_support,
      override_options: window_options),
    args: test_arguments, protocol: 'tap', depends: [cli, program, schemas, manual],
    suite: name == 'monkey' ? 'monkeys' : [],
    env: window_environment, priority: priorities.get(name, 1), timeout: 900)
endforeach
