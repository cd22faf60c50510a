/* Yixin-Board's requests for the steps of Swap2 and Soosyrv-8. */
#ifndef PBRAIN_YIXIN_OPENINGS_H
#define PBRAIN_YIXIN_OPENINGS_H

#include "protocol/session.h"

/*
 * Answers the request of this name. `stones` are in the order of play, with any offers last, and
 * `declared` is the number that came with it. Returns NULL, or the cause of an ERROR.
 */
const char *yixin_answer_opening(brain_session *session, const char *name, const position *stones,
                                 int64_t declared);

#endif
