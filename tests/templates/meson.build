core_tests += {'templates': engine_rig + files(
  'qaop.c', 'starter_test.c', 'tape_test.c', 'vault_test.c', 'walkthrough.c',
)}

# No sanitizer sees into the browser.
if get_option('b_sanitize') == 'none'
  walkthroughs = executable('print-walkthroughs', 'print_walkthroughs.c', 'qaop.c',
    'walkthrough.c', include_directories: '..', dependencies: [core, json_glib])
  test('browser-templates', find_program('node'),
    args: ['--test-reporter=tap', files('page_test.js')],
    env: {'FORMICARY_CLI': cli.full_path(), 'FORMICARY_WALKTHROUGHS': walkthroughs.full_path()},
    depends: [cli, walkthroughs], priority: 1, timeout: 600)
endif
