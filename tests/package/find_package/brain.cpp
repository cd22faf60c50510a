// An outside engine on the installed skeleton. It plays the first point that it may.
#include <protocol/brain.h>

static int32_t turn(void *, const brain_request *request) {
    int32_t point = 0;
    while (gomoku_board_stone(request->board, point) != GOMOKU_EMPTY)
        point++;
    brain_message(request, "found %d", static_cast<int>(point));
    return point;
}

int main(int argc, char **argv) {
    brain_table brain = {};
    brain.name = "first";
    brain.version = "1";
    brain.turn = turn;
    return brain_main(&brain, argc, argv);
}
