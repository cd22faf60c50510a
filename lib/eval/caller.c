#include "eval/caller.h"

#include "eval/pattern_value.h"

static int ask_caller(gomoku_evaluator *self, const gomoku_position *position) {
    gomoku_caller_evaluator *caller = (gomoku_caller_evaluator *)self;
    gomoku_board board = *caller->board;
    for (int ply = 0; ply < position->ply_count; ply++)
        gomoku_board_play(&board, gomoku_move_of(&board.rules, position->plies[ply].cell));
    int32_t value = 0;
    if (!caller->has_failed && caller->callback(caller->context, &board, &value)) {
        caller->has_failed = true;
        gomoku_atomic_store(caller->stop, 1);
    }
    return gomoku_static_value(value);
}

gomoku_evaluator *gomoku_caller_evaluator_init(gomoku_caller_evaluator *caller,
                                               const gomoku_board *board,
                                               gomoku_evaluator_callback callback, void *context,
                                               gomoku_atomic *stop) {
    *caller = (gomoku_caller_evaluator){
        .board = board, .callback = callback, .context = context, .stop = stop};
    gomoku_evaluator *evaluator = gomoku_pattern_evaluator_init(&caller->evaluator);
    evaluator->value = ask_caller;
    evaluator->is_slow = evaluator->needs_real_play = true;
    return evaluator;
}
