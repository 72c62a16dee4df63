#include "judge/inputs/cut.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/memory.h"

// One cut of one input.
typedef struct {
    const layout *layout;
    list_cut cut;
    int64_t size;        // the counter's value
    int64_t first_index; // 0 or 1
    int64_t *ranked;     // the different indices that are left, in order
    size_t ranked_count, ranked_capacity;
    int64_t *merged;                 // the new index of each old one
    size_t dropped_rows[MOST_LISTS]; // for their indices
} cutting;

static bool is_cut(const cutting *self, const counted_list *list) {
    return list && (self->cut.joint ? layout_value(self->layout, list->counter) == self->size
                                    : list->counter == self->cut.counter);
}

static bool fits_as_indices(const cutting *self, const counted_list *list, size_t column) {
    return list->least[column] >= 0 && list->least[column] <= list->most[column] &&
           list->most[column] <= self->size;
}

// A list with an item for each index holds values, unless it is to be ranked as a permutation.
static bool holds_indices(const cutting *self, const counted_list *list, size_t column) {
    enum { WEIGHT = 2 }; // the column that follows the two ends of an edge
    bool has_every_index = is_cut(self, list) && (int64_t)list->length == self->size;
    bool is_weight = column == WEIGHT &&
                     self->layout->lines[list->line].token_count == WEIGHT + 1 &&
                     list->most[0] > WEIGHT && fits_as_indices(self, list, 0);
    return column < NARROW && !is_weight && fits_as_indices(self, list, column) &&
           (!has_every_index || self->cut.indices == INDICES_RANKED);
}

static bool is_index(const cutting *self, const text_line *line, size_t at) {
    size_t token = line->first_token + at;
    if (line->rows)
        return holds_indices(self, line->rows, at);
    if (line->items && line->token_count > NARROW)
        return at >= line->items->skipped && holds_indices(self, line->items, 0);
    int64_t value = layout_value(self->layout, token);
    return token > self->cut.counter && value >= self->first_index && value <= self->size &&
           !layout_is_counter(self->layout, token);
}

static cutting start_cutting(const layout *layout, list_cut cut) {
    cutting self = {layout, cut, layout_value(layout, cut.counter), .first_index = 1};
    for (const counted_list *list = layout->lists; list < layout->lists + layout->list_count;
         list++)
        for (size_t column = 0; column < NARROW; column++)
            if (holds_indices(&self, list, column) && list->least[column] == 0)
                self.first_index = 0;
    return self;
}

static bool is_dropped(const cutting *self, int64_t position) {
    return position >= (int64_t)self->cut.start &&
           position < (int64_t)(self->cut.start + self->cut.count);
}

// A list that is one short has no item for the first index.
static bool drops_item(const cutting *self, const counted_list *list, size_t item) {
    if (!is_cut(self, list))
        return false;
    bool is_short = (int64_t)list->length < self->size && self->cut.start > 0;
    return is_dropped(self, (int64_t)item + is_short);
}

static bool drops_token(const cutting *self, const text_line *line, size_t at) {
    const counted_list *list = line->items;
    return list && list->kind == LIST_OF_TOKENS && at >= list->skipped &&
           drops_item(self, list, at - list->skipped);
}

static bool drops_line(const cutting *self, size_t number) {
    const text_line *line = &self->layout->lines[number];
    bool has_indices = false;
    for (size_t at = 0; line->rows && self->cut.indices == INDICES_DROP_ROWS &&
                        at < smaller(line->token_count, NARROW);
         at++) {
        if (!is_index(self, line, at))
            continue;
        has_indices = true;
        if (is_dropped(self,
                       layout_value(self->layout, line->first_token + at) - self->first_index))
            return true;
    }
    return line->rows && !has_indices && drops_item(self, line->rows, number - line->rows->line);
}

