/* Holds the picture to a ray caster that tries every block for every pixel. */
#include "render/ground/painter.h"
#include "support/test.h"

enum { WIDTH = 45, HEIGHT = 70, SCENES = 60, MOST_BLOCKS = 150 };

typedef struct {
    GArray *blocks; /* of Voxel */
    Eye eye;
} Reference;

typedef struct {
    FaceId face;
    double depth, fall;
} Sight;

static void try_block(Voxel block, const double from[3], const double way[3], Sight *nearest)
{
    static const Side sides[3][2] = {
        {SIDE_X_HIGH, SIDE_X_LOW}, {SIDE_Y_HIGH, SIDE_Y_LOW}, {SIDE_TOP, SIDE_BOTTOM}};
    const int corner[3] = {block.x, block.y, block.z};
    double enters = -INFINITY, leaves = INFINITY;
    Side side = SIDE_SKY;
    for (int axis = 0; axis < 3; axis++) {
        double low = (corner[axis] - from[axis]) / way[axis], high = low + 1 / way[axis];
        if (MIN(low, high) > enters) {
            enters = MIN(low, high);
            side = sides[axis][way[axis] > 0];
        }
        leaves = MIN(leaves, MAX(low, high));
    }
    if (enters > 0 && enters < leaves && enters < nearest->depth) {
        nearest->depth = enters;
        nearest->face = face_id(block.x, block.y, block.z, side);
    }
}

static Sight look(const Reference *reference, double x, double y)
{
    const Eye *eye = &reference->eye;
    double focal = sqrt(0.4 * WIDTH * HEIGHT), turn = radians(eye->heading);
    double left = (WIDTH / 2.0 - x) / focal,
           up = (HEIGHT / 2.0 - y) / focal + tan(radians(eye->pitch));
    const double from[3] = {eye->at.x, eye->at.y, eye->at.z};
    const double way[3] = {sin(turn) + left * cos(turn), cos(turn) - left * sin(turn), up};
    Sight sight = {FACE_SKY, INFINITY, -up};
    if (up < 0) {
        sight.depth = from[2] / -up;
        Voxel cell =
            place_voxel((Place){from[0] + way[0] * sight.depth, from[1] + way[1] * sight.depth});
        sight.face =
            city_contains(cell.x, cell.y) ? face_id(cell.x, cell.y, -1, SIDE_TOP) : SIDE_OUTSIDE;
    }
    for (guint i = 0; i < reference->blocks->len; i++)
        try_block(g_array_index(reference->blocks, Voxel, i), from, way, &sight);
    return sight;
}

/* A clump of blocks, at times on the city's edge, and an eye in it, near it or above it. */
static Reference random_scene(City *city, GRand *random)
{
    Reference reference = {g_array_new(FALSE, FALSE, sizeof(Voxel))};
    int reach = g_rand_int_range(random, 2, 12);
    int x = g_rand_int_range(random, 0, 3) * (CITY_SIDE - 1) / 2,
        y = g_rand_int_range(random, 0, 3) * (CITY_SIDE - 1) / 2;
    *city = (City){0};
    for (int i = g_rand_int_range(random, 0, MOST_BLOCKS); i > 0; i--) {
        Voxel block = {x + g_rand_int_range(random, -reach, reach),
                       y + g_rand_int_range(random, -reach, reach),
                       g_rand_int_range(random, 0, CITY_HEIGHT)};
        if (city_contains(block.x, block.y)) {
            city_set_block(city, block.x, block.y, block.z, true);
            g_array_append_val(reference.blocks, block);
        }
    }
    Place offset = {g_rand_double_range(random, -1.5, 1.5) * reach,
                    g_rand_double_range(random, -1.5, 1.5) * reach};
    reference.eye =
        (Eye){{x + offset.x, y + offset.y, g_rand_double_range(random, 0.1, 9)},
              atan2(-offset.x, -offset.y) / radians(1) + g_rand_double_range(random, -40, 40),
              g_rand_double_range(random, -40, 20)};
    return reference;
}

static FaceId picked_face(const GroundScene *scene, int x, int y)
{
    Hit hit;
    FaceId face = ground_pick(scene, WIDTH, HEIGHT, x, y, &hit) ? face_from_hit(hit) : FACE_SKY;
    return face_side(face) == SIDE_OUTSIDE ? SIDE_OUTSIDE : face;
}

