#include "app/ground/ground_canvas.h"

#include "app/controllers.h"
#include "app/ground/ground_view.h"
#include "app/keycodes.h"
#include <glib/gi18n.h>

const FmCommand fm_ground_commands[] = {
    {NULL, N_("Ground View"), NULL},
    {NULL, N_("Step Forward or Back"), "w s Up Down"},
    {NULL, N_("Step Sideways"), "a d"},
    {NULL, N_("Turn"), "q e Left Right"},
    {NULL, N_("Look Up or Down"), "Page_Up Page_Down"},
    {NULL, N_("Jump, or Fly Up"), "space"},
    {NULL, N_("Fly Down"), "c"},
    {NULL, N_("Hurry While Held"), "Shift_L"},
    {"ground.put", N_("Put a Block"), "Return"},
    {"ground.remove", N_("Remove the Block"), "BackSpace Delete"},
    {"ground.gait::walk", N_("Walk by the Game’s Rules"), "1"},
    {"ground.gait::fly", N_("Fly"), "2"},
    {"ground.gait::follow", N_("Follow the Player’s Eyes"), "3"},
    {"ground.wireframe", N_("Wireframe"), "4"},
    {"ground.start", N_("Go to the Start"), "Home"},
    {"city.picture::view", N_("Save a Picture of This View"), "<Control>p"},
    {"ground.leave", N_("Back to the Map"), "Escape"},
    {NULL},
};

/* Letters and digits go by their place, whatever the layout. */
typedef struct {
    Keycode keycode;
    guint keyval;
    Steering steering;
    const char *action, *target;
} Binding;

static const Binding bindings[] = {
    {KEYCODE_W, GDK_KEY_Up, STEER_FORWARD},
    {KEYCODE_S, GDK_KEY_Down, STEER_BACK},
    {KEYCODE_A, 0, STEER_LEFT},
    {KEYCODE_D, 0, STEER_RIGHT},
    {KEYCODE_Q, GDK_KEY_Left, STEER_TURN_LEFT},
    {KEYCODE_E, GDK_KEY_Right, STEER_TURN_RIGHT},
    {0, GDK_KEY_Page_Up, STEER_LOOK_UP},
    {0, GDK_KEY_Page_Down, STEER_LOOK_DOWN},
    {0, GDK_KEY_space, STEER_UP},
    {KEYCODE_C, 0, STEER_DOWN},
    {KEYCODE_LEFT_SHIFT, 0, STEER_FAST},
    {KEYCODE_RIGHT_SHIFT, 0, STEER_FAST},
    {0, GDK_KEY_Return, .action = "ground.put"},
    {0, GDK_KEY_KP_Enter, .action = "ground.put"},
    {0, GDK_KEY_BackSpace, .action = "ground.remove"},
    {0, GDK_KEY_Delete, .action = "ground.remove"},
    {KEYCODE_1, .action = "ground.gait", "walk"},
    {KEYCODE_2, .action = "ground.gait", "fly"},
    {KEYCODE_3, .action = "ground.gait", "follow"},
    {KEYCODE_4, .action = "ground.wireframe"},
    {0, GDK_KEY_Home, .action = "ground.start"},
    {0, GDK_KEY_Escape, .action = "ground.leave"},
};

static const Binding *binding_of(guint keyval, guint keycode)
{
    for (size_t i = 0; i < G_N_ELEMENTS(bindings); i++)
        if ((keycode && bindings[i].keycode == keycode) || (keyval && bindings[i].keyval == keyval))
            return &bindings[i];
    return NULL;
}

/* A follower's keys play the game, but for those that choose how to see it: the game would take 1
 * as giving up. */
static bool is_for_the_game(FmGroundCanvas *self, guint keycode)
{
    return self->followed && (keycode < KEYCODE_1 || keycode > KEYCODE_4);
}

static gboolean key_pressed(FmGroundCanvas *self, guint keyval, guint keycode,
                            GdkModifierType state)
{
    if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
        return FALSE;
    if (is_for_the_game(self, keycode) && fm_player_set_key(self->followed, keycode, TRUE))
        return TRUE;
    const Binding *binding = binding_of(keyval, keycode);
    if (!binding)
        return FALSE;
    if (binding->action)
        return gtk_widget_activate_action(GTK_WIDGET(self), binding->action,
                                          binding->target ? "s" : NULL, binding->target);
    if (binding->steering & (STEER_TURN_LEFT | STEER_TURN_RIGHT | STEER_LOOK_UP | STEER_LOOK_DOWN))
        self->pointer_aims = false;
    roamer_press(&self->roamer, binding->steering);
    fm_ground_canvas_animate(self);
    return TRUE;
}

static void key_released(FmGroundCanvas *self, guint keyval, guint keycode)
{
    const Binding *binding = binding_of(keyval, keycode);
    if (is_for_the_game(self, keycode))
        fm_player_set_key(self->followed, keycode, FALSE);
    if (binding)
        roamer_release(&self->roamer, binding->steering);
}

/* No release is reported after the focus has gone. */
static void focus_left(FmGroundCanvas *self)
{
    roamer_release(&self->roamer, self->roamer.held);
    if (self->followed)
        fm_player_release_keys(self->followed);
}

void fm_ground_canvas_listen_to_keys(FmGroundCanvas *self)
{
    fm_handle_keys(GTK_WIDGET(self), G_CALLBACK(key_pressed), G_CALLBACK(key_released));

    fm_handle_focus(GTK_WIDGET(self), "leave", G_CALLBACK(focus_left), self);
}