static int compare_values(const void *a, const void *b) {
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

static void rank_indices(cutting *self) {
    size_t count = 0;
    for (size_t number = 0; number < self->layout->line_count; number++) {
        const text_line *line = &self->layout->lines[number];
        for (size_t at = 0; at < line->token_count && !drops_line(self, number); at++) {
            if (drops_token(self, line, at) || !is_index(self, line, at))
                continue;
            self->ranked =
                array_grow(self->ranked, &self->ranked_capacity, count + 1, sizeof(int64_t));
            self->ranked[count++] = layout_value(self->layout, line->first_token + at);
        }
    }
    if (count > 0)
        qsort(self->ranked, count, sizeof(int64_t), compare_values);
    for (size_t i = 0; i < count; i++)
        if (i == 0 || self->ranked[i] != self->ranked[i - 1])
            self->ranked[self->ranked_count++] = self->ranked[i];
}

static bool is_tree(const cutting *self, const counted_list *list) {
    return is_cut(self, list) && list->kind == LIST_OF_LINES &&
           (int64_t)list->length < self->size && holds_indices(self, list, 0) &&
           holds_indices(self, list, 1);
}

static int64_t find_root(int64_t *parents, int64_t index) {
    while (parents[index] != index)
        index = parents[index] = parents[parents[index]];
    return index;
}

// Union-find, in which the root of a set is its least index.
static void merge_indices(cutting *self) {
    int64_t *parents = memory_new((size_t)self->size + 1, sizeof *parents);
    self->merged = memory_new((size_t)self->size + 1, sizeof *parents);
    for (int64_t index = 0; index <= self->size; index++)
        parents[index] = index;
    for (size_t number = 0; number < self->layout->line_count; number++) {
        const text_line *line = &self->layout->lines[number];
        if (!is_tree(self, line->rows) || line->token_count < 2 || !drops_line(self, number))
            continue;
        int64_t a = find_root(parents, layout_value(self->layout, line->first_token));
        int64_t b = find_root(parents, layout_value(self->layout, line->first_token + 1));
        parents[a > b ? a : b] = a > b ? b : a;
    }
    for (int64_t index = self->first_index, next = index; index <= self->size; index++)
        self->merged[index] = parents[index] == index ? next++ : self->merged[parents[index]];
    free(parents);
}

static int64_t new_index(const cutting *self, int64_t index) {
    if (self->merged)
        return self->merged[index];
    if (self->ranked) {
        const int64_t *found =
            bsearch(&index, self->ranked, self->ranked_count, sizeof index, compare_values);
        return found - self->ranked + self->first_index;
    }
    int64_t start = (int64_t)self->cut.start + self->first_index;
    if (is_dropped(self, index - self->first_index))
        return self->cut.start > 0 ? start - 1 : start;
    return index < start ? index : index - (int64_t)self->cut.count;
}

// Returns how much lower the token must be as a counter, or 0.
static size_t count_dropped(const cutting *self, size_t token) {
    const layout *layout = self->layout;
    for (size_t i = 0; i < layout->list_count; i++)
        if (layout->lists[i].counter == token &&
            (is_cut(self, &layout->lists[i]) || self->dropped_rows[i]))
            return is_cut(self, &layout->lists[i]) ? self->cut.count : self->dropped_rows[i];
    return token == self->cut.counter ? self->cut.count : 0;
}

static void write_token(const cutting *self, const text_line *line, size_t at, buffer *out) {
    size_t number = line->first_token + at;
    span token = self->layout->tokens[number];
    size_t lower = line->rows || at >= 2 * NARROW ? 0 : count_dropped(self, number);
    if (lower > 0) {
        buffer_add_integer(out, layout_value(self->layout, number) - (int64_t)lower);
    } else if (is_cut(self, line->items) && line->items->kind == LIST_OF_LETTERS) {
        for (size_t i = 0; i < span_length(token); i++)
            buffer_add(out, token.at + i, !drops_item(self, line->items, i));
    } else if (self->cut.indices != INDICES_STAY && is_index(self, line, at)) {
        buffer_add_integer(out, new_index(self, layout_value(self->layout, number)));
    } else {
        buffer_add(out, token.at, span_length(token));
    }
}

void cut_apply(const layout *layout, const list_cut *cut, buffer *out) {
    cutting self = start_cutting(layout, *cut);
    if (cut->indices == INDICES_RANKED)
        rank_indices(&self);
    if (cut->indices == INDICES_MERGED)
        merge_indices(&self);
    for (size_t number = 0; cut->indices == INDICES_DROP_ROWS && number < layout->line_count;
         number++)
        if (drops_line(&self, number))
            self.dropped_rows[layout->lines[number].rows - layout->lists]++;
    for (size_t number = 0; number < layout->line_count; number++) {
        const text_line *line = &layout->lines[number];
        if (drops_line(&self, number))
            continue;
        size_t start = out->length;
        for (size_t at = 0; at < line->token_count; at++) {
            if (drops_token(&self, line, at))
                continue;
            buffer_add(out, " ", out->length > start);
            write_token(&self, line, at, out);
        }
        buffer_add_char(out, '\n');
    }
    free(self.ranked);
    free(self.merged);
}

// What a counter governs, to choose its cuts by.
typedef struct {
    list_cut cut;
    size_t bytes;        // of its lists
    int64_t top_index;   // the largest that may refer to it, or 0
    bool has_index_rows; // some of those stand in a list of lines
    bool has_permutation, has_tree;
} counter_reach;

static counter_reach find_reach(const layout *layout, size_t counter, bool joint) {
    counter_reach reach = {.cut = {counter, .joint = joint}};
    cutting self = start_cutting(layout, reach.cut);
    for (size_t number = 0; number < layout->line_count; number++) {
        const text_line *line = &layout->lines[number];
        if (is_cut(&self, line->rows) || is_cut(&self, line->items))
            reach.bytes += span_length(line->text) + 1;
        for (size_t at = 0; !line->rows && at < smaller(line->token_count, NARROW); at++) {
            int64_t value = layout_value(layout, line->first_token + at);
            if (is_index(&self, line, at) && value > reach.top_index)
                reach.top_index = value;
        }
    }
    for (const counted_list *list = layout->lists; list < layout->lists + layout->list_count;
         list++) {
        reach.has_tree |= is_tree(&self, list);
        reach.has_permutation |= is_cut(&self, list) && fits_as_indices(&self, list, 0) &&
                                 list->most[0] - list->least[0] + 1 == self.size;
        for (size_t column = 0; column < NARROW; column++) {
            if (!holds_indices(&self, list, column))
                continue;
            reach.has_index_rows |= list->kind == LIST_OF_LINES;
            reach.top_index =
                list->most[column] > reach.top_index ? list->most[column] : reach.top_index;
        }
    }
    return reach;
}

static void add(cut_list *cuts, list_cut next) {
    cuts->items = array_grow(cuts->items, &cuts->capacity, cuts->count + 1, sizeof next);
    cuts->items[cuts->count++] = next;
}

static void add_variants(cut_list *cuts, const counter_reach *reach, size_t start, size_t count) {
    list_cut cut = {reach->cut.counter, reach->cut.joint, start, count, INDICES_STAY};
    bool moves_indices = reach->top_index > (int64_t)start;
    const bool wanted[] = {[INDICES_STAY] = reach->bytes > 0,
                           [INDICES_SHIFT] = moves_indices && !reach->has_tree,
                           [INDICES_DROP_ROWS] = moves_indices && reach->has_index_rows,
                           [INDICES_MERGED] = reach->has_tree,
                           [INDICES_RANKED] = reach->has_permutation};
    for (; cut.indices <= INDICES_RANKED; cut.indices++)
        if (wanted[cut.indices])
            add(cuts, cut);
}

// A count of vertices, say, has no list. It can go down to the number of those that are mentioned.
static void add_ranking(const layout *layout, cut_list *cuts, const counter_reach *reach) {
    enum { MOST_TOKENS = 10000 };
    if (reach->bytes > 0 || reach->top_index == 0 || layout->token_count > MOST_TOKENS)
        return;
    cutting self = start_cutting(layout, (list_cut){reach->cut.counter, .indices = INDICES_RANKED});
    rank_indices(&self);
    self.cut.count = (size_t)self.size - smaller(self.ranked_count, (uint64_t)self.size);
    if (self.cut.count > 0)
        add(cuts, self.cut);
    free(self.ranked);
}

// With `parts` of 1, keeps only a few items at either end. Otherwise drops each part in turn.
static void add_round(const layout *layout, cut_list *cuts, const counter_reach *reach,
                      size_t parts) {
    enum { FEW = 3, BOLD_SHARE = 16 };
    size_t size = (size_t)layout_value(layout, reach->cut.counter);
    if (parts == 1) {
        add_ranking(layout, cuts, reach);
        for (size_t kept = FEW; kept < size / 2;
             kept = larger(size / BOLD_SHARE, kept * BOLD_SHARE)) {
            add_variants(cuts, reach, kept, size - kept);
            add_variants(cuts, reach, 0, size - kept);
        }
        return;
    }
    for (size_t part = parts; part-- > 0 && parts < 2 * size;) {
        size_t start = size * part / parts, end = size * (part + 1) / parts;
        if (end > start)
            add_variants(cuts, reach, start, end - start);
    }
}

static int compare_reach(const void *a, const void *b) {
    const counter_reach *first = a, *second = b;
    if (first->bytes != second->bytes)
        return first->bytes > second->bytes ? -1 : 1;
    return first->cut.counter != second->cut.counter
               ? first->cut.counter < second->cut.counter ? -1 : 1
               : first->cut.joint - second->cut.joint;
}

// Whether it is the first of several counters that have the same value.
static bool leads_twins(const layout *layout, size_t counter) {
    size_t twins = 0;
    for (const counted_list *list = layout->lists; list < layout->lists + layout->list_count;
         list++) {
        if (layout_value(layout, list->counter) != layout_value(layout, counter))
            continue;
        if (list->counter < counter)
            return false;
        twins += list->counter > counter;
    }
    return twins > 0 && layout_is_counter(layout, counter);
}

void cuts_plan(const layout *layout, cut_list *cuts) {
    enum { MOST_CUT_COUNTERS = 8, MOST_PARTS = 8 };
    counter_reach reaches[2 * MOST_COUNTERS];
    size_t count = 0;
    for (size_t i = 0; i < layout->counter_count; i++) {
        size_t counter = layout->counters[i];
        if (layout_is_counter(layout, counter) || i < NARROW)
            reaches[count++] = find_reach(layout, counter, false);
        if (leads_twins(layout, counter))
            reaches[count++] = find_reach(layout, counter, true);
    }
    qsort(reaches, count, sizeof *reaches, compare_reach);
    cuts->count = 0;
    for (size_t parts = 1; parts <= MOST_PARTS; parts *= 2)
        for (size_t i = 0; i < smaller(count, MOST_CUT_COUNTERS); i++)
            add_round(layout, cuts, &reaches[i], parts);
}
