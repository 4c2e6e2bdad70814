core_benches += {'check': [files('check_bench.c', 'crowd.c', 'phases_bench.c'), check_maze_sources]}
window_benches += {'check': [files('crowd.c', 'overlay_bench.c'), city_studio_sources]}
