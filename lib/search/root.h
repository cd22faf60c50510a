/* What the parts of the root search share. */
#ifndef GOMOKU_SEARCH_ROOT_H
#define GOMOKU_SEARCH_ROOT_H

#include "search/worker.h"

/* root.c */

/* Readies the search of a depth. */
void gomoku_root_open_depth(gomoku_worker *worker, int depth);

/* Deepens until a limit, a proof or a pause, and publishes as it goes. */
void gomoku_root_deepen(gomoku_worker *worker);

/* root_moves.c */

/* Lists the root moves, and reports the likeliest. Fails with GOMOKU_ERROR_NO_MOVES. */
gomoku_status gomoku_root_prepare(gomoku_worker *worker);

/* Adds every other allowed legal move to the list. Returns whether there was one. */
bool gomoku_root_list_all_moves(gomoku_worker *worker);

/* root_lost.c */

/* Whether the move that the pass has chosen leaves no hope. */
bool gomoku_root_is_lost(gomoku_worker *worker);

/* After a whole pass that is lost, chooses the move that resists best. */
void gomoku_root_resist(gomoku_worker *worker);

/* root_proofs.c */

/* If an allowed move wins by fours, or is known to win, makes that the report. */
bool gomoku_root_wins_at_once(gomoku_worker *worker);

/* Adds a line to the report; a proven one is first played out to its five. */
void gomoku_root_add_line(gomoku_worker *worker, int score, gomoku_line *line);

#endif
