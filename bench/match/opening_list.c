/* Reading a file of openings, and checking each against the tournament's rule. */
#include "files.h"
#include "openings.h"
#include "program.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Plays the main line of a game of the list under the tournament's rule. Returns what is wrong. */
static const char *follow_line(const gomoku_record *record, int32_t game, gomoku_board *board) {
    int32_t root = gomoku_record_root(record, game);
    for (int32_t node = root; node != GOMOKU_NODE_NONE; node = gomoku_record_child(record, node)) {
        int32_t move = gomoku_record_move(record, node);
        if (move == GOMOKU_MOVE_PASS)
            return "the protocol has no pass";
        if (move == GOMOKU_MOVE_NONE)
            continue;
        if (gomoku_record_colour(record, node) != gomoku_board_turn(board))
            return "the colours do not alternate from Black";
        gomoku_status status = gomoku_board_check_move(board, move);
        if (status != GOMOKU_OK)
            return gomoku_status_text(status);
        gomoku_board_play(board, move);
        if (gomoku_board_ending(board) != GOMOKU_ENDING_NONE) {
            bool is_foul = gomoku_board_ending(board) == GOMOKU_ENDING_FOUL;
            gomoku_board_undo(board);
            return is_foul ? gomoku_status_text(GOMOKU_ERROR_FORBIDDEN) : "it ends the game";
        }
    }
    return NULL;
}

static char *read_opening(const char *path, const gomoku_record *record, int32_t game,
                          const struct results *results) {
    gomoku_board *board = NULL;
    int32_t root = gomoku_record_root(record, game);
    gomoku_status status = gomoku_record_board(record, root, &board, NULL);
    if (status != GOMOKU_OK)
        give_up("%s: opening %d: %s", path, game + 1, gomoku_status_text(status));
    int width = gomoku_board_width(board), height = gomoku_board_height(board);
    if (width != gomoku_board_width(results->board) ||
        height != gomoku_board_height(results->board))
        give_up("%s: opening %d is for a board of %dx%d; see --size", path, game + 1, width,
                height);

    gomoku_board_copy(board, results->board);
    const char *problem = follow_line(record, game, board);
    if (problem)
        give_up("%s: opening %d, move %d: %s", path, game + 1, gomoku_board_move_count(board) + 1,
                problem);
    if (gomoku_record_write(record, game, GOMOKU_FORMAT_MOVES, NULL, 0, NULL, NULL) ==
        GOMOKU_ERROR_NOT_REPRESENTABLE)
        give_up("%s: opening %d has set-up stones; an opening is moves alone", path, game + 1);
    if (gomoku_board_empty_count(board) <= results->draw_at)
        give_up("%s: opening %d is already a draw; see --draw-at", path, game + 1);
    char *text = move_string(board);
    gomoku_board_destroy(board);
    return text;
}

void read_opening_list(struct opening_source *source, struct results *results) {
    gomoku_record_options options;
    gomoku_record_options_init(&options, sizeof options);
    options.rule = gomoku_board_rule(results->board);
    options.width = gomoku_board_width(results->board);
    options.height = gomoku_board_height(results->board);
    struct file_message message;
    gomoku_record *record = open_record(source->path, &options, &message);
    if (!record)
        give_up("%s", message.text);
    if (*message.text)
        report_error(PROGRAM, "warning: %s", message.text);

    source->list_length = gomoku_record_game_count(record);
    source->list = allocated(calloc(source->list_length, sizeof *source->list));
    uint64_t checksum = 0;
    for (int game = 0; game < source->list_length; game++) {
        const char *text = source->list[game] = read_opening(source->path, record, game, results);
        for (size_t i = 0, length = strlen(text); i <= length; i++)
            checksum = mix_in(checksum, (unsigned char)text[i]);
    }
    gomoku_record_destroy(record);
    snprintf(results->openings, sizeof results->openings, "list of %d, checksum %08" PRIx32,
             source->list_length, (uint32_t)checksum);
}
