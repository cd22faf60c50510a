#include "leagues.h"

#include "movegen/quick_vcf.h"

#include <stdlib.h>

static league *create_league(const game *played) {
    league *added = calloc(1, sizeof *added);
    if (!added || !(added->board = board_for(played))) {
        fputs("out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    gomoku_position_init(&added->position, added->log);
    gomoku_position_load(&added->position, added->board);
    for (int side = 0; side < 2; side++)
        gomoku_feature_map_build(added->maps[side], &added->position.tables, played->rule,
                                 GOMOKU_BLACK + side, NULL);
    return added;
}

league *load_position(league_table *leagues, const game *played, int ply) {
    league **kept = &leagues->by_rule_and_size[played->rule][played->size];
    league *in = *kept ? *kept : (*kept = create_league(played));
    /* A position is loaded from the stones and the turn alone. */
    gomoku_board_clear(in->board);
    for (int earlier = 0; earlier < ply; earlier++)
        in->board->stones[played->turns[earlier].played] = (uint8_t)(GOMOKU_BLACK + earlier % 2);
    in->board->turn = GOMOKU_BLACK + ply % 2;
    gomoku_position_load(&in->position, in->board);
    return in;
}

void free_leagues(league_table *leagues) {
    for (int rule = 0; rule <= GOMOKU_RULE_CARO; rule++)
        for (int size = 0; size <= GOMOKU_MAX_SIZE; size++) {
            league *in = leagues->by_rule_and_size[rule][size];
            if (in)
                gomoku_board_destroy(in->board);
            free(in);
        }
}

bool is_quiet(gomoku_position *position) {
    enum { MOST_FOURS = 12, MOST_NODES = 60 };
    gomoku_quick_vcf vcf = {.most_fours = MOST_FOURS, .budget = MOST_NODES};
    return gomoku_position_count(position, gomoku_opponent(position->turn), GOMOKU_THREAT_FIVE) ==
               0 &&
           gomoku_quick_vcf_search(position, &vcf) == 0;
}
