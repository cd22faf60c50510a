#include "eval/evaluator.h"
#include "movegen/movegen.h"
#include "support/scratch.h"
#include "training_support.h"
#include "walks.h"

#include <criterion/criterion.h>

#include <math.h>

TestSuite(teaching, .init = enter_scratch_folder, .fini = remove_scratch_folder);

enum { ENTRIES = 8, TOKENS = ENTRIES * 400 };

static token tokens[TOKENS];
static entry entries[ENTRIES];
static float logits[TOKENS];

static const token *token_at(const sheet *page, int x, int y) {
    for (int index = 0; index < page->token_room; index++)
        if (tokens[index].entry == 0 && tokens[index].cell == y * GOMOKU_MAX_SIZE + x)
            return &tokens[index];
    cr_assert_fail("no token at %d, %d", x, y);
    return NULL;
}

Test(teaching, a_sheet_shows_a_position_as_the_mover_sees_it) {
    /* Black has 1,0 and 2,2, and White 3,0. White is to move: best at 4,0, but it strays to 2,0. */
    write_file("a", SHARD_HEADER "1 15 1,-1,0 3,-1,0 32,-1,0 2,4,-100 0,0,50\n");
    sample_set set = {0};
    size_t line;
    cr_assert_null(add_shard(&set, "a", &line));
    model *net = trained_model();
    sheet page = {tokens, entries, logits, 40, 2};
    int used = pose_samples(net, &set, set.learned.items, (int64_t[]){0, 1}, &page);

    const token *gap = token_at(&page, 2, 0);
    /* Along the row: two of edge, empty, the opponent; then the mover, and three empty. */
    cr_assert_eq(gap->lines[0], 3 | 3 << 2 | 2 << 6 | 1 << 8);
    const uint16_t marks[TOKEN_MARKS] = {0, 0, 1, 5, 0, 2};
    cr_assert_arr_eq(gap->marks, marks, sizeof marks);
    cr_assert(gap->taker == 1 && token_at(&page, 0, 0)->taker == 2);
    cr_assert_eq(&tokens[(int)entries[0].best_token], token_at(&page, 4, 0));
    cr_assert_float_eq(entries[0].score, -100.0 / GOMOKU_SCORE_PER_LOGIT, 1e-6);
    cr_assert_float_eq(entries[0].chance, gomoku_score_to_win_chance(-100), 1e-6);
    /* The second position finds no room. */
    cr_assert(entries[1].first_token < 0 && entries[1].best_token < 0);
    cr_assert(used < page.token_room && tokens[used].entry == 2 && tokens[used - 1].entry == 0);
    destroy_model(net);
    free_samples(&set);
}

/* A teacher who agrees with the model in everything, but for a push on the value. */
static void echo_model(model *net, const walk *walks, float push) {
    bake_rows(net);
    for (int index = 0; index < ENTRIES; index++) {
        describe_position(&walks[index].path, walks[index].path.length, &net->current);
        cr_assert(is_quiet((gomoku_position *)net->current.position));
        run_forward(net);
        for (int move = 0; move < net->current.candidate_count; move++) {
            int place = (int)entries[index].first_token + move;
            cr_assert_eq(tokens[place].cell, net->current.candidates[move]);
            logits[place] = net->forward.logits[move];
        }
        entries[index].chance = 1 / (1 + expf(-net->forward.value - push));
        clear_activations(net);
    }
}

Test(teaching, walks_leave_the_games_and_the_model_learns_only_where_the_teacher_differs) {
    sample_set set = played_samples("4", 0);
    model *net = trained_model();
    cr_assert(use_threads(net, 2));
    sheet page = {tokens, entries, logits, TOKENS, ENTRIES};
    static walk walks[ENTRIES];
    for (int index = 0; index < ENTRIES; index++)
        walks[index].random = (uint64_t)index;
    losses agreed = {0}, pushed = {0};
    int moved_on = 0;
    for (int step = 0; step < 20; step++) {
        pose_walks(net, &set, walks, &page);
        echo_model(net, walks, (float)(step % 2));
        int length = walks[0].path.length;
        follow_teacher(net, walks, &page, step % 2 ? &pushed : &agreed);
        cr_assert(walks[0].path.length == 0 || walks[0].path.length == length + 1);
        moved_on += walks[0].path.length > 0;
        for (int index = 0; step % 2 == 0 && index < GOMOKU_CHANNELS; index++)
            cr_assert_float_eq(net->gradient.named.stances[0].query_bias[index], 0, 0.1);
    }
    cr_assert_gt(moved_on, 5);
    cr_assert(agreed.best_first == agreed.policies_seen && agreed.policies_seen > 40);
    cr_assert(fabs(agreed.value) < 1e-3 && pushed.value > 1, "%f, %f", agreed.value, pushed.value);
    destroy_model(net);
    free_samples(&set);
}
