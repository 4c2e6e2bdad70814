/* Drives the real window, on an Xvfb of the test's own, with real pointer and key events. Every
 * call returns once the window has handled the events and drawn a frame. */
#pragma once

#include "app/shell/window.h"
#include "support/test.h"

typedef enum { LEFT_BUTTON = 1, MIDDLE_BUTTON, RIGHT_BUTTON, WHEEL_UP, WHEEL_DOWN } Button;

/* A window of this size with the starter game. Use g_autoptr(TestWindow): at the end it closes,
 * with its dialogs, without asking. */
typedef FmWindow TestWindow;
TestWindow *driver_window(int width, int height);
void driver_close(TestWindow *window);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestWindow, driver_close)

/* Opens a file as if it were dropped on the window, and waits for it. */
void driver_open(FmWindow *window, const char *path);
const Game *driver_game(FmWindow *window);
/* Turns to the Look page's tab "colours", "font" or "screens", and returns it. */
GtkWidget *driver_show_look(FmWindow *window, const char *tab);

/* The first widget on the screen under `root` that has this id in its template, this type name,
 * this detailed action name or this label (without its underscore). The first fails without one. */
GtkWidget *driver_find(gpointer root, const char *name);
GtkWidget *driver_try_find(gpointer root, const char *name);

/* Waits for a dialog or other window that holds a widget of that name, and gives it the focus. */
GtkWidget *driver_dialog(const char *name);
/* Waits for a dialog with this button, clicks it, and gives the focus back. */
void driver_answer(const char *label);
/* Waits for the file chooser and types a path into it. */
void driver_choose_file(const char *path);
/* The same where it may refuse the path and stay, as a chooser of folders does with a file. */
gboolean driver_offer_file(const char *path);
void driver_focus(gpointer window);
/* Takes the keyboard away from every window. */
void driver_unfocus(void);

/* Animations are off unless a test turns them on. */
void driver_animate(gboolean animate);
void driver_reset_settings(void);

/* Whether a click in its middle would reach it. */
gboolean driver_is_in_sight(GtkWidget *widget);
/* In the widget's own coordinates. */
void driver_move(GtkWidget *widget, double x, double y);
void driver_button(Button button, gboolean down);
void driver_click_at(GtkWidget *widget, double x, double y, Button button);
void driver_click(GtkWidget *widget);
void driver_drag(GtkWidget *widget, double from_x, double from_y, double to_x, double to_y,
                 Button button);

/* Keys by their X names, joined by "+", with "ctrl", "shift" and "alt": "ctrl+shift+z", "F5". */
void driver_press(const char *keys);
void driver_hold(const char *keys, gboolean down);
/* Holds them with the keyboard's repeat on, until this many presses have come. */
void driver_repeat(const char *keys, int times);
/* By X key code, whatever the layout. */
void driver_hold_code(int keycode, gboolean down);
gboolean driver_has_key(guint keyval);
void driver_type(const char *text);
/* As setxkbmap names them: "us", "fr", "ru". It goes back to "us" with the next window. */
void driver_layout(const char *layout);

void driver_settle(void);
void driver_wait_step(gint64 started, const char *condition);

/* Runs the window until the condition holds; fails after a minute. */
#define DRIVER_WAIT(condition)                                                                     \
    for (const gint64 driver_started = g_get_monotonic_time(); !(condition);)                      \
    driver_wait_step(driver_started, #condition)

/* With FORMICARY_SCREENSHOTS set to a folder, saves the screen there as NAME.png. */
void driver_screenshot(const char *name);
