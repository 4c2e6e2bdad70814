cli_sources = files(
  'check_report.c', 'cli.c', 'command_check.c', 'command_folder.c', 'command_info.c',
  'command_parts.c', 'command_patches.c', 'command_render.c', 'command_run.c', 'command_tapes.c',
  'import_fitting.c', 'main.c', 'option_values.c',
)