/* A ray that grazes an edge may round either way. */
static bool is_seen_near(const Reference *reference, int x, int y, FaceId face)
{
    const double nudge = 0.002;
    for (int corner = 0; corner < 4; corner++)
        if (look(reference, x + 0.5 + (corner & 1 ? nudge : -nudge),
                 y + 0.5 + (corner & 2 ? nudge : -nudge))
                .face == face)
            return true;
    return false;
}

static bool are_in_one_plane(FaceId a, FaceId b)
{
    Hit first = face_to_hit(a), second = face_to_hit(b);
    Voxel apart = voxel_subtract(first.voxel, second.voxel), normal = first.normal;
    return face_side(a) == face_side(b) &&
           apart.x * normal.x + apart.y * normal.y + apart.z * normal.z == 0;
}

static int green(Colour colour)
{
    return colour >> 8 & 0xFF;
}

static void assert_close(Colour a, Colour b)
{
    for (int shift = 0; shift < 32; shift += 8)
        g_assert_cmpint(abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF)), <=, 1);
}

typedef struct {
    int grazing, blocks, lines, undersides;
} Tally;

static void check_scene(const City *city, const Reference *reference, Tally *tally)
{
    GroundScene scene = {.city = city, .eye = reference->eye, .look = GROUND_WIREFRAME};
    g_autoptr(Picture) solid = picture_new(WIDTH, HEIGHT), wire = picture_new(WIDTH, HEIGHT);
    GroundPainter painter;
    ground_paint(&scene, wire);
    scene.look = GROUND_SOLID;
    ground_paint(&scene, solid);
    painter_init(&painter, &scene, WIDTH, HEIGHT);

    FaceId faces[HEIGHT][WIDTH];
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            Sight sight = look(reference, x + 0.5, y + 0.5);
            FaceId face = faces[y][x] = picked_face(&scene, x, y);
            if (face != sight.face) {
                g_assert_true(is_seen_near(reference, x, y, face));
                tally->grazing++;
                continue;
            }
            if (x == 0 || y == 0)
                continue;
            Colour line = picture_row(wire, y)[x];
            FaceId above = faces[y - 1][x], beside = faces[y][x - 1];
            tally->blocks += face_voxel(face).z >= 0;
            tally->undersides += face_side(face) == SIDE_BOTTOM;
            if (face == above && face == beside && face != SIDE_OUTSIDE) {
                assert_close(picture_row(solid, y)[x],
                             painter_face_colour(&painter, face, sight.depth, sight.fall));
                g_assert_cmphex(line, ==, COLOUR_INK);
            } else if (are_in_one_plane(face, above) && are_in_one_plane(face, beside)) {
                g_assert_cmpint(green(line), <, 40);
            } else if (sight.depth < 25) {
                g_assert_cmpint(green(line), >, 120);
                tally->lines++;
            }
        }
    painter_clear(&painter);
}

TEST(caster, both_looks_agree_with_a_slow_caster_on_random_scenes)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    Tally tally = {0};
    for (int i = 0; i < SCENES; i++) {
        City city;
        Reference reference = random_scene(&city, random);
        check_scene(&city, &reference, &tally);
        g_array_unref(reference.blocks);
    }
    g_assert_cmpint(tally.grazing, <, SCENES);
    g_assert_cmpint(tally.blocks, >, SCENES * 200);
    g_assert_cmpint(tally.lines, >, SCENES * 100);
    g_assert_cmpint(tally.undersides, >, SCENES * 10);
}

/* Also from a cell's corner along an axis, where depths and directions are zero. */
TEST(caster, covers_each_row_once)
{
    enum { ROWS = 200 };
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    static const double densities[] = {0, 0.02, 0.3, 1};
    City city;
    for (size_t i = 0; i < G_N_ELEMENTS(densities); i++) {
        test_random_city(&city, random, densities[i]);
        for (int trial = 0; trial < 500; trial++) {
            GroundScene scene = {.city = &city,
                                 .eye = {{g_rand_int_range(random, -4, 260) / 2.0,
                                          g_rand_int_range(random, -4, 260) / 2.0,
                                          g_rand_int_range(random, 1, 18) / 2.0},
                                         45 * g_rand_int_range(random, 0, 8),
                                         28 * g_rand_int_range(random, -2, 3)}};
            Camera camera = camera_new(&scene, 3, ROWS);
            Span spans[ROWS];
            int covered[ROWS] = {0};
            for (int count = caster_cast(&camera, camera_ray(&camera, trial % 3), spans); count--;)
                for (int row = spans[count].top; row < spans[count].bottom; row++)
                    covered[row]++;
            for (int row = 0; row < ROWS; row++)
                g_assert_cmpint(covered[row], ==, 1);
        }
    }
}
