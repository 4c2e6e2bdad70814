core_sources += files('bank.c', 'check.c', 'leftovers.c', 'printer.c', 'text.c', 'tokens.c')
