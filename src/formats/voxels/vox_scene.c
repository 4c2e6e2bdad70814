#include "formats/voxels/vox_scene.h"

#include "formats/little_endian.h"
#include "formats/signature.h"
#include <gio/gio.h>
#include <glib/gi18n.h>

enum {
    MAX_MODEL_SIDE = 2048,
    MAX_TRANSLATION = 1 << 20,
    MAX_DEPTH = 128,
    MAX_NODES = 1 << 18, /* a node counts each time that it is used */
    MAX_VOXELS = 1 << 24,
    MAX_PACKED_CELLS = 1 << 28
};

/* Reading past the end gives zeros and sets `damaged`. */
typedef struct {
    const uint8_t *next, *end;
    bool *damaged;
} Reader;

typedef struct {
    GArray *models;     /* VoxInstance */
    GHashTable *nodes;  /* from a node's number to its chunk */
    GHashTable *hidden; /* the numbers of hidden layers */
    GArray *instances;
    const uint8_t *end;
    size_t visits, voxel_count, stored_voxel_count;
    uint64_t packed_cells;
    bool models_are_frames, damaged;
} Parser;

/* What matters of a dictionary. */
typedef struct {
    bool hidden;
    uint64_t frame;
    VoxTransform transform;
} Attributes;

static const VoxTransform identity = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

static Reader take(Reader *reader, uint64_t size)
{
    if (size > (size_t)(reader->end - reader->next)) {
        *reader->damaged = true;
        reader->next = reader->end;
        size = 0;
    }
    reader->next += size;
    return (Reader){reader->next - size, reader->next, reader->damaged};
}

static uint32_t take_number(Reader *reader)
{
    const Reader bytes = take(reader, sizeof(uint32_t));
    return little_endian_get(bytes.next, bytes.end - bytes.next);
}

static char *take_string(Reader *reader)
{
    const Reader bytes = take(reader, take_number(reader));
    return g_strndup((const char *)bytes.next, bytes.end - bytes.next);
}

static bool spells(Reader reader, const char *id)
{
    return reader.end - reader.next >= 4 && memcmp(reader.next, id, 4) == 0;
}

/* Takes a chunk's header and content. Its children, if any, follow. */
static Reader take_chunk(Reader *reader, Reader *id)
{
    *id = take(reader, 4);
    const uint32_t size = take_number(reader);
    const uint32_t children_size = take_number(reader);
    const Reader content = take(reader, size);
    Reader rest = *reader;
    take(&rest, children_size);
    return content;
}

/* Two bits for each of the first two rows say which column is not zero; three bits give signs. */
static bool parse_rotation(const char *text, int rotation[3][3])
{
    const unsigned bits = g_ascii_strtoull(text, NULL, 10);
    const int first = bits & 3, second = bits >> 2 & 3;
    if (first == 3 || second == 3 || first == second)
        return false;
    const int columns[] = {first, second, 3 - first - second};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            rotation[row][column] = column != columns[row] ? 0 : bits >> (4 + row) & 1 ? -1 : 1;
    return true;
}

static bool parse_translation(char *text, int translation[3])
{
    for (int axis = 0; axis < 3; axis++) {
        const char *start = text;
        const gint64 number = g_ascii_strtoll(start, &text, 10);
        if (text == start || number < -MAX_TRANSLATION || number > MAX_TRANSLATION)
            return false;
        translation[axis] = number;
    }
    return true;
}

static Attributes take_attributes(Reader *reader)
{
    Attributes attributes = {.transform = identity};
    for (uint32_t count = take_number(reader); count > 0 && !*reader->damaged; count--) {
        g_autofree char *key = take_string(reader);
        g_autofree char *value = take_string(reader);
        if (g_str_equal(key, "_hidden"))
            attributes.hidden = g_str_equal(value, "1");
        else if (g_str_equal(key, "_f"))
            attributes.frame = g_ascii_strtoull(value, NULL, 10);
        else if (g_str_equal(key, "_r"))
            *reader->damaged |= !parse_rotation(value, attributes.transform.rotation);
        else if (g_str_equal(key, "_t"))
            *reader->damaged |= !parse_translation(value, attributes.transform.translation);
    }
    return attributes;
}

/* Of an animation's key frames, which may be in any order. A shape's each begin with a `model`. */
static Attributes take_first_frame(Reader *reader, uint32_t count, uint32_t *model)
{
    Attributes first = {.transform = identity};
    for (uint32_t i = 0; i < count && !*reader->damaged; i++) {
        const uint32_t number = model ? take_number(reader) : 0;
        const Attributes frame = take_attributes(reader);
        if (i > 0 && frame.frame >= first.frame)
            continue;
        first = frame;
        if (model)
            *model = number;
    }
    return first;
}

static VoxTransform compose(const VoxTransform *outer, const VoxTransform *inner)
{
    VoxTransform both = {0};
    for (int row = 0; row < 3; row++) {
        both.translation[row] = outer->translation[row];
        for (int k = 0; k < 3; k++) {
            both.translation[row] += outer->rotation[row][k] * inner->translation[k];
            for (int column = 0; column < 3; column++)
                both.rotation[row][column] += outer->rotation[row][k] * inner->rotation[k][column];
        }
    }
    return both;
}

