core_benches += {'check': files('check_bench.c')}
