// The order-statistics tree that GCC ships, which contest solutions often reach for.
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>

#include "contenders.h"

void balloons_ordered_set(const int32_t *notes, size_t size, uint32_t *out) {
    using namespace __gnu_pbds;
    tree<uint32_t, null_type, std::less<>, rb_tree_tag, tree_order_statistics_node_update> alive;
    for (uint32_t balloon = 0; balloon < size; balloon++)
        alive.insert(balloon);
    for (int64_t rank = 0; !alive.empty(); out++) {
        auto popped = alive.find_by_order(rank);
        *out = *popped;
        alive.erase(popped);
        if (!alive.empty())
            rank = next_rank(rank, notes[*out], static_cast<int64_t>(alive.size()));
    }
}
