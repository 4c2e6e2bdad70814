core_sources += files(
  'chunk.c', 'code.c', 'counters.c', 'features.c', 'font_chunks.c', 'frame_chunks.c',
  'game_chunks.c', 'key_lists.c', 'level_fields.c', 'look_chunk.c', 'message_chunks.c',
  'music_chunks.c', 'open_engine.c', 'panel.c', 'ram.c', 'running.c', 'scenery_fields.c',
  'screen_parts.c', 'screens.c', 'steps.c', 'store.c', 'stored.c', 'tiles.c', 'title.c',
  'version_1.c',
)
