core_benches += {'formats': format_samples + files('formats_bench.c', 'import_bench.c')}
