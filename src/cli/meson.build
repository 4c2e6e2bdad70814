cli_sources = files(
  'cli.c', 'command_check.c', 'command_render.c', 'command_run.c', 'main.c',
)
