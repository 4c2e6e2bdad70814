#include "formats/spectrum_library.h"

/* Each call's result says that it failed, and the library's words are not translated. */
static libspectrum_error ignore_error(libspectrum_error error, const char *format,
                                      va_list arguments)
{
    return LIBSPECTRUM_ERROR_NONE;
}

void library_init(void)
{
    static gsize done;
    if (!g_once_init_enter(&done))
        return;
    libspectrum_error_function = ignore_error;
    libspectrum_init();
    g_once_init_leave(&done, 1);
}

GBytes *library_take_bytes(libspectrum_byte *buffer, size_t length)
{
    return g_bytes_new_with_free_func(buffer, length, libspectrum_free, buffer);
}
