/* The declarations of 1.1, as its clients were compiled with them. Never edit this file. */
#ifndef GOMOKU_GOMOKU_H
#define GOMOKU_GOMOKU_H

#include <stddef.h>
#include <stdint.h>

typedef int32_t gomoku_status;
enum gomoku_status_code {
    GOMOKU_OK = 0,
    GOMOKU_ERROR_NULL = 1,
    GOMOKU_ERROR_OUT_OF_RANGE = 2,
    GOMOKU_ERROR_STRUCT_SIZE = 3,
    GOMOKU_ERROR_BUFFER_TOO_SMALL = 4,
    GOMOKU_ERROR_OUT_OF_MEMORY = 5,
    GOMOKU_ERROR_MEMORY_CAP = 6,
    GOMOKU_ERROR_RULE = 7,
    GOMOKU_ERROR_BOARD_SIZE = 8,
    GOMOKU_ERROR_LINE_LENGTH = 9,
    GOMOKU_ERROR_COLOUR = 10,
    GOMOKU_ERROR_OUTSIDE = 11,
    GOMOKU_ERROR_OCCUPIED = 12,
    GOMOKU_ERROR_FORBIDDEN = 13,
    GOMOKU_ERROR_GAME_OVER = 14,
    GOMOKU_ERROR_NOTHING_TO_UNDO = 15,
    GOMOKU_ERROR_NOTATION = 16,
    GOMOKU_ERROR_NO_MOVES = 17,
    GOMOKU_ERROR_BUSY = 18,
    GOMOKU_ERROR_NO_RESULT = 19,
    GOMOKU_ERROR_THREAD = 20,
    GOMOKU_ERROR_UNSUPPORTED = 21,
    GOMOKU_ERROR_CALLBACK = 22,
    GOMOKU_ERROR_WEIGHTS = 23,
    GOMOKU_ERROR_SYNTAX = 24,
    GOMOKU_ERROR_FORMAT = 25,
    GOMOKU_ERROR_TOO_LARGE = 26,
    GOMOKU_ERROR_NOT_REPRESENTABLE = 27,
    GOMOKU_ERROR_POSITION = 28,
    GOMOKU_ERROR_OUT_OF_TURN = 29,
    GOMOKU_ERROR_OPENING_RULE = 30,
    GOMOKU_ERROR_OPENING_BOARD = 31,
    GOMOKU_ERROR_WRONG_ACTION = 32,
    GOMOKU_ERROR_EARLY_PASS = 33,
    GOMOKU_ERROR_ZONE = 34,
    GOMOKU_ERROR_OFFER_COUNT = 35,
    GOMOKU_ERROR_SYMMETRIC_OFFER = 36,
    GOMOKU_ERROR_NOT_OFFERED = 37
};
enum gomoku_special_limit { GOMOKU_NO_LIMIT = -1 };
typedef struct gomoku_allocator {
    void *(*allocate)(void *context, size_t size);
    void (*release)(void *context, void *block, size_t size);
    void *context;
} gomoku_allocator;
const char *gomoku_status_text(gomoku_status status);
const char *gomoku_version_string(void);
int32_t gomoku_version_number(void);
enum gomoku_bound {
    GOMOKU_MIN_SIZE = 3,
    GOMOKU_MAX_SIZE = 32,
    GOMOKU_MAX_POINTS = 1024,
    GOMOKU_MAX_MOVES = 2050
};
enum gomoku_special_move { GOMOKU_MOVE_NONE = -1, GOMOKU_MOVE_PASS = -2 };
enum gomoku_rule {
    GOMOKU_RULE_FREESTYLE = 0,
    GOMOKU_RULE_STANDARD = 1,
    GOMOKU_RULE_RENJU = 4,
    GOMOKU_RULE_CARO_OVERLINE = 8,
    GOMOKU_RULE_CARO = 9
};
enum gomoku_stone { GOMOKU_EMPTY = 0, GOMOKU_BLACK = 1, GOMOKU_WHITE = 2, GOMOKU_DEAD = 3 };
enum gomoku_foul {
    GOMOKU_FOUL_NONE = 0,
    GOMOKU_FOUL_OVERLINE = 1,
    GOMOKU_FOUL_DOUBLE_FOUR = 2,
    GOMOKU_FOUL_DOUBLE_THREE = 3
};
enum gomoku_foul_policy { GOMOKU_FOULS_REFUSED = 0, GOMOKU_FOULS_LOSE = 1 };
enum gomoku_ending {
    GOMOKU_ENDING_NONE = 0,
    GOMOKU_ENDING_LINE = 1,
    GOMOKU_ENDING_FOUL = 2,
    GOMOKU_ENDING_FULL_BOARD = 3,
    GOMOKU_ENDING_PASSES = 4
};
enum gomoku_symmetry_step {
    GOMOKU_SYMMETRY_MIRROR_X = 1,
    GOMOKU_SYMMETRY_MIRROR_Y = 2,
    GOMOKU_SYMMETRY_TRANSPOSE = 4
};
typedef struct gomoku_board gomoku_board;
typedef struct gomoku_board_options {
    size_t struct_size;
    const gomoku_allocator *allocator;
    int32_t rule;
    int32_t width;
    int32_t height;
    int32_t line_length;
    int32_t foul_policy;
} gomoku_board_options;
gomoku_status gomoku_board_options_init(gomoku_board_options *options, size_t size);
gomoku_status gomoku_board_create(const gomoku_board_options *options, gomoku_board **board);
gomoku_status gomoku_board_clone(const gomoku_board *board, gomoku_board **clone);
gomoku_status gomoku_board_copy(gomoku_board *board, const gomoku_board *source);
void gomoku_board_destroy(gomoku_board *board);
int32_t gomoku_board_rule(const gomoku_board *board);
int32_t gomoku_board_width(const gomoku_board *board);
int32_t gomoku_board_height(const gomoku_board *board);
int32_t gomoku_board_line_length(const gomoku_board *board);
int32_t gomoku_board_foul_policy(const gomoku_board *board);
int32_t gomoku_board_point(const gomoku_board *board, int32_t x, int32_t y);
int32_t gomoku_board_point_x(const gomoku_board *board, int32_t point);
int32_t gomoku_board_point_y(const gomoku_board *board, int32_t point);
int32_t gomoku_board_stone(const gomoku_board *board, int32_t point);
gomoku_status gomoku_board_stones(const gomoku_board *board, uint8_t *stones, size_t capacity,
                                  size_t *count);
