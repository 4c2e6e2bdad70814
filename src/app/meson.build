app_sources += files(
  'commands.c', 'density.c', 'document.c', 'drafts.c', 'fields.c', 'files.c', 'job.c', 'notify.c',
  'page.c', 'pixel_view.c', 'settings.c',
)

foreach folder : ['chase', 'check', 'city', 'ground', 'levels', 'messages', 'play', 'shell', 'sprites']
  subdir(folder)
endforeach
