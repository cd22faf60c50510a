/* What a brain says while it thinks: messages for every manager, and Yixin-Board's live view. */
#include "protocol/session.h"

#include <gomoku/notation.h>
#include <inttypes.h>
#include <stdarg.h>

/* Managers may cut long lines. */
enum { MOST_MOVES_SHOWN = 40 };

static FILE *begin_message(const brain_request *request) {
    FILE *out = request->session->messages;
    if (out == stdout)
        fputs("MESSAGE ", out);
    return out;
}

void brain_message(const brain_request *request, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    /* What followed a line break would be taken for the move. */
    for (char *letter = text; *letter; letter++)
        if ((unsigned char)*letter < ' ')
            *letter = ' ';
    FILE *out = begin_message(request);
    if (out) {
        fprintf(out, "%s\n", text);
        fflush(out);
    }
}

static void write_score(FILE *out, const gomoku_search_result *result) {
    if (result->verdict == GOMOKU_VERDICT_WIN || result->verdict == GOMOKU_VERDICT_LOSS)
        fprintf(out, "%cM%" PRId32, result->verdict == GOMOKU_VERDICT_WIN ? '+' : '-',
                result->distance);
    else
        fprintf(out, "%" PRId32, result->score);
}

static void write_moves(FILE *out, const gomoku_board *board, const int32_t *line, size_t length) {
    for (size_t index = 0; index < length && index < MOST_MOVES_SHOWN; index++) {
        char text[GOMOKU_MOVE_TEXT_SIZE];
        if (gomoku_board_format_move(board, line[index], text, sizeof text, NULL) == GOMOKU_OK)
            fprintf(out, " %s", text);
    }
    fputc('\n', out);
}

/* The form that clients such as pygomo parse. Its rows count from the top, as the protocol's do. */
static void write_for_clients(const brain_request *request, int32_t rank,
                              const gomoku_search_result *result, const int32_t *line,
                              size_t length) {
    int32_t flipped[MOST_MOVES_SHOWN];
    size_t shown = 0;
    for (; shown < length && shown < MOST_MOVES_SHOWN && line[shown] >= 0; shown++)
        flipped[shown] =
            gomoku_board_transform_move(request->board, line[shown], GOMOKU_SYMMETRY_MIRROR_Y);
    printf("depth %d-%d", (int)result->depth,
           (int)length > result->depth ? (int)length : (int)result->depth);
    if (request->limits.best_count > 1)
        printf(" multipv %" PRId32, rank + 1);
    fputs(" ev ", stdout);
    write_score(stdout, result);
    printf(" n %" PRId64 " n/ms %" PRId64 " tm %" PRId64 " pv", result->nodes,
           result->nodes / (result->time_ms > 0 ? result->time_ms : 1), result->time_ms);
    write_moves(stdout, request->board, flipped, shown);
}

/* It is not flushed: the move follows at once, and one write carries both. */
void brain_report_result(const brain_request *request, int32_t rank,
                         const gomoku_search_result *result, const int32_t *line, size_t length) {
    FILE *out = begin_message(request);
    if (!out)
        return;
    if (out == stdout && !request->session->settings.yixin) {
        write_for_clients(request, rank, result, line, length);
        return;
    }
    if (request->limits.best_count > 1)
        fprintf(out, "rank %" PRId32 " ", rank + 1);
    fprintf(out, "depth %" PRId32 " score ", result->depth);
    write_score(out, result);
    fprintf(out, " nodes %" PRId64 " time %" PRId64 " line", result->nodes, result->time_ms);
    write_moves(out, request->board, line, length);
}

bool brain_is_watched(const brain_request *request) {
    return request->session->messages == stdout && request->session->settings.show_detail > 0;
}

static void write_realtime(const brain_request *request, int32_t rank,
                           const gomoku_search_result *result, const int32_t *line, size_t length) {
    point_text move = session_point_text(request->session, result->move);
    if (rank == 0) {
        printf("MESSAGE REALTIME REFRESH\nMESSAGE REALTIME BEST %s\n", move.text);
        printf("MESSAGE REALTIME VAL %" PRId32 "\nMESSAGE REALTIME PV", result->score);
        write_moves(stdout, request->board, line, length);
    }
    if (result->verdict == GOMOKU_VERDICT_LOSS)
        printf("MESSAGE REALTIME LOSE %s\n", move.text);
}

/* Only the fork of Yixin-Board, which asks for them, can read these lines. */
static void write_details(const brain_request *request, int32_t rank,
                          const gomoku_search_result *result, const int32_t *line, size_t length) {
    printf("INFO PV %" PRId32 "\nINFO NUMPV %" PRId32 "\nINFO DEPTH %" PRId32 "\nINFO EVAL ", rank,
           result->best_count, result->depth);
    write_score(stdout, result);
    printf("\nINFO WINRATE %.4f\nINFO BESTLINE", gomoku_score_to_win_chance(result->score));
    for (size_t index = 0; index < length && index < MOST_MOVES_SHOWN && line[index] >= 0; index++)
        printf(" %s", session_point_text(request->session, line[index]).text);
    printf("\nINFO PV DONE\n");
}

void brain_report_depth(const brain_request *request, int32_t rank,
                        const gomoku_search_result *result, const int32_t *line, size_t length) {
    /* The interfaces do not check the range of a point, so they must never see a pass. */
    if (!brain_is_watched(request) || gomoku_board_stone(request->board, result->move) < 0)
        return;
    int64_t detail = request->session->settings.show_detail;
    write_realtime(request, rank, result, line, length);
    if (detail == 2 || detail == 3)
        write_details(request, rank, result, line, length);
    brain_report_result(request, rank, result, line, length);
    fflush(stdout);
}
