app_sources += files('music_view.c', 'tune_choice.c', 'tune_edits.c', 'tune_row.c', 'tune_sound.c')