int32_t gomoku_board_empty_count(const gomoku_board *board);
int32_t gomoku_board_turn(const gomoku_board *board);
uint64_t gomoku_board_hash(const gomoku_board *board);
gomoku_status gomoku_board_check_move(const gomoku_board *board, int32_t move);
gomoku_status gomoku_board_play(gomoku_board *board, int32_t move);
gomoku_status gomoku_board_undo(gomoku_board *board);
int32_t gomoku_board_move_count(const gomoku_board *board);
int32_t gomoku_board_last_move(const gomoku_board *board);
gomoku_status gomoku_board_history(const gomoku_board *board, int32_t *moves, size_t capacity,
                                   size_t *count);
gomoku_status gomoku_board_clear(gomoku_board *board);
gomoku_status gomoku_board_set_stone(gomoku_board *board, int32_t point, int32_t stone);
gomoku_status gomoku_board_set_turn(gomoku_board *board, int32_t colour);
int32_t gomoku_board_foul(const gomoku_board *board, int32_t point);
int32_t gomoku_board_ending(const gomoku_board *board);
int32_t gomoku_board_winner(const gomoku_board *board);
int32_t gomoku_board_losing_foul(const gomoku_board *board);
gomoku_status gomoku_board_winning_line(const gomoku_board *board, int32_t *points, size_t capacity,
                                        size_t *count);
gomoku_status gomoku_board_longest_line(const gomoku_board *board, int32_t point, int32_t *points,
                                        size_t capacity, size_t *count);
int32_t gomoku_board_symmetry_count(const gomoku_board *board);
int32_t gomoku_board_transform_move(const gomoku_board *board, int32_t move, int32_t symmetry);
gomoku_status gomoku_board_transform(gomoku_board *board, int32_t symmetry);
uint64_t gomoku_board_canonical_hash(const gomoku_board *board, int32_t *symmetry);
int32_t gomoku_symmetry_inverse(int32_t symmetry);
enum gomoku_plane {
    GOMOKU_PLANE_OWN = 0,
    GOMOKU_PLANE_OPPONENT = 1,
    GOMOKU_PLANE_BLACK_TO_MOVE = 2
};
enum { GOMOKU_PLANE_COUNT = 3 };
typedef struct gomoku_batch gomoku_batch;
typedef struct gomoku_batch_options {
    size_t struct_size;
    const gomoku_allocator *allocator;
    int32_t auto_reset;
} gomoku_batch_options;
typedef struct gomoku_batch_output {
    size_t struct_size;
    size_t game_count;
    size_t point_count;
    float *planes;
    uint8_t *masks;
    float *rewards;
    uint8_t *ended;
    gomoku_status *statuses;
} gomoku_batch_output;
gomoku_status gomoku_board_planes(const gomoku_board *board, float *planes, size_t capacity,
                                  size_t *count);
gomoku_status gomoku_board_legal_mask(const gomoku_board *board, uint8_t *mask, size_t capacity,
                                      size_t *count);
gomoku_status gomoku_board_transform_planes(const gomoku_board *board, void *values,
                                            size_t value_count, size_t value_size,
                                            int32_t symmetry);
gomoku_status gomoku_batch_options_init(gomoku_batch_options *options, size_t size);
gomoku_status gomoku_batch_output_init(gomoku_batch_output *output, size_t size);
gomoku_status gomoku_batch_create(const gomoku_board *start, size_t game_count,
                                  const gomoku_batch_options *options, gomoku_batch **batch);
void gomoku_batch_destroy(gomoku_batch *batch);
size_t gomoku_batch_game_count(const gomoku_batch *batch);
const gomoku_board *gomoku_batch_board(const gomoku_batch *batch, size_t game);
gomoku_status gomoku_batch_load(gomoku_batch *batch, size_t game, const gomoku_board *board);
gomoku_status gomoku_batch_copy(gomoku_batch *batch, const gomoku_batch *source);
gomoku_status gomoku_batch_gather(gomoku_batch *batch, const gomoku_batch *source,
                                  const int32_t *games, size_t count);
