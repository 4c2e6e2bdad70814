/* Compiled once for the sanitized builds, where reading it is most of a file's time. */
#include <gio/gio.h>
