#include "app/play/pads.h"

#include "app/sound/sdl.h"

enum { PUSHED = SDL_JOYSTICK_AXIS_MAX / 2 };

static const Input buttons[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = {0, CONTROL(UP)},
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = {0, CONTROL(DOWN)},
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = {0, CONTROL(LEFT)},
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = {0, CONTROL(RIGHT)},
    [SDL_CONTROLLER_BUTTON_A] = {0, CONTROL(JUMP)},
    [SDL_CONTROLLER_BUTTON_X] = {0, CONTROL(THROW)},
    [SDL_CONTROLLER_BUTTON_B] = {0, CONTROL(THROW)},
    [SDL_CONTROLLER_BUTTON_BACK] = {KEY_BIT(KEY_G)},
    [SDL_CONTROLLER_BUTTON_START] = {0, CONTROL(PAUSE)},
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = {0, CONTROL(VIEW_LEFT)},
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = {0, CONTROL(VIEW_RIGHT)},
};

static const struct {
    SDL_GameControllerAxis axis;
    int sign;
    Input input;
} pushes[] = {
    {SDL_CONTROLLER_AXIS_LEFTY, -1, {0, CONTROL(UP)}},
    {SDL_CONTROLLER_AXIS_LEFTY, 1, {0, CONTROL(DOWN)}},
    {SDL_CONTROLLER_AXIS_LEFTX, -1, {0, CONTROL(LEFT)}},
    {SDL_CONTROLLER_AXIS_LEFTX, 1, {0, CONTROL(RIGHT)}},
    {SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1, {0, CONTROL_REWIND}},
    {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1, {0, CONTROL_FAST_FORWARD}},
};

G_LOCK_DEFINE_STATIC(pads);
static GPtrArray *pads; /* those that are open; NULL until SDL is ready */

/* Looking through the system's devices can take a good part of a second. */
static gpointer start(gpointer unused)
{
    if (!sdl_start(SDL_INIT_GAMECONTROLLER))
        return NULL;
    SDL_JoystickEventState(SDL_IGNORE);
    SDL_GameControllerEventState(SDL_IGNORE);
    G_LOCK(pads);
    pads = g_ptr_array_new_with_free_func((GDestroyNotify)SDL_GameControllerClose);
    G_UNLOCK(pads);
    return NULL;
}

static void follow_plugging(void)
{
    for (guint i = pads->len; i-- > 0;)
        if (!SDL_GameControllerGetAttached(g_ptr_array_index(pads, i)))
            g_ptr_array_remove_index_fast(pads, i);
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        if (!SDL_IsGameController(i) ||
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(i)))
            continue;
        SDL_GameController *pad = SDL_GameControllerOpen(i);
        if (pad)
            g_ptr_array_add(pads, pad);
    }
}

static Input read_pad(SDL_GameController *pad)
{
    Input input = {0};
    for (SDL_GameControllerButton button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++)
        if (SDL_GameControllerGetButton(pad, button))
            input = input_merge(input, buttons[button]);
    for (size_t i = 0; i < G_N_ELEMENTS(pushes); i++)
        if (SDL_GameControllerGetAxis(pad, pushes[i].axis) * pushes[i].sign > PUSHED)
            input = input_merge(input, pushes[i].input);
    return input;
}

Input pads_read(void)
{
    static gsize started;
    if (g_once_init_enter(&started)) {
        g_thread_unref(g_thread_new("pads", start, NULL));
        g_once_init_leave(&started, 1);
    }
    Input input = {0};
    G_LOCK(pads);
    if (pads) {
        SDL_GameControllerUpdate();
        follow_plugging();
        for (guint i = 0; i < pads->len; i++)
            input = input_merge(input, read_pad(g_ptr_array_index(pads, i)));
    }
    G_UNLOCK(pads);
    return input;
}
