#include "standings.h"

#include "program.h"

#include <stdlib.h>

static int half_points(const struct game *game, int engine) {
    if (!game->winner)
        return 1;
    return (game->winner == GOMOKU_BLACK ? game->black : game->white) == engine ? 2 : 0;
}

bool is_pair_finished(const struct results *results, int pair) {
    return results_game(results, 2 * pair) && results_game(results, 2 * pair + 1);
}

bool count_pair(const struct results *results, int pair, int engine, struct pair_counts *counts) {
    const struct game *first = results_game(results, 2 * pair);
    const struct game *second = results_game(results, 2 * pair + 1);
    if (first->ending >= FIRST_FORFEIT || second->ending >= FIRST_FORFEIT)
        return false;
    counts->with_half_points[half_points(first, engine) + half_points(second, engine)]++;
    return true;
}

static void add_pair(struct standings *standings, const struct results *results, int pair) {
    if (!is_pair_finished(results, pair))
        return;
    int a = results_game(results, 2 * pair)->black, b = results_game(results, 2 * pair)->white;
    count_pair(results, pair, a, &standings->pairs[a][b]);
    count_pair(results, pair, b, &standings->pairs[b][a]);
}

static void add_times(struct standings *standings, const struct game *game) {
    int move = game->opening_length;
    for (const char *next = game->times; *next; move++) {
        int64_t milliseconds = next_time(&next);
        struct conduct *conduct = &standings->conduct[move % 2 ? game->white : game->black];
        conduct->moves++;
        conduct->total_ms += milliseconds;
        if (milliseconds > conduct->slowest_ms)
            conduct->slowest_ms = milliseconds;
    }
}

static void add_game(struct standings *standings, const struct game *game) {
    add_times(standings, game);
    if (!game->winner) {
        standings->draws[game->black][game->white]++;
        standings->draws[game->white][game->black]++;
        return;
    }
    int winner = game->winner == GOMOKU_BLACK ? game->black : game->white;
    int loser = game->black + game->white - winner;
    standings->wins[winner][loser]++;
    standings->conduct[loser].losses[game->ending]++;
    if (game->ending >= FIRST_FORFEIT) {
        standings->forfeits++;
        if (!standings->conduct[loser].first_forfeit)
            standings->conduct[loser].first_forfeit = game;
    }
}

struct standings *standings_create(const struct results *results) {
    struct standings *standings = allocated(calloc(1, sizeof *standings));
    for (int number = 0; number < results->capacity; number++) {
        if (results->games[number])
            add_game(standings, results->games[number]);
        if (number % 2)
            add_pair(standings, results, number / 2);
    }
    return standings;
}

void standings_add(struct standings *standings, const struct results *results, int number) {
    add_game(standings, results_game(results, number));
    add_pair(standings, results, number / 2);
}
