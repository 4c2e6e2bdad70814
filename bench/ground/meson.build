core_benches += {'ground': files('paint_bench.c')}
