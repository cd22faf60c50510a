#include "search/score.h"
#include "platform/real.h"

double gomoku_score_to_win_chance(int32_t score) {
    if (!gomoku_is_undecided(score))
        return score > 0;
    double odds =
        gomoku_exp_of_positive((double)(score < 0 ? -score : score) / GOMOKU_SCORE_PER_LOGIT);
    return (score < 0 ? 1 : odds) / (1 + odds);
}
