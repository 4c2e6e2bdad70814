# These also build freestanding.
control_sources = files('../engine/direct.c', 'controls.c', 'held_keys.c', 'key_latch.c')

core_sources += control_sources + files(
  'animation.c', 'carry_over.c', 'cheats.c', 'foreign_basic.c', 'framing.c',
  'open_edit.c', 'open_resume.c',
  'key_script.c', 'keys.c', 'launcher.c', 'loading.c', 'open.c', 'original.c', 'playtest.c',
  'playthrough.c', 'preview.c', 'sound_queue.c', 'timeline.c', 'trail.c', 'word_screen.c',
)
