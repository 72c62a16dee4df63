// The rules of each game.
#include "testing.h"

#include <stdio.h>
#include <string.h>

#include "puzzles/play.h"

static struct {
    const puzzle *puzzle;
    instance_list list;
    uint32_t clicks[400];
    play_request request;
    play_view view;
} game;

static const scene_panel *const board = game.view.scene.panels;

static void show(bool hint) {
    game.request.hint = hint;
    for (int korean = 1; korean >= 0; korean--) {
        game.request.locale = korean ? LOCALE_KO : LOCALE_EN;
        play_show(game.puzzle, &game.request, &game.view);
        assert_false(game.view.scene.overflowed);
    }
}

static void start(const char *name, const char *input) {
    instance_list_free(&game.list);
    game.puzzle = puzzle_find(name);
    assert_true(format_read_text(game.puzzle->format, input, &game.list));
    game.request = (play_request){game.list.items, game.clicks, .frame = SIZE_MAX};
    show(false);
}

static void click(uint32_t id) {
    game.clicks[game.request.click_count++] = id;
    show(false);
}

static uint32_t hinted(void) {
    show(true);
    for (size_t i = 0; i < board->item_count; i++)
        if (board->items[i].mark == MARK_FOCUS)
            return board->items[i].id;
    return UINT32_MAX;
}

static void assert_says(const char *words) {
    if (!strstr(game.view.scene.sentence, words))
        fail_msg("'%s' lacks '%s'", game.view.scene.sentence, words);
}

TEST(a_wrong_balloon_stays_and_is_told_where_it_stands) {
    start("balloons", "5\n3 2 1 -3 -1\n");
    click(2);
    assert_true(game.view.mistake);
    assert_says("balloon 1 always pops first");
    click(0);
    assert_false(game.view.mistake);
    assert_string_equal(board->items[0].button, "");
    assert_string_equal(board->items[3].button, "Balloon 4, note -3");
    click(4);
    assert_says("Not balloon 5: it is 4 to the right, and the note says +3.");
    click(3);
    click(1);
    assert_says("Not balloon 2: it is 2 to the left, and the note says -3.");
    click(0);
    click(99);
    assert_string_equal(game.view.score, "Popped: 2 of 5. Mistakes: 3.");
}

TEST(hints_pop_the_balloons_in_order) {
    start("balloons", "5\n3 2 1 -3 -1\n");
    for (int i = 0; i < 5; i++) {
        assert_false(game.view.finished);
        click(hinted());
    }
    assert_true(game.view.finished);
    assert_says("Answer: 1 4 5 3 2");
    assert_string_equal(game.view.score, "Popped: 5 of 5. Mistakes: 0.");
    assert_int_equal(hinted(), UINT32_MAX);
}

static const char sample_ring[] = "1\n18 0 0 1 0 1 1 1 1 0 1 0 0 1 0 0 0 0 1\n";

TEST(hints_separate_a_ring_in_the_fewest_flips) {
    start("flipshift", sample_ring);
    while (!game.view.finished)
        click(hinted());
    assert_says("in the fewest flips possible");
    click(0);
    assert_string_equal(game.view.score, "Flips: 4. Fewest possible: 4.");
}

TEST(a_click_flips_at_the_disc_wherever_it_has_gone) {
    start("flipshift", sample_ring);
    click(3);
    assert_says("places 3 and 5 swapped");
    click(2);
    assert_says("places 4 and 6 swapped");
    click(18);
    assert_string_equal(game.view.score, "Flips: 2. Fewest possible: 4.");
    while (!game.view.finished)
        click(hinted());
    assert_says("There is a shorter way");
}

TEST(the_hint_for_a_hopeless_ring_is_the_reason) {
    start("flipshift", "1\n10 1 0 1 0 0 0 0 0 0 0\n");
    assert_says("cannot be gathered");
    assert_says("Here they are 2 and 0.");
    click(1);
    assert_string_equal(game.view.score, "Flips: 1. This ring cannot be separated.");
    assert_int_equal(hinted(), UINT32_MAX);
    assert_says("Here they are 2 and 0.");
}

static void assert_row(const char *row) {
    assert_int_equal(board->item_count, strlen(row));
    for (size_t i = 0; row[i]; i++)
        assert_int_equal(board->items[i].label[0], row[i]);
}

static void assert_guesses(const char *wanted) {
    char seen[SCENE_SENTENCE] = "";
    for (size_t i = 0, used = 0; i < board->item_count; i++)
        used += (size_t)snprintf(seen + used, sizeof seen - used, "%s|", board->items[i].values[0]);
    assert_string_equal(seen, wanted);
}

static void click_times(uint32_t id, int times) {
    while (times-- > 0)
        click(id);
}

