/*
 * Wins by an attacker who could make five at once, but may not. The field cannot be played on while
 * the mover has a five, so the first move and the reply are made on a board.
 */
#include "threat/prover.h"

#include <string.h>

/* Looking for short wins first keeps a hard first move from starving the others. */
enum { SHORT_WIN = 7 };

/* Makes `line` two moves and then the prover's line, if that is longer. */
static void keep_longer(gomoku_threat_line *line, int first, int reply,
                        const gomoku_threat_line *rest) {
    if (rest->length + 2 <= line->length)
        return;
    line->length = rest->length + 2;
    line->spots[0] = (uint16_t)first;
    line->spots[1] = (uint16_t)reply;
    memcpy(line->spots + 2, rest->spots, (size_t)rest->length * sizeof *rest->spots);
}

/* Lists the replies that matter on the field, where the defender is to move. */
static int list_replies(gomoku_field *field, uint16_t *spots) {
    const gomoku_blocks *blocks = &field->blocks;
    if (blocks->count > 0) {
        memcpy(spots, blocks->spots, sizeof blocks->spots);
        return blocks->count;
    }
    /* Against an open four, one legal move stands for all. */
    if (gomoku_field_is_forced(field) &&
        gomoku_lines_is_legal(&field->lines, blocks->five, field->turn)) {
        spots[0] = blocks->five;
        return 1;
    }
    gomoku_zone empty;
    gomoku_zone_fill(&empty, &field->lines);
    return gomoku_zone_list(&empty, spots);
}

/* Whether the first move threatens. It may have spoilt the attacker's own four by an overline. */
static int check_threat(gomoku_prover *prover, const gomoku_board *after) {
    gomoku_vct *vct = &prover->vct;
    if (gomoku_field_load(&vct->field, after, vct->attacker) != GOMOKU_NO_SPOT)
        return GOMOKU_ANSWER_WIN;
    return prover->fours_only ? GOMOKU_ANSWER_NONE
                              : gomoku_prover_find_vcf(vct, vct->threat_length).answer;
}

/* Returns a gomoku_answer, and for a win the line of the longest defence. */
static int try_first_move(gomoku_prover *prover, const gomoku_board *start, int first, int limit,
                          bool shortest, gomoku_threat_line *line) {
    gomoku_board after = *start;
    gomoku_board_play(&after, gomoku_point_of_spot(&start->rules, first));
    line->length = 1;
    line->spots[0] = (uint16_t)first;
    if (after.ending != GOMOKU_ENDING_NONE || limit < 2)
        return after.ending == GOMOKU_ENDING_LINE ? GOMOKU_ANSWER_WIN : GOMOKU_ANSWER_NONE;
    int answer = check_threat(prover, &after);
    if (gomoku_field_load(&prover->vct.field, &after, after.turn) != GOMOKU_NO_SPOT)
        return GOMOKU_ANSWER_NONE;

    uint16_t replies[GOMOKU_MAX_POINTS];
    int count = list_replies(&prover->vct.field, replies);
    for (int index = 0; index < count && answer == GOMOKU_ANSWER_WIN; index++) {
        gomoku_board_play(&after, gomoku_point_of_spot(&start->rules, replies[index]));
        prover->line.length = 0;
        if (after.ending == GOMOKU_ENDING_NONE)
            answer = gomoku_prover_solve(prover, &after, limit - 2, shortest);
        else if (after.ending != GOMOKU_ENDING_FOUL)
            answer = GOMOKU_ANSWER_NONE;
        keep_longer(line, first, replies[index], &prover->line);
        gomoku_board_undo(&after);
    }
    return answer;
}

/* Tries each first move that is not barred, and leaves a win in `best`. */
static int try_first_moves(gomoku_prover *prover, const gomoku_board *start, int limit,
                           bool shortest, gomoku_threat_line *best) {
    int failure = GOMOKU_ANSWER_NONE;
    for (int point = 0; point < gomoku_board_point_count(start) && limit > 0; point++) {
        int first = gomoku_spot_of_point(&start->rules, point);
        if (start->stones[point] != GOMOKU_EMPTY ||
            gomoku_zone_has(&prover->vct.field.barred, first))
            continue;
        gomoku_threat_line line;
        int answer = try_first_move(prover, start, first, limit, shortest, &line);
        if (answer == GOMOKU_ANSWER_UNKNOWN)
            failure = answer;
        if (answer == GOMOKU_ANSWER_WIN) {
            *best = line;
            limit = shortest ? line.length - 1 : 0;
        }
    }
    prover->is_shortest = shortest && best->length > 0 && !prover->vct.budget.spent;
    return best->length > 0 ? GOMOKU_ANSWER_WIN : failure;
}

int gomoku_prover_solve_past_five(gomoku_prover *prover, const gomoku_board *board, int limit,
                                  bool shortest) {
    gomoku_board start = *board;
    gomoku_board_set_turn(&start, prover->vct.attacker);
    start.foul_policy = GOMOKU_FOULS_LOSE;
    gomoku_threat_line best = {0};
    const int limits[] = {1, gomoku_min(limit, SHORT_WIN), limit};
    int answer = GOMOKU_ANSWER_NONE;
    for (size_t pass = 0; pass < sizeof limits / sizeof *limits && best.length == 0; pass++)
        answer = try_first_moves(prover, &start, limits[pass], shortest, &best);
    prover->line = best;
    return answer;
}
