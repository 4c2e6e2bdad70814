/* The table of exchange formats. */
#pragma once

#include "formats/part_coding.h"

typedef struct {
    GameParts part;
    const char *part_name; /* as on the command line */
    const char *extension; /* without the dot */
    const char *title;     /* for file choosers; untranslated */
    PartExporter *export;
    PartImporter *import;                 /* NULL when the format is export only */
    bool (*has_signature)(GBytes *bytes); /* NULL when such a file may start with anything */
    const char *other_extensions;         /* that import takes too, with spaces between; or NULL */
} PartFormat;

/* Every format, those of one part together, ended by one with a NULL `part_name`. */
const PartFormat *part_formats(void);

const PartFormat *part_first_format(const char *part_name, GError **error);

/* The format of `part_name` that `file_name` asks for. */
const PartFormat *part_format_find(const char *part_name, const char *file_name, GError **error);

/* Whether a file of this name is one to import as `format`. */
bool part_format_reads(const PartFormat *format, const char *file_name);

/* Imports `bytes`, read from `file_name`, as `part_name`. Content counts before the name. */
gboolean part_import(Game *game, const char *part_name, const char *file_name, GBytes *bytes,
                     GError **error);

/* The formats work on the first city. A swap before and after gives them another. */
void part_swap_cities(Game *game, int a, int b);
