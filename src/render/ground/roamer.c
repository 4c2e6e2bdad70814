#include "render/ground/roamer.h"

#include "game/attempt.h"
#include "rules/place.h"
#include <math.h>

#define STEER_STEPS (STEER_FORWARD | STEER_BACK | STEER_LEFT | STEER_RIGHT)

static const double steepest = 56;
static const double snap_speed = 480, turn_speed = 110, tilt_speed = 70; /* degrees a second */
static const double flying_speed = 8;                                    /* cells a second */
static const double flying_haste = 4, walking_haste = 2;
static const double lowest = 0.1, highest = 40, farthest_out = 63.9;

static Object *body(Roamer *roamer)
{
    return &roamer->after.objects[OBJECT_PLAYER];
}

static Place eye_of(const Object *object)
{
    Place place = place_on_voxel(voxel_of_cell(object_cell(object)));
    place.z += ROAMER_EYE_HEIGHT;
    return place;
}

static Facing facing_of(double heading)
{
    return lround(heading / QUARTER_TURN) & (FACING_COUNT - 1);
}

static int axis(Steering steering, Steering plus, Steering minus)
{
    return ((steering & plus) != 0) - ((steering & minus) != 0);
}

static void begin_tick(Roamer *roamer, double seconds)
{
    roamer->before = roamer->after;
    roamer->from = roamer->eye.at;
    roamer->part = 0;
    roamer->seconds = seconds;
}

static void put_body(Roamer *roamer, const City *city, Voxel voxel)
{
    voxel.z = CLAMP(voxel.z, 0, CITY_HEIGHT);
    while (city_has_block(city, voxel.x, voxel.y, voxel.z))
        voxel.z++;
    roamer->gait = GAIT_WALK;
    roamer->after = (State){0}; /* which leaves everyone else outside the city */
    object_move_to(body(roamer), voxel_to_cell(voxel));
    body(roamer)->facing = facing_of(roamer->eye.heading);
    begin_tick(roamer, ROAMER_TICK_SECONDS);
}

void roamer_enter(Roamer *roamer, const City *city, Voxel voxel, double heading)
{
    *roamer = (Roamer){0};
    roamer_look(roamer, heading, 0);
    put_body(roamer, city, voxel);
    roamer->eye.at = eye_of(body(roamer));
    roamer->part = 1;
}

void roamer_face_open_way(Roamer *roamer, const City *city)
{
    static const int turns[] = {0, -1, 1, 2, 0}; /* the last is for when all four are walled */
    const Voxel at = place_voxel(roamer->eye.at);
    Facing facing = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(turns); i++) {
        facing = facing_of(roamer->eye.heading + turns[i] * QUARTER_TURN);
        int dx = FACING_DX((int)facing), dy = FACING_DY((int)facing);
        if (!city_has_block(city, at.x + dx, at.y + dy, at.z) &&
            !city_has_block(city, at.x + 2 * dx, at.y + 2 * dy, at.z))
            break;
    }
    roamer->eye.heading = facing * QUARTER_TURN;
}

void roamer_set_gait(Roamer *roamer, const City *city, Gait gait)
{
    if (gait == GAIT_WALK && roamer->gait != GAIT_WALK) {
        /* Straight down to a footing, since coming in to land is no fall. */
        Voxel voxel = place_voxel(roamer->eye.at);
        while (voxel.z > 0 && !city_has_block(city, voxel.x, voxel.y, voxel.z) &&
               !city_has_block(city, voxel.x, voxel.y, voxel.z - 1))
            voxel.z--;
        put_body(roamer, city, voxel);
    }
    roamer->gait = gait;
    roamer->hurt = false;
    roamer->tapped = 0;
}

static void turn_to(Roamer *roamer, double heading)
{
    roamer->turning = remainder(heading - roamer->eye.heading, 360);
}

void roamer_follow(Roamer *roamer, const State *state, double seconds)
{
    const Object *player = &state->objects[OBJECT_PLAYER];
    bool joining = roamer->gait != GAIT_FOLLOW;
    if (joining || player->facing != body(roamer)->facing)
        turn_to(roamer, QUARTER_TURN * (player->facing % FACING_COUNT));
    if (joining) {
        roamer->after = *state;
        roamer->eye.pitch = 0;
        roamer->hurt = false;
    }
    roamer->gait = GAIT_FOLLOW;
    begin_tick(roamer, seconds);
    roamer->after = *state;
}

void roamer_press(Roamer *roamer, Steering steering)
{
    roamer->tapped |= steering & ~roamer->held;
    roamer->held |= steering;
}

void roamer_release(Roamer *roamer, Steering steering)
{
    roamer->held &= ~steering;
}

void roamer_look(Roamer *roamer, double turn, double tilt)
{
    double heading = roamer->eye.heading + turn;
    roamer->eye.heading = heading - 360 * floor(heading / 360);
    roamer->eye.pitch = CLAMP(roamer->eye.pitch + tilt, -steepest, steepest);
}

/* Adds a turn to the next of the four directions, on the left for 1 and the right for -1. */
static void snap(Roamer *roamer, int way)
{
    const double slack = 0.1;
    double quarters = (roamer->eye.heading + roamer->turning) / QUARTER_TURN;
    double next = way > 0 ? floor(quarters + slack) + 1 : ceil(quarters - slack) - 1;
    roamer->turning += (next - quarters) * QUARTER_TURN;
}

