#include "game/message/events.h"

#include "game/message/text.h"
#include <glib/gi18n.h>

/* In the order of their Sayings, and then the tunes. The game stands still for each, so they are
 * short, and they have no noise, which would change how the chasers walk. */
static const struct {
    const char *name, *occasion, *text;
} events[] = {
    {"treasure", N_("Treasure is taken"), "{note 8}{note 13 x2}"},
    {"ammo", N_("Ammo is taken"), "{note 1}{note 8}"},
    {"energy", N_("Energy is taken"), "{note 1}{note 5}{note 8}"},
    {"time", N_("Time is taken"), "{note 13}{note 6}{note 13}"},
    {"key", N_("A key is taken"), "{note 6}{note 10}{note 13}{note 10}{note 13}"},
    {"door-opened", N_("A door opens"), "{note 1}{note 3}{note 6}{note 10}"},
    {"door-locked", N_("A door is locked"), "{note 1}{note 0}"},
    {"switch", N_("A switch is thrown"), "{note 10}{note 3}"},
    {"portal", N_("A portal is entered"), "{note 0}{note 4}{note 8}{note 12}{note 14}"},
    {"spikes", N_("Spikes are trodden on"), "{note 14}{note 8}"},
    {"zombie-fell", N_("A zombie falls or is crushed"), "{note 9}{note 5}{note 0}"},
    {"level-won", N_("A level with no friend is won"),
     "{note 1 x2}{note 5 x2}{note 8 x2}{note 13 x4}{note 8 x2}{note 13 x6}"},
    {"title", N_("The title is shown"),
     "{note E4 x4}{note G4 x2}{note B4 x2}{note E5 x4}{rest x2}{note D5 x2}{note B4 x4}"
     "{note A4 x4}{note B4 x8}{note G4 x4}{note A4 x2}{note G4 x2}{note F#4 x4}{note D4 x4}"
     "{note E4 x8}"},
    {"fanfare", N_("The score card is shown"),
     "{note 2 x2}{note 7 x2}{note 11 x2}{note 9 x2}{note 11 x2}{note 14 x6}"},
    {"lament", N_("The time has run out"),
     "{note 8 x4}{note 7 x4}{note 3 x4}{note 5 x3}{note 0 x8}"},
};

G_STATIC_ASSERT(MESSAGE_FIRST_EVENT + G_N_ELEMENTS(events) - 1 == MESSAGE_LAMENT);

bool message_is_event(int number)
{
    return number >= MESSAGE_FIRST_EVENT &&
           number < MESSAGE_FIRST_EVENT + (int)G_N_ELEMENTS(events);
}

char *message_key(int number)
{
    return message_is_event(number) ? g_strdup(events[number - MESSAGE_FIRST_EVENT].name)
                                    : g_strdup_printf("%d", number);
}

int message_number_of_key(const char *key)
{
    guint64 number;
    if (g_ascii_string_to_unsigned(key, 10, 1, SIGN_MAX_NUMBER, &number, NULL))
        return (int)number;
    g_autofree char *name = g_strdelimit(g_ascii_strdown(key, -1), " _", '-');
    for (int event = 0; event < (int)G_N_ELEMENTS(events); event++)
        if (g_str_equal(name, events[event].name))
            return MESSAGE_FIRST_EVENT + event;
    return 0;
}

MessageBody message_default_body(int number)
{
    static GByteArray *bodies[G_N_ELEMENTS(events)];
    if (!message_is_event(number))
        return (MessageBody){0};
    const int event = number - MESSAGE_FIRST_EVENT;
    if (g_once_init_enter(&bodies[event])) {
        g_autoptr(GArray) tokens = message_tokens_from_text(events[event].text, NULL, NULL);
        g_once_init_leave(&bodies[event], message_tokens_encode(tokens));
    }
    return message_body_of(bodies[event]);
}

bool message_bank_has_default(const MessageBank *bank, int number)
{
    return number > MESSAGE_COUNT &&
           message_body_equal(message_bank_body(bank, number), message_default_body(number));
}

const char *message_occasion(int number)
{
    static const char *const occasions[MESSAGE_COUNT] = {
        N_("The player falls badly"),       N_("The friend falls badly"),
        N_("An ant is blown up"),           N_("Ammo is shown"),
        N_("A grenade goes off"),           N_("The player is blown up"),
        N_("The player is bitten"),         N_("The player’s energy is shown"),
        N_("The friend is blown up"),       N_("The friend is bitten"),
        N_("The friend’s energy is shown"), N_("The friend is found"),
        N_("The friend is rescued"),        N_("The player is eaten"),
        N_("The friend is eaten"),          N_("An ant is paralysed"),
        N_("The last rescue is done"),
    };
    if (message_is_event(number))
        return _(events[number - MESSAGE_FIRST_EVENT].occasion);
    return number > MESSAGE_COUNT ? _("A sign is read") : _(occasions[number - 1]);
}
