// Reads rows, one a line, bare or as a problem statement quotes them.
#include "puzzles/dominoes/format.h"

#include "base/blanks.h"
#include "base/token.h"
#include "puzzles/puzzle.h"

DECLARE_PUZZLE(dominoes);

enum { ELLIPSIS = 0x2026 };

// Editors curl quotes both ways, so only single and double are told apart. 0 for no quote.
static int quote_kind(int32_t character) {
    if (character == '"' || character == 0x201C || character == 0x201D)
        return '"';
    return character == '\'' || character == 0x2018 || character == 0x2019 ? '\'' : 0;
}

// The cells that a character stands for, or NULL.
static const char *cells_for(int32_t character) {
    switch (character) {
    case 'L':
    case 'l':
        return "L";
    case 'R':
    case 'r':
        return "R";
    case '.':
        return ".";
    case ELLIPSIS:
        return "...";
    default:
        return is_zero_width_space(character) ? "" : NULL;
    }
}

// Respells a stretch that is not plain, to hand it over in one piece.
static void take_respelled(scanner *in, const row_receiver *receiver) {
    char cells[1024];
    size_t length = 0;
    const char *next;
    while (length + 3 <= sizeof cells && (next = cells_for(scanner_peek(in)))) {
        while (*next)
            cells[length++] = *next++;
        scanner_advance(in);
    }
    receiver->take_cells(receiver->context, cells, length);
}

static void take_cells(scanner *in, const row_receiver *receiver) {
    while (!*receiver->failed && cells_for(scanner_peek(in))) {
        size_t taken = receiver->take_cells(receiver->context, in->at, (size_t)(in->end - in->at));
        in->at += taken;
        if (taken == 0)
            take_respelled(in, receiver);
    }
}

static bool reject_character(scanner *in, const char *expected) {
    token found = token_take_character(in);
    return token_reject(in, &found, expected);
}

static bool read_row(scanner *in, const row_receiver *receiver) {
    static const char *const expected_cell = N_("expected L, R or '.'");
    bool named = !cells_for(scanner_peek(in)) && skip_words(in, "dominoes = ");
    text_place after_name = scanner_place(in);
    if (named && skip_blanks(in, 0) == SCAN_END)
        return scanner_fail(in, after_name, "%s",
                            tr(in->locale, "nothing follows '='; expected a row of L, R and '.'"));
    int quote = quote_kind(scanner_peek(in));
    if (quote) {
        scanner_advance(in);
    } else if (!cells_for(scanner_peek(in))) {
        token found = token_take(in);
        return found.length > 0 ? token_reject(in, &found, N_("expected a row of L, R and '.'"))
                                : reject_character(in, expected_cell);
    }

    take_cells(in, receiver);
    if (*receiver->failed)
        return false;
    int32_t next = scanner_peek(in);
    if (quote && is_line_end(next))
        return scanner_fail(
            in, scanner_place(in), "%s",
            tr(in->locale, "the line ends inside quotes; expected a closing quote"));
    if (quote ? quote_kind(next) != quote : !is_space(next) && !is_line_end(next))
        return reject_character(in, expected_cell);
    if (quote)
        scanner_advance(in);
    text_place after_cells = scanner_place(in);
    next = skip_spaces(in);
    if (!quote && cells_for(next))
        return scanner_fail(
            in, after_cells, "%s",
            tr(in->locale, "a space cannot stand inside a row; expected one row a line"));
    if (!is_line_end(next))
        return reject_character(in, N_("expected nothing after the row"));
    return in->state == SCAN_OK && receiver->end_row(receiver->context);
}

bool dominoes_read(scanner *in, const row_receiver *receiver) {
    token nothing = {.kind = TOKEN_END, .place = scanner_place(in)};
    bool any = false;
    for (; skip_blanks(in, SKIP_HEADINGS) != SCAN_END; any = true)
        if (!read_row(in, receiver))
            return false;
    return any ? in->state == SCAN_OK
               : token_reject(in, &nothing, N_("expected a row of L, R and '.'"));
}

typedef struct {
    buffer row;
    bool (*visit)(void *context, char *row, size_t length);
    void *context;
} row_gatherer;

static size_t gather_cells(void *context, const char *bytes, size_t length) {
    row_gatherer *gatherer = context;
    length = topple_dominoes_find_illegal(bytes, length);
    buffer_add(&gatherer->row, bytes, length);
    return length;
}

static bool visit_row(void *context) {
    row_gatherer *gatherer = context;
    size_t length = gatherer->row.length;
    gatherer->row.length = 0;
    return gatherer->visit(gatherer->context, gatherer->row.bytes, length);
}

bool dominoes_read_whole(scanner *in, bool (*visit)(void *context, char *row, size_t length),
                         void *context) {
    row_gatherer gatherer = {.visit = visit, .context = context};
    bool read =
        dominoes_read(in, &(row_receiver){gather_cells, visit_row, &(bool){false}, &gatherer});
    buffer_free(&gatherer.row);
    return read;
}

static bool add_row(void *list, char *row, size_t length) {
    instance_list_add_bytes(list, row, length);
    return true;
}

static bool read_instances(scanner *in, instance_list *list) {
    return dominoes_read_whole(in, add_row, list);
}

const puzzle_format dominoes_format = {
    .many_instances = true,
    .bare_separator = "",
    .largest_size = INT64_MAX,
    .letters = ".RL",
    .value_rule = N_("a domino, L, R or ."),
    .tuned_read = read_instances,
};
