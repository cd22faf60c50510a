"""The C API without its prefix. A failing status raises.

Generated from the headers by `make declarations`. Do not edit.
"""

# ruff: noqa: E501

import ctypes
from typing import Any

from ._native import STATUS, Function, Struct

AllocatorAllocate = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t)
AllocatorRelease = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t)

class Allocator(Struct):
    """See `gomoku_allocator`."""

    c_name = "gomoku_allocator"
    _fields_ = (("allocate", AllocatorAllocate), ("release", AllocatorRelease), ("context", ctypes.c_void_p), )
    allocate: Any
    release: Any
    context: Any

status_text: Function[bytes | None] = Function("gomoku_status_text", ctypes.c_char_p, status=ctypes.c_int32)
version_string: Function[bytes | None] = Function("gomoku_version_string", ctypes.c_char_p)
version_number: Function[int] = Function("gomoku_version_number", ctypes.c_int32)

class BoardOptions(Struct):
    """See `gomoku_board_options`."""

    c_name = "gomoku_board_options"
    _fields_ = (("struct_size", ctypes.c_size_t), ("allocator", ctypes.POINTER(Allocator)), ("rule", ctypes.c_int32), ("width", ctypes.c_int32), ("height", ctypes.c_int32), ("line_length", ctypes.c_int32), ("foul_policy", ctypes.c_int32), )
    struct_size: int
    allocator: Any
    rule: int
    width: int
    height: int
    line_length: int
    foul_policy: int

