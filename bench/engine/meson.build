core_benches += {'engine': engine_rig + files('tick_bench.c')}
