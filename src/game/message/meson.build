core_sources += files('bank.c', 'check.c', 'codes.c', 'events.c', 'flow.c', 'leftovers.c', 'printer.c',
  'text.c', 'tokens.c')
