#include "statement/examples.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "rules/expression.h"
#include "statement/pattern.h"
#include "statement/plain.h"
#include "values/notation.h"

// An example's parts, each still as text.
typedef struct {
    span names[MOST_PARAMETERS], arguments[MOST_PARAMETERS], answer;
    size_t count;
    span changed; // the name in an output like "2, nums = [1,2,_]"
    buffer kept;  // and that list, without its blanks
} example_parts;

static bool take_value(span *rest, span *text, notation_error *error) {
    value read;
    text->at = rest->at;
    if (!value_read(rest, (value_type){0}, &read, error))
        return false;
    value_free(&read);
    text->end = rest->at;
    return true;
}

static span take_name(span *rest) {
    span name = {rest->at, rest->at};
    while (name.end < rest->end && is_word_byte(*name.end))
        name.end++;
    span after = span_trimmed((span){name.end, rest->end});
    if (!span_skip(&after, "="))
        return (span){rest->at, rest->at};
    rest->at = after.at;
    return name;
}

static bool cut_output(span output, example_parts *parts, notation_error *error) {
    if (!take_value(&output, &parts->answer, error))
        return false;
    span rest = span_trimmed(take_line(&output));
    captures found;
    if (!pattern_matches(", $n = [$a]", rest, &found))
        return rest.at == rest.end || pattern_matches("{.|(~|//~|Explanation~}", rest, NULL);
    span items = captured(&found, 'a');
    while (items.end > items.at && strchr("_, ", items.end[-1]))
        items.end--;
    parts->changed = captured(&found, 'n');
    buffer_printf(&parts->kept, "[%.*s]", (int)span_length(items), items.at);
    parts->answer = span_of(&parts->kept);
    return true;
}

static bool cut_example(const statement_sections *sections, written_example written,
                        example_parts *parts, notation_error *error) {
    span columns = sections->columns, rest = span_trimmed(written.input);
    for (; rest.at < rest.end && parts->count < MOST_PARAMETERS; rest = span_trimmed(rest)) {
        parts->names[parts->count] = columns.at ? take_part(&columns, '\t') : take_name(&rest);
        if (columns.at)
            parts->arguments[parts->count] = take_part(&rest, '\t');
        else if (!take_value(&rest, &parts->arguments[parts->count], error))
            return false;
        parts->count++;
        rest = span_trimmed(rest);
        span_skip(&rest, columns.at ? "" : ",");
    }
    parts->answer = written.output;
    return rest.at == rest.end && parts->count > 0 &&
           (columns.at || cut_output(written.output, parts, error));
}

// 150,000
static bool read_grouped(span text, value_type type, value *read) {
    enum { GROUP = 4 }; // a comma and three digits
    char digits[32] = "";
    size_t count = 0;
    for (const char *at = text.at; at < text.end; at++) {
        bool wants_comma = (text.end - at) % GROUP == 0 && at > text.at;
        if ((*at == ',') != wants_comma || count == sizeof digits)
            return false;
        digits[count] = *at;
        count += !wants_comma;
    }
    span number = {digits, digits + count};
    if (count == span_length(text) || !strchr("-123456789", *digits) ||
        !value_read(&number, type, read, NULL))
        return false;
    return number.at == number.end;
}

// A table may have a string without its quotes.
static bool read_whole(span text, value_type type, value *read, notation_error *error) {
    text = span_trimmed(text);
    span rest = text;
    bool is_bare = text.at < text.end && !strchr("\"'[", *text.at);
    if (is_bare && type.depth == 0 && type.base == TYPE_STRING) {
        *read = value_string(text);
        return true;
    }
    if (read_grouped(text, type, read))
        return true;
    if (!value_read(&rest, type, read, error))
        return false;
    if (rest.at < rest.end)
        value_free(read);
    return rest.at == rest.end;
}

// Where the parameter stands in the example: by its name, or else by its position.
static size_t find_argument(const signature *signature, const example_parts *parts,
                            size_t parameter) {
    size_t found = parameter, named = 0;
    for (size_t i = 0; i < parts->count; i++)
        for (size_t j = 0; j < parts->count; j++)
            if (span_equal(parts->names[i], span_of_text(signature->parameters[j].name))) {
                found = j == parameter ? i : found;
                named++;
            }
    return named == parts->count ? found : parameter;
}

static bool is_identifier(span name) {
    return span_length(name) < IDENTIFIER_ROOM && pattern_matches("$n", name, NULL) &&
           !pattern_matches("$d", name, NULL) && !memchr(name.at, '[', span_length(name)) &&
           !memchr(name.at, '.', span_length(name));
}

// The constraints may use either name.
static void take_names(rule_set *set, const example_parts *parts) {
    const signature declared = set->signature;
    set->signature.count = parts->count;
    for (unsigned i = 0; i < parts->count; i++) {
        span name = parts->names[find_argument(&declared, parts, i)];
        char *own = set->signature.parameters[i].name;
        if (*own && !span_equal(name, span_of_text(own)))
            rules_add_alias(set, span_of_text(own), rules_add_place(set, (place){.argument = i}));
        if (is_identifier(name))
            snprintf(own, IDENTIFIER_ROOM, "%.*s", (int)span_length(name), name.at);
        else if (!*own)
            snprintf(own, IDENTIFIER_ROOM, "argument%u", i + 1);
        if (parts->changed.at && span_equal(parts->changed, name)) {
            set->signature.answer = ANSWER_PREFIX;
            set->signature.changed = i;
        }
    }
}