gomoku_status gomoku_batch_reset(gomoku_batch *batch, const uint8_t *chosen, size_t count);
gomoku_status gomoku_batch_step(gomoku_batch *batch, const int32_t *actions, size_t count,
                                const gomoku_batch_output *output);
gomoku_status gomoku_batch_observe(const gomoku_batch *batch, const gomoku_batch_output *output);
enum gomoku_direction {
    GOMOKU_DIRECTION_ROW = 0,
    GOMOKU_DIRECTION_COLUMN = 1,
    GOMOKU_DIRECTION_FALLING = 2,
    GOMOKU_DIRECTION_RISING = 3
};
enum gomoku_shape {
    GOMOKU_SHAPE_NONE = 0,
    GOMOKU_SHAPE_ONE = 1,
    GOMOKU_SHAPE_OPEN_ONE = 2,
    GOMOKU_SHAPE_TWO = 3,
    GOMOKU_SHAPE_SPLIT_TWO = 4,
    GOMOKU_SHAPE_OPEN_TWO = 5,
    GOMOKU_SHAPE_THREE = 6,
    GOMOKU_SHAPE_SPLIT_THREE = 7,
    GOMOKU_SHAPE_OPEN_THREE = 8,
    GOMOKU_SHAPE_FOUR = 9,
    GOMOKU_SHAPE_OPEN_FOUR = 10,
    GOMOKU_SHAPE_FIVE = 11,
    GOMOKU_SHAPE_DOUBLE_FOUR = 12,
    GOMOKU_SHAPE_OVERLINE = 13
};
enum gomoku_threat {
    GOMOKU_THREAT_NONE = 0,
    GOMOKU_THREAT_THREE = 1,
    GOMOKU_THREAT_DOUBLE_THREE = 2,
    GOMOKU_THREAT_FOUR = 3,
    GOMOKU_THREAT_FOUR_THREE = 4,
    GOMOKU_THREAT_OPEN_FOUR = 5,
    GOMOKU_THREAT_FIVE = 6,
    GOMOKU_THREAT_FORBIDDEN = 7
};
typedef struct gomoku_patterns gomoku_patterns;
gomoku_status gomoku_patterns_create(const gomoku_board *board, const gomoku_allocator *allocator,
                                     gomoku_patterns **patterns);
void gomoku_patterns_destroy(gomoku_patterns *patterns);
gomoku_status gomoku_patterns_load(gomoku_patterns *patterns, const gomoku_board *board);
gomoku_status gomoku_patterns_play(gomoku_patterns *patterns, int32_t move);
gomoku_status gomoku_patterns_undo(gomoku_patterns *patterns);
const gomoku_board *gomoku_patterns_board(const gomoku_patterns *patterns);
gomoku_status gomoku_patterns_shape(const gomoku_patterns *patterns, int32_t point, int32_t colour,
                                    int32_t direction, int32_t *shape);
gomoku_status gomoku_patterns_score(const gomoku_patterns *patterns, int32_t point, int32_t colour,
                                    int32_t *score);
gomoku_status gomoku_patterns_threat(const gomoku_patterns *patterns, int32_t point, int32_t colour,
                                     int32_t *threat);
gomoku_status gomoku_patterns_threats(const gomoku_patterns *patterns, int32_t colour,
                                      int32_t threat, int32_t *points, size_t capacity,
                                      size_t *count);
gomoku_status gomoku_patterns_value(const gomoku_patterns *patterns, int32_t *value);
const char *gomoku_shape_name(int32_t shape);
const char *gomoku_threat_name(int32_t threat);
enum gomoku_score { GOMOKU_SCORE_MAX_ESTIMATE = 20000, GOMOKU_SCORE_WIN = 30000 };
enum gomoku_verdict {
    GOMOKU_VERDICT_UNKNOWN = 0,
    GOMOKU_VERDICT_WIN = 1,
    GOMOKU_VERDICT_LOSS = 2,
    GOMOKU_VERDICT_DRAW = 3
};
enum gomoku_setting {
    GOMOKU_SETTING_MEMORY = 0,
    GOMOKU_SETTING_THREADS = 1,
    GOMOKU_SETTING_SEED = 2,
    GOMOKU_SETTING_LEVEL = 3,
    GOMOKU_SETTING_FINE_LEVEL = 4
};
typedef struct gomoku_engine gomoku_engine;
typedef struct gomoku_engine_options {
    size_t struct_size;
    const gomoku_allocator *allocator;
    int64_t memory;
} gomoku_engine_options;
typedef struct gomoku_search_result {
    size_t struct_size;
    int64_t nodes;
    int64_t time_ms;
    int32_t move;
    int32_t score;
    int32_t verdict;
    int32_t distance;
    int32_t depth;
    int32_t best_count;
} gomoku_search_result;
typedef int32_t (*gomoku_progress_callback)(void *context, const gomoku_search_result *result);
typedef int32_t (*gomoku_evaluator_callback)(void *context, const gomoku_board *board,
                                             int32_t *value);