static bool is_too_large(const Parser *parser)
{
    return parser->visits > MAX_NODES ||
           MAX(parser->voxel_count, parser->stored_voxel_count) > MAX_VOXELS ||
           parser->packed_cells > MAX_PACKED_CELLS;
}

static void add_instance(Parser *parser, uint32_t model, const VoxTransform *transform)
{
    if (model >= parser->models->len) {
        parser->damaged = true;
        return;
    }
    VoxInstance instance = g_array_index(parser->models, VoxInstance, model);
    instance.transform = *transform;
    parser->voxel_count += instance.cells->len;
    g_array_ref(instance.cells);
    g_array_append_val(parser->instances, instance);
}

static void visit_node(Parser *parser, uint32_t number, const VoxTransform *transform, int depth)
{
    const uint8_t *chunk = g_hash_table_lookup(parser->nodes, GUINT_TO_POINTER(number));
    parser->damaged |= !chunk || depth > MAX_DEPTH;
    parser->visits++;
    if (parser->damaged || is_too_large(parser))
        return;
    Reader file = {chunk, parser->end, &parser->damaged}, id;
    Reader node = take_chunk(&file, &id);
    parser->visits += (node.end - node.next) / 1024;
    take_number(&node);
    if (take_attributes(&node).hidden)
        return;

    if (spells(id, "nTRN")) {
        const uint32_t child = take_number(&node);
        take_number(&node);
        const uint32_t layer = take_number(&node);
        const VoxTransform own = take_first_frame(&node, take_number(&node), NULL).transform;
        const VoxTransform both = compose(transform, &own);
        if (!g_hash_table_contains(parser->hidden, GUINT_TO_POINTER(layer)))
            visit_node(parser, child, &both, depth + 1);
    } else if (spells(id, "nGRP")) {
        for (uint32_t count = take_number(&node);
             count > 0 && !parser->damaged && !is_too_large(parser); count--)
            visit_node(parser, take_number(&node), transform, depth + 1);
    } else {
        const uint32_t count = take_number(&node);
        uint32_t model = 0;
        take_first_frame(&node, count, &model);
        if (count > 0)
            add_instance(parser, model, transform);
    }
}

static int take_side(Reader *reader)
{
    const uint32_t side = take_number(reader);
    *reader->damaged |= side > MAX_MODEL_SIDE;
    return CLAMP(side, 1, MAX_MODEL_SIDE);
}

static Voxel take_size(Reader *reader)
{
    const int x = take_side(reader), y = take_side(reader), z = take_side(reader);
    return (Voxel){x, y, z};
}

/* Four bytes for each voxel: x, y, z and colour. */
static void take_listed_cells(Parser *parser, Reader *chunk, GArray *cells)
{
    Reader list = take(chunk, 4ULL * take_number(chunk));
    parser->stored_voxel_count += (list.end - list.next) / 4;
    if (is_too_large(parser))
        return;
    g_array_set_size(cells, (list.end - list.next) / 4);
    for (unsigned i = 0; i < cells->len; i++, list.next += 4)
        g_array_index(cells, VoxCell, i) = (VoxCell){list.next[0], list.next[1], list.next[2]};
}

/* Teardown's form: the size again, then a zlib stream of each cell's colour or 0, with x fastest.
 */
static void take_packed_cells(Parser *parser, Reader *chunk, GArray *cells)
{
    const Voxel size = take_size(chunk);
    const size_t layer_size = size.x * size.y;
    parser->packed_cells += (uint64_t)layer_size * size.z;
    g_autoptr(GInputStream) packed =
        g_memory_input_stream_new_from_data(chunk->next, chunk->end - chunk->next, NULL);
    g_autoptr(GZlibDecompressor) zlib = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
    g_autoptr(GInputStream) stream = g_converter_input_stream_new(packed, G_CONVERTER(zlib));
    g_autofree uint8_t *layer = g_malloc(layer_size);
    for (int z = 0; z < size.z && !parser->damaged && !is_too_large(parser); z++) {
        size_t count = 0;
        g_input_stream_read_all(stream, layer, layer_size, &count, NULL, NULL);
        parser->damaged |= count < layer_size;
        for (size_t i = 0; i < count; i++)
            if (layer[i]) {
                g_array_append_vals(cells, &(VoxCell){i % size.x, i / size.x, z}, 1);
                parser->stored_voxel_count++;
            }
    }
}

static void read_chunks(Parser *parser, Reader *file)
{
    VoxInstance model = {0};
    while (file->next < file->end && !parser->damaged && !is_too_large(parser)) {
        Reader id, chunk = take_chunk(file, &id);
        if (spells(id, "PACK")) {
            parser->models_are_frames = true;
        } else if (spells(id, "SIZE")) {
            model.size = take_size(&chunk);
        } else if (spells(id, "XYZI") || spells(id, "TDCZ")) {
            model.cells = g_array_new(FALSE, FALSE, sizeof(VoxCell));
            (spells(id, "XYZI") ? take_listed_cells : take_packed_cells)(parser, &chunk,
                                                                         model.cells);
            parser->damaged |= model.size.x == 0;
            g_array_append_val(parser->models, model);
        } else if (spells(id, "nTRN") || spells(id, "nGRP") || spells(id, "nSHP")) {
            g_hash_table_insert(parser->nodes, GUINT_TO_POINTER(take_number(&chunk)),
                                (gpointer)id.next);
        } else if (spells(id, "LAYR")) {
            const uint32_t layer = take_number(&chunk);
            if (take_attributes(&chunk).hidden)
                g_hash_table_add(parser->hidden, GUINT_TO_POINTER(layer));
        }
        parser->visits++;
    }
}

