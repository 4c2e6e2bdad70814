core_benches += {'formats': format_samples + files('formats_bench.c')}
