core_benches += {'ground': files('paint_bench.c')}
window_benches += {'ground': ground_view_driver + files('view_bench.c')}
