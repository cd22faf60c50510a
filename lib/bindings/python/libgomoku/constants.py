"""The enums of the C API. Generated from the headers by `make declarations`. Do not edit."""

from ._named import Named


class StatusCode(Named):
    """See `gomoku_status_code`."""

    OK = 0
    ERROR_NULL = 1
    ERROR_OUT_OF_RANGE = 2
    ERROR_STRUCT_SIZE = 3
    ERROR_BUFFER_TOO_SMALL = 4
    ERROR_OUT_OF_MEMORY = 5
    ERROR_MEMORY_CAP = 6
    ERROR_RULE = 7
    ERROR_BOARD_SIZE = 8
    ERROR_LINE_LENGTH = 9
    ERROR_COLOUR = 10
    ERROR_OUTSIDE = 11
    ERROR_OCCUPIED = 12
    ERROR_FORBIDDEN = 13
    ERROR_GAME_OVER = 14
    ERROR_NOTHING_TO_UNDO = 15
    ERROR_NOTATION = 16
    ERROR_NO_MOVES = 17
    ERROR_BUSY = 18
    ERROR_NO_RESULT = 19
    ERROR_THREAD = 20
    ERROR_UNSUPPORTED = 21
    ERROR_CALLBACK = 22
    ERROR_WEIGHTS = 23
    ERROR_SYNTAX = 24
    ERROR_FORMAT = 25
    ERROR_TOO_LARGE = 26
    ERROR_NOT_REPRESENTABLE = 27
    ERROR_POSITION = 28
    ERROR_OUT_OF_TURN = 29
    ERROR_OPENING_RULE = 30
    ERROR_OPENING_BOARD = 31
    ERROR_WRONG_ACTION = 32
    ERROR_EARLY_PASS = 33
    ERROR_ZONE = 34
    ERROR_OFFER_COUNT = 35
    ERROR_SYMMETRIC_OFFER = 36
    ERROR_NOT_OFFERED = 37


NO_LIMIT = -1


class Bound(Named):
    """See `gomoku_bound`."""

    MIN_SIZE = 3
    MAX_SIZE = 32
    MAX_POINTS = 1024
    MAX_MOVES = 2050


class SpecialMove(Named):
    """See `gomoku_special_move`."""

    NONE = -1
    PASS = -2


class Rule(Named):
    """See `gomoku_rule`."""

    FREESTYLE = 0
    STANDARD = 1
    RENJU = 4
    CARO_OVERLINE = 8
    CARO = 9


class Stone(Named):
    """See `gomoku_stone`."""

    EMPTY = 0
    BLACK = 1
    WHITE = 2
    DEAD = 3


class Foul(Named):
    """See `gomoku_foul`."""

    NONE = 0
    OVERLINE = 1
    DOUBLE_FOUR = 2
    DOUBLE_THREE = 3


class FoulPolicy(Named):
    """See `gomoku_foul_policy`."""

    REFUSED = 0
    LOSE = 1


class Ending(Named):
    """See `gomoku_ending`."""

    NONE = 0
    LINE = 1
    FOUL = 2
    FULL_BOARD = 3
    PASSES = 4


class SymmetryStep(Named):
    """See `gomoku_symmetry_step`."""

    MIRROR_X = 1
    MIRROR_Y = 2
    TRANSPOSE = 4


class Plane(Named):
    """See `gomoku_plane`."""

    OWN = 0
    OPPONENT = 1
    BLACK_TO_MOVE = 2


PLANE_COUNT = 3


class Direction(Named):
    """See `gomoku_direction`."""

    ROW = 0
    COLUMN = 1
    FALLING = 2
    RISING = 3


class Shape(Named):
    """See `gomoku_shape`."""

    NONE = 0
    ONE = 1
    OPEN_ONE = 2
    TWO = 3
    SPLIT_TWO = 4
    OPEN_TWO = 5
    THREE = 6
    SPLIT_THREE = 7
    OPEN_THREE = 8
    FOUR = 9
    OPEN_FOUR = 10
    FIVE = 11
    DOUBLE_FOUR = 12
    OVERLINE = 13


class Threat(Named):
    """See `gomoku_threat`."""

    NONE = 0
    THREE = 1
    DOUBLE_THREE = 2
    FOUR = 3
    FOUR_THREE = 4
    OPEN_FOUR = 5
    FIVE = 6
    FORBIDDEN = 7


class Score(Named):
    """See `gomoku_score`."""

    MAX_ESTIMATE = 20000
    WIN = 30000


class Verdict(Named):
    """See `gomoku_verdict`."""

    UNKNOWN = 0
    WIN = 1
    LOSS = 2
    DRAW = 3


class Setting(Named):
    """See `gomoku_setting`."""

    MEMORY = 0
    THREADS = 1
    SEED = 2
    LEVEL = 3
    FINE_LEVEL = 4


class GameBound(Named):
    """See `gomoku_game_bound`."""

    MAX_OFFERS = 16
    MAX_DECISION = 16
    MAX_ACTIONS = 2082
    ACTION_TEXT_SIZE = 8


class Action(Named):
    """See `gomoku_action`."""

    TAKE_BLACK = -3
    TAKE_WHITE = -4
    ADD_STONES = -5
    MAKE_OFFERS = -6
    DECLARE = -100


class Duty(Named):
    """See `gomoku_duty`."""

    OVER = 0
    PLAY = 1
    PLACE = 2
    CHOOSE = 3
    DECLARE = 4
    OFFER = 5
    KEEP = 6


MOVE_TEXT_SIZE = 5


DIAGRAM_TEXT_SIZE = 3267


class OpeningBound(Named):
    """See `gomoku_opening_bound`."""

    SWAP2_MOVES = 3
    EVEN_MOVES = 3
    OPENING_MOVES = 32


class Format(Named):
    """See `gomoku_format`."""

    DETECT = 0
    SGF = 1
    PSQ = 2
    REC = 3
    MOVES = 4
    OFFSETS = 5
    RENLIB = 6
    PLAYOK = 7
    RIF = 8
    SAV = 9
    POS = 10
    C5 = 11
    DIAGRAM = 12


class Outcome(Named):
    """See `gomoku_outcome`."""

    UNKNOWN = 0
    BLACK_WINS = 1
    WHITE_WINS = 2
    DRAW = 3


class Omission(Named):
    """See `gomoku_omission`."""

    VARIATIONS = 1
    COMMENTS = 2
    PLAYERS = 4
    RESULT = 8
    TIMES = 16
    RULE = 32
    SIZE = 64
    COLOURS = 128
    PROPERTIES = 256


class Warning(Named):
    """See `gomoku_warning`."""

    CUT_SHORT = 1
    GO = 2
    SIZE = 4
    IGNORED_TEXT = 8
    ONE_GAME = 16
    UNKNOWN_RULE = 32
    RULE = 64
    COLOURS = 128
    TURN = 256
    ENCODING = 512


class RecordConstant(Named):
    """See `gomoku_record_constant`."""

    NODE_NONE = -1
    ALL_GAMES = -1
    RECORD_MAX_BYTES = 268435456
    RECORD_MAX_NODES = 16777216


class Grade(Named):
    """See `gomoku_grade`."""

    BEST = 0
    GOOD = 1
    INACCURACY = 2
    MISTAKE = 3
    BLUNDER = 4


class SolveKind(Named):
    """See `gomoku_solve_kind`."""

    VCF = 0
    VCT = 1


class Answer(Named):
    """See `gomoku_answer`."""

    UNKNOWN = 0
    WIN = 1
    NONE = 2
