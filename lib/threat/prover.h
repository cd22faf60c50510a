/* Answers the solver's questions with the VCF and VCT searches, in memory that it is given. */
#ifndef GOMOKU_THREAT_PROVER_H
#define GOMOKU_THREAT_PROVER_H

#include "threat/vct.h"

#include <gomoku/solver.h>

/* A point that gomoku_prover_defend() did not try. */
enum { GOMOKU_NOT_A_DEFENCE = UINT8_MAX };

typedef struct gomoku_threat_line {
    int length;
    uint16_t spots[GOMOKU_MAX_POINTS];
} gomoku_threat_line;

typedef struct gomoku_prover {
    gomoku_vct vct; /* the caller sets its budget before each question */
    bool fours_only;
    gomoku_threat_line line, draft;
    bool is_shortest;
    gomoku_board trial;
    uint8_t defences[GOMOKU_MAX_POINTS]; /* the gomoku_answer after each point */
} gomoku_prover;

/* The least size of the tables. */
size_t gomoku_prover_least_tables(void);

/* How much of `size` bytes the tables would use. */
size_t gomoku_prover_tables_size(size_t size);

/* The prover must not move afterwards. `size` is as given to gomoku_prover_tables_size(). */
void gomoku_prover_init(gomoku_prover *prover, void *tables, size_t size);

/* Forgets all, and sets who attacks and how. A threat depth of 0 allows fours only. */
void gomoku_prover_reset(gomoku_prover *prover, int attacker, int threat_depth);

/* After a reset, forbids the attacker these spots as the first move on this board. */
void gomoku_prover_bar(gomoku_prover *prover, const gomoku_board *board, const gomoku_zone *spots);

/* Returns a gomoku_answer, with the line of a win. The attacker moves first. */
int gomoku_prover_solve(gomoku_prover *prover, const gomoku_board *board, int max_length,
                        bool shortest);

/* The same where the attacker has a five that is barred. The limit is a length. */
int gomoku_prover_solve_past_five(gomoku_prover *prover, const gomoku_board *board, int limit,
                                  bool shortest);

/* After a win on this board, tries each legal point of the defender as the first move. */
void gomoku_prover_defend(gomoku_prover *prover, const gomoku_board *board, int max_length);

/* What a search of the field found. */
typedef struct gomoku_finding {
    int answer, length, spot;
    bool by_fours; /* the VCF search holds its line */
} gomoku_finding;

/* Searches the field as it stands. The attacker is to move, and has no five. */
gomoku_finding gomoku_prover_find(gomoku_prover *prover, int limit, uint64_t twin);

/* The same by fours alone. */
gomoku_finding gomoku_prover_find_vcf(gomoku_vct *vct, int limit);

/*
 * Plays out the win that was just found, into prover->line. If `exact`, none is shorter, and the
 * defender resists longest. It changes the field, and fails if the budget runs out.
 */
bool gomoku_prover_trace(gomoku_prover *prover, gomoku_finding win, int limit, bool exact);

#endif
