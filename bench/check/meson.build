core_benches += {'check': files('check_bench.c')}
window_benches += {'check': [files('overlay_bench.c'), city_studio_sources]}
