#include "steps/grid.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "steps/trace/describing.h"

enum { WIDEST_CELL = 20, WIDEST_GRID = 64, SMALL_SIDE = 6 };

// One cell of a table; a plain array is a table's only row.
typedef struct {
    uint32_t table; // or NO_OBJECT
    size_t row, column;
    bool has_rows;
} cell;

// The array that holds an object as a row, and that some variable leads to.
static cell find_row(const snapshot *snapshot, uint32_t call, uint32_t row, size_t column) {
    for (uint32_t id = 1; id < snapshot->trace->object_count; id++) {
        const object *table = &snapshot->objects[id];
        for (size_t i = 0; table->kind == OBJECT_ARRAY && i < table->count; i++) {
            if (!table->items[i].value || *table->items[i].value != '@')
                break;
            buffer name = {0};
            bool holds = value_of_token(table->items[i].value).number == row &&
                         describe_path(snapshot, call, id, &name);
            buffer_free(&name);
            if (holds)
                return (cell){id, i, column, true};
        }
    }
    return (cell){row, 0, column, false};
}

static cell find_cell(const traced_run *run, const access *used, uint32_t call) {
    const access *string = used->object == NO_OBJECT && used->role != ROLE_WRITES
                               ? &run->facts.accesses[used->source]
                               : NULL;
    if (string && string->is_item && used->index != NO_INDEX)
        return (cell){string->object, string->index, used->index, true};
    if (!used->is_item || used->index == NO_INDEX || used->value.kind == VALUE_OBJECT ||
        used->role == ROLE_PATH)
        return (cell){.table = NO_OBJECT};
    return find_row(&run->snapshot, call, used->object, used->index);
}

// Adds its text, and gives its writer. A cell that is not there adds nothing.
static step_id add_cell(const snapshot *snapshot, cell at, buffer *out) {
    const object *row = &snapshot->objects[at.table];
    if (at.has_rows && at.row >= row->count)
        return 0;
    value held = at.has_rows ? value_of_token(row->items[at.row].value) : (value){0};
    if (held.kind == VALUE_STRING) {
        buffer letters = {0};
        describe_letters(snapshot, held, &letters);
        if (at.column < letters.length && !(letters.bytes[at.column] & 0x80))
            buffer_add_char(out, letters.bytes[at.column]);
        buffer_free(&letters);
        return row->items[at.row].writer;
    }
    row = at.has_rows ? snapshot_object(snapshot, held) : row;
    if (!row || has_keys(row) || at.column >= row->count)
        return 0;
    held = value_of_token(row->items[at.column].value);
    bool is_letter = held.kind == VALUE_CHARACTER
                         ? held.number > ' ' && held.number <= '~'
                         : held.kind == VALUE_STRING && span_length(held.text) == 1;
    if (is_letter)
        describe_letters(snapshot, held, out);
    else
        describe_value(snapshot, held, WIDEST_CELL, out);
    return row->items[at.column].writer == row->born && row->length > MOST_GRID_COLUMNS
               ? 0
               : row->items[at.column].writer;
}

typedef struct {
    size_t rows, columns;           // that exist, within sight of the marked cell
    size_t used_rows, used_columns; // that something has written to
    size_t widest;
} extent;

static extent measure(const snapshot *snapshot, cell marked) {
    extent found = {.used_rows = marked.row + 1, .used_columns = marked.column + 1};
    cell at = marked;
    size_t rows = marked.has_rows ? marked.row + MOST_GRID_ROWS + 1 : 1;
    for (at.row = marked.row - smaller(marked.row, MOST_GRID_ROWS); at.row < rows; at.row++) {
        for (at.column = marked.column - smaller(marked.column, MOST_GRID_COLUMNS);
             at.column <= marked.column + MOST_GRID_COLUMNS; at.column++) {
            buffer text = {0};
            bool is_used = add_cell(snapshot, at, &text) > snapshot->objects[marked.table].born;
            found.rows = text.length ? larger(found.rows, at.row + 1) : found.rows;
            found.columns = text.length ? larger(found.columns, at.column + 1) : found.columns;
            found.used_rows = is_used ? larger(found.used_rows, at.row + 1) : found.used_rows;
            found.used_columns =
                is_used ? larger(found.used_columns, at.column + 1) : found.used_columns;
            found.widest = larger(found.widest, text_width(buffer_text(&text), text.length));
            buffer_free(&text);
        }
    }
    return found;
}

// The first of `count` indices below `end`, with `marked` near their middle.
static size_t first_around(size_t marked, size_t count, size_t end) {
    return smaller(marked - smaller(marked, count / 2), end - count);
}

