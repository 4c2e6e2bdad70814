app_sources += files(
  'commands.c', 'density.c', 'document.c', 'drafts.c', 'fields.c', 'file_choosing.c',
  'file_writing.c', 'job.c', 'launch_worker.c', 'lazy_menu.c', 'list_stop.c', 'live_screen.c',
  'notify.c', 'page.c', 'pixel_view.c', 'resting.c', 'reveal.c', 'settings.c', 'width_first.c',
  'window_room.c', 'worker.c',
)

# A folder uses only the files here and the folders before it.
foreach folder : [
  'sound', 'map', 'play', 'sprites', 'music', 'messages', 'check', 'chase', 'ground', 'placing',
  'levels', 'city', 'import', 'look', 'shell',
]
  subdir(folder)
endforeach
