core_sources += files(
  'chunks.c', 'foreign.c', 'game_file.c', 'open.c', 'output.c', 'page_file.c', 'recording.c',
  'snapshot.c', 'tape.c', 'zip_search.c',
)
