// The reading half of notation.h. The sites' notation is wider than JSON, and the type decides what
// a text means, so no JSON library reads it.
#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "values/notation.h"

typedef struct {
    span text;
    notation_error *error;
    size_t items;
} reader;

static const value_type any_type = {TYPE_UNKNOWN, 0}, node_type = {TYPE_INT, 0};

static bool take(reader *in, const char *word) {
    size_t length = strlen(word);
    bool found = span_length(in->text) >= length && memcmp(in->text.at, word, length) == 0;
    in->text.at += found ? length : 0;
    return found;
}

static void skip_blanks(reader *in) {
    do {
        while (in->text.at < in->text.end && is_blank(*in->text.at))
            in->text.at++;
    } while (in->text.at < in->text.end && *in->text.at == '\xC2' && take(in, "\xC2\xA0"));
}

static bool take_mark(reader *in, char mark) {
    skip_blanks(in);
    bool found = in->text.at < in->text.end && *in->text.at == mark;
    in->text.at += found;
    return found;
}

static bool fail(reader *in, const char *at, const char *message) {
    in->error->at = at;
    buffer_add_text(&in->error->message, tr(in->error->locale, message));
    return false;
}

static bool fail_expecting(reader *in, const char *at, const char *expected) {
    enum { QUOTED = 20 };
    locale_id locale = in->error->locale;
    span rest = {at, in->text.end}, found = take_line(&rest);
    buffer quoted = {0};
    text_escape(&quoted, at, utf8_fitting(at, span_length(found), QUOTED));
    in->error->at = at;
    if (at == in->text.end)
        buffer_printf(&in->error->message, tr(locale, "expected %s, but the text ends"),
                      tr(locale, expected));
    else
        buffer_printf(&in->error->message, tr(locale, "expected %s, but found '%s'"),
                      tr(locale, expected), buffer_text(&quoted));
    buffer_free(&quoted);
    return false;
}

static bool fail_of_type(reader *in, const char *at, value_type type) {
    static const char *const names[] = {[TYPE_UNKNOWN] = N_("a value"),
                                        [TYPE_NOTHING] = "null",
                                        [TYPE_INT] = N_("an integer of 32 bits"),
                                        [TYPE_LONG] = N_("an integer of 64 bits"),
                                        [TYPE_FLOAT] = N_("a number, such as 1.5"),
                                        [TYPE_BOOLEAN] = N_("true or false"),
                                        [TYPE_CHARACTER] = N_("one character in quotes"),
                                        [TYPE_STRING] = N_("a string in quotes"),
                                        [TYPE_LIST_NODE] = N_("a linked list, such as [1,2]"),
                                        [TYPE_TREE_NODE] = N_("a tree, such as [1,null,2]")};
    return fail_expecting(in, at, type.depth > 0 ? N_("an array in brackets") : names[type.base]);
}

static bool take_hex(reader *in, uint32_t *unit) {
    char digits[5] = "";
    if (span_length(in->text) >= 4)
        memcpy(digits, in->text.at, 4);
    if (strspn(digits, "0123456789abcdefABCDEF") != 4)
        return false;
    in->text.at += 4;
    *unit = (uint32_t)strtoul(digits, NULL, 16);
    return true;
}

// What follows a backslash. A character past U+FFFF is written as two halves.
static bool take_escape(reader *in, buffer *out) {
    static const char letters[] = "\"'\\/bfnrt", meanings[] = "\"'\\/\b\f\n\r\t";
    const char *letter =
        in->text.at < in->text.end && *in->text.at ? strchr(letters, *in->text.at) : NULL;
    if (letter) {
        in->text.at++;
        buffer_add_char(out, meanings[letter - letters]);
        return true;
    }
    uint32_t character, low;
    if (!take(in, "u") || !take_hex(in, &character))
        return false;
    if (character >= 0xD800 && character < 0xE000) {
        if (character >= 0xDC00 || !take(in, "\\u") || !take_hex(in, &low) || low >> 10 != 0x37)
            return false;
        character = 0x10000 + ((character & 0x3FF) << 10 | (low & 0x3FF));
    }
    char bytes[4];
    buffer_add(out, bytes, utf8_encode(character, bytes));
    return true;
}

