core_benches += {'engine': engine_rig + files('tape_bench.c', 'tick_bench.c')}
