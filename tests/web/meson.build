core_tests += {'web': files('file_test.c')}
window_tests += {'web': files('../shell/fixture.c', 'export_test.c')}

# No sanitizer sees into the browser.
if get_option('b_sanitize') == 'none'
  test('browser', find_program('node'), args: ['--test-reporter=tap', files('page_test.js')],
    env: {'FORMICARY_CLI': cli.full_path()}, depends: cli, priority: 1, timeout: 600)
endif
