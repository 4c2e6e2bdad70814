core_benches += {'pack': pack_samples + files('pack_bench.c')}
