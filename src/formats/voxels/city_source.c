#include "formats/voxels/city_source.h"

#include "formats/pictures/picture_file.h"
#include "formats/text_file.h"
#include "formats/voxels/city_png.h"
#include "formats/voxels/relief.h"
#include "formats/voxels/vox_model.h"
#include "formats/voxels/vox_scene.h"
#include <glib/gi18n.h>

/* A little over 4097x4097, the largest that terrain tools commonly write. */
enum { MAX_PIXELS_HELD = 17000000 };

enum { MAX_THING_SIDE = 32, MAX_SQUASHED_THING = 9, MAX_BUILDING_SIDE = CITY_SIDE / 2 };

struct CitySource {
    Voxel size;
    Voxel size_in_file; /* more than `size` for a picture that is too large to hold */
    VoxModel *model;
    Relief *reliefs[2]; /* of a picture: as it is, and inverted */
};

bool city_source_recognises(GBytes *bytes)
{
    PictureFile file;
    return vox_has_signature(bytes) ||
           (picture_file_has_signature(bytes) && picture_file_open(&file, bytes, NULL) &&
            !city_png_is_layers(file.width, file.height));
}

static gboolean read_picture(CitySource *source, GBytes *bytes, GError **error)
{
    PictureFile file;
    if (!picture_file_open(&file, bytes, error))
        return FALSE;
    g_autoptr(Picture) picture =
        picture_file_read(&file, picture_file_factor_within(&file, MAX_PIXELS_HELD), error);
    if (!picture)
        return FALSE;
    source->size = (Voxel){picture->width, picture->height, CITY_HEIGHT};
    source->size_in_file = (Voxel){file.width, file.height, CITY_HEIGHT};
    source->reliefs[false] = relief_new(picture, false);
    source->reliefs[true] = relief_new(picture, true);
    return TRUE;
}

static gboolean read_model(CitySource *source, GBytes *bytes, GError **error)
{
    source->model = vox_model_read(bytes, error);
    if (source->model)
        source->size = source->size_in_file = box_size(source->model->home);
    return source->model != NULL;
}

CitySource *city_source_read(GBytes *bytes, GError **error)
{
    g_autoptr(CitySource) source = g_atomic_rc_box_new0(CitySource);
    return (vox_has_signature(bytes) ? read_model : read_picture)(source, bytes, error)
               ? g_steal_pointer(&source)
               : NULL;
}

CitySource *city_source_ref(CitySource *source)
{
    return g_atomic_rc_box_acquire(source);
}

static void source_clear(gpointer data)
{
    CitySource *source = data;
    g_clear_pointer(&source->model, vox_model_free);
    g_clear_pointer(&source->reliefs[false], relief_free);
    g_clear_pointer(&source->reliefs[true], relief_free);
}

void city_source_unref(CitySource *source)
{
    g_atomic_rc_box_release_full(source, source_clear);
}

bool city_source_is_model(const CitySource *source)
{
    return source->model != NULL;
}

CityFit city_source_unscaled(const CitySource *source)
{
    return (CityFit){source->size, source->model ? source->model->home.low : (Voxel){0},
                     .keep_rest = !source->model};
}

static int longest_side(Voxel size)
{
    return MAX(size.x, size.y);
}

static Voxel with_side(Voxel size, int side)
{
    const int64_t longest = longest_side(size);
    return (Voxel){MAX(((int64_t)size.x * side + longest / 2) / longest, 1),
                   MAX(((int64_t)size.y * side + longest / 2) / longest, 1), size.z};
}

int city_source_side_in_proportion(const CitySource *source, int height)
{
    const int side =
        ((int64_t)longest_side(source->size) * height + source->size.z / 2) / source->size.z;
    return CLAMP(side, 1, CITY_SIDE);
}

