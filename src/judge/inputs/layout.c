#include "judge/inputs/layout.h"

#include <stdlib.h>

#include "base/array.h"

static const size_t NONE = SIZE_MAX;

static void split_text(layout *self, span text) {
    while (text.at < text.end) {
        text_line line = {take_line(&text), .first_token = self->token_count};
        for (span rest = line.text, token; span_length(token = take_token(&rest)) > 0;) {
            self->tokens = array_grow(self->tokens, &self->token_capacity, self->token_count + 1,
                                      sizeof token);
            self->tokens[self->token_count++] = token;
        }
        line.token_count = self->token_count - line.first_token;
        self->lines =
            array_grow(self->lines, &self->line_capacity, self->line_count + 1, sizeof line);
        self->lines[self->line_count++] = line;
    }
    for (size_t i = self->line_count; i-- > 0;) {
        text_line *line = &self->lines[i];
        bool goes_on = i + 1 < self->line_count && line[1].token_count == line->token_count;
        line->run = goes_on ? line[1].run + 1 : 1;
    }
}

int64_t layout_value(const layout *self, size_t token) {
    int64_t value;
    return token < self->token_count && token_is_number(self->tokens[token], &value) ? value : -1;
}

bool layout_is_counter(const layout *self, size_t token) {
    for (size_t i = 0; i < self->list_count; i++)
        if (self->lists[i].counter == token)
            return true;
    return false;
}

// The first counter of that value that counts nothing yet; or else the last of that value.
static size_t find_counter(const layout *self, size_t value) {
    size_t found = NONE;
    for (size_t i = 0; i < self->counter_count; i++) {
        if (layout_value(self, self->counters[i]) != (int64_t)value)
            continue;
        found = self->counters[i];
        if (!layout_is_counter(self, found))
            break;
    }
    return found;
}

static void measure_columns(const layout *self, counted_list *list) {
    bool is_flat = list->kind == LIST_OF_TOKENS && list->line_count == 1;
    bool has_columns = is_flat || list->kind == LIST_OF_LINES;
    for (size_t i = 0; i < list->line_count && !is_flat; i++)
        has_columns &= self->lines[list->line + i].token_count <= NARROW;
    for (size_t column = 0; column < NARROW; column++)
        list->least[column] = INT64_MAX;
    for (size_t i = 0; i < list->line_count && has_columns; i++) {
        const text_line *line = &self->lines[list->line + i];
        for (size_t at = list->skipped; at < line->token_count; at++) {
            int64_t value = layout_value(self, line->first_token + at);
            size_t column = is_flat ? 0 : at;
            list->least[column] = value < list->least[column] ? value : list->least[column];
            list->most[column] = value > list->most[column] ? value : list->most[column];
        }
    }
}

static void add_list(layout *self, counted_list next) {
    if (next.counter == NONE || self->list_count == MOST_LISTS)
        return;
    counted_list *list = &self->lists[self->list_count++];
    *list = next;
    measure_columns(self, list);
    for (text_line *line = &self->lines[next.line]; next.line_count-- > 0; line++)
        *(next.kind == LIST_OF_LINES ? &line->rows : &line->items) = list;
}

// How well so many lines from `first` on make a list. 0 if they do not.
static int rate_rows(const layout *self, size_t first, size_t rows) {
    size_t run = self->lines[first].run;
    size_t width = self->lines[first].token_count;
    if (rows < 2)
        return 0;
    if (rows > run) // they may be of uneven width, unless the first is a list of its own
        return first + rows == self->line_count &&
                       (width <= NARROW || find_counter(self, width) == NONE)
                   ? 2
                   : 0;
    size_t left = run - rows;
    if (left == 0)
        return 4;
    bool next_is_counted =
        find_counter(self, left) != NONE ||
        layout_value(self, self->lines[first + rows].first_token) + 1 == (int64_t)left;
    return next_is_counted ? 3 : left == 1 ? 2 : 1;
}

// The list of lines that starts here, if any has more than a rating of `least`.
static counted_list find_rows(const layout *self, size_t first, int least) {
    counted_list best = {LIST_OF_LINES, NONE, .line = first, .line_count = 1};
    int best_score = 4 * least + 3;
    for (size_t i = 0; i < self->counter_count; i++) {
        for (size_t fewer = 0; fewer <= 1; fewer++) {
            size_t rows = (size_t)layout_value(self, self->counters[i]) - fewer;
            int score = 4 * rate_rows(self, first, rows) + (fewer ? 0 : 2) +
                        !layout_is_counter(self, self->counters[i]);
            if (score <= best_score)
                continue;
            best_score = score;
            best.counter = self->counters[i];
            best.length = best.line_count = rows;
        }
    }
    return best;
}

// Adds the list of tokens or letters that each of these lines holds, if there is one.
static void find_items(layout *self, size_t first, size_t count) {
    const text_line *line = &self->lines[first];
    counted_list list = {LIST_OF_TOKENS, .length = line->token_count, first, count};
    if (line->run < count || line->token_count == 0)
        return;
    if (line->token_count == 1) {
        list.kind = LIST_OF_LETTERS;
        list.length = span_length(self->tokens[line->first_token]);
        for (size_t i = 1; i < count; i++)
            if (span_length(self->tokens[line[i].first_token]) != list.length)
                return;
    }
    list.counter = list.length < 2 ? NONE : find_counter(self, list.length);
    if (list.counter == NONE && count == 1 && line->token_count > 2) {
        bool starts_with_count = layout_value(self, line->first_token) == (int64_t)list.length - 1;
        list.counter = starts_with_count ? line->first_token : find_counter(self, list.length + 1);
        list.skipped = starts_with_count;
        list.length -= list.skipped;
    }
    add_list(self, list);
}

static void add_counters(layout *self, const text_line *line) {
    size_t count = line->token_count <= 2 * NARROW ? line->token_count
                   : line->items                   ? line->items->skipped
                                                   : 0;
    for (size_t i = 0; i < count && self->counter_count < MOST_COUNTERS; i++)
        if (layout_value(self, line->first_token + i) >= 2)
            self->counters[self->counter_count++] = line->first_token + i;
}

void layout_read(layout *self, span text) {
    self->text = text;
    self->line_count = self->token_count = self->list_count = self->counter_count = 0;
    split_text(self, text);
    for (size_t at = 0; at < self->line_count && self->list_count < MOST_LISTS;) {
        const text_line *line = &self->lines[at];
        bool counts_the_rest = layout_value(self, line->first_token) + 1 == (int64_t)line->run;
        counted_list rows = find_rows(self, at, counts_the_rest ? 3 : 0);
        add_list(self, rows);
        find_items(self, at, rows.line_count);
        if (rows.counter == NONE)
            add_counters(self, line);
        at += rows.line_count;
    }
}

void layout_free(layout *self) {
    free(self->lines);
    free(self->tokens);
    *self = (layout){0};
}