typedef struct gomoku_search_options {
    size_t struct_size;
    int64_t time_ms;
    int64_t clock_ms;
    int64_t increment_ms;
    int64_t nodes;
    int32_t depth;
    int32_t best_count;
    const int32_t *include_moves;
    size_t include_count;
    const int32_t *exclude_moves;
    size_t exclude_count;
    gomoku_progress_callback progress;
    gomoku_evaluator_callback evaluator;
    void *context;
    int64_t analysis;
    int64_t skip_mirror_images;
} gomoku_search_options;
gomoku_status gomoku_engine_options_init(gomoku_engine_options *options, size_t size);
gomoku_status gomoku_search_options_init(gomoku_search_options *options, size_t size);
gomoku_status gomoku_search_result_init(gomoku_search_result *result, size_t size);
gomoku_status gomoku_engine_create(const gomoku_engine_options *options, gomoku_engine **engine);
void gomoku_engine_destroy(gomoku_engine *engine);
int64_t gomoku_engine_least_memory(int32_t threads);
int64_t gomoku_engine_default_memory(int32_t threads);
gomoku_status gomoku_setting_bounds(int32_t setting, int64_t *least, int64_t *most,
                                    int64_t *initial);
int32_t gomoku_level_elo(int32_t level);
gomoku_status gomoku_engine_set(gomoku_engine *engine, int32_t setting, int64_t value);
gomoku_status gomoku_engine_get(const gomoku_engine *engine, int32_t setting, int64_t *value);
gomoku_status gomoku_engine_set_weights(gomoku_engine *engine, const void *weights, size_t size);
gomoku_status gomoku_engine_clear(gomoku_engine *engine);
gomoku_status gomoku_engine_search(gomoku_engine *engine, const gomoku_board *board,
                                   const gomoku_search_options *options,
                                   gomoku_search_result *result);
gomoku_status gomoku_engine_begin_search(gomoku_engine *engine, const gomoku_board *board,
                                         const gomoku_search_options *options);
gomoku_status gomoku_engine_step(gomoku_engine *engine, int64_t nodes);
gomoku_status gomoku_engine_run_in_background(gomoku_engine *engine);
gomoku_status gomoku_engine_start(gomoku_engine *engine, const gomoku_board *board,
                                  const gomoku_search_options *options);
int32_t gomoku_engine_is_searching(const gomoku_engine *engine);
void gomoku_engine_stop(gomoku_engine *engine);
gomoku_status gomoku_engine_wait(gomoku_engine *engine, gomoku_search_result *result);
gomoku_status gomoku_engine_result(const gomoku_engine *engine, int32_t rank,
                                   gomoku_search_result *result);
gomoku_status gomoku_engine_line(const gomoku_engine *engine, int32_t rank, int32_t *moves,
                                 size_t capacity, size_t *count);
double gomoku_score_to_win_chance(int32_t score);
gomoku_status gomoku_engine_evaluate(gomoku_engine *engine, const gomoku_board *board,
                                     int32_t *score, float *policy, size_t capacity, size_t *count);
typedef struct gomoku_evaluate_output {
    size_t struct_size;
    size_t game_count;
    size_t point_count;
    int32_t *scores;
    float *win_chances;
    float *policies;
} gomoku_evaluate_output;
gomoku_status gomoku_evaluate_output_init(gomoku_evaluate_output *output, size_t size);
gomoku_status gomoku_engine_evaluate_batch(gomoku_engine *engine, const gomoku_batch *batch,
                                           const gomoku_evaluate_output *output);
enum gomoku_game_bound {
    GOMOKU_MAX_OFFERS = 16,
    GOMOKU_MAX_DECISION = 16,
    GOMOKU_MAX_ACTIONS = 2082,
    GOMOKU_ACTION_TEXT_SIZE = 8
};
enum gomoku_action {
    GOMOKU_ACTION_TAKE_BLACK = -3,
    GOMOKU_ACTION_TAKE_WHITE = -4,
    GOMOKU_ACTION_ADD_STONES = -5,
    GOMOKU_ACTION_MAKE_OFFERS = -6,
    GOMOKU_ACTION_DECLARE = -100
};
enum gomoku_duty {
    GOMOKU_DUTY_OVER = 0,
    GOMOKU_DUTY_PLAY = 1,
    GOMOKU_DUTY_PLACE = 2,
    GOMOKU_DUTY_CHOOSE = 3,
    GOMOKU_DUTY_DECLARE = 4,
    GOMOKU_DUTY_OFFER = 5,
    GOMOKU_DUTY_KEEP = 6
};
typedef struct gomoku_game gomoku_game;
const char *gomoku_opening_rule_name(int32_t index);
gomoku_status gomoku_game_create(const gomoku_board *board, const char *opening_rule,
                                 gomoku_game **game);
