/* Writing the review of a move into a record, as a comment and variations. */
#include "engine/review.h"
#include "platform/exchange.h"
#include "platform/memory.h"
#include "record/record.h"

#include <gomoku/notation.h>

/* A remark is the line of a comment that a later review replaces. */
#define REMARK_START "Review: "
#define BLACK_HAS ". Black has "
#define WHITE_HAS ". White has "

typedef struct move_list {
    const int32_t *moves;
    size_t count;
} move_list;

typedef struct remark {
    const gomoku_board *board; /* of the game's size */
    gomoku_review review;
    move_list best_line, refutation;
} remark;

static void put_moves(gomoku_output *output, const gomoku_board *board, move_list line) {
    for (size_t ply = 0; ply < line.count; ply++) {
        char name[GOMOKU_MOVE_TEXT_SIZE] = "";
        gomoku_board_format_move(board, line.moves[ply], name, sizeof name, NULL);
        gomoku_put_char(output, ' ');
        gomoku_put_text(output, name);
    }
}

static void put_percent(gomoku_output *output, double chance) {
    gomoku_put_number(output, (int64_t)(200 * chance + 1) / 2);
    gomoku_put_char(output, '%');
}

static void put_remark(gomoku_output *output, const remark *said) {
    const gomoku_review *review = &said->review;
    gomoku_put_text(output, REMARK_START);
    gomoku_put_text(output, gomoku_grade_name(review->grade));
    gomoku_put_text(output, review->colour == GOMOKU_BLACK ? BLACK_HAS : WHITE_HAS);
    put_percent(output, review->win_chance);
    gomoku_put_char(output, '.');
    if (review->grade <= GOMOKU_GRADE_GOOD)
        return;
    gomoku_put_text(output, review->missed_win ? " It misses a forced win." : "");
    gomoku_put_text(output, review->allowed_win ? " It allows a forced win." : "");
    gomoku_put_text(output, " Better is");
    put_moves(output, said->board, (move_list){&review->best_move, 1});
    gomoku_put_text(output, ", with ");
    put_percent(output, review->best_win_chance);
    gomoku_put_char(output, '.');
    if (said->refutation.count > 0) {
        gomoku_put_text(output, " Refutation:");
        put_moves(output, said->board, said->refutation);
        gomoku_put_char(output, '.');
    }
}

static bool skip_text(gomoku_sgf_scanner *scanner, const char *text) {
    gomoku_sgf_scanner ahead = *scanner;
    for (; *text; text++)
        if (gomoku_sgf_next_byte(&ahead) != *text)
            return false;
    *scanner = ahead;
    return true;
}

/* A user's own line may well start with the same word, but will not go on as ours do. */
static bool is_at_remark(gomoku_sgf_scanner scanner) {
    if (!skip_text(&scanner, REMARK_START))
        return false;
    for (int32_t grade = GOMOKU_GRADE_BEST; grade <= GOMOKU_GRADE_BLUNDER; grade++)
        if (skip_text(&scanner, gomoku_grade_name(grade)))
            return skip_text(&scanner, BLACK_HAS) || skip_text(&scanner, WHITE_HAS);
    return false;
}

/* Puts a comment and a line break, without an earlier review's line. */
static void put_users_text(gomoku_output *output, gomoku_sgf_scanner scanner) {
    for (int byte = 0; byte >= 0;) {
        bool is_users = !is_at_remark(scanner);
        while ((byte = gomoku_sgf_next_byte(&scanner)) >= 0 && byte != '\n')
            if (is_users)
                gomoku_put_char(output, byte);
        if (is_users)
            gomoku_put_char(output, '\n');
    }
}

static void put_comment(gomoku_output *output, const gomoku_record *record, int32_t node,
                        const remark *said) {
    const gomoku_property *comment;
    for (int index = 0; (comment = gomoku_find_property(record, node, "C", index)); index++)
        put_users_text(output, gomoku_property_scanner(record, comment));
    put_remark(output, said);
    gomoku_put_char(output, '\0');
}

static gomoku_status add_remark(gomoku_record *record, int32_t node, const remark *said) {
    gomoku_output measure = {NULL, 0};
    put_comment(&measure, record, node, said);
    char *text = gomoku_allocate(&record->allocator, measure.length);
    if (!text)
        return GOMOKU_ERROR_OUT_OF_MEMORY;
    put_comment(&(gomoku_output){text, 0}, record, node, said);
    gomoku_status status = gomoku_record_set_property(record, node, "C", text);
    gomoku_release(&record->allocator, text, measure.length);
    return status;
}

