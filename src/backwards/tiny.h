// The job "tiny": goes through the tree of all choices, simplest first. Each attempt follows one
// path to its end, and leaves a branch for the next option at each choice. Whatever is missing from
// the result lies under a branch that is still open, which tells exactly what is complete.
#ifndef BACKWARDS_TINY_H
#define BACKWARDS_TINY_H

#include "attempt.h"
#include "facts.h"

namespace backwards {

constexpr int ANY = INT32_MAX;

// Of an input, or the least of any input under a branch.
struct Measure {
    int size;  // Its numbers and letters.
    int width; // The latest place of any of them among the values allowed there, from 1.
    int depth; // Like the width, but lengths count too, and a small set of letters is one step.
    int cost;  // The sum of all places, from 0.
};

struct Branch {
    Measure measure;
    int trail, choice; // Follow this earlier path up to this choice, and take the next option.
};

struct Coverage {
    int size, width; // A width of 0 is any.
    bool is_all;
};

class TinySearch {
  public:
    // First it completes one depth and size after another. If that is too much, as with a grid of
    // fixed size, the cheapest paths give the widest spread.
    void run(size_t most, double seconds) {
        follow({{}, -1, -1});
        explore(3 * most, 0.7 * seconds, [](const Branch &a, const Branch &b) {
            return std::tie(a.measure.depth, a.measure.size, a.measure.cost) >
                   std::tie(b.measure.depth, b.measure.size, b.measure.cost);
        });
        explore(found.size() + most / 2, 0.3 * seconds, [](const Branch &a, const Branch &b) {
            return std::tie(a.measure.cost, a.measure.size) >
                   std::tie(b.measure.cost, b.measure.size);
        });
    }

    size_t count() const {
        return found.size();
    }

    // Those that are covered are all kept, and the cheapest others make up the number.
    std::vector<Described> take(size_t most, Coverage &coverage) {
        coverage = widest_coverage(most);
        auto rank = [&](const Found &input) {
            return std::make_tuple(!covers(coverage, input.measure), input.measure.cost,
                                   input.measure.size);
        };
        std::stable_sort(found.begin(), found.end(),
                         [&](const Found &a, const Found &b) { return rank(a) < rank(b); });
        found.resize(std::min(most, found.size()));
        std::stable_sort(found.begin(), found.end(), [](const Found &a, const Found &b) {
            return std::tie(a.measure.size, a.measure.cost) <
                   std::tie(b.measure.size, b.measure.cost);
        });
        std::vector<Described> inputs;
        for (const Found &input : found)
            inputs.push_back(input.described);
        return inputs;
    }

  private:
    struct Found {
        Measure measure;
        Described described;
    };

    static constexpr int LAST_BRANCHING_SIZE = 40;

    std::vector<std::vector<short>> trails;
    std::vector<Branch> branches;
    std::vector<Measure> closed; // Branches that cannot be followed.
    std::vector<Found> found;
    std::unordered_set<std::string> texts;

    static Measure after(Measure measure, const Choice &choice, int option) {
        measure.size = std::max(measure.size, choice.size + option * choice.growth);
        if (choice.kind != SHAPE)
            measure.width = std::max(measure.width, option + 1);
        measure.depth = std::max(measure.depth, choice.kind == SYMBOL ? 2 : option + 1);
        measure.cost += option;
        return measure;
    }

    void follow(const Branch &branch) {
        path->fixed = branch.choice + 1;
        path->count = 0;
        for (int i = 0; i < path->fixed; i++)
            path->choices[i].taken = trails[branch.trail][i] + (i == branch.choice);
        bool is_legal = attempt();
        Measure measure = {0, 1, 2, 0};
        trails.emplace_back();
        for (int i = 0; i < path->count; i++) {
            const Choice &choice = path->choices[i];
            trails.back().push_back((short)choice.taken);
            if (i >= path->fixed && choice.first_unlisted >= 0)
                closed.push_back(after(measure, choice, choice.first_unlisted));
            if (i >= branch.choice && choice.taken + 1 < choice.options) {
                Measure next = after(measure, choice, choice.taken + 1);
                if (next.size <= LAST_BRANCHING_SIZE || i < 4)
                    branches.push_back({next, (int)trails.size() - 1, i});
                else
                    closed.push_back(next);
            }
            measure = after(measure, choice, choice.taken);
        }
        const Outcome &outcome = shared->outcome;
        if (outcome.failed_check < 0)
            closed.push_back(path->count < path->fixed ? branch.measure : measure);
        measure.size = (int)outcome.size;
        if (is_legal && texts.emplace(output, outcome.bytes).second)
            found.push_back({measure, describe_attempt()});
    }

    template <class Later> void explore(size_t enough, double seconds, Later is_later) {
        double deadline = seconds_used() + seconds;
        std::make_heap(branches.begin(), branches.end(), is_later);
        while (!branches.empty() && found.size() < enough && seconds_used() < deadline) {
            std::pop_heap(branches.begin(), branches.end(), is_later);
            Branch branch = branches.back();
            branches.pop_back();
            size_t heap_size = branches.size();
            follow(branch);
            while (heap_size < branches.size())
                std::push_heap(branches.begin(), branches.begin() + ++heap_size, is_later);
        }
    }

    static bool covers(const Coverage &coverage, const Measure &measure) {
        return measure.size <= coverage.size &&
               (!coverage.width || measure.width <= coverage.width);
    }

    // Of all true claims, the one that covers the most inputs, and no more than can be given.
    Coverage widest_coverage(size_t most) const {
        std::vector<Measure> open = closed;
        for (const Branch &branch : branches)
            open.push_back(branch.measure);
        Coverage widest = {};
        size_t widest_count = 0;
        for (int width = 0; width <= (int)most; width += width ? 1 : 2) {
            Coverage claim = {ANY, width, false};
            for (const Measure &measure : open)
                if (covers(claim, measure))
                    claim.size = measure.size - 1;
            std::vector<int> sizes;
            for (const Found &input : found)
                if (covers(claim, input.measure))
                    sizes.push_back(input.measure.size);
            std::sort(sizes.begin(), sizes.end());
            if (sizes.size() > most)
                sizes.erase(std::lower_bound(sizes.begin(), sizes.end(), sizes[most]), sizes.end());
            size_t count = sizes.size() * (width ? 1 : 2); // "Any value" says more.
            if (count > widest_count && sizes.back() > 0) {
                widest_count = count;
                widest = {sizes.back(), width, open.empty() && sizes.size() == found.size()};
            }
        }
        return widest;
    }
};

inline std::vector<Described> make_tiny(size_t most, double seconds, Coverage &coverage) {
    most_seconds = 1.5;
    setting.mode = LISTED;
    setting.scale = SMALL_SCALE; // For the short time limit.
    setting.most_bytes = 10000;
    TinySearch spelled, borrowed;
    spelled.run(most, seconds);
    // The checks may ask for a year or a formula, which the simplest values never get to.
    borrows_values = spelled.count() < 5;
    if (borrows_values)
        borrowed.run(most, seconds);
    return (borrowed.count() > spelled.count() ? borrowed : spelled).take(most, coverage);
}

} // namespace backwards

#endif
