# docs/developers/formats.md says how to build and run these.
foreach name : [
  'basic', 'bps', 'levels', 'library', 'messages', 'music', 'pack', 'pulses', 'screen', 'tapes',
  'vox', 'wav',
]
  executable('fuzz-' + name, 'main.c', 'targets.c', '../music/fuzz.c', '../pack/fuzz.c',
    c_args: '-DFUZZ_TARGET=fuzz_' + name, link_args: '-fsanitize=fuzzer',
    include_directories: test_includes, dependencies: core)
endforeach