static bool turn_head(Roamer *roamer, double seconds)
{
    Steering steering = roamer->held | roamer->tapped;
    int way = axis(steering, STEER_TURN_LEFT, STEER_TURN_RIGHT);
    int tilt = axis(steering, STEER_LOOK_UP, STEER_LOOK_DOWN);
    if (roamer->gait == GAIT_WALK) {
        way = axis(roamer->tapped, STEER_TURN_LEFT, STEER_TURN_RIGHT);
        if (way)
            snap(roamer, way);
        way = 0;
    }
    roamer->tapped &= STEER_STEPS | STEER_UP | STEER_DOWN;
    double turned = CLAMP(roamer->turning, -snap_speed * seconds, snap_speed * seconds);
    roamer->turning -= turned;
    roamer_look(roamer, turned + way * turn_speed * seconds, tilt * tilt_speed * seconds);
    return way || tilt || roamer->turning != 0;
}

static bool fly(Roamer *roamer, double seconds)
{
    Steering steering = roamer->held | roamer->tapped;
    double way = flying_speed * seconds * (steering & STEER_FAST ? flying_haste : 1);
    double ahead = way * axis(steering, STEER_FORWARD, STEER_BACK);
    double left = way * axis(steering, STEER_LEFT, STEER_RIGHT);
    double sine = sin(radians(roamer->eye.heading)), cosine = cos(radians(roamer->eye.heading));
    Place *at = &roamer->eye.at;
    at->x = CLAMP(at->x + ahead * sine + left * cosine, -farthest_out, CITY_SIDE + farthest_out);
    at->y = CLAMP(at->y + ahead * cosine - left * sine, -farthest_out, CITY_SIDE + farthest_out);
    at->z = CLAMP(at->z + way * axis(steering, STEER_UP, STEER_DOWN), lowest, highest);
    roamer->tapped = 0;
    return steering & (STEER_STEPS | STEER_UP | STEER_DOWN);
}

static State ticked(State state, const World *world, uint8_t flags)
{
    Object *player = &state.objects[OBJECT_PLAYER];
    player->flags = flags;
    player->event = 0;
    simulation_advance(&state, world, OBJECT_PLAYER);
    /* Lying stunned takes only time, which is not worth waiting for. */
    if (player->stun)
        player->stun = player->fall = 0;
    return state;
}

static bool is_at_rest(const State *state, const World *world)
{
    Object now = state->objects[OBJECT_PLAYER],
           next = ticked(*state, world, 0).objects[OBJECT_PLAYER];
    return now.fall < LANDING_FALL && next.fall == 0 && next.z == now.z;
}

/* The game turns a quarter in a tick. With a footing there is time to turn right round first; in
 * the air there is not. */
static bool face(Object *player, Facing wanted, bool has_footing)
{
    bool possible = has_footing || (wanted - player->facing) % FACING_COUNT != 2;
    player->facing = possible ? wanted : (wanted + 1) % FACING_COUNT;
    return possible;
}

static bool step(Roamer *roamer, const World *world)
{
    Steering steering = roamer->held | roamer->tapped;
    int ahead = axis(steering, STEER_FORWARD, STEER_BACK),
        left = axis(steering, STEER_LEFT, STEER_RIGHT);
    bool resting = is_at_rest(&roamer->after, world);
    roamer->tapped = 0;
    if (resting && !ahead && !left && !(steering & STEER_UP))
        return false;
    /* Steered two ways, it takes each in turn. */
    Facing facing = facing_of(roamer->eye.heading + roamer->turning);
    Facing forward = (facing + (ahead < 0 ? 2 : 0)) % FACING_COUNT,
           aside = (facing + left) % FACING_COUNT;
    Facing wanted = left && (!ahead || body(roamer)->facing == forward) ? aside : forward;
    bool moving = (ahead || left) && face(body(roamer), wanted, resting);

    begin_tick(roamer, ROAMER_TICK_SECONDS / (steering & STEER_FAST ? walking_haste : 1));
    roamer->after = ticked(roamer->after, world,
                           (moving ? FLAG_MOVING : 0) | (steering & STEER_UP ? FLAG_JUMPING : 0));
    if (body(roamer)->event)
        roamer->hurt = body(roamer)->event == EVENT_BAD_FALL;
    return true;
}

static void glide(Roamer *roamer, double seconds)
{
    roamer->part = MIN(roamer->part + seconds / roamer->seconds, 1);
    roamer->eye.at = place_between(roamer->from, eye_of(body(roamer)), roamer->part);
}

static bool walk(Roamer *roamer, const World *world, double seconds)
{
    for (;;) {
        double left = (1 - roamer->part) * roamer->seconds;
        glide(roamer, seconds);
        if (roamer->part < 1)
            return true;
        if (!step(roamer, world))
            return false;
        seconds = MAX(seconds - left, 0);
    }
}

bool roamer_advance(Roamer *roamer, const World *world, double seconds)
{
    bool turning = turn_head(roamer, seconds);
    switch (roamer->gait) {
    case GAIT_WALK: return walk(roamer, world, seconds) || turning;
    case GAIT_FLY: return fly(roamer, seconds) || turning;
    default: glide(roamer, seconds); return roamer->part < 1 || turning;
    }
}
