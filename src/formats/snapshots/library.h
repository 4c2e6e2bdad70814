/* Telling Spectrum files apart, as libspectrum names them. These call library_init. */
#pragma once

#include "formats/spectrum_library.h"

/* What `bytes` are, by content alone, or LIBSPECTRUM_ID_UNKNOWN. It knows .sna by its size, .z80 by
 * its header and .tap by its first block, and does not look inside a zip. A file that is cut off
 * is still named, where its start tells. */
libspectrum_id_t library_identify(GBytes *bytes);
libspectrum_class_t library_class(libspectrum_id_t id);
