/*
 * The calls of the library that take structs, as calls on plain numbers, so that JavaScript need
 * not know any layout. page/library.js calls these, and the rest of the API directly.
 */
#include "bridge.h"

gomoku_status web_create_board(int32_t rule, int32_t width, int32_t height, int32_t line_length,
                               gomoku_board **board) {
    gomoku_board_options options;
    gomoku_board_options_init(&options, sizeof options);
    options.rule = rule;
    options.width = width;
    options.height = height;
    options.line_length = line_length;
    options.foul_policy = GOMOKU_FOULS_LOSE; /* a record may end in one */
    return gomoku_board_create(&options, board);
}

static int32_t relay_progress(void *context, const gomoku_search_result *result) {
    web_move_listener *const *listener = context;
    (*listener)(result->move, result->depth, gomoku_score_to_win_chance(result->score));
    return 0;
}

gomoku_status web_search(gomoku_engine *engine, const gomoku_board *board, int32_t level,
                         int32_t seed, int32_t time_ms, int32_t analysis,
                         web_move_listener *listener) {
    gomoku_search_options options;
    gomoku_search_options_init(&options, sizeof options);
    options.time_ms = time_ms;
    options.analysis = analysis;
    options.progress = relay_progress;
    options.context = &listener;
    gomoku_search_result result;
    gomoku_search_result_init(&result, sizeof result);
    gomoku_status status = gomoku_engine_set(engine, GOMOKU_SETTING_LEVEL, level);
    if (status == GOMOKU_OK)
        status = gomoku_engine_set(engine, GOMOKU_SETTING_SEED, seed);
    if (status == GOMOKU_OK)
        status = gomoku_engine_search(engine, board, &options, &result);
    if (status == GOMOKU_OK)
        relay_progress(&listener, &result);
    return status;
}

gomoku_status web_review(gomoku_engine *engine, const gomoku_board *board, int32_t move,
                         web_review_listener *listener) {
    gomoku_review review;
    gomoku_review_init(&review, sizeof review);
    gomoku_status status = gomoku_engine_review(engine, board, move, NULL, &review);
    if (status == GOMOKU_OK)
        listener(review.colour, review.win_chance, review.best_move,
                 gomoku_grade_name(review.grade), review.missed_win, review.allowed_win);
    return status;
}

gomoku_record *web_read_record(const void *data, size_t size, const char **message, int32_t *line) {
    gomoku_record *record = NULL;
    gomoku_record_report report;
    gomoku_record_report_init(&report, sizeof report);
    gomoku_record_read(data, size, NULL, &record, &report);
    *message = report.message;
    *line = report.line;
    return record;
}
