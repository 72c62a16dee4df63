#include "problems/cases/case_cache.h"

#include <string.h>

#include "base/array.h"
#include "problems/cases/haste.h"
#include "problems/cases/staff.h"
#include "problems/home.h"

// An entry has this, then the input, the expected output and the remark.
typedef struct {
    case_facts facts;
    size_t input_length, expected_length;
} entry_head;

static void add_rules(const case_maker *maker, const test_group *group, digest *key) {
    const output_rules *rules = &group->rules;
    const double numbers[] = {rules->spacing,
                              rules->ignores_case,
                              rules->has_tolerance,
                              rules->exact_integers,
                              rules->absolute,
                              rules->relative,
                              rules->as_values,
                              rules->leeway.any_order,
                              rules->leeway.any_order_in_rows,
                              rules->leeway.tolerance,
                              maker->problem->many_answers,
                              maker->problem->time_limit_ms,
                              maker->folder->megabytes,
                              maker->problem->home->gives_extra_time,
                              maker->folder->is_verified};
    digest_add(key, (span){(const char *)numbers, (const char *)(numbers + COUNT_OF(numbers))});
    digest_add(key, span_of(&group->validator_arguments));
    digest_add(key, span_of(&group->checker_arguments));
}

static digest key_of(const case_maker *maker, const problem_case *made) {
    const folder_case *content = made->content;
    const problem_folder *folder = maker->folder;
    case_origin origin = content->origin;
    digest key = maker->helpers.content;
    digest_add_text(&key, topple_version());
    bool is_written = !origin.shrunk && (origin.kind == FROM_HELPER || origin.kind == FROM_LARGE);
    const uint64_t numbers[] = {sizeof(entry_head),
                                origin.kind,
                                origin.shrunk,
                                content->input_only,
                                haste_skips_a_stage(maker, origin),
                                is_written ? origin.seed : 0,
                                is_written ? origin.number : 0};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        digest_add_number(&key, numbers[i]);
    for (size_t i = 0; i < folder->helper_count; i++)
        if (folder->helpers[i].role == HELPER_VALIDATOR ||
            folder->helpers[i].role == HELPER_REFERENCE)
            digest_add_number(&key, staff_serves(maker, i));
    for (size_t i = 0; content->wants_description && i < COUNT_OF(maker->known_digest.halves); i++)
        digest_add_number(&key, maker->known_digest.halves[i]);
    if (maker->function && is_written) {
        digest_add(&key, span_of(&maker->function->sections.text));
        digest_add(&key, span_of(&maker->function->sections.constraints));
        for (size_t i = 0; i < maker->problem->signature->count; i++)
            digest_add_number(&key, maker->problem->signature->parameters[i].type.base);
    }
    add_rules(maker, origin_group(folder, origin), &key);
    const buffer *texts[] = {&made->input, &made->expected, &content->cut.rest,
                             &content->cut.whole_answer};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        digest_add(&key, span_of(texts[i]));
    return key;
}

bool case_recall(case_maker *maker, problem_case *made, buffer *remark) {
    folder_case *content = made->content;
    buffer entry = {0};
    entry_head head;
    content->key = key_of(maker, made);
    bool found = case_pack_read(&maker->pack, maker->helpers.content, content->key, &entry) &&
                 entry.length >= sizeof head;
    if (found) {
        memcpy(&head, entry.bytes, sizeof head);
        size_t texts = entry.length - sizeof head;
        found = head.input_length <= texts && head.expected_length <= texts - head.input_length;
    }
    if (found) {
        const char *input = entry.bytes + sizeof head, *expected = input + head.input_length;
        const char *words = expected + head.expected_length;
        content->facts = head.facts;
        made->input.length = made->expected.length = 0;
        buffer_add(&made->input, input, head.input_length);
        buffer_add(&made->expected, expected, head.expected_length);
        buffer_add(remark, words, (size_t)(entry.bytes + entry.length - words));
    }
    buffer_free(&entry);
    return found;
}

void case_remember(case_maker *maker, const problem_case *made, const buffer *remark) {
    const folder_case *content = made->content;
    bool usable = content->facts.standing == CASE_USABLE;
    entry_head head = {content->facts, usable ? made->input.length : 0,
                       usable ? made->expected.length : 0};
    const char *input = span_of(&made->input).at, *expected = span_of(&made->expected).at;
    const span parts[] = {{(const char *)&head, (const char *)(&head + 1)},
                          {input, input + head.input_length},
                          {expected, expected + head.expected_length},
                          span_of(remark)};
    case_pack_write(&maker->pack, content->key, parts, COUNT_OF(parts));
}
