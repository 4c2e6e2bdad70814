# Each folder adds its programs to core_benches or window_benches. build-aux/bench runs them all.
core_benches = {}
window_benches = {}

foreach folder : ['spectrum', 'engine', 'formats', 'pack', 'city', 'sprites', 'playtest', 'music', 'check', 'ground', 'levels', 'shell', 'journey', 'web']
  subdir(folder)
endforeach

foreach name, sources : core_benches
  benchmark(name, executable('bench-' + name, sources, dependencies: test_support),
    depends: cli, timeout: 600)
endforeach

foreach name, sources : window_benches
  benchmark('window-' + name, executable('bench-window-' + name, sources, dependencies: window_support),
    depends: [cli, program, schemas, launch_peer], timeout: 600)
endforeach
