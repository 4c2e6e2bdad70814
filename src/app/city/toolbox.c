#include "app/city/toolbox.h"

#include "game/city_edit/stamps.h"
#include <glib/gi18n.h>

enum { SELECTING = TOOL_COUNT, PLACING, ARCH_PATTERN = 0x0C };

struct _FmToolbox {
    GObject parent;
    int tool, layer;
    ToolOptions options[PLACING + 1];
    uint8_t pattern;
    Mirror mirror;
    Clip stamp;
};

G_DEFINE_FINAL_TYPE(FmToolbox, fm_toolbox, G_TYPE_OBJECT)

/* The pattern's bits are properties too, so that each can be an action. */
enum {
    PROP_TOOL = 1,
    PROP_LAYER,
    PROP_SIZE,
    PROP_HEIGHT,
    PROP_FILLED,
    PROP_MIRROR_X,
    PROP_MIRROR_Y,
    PROP_PATTERN,
    PROP_FIRST_BIT,
    PROP_END = PROP_FIRST_BIT + CITY_HEIGHT
};

static GParamSpec *properties[PROP_END];

static const Tool select_tool = {
    .name = "select",
    .label = N_("Select"),
    .hint = N_("Click a building or drag a box; drag it to move, or a side to stretch"),
    .uses = USES_LAYER | USES_HEIGHT,
    .defaults = {1, CITY_HEIGHT},
};

static const Tool place_tool = {
    .name = "place",
    .label = N_("Place"),
    .hint = N_("Click or drag to place, and right-click to erase; Escape puts it down"),
    .uses = USES_LAYER,
    .defaults = {1, 1},
};

static const Tool *tool_at(int index)
{
    return index == SELECTING ? &select_tool : index == PLACING ? &place_tool : tools[index];
}

static void notify_range(FmToolbox *self, int first, int last)
{
    for (int id = first; id <= last; id++)
        g_object_notify_by_pspec(G_OBJECT(self), properties[id]);
}

static void fm_toolbox_set_property(GObject *object, guint id, const GValue *value,
                                    GParamSpec *spec)
{
    FmToolbox *self = FM_TOOLBOX(object);
    ToolOptions *options = &self->options[self->tool];
    switch (id) {
    case PROP_TOOL:
        self->tool = tool_index(g_value_get_string(value));
        if (self->tool < 0)
            self->tool =
                g_str_equal(g_value_get_string(value), place_tool.name) ? PLACING : SELECTING;
        notify_range(self, PROP_FILLED, PROP_FILLED);
        break;
    case PROP_LAYER: self->layer = g_value_get_int(value); break;
    case PROP_SIZE:
        options->size = MAX(g_value_get_int(value), tool_least_size(tool_at(self->tool)));
        break;
    case PROP_HEIGHT: options->height = g_value_get_int(value); break;
    case PROP_FILLED: options->filled = g_value_get_boolean(value); break;
    case PROP_MIRROR_X: self->mirror.x = g_value_get_boolean(value); break;
    case PROP_MIRROR_Y: self->mirror.y = g_value_get_boolean(value); break;
    case PROP_PATTERN:
        self->pattern = g_value_get_int(value);
        notify_range(self, PROP_FIRST_BIT, PROP_END - 1);
        break;
    default:
        self->pattern &= ~(1 << (id - PROP_FIRST_BIT));
        self->pattern |= g_value_get_boolean(value) << (id - PROP_FIRST_BIT);
    }
}

static void fm_toolbox_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    const FmToolbox *self = FM_TOOLBOX(object);
    const ToolOptions *options = &self->options[self->tool];
    switch (id) {
    case PROP_TOOL: g_value_set_string(value, tool_at(self->tool)->name); break;
    case PROP_LAYER: g_value_set_int(value, self->layer); break;
    case PROP_SIZE: g_value_set_int(value, options->size); break;
    case PROP_HEIGHT: g_value_set_int(value, options->height); break;
    case PROP_FILLED: g_value_set_boolean(value, options->filled); break;
    case PROP_MIRROR_X: g_value_set_boolean(value, self->mirror.x); break;
    case PROP_MIRROR_Y: g_value_set_boolean(value, self->mirror.y); break;
    case PROP_PATTERN: g_value_set_int(value, self->pattern); break;
    default: g_value_set_boolean(value, self->pattern >> (id - PROP_FIRST_BIT) & 1);
    }
}

