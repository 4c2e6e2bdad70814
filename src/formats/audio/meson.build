core_sources += files(
  'cassette.c', 'listener.c', 'sound_file.c', 'wav_write.c',
)
