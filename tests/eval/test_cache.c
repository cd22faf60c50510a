#include "eval/cache.h"
#include "platform/random.h"

#include <criterion/criterion.h>

#include <stdlib.h>
#include <string.h>

enum { MOST_CELLS = 200 };

/* Its answers depend on the hash, and on a mood that the test can change. */
typedef struct counting_source {
    gomoku_evaluator evaluator;
    int mood, values_given, priors_given;
} counting_source;

static int answer(const gomoku_evaluator *self, uint64_t question, int most) {
    question += (uint64_t)((const counting_source *)self)->mood;
    return gomoku_random_below(&question, 2 * most + 1) - most;
}

static int give_value(gomoku_evaluator *self, const gomoku_position *position) {
    ((counting_source *)self)->values_given++;
    return answer(self, position->hash, GOMOKU_MAX_STATIC_VALUE);
}

static gomoku_swing give_swing(gomoku_evaluator *self, const gomoku_position *position) {
    return (gomoku_swing){400 + answer(self, position->hash ^ 1, 390),
                          400 + answer(self, position->hash ^ 2, 390)};
}

static void give_priors(gomoku_evaluator *self, const gomoku_position *position,
                        const gomoku_cell *cells, int count, int32_t *priors) {
    ((counting_source *)self)->priors_given++;
    for (int index = 0; index < count; index++)
        priors[index] = answer(self, position->hash * (uint64_t)(cells[index] + 3), INT16_MAX);
}

static counting_source source, reference;
static gomoku_cache cache;
static gomoku_position position;
static void *memory;

static gomoku_evaluator *open_cache(size_t size) {
    source = reference = (counting_source){
        .evaluator = {.value = give_value, .priors = give_priors, .swing = give_swing}};
    free(memory);
    memory = aligned_alloc(GOMOKU_CACHE_LINE_BYTES, size + GOMOKU_CACHE_LINE_BYTES);
    cr_assert_not_null(memory);
    memset(memory, 0, size);
    gomoku_cache_init(&cache, memory, size, 0, 1);
    return gomoku_cache_wrap(&cache, &source.evaluator);
}

static void expect_exact(gomoku_evaluator *cached, uint64_t number, int first_cell, int count) {
    position.hash = gomoku_mix(number);
    cr_assert_eq(cached->value(cached, &position), give_value(&reference.evaluator, &position));
    gomoku_swing swing = cached->swing(cached, &position);
    gomoku_swing right_swing = give_swing(&reference.evaluator, &position);
    cr_assert(swing.rise == right_swing.rise && swing.fall == right_swing.fall);
    gomoku_cell cells[MOST_CELLS];
    int32_t priors[2][MOST_CELLS];
    for (int index = 0; index < count; index++)
        cells[index] = (gomoku_cell)(first_cell + index);
    cached->priors(cached, &position, cells, count, priors[0]);
    give_priors(&reference.evaluator, &position, cells, count, priors[1]);
    cr_assert_arr_eq(priors[0], priors[1], count * sizeof(int32_t));
}

Test(cache, it_gives_the_answers_of_its_source_at_every_size) {
    uint64_t seed = 1;
    for (size_t pairs = 0; pairs < 1000; pairs = 3 * pairs + 1) {
        gomoku_evaluator *cached = open_cache(pairs * 2 * GOMOKU_CACHE_LINE_BYTES);
        for (int question = 0; question < 5000; question++) {
            int number = gomoku_random_below(&seed, 60), odd = gomoku_random_below(&seed, 10);
            expect_exact(cached, number, odd == 0, 3 * number + (odd == 1));
        }
    }
}

Test(cache, it_asks_once_until_it_is_cleared) {
    gomoku_evaluator *cached = open_cache(GOMOKU_CACHE_MOST_BYTES_PER_THREAD);
    for (int mood = 1; mood <= 2; mood++) {
        source.mood = reference.mood = mood;
        gomoku_cache_clear(&cache);
        for (int question = 0; question < 300; question++)
            expect_exact(cached, question % 30, 0, 50);
        cr_assert_eq(source.values_given, 30 * mood);
        cr_assert_eq(source.priors_given, 30 * mood);
    }
}

Test(cache, a_thread_gets_the_answers_that_another_has_kept) {
    enum { SIZE = 1 << 20, POSITIONS = 30 };
    gomoku_evaluator *first = open_cache(SIZE);
    gomoku_cache view;
    gomoku_cache_init(&view, memory, SIZE, 1, 2);
    gomoku_evaluator *second = gomoku_cache_wrap(&view, &source.evaluator);
    for (int question = 0; question < POSITIONS; question++)
        expect_exact(question % 2 ? first : second, question, 0, 50);
    for (int question = 0; question < POSITIONS; question++)
        expect_exact(question % 2 ? second : first, question, 0, 50);
    cr_assert_eq(source.values_given, POSITIONS);
    cr_assert_eq(source.priors_given, POSITIONS);
}

/* A write that another thread has only half done leaves such a mixture. */
Test(cache, no_word_from_another_answer_is_believed) {
    enum { SIZE = 4 * GOMOKU_CACHE_LINE_BYTES, WORDS = SIZE / sizeof(uint64_t), CELLS = 41 };
    for (int number = 1; number < 20; number++)
        for (int word = 0; word < WORDS; word++) {
            expect_exact(open_cache(SIZE), 0, 0, CELLS);
            uint64_t stray = ((uint64_t *)memory)[word];
            gomoku_evaluator *cached = open_cache(SIZE);
            expect_exact(cached, number, 0, CELLS);
            ((uint64_t *)memory)[word] = stray;
            expect_exact(cached, number, 0, CELLS);
        }
}