gomoku_status gomoku_game_clone(const gomoku_game *game, gomoku_game **clone);
void gomoku_game_destroy(gomoku_game *game);
const gomoku_board *gomoku_game_board(const gomoku_game *game);
const char *gomoku_game_opening_rule(const gomoku_game *game);
int32_t gomoku_game_duty(const gomoku_game *game);
int32_t gomoku_game_seat_to_act(const gomoku_game *game);
int32_t gomoku_game_colour_of(const gomoku_game *game, int32_t seat);
int32_t gomoku_game_stones_due(const gomoku_game *game);
gomoku_status gomoku_game_zone(const gomoku_game *game, int32_t *least, int32_t *most);
gomoku_status gomoku_game_offers(const gomoku_game *game, int32_t *points, size_t capacity,
                                 size_t *count);
gomoku_status gomoku_game_legal_actions(const gomoku_game *game, int32_t *actions, size_t capacity,
                                        size_t *count);
gomoku_status gomoku_game_check_action(const gomoku_game *game, int32_t action);
gomoku_status gomoku_game_act(gomoku_game *game, int32_t action);
gomoku_status gomoku_game_undo(gomoku_game *game);
gomoku_status gomoku_game_history(const gomoku_game *game, int32_t *actions, size_t capacity,
                                  size_t *count);
gomoku_status gomoku_game_infer_turn(const gomoku_game *game, const int32_t *moves,
                                     size_t move_count, int32_t *actions, size_t capacity,
                                     size_t *count);
gomoku_status gomoku_game_parse_action(const gomoku_game *game, const char *text, int32_t *action);
gomoku_status gomoku_game_format_action(const gomoku_game *game, int32_t action, char *text,
                                        size_t capacity, size_t *count);
int32_t gomoku_board_offers_are_symmetric(const gomoku_board *board, int32_t first, int32_t second);
int32_t gomoku_board_renju_pattern(const gomoku_board *board);
const char *gomoku_renju_pattern_name(int32_t pattern);
typedef struct gomoku_mcts gomoku_mcts;
typedef struct gomoku_mcts_options {
    size_t struct_size;
    const gomoku_allocator *allocator;
    int64_t memory;
    uint64_t seed;
    double exploration;
    double noise;
    double noise_alpha;
    int32_t leaves_per_game;
} gomoku_mcts_options;
typedef struct gomoku_mcts_output {
    size_t struct_size;
    size_t game_count;
    size_t point_count;
    int32_t *moves;
    float *values;
    int32_t *verdicts;
    int32_t *visits;
    float *policies;
} gomoku_mcts_output;
gomoku_status gomoku_mcts_options_init(gomoku_mcts_options *options, size_t size);
gomoku_status gomoku_mcts_output_init(gomoku_mcts_output *output, size_t size);
int64_t gomoku_mcts_least_memory(const gomoku_batch *batch, int32_t leaves_per_game);
gomoku_status gomoku_mcts_create(const gomoku_batch *batch, const gomoku_mcts_options *options,
                                 gomoku_mcts **mcts);
void gomoku_mcts_destroy(gomoku_mcts *mcts);
gomoku_status gomoku_mcts_clear(gomoku_mcts *mcts);
gomoku_status gomoku_mcts_begin(gomoku_mcts *mcts, const gomoku_batch *batch, int32_t simulations);
gomoku_status gomoku_mcts_ask(gomoku_mcts *mcts, float *planes, uint8_t *masks, size_t capacity,
                              size_t *count);
const gomoku_batch *gomoku_mcts_leaves(const gomoku_mcts *mcts);
gomoku_status gomoku_mcts_tell(gomoku_mcts *mcts, const float *values, const float *policies,
                               size_t count);
gomoku_status gomoku_mcts_result(const gomoku_mcts *mcts, const gomoku_mcts_output *output);
gomoku_status gomoku_board_legal_moves(const gomoku_board *board, int32_t *moves, size_t capacity,
                                       size_t *count);
gomoku_status gomoku_patterns_candidates(const gomoku_patterns *patterns, int32_t *moves,
                                         size_t capacity, size_t *count);
enum gomoku_text_bound { GOMOKU_MOVE_TEXT_SIZE = 5 };
enum gomoku_diagram_bound { GOMOKU_DIAGRAM_TEXT_SIZE = 3267 };
gomoku_status gomoku_board_format_move(const gomoku_board *board, int32_t move, char *text,
                                       size_t capacity, size_t *count);
gomoku_status gomoku_board_format_moves(const gomoku_board *board, const int32_t *moves,
                                        size_t move_count, char *text, size_t capacity,
                                        size_t *count);
gomoku_status gomoku_board_format_diagram(const gomoku_board *board, char *text, size_t capacity,
                                          size_t *count);
gomoku_status gomoku_board_parse_move(const gomoku_board *board, const char *text, int32_t *move);
gomoku_status gomoku_board_parse_moves(const gomoku_board *board, const char *text, int32_t *moves,
                                       size_t capacity, size_t *count, size_t *error_offset);
