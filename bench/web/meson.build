benchmark('web', find_program('node'), args: [files('page_bench.js'), save_full_game],
  env: {'FORMICARY_CLI': cli.full_path()}, depends: cli, timeout: 600)
