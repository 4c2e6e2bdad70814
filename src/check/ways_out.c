#include "check/ways_out.h"
#include "check/friend_reach.h"

enum { ALL_FACINGS = (1 << FACING_COUNT) - 1 };

/* Height plays no part in following, and nor do walls. */
static void find_leads(Heights *leads, const Range *player)
{
    const PullTable *pulls = pull_table();
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++) {
            uint8_t facings = 0;
            for (int i = 0; i < pulls->count && facings != ALL_FACINGS; i++)
                if (player->slots[site_at(x + pulls->at[i].dx, y + pulls->at[i].dy)])
                    facings |= pulls->at[i].facings;
            leads->at[site_at(x, y)] = facings;
        }
}

WaysOut *ways_out_new(const Survey *survey, const Graph *graph, const Range *player_range,
                      const Range *friend_range)
{
    WaysOut *out = g_new0(WaysOut, 1);
    out->player_graph = *graph;
    out->player = field_new_way_out(graph, player_range);
    find_leads(&out->leads, &out->player->reached);
    out->friend_graph = friend_graph(survey, graph);
    out->friend_graph.leads = &out->leads;
    out->friend = field_new_way_out(&out->friend_graph, friend_range);
    return out;
}

void ways_out_free(WaysOut *out)
{
    field_free(out->player);
    field_free(out->friend);
    g_free(out);
}
