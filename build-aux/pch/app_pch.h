/* Compiled once, since reading it is most of a file's time. */
#include <adwaita.h>
