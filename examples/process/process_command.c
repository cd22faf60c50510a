#include "process_command.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static bool has_type(const char *path, unsigned type) {
    struct stat status;
    return stat(path, &status) == 0 && (status.st_mode & S_IFMT) == type;
}

/* Copies one word without its quotes. Returns what follows it, or NULL if a quote is left open. */
static const char *copy_word(const char *from, char *to) {
    char quote = 0;
    for (; *from && (quote || (*from != ' ' && *from != '\t')); from++) {
        if (*from == quote)
            quote = 0;
        else if (!quote && (*from == '"' || *from == '\''))
            quote = *from;
        else if (*from == '\\' && from[1] && (!quote || (quote == '"' && strchr("\"\\", from[1]))))
            *to++ = *++from;
        else
            *to++ = *from;
    }
    *to = '\0';
    return quote ? NULL : from;
}

static const char *split_words(const char *text, struct process_command *command) {
    char *next = command->text;
    for (int count = 0; *(text += strspn(text, " \t")); count++) {
        if (count == COMMAND_MAX_WORDS)
            return "the command has too many arguments";
        text = copy_word(text, next);
        if (!text)
            return "a quote is not closed";
        command->words[count] = next;
        next += strlen(next) + 1;
    }
    return command->words[0] ? NULL : "the command is empty";
}

/* Turns "folder/program" into "folder/" and "./program". */
static void run_in_own_folder(struct process_command *command) {
    char path[COMMAND_MAX_LENGTH];
    snprintf(path, sizeof path, "%s", command->words[0]);
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    snprintf(command->folder, sizeof command->folder, "%.*s", (int)(name - path), path);
    snprintf(command->text, sizeof command->text, "./%s", name);
}

const char *parse_process_command(const char *text, struct process_command *command) {
    memset(command, 0, sizeof *command);
    if (strlen(text) >= COMMAND_MAX_LENGTH)
        return "the command is too long";
    if (has_type(text, S_IFREG)) {
        command->words[0] = memcpy(command->text, text, strlen(text));
    } else {
        const char *problem = split_words(text, command);
        if (problem)
            return problem;
    }
    if (strchr(command->words[0], '/') && has_type(command->words[0], S_IFDIR))
        return "it is a folder";
    if (!command->words[1] && has_type(command->words[0], S_IFREG))
        run_in_own_folder(command);
    return NULL;
}