/* A place is walked through, and so keeps its plan. A thing is looked at, and keeps its shape. */
static bool is_thing(const CitySource *source)
{
    return source->model && source->size.z > MAX_SQUASHED_THING &&
           MAX(longest_side(source->size), source->size.z) <= MAX_THING_SIDE;
}

/* A picture made of squares gets a whole number of cells to each, so that its walls stay even. */
static int side_that_fits(const CitySource *source)
{
    const int side = longest_side(source->size);
    const int squares = source->model ? side : side / source->reliefs[false]->square;
    return side <= CITY_SIDE      ? side
           : squares <= CITY_SIDE ? CITY_SIDE / squares * squares
                                  : CITY_SIDE;
}

static int moved_within(int at, int length, int limit)
{
    return MAX(MIN(at, limit - length), 0);
}

void city_source_scale(const CitySource *source, int side, int height, CityFit *fit)
{
    if (!height)
        height = MIN(source->size.z, CITY_HEIGHT);
    if (!side)
        side = is_thing(source) ? city_source_side_in_proportion(source, height)
                                : side_that_fits(source);
    fit->size = with_side(source->size, side);
    fit->size.z = height;
    fit->at = (Voxel){moved_within(fit->at.x, fit->size.x, CITY_SIDE),
                      moved_within(fit->at.y, fit->size.y, CITY_SIDE),
                      moved_within(fit->at.z, fit->size.z, CITY_HEIGHT)};
}

/* Most files start at their origin, which is where the city has its wall. */
static void suggest_as_building(CityFit *fit)
{
    fit->keep_rest = true;
    if (MIN(fit->at.x, fit->at.y) == 0 ||
        MAX(fit->at.x + fit->size.x, fit->at.y + fit->size.y) == CITY_SIDE)
        fit->at = (Voxel){(CITY_SIDE - fit->size.x) / 2, (CITY_SIDE - fit->size.y) / 2, fit->at.z};
}

CityFit city_source_suggest(const CitySource *source)
{
    CityFit fit = city_source_unscaled(source);
    const Relief *relief = source->reliefs[false];
    if (relief) {
        const int side = longest_side(source->size);
        fit.invert = relief->is_on_white;
        fit.keep_rest = side <= CITY_SIDE;
        fit.stretch = side > CITY_SIDE;
        /* Scaling would run its walls together. */
        if (relief->is_plan && relief->mean_run * CITY_SIDE < 2 * side &&
            side / relief->square > CITY_SIDE)
            return fit;
    }
    city_source_scale(source, 0, 0, &fit);
    if (longest_side(fit.size) <= MAX_BUILDING_SIDE)
        suggest_as_building(&fit);
    return fit;
}

static void stretch_levels(uint8_t *levels, int count)
{
    int least = 0xFF, most = 0;
    for (int i = 0; i < count; i++) {
        least = MIN(least, levels[i]);
        most = MAX(most, levels[i]);
    }
    for (int i = 0; i < count && most > least; i++)
        levels[i] = (levels[i] - least) * 0xFF / (most - least);
}

static CityLoss fit_picture(const Relief *relief, const CityFit *fit, City *city)
{
    const Area inside = area_intersect((Area){0, 0, fit->size.x, fit->size.y},
                                       (Area){-fit->at.x, -fit->at.y, CITY_SIDE, CITY_SIDE});
    const int total = fit->size.x * fit->size.y;
    if (area_is_empty(inside))
        return (CityLoss){total, total};
    g_autofree uint8_t *levels = relief_scale(relief, fit->size.x, fit->size.y, inside);
    if (fit->stretch)
        stretch_levels(levels, inside.width * inside.height);
    for (int y = 0; y < inside.height; y++)
        for (int x = 0; x < inside.width; x++)
            city->columns[fit->at.y + inside.y + y][fit->at.x + inside.x + x] =
                column_span(0, (levels[y * inside.width + x] * fit->size.z + 0x7F) / 0xFF - 1);
    return (CityLoss){total - inside.width * inside.height, total};
}

