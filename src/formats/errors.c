#include "formats/errors.h"

G_DEFINE_QUARK(game - file - error, game_file_error)