static GParamSpec *number(const char *name, int least, int most)
{
    return g_param_spec_int(name, NULL, NULL, least, most, least, G_PARAM_READWRITE);
}

static GParamSpec *flag(const char *name)
{
    return g_param_spec_boolean(name, NULL, NULL, FALSE, G_PARAM_READWRITE);
}

static void fm_toolbox_class_init(FmToolboxClass *class)
{
    G_OBJECT_CLASS(class)->set_property = fm_toolbox_set_property;
    G_OBJECT_CLASS(class)->get_property = fm_toolbox_get_property;
    properties[PROP_TOOL] = g_param_spec_string("tool", NULL, NULL, "pencil", G_PARAM_READWRITE);
    properties[PROP_LAYER] = number("layer", 0, CITY_HEIGHT);
    properties[PROP_SIZE] = number("size", 0, BRUSH_MAX_SIZE);
    properties[PROP_HEIGHT] = number("height", 1, CITY_HEIGHT);
    properties[PROP_FILLED] = flag("filled");
    properties[PROP_MIRROR_X] = flag("mirror-x");
    properties[PROP_MIRROR_Y] = flag("mirror-y");
    properties[PROP_PATTERN] = number("pattern", 0, COLUMN_FULL);
    for (int z = 0; z < CITY_HEIGHT; z++) {
        g_autofree char *name = g_strdup_printf("pattern-%d", z + 1);
        properties[PROP_FIRST_BIT + z] = flag(name);
    }
    g_object_class_install_properties(G_OBJECT_CLASS(class), PROP_END, properties);
}

static void fm_toolbox_init(FmToolbox *self)
{
    for (int i = 0; i <= PLACING; i++)
        self->options[i] = tool_at(i)->defaults;
    self->pattern = ARCH_PATTERN;
    self->mirror.sum = MIRROR_CENTRED;
    ready_stamp_load(0, &self->stamp);
}

static void on_size_by(GSimpleAction *action, GVariant *step, gpointer toolbox)
{
    const FmToolbox *self = toolbox;
    const int size = self->options[self->tool].size + g_variant_get_int32(step);
    if (tool_at(self->tool)->uses & USES_SIZE)
        g_object_set(toolbox, "size", CLAMP(size, 0, BRUSH_MAX_SIZE), NULL);
}

static void on_height_by(GSimpleAction *action, GVariant *step, gpointer toolbox)
{
    const FmToolbox *self = toolbox;
    const int height = self->options[self->tool].height + g_variant_get_int32(step);
    if (tool_at(self->tool)->uses & USES_HEIGHT)
        g_object_set(toolbox, "height", CLAMP(height, 1, CITY_HEIGHT), NULL);
}

void fm_toolbox_add_actions(FmToolbox *self, GActionMap *actions)
{
    static const GActionEntry entries[] = {{"size-by", on_size_by, "i"},
                                           {"height-by", on_height_by, "i"}};
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), self);
    for (int id = PROP_TOOL; id < PROP_END; id++) {
        const char *name = properties[id]->name;
        g_autoptr(GPropertyAction) action = g_property_action_new(name, self, name);
        g_action_map_add_action(actions, G_ACTION(action));
    }
}

const Tool *fm_toolbox_get_tool(FmToolbox *self)
{
    return tool_at(self->tool);
}

bool fm_toolbox_is_selecting(FmToolbox *self)
{
    return self->tool == SELECTING;
}

bool fm_toolbox_is_placing(FmToolbox *self)
{
    return self->tool == PLACING;
}

int fm_toolbox_get_layer(FmToolbox *self)
{
    return tool_at(self->tool)->uses & USES_LAYER ? self->layer : 0;
}

StrokeSettings fm_toolbox_get_settings(FmToolbox *self)
{
    return (StrokeSettings){self->options[self->tool],
                            tool_at(self->tool)->effects[0],
                            self->pattern,
                            &self->stamp,
                            self->mirror,
                            COLUMN_FULL,
                            COLUMN_FULL};
}

void fm_toolbox_take_stamp(FmToolbox *self, const Clip *stamp)
{
    self->stamp = *stamp;
    g_object_set(self, "tool", "stamp", NULL);
}

void fm_toolbox_centre_mirror(FmToolbox *self, Box box)
{
    self->mirror.sum = (GridPoint){box.low.x + box.high.x, box.low.y + box.high.y};
    self->mirror.x |= !self->mirror.y;
    notify_range(self, PROP_MIRROR_X, PROP_MIRROR_X);
}
