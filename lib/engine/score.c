#include "search/score.h"

double gomoku_score_to_win_chance(int32_t score) {
    if (!gomoku_is_undecided(score))
        return score > 0;
    /* exp(x) as (1 + y + y^2/2)^1024 with y = x/1024, which spares every client -lm. */
    double step = (double)(score < 0 ? -score : score) / GOMOKU_SCORE_PER_LOGIT / 1024;
    double odds = 1 + step + step * step / 2;
    for (int squaring = 0; squaring < 10; squaring++)
        odds *= odds;
    return (score < 0 ? 1 : odds) / (1 + odds);
}
