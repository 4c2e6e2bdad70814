#include "formats/pack/matches.h"

/* A place plus one; 0 is none. */
typedef uint16_t Link;

typedef struct {
    Link lesser, greater;
} Node;

/* For each pair of bytes, a binary tree of the places that start with it, in the order of what
 * follows. Newer places are nearer the root, so a search meets the nearest match of each length. */
struct MatchFinder {
    const uint8_t *bytes;
    size_t size;
    Link roots[1 << 16];
    Node nodes[];
};

MatchFinder *match_finder_new(const uint8_t *bytes, size_t size)
{
    MatchFinder *finder = g_malloc0(sizeof *finder + size * sizeof(Node));
    finder->bytes = bytes;
    finder->size = size;
    return finder;
}

/* The place becomes its tree's root, and the search splits the old tree into its two children. */
int match_finder_search(MatchFinder *finder, size_t at, Match matches[MATCH_MAX_COUNT])
{
    const size_t limit = MIN(finder->size - at, MATCH_LONG);
    if (limit < 2)
        return 0;
    const uint8_t *here = finder->bytes + at;
    Link *root = &finder->roots[here[0] << 8 | here[1]], next = *root;
    *root = at + 1;
    Link *lesser = &finder->nodes[at].lesser, *greater = &finder->nodes[at].greater;
    size_t lesser_length = 2, greater_length = 2, longest = 0;
    int count = 0;
    for (int visits = 0; next && visits < MATCH_MAX_COUNT; visits++) {
        Node *node = &finder->nodes[next - 1];
        const size_t distance = at + 1 - next, known = MIN(lesser_length, greater_length);
        const size_t length = known + match_length(here + known, distance, limit - known);
        if (length > longest) {
            longest = length;
            matches[count++] = (Match){length, distance};
        }
        if (length == limit) {
            *lesser = node->lesser;
            *greater = node->greater;
            return count;
        }
        if ((here - distance)[length] < here[length]) {
            *lesser = next;
            lesser = &node->greater;
            lesser_length = length;
            next = node->greater;
        } else {
            *greater = next;
            greater = &node->lesser;
            greater_length = length;
            next = node->lesser;
        }
    }
    *lesser = *greater = 0;
    return count;
}
