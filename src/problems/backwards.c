#include "problems/backwards.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/text.h"

// Requests and replies are rows of blocks, which src/backwards/engine.cpp lists.
static void add_block(buffer *request, span bytes) {
    buffer_printf(request, "%zu\n", span_length(bytes));
    buffer_add(request, bytes.at, span_length(bytes));
}

static void ask(buffer *request, const char *job, size_t number, span subject) {
    char words[48];
    snprintf(words, sizeof words, "%s %zu", job, number);
    add_block(request, span_of_text(words));
    add_block(request, subject);
}

void backwards_ask_learn(buffer *request, span validator_source, const span *inputs, size_t count) {
    size_t room = 4 << 20;
    ask(request, "learn", count, validator_source);
    for (const span *input = inputs; count > 0; count--, input++) {
        if (span_length(*input) <= room) {
            add_block(request, *input);
            room -= span_length(*input);
        }
    }
}

void backwards_ask_describe(buffer *request, const backwards_knowledge *known, const span *inputs,
                            size_t count) {
    ask(request, "describe", count, known->bytes);
    for (size_t i = 0; i < count; i++)
        add_block(request, inputs[i]);
}

void backwards_ask_tiny(buffer *request, const backwards_knowledge *known, size_t most,
                        bool briefly) {
    ask(request, briefly ? "tiny-briefly" : "tiny", most, known->bytes);
}

void backwards_ask_corners(buffer *request, const backwards_knowledge *known, size_t most) {
    ask(request, "corners", most, known->bytes);
}

void backwards_ask_large(buffer *request, const backwards_knowledge *known, size_t number) {
    ask(request, "large", number, known->bytes);
}

// The line must hold exactly so many integers.
static bool read_numbers(span line, int64_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        span token = take_token(&line);
        char digits[24], *end;
        snprintf(digits, sizeof digits, "%.*s", (int)smaller(span_length(token), 22), token.at);
        numbers[i] = strtoll(digits, &end, 10);
        if (end == digits || (size_t)(end - digits) != span_length(token))
            return false;
    }
    return span_length(take_token(&line)) == 0;
}

static bool take_block(span *reply, span *block) {
    int64_t length;
    if (!read_numbers(take_line(reply), &length, 1) || reply->at[-1] != '\n' ||
        (uint64_t)length > span_length(*reply))
        return false;
    *block = (span){reply->at, reply->at + length};
    reply->at = block->end;
    return true;
}

bool backwards_read_knowledge(span reply, backwards_knowledge *known) {
    span head, bytes;
    int64_t count;
    if (!take_block(&reply, &head) || !read_numbers(head, &count, 1) || count < 0 ||
        !take_block(&reply, &bytes) || span_length(reply) > 0)
        return false;
    *known = (backwards_knowledge){bytes, (size_t)count};
    return true;
}

static void take_name(span *lines, char *name, size_t room) {
    span line = take_line(lines);
    snprintf(name, room, "%.*s", (int)utf8_fitting(line.at, span_length(line), room - 1), line.at);
}

static bool read_facts(span lines, backwards_input *input) {
    enum { AT_LIMITS, DEGENERATE, KIND, LINE, VALUE, LOW, HIGH, SIZE, NUMBERS };
    int64_t numbers[NUMBERS];
    input_facts *facts = &input->facts;
    input_doubt *doubt = &facts->doubt;
    take_name(&lines, facts->names, sizeof facts->names);
    take_name(&lines, doubt->name, sizeof doubt->name);
    take_name(&lines, doubt->other, sizeof doubt->other);
    if (!read_numbers(lines, numbers, NUMBERS) || (uint64_t)numbers[KIND] >= DOUBT_KINDS)
        return false;
    facts->at_limits = numbers[AT_LIMITS];
    facts->degenerate = numbers[DEGENERATE];
    doubt->kind = (doubt_kind)numbers[KIND];
    doubt->line = (uint32_t)numbers[LINE];
    doubt->value = numbers[VALUE];
    doubt->low = numbers[LOW];
    doubt->high = numbers[HIGH];
    input->size = (uint32_t)numbers[SIZE];
    return true;
}

bool backwards_read_reply(span reply, backwards_reply *read) {
    enum { COUNT, SIZE, WIDTH, IS_ALL, NUMBERS };
    int64_t numbers[NUMBERS];
    span block;
    *read = (backwards_reply){0};
    if (!take_block(&reply, &block) || !read_numbers(block, numbers, NUMBERS))
        return false;
    read->coverage =
        (tiny_coverage){(uint32_t)numbers[SIZE], (uint32_t)numbers[WIDTH], numbers[IS_ALL]};
    backwards_input input = {0};
    for (size_t room = 0;
         take_block(&reply, &block) && read_facts(block, &input) && take_block(&reply, &input.text);
         input = (backwards_input){0}) {
        read->inputs = array_grow(read->inputs, &room, read->count + 1, sizeof input);
        read->inputs[read->count++] = input;
    }
    bool whole = (int64_t)read->count == numbers[COUNT];
    if (!whole)
        backwards_reply_free(read);
    return whole;
}

