#include "spectrum/keyboard.h"

#include <glib.h>

static const char *const names[KEY_COUNT] = {
    "CAPS", "Z", "X",     "C", "V", "A", "S", "D",     "F",   "G", "Q", "W", "E", "R",
    "T",    "1", "2",     "3", "4", "5", "0", "9",     "8",   "7", "6", "P", "O", "I",
    "U",    "Y", "ENTER", "L", "K", "J", "H", "SPACE", "SYM", "M", "N", "B"};

const char *spectrum_key_name(SpectrumKey key)
{
    return names[key];
}

bool spectrum_key_from_name(const char *name, SpectrumKey *key)
{
    for (SpectrumKey each = 0; each < KEY_COUNT; each++)
        if (g_ascii_strcasecmp(name, names[each]) == 0) {
            *key = each;
            return true;
        }
    return false;
}