gomoku_status gomoku_board_play_moves(gomoku_board *board, const char *text, size_t *error_offset);
const char *gomoku_rule_name(int32_t rule);
gomoku_status gomoku_rule_parse(const char *text, int32_t *rule);
const char *gomoku_colour_name(int32_t colour);
gomoku_status gomoku_colour_parse(const char *text, int32_t *colour);
const char *gomoku_foul_name(int32_t foul);
const char *gomoku_verdict_name(int32_t verdict);
enum gomoku_opening_bound {
    GOMOKU_MAX_SWAP2_MOVES = 3,
    GOMOKU_MAX_EVEN_MOVES = 3,
    GOMOKU_MAX_OPENING_MOVES = 32
};
typedef struct gomoku_opening_options {
    size_t struct_size;
    uint64_t seed;
    int32_t min_moves;
    int32_t max_moves;
    int64_t score;
} gomoku_opening_options;
gomoku_status gomoku_opening_options_init(gomoku_opening_options *options, size_t size);
gomoku_status gomoku_engine_make_opening(gomoku_engine *engine, const gomoku_board *board,
                                         const gomoku_opening_options *options,
                                         const gomoku_search_options *search, int32_t *moves,
                                         size_t capacity, size_t *count);
gomoku_status gomoku_engine_find_even_moves(gomoku_engine *engine, const gomoku_board *board,
                                            int32_t move_count, int32_t score,
                                            const gomoku_search_options *search, int32_t *moves,
                                            size_t capacity, size_t *count);
gomoku_status gomoku_engine_decide(gomoku_engine *engine, const gomoku_game *game,
                                   const gomoku_search_options *search, int32_t *actions,
                                   size_t capacity, size_t *count);
gomoku_status gomoku_engine_decide_swap2(gomoku_engine *engine, const gomoku_board *board,
                                         const gomoku_search_options *search, int32_t *moves,
                                         size_t capacity, size_t *count);
gomoku_status gomoku_engine_begin_opening(gomoku_engine *engine, const gomoku_board *board,
                                          const gomoku_opening_options *options,
                                          const gomoku_search_options *search);
gomoku_status gomoku_engine_begin_even_moves(gomoku_engine *engine, const gomoku_board *board,
                                             int32_t move_count, int32_t score,
                                             const gomoku_search_options *search);
gomoku_status gomoku_engine_begin_decision(gomoku_engine *engine, const gomoku_game *game,
                                           const gomoku_search_options *search);
gomoku_status gomoku_engine_opening_result(const gomoku_engine *engine, int32_t *moves,
                                           size_t capacity, size_t *count);
enum gomoku_format {
    GOMOKU_FORMAT_DETECT = 0,
    GOMOKU_FORMAT_SGF = 1,
    GOMOKU_FORMAT_PSQ = 2,
    GOMOKU_FORMAT_REC = 3,
    GOMOKU_FORMAT_MOVES = 4,
    GOMOKU_FORMAT_OFFSETS = 5,
    GOMOKU_FORMAT_RENLIB = 6,
    GOMOKU_FORMAT_PLAYOK = 7,
    GOMOKU_FORMAT_RIF = 8,
    GOMOKU_FORMAT_SAV = 9,
    GOMOKU_FORMAT_POS = 10,
    GOMOKU_FORMAT_C5 = 11,
    GOMOKU_FORMAT_DIAGRAM = 12
};
enum gomoku_outcome {
    GOMOKU_OUTCOME_UNKNOWN = 0,
    GOMOKU_OUTCOME_BLACK_WINS = 1,
    GOMOKU_OUTCOME_WHITE_WINS = 2,
    GOMOKU_OUTCOME_DRAW = 3
};
enum gomoku_omission {
    GOMOKU_OMITTED_VARIATIONS = 1,
    GOMOKU_OMITTED_COMMENTS = 2,
    GOMOKU_OMITTED_PLAYERS = 4,
    GOMOKU_OMITTED_RESULT = 8,
    GOMOKU_OMITTED_TIMES = 16,
    GOMOKU_OMITTED_RULE = 32,
    GOMOKU_OMITTED_SIZE = 64,
    GOMOKU_OMITTED_COLOURS = 128,
    GOMOKU_OMITTED_PROPERTIES = 256
};
enum gomoku_warning {
    GOMOKU_WARNING_CUT_SHORT = 1,
    GOMOKU_WARNING_GO = 2,
    GOMOKU_WARNING_SIZE = 4,
    GOMOKU_WARNING_IGNORED_TEXT = 8,
    GOMOKU_WARNING_ONE_GAME = 16,
    GOMOKU_WARNING_UNKNOWN_RULE = 32,
    GOMOKU_WARNING_RULE = 64,
    GOMOKU_WARNING_COLOURS = 128,
    GOMOKU_WARNING_TURN = 256,
    GOMOKU_WARNING_ENCODING = 512
};
enum gomoku_record_constant {
    GOMOKU_NODE_NONE = -1,
    GOMOKU_ALL_GAMES = -1,
    GOMOKU_RECORD_MAX_BYTES = 268435456,
    GOMOKU_RECORD_MAX_NODES = 16777216
};
typedef struct gomoku_record gomoku_record;
typedef struct gomoku_record_options {
    size_t struct_size;
    const gomoku_allocator *allocator;
    int32_t format;
    int32_t rule;
    int32_t width;
    int32_t height;
    const char *encoding;
} gomoku_record_options;
typedef struct gomoku_record_report {
    size_t struct_size;
    const char *message;
    int32_t line;
    int32_t column;
    int32_t format;
    int32_t omissions;
    int32_t warnings;
} gomoku_record_report;
gomoku_status gomoku_record_options_init(gomoku_record_options *options, size_t size);
gomoku_status gomoku_record_report_init(gomoku_record_report *report, size_t size);
gomoku_status gomoku_record_create(const gomoku_allocator *allocator, gomoku_record **record);
gomoku_status gomoku_record_read(const void *data, size_t size,
                                 const gomoku_record_options *options, gomoku_record **record,
                                 gomoku_record_report *report);
