core_sources += files('bank.c', 'check.c', 'printer.c', 'text.c', 'tokens.c')