// Returns the mark that closes the string, or NULL if none starts here.
static const char *take_opening_quote(reader *in) {
    static const char *const quotes[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};
    for (size_t i = 0; i < COUNT_OF(quotes); i++)
        if (take(in, quotes[i][0]))
            return quotes[i][1];
    return NULL;
}

static bool read_string(reader *in, const char *start, const char *closer, value *read) {
    buffer text = {0};
    bool good = true;
    while (good && !take(in, closer)) {
        const char *at = in->text.at;
        int32_t character = '\n';
        if (at < in->text.end)
            in->text.at += utf8_decode(at, span_length(in->text), &character);
        if (character == '\n')
            good = fail(in, start, N_("this string has no closing quote on its line"));
        else if (character == UTF8_INVALID)
            good = fail(in, at, N_("this string is not in UTF-8"));
        else if (character != '\\')
            buffer_add(&text, at, (size_t)(in->text.at - at));
        else if (!take_escape(in, &text))
            good = fail_expecting(in, at, N_("an escape such as \\n or \\u00e9"));
    }
    *read = value_string(span_of(&text));
    buffer_free(&text);
    return good;
}

static bool is_in_word(char byte) {
    return isalnum((unsigned char)byte) || byte == '_' || byte == '.' || byte == '-' || byte == '+';
}

// A number, a truth value or null.
static bool read_word(reader *in, value_type type, value *read) {
    enum { LONGEST = 400 };
    char word[LONGEST + 1], *end;
    size_t length = 0;
    while (in->text.at < in->text.end && is_in_word(*in->text.at) && length < LONGEST)
        word[length++] = *in->text.at++;
    word[length] = '\0';
    if (strspn(word, "0123456789+-.eE") < length) {
        bool truth = strcmp(word, "true") == 0 || strcmp(word, "True") == 0;
        if (truth || strcmp(word, "false") == 0 || strcmp(word, "False") == 0)
            *read = value_boolean(truth);
        return read->kind == VALUE_BOOLEAN || strcmp(word, "null") == 0 ||
               strcmp(word, "None") == 0;
    }
    errno = 0;
    if (type.base == TYPE_FLOAT || strpbrk(word, ".eE"))
        *read = value_float(strtod(word, &end));
    else
        *read = value_integer(strtoll(word, &end, 10));
    return length > 0 && length < LONGEST && !*end &&
           (read->kind == VALUE_FLOAT ? isfinite(read->real) : errno == 0);
}

static size_t first_character_length(const char *text, size_t length) {
    int32_t character;
    return utf8_decode(text, length, &character);
}

static void spell_out(value *string) {
    value characters = value_array();
    for (span rest = {string->text, string->text + string->count}; rest.at < rest.end;) {
        span one = {rest.at, rest.at + first_character_length(rest.at, span_length(rest))};
        value_append(&characters, value_string(one));
        rest.at = one.end;
    }
    value_free(string);
    *string = characters;
}

static bool fit_scalar(value *read, value_type type) {
    if (type.base == TYPE_CHARACTER && type.depth == 1 && read->kind == VALUE_STRING) {
        spell_out(read);
        return true;
    }
    if (type.depth > 0)
        return false;
    switch (type.base) {
    case TYPE_UNKNOWN:
        return true;
    case TYPE_NOTHING:
        return read->kind == VALUE_NULL;
    case TYPE_INT:
        return read->kind == VALUE_INTEGER && read->integer >= INT32_MIN &&
               read->integer <= INT32_MAX;
    case TYPE_LONG:
        return read->kind == VALUE_INTEGER;
    case TYPE_FLOAT:
        return read->kind == VALUE_FLOAT;
    case TYPE_BOOLEAN:
        return read->kind == VALUE_BOOLEAN;
    case TYPE_CHARACTER:
        return read->kind == VALUE_STRING && read->count > 0 &&
               first_character_length(read->text, read->count) == read->count;
    case TYPE_STRING:
        return read->kind == VALUE_STRING;
    default:
        if (read->kind != VALUE_NULL)
            return false;
        *read = value_array();
        return true;
    }
}

// Drops the nulls at its end. False if a node then has no parent.
static bool tidy_tree(value *tree) {
    while (tree->count > 0 && tree->items[tree->count - 1].kind == VALUE_NULL)
        tree->count--;
    size_t places = 1;
    for (size_t i = 0; i < tree->count; i++) {
        if (i >= places)
            return false;
        places += tree->items[i].kind == VALUE_NULL ? 0 : 2;
    }
    return true;
}