void backwards_reply_free(backwards_reply *read) {
    free(read->inputs);
    *read = (backwards_reply){0};
}

// The validator's own name for a value, made harmless.
static const char *name_or_value(const char *name, locale_id locale, buffer *out) {
    if (!*name)
        return tr(locale, "a value");
    text_escape(out, name, span_length(span_of_text(name)));
    return buffer_text(out);
}

static void tell_habit(doubt_kind kind, const char *name, const char *other, bool of_pair,
                       locale_id locale, buffer *out) {
    if (kind == DOUBT_REPEAT && of_pair)
        buffer_printf(out, tr(locale, "the same pair of %s and %s comes twice"), other, name);
    else if (kind == DOUBT_REPEAT)
        buffer_printf(out, tr(locale, "%s is the same twice"), name);
    else if (kind == DOUBT_ORDER)
        buffer_printf(out, tr(locale, "%s is out of order"), name);
    else if (kind == DOUBT_EQUAL)
        buffer_printf(out, tr(locale, "%s equals %s"), other, name);
    else if (kind == DOUBT_SWAPPED)
        buffer_printf(out, tr(locale, "%s and %s are in the opposite order"), other, name);
    else if (kind == DOUBT_DISCONNECTED)
        buffer_add_text(out, tr(locale, "the graph is not connected"));
    else if (kind == DOUBT_CYCLE)
        buffer_add_text(out, tr(locale, "the graph has a cycle"));
    else if (kind == DOUBT_SPELLING)
        buffer_printf(out, tr(locale, "%s is empty, or has an unusual letter, space or zero"),
                      name);
    else
        buffer_printf(out, tr(locale, "%s is never %s"), name, other);
}

void backwards_tell_doubt(const input_doubt *doubt, const char *validator_name, locale_id locale,
                          buffer *out) {
    buffer names[2] = {{0}}, part = {0};
    const char *name = name_or_value(doubt->name, locale, &names[0]);
    const char *other = name_or_value(doubt->other, locale, &names[1]);
    long long value = doubt->value, low = doubt->low, high = doubt->high;
    unsigned line = doubt->line;
    switch (doubt->kind) {
    case DOUBT_NONE:
        break;
    case DOUBT_LENGTH:
        buffer_printf(&part, tr(locale, "the length of %s"), name);
        name = buffer_text(&part);
        __attribute__((fallthrough));
    case DOUBT_VALUE:
        buffer_printf(out,
                      tr(locale, "Here %s is %lld, but only %lld to %lld is sure: line %u of %s "
                                 "guesses the limit."),
                      name, value, low, high, line, validator_name);
        break;
    case DOUBT_AMOUNT:
        buffer_printf(out,
                      tr(locale, "These %lld tests are more, or larger, than in the problem's own "
                                 "inputs, and line %u of %s only guesses how many there may be."),
                      value, line, validator_name);
        break;
    case DOUBT_NO_TEST:
        buffer_add_text(out, tr(locale, "This input holds no test, unlike the problem's own."));
        break;
    case DOUBT_UNCHECKED:
        buffer_printf(out,
                      tr(locale, "Line %u of %s says that it does not check one of the "
                                 "statement's promises."),
                      line, validator_name);
        break;
    case DOUBT_UNREAD:
        buffer_printf(out,
                      tr(locale, "topple could not tell whether this input relies on a limit "
                                 "that %s only guesses."),
                      validator_name);
        break;
    default:
        tell_habit(doubt->kind, name, other, *doubt->other, locale, &part);
        buffer_printf(out,
                      tr(locale, "Here %s. Line %u of %s allows that, but the problem's own inputs "
                                 "all avoid it."),
                      buffer_text(&part), line, validator_name);
    }
    buffer_free(&names[0]);
    buffer_free(&names[1]);
    buffer_free(&part);
}

void backwards_tell_coverage(tiny_coverage coverage, locale_id locale, buffer *out) {
    unsigned size = coverage.size, width = coverage.width;
    if (coverage.is_all)
        buffer_add_text(out, tr(locale, "Every legal input was tried."));
    else if (size > 0 && width == 0)
        buffer_printf(out,
                      trn(locale, "Every legal input of %u number or letter was tried.",
                          "Every legal input of up to %u numbers and letters was tried.", size),
                      size);
    else if (size > 0)
        buffer_printf(out,
                      trn(locale,
                          "Every legal input of %u number or letter was tried, with the %u "
                          "simplest values.",
                          "Every legal input of up to %u numbers and letters was tried, with the "
                          "%u simplest values for each.",
                          size),
                      size, width);
}