board_options_init: Function[None] = Function("gomoku_board_options_init", STATUS, options=ctypes.POINTER(BoardOptions), size=ctypes.c_size_t)
board_create: Function[None] = Function("gomoku_board_create", STATUS, options=ctypes.POINTER(BoardOptions), board=ctypes.POINTER(ctypes.c_void_p))
board_clone: Function[None] = Function("gomoku_board_clone", STATUS, board=ctypes.c_void_p, clone=ctypes.POINTER(ctypes.c_void_p))
board_copy: Function[None] = Function("gomoku_board_copy", STATUS, board=ctypes.c_void_p, source=ctypes.c_void_p)
board_destroy: Function[None] = Function("gomoku_board_destroy", None, board=ctypes.c_void_p)
board_rule: Function[int] = Function("gomoku_board_rule", ctypes.c_int32, board=ctypes.c_void_p)
board_width: Function[int] = Function("gomoku_board_width", ctypes.c_int32, board=ctypes.c_void_p)
board_height: Function[int] = Function("gomoku_board_height", ctypes.c_int32, board=ctypes.c_void_p)
board_line_length: Function[int] = Function("gomoku_board_line_length", ctypes.c_int32, board=ctypes.c_void_p)
board_foul_policy: Function[int] = Function("gomoku_board_foul_policy", ctypes.c_int32, board=ctypes.c_void_p)
board_point: Function[int] = Function("gomoku_board_point", ctypes.c_int32, board=ctypes.c_void_p, x=ctypes.c_int32, y=ctypes.c_int32)
board_point_x: Function[int] = Function("gomoku_board_point_x", ctypes.c_int32, board=ctypes.c_void_p, point=ctypes.c_int32)
board_point_y: Function[int] = Function("gomoku_board_point_y", ctypes.c_int32, board=ctypes.c_void_p, point=ctypes.c_int32)
board_stone: Function[int] = Function("gomoku_board_stone", ctypes.c_int32, board=ctypes.c_void_p, point=ctypes.c_int32)
board_stones: Function[None] = Function("gomoku_board_stones", STATUS, board=ctypes.c_void_p, stones=ctypes.POINTER(ctypes.c_uint8), capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
board_empty_count: Function[int] = Function("gomoku_board_empty_count", ctypes.c_int32, board=ctypes.c_void_p)
board_turn: Function[int] = Function("gomoku_board_turn", ctypes.c_int32, board=ctypes.c_void_p)
board_hash: Function[int] = Function("gomoku_board_hash", ctypes.c_uint64, board=ctypes.c_void_p)
board_check_move: Function[None] = Function("gomoku_board_check_move", STATUS, board=ctypes.c_void_p, move=ctypes.c_int32)
board_play: Function[None] = Function("gomoku_board_play", STATUS, board=ctypes.c_void_p, move=ctypes.c_int32)
board_undo: Function[None] = Function("gomoku_board_undo", STATUS, board=ctypes.c_void_p)
board_move_count: Function[int] = Function("gomoku_board_move_count", ctypes.c_int32, board=ctypes.c_void_p)
board_last_move: Function[int] = Function("gomoku_board_last_move", ctypes.c_int32, board=ctypes.c_void_p)
board_history: Function[None] = Function("gomoku_board_history", STATUS, board=ctypes.c_void_p, moves=ctypes.POINTER(ctypes.c_int32), capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
board_clear: Function[None] = Function("gomoku_board_clear", STATUS, board=ctypes.c_void_p)
board_set_stone: Function[None] = Function("gomoku_board_set_stone", STATUS, board=ctypes.c_void_p, point=ctypes.c_int32, stone=ctypes.c_int32)
board_set_turn: Function[None] = Function("gomoku_board_set_turn", STATUS, board=ctypes.c_void_p, colour=ctypes.c_int32)
board_foul: Function[int] = Function("gomoku_board_foul", ctypes.c_int32, board=ctypes.c_void_p, point=ctypes.c_int32)
board_ending: Function[int] = Function("gomoku_board_ending", ctypes.c_int32, board=ctypes.c_void_p)
board_winner: Function[int] = Function("gomoku_board_winner", ctypes.c_int32, board=ctypes.c_void_p)
board_losing_foul: Function[int] = Function("gomoku_board_losing_foul", ctypes.c_int32, board=ctypes.c_void_p)
board_winning_line: Function[None] = Function("gomoku_board_winning_line", STATUS, board=ctypes.c_void_p, points=ctypes.POINTER(ctypes.c_int32), capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
board_longest_line: Function[None] = Function("gomoku_board_longest_line", STATUS, board=ctypes.c_void_p, point=ctypes.c_int32, points=ctypes.POINTER(ctypes.c_int32), capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
board_symmetry_count: Function[int] = Function("gomoku_board_symmetry_count", ctypes.c_int32, board=ctypes.c_void_p)
board_transform_move: Function[int] = Function("gomoku_board_transform_move", ctypes.c_int32, board=ctypes.c_void_p, move=ctypes.c_int32, symmetry=ctypes.c_int32)
board_transform: Function[None] = Function("gomoku_board_transform", STATUS, board=ctypes.c_void_p, symmetry=ctypes.c_int32)
board_canonical_hash: Function[int] = Function("gomoku_board_canonical_hash", ctypes.c_uint64, board=ctypes.c_void_p, symmetry=ctypes.POINTER(ctypes.c_int32))
symmetry_inverse: Function[int] = Function("gomoku_symmetry_inverse", ctypes.c_int32, symmetry=ctypes.c_int32)

class BatchOptions(Struct):
    """See `gomoku_batch_options`."""

    c_name = "gomoku_batch_options"
    _fields_ = (("struct_size", ctypes.c_size_t), ("allocator", ctypes.POINTER(Allocator)), ("auto_reset", ctypes.c_int32), )
    struct_size: int
    allocator: Any
    auto_reset: int


class BatchOutput(Struct):
    """See `gomoku_batch_output`."""

    c_name = "gomoku_batch_output"
    _fields_ = (("struct_size", ctypes.c_size_t), ("game_count", ctypes.c_size_t), ("point_count", ctypes.c_size_t), ("planes", ctypes.POINTER(ctypes.c_float)), ("masks", ctypes.POINTER(ctypes.c_uint8)), ("rewards", ctypes.POINTER(ctypes.c_float)), ("ended", ctypes.POINTER(ctypes.c_uint8)), ("statuses", ctypes.POINTER(ctypes.c_int32)), )
    struct_size: int
    game_count: int
    point_count: int
    planes: Any
    masks: Any
    rewards: Any
    ended: Any
    statuses: Any

board_planes: Function[None] = Function("gomoku_board_planes", STATUS, board=ctypes.c_void_p, planes=ctypes.POINTER(ctypes.c_float), capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
board_legal_mask: Function[None] = Function("gomoku_board_legal_mask", STATUS, board=ctypes.c_void_p, mask=ctypes.POINTER(ctypes.c_uint8), capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
board_transform_planes: Function[None] = Function("gomoku_board_transform_planes", STATUS, board=ctypes.c_void_p, values=ctypes.c_void_p, value_count=ctypes.c_size_t, value_size=ctypes.c_size_t, symmetry=ctypes.c_int32)
batch_options_init: Function[None] = Function("gomoku_batch_options_init", STATUS, options=ctypes.POINTER(BatchOptions), size=ctypes.c_size_t)
batch_output_init: Function[None] = Function("gomoku_batch_output_init", STATUS, output=ctypes.POINTER(BatchOutput), size=ctypes.c_size_t)
batch_create: Function[None] = Function("gomoku_batch_create", STATUS, start=ctypes.c_void_p, game_count=ctypes.c_size_t, options=ctypes.POINTER(BatchOptions), batch=ctypes.POINTER(ctypes.c_void_p))
batch_destroy: Function[None] = Function("gomoku_batch_destroy", None, batch=ctypes.c_void_p)
batch_game_count: Function[int] = Function("gomoku_batch_game_count", ctypes.c_size_t, batch=ctypes.c_void_p)
batch_board: Function[Any] = Function("gomoku_batch_board", ctypes.c_void_p, batch=ctypes.c_void_p, game=ctypes.c_size_t)
batch_load: Function[None] = Function("gomoku_batch_load", STATUS, batch=ctypes.c_void_p, game=ctypes.c_size_t, board=ctypes.c_void_p)
batch_copy: Function[None] = Function("gomoku_batch_copy", STATUS, batch=ctypes.c_void_p, source=ctypes.c_void_p)
batch_gather: Function[None] = Function("gomoku_batch_gather", STATUS, batch=ctypes.c_void_p, source=ctypes.c_void_p, games=ctypes.POINTER(ctypes.c_int32), count=ctypes.c_size_t)
batch_reset: Function[None] = Function("gomoku_batch_reset", STATUS, batch=ctypes.c_void_p, chosen=ctypes.POINTER(ctypes.c_uint8), count=ctypes.c_size_t)
batch_step: Function[None] = Function("gomoku_batch_step", STATUS, batch=ctypes.c_void_p, actions=ctypes.POINTER(ctypes.c_int32), count=ctypes.c_size_t, output=ctypes.POINTER(BatchOutput))
batch_observe: Function[None] = Function("gomoku_batch_observe", STATUS, batch=ctypes.c_void_p, output=ctypes.POINTER(BatchOutput))
patterns_create: Function[None] = Function("gomoku_patterns_create", STATUS, board=ctypes.c_void_p, allocator=ctypes.POINTER(Allocator), patterns=ctypes.POINTER(ctypes.c_void_p))
patterns_destroy: Function[None] = Function("gomoku_patterns_destroy", None, patterns=ctypes.c_void_p)
patterns_load: Function[None] = Function("gomoku_patterns_load", STATUS, patterns=ctypes.c_void_p, board=ctypes.c_void_p)
patterns_play: Function[None] = Function("gomoku_patterns_play", STATUS, patterns=ctypes.c_void_p, move=ctypes.c_int32)
patterns_undo: Function[None] = Function("gomoku_patterns_undo", STATUS, patterns=ctypes.c_void_p)
patterns_board: Function[Any] = Function("gomoku_patterns_board", ctypes.c_void_p, patterns=ctypes.c_void_p)
patterns_shape: Function[None] = Function("gomoku_patterns_shape", STATUS, patterns=ctypes.c_void_p, point=ctypes.c_int32, colour=ctypes.c_int32, direction=ctypes.c_int32, shape=ctypes.POINTER(ctypes.c_int32))
patterns_score: Function[None] = Function("gomoku_patterns_score", STATUS, patterns=ctypes.c_void_p, point=ctypes.c_int32, colour=ctypes.c_int32, score=ctypes.POINTER(ctypes.c_int32))
patterns_threat: Function[None] = Function("gomoku_patterns_threat", STATUS, patterns=ctypes.c_void_p, point=ctypes.c_int32, colour=ctypes.c_int32, threat=ctypes.POINTER(ctypes.c_int32))
patterns_threats: Function[None] = Function("gomoku_patterns_threats", STATUS, patterns=ctypes.c_void_p, colour=ctypes.c_int32, threat=ctypes.c_int32, points=ctypes.POINTER(ctypes.c_int32), capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
patterns_value: Function[None] = Function("gomoku_patterns_value", STATUS, patterns=ctypes.c_void_p, value=ctypes.POINTER(ctypes.c_int32))
shape_name: Function[bytes | None] = Function("gomoku_shape_name", ctypes.c_char_p, shape=ctypes.c_int32)
threat_name: Function[bytes | None] = Function("gomoku_threat_name", ctypes.c_char_p, threat=ctypes.c_int32)

class EngineOptions(Struct):
    """See `gomoku_engine_options`."""

    c_name = "gomoku_engine_options"
    _fields_ = (("struct_size", ctypes.c_size_t), ("allocator", ctypes.POINTER(Allocator)), ("memory", ctypes.c_int64), )
    struct_size: int
    allocator: Any
    memory: int


class SearchResult(Struct):
    """See `gomoku_search_result`."""

    c_name = "gomoku_search_result"
    _fields_ = (("struct_size", ctypes.c_size_t), ("nodes", ctypes.c_int64), ("time_ms", ctypes.c_int64), ("move", ctypes.c_int32), ("score", ctypes.c_int32), ("verdict", ctypes.c_int32), ("distance", ctypes.c_int32), ("depth", ctypes.c_int32), ("best_count", ctypes.c_int32), )
    struct_size: int
    nodes: int
    time_ms: int
    move: int
    score: int
    verdict: int
    distance: int
    depth: int
    best_count: int

ProgressCallback = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_void_p, ctypes.POINTER(SearchResult))
EvaluatorCallback = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_int32))

class SearchOptions(Struct):
    """See `gomoku_search_options`."""

    c_name = "gomoku_search_options"
    _fields_ = (("struct_size", ctypes.c_size_t), ("time_ms", ctypes.c_int64), ("clock_ms", ctypes.c_int64), ("increment_ms", ctypes.c_int64), ("nodes", ctypes.c_int64), ("depth", ctypes.c_int32), ("best_count", ctypes.c_int32), ("include_moves", ctypes.POINTER(ctypes.c_int32)), ("include_count", ctypes.c_size_t), ("exclude_moves", ctypes.POINTER(ctypes.c_int32)), ("exclude_count", ctypes.c_size_t), ("progress", ProgressCallback), ("evaluator", EvaluatorCallback), ("context", ctypes.c_void_p), ("analysis", ctypes.c_int64), ("skip_mirror_images", ctypes.c_int64), )
    struct_size: int
    time_ms: int
    clock_ms: int
    increment_ms: int
    nodes: int
    depth: int
    best_count: int
    include_moves: Any
    include_count: int
    exclude_moves: Any
    exclude_count: int
    progress: Any
    evaluator: Any
    context: Any
    analysis: int
    skip_mirror_images: int

engine_options_init: Function[None] = Function("gomoku_engine_options_init", STATUS, options=ctypes.POINTER(EngineOptions), size=ctypes.c_size_t)
search_options_init: Function[None] = Function("gomoku_search_options_init", STATUS, options=ctypes.POINTER(SearchOptions), size=ctypes.c_size_t)
search_result_init: Function[None] = Function("gomoku_search_result_init", STATUS, result=ctypes.POINTER(SearchResult), size=ctypes.c_size_t)
engine_create: Function[None] = Function("gomoku_engine_create", STATUS, options=ctypes.POINTER(EngineOptions), engine=ctypes.POINTER(ctypes.c_void_p))
engine_destroy: Function[None] = Function("gomoku_engine_destroy", None, engine=ctypes.c_void_p)
engine_least_memory: Function[int] = Function("gomoku_engine_least_memory", ctypes.c_int64, threads=ctypes.c_int32)
engine_default_memory: Function[int] = Function("gomoku_engine_default_memory", ctypes.c_int64, threads=ctypes.c_int32)
setting_bounds: Function[None] = Function("gomoku_setting_bounds", STATUS, setting=ctypes.c_int32, least=ctypes.POINTER(ctypes.c_int64), most=ctypes.POINTER(ctypes.c_int64), initial=ctypes.POINTER(ctypes.c_int64))
level_elo: Function[int] = Function("gomoku_level_elo", ctypes.c_int32, level=ctypes.c_int32)
engine_set: Function[None] = Function("gomoku_engine_set", STATUS, engine=ctypes.c_void_p, setting=ctypes.c_int32, value=ctypes.c_int64)
engine_get: Function[None] = Function("gomoku_engine_get", STATUS, engine=ctypes.c_void_p, setting=ctypes.c_int32, value=ctypes.POINTER(ctypes.c_int64))
engine_set_weights: Function[None] = Function("gomoku_engine_set_weights", STATUS, engine=ctypes.c_void_p, weights=ctypes.c_void_p, size=ctypes.c_size_t)
engine_clear: Function[None] = Function("gomoku_engine_clear", STATUS, engine=ctypes.c_void_p)
engine_search: Function[None] = Function("gomoku_engine_search", STATUS, engine=ctypes.c_void_p, board=ctypes.c_void_p, options=ctypes.POINTER(SearchOptions), result=ctypes.POINTER(SearchResult))
engine_begin_search: Function[None] = Function("gomoku_engine_begin_search", STATUS, engine=ctypes.c_void_p, board=ctypes.c_void_p, options=ctypes.POINTER(SearchOptions))
engine_step: Function[None] = Function("gomoku_engine_step", STATUS, engine=ctypes.c_void_p, nodes=ctypes.c_int64)
engine_run_in_background: Function[None] = Function("gomoku_engine_run_in_background", STATUS, engine=ctypes.c_void_p)
engine_start: Function[None] = Function("gomoku_engine_start", STATUS, engine=ctypes.c_void_p, board=ctypes.c_void_p, options=ctypes.POINTER(SearchOptions))
engine_is_searching: Function[int] = Function("gomoku_engine_is_searching", ctypes.c_int32, engine=ctypes.c_void_p)
engine_stop: Function[None] = Function("gomoku_engine_stop", None, engine=ctypes.c_void_p)
engine_wait: Function[None] = Function("gomoku_engine_wait", STATUS, engine=ctypes.c_void_p, result=ctypes.POINTER(SearchResult))
engine_result: Function[None] = Function("gomoku_engine_result", STATUS, engine=ctypes.c_void_p, rank=ctypes.c_int32, result=ctypes.POINTER(SearchResult))
engine_line: Function[None] = Function("gomoku_engine_line", STATUS, engine=ctypes.c_void_p, rank=ctypes.c_int32, moves=ctypes.POINTER(ctypes.c_int32), capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
score_to_win_chance: Function[float] = Function("gomoku_score_to_win_chance", ctypes.c_double, score=ctypes.c_int32)
engine_evaluate: Function[None] = Function("gomoku_engine_evaluate", STATUS, engine=ctypes.c_void_p, board=ctypes.c_void_p, score=ctypes.POINTER(ctypes.c_int32), policy=ctypes.POINTER(ctypes.c_float), capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))

class EvaluateOutput(Struct):
    """See `gomoku_evaluate_output`."""

    c_name = "gomoku_evaluate_output"
    _fields_ = (("struct_size", ctypes.c_size_t), ("game_count", ctypes.c_size_t), ("point_count", ctypes.c_size_t), ("scores", ctypes.POINTER(ctypes.c_int32)), ("win_chances", ctypes.POINTER(ctypes.c_float)), ("policies", ctypes.POINTER(ctypes.c_float)), )
    struct_size: int
    game_count: int
    point_count: int
    scores: Any
    win_chances: Any
    policies: Any

evaluate_output_init: Function[None] = Function("gomoku_evaluate_output_init", STATUS, output=ctypes.POINTER(EvaluateOutput), size=ctypes.c_size_t)
engine_evaluate_batch: Function[None] = Function("gomoku_engine_evaluate_batch", STATUS, engine=ctypes.c_void_p, batch=ctypes.c_void_p, output=ctypes.POINTER(EvaluateOutput))
opening_rule_name: Function[bytes | None] = Function("gomoku_opening_rule_name", ctypes.c_char_p, index=ctypes.c_int32)
game_create: Function[None] = Function("gomoku_game_create", STATUS, board=ctypes.c_void_p, opening_rule=ctypes.c_char_p, game=ctypes.POINTER(ctypes.c_void_p))
game_clone: Function[None] = Function("gomoku_game_clone", STATUS, game=ctypes.c_void_p, clone=ctypes.POINTER(ctypes.c_void_p))
game_destroy: Function[None] = Function("gomoku_game_destroy", None, game=ctypes.c_void_p)
game_board: Function[Any] = Function("gomoku_game_board", ctypes.c_void_p, game=ctypes.c_void_p)
game_opening_rule: Function[bytes | None] = Function("gomoku_game_opening_rule", ctypes.c_char_p, game=ctypes.c_void_p)
game_duty: Function[int] = Function("gomoku_game_duty", ctypes.c_int32, game=ctypes.c_void_p)
game_seat_to_act: Function[int] = Function("gomoku_game_seat_to_act", ctypes.c_int32, game=ctypes.c_void_p)
game_colour_of: Function[int] = Function("gomoku_game_colour_of", ctypes.c_int32, game=ctypes.c_void_p, seat=ctypes.c_int32)
game_stones_due: Function[int] = Function("gomoku_game_stones_due", ctypes.c_int32, game=ctypes.c_void_p)
game_zone: Function[None] = Function("gomoku_game_zone", STATUS, game=ctypes.c_void_p, least=ctypes.POINTER(ctypes.c_int32), most=ctypes.POINTER(ctypes.c_int32))
game_offers: Function[None] = Function("gomoku_game_offers", STATUS, game=ctypes.c_void_p, points=ctypes.POINTER(ctypes.c_int32), capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
game_legal_actions: Function[None] = Function("gomoku_game_legal_actions", STATUS, game=ctypes.c_void_p, actions=ctypes.POINTER(ctypes.c_int32), capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
game_check_action: Function[None] = Function("gomoku_game_check_action", STATUS, game=ctypes.c_void_p, action=ctypes.c_int32)
game_act: Function[None] = Function("gomoku_game_act", STATUS, game=ctypes.c_void_p, action=ctypes.c_int32)
game_undo: Function[None] = Function("gomoku_game_undo", STATUS, game=ctypes.c_void_p)
game_history: Function[None] = Function("gomoku_game_history", STATUS, game=ctypes.c_void_p, actions=ctypes.POINTER(ctypes.c_int32), capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
game_infer_turn: Function[None] = Function("gomoku_game_infer_turn", STATUS, game=ctypes.c_void_p, moves=ctypes.POINTER(ctypes.c_int32), move_count=ctypes.c_size_t, actions=ctypes.POINTER(ctypes.c_int32), capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
game_parse_action: Function[None] = Function("gomoku_game_parse_action", STATUS, game=ctypes.c_void_p, text=ctypes.c_char_p, action=ctypes.POINTER(ctypes.c_int32))
game_format_action: Function[None] = Function("gomoku_game_format_action", STATUS, game=ctypes.c_void_p, action=ctypes.c_int32, text=ctypes.c_char_p, capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
board_offers_are_symmetric: Function[int] = Function("gomoku_board_offers_are_symmetric", ctypes.c_int32, board=ctypes.c_void_p, first=ctypes.c_int32, second=ctypes.c_int32)
board_renju_pattern: Function[int] = Function("gomoku_board_renju_pattern", ctypes.c_int32, board=ctypes.c_void_p)
renju_pattern_name: Function[bytes | None] = Function("gomoku_renju_pattern_name", ctypes.c_char_p, pattern=ctypes.c_int32)

class MctsOptions(Struct):
    """See `gomoku_mcts_options`."""

    c_name = "gomoku_mcts_options"
    _fields_ = (("struct_size", ctypes.c_size_t), ("allocator", ctypes.POINTER(Allocator)), ("memory", ctypes.c_int64), ("seed", ctypes.c_uint64), ("exploration", ctypes.c_double), ("noise", ctypes.c_double), ("noise_alpha", ctypes.c_double), ("leaves_per_game", ctypes.c_int32), )
    struct_size: int
    allocator: Any
    memory: int
    seed: int
    exploration: float
    noise: float
    noise_alpha: float
    leaves_per_game: int


class MctsOutput(Struct):
    """See `gomoku_mcts_output`."""

    c_name = "gomoku_mcts_output"
    _fields_ = (("struct_size", ctypes.c_size_t), ("game_count", ctypes.c_size_t), ("point_count", ctypes.c_size_t), ("moves", ctypes.POINTER(ctypes.c_int32)), ("values", ctypes.POINTER(ctypes.c_float)), ("verdicts", ctypes.POINTER(ctypes.c_int32)), ("visits", ctypes.POINTER(ctypes.c_int32)), ("policies", ctypes.POINTER(ctypes.c_float)), )
    struct_size: int
    game_count: int
    point_count: int
    moves: Any
    values: Any
    verdicts: Any
    visits: Any
    policies: Any

mcts_options_init: Function[None] = Function("gomoku_mcts_options_init", STATUS, options=ctypes.POINTER(MctsOptions), size=ctypes.c_size_t)
mcts_output_init: Function[None] = Function("gomoku_mcts_output_init", STATUS, output=ctypes.POINTER(MctsOutput), size=ctypes.c_size_t)
mcts_least_memory: Function[int] = Function("gomoku_mcts_least_memory", ctypes.c_int64, batch=ctypes.c_void_p, leaves_per_game=ctypes.c_int32)
mcts_create: Function[None] = Function("gomoku_mcts_create", STATUS, batch=ctypes.c_void_p, options=ctypes.POINTER(MctsOptions), mcts=ctypes.POINTER(ctypes.c_void_p))
mcts_destroy: Function[None] = Function("gomoku_mcts_destroy", None, mcts=ctypes.c_void_p)
mcts_clear: Function[None] = Function("gomoku_mcts_clear", STATUS, mcts=ctypes.c_void_p)
mcts_begin: Function[None] = Function("gomoku_mcts_begin", STATUS, mcts=ctypes.c_void_p, batch=ctypes.c_void_p, simulations=ctypes.c_int32)
mcts_ask: Function[None] = Function("gomoku_mcts_ask", STATUS, mcts=ctypes.c_void_p, planes=ctypes.POINTER(ctypes.c_float), masks=ctypes.POINTER(ctypes.c_uint8), capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
mcts_leaves: Function[Any] = Function("gomoku_mcts_leaves", ctypes.c_void_p, mcts=ctypes.c_void_p)
mcts_tell: Function[None] = Function("gomoku_mcts_tell", STATUS, mcts=ctypes.c_void_p, values=ctypes.POINTER(ctypes.c_float), policies=ctypes.POINTER(ctypes.c_float), count=ctypes.c_size_t)
mcts_result: Function[None] = Function("gomoku_mcts_result", STATUS, mcts=ctypes.c_void_p, output=ctypes.POINTER(MctsOutput))
board_legal_moves: Function[None] = Function("gomoku_board_legal_moves", STATUS, board=ctypes.c_void_p, moves=ctypes.POINTER(ctypes.c_int32), capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
patterns_candidates: Function[None] = Function("gomoku_patterns_candidates", STATUS, patterns=ctypes.c_void_p, moves=ctypes.POINTER(ctypes.c_int32), capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
board_format_move: Function[None] = Function("gomoku_board_format_move", STATUS, board=ctypes.c_void_p, move=ctypes.c_int32, text=ctypes.c_char_p, capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
board_format_moves: Function[None] = Function("gomoku_board_format_moves", STATUS, board=ctypes.c_void_p, moves=ctypes.POINTER(ctypes.c_int32), move_count=ctypes.c_size_t, text=ctypes.c_char_p, capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
board_format_diagram: Function[None] = Function("gomoku_board_format_diagram", STATUS, board=ctypes.c_void_p, text=ctypes.c_char_p, capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
board_parse_move: Function[None] = Function("gomoku_board_parse_move", STATUS, board=ctypes.c_void_p, text=ctypes.c_char_p, move=ctypes.POINTER(ctypes.c_int32))
board_parse_moves: Function[None] = Function("gomoku_board_parse_moves", STATUS, board=ctypes.c_void_p, text=ctypes.c_char_p, moves=ctypes.POINTER(ctypes.c_int32), capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t), error_offset=ctypes.POINTER(ctypes.c_size_t))
board_play_moves: Function[None] = Function("gomoku_board_play_moves", STATUS, board=ctypes.c_void_p, text=ctypes.c_char_p, error_offset=ctypes.POINTER(ctypes.c_size_t))
rule_name: Function[bytes | None] = Function("gomoku_rule_name", ctypes.c_char_p, rule=ctypes.c_int32)
rule_parse: Function[None] = Function("gomoku_rule_parse", STATUS, text=ctypes.c_char_p, rule=ctypes.POINTER(ctypes.c_int32))
colour_name: Function[bytes | None] = Function("gomoku_colour_name", ctypes.c_char_p, colour=ctypes.c_int32)
colour_parse: Function[None] = Function("gomoku_colour_parse", STATUS, text=ctypes.c_char_p, colour=ctypes.POINTER(ctypes.c_int32))
foul_name: Function[bytes | None] = Function("gomoku_foul_name", ctypes.c_char_p, foul=ctypes.c_int32)
verdict_name: Function[bytes | None] = Function("gomoku_verdict_name", ctypes.c_char_p, verdict=ctypes.c_int32)

class OpeningOptions(Struct):
    """See `gomoku_opening_options`."""

    c_name = "gomoku_opening_options"
    _fields_ = (("struct_size", ctypes.c_size_t), ("seed", ctypes.c_uint64), ("min_moves", ctypes.c_int32), ("max_moves", ctypes.c_int32), ("score", ctypes.c_int64), )
    struct_size: int
    seed: int
    min_moves: int
    max_moves: int
    score: int

opening_options_init: Function[None] = Function("gomoku_opening_options_init", STATUS, options=ctypes.POINTER(OpeningOptions), size=ctypes.c_size_t)
engine_make_opening: Function[None] = Function("gomoku_engine_make_opening", STATUS, engine=ctypes.c_void_p, board=ctypes.c_void_p, options=ctypes.POINTER(OpeningOptions), search=ctypes.POINTER(SearchOptions), moves=ctypes.POINTER(ctypes.c_int32), capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
engine_find_even_moves: Function[None] = Function("gomoku_engine_find_even_moves", STATUS, engine=ctypes.c_void_p, board=ctypes.c_void_p, move_count=ctypes.c_int32, score=ctypes.c_int32, search=ctypes.POINTER(SearchOptions), moves=ctypes.POINTER(ctypes.c_int32), capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
engine_decide: Function[None] = Function("gomoku_engine_decide", STATUS, engine=ctypes.c_void_p, game=ctypes.c_void_p, search=ctypes.POINTER(SearchOptions), actions=ctypes.POINTER(ctypes.c_int32), capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
engine_decide_swap2: Function[None] = Function("gomoku_engine_decide_swap2", STATUS, engine=ctypes.c_void_p, board=ctypes.c_void_p, search=ctypes.POINTER(SearchOptions), moves=ctypes.POINTER(ctypes.c_int32), capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
engine_begin_opening: Function[None] = Function("gomoku_engine_begin_opening", STATUS, engine=ctypes.c_void_p, board=ctypes.c_void_p, options=ctypes.POINTER(OpeningOptions), search=ctypes.POINTER(SearchOptions))
engine_begin_even_moves: Function[None] = Function("gomoku_engine_begin_even_moves", STATUS, engine=ctypes.c_void_p, board=ctypes.c_void_p, move_count=ctypes.c_int32, score=ctypes.c_int32, search=ctypes.POINTER(SearchOptions))
engine_begin_decision: Function[None] = Function("gomoku_engine_begin_decision", STATUS, engine=ctypes.c_void_p, game=ctypes.c_void_p, search=ctypes.POINTER(SearchOptions))
engine_opening_result: Function[None] = Function("gomoku_engine_opening_result", STATUS, engine=ctypes.c_void_p, moves=ctypes.POINTER(ctypes.c_int32), capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))

class RecordOptions(Struct):
    """See `gomoku_record_options`."""

    c_name = "gomoku_record_options"
    _fields_ = (("struct_size", ctypes.c_size_t), ("allocator", ctypes.POINTER(Allocator)), ("format", ctypes.c_int32), ("rule", ctypes.c_int32), ("width", ctypes.c_int32), ("height", ctypes.c_int32), ("encoding", ctypes.c_char_p), )
    struct_size: int
    allocator: Any
    format: int
    rule: int
    width: int
    height: int
    encoding: bytes | None


class RecordReport(Struct):
    """See `gomoku_record_report`."""

    c_name = "gomoku_record_report"
    _fields_ = (("struct_size", ctypes.c_size_t), ("message", ctypes.c_char_p), ("line", ctypes.c_int32), ("column", ctypes.c_int32), ("format", ctypes.c_int32), ("omissions", ctypes.c_int32), ("warnings", ctypes.c_int32), )
    struct_size: int
    message: bytes | None
    line: int
    column: int
    format: int
    omissions: int
    warnings: int

record_options_init: Function[None] = Function("gomoku_record_options_init", STATUS, options=ctypes.POINTER(RecordOptions), size=ctypes.c_size_t)
record_report_init: Function[None] = Function("gomoku_record_report_init", STATUS, report=ctypes.POINTER(RecordReport), size=ctypes.c_size_t)
record_create: Function[None] = Function("gomoku_record_create", STATUS, allocator=ctypes.POINTER(Allocator), record=ctypes.POINTER(ctypes.c_void_p))
record_read: Function[None] = Function("gomoku_record_read", STATUS, data=ctypes.c_void_p, size=ctypes.c_size_t, options=ctypes.POINTER(RecordOptions), record=ctypes.POINTER(ctypes.c_void_p), report=ctypes.POINTER(RecordReport))
record_warnings: Function[None] = Function("gomoku_record_warnings", STATUS, record=ctypes.c_void_p, text=ctypes.c_char_p, capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
record_write: Function[None] = Function("gomoku_record_write", STATUS, record=ctypes.c_void_p, game=ctypes.c_int32, format=ctypes.c_int32, text=ctypes.c_char_p, capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t), report=ctypes.POINTER(RecordReport))
record_destroy: Function[None] = Function("gomoku_record_destroy", None, record=ctypes.c_void_p)
record_game_count: Function[int] = Function("gomoku_record_game_count", ctypes.c_int32, record=ctypes.c_void_p)
record_root: Function[int] = Function("gomoku_record_root", ctypes.c_int32, record=ctypes.c_void_p, game=ctypes.c_int32)
record_game: Function[int] = Function("gomoku_record_game", ctypes.c_int32, record=ctypes.c_void_p, node=ctypes.c_int32)
record_rule: Function[int] = Function("gomoku_record_rule", ctypes.c_int32, record=ctypes.c_void_p, game=ctypes.c_int32)
record_outcome: Function[int] = Function("gomoku_record_outcome", ctypes.c_int32, record=ctypes.c_void_p, game=ctypes.c_int32)
record_parent: Function[int] = Function("gomoku_record_parent", ctypes.c_int32, record=ctypes.c_void_p, node=ctypes.c_int32)
record_child: Function[int] = Function("gomoku_record_child", ctypes.c_int32, record=ctypes.c_void_p, node=ctypes.c_int32)
record_sibling: Function[int] = Function("gomoku_record_sibling", ctypes.c_int32, record=ctypes.c_void_p, node=ctypes.c_int32)
record_find_child: Function[int] = Function("gomoku_record_find_child", ctypes.c_int32, record=ctypes.c_void_p, node=ctypes.c_int32, move=ctypes.c_int32)
record_line_end: Function[int] = Function("gomoku_record_line_end", ctypes.c_int32, record=ctypes.c_void_p, node=ctypes.c_int32)
record_move: Function[int] = Function("gomoku_record_move", ctypes.c_int32, record=ctypes.c_void_p, node=ctypes.c_int32)
record_colour: Function[int] = Function("gomoku_record_colour", ctypes.c_int32, record=ctypes.c_void_p, node=ctypes.c_int32)
record_time_ms: Function[int] = Function("gomoku_record_time_ms", ctypes.c_int64, record=ctypes.c_void_p, node=ctypes.c_int32)
record_property: Function[None] = Function("gomoku_record_property", STATUS, record=ctypes.c_void_p, node=ctypes.c_int32, name=ctypes.c_char_p, index=ctypes.c_int32, text=ctypes.c_char_p, capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
record_values: Function[None] = Function("gomoku_record_values", STATUS, record=ctypes.c_void_p, node=ctypes.c_int32, name=ctypes.c_char_p, text=ctypes.c_char_p, capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
record_property_points: Function[None] = Function("gomoku_record_property_points", STATUS, record=ctypes.c_void_p, node=ctypes.c_int32, name=ctypes.c_char_p, index=ctypes.c_int32, points=ctypes.POINTER(ctypes.c_int32), capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
record_property_names: Function[None] = Function("gomoku_record_property_names", STATUS, record=ctypes.c_void_p, node=ctypes.c_int32, text=ctypes.c_char_p, capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
record_board: Function[None] = Function("gomoku_record_board", STATUS, record=ctypes.c_void_p, node=ctypes.c_int32, board=ctypes.POINTER(ctypes.c_void_p), illegal_node=ctypes.POINTER(ctypes.c_int32))
record_legal_board: Function[None] = Function("gomoku_record_legal_board", STATUS, record=ctypes.c_void_p, node=ctypes.c_int32, board=ctypes.POINTER(ctypes.c_void_p), illegal_node=ctypes.POINTER(ctypes.c_int32), cause=ctypes.POINTER(ctypes.c_int32))
record_add_game: Function[None] = Function("gomoku_record_add_game", STATUS, record=ctypes.c_void_p, board=ctypes.c_void_p, root=ctypes.POINTER(ctypes.c_int32))
record_store_game: Function[None] = Function("gomoku_record_store_game", STATUS, record=ctypes.c_void_p, game=ctypes.c_void_p, root=ctypes.POINTER(ctypes.c_int32))
record_merge_game: Function[None] = Function("gomoku_record_merge_game", STATUS, record=ctypes.c_void_p, index=ctypes.c_int32, game=ctypes.c_void_p)
record_restore_game: Function[None] = Function("gomoku_record_restore_game", STATUS, record=ctypes.c_void_p, node=ctypes.c_int32, game=ctypes.POINTER(ctypes.c_void_p))
record_copy_game: Function[None] = Function("gomoku_record_copy_game", STATUS, record=ctypes.c_void_p, source=ctypes.c_void_p, game=ctypes.c_int32, root=ctypes.POINTER(ctypes.c_int32))
record_remove_game: Function[None] = Function("gomoku_record_remove_game", STATUS, record=ctypes.c_void_p, game=ctypes.c_int32)
record_set_rule: Function[None] = Function("gomoku_record_set_rule", STATUS, record=ctypes.c_void_p, game=ctypes.c_int32, rule=ctypes.c_int32)
record_add_move: Function[None] = Function("gomoku_record_add_move", STATUS, record=ctypes.c_void_p, parent=ctypes.c_int32, move=ctypes.c_int32, node=ctypes.POINTER(ctypes.c_int32))
record_add_node: Function[None] = Function("gomoku_record_add_node", STATUS, record=ctypes.c_void_p, parent=ctypes.c_int32, node=ctypes.POINTER(ctypes.c_int32))
record_remove_node: Function[None] = Function("gomoku_record_remove_node", STATUS, record=ctypes.c_void_p, node=ctypes.c_int32)
record_reorder: Function[None] = Function("gomoku_record_reorder", STATUS, record=ctypes.c_void_p, node=ctypes.c_int32, index=ctypes.c_int32)
record_promote: Function[None] = Function("gomoku_record_promote", STATUS, record=ctypes.c_void_p, node=ctypes.c_int32)
record_set_stone: Function[None] = Function("gomoku_record_set_stone", STATUS, record=ctypes.c_void_p, node=ctypes.c_int32, point=ctypes.c_int32, stone=ctypes.c_int32)
record_set_turn: Function[None] = Function("gomoku_record_set_turn", STATUS, record=ctypes.c_void_p, node=ctypes.c_int32, colour=ctypes.c_int32)
record_set_time_ms: Function[None] = Function("gomoku_record_set_time_ms", STATUS, record=ctypes.c_void_p, node=ctypes.c_int32, time_ms=ctypes.c_int64)
record_set_property: Function[None] = Function("gomoku_record_set_property", STATUS, record=ctypes.c_void_p, node=ctypes.c_int32, name=ctypes.c_char_p, text=ctypes.c_char_p)
record_set_values: Function[None] = Function("gomoku_record_set_values", STATUS, record=ctypes.c_void_p, node=ctypes.c_int32, name=ctypes.c_char_p, texts=ctypes.POINTER(ctypes.c_char_p), count=ctypes.c_size_t)
format_name: Function[bytes | None] = Function("gomoku_format_name", ctypes.c_char_p, format=ctypes.c_int32)
format_is_writable: Function[int] = Function("gomoku_format_is_writable", ctypes.c_int32, format=ctypes.c_int32)
format_parse: Function[None] = Function("gomoku_format_parse", STATUS, text=ctypes.c_char_p, format=ctypes.POINTER(ctypes.c_int32))
omission_name: Function[bytes | None] = Function("gomoku_omission_name", ctypes.c_char_p, omission=ctypes.c_int32)

class Review(Struct):
    """See `gomoku_review`."""

    c_name = "gomoku_review"
    _fields_ = (("struct_size", ctypes.c_size_t), ("win_chance", ctypes.c_double), ("best_win_chance", ctypes.c_double), ("colour", ctypes.c_int32), ("move", ctypes.c_int32), ("best_move", ctypes.c_int32), ("verdict", ctypes.c_int32), ("best_verdict", ctypes.c_int32), ("grade", ctypes.c_int32), ("missed_win", ctypes.c_int32), ("allowed_win", ctypes.c_int32), )
    struct_size: int
    win_chance: float
    best_win_chance: float
    colour: int
    move: int
    best_move: int
    verdict: int
    best_verdict: int
    grade: int
    missed_win: int
    allowed_win: int

review_init: Function[None] = Function("gomoku_review_init", STATUS, review=ctypes.POINTER(Review), size=ctypes.c_size_t)
engine_review: Function[None] = Function("gomoku_engine_review", STATUS, engine=ctypes.c_void_p, board=ctypes.c_void_p, move=ctypes.c_int32, options=ctypes.POINTER(SearchOptions), review=ctypes.POINTER(Review))
engine_begin_review: Function[None] = Function("gomoku_engine_begin_review", STATUS, engine=ctypes.c_void_p, board=ctypes.c_void_p, move=ctypes.c_int32, options=ctypes.POINTER(SearchOptions))
engine_review_result: Function[None] = Function("gomoku_engine_review_result", STATUS, engine=ctypes.c_void_p, review=ctypes.POINTER(Review))
engine_review_game: Function[None] = Function("gomoku_engine_review_game", STATUS, engine=ctypes.c_void_p, board=ctypes.c_void_p, options=ctypes.POINTER(SearchOptions))
engine_begin_game_review: Function[None] = Function("gomoku_engine_begin_game_review", STATUS, engine=ctypes.c_void_p, board=ctypes.c_void_p, options=ctypes.POINTER(SearchOptions))
engine_game_review_progress: Function[float] = Function("gomoku_engine_game_review_progress", ctypes.c_double, engine=ctypes.c_void_p)
engine_game_review_result: Function[None] = Function("gomoku_engine_game_review_result", STATUS, engine=ctypes.c_void_p, index=ctypes.c_int32, review=ctypes.POINTER(Review))
engine_game_review_line: Function[None] = Function("gomoku_engine_game_review_line", STATUS, engine=ctypes.c_void_p, index=ctypes.c_int32, moves=ctypes.POINTER(ctypes.c_int32), capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
record_add_review: Function[None] = Function("gomoku_record_add_review", STATUS, record=ctypes.c_void_p, node=ctypes.c_int32, index=ctypes.c_int32, review=ctypes.POINTER(Review), best_line=ctypes.POINTER(ctypes.c_int32), best_count=ctypes.c_size_t, refutation=ctypes.POINTER(ctypes.c_int32), refutation_count=ctypes.c_size_t)
grade_name: Function[bytes | None] = Function("gomoku_grade_name", ctypes.c_char_p, grade=ctypes.c_int32)

class SolverOptions(Struct):
    """See `gomoku_solver_options`."""

    c_name = "gomoku_solver_options"
    _fields_ = (("struct_size", ctypes.c_size_t), ("allocator", ctypes.POINTER(Allocator)), ("memory", ctypes.c_int64), )
    struct_size: int
    allocator: Any
    memory: int


class SolveResult(Struct):
    """See `gomoku_solve_result`."""

    c_name = "gomoku_solve_result"
    _fields_ = (("struct_size", ctypes.c_size_t), ("nodes", ctypes.c_int64), ("time_ms", ctypes.c_int64), ("answer", ctypes.c_int32), ("move", ctypes.c_int32), ("length", ctypes.c_int32), ("is_shortest", ctypes.c_int32), )
    struct_size: int
    nodes: int
    time_ms: int
    answer: int
    move: int
    length: int
    is_shortest: int

SolveCallback = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_void_p, ctypes.POINTER(SolveResult))

class SolveOptions(Struct):
    """See `gomoku_solve_options`."""

    c_name = "gomoku_solve_options"
    _fields_ = (("struct_size", ctypes.c_size_t), ("time_ms", ctypes.c_int64), ("nodes", ctypes.c_int64), ("kind", ctypes.c_int32), ("attacker", ctypes.c_int32), ("threat_depth", ctypes.c_int32), ("max_length", ctypes.c_int32), ("shortest", ctypes.c_int32), ("progress", SolveCallback), ("context", ctypes.c_void_p), ("exclude_moves", ctypes.POINTER(ctypes.c_int32)), ("exclude_count", ctypes.c_size_t), )
    struct_size: int
    time_ms: int
    nodes: int
    kind: int
    attacker: int
    threat_depth: int
    max_length: int
    shortest: int
    progress: Any
    context: Any
    exclude_moves: Any
    exclude_count: int

solver_options_init: Function[None] = Function("gomoku_solver_options_init", STATUS, options=ctypes.POINTER(SolverOptions), size=ctypes.c_size_t)
solve_options_init: Function[None] = Function("gomoku_solve_options_init", STATUS, options=ctypes.POINTER(SolveOptions), size=ctypes.c_size_t)
solve_result_init: Function[None] = Function("gomoku_solve_result_init", STATUS, result=ctypes.POINTER(SolveResult), size=ctypes.c_size_t)
solver_create: Function[None] = Function("gomoku_solver_create", STATUS, options=ctypes.POINTER(SolverOptions), solver=ctypes.POINTER(ctypes.c_void_p))
solver_destroy: Function[None] = Function("gomoku_solver_destroy", None, solver=ctypes.c_void_p)
solver_least_memory: Function[int] = Function("gomoku_solver_least_memory", ctypes.c_int64)
solver_solve: Function[None] = Function("gomoku_solver_solve", STATUS, solver=ctypes.c_void_p, board=ctypes.c_void_p, options=ctypes.POINTER(SolveOptions), result=ctypes.POINTER(SolveResult))
solver_reply: Function[None] = Function("gomoku_solver_reply", STATUS, solver=ctypes.c_void_p, board=ctypes.c_void_p, options=ctypes.POINTER(SolveOptions), result=ctypes.POINTER(SolveResult))
solver_defend: Function[None] = Function("gomoku_solver_defend", STATUS, solver=ctypes.c_void_p, board=ctypes.c_void_p, options=ctypes.POINTER(SolveOptions), result=ctypes.POINTER(SolveResult))
solver_start: Function[None] = Function("gomoku_solver_start", STATUS, solver=ctypes.c_void_p, board=ctypes.c_void_p, options=ctypes.POINTER(SolveOptions))
solver_start_reply: Function[None] = Function("gomoku_solver_start_reply", STATUS, solver=ctypes.c_void_p, board=ctypes.c_void_p, options=ctypes.POINTER(SolveOptions))
solver_start_defend: Function[None] = Function("gomoku_solver_start_defend", STATUS, solver=ctypes.c_void_p, board=ctypes.c_void_p, options=ctypes.POINTER(SolveOptions))
solver_is_searching: Function[int] = Function("gomoku_solver_is_searching", ctypes.c_int32, solver=ctypes.c_void_p)
solver_stop: Function[None] = Function("gomoku_solver_stop", None, solver=ctypes.c_void_p)
solver_wait: Function[None] = Function("gomoku_solver_wait", STATUS, solver=ctypes.c_void_p, result=ctypes.POINTER(SolveResult))
solver_line: Function[None] = Function("gomoku_solver_line", STATUS, solver=ctypes.c_void_p, moves=ctypes.POINTER(ctypes.c_int32), capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
solver_defences: Function[None] = Function("gomoku_solver_defences", STATUS, solver=ctypes.c_void_p, answer=ctypes.c_int32, moves=ctypes.POINTER(ctypes.c_int32), capacity=ctypes.c_size_t, count=ctypes.POINTER(ctypes.c_size_t))