gomoku_status gomoku_record_warnings(const gomoku_record *record, char *text, size_t capacity,
                                     size_t *count);
gomoku_status gomoku_record_write(const gomoku_record *record, int32_t game, int32_t format,
                                  char *text, size_t capacity, size_t *count,
                                  gomoku_record_report *report);
void gomoku_record_destroy(gomoku_record *record);
int32_t gomoku_record_game_count(const gomoku_record *record);
int32_t gomoku_record_root(const gomoku_record *record, int32_t game);
int32_t gomoku_record_game(const gomoku_record *record, int32_t node);
int32_t gomoku_record_rule(const gomoku_record *record, int32_t game);
int32_t gomoku_record_outcome(const gomoku_record *record, int32_t game);
int32_t gomoku_record_parent(const gomoku_record *record, int32_t node);
int32_t gomoku_record_child(const gomoku_record *record, int32_t node);
int32_t gomoku_record_sibling(const gomoku_record *record, int32_t node);
int32_t gomoku_record_find_child(const gomoku_record *record, int32_t node, int32_t move);
int32_t gomoku_record_line_end(const gomoku_record *record, int32_t node);
int32_t gomoku_record_move(const gomoku_record *record, int32_t node);
int32_t gomoku_record_colour(const gomoku_record *record, int32_t node);
int64_t gomoku_record_time_ms(const gomoku_record *record, int32_t node);
gomoku_status gomoku_record_property(const gomoku_record *record, int32_t node, const char *name,
                                     int32_t index, char *text, size_t capacity, size_t *count);
gomoku_status gomoku_record_values(const gomoku_record *record, int32_t node, const char *name,
                                   char *text, size_t capacity, size_t *count);
gomoku_status gomoku_record_property_points(const gomoku_record *record, int32_t node,
                                            const char *name, int32_t index, int32_t *points,
                                            size_t capacity, size_t *count);
gomoku_status gomoku_record_property_names(const gomoku_record *record, int32_t node, char *text,
                                           size_t capacity, size_t *count);
gomoku_status gomoku_record_board(const gomoku_record *record, int32_t node, gomoku_board **board,
                                  int32_t *illegal_node);
gomoku_status gomoku_record_legal_board(const gomoku_record *record, int32_t node,
                                        gomoku_board **board, int32_t *illegal_node,
                                        gomoku_status *cause);
gomoku_status gomoku_record_add_game(gomoku_record *record, const gomoku_board *board,
                                     int32_t *root);
gomoku_status gomoku_record_store_game(gomoku_record *record, const gomoku_game *game,
                                       int32_t *root);
gomoku_status gomoku_record_merge_game(gomoku_record *record, int32_t index,
                                       const gomoku_game *game);
gomoku_status gomoku_record_restore_game(const gomoku_record *record, int32_t node,
                                         gomoku_game **game);
gomoku_status gomoku_record_copy_game(gomoku_record *record, const gomoku_record *source,
                                      int32_t game, int32_t *root);
gomoku_status gomoku_record_remove_game(gomoku_record *record, int32_t game);
gomoku_status gomoku_record_set_rule(gomoku_record *record, int32_t game, int32_t rule);
gomoku_status gomoku_record_add_move(gomoku_record *record, int32_t parent, int32_t move,
                                     int32_t *node);
gomoku_status gomoku_record_add_node(gomoku_record *record, int32_t parent, int32_t *node);
gomoku_status gomoku_record_remove_node(gomoku_record *record, int32_t node);
gomoku_status gomoku_record_reorder(gomoku_record *record, int32_t node, int32_t index);
gomoku_status gomoku_record_promote(gomoku_record *record, int32_t node);
gomoku_status gomoku_record_set_stone(gomoku_record *record, int32_t node, int32_t point,
                                      int32_t stone);
gomoku_status gomoku_record_set_turn(gomoku_record *record, int32_t node, int32_t colour);
gomoku_status gomoku_record_set_time_ms(gomoku_record *record, int32_t node, int64_t time_ms);
gomoku_status gomoku_record_set_property(gomoku_record *record, int32_t node, const char *name,
                                         const char *text);
gomoku_status gomoku_record_set_values(gomoku_record *record, int32_t node, const char *name,
                                       const char *const *texts, size_t count);
