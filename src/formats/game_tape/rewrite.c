#include "formats/game_tape/rewrite.h"

#include "formats/basic/in_memory.h"
#include "formats/basic/loader.h"
#include "formats/original/original.h"
#include "formats/shared_parts.h"
#include <glib/gi18n.h>

/* The game's files as they are to be. One with two roles is kept under the later. */
typedef struct {
    const TapeLayout *layout;
    TapeEdit *edit;
    Memory memory;
    TapeHeader headers[ROLE_COUNT];
    GByteArray *data[ROLE_COUNT]; /* NULL for a file that is absent or is to go */
    Role first;                   /* the file that bears the title, or ROLE_COUNT for a new one */
} Draft;

static Role holder(const TapeLayout *layout, Role role)
{
    Role last = ROLE_COUNT - 1;
    while (!tape_layout_same_file(layout, role, last))
        last--;
    return last;
}

static Draft *draft_new(const TapeLayout *layout)
{
    Draft *draft = g_new0(Draft, 1);
    draft->layout = layout;
    draft->edit = tape_edit_new(&layout->tape);
    draft->memory = layout->memory;
    draft->first = holder(layout, tape_layout_first(layout));
    for (Role role = 0; role < ROLE_COUNT; role++) {
        draft->headers[role] = layout->files[role].header;
        if (tape_layout_has(layout, role) && holder(layout, role) == role)
            draft->data[role] = tape_layout_data(layout, role);
    }
    return draft;
}

static void draft_set_data(Draft *draft, Role role, GByteArray *data)
{
    if (draft->data[role])
        g_byte_array_unref(draft->data[role]);
    draft->data[role] = data;
}

static void draft_free(Draft *draft)
{
    for (Role role = 0; role < ROLE_COUNT; role++)
        draft_set_data(draft, role, NULL);
    g_clear_pointer(&draft->edit, tape_edit_free);
    g_free(draft);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_free)

static void draft_drop(Draft *draft, Role role)
{
    tape_edit_remove(draft->edit, &draft->layout->files[role]);
    draft_set_data(draft, role, NULL);
}

/* The header counts the lines without the variables, and a damaged one may count too many. */
static void follow_program_size(Draft *draft, Role role, size_t old_size)
{
    TapeHeader *header = &draft->headers[role];
    size_t size = draft->data[role]->len;
    if (size != old_size ||
        !tape_block_is_sound(&draft->layout->tape, &draft->layout->files[role].header_block))
        header->program_size = MIN(header->program_size, old_size) + size - old_size;
}

/* A copy to change, or NULL. */
static GByteArray *get_loader(const Draft *draft, Role role)
{
    if (!tape_layout_has(draft->layout, role))
        return NULL;
    role = holder(draft->layout, role);
    const GByteArray *data = draft->data[role];
    return role == ROLE_PROGRAM ? basic_fetch(&draft->memory)
           : data               ? g_byte_array_append(g_byte_array_new(), data->data, data->len)
                                : NULL;
}

static bool put_loader(Draft *draft, Role role, GByteArray *program)
{
    role = holder(draft->layout, role);
    if (role == ROLE_PROGRAM)
        return basic_store(&draft->memory, program);
    size_t old_size = draft->data[role]->len;
    draft_set_data(draft, role, g_byte_array_ref(program));
    follow_program_size(draft, role, old_size);
    return true;
}

static bool edit_loader(Draft *draft, Role role, bool (*change)(GByteArray *program))
{
    g_autoptr(GByteArray) program = get_loader(draft, role);
    return program && change(program) && put_loader(draft, role, program);
}

static void add_screen(Draft *draft, const LoadingScreen *screen, const char *title)
{
    const TapeLayout *layout = draft->layout;
    const TapeFile *next = &layout->files[ROLE_CODE];
    if (next->header.type != FILE_CODE || !edit_loader(draft, ROLE_LOADER, loader_add_screen)) {
        g_autoptr(GByteArray) loader = loader_new_for_screen();
        TapeHeader header = tape_header_new(FILE_PROGRAM, title, LOADER_LINE, loader->len);
        next = &layout->files[tape_layout_first(layout)];
        tape_edit_insert(draft->edit, next, &header, loader->data, loader->len);
        draft->first = ROLE_COUNT;
    }
    TapeHeader header = tape_header_new(FILE_CODE, title, RAM_START, SCREEN_FILE_SIZE);
    tape_edit_insert(draft->edit, next, &header, screen->bytes, SCREEN_FILE_SIZE);
}

static bool remove_screen(Draft *draft)
{
    g_autoptr(GByteArray) ours = loader_new_for_screen();
    const GByteArray *loader = draft->data[ROLE_SCREEN_LOADER];
    if (loader && loader->len == ours->len && memcmp(loader->data, ours->data, ours->len) == 0) {
        draft_drop(draft, ROLE_SCREEN_LOADER);
        draft->first = holder(draft->layout, ROLE_LOADER);
    } else if (!edit_loader(draft, ROLE_SCREEN_LOADER, loader_remove_screen)) {
        return false;
    }
    draft_drop(draft, ROLE_SCREEN);
    return true;
}

