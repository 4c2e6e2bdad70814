core_tests += {'check': files(
  'certainty_test.c', 'command_test.c', 'every_state.c', 'findings_test.c', 'fixture.c', 'halls.c',
  'maze.c', 'phases_test.c', 'plan_test.c', 'prover_test.c', 'puzzle.c', 'puzzle_test.c', 'reach_test.c', 'rooms.c',
  'search_test.c', 'state_key_test.c', 'things_test.c', 'way_break_test.c', 'yard.c',
)}
window_tests += {'check': [files('fixture.c', 'halls.c', 'window_test.c'), city_studio_sources]}
check_maze_sources = files('fixture.c', 'maze.c', 'rooms.c', 'yard.c')
