window_benches += {'levels': files('page_bench.c')}
