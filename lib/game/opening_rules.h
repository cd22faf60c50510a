/* The opening rules, each as rows of steps. */
#ifndef GOMOKU_GAME_OPENING_RULES_H
#define GOMOKU_GAME_OPENING_RULES_H

#include <gomoku/game.h>

#include <stdbool.h>

/* One step. A list of rows ends with GOMOKU_DUTY_PLAY, and no two offers are separate rows. */
typedef struct gomoku_row {
    int duty;
    int actor;       /* whoever holds this colour at this step */
    int least, most; /* a stone's distance from the centre */
    /* A choice may have a third way beside the two colours: its action, and the rows after it. */
    int32_t third_way;
    const struct gomoku_row *branch;
} gomoku_row;

typedef struct gomoku_opening_rule {
    const gomoku_row *rows;
    int most_offers; /* and their number, unless one is declared */
    bool needs_centre;
    char name[sizeof "taraguchi-16"];
} gomoku_opening_rule;

/* Fails with GOMOKU_ERROR_OPENING_RULE. */
gomoku_status gomoku_opening_rule_find(const char *name, gomoku_opening_rule *rule);

/* Reads a whole text of one or two digits, or returns -1. */
int gomoku_count_parse(const char *text);

/* Writes a number below 100, and a NUL. */
void gomoku_count_format(int count, char *text);

#endif
