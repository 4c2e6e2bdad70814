#include "game/city_edit/stamps.h"

#include <glib/gi18n.h>

typedef struct {
    const char *name;
    const char *plan; /* rows of columns, with a space after each row but the last */
} ReadyStamp;

/* A digit is a solid column of that height. These letters are the columns with gaps. */
static const struct {
    char letter;
    uint8_t column;
} legend[] = {
    {'c', 0x04}, {'d', 0x08}, {'e', 0x10}, {'f', 0x20},              /* one block, aloft */
    {'B', 0x06}, {'C', 0x0C}, {'D', 0x18}, {'E', 0x30},              /* two */
    {'G', 0x1C}, {'H', 0x38},                                        /* three */
    {'v', 0x05}, {'w', 0x0D}, {'x', 0x1B}, {'g', 0x28}, {'h', 0x09}, /* with a gap between */
};

static const ReadyStamp stamps[] = {
    {N_("Arch"), "4CdC4"},
    {N_("Great Arch"), "5GDEfEDG5 5GDEfEDG5"},
    {N_("Arcade"), "4CdC"},
    {N_("Tunnel"), "3cc3 3cc3 3cc3 3cc3 3cc3"},
    {N_("Watchtower"), "65656 5eee5 6eee6 5eee5 65G56"},
    {N_("Round Tower"), "..656.. .5eee5. 6eeeee6 5eeeee5 6eeeee6 .5eee5. ..6G6.."},
    {N_("Stair Tower"), "345 266 166"},
    {N_("Lookout"), "5ded5 ddddd edddd ddddd 5d4d5 ..3.. ..2.. ..1.."},
    {N_("Pyramid"), "1111111 1222221 1233321 1234321 1233321 1222221 1111111"},
    {N_("Great Pyramid"), "11111111111 12222222221 12333333321 12344444321 12345554321 12345654321 "
                          "12345554321 12344444321 12333333321 12222222221 11111111111"},
    {N_("Ziggurat"), "222222222 222222222 224444422 224666422 224666422 224656422 224444422 "
                     "222232222 222222222 ....1...."},
    {N_("Footbridge"), "12BcccB21 12BcccB21"},
    {N_("Viaduct"), "5DdD5DdD 4ddd4ddd 5DdD5DdD"},
    {N_("Humpback Bridge"), "234GDDDG432 123CdddC321 123CdddC321 234GDDDG432"},
    {N_("Gate"), "55.....55 56HEEEH65 55.....55"},
    {N_("Gatehouse"), "656...656 555HDH555 555ddd555 656HDH656"},
    {N_("Temple Gate"), "f6ggg6f"},
    {N_("Low Wall"), "2111"},
    {N_("Battlements"), "33 54"},
    {N_("Buttressed Wall"), ".1.. .3.. 4544 .3.. .1.."},
    {N_("Pierced Wall"), "4w4w"},
    {N_("Rampart"), "1111 2222 3333 3333 5454"},
    {N_("Ruined Wall"), "34432.123v321"},
    {N_("Hut"), "33333 3ccc3 vcccv 3ccc3 33c33"},
    {N_("House"), "34x5x43 3dDeDd3 vdDeDdv 3dDeDd3 345G543"},
    {N_("Temple"), "5e5e5e5 eeEEEee 5eEEEe5 eeEEEee 5e5e5e5"},
    {N_("Well"), ".111. 4hdh4 .111."},
    {N_("Tree"), "..d.. .dDd. dD6Dd .dDd. ..d.."},
};

int ready_stamp_count(void)
{
    return G_N_ELEMENTS(stamps);
}

const char *ready_stamp_name(int index)
{
    return stamps[index].name;
}

static uint8_t column_of_letter(char letter)
{
    for (size_t i = 0; i < G_N_ELEMENTS(legend); i++)
        if (legend[i].letter == letter)
            return legend[i].column;
    return letter == '.' ? 0 : column_span(0, g_ascii_digit_value(letter) - 1);
}

void ready_stamp_load(int index, Clip *clip)
{
    const char *plan = stamps[index].plan;
    const int width = strcspn(plan, " "), length = strlen(plan);
    *clip = (Clip){0};
    for (int i = 0; i < length; i++)
        if (plan[i] != ' ')
            clip->blocks.columns[i / (width + 1)][i % (width + 1)] = column_of_letter(plan[i]);
    clip->box.high = (Voxel){width - 1, length / (width + 1), city_bounds(&clip->blocks).high.z};
}
