tiled_map_sources = files('tiled_map.c')
core_benches += {'city': [files('render_bench.c'), tiled_map_sources]}
window_benches += {'city': [files('frame_bench.c'), city_studio_sources]}