TEST(guesses_of_dominoes_are_kept_and_marked_with_the_reason) {
    start("dominoes", ".R...L.R....L\n");
    click(0);
    click(1);
    click_times(3, 2);
    click_times(4, 3);
    click_times(9, 3);
    assert_row(".R...L.R....L");
    assert_guesses(".||?|R|L||?||?|L|?|?||");
    assert_string_equal(game.view.score, "Guessed: 4 of 9.");
    assert_int_equal(hinted(), 2);

    click(PLAY_ACTION);
    assert_row(".RR.LL.RRRLLL");
    assert_guesses(". ✓||?|R ✗|L ✓||?||?|L ✗|?|?||");
    assert_string_equal(game.view.score, "Right guesses: 2 of 4.");
    assert_says("falls right. Domino 4 is pushed from both sides in second 2, and stays up.");
    game.request.frame = 1;
    show(false);
    assert_row(".RR.LL.RR..LL");

    click(9);
    assert_true(game.view.mistake);
    assert_says("domino 8 reaches domino 10 in second 2, and it falls to the right. The push from");
    click(10);
    assert_says("domino 13 reaches domino 11 in second 2, and it falls to the left.");
    click(0);
    assert_false(game.view.mistake);
    assert_says("No push reaches domino 1");
    click(PLAY_ACTION);
    assert_guesses(".||?|R|L||?||?|L|?|?||");
}

TEST(hints_lead_to_right_guesses) {
    start("dominoes", ".L.R...LR..L..\n");
    for (uint32_t id; (id = hinted()) != UINT32_MAX;)
        click(id);
    click(PLAY_ACTION);
    assert_string_equal(game.view.score, "Right guesses: 9 of 9.");
    assert_says("Every guess was right!");

    start("dominoes", "R..\n");
    for (uint32_t id; (id = hinted()) == 1;)
        click(id);
    click(PLAY_ACTION);
    assert_says("some dominoes had none");
}

TEST(undo_takes_back_one_move_and_no_mistake) {
    start("balloons", "5\n3 2 1 -3 -1\n");
    click_times(0, 2);
    click(1);
    click(PLAY_UNDO);
    assert_string_equal(game.view.score, "Popped: 1 of 5. Mistakes: 1.");
    assert_false(game.view.mistake);
    click(PLAY_UNDO);
    assert_string_equal(game.view.score, "Popped: 0 of 5. Mistakes: 1.");
    assert_false(game.view.can_undo);

    start("flipshift", sample_ring);
    click(3);
    click(2);
    click(99);
    click(PLAY_UNDO);
    assert_says("places 3 and 5 swapped");
    click_times(PLAY_UNDO, 2);
    for (size_t i = 0; i < board->item_count; i++)
        assert_int_equal(board->items[i].id, i);

    start("dominoes", "R..\n");
    click_times(1, 2);
    click(0);
    click(PLAY_ACTION);
    click_times(PLAY_UNDO, 2);
    assert_guesses("|.|?|");
}

TEST(every_item_can_be_clicked_up_to_the_largest_size_and_none_past_it) {
    for (const puzzle *const *entry = all_puzzles; *entry; entry++) {
        if (!(*entry)->play)
            continue;
        start((*entry)->name, (*entry)->samples[0]);
        instance *instance = game.list.items;
        for (size_t i = 0; instance->size < game.puzzle->play->largest_size; i++)
            instance_push(instance, instance->values[i]);
        show(false);
        assert_int_equal(board->item_count, instance->size);
        for (size_t i = 0; i < instance->size; i++)
            assert_true(*board->items[i].button || board->items[i].lean); // or it is pushed
        instance_push(instance, instance->values[0]);
        show(true);
        assert_true(game.view.finished);
        assert_int_equal(game.view.scene.panel_count, 0);
        assert_says("To play, choose an input of size 1 to");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_balloon_stays_and_is_told_where_it_stands),
        cmocka_unit_test(hints_pop_the_balloons_in_order),
        cmocka_unit_test(hints_separate_a_ring_in_the_fewest_flips),
        cmocka_unit_test(a_click_flips_at_the_disc_wherever_it_has_gone),
        cmocka_unit_test(the_hint_for_a_hopeless_ring_is_the_reason),
        cmocka_unit_test(guesses_of_dominoes_are_kept_and_marked_with_the_reason),
        cmocka_unit_test(hints_lead_to_right_guesses),
        cmocka_unit_test(undo_takes_back_one_move_and_no_mistake),
        cmocka_unit_test(every_item_can_be_clicked_up_to_the_largest_size_and_none_past_it),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    instance_list_free(&game.list);
    return failures;
}
