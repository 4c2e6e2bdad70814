# These also build freestanding, where web/one_interpreter.c stands in for bus_quick.c.
machine_sources = files(
  'ay.c', 'ay_synth.c', 'beeper.c', 'bus_careful.c', 'contention.c', 'display.c',
  'keyboard.c', 'paging.c', 'run.c', 'screen.c', 'spectrum.c', 'ula.c', 'z80/flags.c',
)

core_sources += machine_sources + files(
  'bus_quick.c', 'heap.c', 'input_log.c', 'key_names.c', 'rom.c', 'rom_loader.c', 'tape_deck.c',
  'typing.c',
)