static bool draw(traced_run *run, cell marked, uint32_t call, shown_steps *found) {
    shown_grid *grid = &found->grid;
    extent size = measure(&run->snapshot, marked);
    buffer text = {0};
    if (size.widest > WIDEST_CELL || marked.row >= size.rows || marked.column >= size.columns ||
        size.rows * size.columns < 2 || !describe_path(&run->snapshot, call, marked.table, &text))
        return false;
    size_t rows = size.rows <= SMALL_SIDE ? size.rows : size.used_rows, digits = 1;
    size_t columns = size.columns <= (marked.has_rows ? SMALL_SIDE : MOST_GRID_COLUMNS)
                         ? size.columns
                         : size.used_columns;
    for (size_t index = columns; index >= 10; index /= 10)
        digits++;
    size_t room = larger(
        (WIDEST_GRID - smaller(text.length, WIDEST_GRID)) / (larger(size.widest, digits) + 2), 1);
    *grid = (shown_grid){shown_steps_keep(found, &text), .row_count = smaller(rows, MOST_GRID_ROWS),
                         .column_count = smaller(columns, smaller(room, MOST_GRID_COLUMNS)),
                         .has_rows = marked.has_rows};
    grid->first_row = first_around(marked.row, grid->row_count, rows);
    grid->first_column = first_around(marked.column, grid->column_count, columns);
    grid->has_more_rows = grid->first_row + grid->row_count < size.rows;
    grid->has_more_columns = grid->first_column + grid->column_count < size.columns;
    for (size_t row = 0; row < grid->row_count; row++) {
        for (size_t column = 0; column < grid->column_count; column++) {
            add_cell(&run->snapshot,
                     (cell){marked.table, grid->first_row + row, grid->first_column + column,
                            marked.has_rows},
                     &text);
            grid->cells[row][column].text = shown_steps_keep(found, &text);
        }
    }
    return true;
}

static void mark(shown_grid *grid, cell table, cell at, bool is_subject) {
    size_t row = at.row - grid->first_row, column = at.column - grid->first_column;
    if (at.table == table.table && row < grid->row_count && column < grid->column_count)
        grid->cells[row][column].mark = is_subject ? CELL_MARKED : CELL_USED;
}

static bool has_changed_since(const snapshot *snapshot, const access *used) {
    const object *row = used->is_item ? &snapshot->objects[used->object] : NULL;
    return row && used->index < row->count && row->items[used->index].writer > used->step;
}

// The last use, in the steps shown, of the table that they have most to do with; or NULL.
static const access *find_busiest(const traced_run *run, const shown_steps *found) {
    const access *best = NULL;
    size_t best_score = 2;
    for (size_t i = 0; i < found->count; i++) {
        step_id id = found->shown[i].step;
        for (const access *last = accesses_of(&run->facts, id);
             id && last < accesses_of(&run->facts, id + 1); last++) {
            const char *label = facts_text(&run->facts, last->label);
            if (last->role < ROLE_VALUE || last->value.kind == VALUE_OBJECT || !last->root.at ||
                !strchr(label, '['))
                continue;
            size_t score = 0;
            for (size_t other = 0; other < found->count; other++) {
                step_id at = found->shown[other].step;
                for (const access *each = accesses_of(&run->facts, at);
                     at && each < accesses_of(&run->facts, at + 1); each++)
                    if (each->role >= ROLE_VALUE && each->root.at &&
                        span_equal(each->root, last->root) && each->value.kind != VALUE_OBJECT)
                        score += each->role == ROLE_WRITES ? 2 : each->role == ROLE_DECIDES;
            }
            score *= strstr(label, "][") ? 3 : 1;
            best = score >= best_score && (score > best_score || !best || best->step < id ||
                                           last->role == ROLE_WRITES)
                       ? last
                       : best;
            best_score = larger(best_score, score);
        }
    }
    return best;
}

void grid_add(traced_run *run, const place *place, shown_steps *found) {
    bool is_subject = place->subject.step && place->subject.is_item;
    const access *used = is_subject ? &place->subject : find_busiest(run, found);
    if (!used)
        return;
    uint32_t call = run->trace.steps[used->step].call;
    snapshot_seek(&run->snapshot, used->step + !is_subject);
    cell marked = find_cell(run, used, call);
    if (marked.table == NO_OBJECT || !draw(run, marked, call, found))
        return;
    for (size_t i = 0; i < found->count; i++) {
        step_id id = found->shown[i].step;
        found->grid.place = !is_subject && id == used->step ? i + 1 : found->grid.place;
        for (const access *each = accesses_of(&run->facts, id);
             id && id <= used->step && each < accesses_of(&run->facts, id + 1); each++)
            if (each->role >= ROLE_VALUE && !has_changed_since(&run->snapshot, each))
                mark(&found->grid, marked, find_cell(run, each, call), false);
    }
    mark(&found->grid, marked, marked, true);
}