static void widen(span text, value_type *type) {
    value read;
    value_type wider = *type;
    if (read_whole(text, (value_type){0}, &read, NULL)) {
        if (value_widen_type(&read, &wider))
            *type = wider;
        value_free(&read);
    } else if (!type_is_known(*type) && type->depth == 0) {
        type->base = TYPE_STRING;
    }
}

static void take_types(signature *signature, const example_parts *parts) {
    for (size_t i = 0; i < signature->count; i++)
        widen(parts->arguments[find_argument(signature, parts, i)], &signature->parameters[i].type);
    if (signature->answer == ANSWER_RETURNED)
        widen(parts->answer, &signature->result);
}

// Only empty arrays leave a type unknown. Without a source, a tree is known by its name.
static void settle_types(signature *signature, const struct signature *declared) {
    for (size_t i = 0; i < signature->count; i++) {
        parameter *each = &signature->parameters[i];
        bool is_open = !type_is_known(declared->parameters[i].type) && each->type.depth == 1 &&
                       signature->site == SITE_LEETCODE;
        if (is_open &&
            pattern_matches("{root|root1|root2|subRoot}", span_of_text(each->name), NULL))
            each->type = (value_type){.base = TYPE_TREE_NODE};
        else if (is_open &&
                 pattern_matches("{head|l1|l2|list1|list2}", span_of_text(each->name), NULL))
            each->type = (value_type){.base = TYPE_LIST_NODE};
        else if (!type_is_known(each->type))
            each->type.base = TYPE_INT;
    }
    if (!type_is_known(signature->result))
        signature->result.base = TYPE_INT;
}

static bool read_example(const signature *signature, const example_parts *parts, example *read,
                         notation_error *error) {
    bool good = parts->count == signature->count &&
                read_whole(parts->answer, signature_answer_type(signature), &read->answer, error);
    for (size_t i = 0; good && i < signature->count; i++)
        good = read_whole(parts->arguments[find_argument(signature, parts, i)],
                          signature->parameters[i].type, &read->arguments[i], error);
    if (good) {
        read->cells = call_cells_of(signature, read->arguments, &read->answer);
        return true;
    }
    values_free(read->arguments, MOST_PARAMETERS);
    value_free(&read->answer);
    return false;
}

static void tell_failure(const statement_sections *sections, const signature *signature,
                         const notation_error *error, buffer *why) {
    locale_id locale = error->locale;
    if (sections->example_count == 0) {
        buffer_add_text(why, tr(locale, "it has no example; expected lines that start with "
                                        "'Input:' and 'Output:', or a table under '입출력 예'"));
        return;
    }
    if (pattern_is_in("[\"~\"] [[", sections->examples->input)) {
        buffer_add_text(why, tr(locale, "its examples call several methods of a class, and topple "
                                        "judges only one function"));
        return;
    }
    buffer_add_text(why, tr(locale, "none of its examples is a call of "));
    if (signature->count > 0)
        signature_write(why, signature);
    else
        buffer_add_text(why, tr(locale, "a function"));
    if (error->message.length > 0)
        buffer_printf(why, ": %.*s", (int)error->message.length, error->message.bytes);
}

bool examples_read(const statement_sections *sections, statement_reading *reading, locale_id locale,
                   buffer *why) {
    signature *signature = &reading->rules.signature;
    const struct signature declared = *signature;
    notation_error error = {.locale = locale};
    reading->examples = memory_new(sections->example_count, sizeof(example));
    bool is_named = false;
    // All the examples have a say in the types before the first is read by them.
    for (size_t pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < sections->example_count; i++) {
            example_parts parts = {0};
            notation_error *first_error = pass == 1 && error.message.length == 0 ? &error : NULL;
            example *next = &reading->examples[reading->example_count];
            bool good = cut_example(sections, sections->examples[i], &parts, first_error) &&
                        (signature->count == 0 || signature->count == parts.count);
            if (good && !is_named)
                take_names(&reading->rules, &parts);
            is_named |= good;
            if (good && pass == 0) {
                take_types(signature, &parts);
            } else if (good && read_example(signature, &parts, next, first_error)) {
                next->number = i + 1;
                reading->example_count++;
            } else if (pass == 1) {
                size_t line = reading_add_line(reading, LINE_EXAMPLE,
                                               span_trimmed(sections->examples[i].input));
                reading->lines[line].is_in_doubt = true;
            }
            buffer_free(&parts.kept);
        }
        settle_types(signature, &declared);
    }
    bool is_class = sections->example_count > 0 &&
                    pattern_is_in("[\"~\"] [[", sections->examples->input) &&
                    !sections->columns.at && declared.count == 0;
    if (reading->example_count == 0 || is_class)
        tell_failure(sections, &declared, &error, why);
    buffer_free(&error.message);
    return reading->example_count > 0 && !is_class;
}
