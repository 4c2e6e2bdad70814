core_sources += files(
  'chunk.c', 'features.c', 'font_chunks.c',
  'frame_chunks.c', 'message_chunks.c', 'music_chunks.c', 'panel.c', 'screen_parts.c',
  'game_chunks.c', 'level_fields.c', 'open_engine.c', 'ram.c', 'screens.c', 'steps.c',
  'store.c', 'stored.c', 'tiles.c', 'scenery_fields.c', 'version_1.c',
)
core_sources += files('counters.c', 'look_chunk.c', 'title.c')
