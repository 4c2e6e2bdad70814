app_sources += files(
  'commands.c', 'density.c', 'document.c', 'drafts.c', 'fields.c', 'files.c', 'job.c',
  'launch_worker.c', 'list_stop.c', 'notify.c', 'page.c', 'pixel_view.c', 'settings.c',
  'window_room.c', 'live_screen.c', 'worker.c',
)

# A folder uses only the files here and the folders before it.
foreach folder : [
  'sound', 'map', 'play', 'sprites', 'music', 'messages', 'check', 'chase', 'ground', 'placing',
  'levels', 'city', 'import', 'look', 'shell',
]
  subdir(folder)
endforeach
