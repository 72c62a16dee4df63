// What every story promises, and that each one's pictures show its puzzle's rule.
#include "testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/random.h"
#include "base/text.h"
#include "puzzles/story.h"
#include "scene/console.h"
#include "scene/svg.h"

enum { ALL_SHOWN = 30 }; // no story leaves out an item of an instance this small

static scene now, before;

static instance random_instance(const puzzle *which, size_t size, random_source *random) {
    instance item = {0};
    while (item.size < size) {
        int32_t value = (int32_t)random_between(random, -100, 100);
        // Repeats make runs, such as a long gap between two pushes.
        if (item.size > 0 && random_below(random, 200) == 0)
            value = item.values[item.size - 1];
        if (format_allows(which->format, value, size))
            instance_push(&item, value);
    }
    return item;
}

// Runs `check` on stories of many sizes up to `largest`, in the two languages by turns.
static void for_stories(const puzzle *which, size_t largest,
                        void (*check)(const puzzle *which, story *story)) {
    random_source random = {1};
    for (size_t size = 1, round = 0; size <= largest; size += size < 44 ? 1 : size / 3, round++) {
        instance item = random_instance(which, size, &random);
        story story;
        story_open(&story, which, &item, round % 2 ? LOCALE_KO : LOCALE_EN);
        check(which, &story);
        story_close(&story);
        instance_free(&item);
    }
}

static void for_every_puzzle(size_t largest, void (*check)(const puzzle *which, story *story)) {
    for (const puzzle *const *entry = all_puzzles; *entry; entry++)
        for_stories(*entry, smaller(largest, (*entry)->story->largest_size), check);
}

static void show(story *story, uint64_t step) {
    before = now;
    story_step(story, step, &now);
    assert_false(now.overflowed);
    assert_true(now.sentence[0] != '\0');
}

// The first and last steps, and a few between.
static uint64_t next_sample(const story *story, uint64_t step) {
    return step < 4 || step + 4 >= story->steps
               ? step + 1
               : smaller(step + 1 + story->steps / 4, story->steps - 4);
}

static void check_answer(const puzzle *which, story *story) {
    buffer answer = {0};
    which->solving->answer(story->instance, &answer);
    answer.length--; // its newline
    char expected[SCENE_SENTENCE];
    snprintf(expected, sizeof expected, tr(story->locale, "Answer: %s"), buffer_text(&answer));
    show(story, story->steps - 1);
    assert_string_equal(strchr(now.sentence, '\n') + 1, expected);
    buffer_free(&answer);
}

TEST(every_story_ends_on_the_solvers_answer) {
    for_every_puzzle(ALL_SHOWN, check_answer);
}

static void check_any_order(const puzzle *which, story *story) {
    for (uint64_t step = 0; step < story->steps; step = next_sample(story, step)) {
        struct story fresh;
        story_open(&fresh, which, story->instance, story->locale);
        show(story, story->steps - 1);
        show(story, step);
        show(&fresh, step);
        assert_memory_equal(&now, &before, sizeof now);
        story_close(&fresh);
    }
}

TEST(a_step_does_not_depend_on_those_shown_before) {
    for_every_puzzle(80, check_any_order);
}

static void check_ids_differ(const scene_panel *panel) {
    for (size_t i = 0; i < panel->item_count; i++)
        for (size_t j = 0; j < i; j++)
            assert_int_not_equal(panel->items[i].id, panel->items[j].id);
}

static void check_steady(const puzzle *which, story *story) {
    (void)which;
    static const svg_room rooms[] = {{340, 400, false}, {900, 300, false}};
    char first[COUNT_OF(rooms)][32];
    for (uint64_t step = 0; step < story->steps; step = next_sample(story, step)) {
        show(story, step);
        for (size_t i = 0; i < now.panel_count; i++)
            check_ids_differ(&now.panels[i]);
        for (size_t i = 0; i < COUNT_OF(rooms); i++) {
            buffer svg = {0};
            char box[sizeof first[i]];
            svg_write_scene(&now, rooms[i], &svg);
            assert_int_equal(
                sscanf(strstr(buffer_text(&svg), "viewBox"), "viewBox=\"%31[^\"]", box), 1);
            if (step == 0)
                memcpy(first[i], box, sizeof box);
            assert_string_equal(box, first[i]);
            assert_in_range(strtol(box + strlen("0 0 "), NULL, 10), 1, rooms[i].width * 9 / 8);
            buffer_free(&svg);
        }
    }
}

TEST(a_pages_picture_keeps_its_size_and_its_ids_differ) {
    for_every_puzzle(2000, check_steady);
}

static void check_lines(const char *text, const console_style *style, bool english) {
    for (size_t length; *text; text += length + 1) {
        length = strcspn(text, "\n");
        assert_in_range(text_width(text, length), 0, style->columns);
        for (size_t i = 0; i < length && style->ascii && english; i++)
            assert_in_range(text[i], ' ', '~');
    }
}

// Nothing is clipped or drawn over.
static void check_words(const char *text, const scene_panel *panel) {
    for (const scene_item *item = panel->items; item < panel->items + panel->item_count; item++) {
        assert_non_null(strstr(text, item->note));
        assert_true(item->glyph == GLYPH_SPOT || strstr(text, item->label));
        for (size_t i = 0; i < panel->rows_filled; i++)
            assert_non_null(strstr(text, item->values[i]));
    }
}