const char *gomoku_format_name(int32_t format);
int32_t gomoku_format_is_writable(int32_t format);
gomoku_status gomoku_format_parse(const char *text, int32_t *format);
const char *gomoku_omission_name(int32_t omission);
enum gomoku_grade {
    GOMOKU_GRADE_BEST = 0,
    GOMOKU_GRADE_GOOD = 1,
    GOMOKU_GRADE_INACCURACY = 2,
    GOMOKU_GRADE_MISTAKE = 3,
    GOMOKU_GRADE_BLUNDER = 4
};
typedef struct gomoku_review {
    size_t struct_size;
    double win_chance;
    double best_win_chance;
    int32_t colour;
    int32_t move;
    int32_t best_move;
    int32_t verdict;
    int32_t best_verdict;
    int32_t grade;
    int32_t missed_win;
    int32_t allowed_win;
} gomoku_review;
gomoku_status gomoku_review_init(gomoku_review *review, size_t size);
gomoku_status gomoku_engine_review(gomoku_engine *engine, const gomoku_board *board, int32_t move,
                                   const gomoku_search_options *options, gomoku_review *review);
gomoku_status gomoku_engine_begin_review(gomoku_engine *engine, const gomoku_board *board,
                                         int32_t move, const gomoku_search_options *options);
gomoku_status gomoku_engine_review_result(const gomoku_engine *engine, gomoku_review *review);
gomoku_status gomoku_engine_review_game(gomoku_engine *engine, const gomoku_board *board,
                                        const gomoku_search_options *options);
gomoku_status gomoku_engine_begin_game_review(gomoku_engine *engine, const gomoku_board *board,
                                              const gomoku_search_options *options);
double gomoku_engine_game_review_progress(const gomoku_engine *engine);
gomoku_status gomoku_engine_game_review_result(const gomoku_engine *engine, int32_t index,
                                               gomoku_review *review);
gomoku_status gomoku_engine_game_review_line(const gomoku_engine *engine, int32_t index,
                                             int32_t *moves, size_t capacity, size_t *count);
gomoku_status gomoku_record_add_review(gomoku_record *record, int32_t node, int32_t index,
                                       const gomoku_review *review, const int32_t *best_line,
                                       size_t best_count, const int32_t *refutation,
                                       size_t refutation_count);
const char *gomoku_grade_name(int32_t grade);
enum gomoku_solve_kind { GOMOKU_SOLVE_VCF = 0, GOMOKU_SOLVE_VCT = 1 };
enum gomoku_answer { GOMOKU_ANSWER_UNKNOWN = 0, GOMOKU_ANSWER_WIN = 1, GOMOKU_ANSWER_NONE = 2 };
typedef struct gomoku_solver gomoku_solver;
typedef struct gomoku_solver_options {
    size_t struct_size;
    const gomoku_allocator *allocator;
    int64_t memory;
} gomoku_solver_options;
typedef struct gomoku_solve_result {
    size_t struct_size;
    int64_t nodes;
    int64_t time_ms;
    int32_t answer;
    int32_t move;
    int32_t length;
    int32_t is_shortest;
} gomoku_solve_result;
typedef int32_t (*gomoku_solve_callback)(void *context, const gomoku_solve_result *result);
typedef struct gomoku_solve_options {
    size_t struct_size;
    int64_t time_ms;
    int64_t nodes;
    int32_t kind;
    int32_t attacker;
    int32_t threat_depth;
    int32_t max_length;
    int32_t shortest;
    gomoku_solve_callback progress;
    void *context;
    const int32_t *exclude_moves;
    size_t exclude_count;
} gomoku_solve_options;
gomoku_status gomoku_solver_options_init(gomoku_solver_options *options, size_t size);
gomoku_status gomoku_solve_options_init(gomoku_solve_options *options, size_t size);
gomoku_status gomoku_solve_result_init(gomoku_solve_result *result, size_t size);
gomoku_status gomoku_solver_create(const gomoku_solver_options *options, gomoku_solver **solver);
void gomoku_solver_destroy(gomoku_solver *solver);
int64_t gomoku_solver_least_memory(void);
gomoku_status gomoku_solver_solve(gomoku_solver *solver, const gomoku_board *board,
                                  const gomoku_solve_options *options, gomoku_solve_result *result);
gomoku_status gomoku_solver_reply(gomoku_solver *solver, const gomoku_board *board,
                                  const gomoku_solve_options *options, gomoku_solve_result *result);
gomoku_status gomoku_solver_defend(gomoku_solver *solver, const gomoku_board *board,
                                   const gomoku_solve_options *options,
                                   gomoku_solve_result *result);
gomoku_status gomoku_solver_start(gomoku_solver *solver, const gomoku_board *board,
                                  const gomoku_solve_options *options);
gomoku_status gomoku_solver_start_reply(gomoku_solver *solver, const gomoku_board *board,
                                        const gomoku_solve_options *options);
gomoku_status gomoku_solver_start_defend(gomoku_solver *solver, const gomoku_board *board,
                                         const gomoku_solve_options *options);
int32_t gomoku_solver_is_searching(const gomoku_solver *solver);
void gomoku_solver_stop(gomoku_solver *solver);
gomoku_status gomoku_solver_wait(gomoku_solver *solver, gomoku_solve_result *result);
gomoku_status gomoku_solver_line(const gomoku_solver *solver, int32_t *moves, size_t capacity,
                                 size_t *count);
gomoku_status gomoku_solver_defences(const gomoku_solver *solver, int32_t answer, int32_t *moves,
                                     size_t capacity, size_t *count);

#endif
