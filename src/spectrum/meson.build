core_sources += files(
  'beeper.c', 'bus_careful.c', 'bus_quick.c', 'display.c', 'input_log.c', 'keyboard.c', 'rom.c',
  'rom_loader.c', 'run.c', 'screen.c', 'spectrum.c', 'tape_deck.c', 'ula.c', 'z80/flags.c',
)
