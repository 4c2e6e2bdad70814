#include "render/ground/radar.h"

#include "render/ground/painter.h"

#define FRIEND_COLOUR ((Colour)0xFFD8FFE0)

Dial radar_dial(int width, int height)
{
    int radius = MIN(width, height) / 8;
    return (Dial){width / 2, radius + radius / 5, radius};
}

/* How long ago the sweep passed a direction, in turns. */
static float age(double sweep, float right, float ahead)
{
    float turns = (float)(sweep - (long)sweep) - atan2f(right, ahead) / (2 * (float)G_PI);
    return turns - floorf(turns);
}

/* Full on a line, and nothing a pixel away from it. */
static float on_line(float distance)
{
    return MAX(1 - fabsf(distance), 0);
}

static void draw_face(const GroundScene *scene, const Camera *camera, Dial dial, Picture *picture)
{
    float half_view = atanf(camera->width / 2.0f / camera->focal);
    float wedge_cos = cosf(half_view), wedge_sin = sinf(half_view);
    float sweep_cos = cos(2 * G_PI * scene->sweep), sweep_sin = sin(2 * G_PI * scene->sweep);
    for (int ahead = -dial.radius; ahead <= dial.radius; ahead++)
        for (int right = -dial.radius; right <= dial.radius; right++) {
            float distance = sqrtf(ahead * ahead + right * right);
            if (distance > dial.radius)
                continue;
            float behind = ahead * sweep_sin - right * sweep_cos,
                  along = right * sweep_sin + ahead * sweep_cos;
            float glow = behind >= 0 && along > 0 ? along / (along + behind) : 0;
            float light = 0.05f + 0.3f * glow * glow + on_line(distance - dial.radius + 1) +
                          0.25f * on_line(distance - dial.radius / 2.0f);
            if (ahead >= 0)
                light += 0.45f * on_line(abs(right) * wedge_cos - ahead * wedge_sin);
            if (along >= 0)
                light += 0.8f * on_line(behind);
            picture_row(picture, dial.y - ahead)[dial.x + right] =
                ground_mix(COLOUR_INK, WIRE_COLOUR, MIX_FULL * MIN(light, 1));
        }
}

static void draw_bar(Picture *picture, int x, int y, int half_width, int half_height, Colour colour)
{
    for (int row = MAX(y - half_height, 0); row <= MIN(y + half_height, picture->height - 1); row++)
        for (int at = MAX(x - half_width, 0); at <= MIN(x + half_width, picture->width - 1); at++)
            picture_row(picture, row)[at] = colour;
}

static void draw_blip(const GroundScene *scene, Dial dial, Blip blip, double right, double ahead,
                      Picture *picture)
{
    double scale = dial.radius / MAX(hypot(right, ahead), RADAR_RANGE);
    int x = dial.x + lround(right * scale), y = dial.y - lround(ahead * scale);
    int size = MAX(dial.radius / 36, 1);
    /* Bright as the sweep passes, but never so dim as to be lost while it rests. */
    unsigned light = MIX_FULL * (1 - 0.4f * age(scene->sweep, right, ahead));
    Colour colour = ground_mix(COLOUR_INK, blip == BLIP_ANT ? WIRE_COLOUR : FRIEND_COLOUR, light);
    if (blip == BLIP_ANT) {
        draw_bar(picture, x, y, size, size, colour);
    } else if (blip == BLIP_THING) {
        draw_bar(picture, x, y, size + 1, size + 1, colour);
        draw_bar(picture, x, y, size, size, COLOUR_INK);
    } else {
        draw_bar(picture, x, y, 2 * size + 1, size / 3, colour);
        draw_bar(picture, x, y, size / 3, 2 * size + 1, colour);
    }
}

void radar_draw(const GroundScene *scene, const Camera *camera, Picture *picture)
{
    Dial dial = radar_dial(picture->width, picture->height);
    Place nearest_friend = {0};
    double nearest = INFINITY;
    draw_face(scene, camera, dial, picture);
    for (int i = 0; scene->crowd && i < scene->crowd->count; i++) {
        const GroundFigure *figure = &scene->crowd->figures[i];
        double x = figure->feet.x - camera->x, y = figure->feet.y - camera->y;
        Place seen = {camera_right(camera, x, y), camera_ahead(camera, x, y)};
        if (figure->blip != BLIP_NONE && hypot(x, y) <= RADAR_RANGE)
            draw_blip(scene, dial, figure->blip, seen.x, seen.y, picture);
        if (figure->blip == BLIP_FRIEND && hypot(x, y) < nearest) {
            nearest = hypot(x, y);
            nearest_friend = seen;
        }
    }
    if (isfinite(nearest))
        draw_blip(scene, dial, BLIP_FRIEND, nearest_friend.x, nearest_friend.y, picture);
}
