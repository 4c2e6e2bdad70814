shared_module('frame-counter', 'frame_counter.c', name_prefix: '', name_suffix: 'so',
  override_options: ['b_sanitize=none'])
core_benches += {'spectrum': files('fuse_bench.c')}
