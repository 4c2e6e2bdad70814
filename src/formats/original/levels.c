#include "formats/basic/numbers.h"
#include "formats/original/original.h"
#include "game/charset.h"
#include <glib/gi18n.h>

enum {
    LINE_SETTINGS = 10,
    LINE_PLAYER = 110,
    LINE_FIRST_ANT = 140,
    LINE_VIEW = 210,
    LINE_COUNTERS = 220,
    LINE_TIME = 750,
    LINE_FIRST_STORY = 1000, /* its spots are in the next line */
    LINE_STEP = 10,

    OBJECT_ITEMS = sizeof(Object),
    VIEW_ITEMS = 14,
    COUNTER_ITEMS = 11,
    ITEM_AMMO = 2,
    ITEM_ENERGY = 4,
    ITEM_FRIEND_ENERGY = 6,
    ADDRESS_TIME = 0xB436,
    ORIGIN_BEHIND_START = 23,
    SLOT_LIMIT = 160
};

/* One number in the program, and the byte of Levels that it stands for. */
typedef struct {
    int line;
    const char *variable; /* it is in "LET variable", or else... */
    int address;          /* ...in "POKE address", or else... */
    int item, item_count; /* ...in a DATA line of so many */
    size_t offset;
    uint8_t bias; /* the program's number less ours */
    bool is_echo; /* written with another slot, and not read */
} Slot;

typedef struct {
    Slot slots[SLOT_LIMIT];
    int count;
} SlotList;

#define AT(field) offsetof(Levels, field)
#define TIME_BYTE(high) (AT(time) + ((G_BYTE_ORDER == G_LITTLE_ENDIAN) == (high)))

static const Slot single_slots[] = {
    {LINE_SETTINGS, "fin=", .offset = AT(rescue_count)},
    {LINE_SETTINGS, "sp=", .offset = AT(ant_period)},
    {LINE_TIME, .address = ADDRESS_TIME, .offset = TIME_BYTE(true)},
    {LINE_TIME, .address = ADDRESS_TIME + 1, .offset = TIME_BYTE(false)},
    {LINE_COUNTERS, .item = ITEM_AMMO, COUNTER_ITEMS, AT(ammo)},
    {LINE_COUNTERS, .item = ITEM_ENERGY, COUNTER_ITEMS, AT(energy)},
    {LINE_COUNTERS, .item = ITEM_FRIEND_ENERGY, COUNTER_ITEMS, AT(energy), .is_echo = true},
    {LINE_VIEW, .item = 0, VIEW_ITEMS, AT(start.x), CITY_SIDE, true},
    {LINE_VIEW, .item = 1, VIEW_ITEMS, AT(start.y), CITY_SIDE - ORIGIN_BEHIND_START, true},
};

static void add_cell(SlotList *list, int line, int first_item, int item_count, size_t offset)
{
    for (int axis = 0; axis < 3; axis++)
        list->slots[list->count++] = (Slot){line, .item = first_item + axis, item_count,
                                            offset + axis, axis < 2 ? CITY_SIDE : 0};
}

static int story_line(int rescue)
{
    return LINE_FIRST_STORY + LINE_STEP * rescue;
}

static int places_in_line(int rescue)
{
    return rescue == 0 ? 1 : SPOTS_PER_RESCUE;
}

static void list_slots(SlotList *list)
{
    const int home = offsetof(Object, home_x);
    memcpy(list->slots, single_slots, sizeof single_slots);
    list->count = G_N_ELEMENTS(single_slots);
    add_cell(list, LINE_PLAYER, home, OBJECT_ITEMS, AT(start));
    for (int ant = 0; ant < ANT_COUNT; ant++)
        add_cell(list, LINE_FIRST_ANT + LINE_STEP * ant, home, OBJECT_ITEMS,
                 AT(ant_homes) + ant * sizeof(Cell));
    for (int rescue = 0; rescue < CLASSIC_RESCUE_COUNT; rescue++)
        for (int spot = 0; spot < places_in_line(rescue); spot++)
            add_cell(list, story_line(rescue) + 1, 3 * spot, 3 * places_in_line(rescue),
                     AT(rescues) + rescue * sizeof(Rescue) + offsetof(Rescue, spots) +
                         spot * sizeof(Cell));
}

/* The two-file tape spells 0 as the variable q. */
static bool read_value(const GByteArray *program, BasicSpan span, int *value)
{
    *value = 0;
    return basic_is(program, span, "q") || basic_read_number(program, span, value);
}

static bool find_item(const GByteArray *program, BasicSpan items, const Slot *slot, BasicSpan *span)
{
    int count = 0;
    for (BasicSpan item; basic_split(program, &items, ',', &item); count++)
        if (count == slot->item)
            *span = item;
    return count == slot->item_count;
}

static bool find_in_statement(const GByteArray *program, const Slot *slot, BasicSpan *span)
{
    BasicSpan target;
    int address;
    if (slot->variable)
        return basic_take(program, span, BASIC_LET) && basic_take(program, span, slot->variable);
    if (slot->address)
        return basic_take(program, span, BASIC_POKE) && basic_split(program, span, ',', &target) &&
               read_value(program, target, &address) && address == slot->address;
    return basic_take(program, span, BASIC_DATA) && find_item(program, *span, slot, span);
}