static bool read_value(reader *in, value_type type, unsigned depth, value *read);

static bool read_items(reader *in, value_type type, bool has_gaps, unsigned depth, value *array) {
    *array = value_array();
    if (take_mark(in, ']'))
        return true;
    do {
        value item = {0};
        skip_blanks(in);
        if (++in->items > MOST_VALUE_ITEMS) {
            in->error->at = in->text.at;
            buffer_printf(&in->error->message,
                          tr(in->error->locale, "a value may have at most %d items"),
                          MOST_VALUE_ITEMS);
            return false;
        }
        bool is_gap = has_gaps && (take(in, "null") || take(in, "None"));
        bool good = is_gap || read_value(in, type, depth + 1, &item);
        value_append(array, item);
        if (!good)
            return false;
    } while (take_mark(in, ','));
    return take_mark(in, ']') || fail_expecting(in, in->text.at, N_("',' or ']'"));
}

static bool read_array(reader *in, const char *start, value_type type, unsigned depth,
                       value *read) {
    if (depth == MOST_VALUE_DEPTH) {
        in->error->at = start;
        buffer_printf(&in->error->message,
                      tr(in->error->locale, "arrays may be nested at most %d deep"),
                      MOST_VALUE_DEPTH);
        return false;
    }
    if (type.depth > 0 || !type_is_known(type))
        return read_items(in, type.depth > 0 ? type_of_items(type) : any_type, false, depth, read);
    if (type.base == TYPE_LIST_NODE)
        return read_items(in, node_type, false, depth, read);
    if (type.base == TYPE_TREE_NODE)
        return read_items(in, node_type, true, depth, read) &&
               (tidy_tree(read) || fail(in, start, N_("a node of this tree has no parent")));
    return fail_of_type(in, start, type);
}

// Even after a failure, *read is to be freed.
static bool read_value(reader *in, value_type type, unsigned depth, value *read) {
    skip_blanks(in);
    const char *start = in->text.at, *closer;
    if (take_mark(in, '['))
        return read_array(in, start, type, depth, read);
    if ((closer = take_opening_quote(in))) {
        if (!read_string(in, start, closer, read))
            return false;
    } else if (!read_word(in, type, read)) {
        return fail_of_type(in, start, type);
    }
    return fit_scalar(read, type) || fail_of_type(in, start, type);
}

bool value_read(span *text, value_type type, value *read, notation_error *error) {
    notation_error ignored = {0};
    reader in = {*text, error ? error : &ignored, 0};
    *read = (value){0};
    bool good = read_value(&in, type, 0, read);
    if (good)
        *text = in.text;
    else
        value_free(read);
    buffer_free(&ignored.message);
    return good;
}

static void skip_name(reader *in) {
    skip_blanks(in);
    reader ahead = *in;
    while (ahead.text.at < ahead.text.end &&
           (isalnum((unsigned char)*ahead.text.at) || *ahead.text.at == '_'))
        ahead.text.at++;
    if (ahead.text.at > in->text.at && take_mark(&ahead, '='))
        *in = ahead;
}

static void put_name_first(notation_error *error, const char *name) {
    buffer named = {0};
    buffer_printf(&named, "%s: %s", name, buffer_text(&error->message));
    buffer_free(&error->message);
    error->message = named;
}

bool arguments_read(span text, const signature *signature, value *read, notation_error *error) {
    notation_error ignored = {0};
    reader in = {text, error ? error : &ignored, 0};
    memset(read, 0, signature->count * sizeof *read);
    bool good = true;
    for (size_t i = 0; good && i < signature->count; i++) {
        skip_name(&in);
        good = read_value(&in, signature->parameters[i].type, 0, &read[i]);
        if (good)
            take_mark(&in, ',');
        else
            put_name_first(in.error, signature->parameters[i].name);
    }
    skip_blanks(&in);
    if (good && in.text.at < in.text.end)
        good = fail_expecting(&in, in.text.at, N_("no further argument"));
    if (!good)
        values_free(read, signature->count);
    buffer_free(&ignored.message);
    return good;
}
