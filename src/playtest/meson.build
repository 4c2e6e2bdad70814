core_sources += files(
  'animation.c', 'cheats.c', 'controls.c', 'foreign_basic.c', 'framing.c', 'key_latch.c',
  'key_script.c', 'keys.c', 'launcher.c', 'loading.c', 'open.c', 'original.c', 'playtest.c',
  'playthrough.c', 'preview.c', 'sound_queue.c', 'timeline.c', 'trail.c', 'word_screen.c',
)
