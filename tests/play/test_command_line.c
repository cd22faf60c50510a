#include "dialogue.h"

Test(command_line, help_lists_commands_and_options) {
    EXPECT_OUTPUT(COMMAND("gomoku", "--help"), "", "play", "analyse");
    EXPECT_OUTPUT(COMMAND("gomoku", "help", "play"), "", "Usage: gomoku play", "--level N");
    EXPECT_OUTPUT(COMMAND("gomoku", "analyse", "-h"), "", "--json");
}

Test(command_line, values_follow_a_space_or_an_equals_sign) {
    EXPECT_OUTPUT(COMMAND("gomoku", "play", "--size=7x5", "--rule", "Standard", "--line-length=4"),
                  "", "standard 7x5, 4 in a row");
}

Test(command_line, mistakes_name_their_cause) {
    static const char *const mistakes[][3] = {
        {"--level", "11", "--level needs a number from 1 to 10, such as 3 or 3.5, not '11'"},
        {"--level", "3x", "not '3x'"},
        {"--level", "", "not ''"},
        {"--seed", "99999999999999999999", "from 0 up"},
        {"--size", "33", "a size from 3 to 32"},
        {"--size", "15x", "not '15x'"},
        {"--rule", "go", "freestyle, standard, renju"},
        {"--rule=renju", "--line-length=4", "5 in renju"},
        {"--colour", "red", "black or white"},
        {"--clock", "0", "--clock needs minutes"},
        {"--clock", "1:60", "--clock needs minutes"},
        {"--plain=1", NULL, "--plain takes no value"},
        {"--time", NULL, "--time needs a value"},
        {"--lvel=3", NULL, "unknown option '--lvel'"},
        {"h8", "i9", "unexpected argument 'i9'"},
        {"--swap2", "h8", "starts from an empty board"},
        {"--players=2", "--engine=x", "needs a free seat"},
    };
    for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++)
        expect_failure(COMMAND("gomoku", "play", mistakes[i][0], mistakes[i][1]), 2,
                       mistakes[i][2]);
    expect_failure(COMMAND("gomoku", "dance"), 2, "unknown command 'dance'");
}

Test(command_line, a_bad_position_is_explained) {
    expect_failure(COMMAND("gomoku", "play", "h8i9h8"), 1, "character 5: the point is occupied");
    expect_failure(COMMAND("gomoku", "analyse", "missing.sgf"), 1, "No such file");
    expect_failure(COMMAND("gomoku", "analyse", "h8", "--after", "2"), 1, "ends at move 1");
}