static gboolean write_screen(Draft *draft, const LoadingScreen *screen, const char *title,
                             GError **error)
{
    const TapeLayout *layout = draft->layout;
    const char *refusal = NULL;
    if (screen->present && tape_layout_screen(layout))
        memcpy(draft->data[ROLE_SCREEN] ? draft->data[ROLE_SCREEN]->data
                                        : draft->memory.bytes + RAM_START,
               screen->bytes, SCREEN_FILE_SIZE);
    else if (layout->has_jumps)
        refusal = _("this tape jumps from block to block, so a loading screen cannot be added or "
                    "removed");
    else if (screen->present)
        add_screen(draft, screen, title);
    else if (tape_layout_screen(layout) && !remove_screen(draft))
        refusal =
            _("this tape’s loader needs a loading screen: it can be replaced, but not removed");
    if (refusal)
        g_set_error_literal(error, GAME_FILE_ERROR, GAME_FILE_ERROR_LOCKED, refusal);
    return !refusal;
}

/* Machine code in a loader could not be moved, as it would be by a number of another length. */
static bool change_poke(Draft *draft, Role role, uint16_t address)
{
    g_autoptr(GByteArray) program = get_loader(draft, role);
    return program &&
           (holder(draft->layout, role) == ROLE_PROGRAM ||
            loader_is_simple(program, LOADER_ALL_LINES)) &&
           loader_change_poke(program, address, draft->memory.bytes[address]) &&
           put_loader(draft, role, program);
}

/* A byte that the loader POKEs stays on the tape as it was. An edit of it goes into the POKE. */
static gboolean follow_pokes(Draft *draft, const Game *game, GError **error)
{
    const Pokes *pokes = &draft->layout->pokes;
    bool has_changed = false;
    for (const Poke *poke = pokes->list; poke < pokes->list + pokes->count; poke++) {
        if (draft->memory.bytes[poke->address] == poke->value) {
            draft->memory.bytes[poke->address] = poke->on_tape;
            continue;
        }
        const bool in_loader = change_poke(draft, ROLE_LOADER, poke->address);
        const bool in_program = change_poke(draft, ROLE_PROGRAM, poke->address);
        if (!in_loader && !in_program) {
            g_set_error(error, GAME_FILE_ERROR, GAME_FILE_ERROR_LOCKED,
                        _("this tape’s loader POKEs address %d in a way that cannot be changed, "
                          "which would undo this edit"),
                        poke->address);
            return FALSE;
        }
        has_changed = true;
    }
    /* The original's program may have grown, as it does for a loading screen. */
    return !has_changed || !draft->layout->engine->has_basic ||
           engine_write_game(draft->layout->engine, &draft->memory, game, PART_SCREEN, error);
}

/* The code's block grows if the city now reaches past it. */
static void take_from_memory(Draft *draft)
{
    const TapeLayout *layout = draft->layout;
    size_t start = layout->code_address, size = draft->data[ROLE_CODE]->len;
    for (size_t address = start + size; address < MEMORY_SIZE; address++)
        if (draft->memory.bytes[address])
            size = MEMORY_SIZE - start;
    g_byte_array_set_size(draft->data[ROLE_CODE], 0);
    g_byte_array_append(draft->data[ROLE_CODE], draft->memory.bytes + start, size);

    const TapeBlock *header = &layout->files[ROLE_CODE].header_block;
    if (tape_block_exists(header) && !tape_block_is_sound(&layout->tape, header)) {
        draft->headers[ROLE_CODE].type = FILE_CODE;
        draft->headers[ROLE_CODE].start = start;
    }
    if (draft->data[ROLE_PROGRAM]) {
        size_t old_size = draft->data[ROLE_PROGRAM]->len;
        draft_set_data(draft, ROLE_PROGRAM, basic_fetch_with_variables(&draft->memory));
        follow_program_size(draft, ROLE_PROGRAM, old_size);
    }
}

TapeEdit *tape_rewrite(const TapeLayout *layout, const Game *game, GameParts parts, GError **error)
{
    g_autoptr(Draft) draft = draft_new(layout);
    const char *title = game->wording.text[WORDING_TITLE];
    Role old_first = draft->first;
    if (parts & PART_SCREEN && !write_screen(draft, &game->screen, title, error))
        return NULL;
    if (!engine_write_game(layout->engine, &draft->memory, game, parts, error) ||
        !follow_pokes(draft, game, error))
        return NULL;
    take_from_memory(draft);
    if (draft->first != ROLE_COUNT && (parts & PART_WORDING || draft->first != old_first))
        g_strlcpy(draft->headers[draft->first].name, title, TAPE_NAME_LENGTH + 1);

    for (Role role = 0; role < ROLE_COUNT; role++)
        if (draft->data[role])
            tape_edit_replace(draft->edit, &layout->files[role], &draft->headers[role],
                              draft->data[role]->data, draft->data[role]->len);
    return g_steal_pointer(&draft->edit);
}

int tape_levels_room(const TapeLayout *layout, const Game *game)
{
    g_autoptr(Draft) draft = draft_new(layout);
    if (game->screen.present != (tape_layout_screen(layout) != NULL))
        write_screen(draft, &game->screen, "", NULL);
    return original_levels_room(&draft->memory, &game->levels);
}
