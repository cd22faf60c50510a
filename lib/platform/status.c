#include <gomoku/base.h>

const char *gomoku_status_text(gomoku_status status) {
    switch ((enum gomoku_status_code)status) {
    case GOMOKU_OK:
        return "success";
    case GOMOKU_ERROR_NULL:
        return "a required pointer is NULL";
    case GOMOKU_ERROR_OUT_OF_RANGE:
        return "a value is out of range";
    case GOMOKU_ERROR_STRUCT_SIZE:
        return "a struct was not filled by its init call";
    case GOMOKU_ERROR_BUFFER_TOO_SMALL:
        return "the buffer is too small";
    case GOMOKU_ERROR_OUT_OF_MEMORY:
        return "out of memory";
    case GOMOKU_ERROR_MEMORY_CAP:
        return "the memory cap is too small";
    case GOMOKU_ERROR_RULE:
        return "the rule must be freestyle, standard, renju, caro or caro-overline";
    case GOMOKU_ERROR_BOARD_SIZE:
        return "width and height must be from 3 to 32";
    case GOMOKU_ERROR_LINE_LENGTH:
        return "the line length must be from 3 to 5, and 5 in renju and caro";
    case GOMOKU_ERROR_COLOUR:
        return "the colour must be black or white";
    case GOMOKU_ERROR_OUTSIDE:
        return "the point is outside the board";
    case GOMOKU_ERROR_OCCUPIED:
        return "the point is occupied";
    case GOMOKU_ERROR_FORBIDDEN:
        return "the point is forbidden to Black";
    case GOMOKU_ERROR_GAME_OVER:
        return "the game is over";
    case GOMOKU_ERROR_NOTHING_TO_UNDO:
        return "there is no move to undo";
    case GOMOKU_ERROR_NOTATION:
        return "expected a move such as h8";
    case GOMOKU_ERROR_NO_MOVES:
        return "no legal move is left to search";
    case GOMOKU_ERROR_BUSY:
        return "a search is running";
    case GOMOKU_ERROR_NO_RESULT:
        return "there is no such result";
    case GOMOKU_ERROR_THREAD:
        return "a thread could not be started";
    case GOMOKU_ERROR_UNSUPPORTED:
        return "this build has no threads";
    case GOMOKU_ERROR_CALLBACK:
        return "a callback failed";
    case GOMOKU_ERROR_WEIGHTS:
        return "the weights are damaged or of another format";
    case GOMOKU_ERROR_SYNTAX:
        return "the record is malformed";
    case GOMOKU_ERROR_FORMAT:
        return "the data is in no known record format";
    case GOMOKU_ERROR_TOO_LARGE:
        return "the input is too large";
    case GOMOKU_ERROR_NOT_REPRESENTABLE:
        return "the format cannot express this position";
    case GOMOKU_ERROR_POSITION:
        return "the call does not apply to this position";
    case GOMOKU_ERROR_OUT_OF_TURN:
        return "the move is out of turn";
    case GOMOKU_ERROR_OPENING_RULE:
        return "the opening rule must be none, pro, long-pro, swap1, swap, swap2, rif, "
               "yamaguchi-N, soosyrv-N or taraguchi-N, with N from 1 to 16";
    case GOMOKU_ERROR_OPENING_BOARD:
        return "this opening rule needs five in a row on 9x9 or more";
    case GOMOKU_ERROR_WRONG_ACTION:
        return "this step calls for another kind of action";
    case GOMOKU_ERROR_EARLY_PASS:
        return "there is no passing in the opening";
    case GOMOKU_ERROR_ZONE:
        return "the point is outside the zone for this stone";
    case GOMOKU_ERROR_OFFER_COUNT:
        return "the opening rule does not allow this number of offers";
    case GOMOKU_ERROR_SYMMETRIC_OFFER:
        return "the offer repeats or mirrors an earlier one";
    case GOMOKU_ERROR_NOT_OFFERED:
        return "the point is not among the offers";
    }
    return "unknown status";
}

const char *gomoku_version_string(void) {
    return GOMOKU_VERSION_STRING;
}

int32_t gomoku_version_number(void) {
    enum { PLACE = 100 };
    return (GOMOKU_VERSION_MAJOR * PLACE + GOMOKU_VERSION_MINOR) * PLACE + GOMOKU_VERSION_PATCH;
}
