full_game_sources = files('full_game.c', '../check/crowd.c')
core_benches += {'journey': [files('command_bench.c', '../formats/cost.c'), full_game_sources]}
window_benches += {'journey': [files('window_bench.c'), full_game_sources]}
save_full_game = executable('save-full-game', 'save_full_game.c', full_game_sources,
  dependencies: test_support)
