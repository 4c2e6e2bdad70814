core_benches += {'engine': engine_rig + files('rules_bench.c', 'tape_bench.c', 'tick_bench.c')}