CityLoss city_source_fit(const CitySource *source, const CityFit *fit, City *city)
{
    if (!fit->keep_rest)
        *city = (City){0};
    if (!source->model)
        return fit_picture(source->reliefs[fit->invert], fit, city);
    return (CityLoss){vox_model_add(source->model, fit->size, fit->at, city),
                      source->model->voxel_count};
}

gboolean city_source_fit_whole(const CitySource *source, const CityFit *fit, City *city,
                               GError **error)
{
    City fitted = *city;
    const int outside = city_source_fit(source, fit, &fitted).left_out;
    if (outside == 0) {
        *city = fitted;
        return TRUE;
    }
    if (!source->model)
        return text_refuse(
            error,
            ngettext("%d cell does not fit: the picture needs %d×%d, and the city is 128×128",
                     "%d cells do not fit: the picture needs %d×%d, and the city is 128×128",
                     outside),
            outside, fit->size.x, fit->size.y);
    return text_refuse(
        error,
        ngettext("%d voxel does not fit: the scene needs %d×%d×%d, and the city is 128×128×6",
                 "%d voxels do not fit: the scene needs %d×%d×%d, and the city is 128×128×6",
                 outside),
        outside, fit->size.x, fit->size.y, fit->size.z);
}

gboolean city_source_check_header(GBytes *bytes, GError **error)
{
    PictureFile file;
    if (vox_has_signature(bytes) || !picture_file_open(&file, bytes, NULL) ||
        MAX(file.width, file.height) <= CITY_SIDE)
        return TRUE;
    return text_refuse(
        error,
        _("the picture is %d×%d, but a city is six layers side by side (768×128) or a "
          "height map of up to 128×128"),
        file.width, file.height);
}

gboolean city_source_import(City *city, GBytes *bytes, GError **error)
{
    g_autoptr(CitySource) source =
        city_source_check_header(bytes, error) ? city_source_read(bytes, error) : NULL;
    if (!source)
        return FALSE;
    const CityFit fit = city_source_unscaled(source);
    return city_source_fit_whole(source, &fit, city, error);
}

Picture *city_source_overview(const CitySource *source, bool invert, int side)
{
    const Voxel size = with_side(source->size, MIN(side, longest_side(source->size)));
    g_autofree uint8_t *levels = source->model ? vox_model_levels(source->model, size.x, size.y)
                                               : relief_scale(source->reliefs[invert], size.x,
                                                              size.y, (Area){0, 0, size.x, size.y});
    stretch_levels(levels, size.x * size.y);
    Picture *picture = picture_new(size.x, size.y);
    for (int i = 0; i < size.x * size.y; i++)
        picture->pixels[i] = COLOUR_INK | levels[i] * 0x010101;
    return picture;
}

static char *describe_scaling(const CitySource *source, Voxel to)
{
    const Voxel from = source->size_in_file;
    if (source->model && !voxel_equal(from, to))
        return g_strdup_printf(_("scaled from %d×%d×%d to %d×%d×%d"), from.x, from.y, from.z, to.x,
                               to.y, to.z);
    if (longest_side(from) != longest_side(to))
        return g_strdup_printf(_("scaled from %d×%d to %d×%d"), from.x, from.y, to.x, to.y);
    return NULL;
}

char *city_source_describe(const CitySource *source, const CityFit *fit, CityLoss loss)
{
    g_autofree char *scaling = describe_scaling(source, fit->size);
    if (loss.left_out == 0)
        return g_steal_pointer(&scaling);
    g_autofree char *cut = g_strdup_printf(
        source->model
            ? ngettext("%d of %d voxels is left out", "%d of %d voxels are left out", loss.left_out)
            : ngettext("%d of %d cells is left out", "%d of %d cells are left out", loss.left_out),
        loss.left_out, loss.total);
    return g_strjoin("; ", cut, scaling, NULL);
}
