#include "problems/function/function.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "build/loading.h"
#include "language/declared.h"
#include "os/files.h"
#include "problems/folder/text_file.h"
#include "problems/home.h"
#include "statement/statement.h"
#include "values/notation.h"

enum { MOST_FILE_MEGABYTES = 4 }; // a README holds much beside the statement

// What the sources say of the function. Starts from {0}.
typedef struct {
    signature signature; // without parameters, until one has been read
    bool is_typed, is_program;
    buffer refusal; // of the first source that has no function to judge
} declarations;

static bool load(const char *path, source *out) {
    *out = (source){language_of_file(path), .name = path};
    trouble ignored = {0};
    bool good = out->language && source_load(out, &ignored);
    buffer_free(&ignored.text);
    return good;
}

static void read_declaration(const char *path, locale_id locale, declarations *all) {
    source source;
    signature declared, *known = &all->signature;
    buffer said = {0};
    bool is_first = known->count == 0, is_loaded = load(path, &source);
    if (is_loaded &&
        source_declares(&source, is_first ? NULL : known->name, &declared, locale, &said)) {
        if (is_first) {
            *known = declared;
            all->is_program = source.facts.reads_input;
        }
        if (is_first || signature_merge(known, &declared))
            all->is_typed |= !is_script(source.language) && signature_is_complete(&declared);
    } else if (all->refusal.length == 0) {
        buffer_append(&all->refusal, &said);
    }
    buffer_free(&said);
    source_free(&source);
}

// The solution has a say only where the problem's own sources leave something open.
static declarations read_declarations(const problem_folder *folder, const char *solution,
                                      locale_id locale) {
    declarations all = {0};
    for (const char *path = NULL; (path = words_next(&folder->models, path));)
        read_declaration(path, locale, &all);
    for (size_t i = 0; i < folder->helper_count; i++)
        if (folder->helpers[i].role == HELPER_REFERENCE)
            read_declaration(folder->helpers[i].path, locale, &all);
    bool is_refused = all.signature.count == 0 && all.refusal.length > 0;
    if (solution && !all.is_typed && !is_refused)
        read_declaration(solution, locale, &all);
    return all;
}

// Many a whole program has a statement beside it, and a function in it.
static bool is_function(const problem_folder *folder, const declarations *declared) {
    bool has_reference = folder_helper(folder, HELPER_REFERENCE);
    bool has_inputs = folder->fixed_count > 0 || folder_helper(folder, HELPER_GENERATOR);
    return folder->is_function || (declared->signature.count > 0 && !declared->is_program &&
                                   (has_reference || !has_inputs));
}

static bool read_statement(const char *path, const declarations *declared,
                           function_problem *function, trouble *why) {
    buffer text = {0}, said = {0};
    bool good = text_file_read(path, MOST_FILE_MEGABYTES << 20, &text) ||
                trouble_say(why, TROUBLE_INPUT, errno, tr(why->locale, "cannot read %s"), path);
    good = good &&
           ((sections_read(span_of(&text), &function->sections, why->locale, &said) &&
             statement_understand(&function->sections, &declared->signature, declared->is_typed,
                                  &function->reading, why->locale, &said)) ||
            trouble_say(why, TROUBLE_INPUT, 0, "%s: %s", path, buffer_text(&said)));
    buffer_free(&text);
    buffer_free(&said);
    return good;
}

static void add_examples(const function_problem *function, problem_folder *folder,
                         locale_id locale) {
    const statement_reading *reading = &function->reading;
    for (const example *each = reading->examples; each < reading->examples + reading->example_count;
         each++) {
        buffer input = {0}, answer = {0}, name = {0};
        arguments_write_lines(&input, function_signature(function), each->arguments);
        value_write(&answer, &each->answer, SITE_LEETCODE);
        buffer_printf(&name, tr(locale, "example %zu"), each->number);
        fixed_case *test = folder_add_fixed(folder, buffer_text(&input), buffer_text(&answer));
        test->saved_in = memory_copy_text(buffer_text(&name));
        test->bytes = input.length;
        buffer_free(&input);
        buffer_free(&answer);
        buffer_free(&name);
    }
}

// The user's tolerance comes before the statement's.
static void set_comparison(const answer_terms *terms, output_rules *rules) {
    double tolerance = rules->has_tolerance ? rules->absolute : terms->tolerance;
    *rules = (output_rules){.has_tolerance = true,
                            .as_values = true,
                            .leeway = {terms->any_order, terms->any_order_in_rows, tolerance}};
}

static bool has_rule_on_answer(const rule_set *rules) {
    bool found = false;
    for (const term *each = rules->terms; each < rules->terms + rules->term_count; each++)
        found |= each->kind == TERM_PLACE && each->place.argument == rules->signature.count;
    return found;
}

static void complete_folder(function_problem *function, problem_folder *folder, locale_id locale) {
    signature *called = &function->reading.rules.signature;
    if (!*called->name) { // no source has named it
        strcpy(called->name, "solution");
        called->site = function->sections.is_korean ? SITE_PROGRAMMERS : SITE_LEETCODE;
    }
    function->bounds_answer = has_rule_on_answer(&function->reading.rules);
    folder->is_function = true;
    folder->home = called->site == SITE_LEETCODE ? &leetcode_home : &programmers_home;
    if (folder->title.length == 0)
        buffer_append(&folder->title, &function->sections.title);
    buffer_text(&folder->title);
    add_examples(function, folder, locale);
    set_comparison(&function->reading.answers, &folder->groups->rules);
    for (size_t i = 0; i < folder->helper_count; i++) {
        helper_file *each = &folder->helpers[i];
        if (each->role == HELPER_REFERENCE || each->role == HELPER_SANITIZED_REFERENCE)
            each->signature = called;
    }
}

bool function_open(problem_folder *folder, const problem_parts *parts, function_problem **function,
                   trouble *why) {
    *function = NULL;
    if (folder->statement_path.length == 0 ||
        (!folder->is_function && (folder->kattis || folder->is_verified)))
        return true;
    declarations declared = read_declarations(folder, parts->solution, why->locale);
    bool good = true,
         has_own_source = folder->models.length > 0 || folder_helper(folder, HELPER_REFERENCE);
    if (folder->is_function && has_own_source && declared.signature.count == 0 &&
        declared.refusal.length > 0) {
        good = trouble_say(why, TROUBLE_INPUT, 0, "%s", buffer_text(&declared.refusal));
    } else if (is_function(folder, &declared)) {
        *function = memory_new(1, sizeof **function);
        (*function)->is_typed = declared.is_typed;
        good = read_statement(folder->statement_path.bytes, &declared, *function, why);
    }
    if (good && *function)
        complete_folder(*function, folder, why->locale);
    buffer_free(&declared.refusal);
    return good;
}

void function_free(function_problem *function) {
    if (!function)
        return;
    sections_free(&function->sections);
    reading_free(&function->reading);
    free(function);
}

bool function_write_starter(const function_problem *function, const problem_folder *folder,
                            const language *language, buffer *out) {
    const char *path = words_next(&folder->models, NULL);
    while (path && language_of_file(path) != language)
        path = words_next(&folder->models, path);
    source model = {0};
    bool good = signature_write_starter(function_signature(function), language,
                                        path && load(path, &model) ? &model : NULL, out);
    source_free(&model);
    return good;
}
