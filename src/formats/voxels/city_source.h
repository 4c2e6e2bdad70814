/* A MagicaVoxel model, a height map or a drawn plan, of any size, on its way into a city. Read it
 * once, and fit it as often as its user changes their mind:
 *
 *     g_autoptr(CitySource) source = city_source_read(bytes, error);
 *     CityFit fit = city_source_unscaled(source);
 *     city_source_scale(source, 0, 0, &fit);
 *     const CityLoss loss = city_source_fit(source, &fit, &game->cities[0]);
 *
 * A source never changes, so threads may share it. */
#pragma once

#include "game/box.h"
#include "render/picture.h"

typedef struct CitySource CitySource;

typedef struct {
    Voxel size;     /* that it is scaled to; for a picture, `z` is the height of white */
    Voxel at;       /* where its lowest x, y and height go, which may be outside the city */
    bool keep_rest; /* a model is added to the city, and a picture replaces the cells it covers */
    bool invert;    /* a picture's black is high */
    bool stretch;   /* a picture's darkest cell counts as black, and its lightest as white */
} CityFit;

/* In a model's voxels, or a picture's cells. */
typedef struct {
    int left_out, total;
} CityLoss;

/* False for what is a whole city as it stands, such as the six layers, and for what is unknown. */
bool city_source_recognises(GBytes *bytes);

CitySource *city_source_read(GBytes *bytes, GError **error);
CitySource *city_source_ref(CitySource *source);
void city_source_unref(CitySource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CitySource, city_source_unref)

bool city_source_is_model(const CitySource *source);

/* A block for each voxel, or a cell for each pixel, where the file puts it. */
CityFit city_source_unscaled(const CitySource *source);

/* Gives `fit` a longest `side` and a `height`, and moves it into the city as far as it will go.
 * Either may be 0, which shrinks what is too large: a small model in proportion, and anything
 * else only in the directions that need it. */
void city_source_scale(const CitySource *source, int side, int height, CityFit *fit);

/* The longest side that goes with this height. */
int city_source_side_in_proportion(const CitySource *source, int height);

/* The fit that is likeliest to look right. */
CityFit city_source_suggest(const CitySource *source);

CityLoss city_source_fit(const CitySource *source, const CityFit *fit, City *city);

/* Fails, and changes nothing, if anything would be left out. */
gboolean city_source_fit_whole(const CitySource *source, const CityFit *fit, City *city,
                               GError **error);

/* Refuses, without decoding it, a picture that is too large to come in whole and unscaled. */
gboolean city_source_check_header(GBytes *bytes, GError **error);

/* Reads a source and fits it whole and unscaled. */
gboolean city_source_import(City *city, GBytes *bytes, GError **error);

/* The whole source from above, lighter where it is higher, in at most `side` pixels each way. */
Picture *city_source_overview(const CitySource *source, bool invert, int side);

/* In lower case, for the user: what a fit scaled and left out. NULL if it did neither. */
char *city_source_describe(const CitySource *source, const CityFit *fit, CityLoss loss);