/* Of two statements that set the same thing, the later counts. */
static bool find_slot(const GByteArray *program, const Slot *slot, BasicSpan *span)
{
    BasicSpan rest, statement;
    bool found = false;
    if (!basic_find_line(program, slot->line, &rest))
        return false;
    while (basic_split(program, &rest, ':', &statement))
        if (find_in_statement(program, slot, &statement)) {
            *span = statement;
            found = true;
        }
    return found;
}

/* `span` becomes the string with its quotes. */
static bool find_story(const GByteArray *program, int rescue, BasicSpan *span)
{
    BasicSpan rest;
    return basic_find_line(program, story_line(rescue), &rest) &&
           basic_split(program, &rest, ':', span) && basic_take(program, span, BASIC_LET "c$=") &&
           basic_is(program, rest, BASIC_RETURN);
}

static bool read_story(const GByteArray *program, int rescue, char story[STORY_MAX_LENGTH + 1])
{
    BasicSpan span;
    g_autofree char *text =
        find_story(program, rescue, &span) ? basic_take_string(program, &span) : NULL;
    if (!text || span.start != span.end || strlen(text) > STORY_MAX_LENGTH)
        return false;
    for (const char *letter = text; *letter; letter++)
        if (!alphabet_has(ALPHABET_SPECTRUM, *letter))
            return false;
    g_strlcpy(story, text, STORY_MAX_LENGTH + 1);
    return true;
}

static const char *slot_lock_reason(const Slot *slot)
{
    if (slot->line >= LINE_FIRST_STORY)
        return _("the rescue spots in this copy’s BASIC program (lines 1001 to 1091) have been "
                 "changed in a way that cannot be followed");
    return _("the settings in this copy’s BASIC program (lines 10 to 750) have been changed in a "
             "way that cannot be followed");
}

bool original_is_program(const GByteArray *program)
{
    /* The lines that play, retry, set up and score, whatever they now say. */
    static const int landmarks[] = {60,  70,  90,  95,  99,  105,  190,
                                    205, 302, 610, 750, 860, 1001, 3620};
    size_t found = 0;
    for (BasicSpan line = {0}; basic_next_line(program, &line);)
        for (size_t i = 0; i < G_N_ELEMENTS(landmarks); i++)
            found += basic_line_number(program, line) == landmarks[i];
    return found > G_N_ELEMENTS(landmarks) / 2;
}

/* Leaves the spots as the program has them, repeats and all. */
static const char *read_as_listed(const GByteArray *program, Levels *levels)
{
    const char *reason = NULL;
    SlotList list;
    list_slots(&list);
    for (const Slot *slot = list.slots; slot < list.slots + list.count; slot++) {
        BasicSpan span;
        int value;
        if (!find_slot(program, slot, &span) || !read_value(program, span, &value) || value < 0 ||
            value > G_MAXUINT8)
            reason = slot_lock_reason(slot);
        else if (!slot->is_echo)
            ((uint8_t *)levels)[slot->offset] = value - slot->bias;
    }
    for (int rescue = 0; rescue < CLASSIC_RESCUE_COUNT; rescue++)
        if (!read_story(program, rescue, levels->rescues[rescue].story))
            reason = _("the stories in this copy’s BASIC program (lines 1000 to 1090) are not all "
                       "plain text");
    if (!reason && (levels->rescue_count < 1 || levels->rescue_count > CLASSIC_RESCUE_COUNT))
        reason = _("this copy’s BASIC program does not ask for 1 to 10 rescues");
    levels->rescue_count = CLAMP(levels->rescue_count, 1, CLASSIC_RESCUE_COUNT);
    return original_is_program(program)
               ? reason
               : _("this copy’s BASIC program, which holds the levels, is missing or rewritten");
}

const char *original_read_levels(const GByteArray *program, Levels *levels)
{
    const char *reason = read_as_listed(program, levels);
    for (Rescue *rescue = levels->rescues + 1; rescue < levels->rescues + CLASSIC_RESCUE_COUNT;
         rescue++)
        rescue_set_from_slots(rescue, rescue->spots);
    return reason;
}

void original_write_levels(GByteArray *program, const Levels *levels)
{
    Levels old = {0}, listed = *levels;
    read_as_listed(program, &old);
    for (int rescue = 0; rescue < CLASSIC_RESCUE_COUNT; rescue++)
        for (int slot = 0; slot < SPOTS_PER_RESCUE; slot++)
            listed.rescues[rescue].spots[slot] = rescue_slot(&levels->rescues[rescue], slot);
    SlotList list;
    list_slots(&list);
    BasicSpan span;
    for (const Slot *slot = list.slots; slot < list.slots + list.count; slot++) {
        uint8_t value = ((const uint8_t *)&listed)[slot->offset];
        if (value != ((const uint8_t *)&old)[slot->offset] && find_slot(program, slot, &span))
            basic_write_number(program, span, (uint8_t)(value + slot->bias));
    }
    for (int rescue = 0; rescue < CLASSIC_RESCUE_COUNT; rescue++) {
        const char *story = levels->rescues[rescue].story;
        if (!g_str_equal(story, old.rescues[rescue].story) && find_story(program, rescue, &span)) {
            g_autofree char *quoted = basic_quote(story);
            basic_replace_text(program, span, quoted);
        }
    }
    original_write_medal(program, old.rescue_count,
                         CLAMP(levels->rescue_count, 1, CLASSIC_RESCUE_COUNT));
    original_arrange_score_card(program, levels);
}
