core_sources += files('bank.c', 'check.c', 'codes.c', 'events.c', 'flow.c', 'leftovers.c', 'printer.c',
  'roster.c', 'text.c', 'tokens.c')
