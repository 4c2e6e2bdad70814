benchmark('web', find_program('node'), args: files('page_bench.js'),
  env: {'FORMICARY_CLI': cli.full_path()}, depends: cli, timeout: 600)
