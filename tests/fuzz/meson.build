# docs/developers/formats.md says how to build and run these.
targets = static_library('targets', fuzz_targets, '../music/fuzz.c', '../pack/fuzz.c',
  include_directories: test_includes, dependencies: core)
foreach name : [
  'basic', 'bps', 'chunks', 'folder', 'font', 'layout', 'levels', 'library', 'messages', 'music',
  'pack', 'page', 'pictures', 'pulses', 'screen', 'tapes', 'vox', 'wav',
]
  executable('fuzz-' + name, 'main.c', c_args: '-DFUZZ_TARGET=fuzz_' + name,
    link_args: '-fsanitize=fuzzer', link_with: targets, include_directories: test_includes,
    dependencies: core)
endforeach
