core_benches += {'engine': engine_rig + files('figures_bench.c', 'room_bench.c', 'rules_bench.c', 'tape_bench.c', 'tick_bench.c')}
