core_sources += files(
  'banks.c', 'jukebox.c', 'own_tunes.c', 'pt3.c', 'pt3_score.c', 'tables.c', 'tune_file.c',
)