static void check_console(const puzzle *which, story *story) {
    (void)which;
    static const console_style styles[] = {
        {20, false, true}, {40, false, false}, {80, false, true}, {120, false, false}};
    for (uint64_t step = 0; step < story->steps; step = next_sample(story, step)) {
        show(story, step);
        for (size_t i = 0; i < COUNT_OF(styles); i++) {
            buffer out = {0};
            console_write_scene(&styles[i], &now, &out);
            const char *text = buffer_text(&out);
            check_lines(text, &styles[i], story->locale == LOCALE_EN);
            for (size_t j = 0; j < now.panel_count; j++)
                if (!now.panels[j].idle)
                    check_words(strstr(text, "\n\n"), &now.panels[j]);
            buffer_free(&out);
        }
    }
}

TEST(a_terminals_picture_fits_its_width_and_loses_nothing) {
    for_every_puzzle(2000, check_console);
}

static const scene_item *find_item(const scene_panel *panel, scene_glyph glyph, scene_mark mark) {
    for (size_t i = 0; i < panel->item_count; i++)
        if (panel->items[i].glyph == glyph && panel->items[i].mark == mark)
            return &panel->items[i];
    fail();
    return panel->items;
}

static void check_hops(const puzzle *which, story *story) {
    (void)which;
    for (uint64_t step = 1; step + 1 < story->steps; step++) {
        show(story, step);
        const scene_panel *circle = &now.panels[0], *turned = &now.panels[2];
        int32_t note = story->instance->values[find_item(circle, GLYPH_BURST, MARK_NONE)->id];
        const scene_arrow *last = &circle->arrows[circle->arrow_count - 1];
        uint32_t next = circle->items[last->to].id;
        assert_int_equal(last->backwards, note < 0);
        assert_int_equal(strtol(last->label, NULL, 10),
                         (abs(note) - 1) % (story->instance->size - step) + 1);
        assert_int_equal(find_item(circle, GLYPH_BALLOON, MARK_FOCUS)->id, next);
        assert_int_equal(turned->items[note > 0 ? 0 : turned->item_count - 1].id, next);
        show(story, step + 1);
        assert_int_equal(find_item(circle, GLYPH_BURST, MARK_NONE)->id, next);
    }
}

TEST(the_hop_and_the_deque_both_lead_to_the_balloon_that_pops_next) {
    for_stories(puzzle_find("balloons"), 110, check_hops);
}

static void check_flips(const puzzle *which, story *story) {
    (void)which;
    size_t count = story->instance->size, changes = 0;
    const scene_item *discs = now.panels[0].items;
    show(story, 2);
    for (uint64_t step = 3; step < story->steps; step++) {
        show(story, step);
        size_t centre = find_item(&now.panels[0], GLYPH_DISC, MARK_FOCUS)->place - 1;
        size_t left = (centre + count - 1) % count, right = (centre + 1) % count;
        for (size_t place = 0; place < count; place++) {
            size_t from = place == left ? right : place == right ? left : place;
            assert_int_equal(discs[place].id, before.panels[0].items[from].id);
            assert_int_equal(discs[place].black, story->instance->values[discs[place].id]);
        }
    }
    for (size_t place = 0; place < count; place++)
        changes += discs[place].black != discs[(place + 1) % count].black;
    assert_int_equal(changes <= 2, strstr(now.sentence, "YES") != NULL);
}

TEST(each_flip_swaps_two_discs_by_id_until_the_ring_is_separated) {
    for_stories(puzzle_find("flipshift"), 40, check_flips);
}

static void check_falls(const puzzle *which, story *story) {
    (void)which;
    size_t count = story->instance->size;
    const scene_item *row = now.panels[0].items, *was = before.panels[0].items;
    show(story, 0);
    for (uint64_t second = 1; second < story->steps - 3; second++) {
        show(story, second);
        find_item(&now.panels[0], GLYPH_DOMINO, MARK_FOCUS);
        for (size_t i = 0; i < count; i++) {
            int push = (i > 0 && was[i - 1].lean > 0) - (i + 1 < count && was[i + 1].lean < 0);
            assert_int_equal(row[i].lean, was[i].lean ? was[i].lean : push);
            assert_int_equal(row[i].mark == MARK_FOCUS, row[i].lean != was[i].lean);
        }
    }
    show(story, story->steps - 1);
    for (size_t i = 0; i < count; i++) {
        long sum = strtol(row[i].values[0], NULL, 10) + strtol(row[i].values[1], NULL, 10);
        assert_int_equal(strtol(row[i].values[2], NULL, 10), sum);
        assert_int_equal(row[i].lean, (sum > 0) - (sum < 0));
        assert_int_equal(row[i].lean, was[i].lean);
    }
}

TEST(dominoes_fall_second_by_second_to_where_the_forces_say) {
    for_stories(puzzle_find("dominoes"), 60, check_falls);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_story_ends_on_the_solvers_answer),
        cmocka_unit_test(a_step_does_not_depend_on_those_shown_before),
        cmocka_unit_test(a_pages_picture_keeps_its_size_and_its_ids_differ),
        cmocka_unit_test(a_terminals_picture_fits_its_width_and_loses_nothing),
        cmocka_unit_test(the_hop_and_the_deque_both_lead_to_the_balloon_that_pops_next),
        cmocka_unit_test(each_flip_swaps_two_discs_by_id_until_the_ring_is_separated),
        cmocka_unit_test(dominoes_fall_second_by_second_to_where_the_forces_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
