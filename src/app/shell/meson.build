app_sources += files(
  'application.c', 'borrowing.c', 'exchange.c', 'folders.c', 'icon_lifetime.c', 'last_sitting.c',
  'loading.c', 'manual.c', 'new_dialog.c', 'notice.c', 'notice_place.c', 'opening.c', 'pages.c',
  'patches.c', 'preferences.c', 'recent.c', 'recovery.c', 'recovery_store.c', 'room_meter.c',
  'saving.c', 'shortcuts.c', 'web_export.c', 'window.c',
)
