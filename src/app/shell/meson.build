app_sources += files(
  'application.c', 'borrowing.c', 'exchange.c', 'loading.c', 'notice.c', 'opening.c', 'pages.c',
  'patches.c', 'preferences.c', 'recent.c', 'recovery.c', 'recovery_store.c', 'saving.c',
  'shortcuts.c', 'window.c',
)
