core_benches += {'formats': format_samples + files('cost.c', 'formats_bench.c', 'import_bench.c')}
