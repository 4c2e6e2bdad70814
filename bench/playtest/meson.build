core_benches += {'playtest': files('start_bench.c'), 'gif': files('gif_bench.c')}
window_benches += {'play': files('window_bench.c')}
