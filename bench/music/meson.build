core_benches += {'music': music_helpers + files('player_bench.c')}