/* A file from before scene graphs has every model at its own coordinates. */
static void add_bare_models(Parser *parser)
{
    const unsigned count =
        parser->models_are_frames ? MIN(parser->models->len, 1) : parser->models->len;
    for (unsigned i = 0; i < count; i++) {
        const Voxel size = g_array_index(parser->models, VoxInstance, i).size;
        VoxTransform transform = identity;
        memcpy(transform.translation, (int[]){size.x / 2, size.y / 2, size.z / 2},
               sizeof transform.translation);
        add_instance(parser, i, &transform);
    }
}

static GArray *fail(GError **error, const char *cause)
{
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, cause);
    return NULL;
}

static void instance_clear(gpointer instance)
{
    g_array_unref(((VoxInstance *)instance)->cells);
}

static GArray *instances_new(void)
{
    GArray *instances = g_array_new(FALSE, FALSE, sizeof(VoxInstance));
    g_array_set_clear_func(instances, instance_clear);
    return instances;
}

bool vox_has_signature(GBytes *bytes)
{
    return bytes_start_with(bytes, "VOX ");
}

GArray *vox_scene_read(GBytes *bytes, GError **error)
{
    size_t size;
    const uint8_t *start = g_bytes_get_data(bytes, &size);
    if (!vox_has_signature(bytes))
        return fail(error, _("not a MagicaVoxel file"));

    g_autoptr(GArray) models = instances_new();
    g_autoptr(GArray) instances = instances_new();
    g_autoptr(GHashTable) nodes = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) hidden = g_hash_table_new(NULL, NULL);
    Parser parser = {models, nodes, hidden, instances, start + size};
    Reader file = {start, parser.end, &parser.damaged};
    take(&file, 4 + 4 + 4); /* the signature, the version and "MAIN" */
    const uint32_t content_size = take_number(&file), children_size = take_number(&file);
    take(&file, content_size);
    Reader children = take(&file, children_size);
    if (parser.damaged)
        return fail(error, _("the MagicaVoxel file is cut off"));

    read_chunks(&parser, &children);
    if (g_hash_table_size(nodes) > 0)
        visit_node(&parser, 0, &identity, 0);
    else
        add_bare_models(&parser);
    if (parser.packed_cells > MAX_PACKED_CELLS)
        return fail(error, _("the compressed models are over the limit of 268,435,456 cells"));
    if (is_too_large(&parser))
        return fail(error, _("the scene is over the limit of 262,144 parts or 16,777,216 voxels"));
    if (parser.damaged)
        return fail(error, _("the MagicaVoxel file is damaged"));
    if (models->len == 0)
        return fail(error, _("the MagicaVoxel file has no model"));
    return g_steal_pointer(&instances);
}

static Voxel place(const VoxInstance *instance, Voxel voxel)
{
    /* A model turns about the corner at half its size, rounded down. */
    const int local[] = {voxel.x - instance->size.x / 2, voxel.y - instance->size.y / 2,
                         voxel.z - instance->size.z / 2};
    int world[3];
    for (int row = 0; row < 3; row++) {
        world[row] = instance->transform.translation[row];
        for (int k = 0; k < 3; k++) {
            const int sign = instance->transform.rotation[row][k];
            world[row] += sign * local[k] - (sign < 0);
        }
    }
    return (Voxel){world[0], world[1], world[2]};
}

Voxel vox_instance_voxel(const VoxInstance *instance, unsigned index)
{
    const VoxCell cell = g_array_index(instance->cells, VoxCell, index);
    return place(instance, (Voxel){cell.x, cell.y, cell.z});
}

Box vox_scene_voxel_bounds(const GArray *instances)
{
    Box bounds = BOX_EMPTY;
    for (unsigned i = 0; i < instances->len; i++) {
        const VoxInstance *instance = &g_array_index(instances, VoxInstance, i);
        for (unsigned j = 0; j < instance->cells->len; j++) {
            const Voxel at = vox_instance_voxel(instance, j);
            bounds = box_union(bounds, (Box){at, at});
        }
    }
    return bounds;
}

Box vox_scene_model_bounds(const GArray *instances)
{
    Box bounds = BOX_EMPTY;
    for (unsigned i = 0; i < instances->len; i++) {
        const VoxInstance *instance = &g_array_index(instances, VoxInstance, i);
        const Voxel last = voxel_subtract(instance->size, (Voxel){1, 1, 1});
        bounds = box_union(bounds, box_between(place(instance, (Voxel){0}), place(instance, last)));
    }
    return bounds;
}
