launch_peer = executable('empty-window', 'empty_window.c', dependencies: [gtk, adwaita],
  build_by_default: false)
window_benches += {'launch': [files('launch_bench.c'), tiled_map_sources]}