/* Follows the moves that are there, and adds the rest. No line that is there gets longer. */
static gomoku_status add_variation(gomoku_record *record, int32_t node, move_list line) {
    size_t ply = 0;
    for (; ply < line.count; ply++) {
        int32_t next = gomoku_record_find_child(record, node, line.moves[ply]);
        if (next == GOMOKU_NODE_NONE)
            break;
        node = next;
    }
    if (gomoku_record_child(record, node) == GOMOKU_NODE_NONE)
        return GOMOKU_OK;
    gomoku_status status = GOMOKU_OK;
    for (; ply < line.count && status == GOMOKU_OK; ply++)
        status = gomoku_record_add_move(record, node, line.moves[ply], &node);
    return status;
}

/* The node of a move in the history of `board`, which is the position at `end`. */
static int32_t find_move_node(const gomoku_record *record, int32_t end, const gomoku_board *board,
                              int32_t index) {
    for (int later = board->move_count - index;; end = gomoku_record_parent(record, end))
        if (gomoku_record_move(record, end) != GOMOKU_MOVE_NONE && --later == 0)
            return end;
}

static gomoku_status check_remark(const remark *said) {
    const gomoku_review *review = &said->review;
    if (!gomoku_grade_name(review->grade) ||
        !(review->win_chance >= 0 && review->win_chance <= 1 && review->best_win_chance >= 0 &&
          review->best_win_chance <= 1))
        return GOMOKU_ERROR_OUT_OF_RANGE;
    const move_list lists[] = {{&review->best_move, 1}, said->best_line, said->refutation};
    for (const move_list *list = lists; list < lists + sizeof lists / sizeof *lists; list++) {
        if (!list->moves && list->count > 0)
            return GOMOKU_ERROR_NULL;
        for (size_t ply = 0; ply < list->count; ply++)
            if (list->moves[ply] != GOMOKU_MOVE_PASS &&
                !gomoku_board_has_point(said->board, list->moves[ply]))
                return GOMOKU_ERROR_OUTSIDE;
    }
    return GOMOKU_OK;
}

static gomoku_status annotate(gomoku_record *record, int32_t end, int32_t index,
                              const remark *said) {
    if (index < 0 || index >= said->board->move_count)
        return GOMOKU_ERROR_OUT_OF_RANGE;
    int32_t node = find_move_node(record, end, said->board, index);
    if (gomoku_record_move(record, node) != said->review.move ||
        gomoku_record_colour(record, node) != said->review.colour)
        return GOMOKU_ERROR_POSITION;
    gomoku_status status = check_remark(said);
    if (status == GOMOKU_OK)
        status = add_remark(record, node, said);
    if (status != GOMOKU_OK || said->review.grade <= GOMOKU_GRADE_GOOD)
        return status;
    status = add_variation(record, gomoku_record_parent(record, node), said->best_line);
    return status == GOMOKU_OK ? add_variation(record, node, said->refutation) : status;
}

gomoku_status gomoku_record_add_review(gomoku_record *record, int32_t node, int32_t index,
                                       const gomoku_review *review, const int32_t *best_line,
                                       size_t best_count, const int32_t *refutation,
                                       size_t refutation_count) {
    remark said = {.review = {.struct_size = sizeof said.review},
                   .best_line = {best_line, best_count},
                   .refutation = {refutation, refutation_count}};
    gomoku_status status = review ? gomoku_record_check_node(record, node) : GOMOKU_ERROR_NULL;
    if (status == GOMOKU_OK)
        status = gomoku_struct_read(&said.review, review, GOMOKU_LEAST_REVIEW);
    int32_t end = gomoku_record_line_end(record, node), illegal = GOMOKU_NODE_NONE;
    gomoku_board *board = NULL;
    if (status == GOMOKU_OK)
        status = gomoku_record_legal_board(record, end, &board, &illegal, NULL);
    if (status != GOMOKU_OK)
        return status;
    said.board = board;
    end = illegal == GOMOKU_NODE_NONE ? end : gomoku_record_parent(record, illegal);
    status = annotate(record, end, index, &said);
    gomoku_board_destroy(board);
    return status;
}
