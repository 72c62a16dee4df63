#include "language/meaning.h"

#include <string.h>

#include "base/array.h"

// Each lists texts, parted by |, of which one must be there. The first row that fits is taken.
static const struct {
    const char *fault, *statement;
    const char *sentence;
} meanings[] = {
    {"bad-free|double-free", ".erase(|.pop_front(|.pop_back(|.pop(",
     N_("Line %zu removes an item that is not there: the iterator is at end(), or the container "
        "is empty.")},
    {"double-free", NULL, N_("Line %zu frees memory that has been freed already.")},
    {"bad-free", NULL, N_("Line %zu frees memory that malloc or new did not give.")},
    {"use-after-free", NULL,
     N_("Line %zu uses an item that no longer exists, through an old iterator or pointer.")},
    {"use-after-return|use-after-scope", NULL,
     N_("Line %zu uses a local variable after its function or block has ended.")},
    {"empty()|from empty|from an empty|EmptyStack|an empty sequence|argument is empty", NULL,
     N_("Line %zu takes an item from a container that is empty.")},
    {"NoSuchElement", ".nextInt(|.nextLong(|.nextLine(|.nextToken(|.nextDouble(",
     N_("Line %zu reads more input than there is.")},
    {"NoSuchElement|StopIteration", NULL, N_("Line %zu asks for an item when none is left.")},
    {"EOFError", NULL, N_("Line %zu reads more input than there is.")},
    {"out_of_range", "stoi(|stol(|stoll(|stoul(|stoull(",
     N_("On line %zu a number is too large for its type, or a position lies outside a string.")},
    {"out_of_range", ".at(", N_("Line %zu asks for a position or key that is not there.")},
    {"IndexError|OutOfBounds|out of bounds|out_of_range|size()' failed|size() && |buffer-overflow|"
     "buffer-underflow|insufficient space",
     NULL, N_("Line %zu reaches for a position outside its array, list or string.")},
    {"ZeroDivision|by zero|SIGFPE|Sanitizer: FPE", NULL,
     N_("Line %zu divides by zero, or takes a remainder by zero.")},
    {"RecursionError|StackOverflow|stack-overflow|call stack size", NULL,
     N_("At line %zu the calls go too deep: a function keeps calling itself.")},
    {"integer overflow", NULL, N_("Line %zu makes a number that is too large for its type.")},
    {"NullPointer|null pointer|'NoneType'|of undefined|of null|undefined is not iterable", NULL,
     N_("Line %zu uses a value that is not there (null, None or undefined).")},
    {"NumberFormat|InputMismatch", NULL,
     N_("Line %zu turns text into a number, but the text is not one number, or is too large for "
        "the type.")},
    {"invalid literal for|could not convert string|to a BigInt", NULL,
     N_("Line %zu turns text into a number, but the text is not one number.")},
    {"values to unpack", NULL,
     N_("Line %zu gets more or fewer values than it has names to put them in.")},
    {"KeyError", NULL, N_("Line %zu looks up a key that is not there.")},
    {"not in list|not in deque|substring not found", NULL,
     N_("Line %zu looks for a value that is not there.")},
    {"NameError|UnboundLocalError|ReferenceError", NULL,
     N_("Line %zu uses a name that has no value yet. Is it spelled as it is elsewhere?")},
    {"ConcurrentModification|changed size during|mutated during", NULL,
     N_("At line %zu, a container has changed while a loop was going through it.")},
    {"does not support item assignment", NULL,
     N_("Line %zu changes a part of a string or tuple, which cannot be changed. Use a list.")},
    {"to constant variable", NULL, N_("Line %zu assigns to a const. Declare it with let.")},
    {"AttributeError|is not a function", NULL,
     N_("Line %zu asks a value for a method or member that it does not have.")},
    {"TypeError|ClassCast", NULL, N_("Line %zu uses a value of the wrong type.")},
    {"SEGV|SIGBUS", NULL,
     N_("Line %zu touches memory that is not the program's: look at its indices and pointers.")},
};

static bool holds_any(span text, const char *list) {
    for (size_t length; *list; list += length + (list[length] == '|')) {
        length = strcspn(list, "|");
        if (span_holds(text, (span){list, list + length}))
            return true;
    }
    return false;
}

// The first of the user's lines in a sanitizer's account of who freed the memory, or 0.
static size_t find_freeing_line(const crash_site *site) {
    size_t name_length = strlen(site->name), number = 0;
    bool in_account = false;
    for (span rest = site->errors; rest.at < rest.end && !number;) {
        span line = take_line(&rest);
        in_account = holds_any(line, "freed by thread") || (in_account && span_length(line) > 0);
        for (; in_account && !number && span_length(line) > name_length; line.at++) {
            if (memcmp(line.at, site->name, name_length) != 0 || line.at[name_length] != ':')
                continue;
            for (const char *at = line.at + name_length + 1;
                 at < line.end && *at >= '0' && *at <= '9'; at++)
                number = number * 10 + (size_t)(*at - '0');
        }
    }
    return number;
}

static const char *find_sentence(span fault, span statement) {
    for (size_t i = 0; i < COUNT_OF(meanings); i++)
        if (holds_any(fault, meanings[i].fault) &&
            (!meanings[i].statement || holds_any(statement, meanings[i].statement)))
            return meanings[i].sentence;
    return NULL;
}

void meaning_add(const crash_site *site, locale_id locale, buffer *out) {
    const char *sentence = find_sentence(site->fault, site->statement);
    bool names_file = false;
    for (span rest = site->errors; rest.at < rest.end;) {
        span line = take_line(&rest);
        if (!sentence && holds_any(line, "SUMMARY: "))
            sentence = find_sentence(line, site->statement);
        // A sanitizer may know no line of the user's but the one that made the block.
        if (!names_file && holds_any(line, "allocated by thread") && holds_any(site->fault, "flow"))
            sentence = N_("The block that line %zu allocates is too small for what is read from it "
                          "later.");
        else if (!names_file && holds_any(line, "freed by thread"))
            sentence = N_("Line %zu frees memory that is still needed afterwards.");
        names_file |= span_holds(line, span_of_text(site->name));
    }
    if (!sentence)
        return;
    buffer_printf(out, tr(locale, sentence), site->line);
    size_t freeing_line = find_freeing_line(site);
    if (freeing_line && freeing_line != site->line) {
        buffer_add_char(out, ' ');
        buffer_printf(out, tr(locale, "Line %zu has erased or freed it."), freeing_line);
    }
}
