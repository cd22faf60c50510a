/* Replacing a file in one step. This is the part of files.h that needs POSIX. */
#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NAME_TRIES = 1000, NEW_FILE_MODE = 0666, PERMISSIONS = 0777 };

/* The new content of a file. */
struct content {
    const char *data;
    size_t size;
    const struct stat *old; /* NULL if there is no such file yet */
};

/* Like the functions below, on failure it sets errno. */
static bool write_all(int descriptor, const char *data, size_t size) {
    while (size > 0) {
        ssize_t written = write(descriptor, data, size);
        if (written < 0 && errno != EINTR)
            return false;
        data += written < 0 ? 0 : written;
        size -= written < 0 ? 0 : (size_t)written;
    }
    return true;
}

static bool close_after(bool succeeded, int descriptor) {
    int cause = errno;
    bool closed = close(descriptor) == 0;
    errno = succeeded ? errno : cause;
    return succeeded && closed;
}

static bool fill(int descriptor, const struct content *content) {
    if (content->old)
        fchmod(descriptor, content->old->st_mode & PERMISSIONS);
    return write_all(descriptor, content->data, content->size) && fsync(descriptor) == 0;
}

static int folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash - path) + 1 : 0;
}

/* A file that has no name yet vanishes with a killed process. Only Linux has them. */
static int create_nameless(const char *path) {
#ifdef O_TMPFILE
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s.", folder_length(path), path);
    return open(folder, O_WRONLY | O_TMPFILE | O_CLOEXEC, NEW_FILE_MODE);
#else
    (void)path;
    return -1;
#endif
}

/* Gives the full `nameless` file a name; failing that, or for -1, writes a new one. */
static bool create_draft(const char *name, int nameless, const struct content *content) {
    char source[sizeof "/proc/self/fd/2147483647"];
    snprintf(source, sizeof source, "/proc/self/fd/%d", nameless);
    if (nameless >= 0 && linkat(AT_FDCWD, source, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0)
        return true;
    int descriptor = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
    return descriptor >= 0 && close_after(fill(descriptor, content), descriptor);
}

/* The draft lies in the folder of `path`, since a rename cannot cross file systems. */
static bool replace_by_draft(const char *path, int nameless, const struct content *content) {
    for (int attempt = 0; attempt < NAME_TRIES; attempt++) {
        char name[PATH_MAX];
        if (snprintf(name, sizeof name, "%.*s.gomoku-%ld-%d.tmp", folder_length(path), path,
                     (long)getpid(), attempt) >= (int)sizeof name) {
            errno = ENAMETOOLONG;
            return false;
        }
        bool created = create_draft(name, nameless, content);
        if (!created && errno == EEXIST)
            continue;
        if (created && rename(name, path) == 0)
            return true;
        int cause = errno;
        unlink(name);
        errno = cause;
        return false;
    }
    return false;
}

static bool replace_file(const char *path, const struct content *content) {
    int nameless = create_nameless(path);
    if (nameless >= 0 && !fill(nameless, content))
        return close_after(false, nameless);
    /* Signals wait for as long as the draft has a name. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    bool replaced = replace_by_draft(path, nameless, content);
    int cause = errno;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = cause;
    return nameless < 0 ? replaced : close_after(replaced, nameless);
}

/* A link stays a link, a device or pipe is written in place, and a read-only file is refused. */
static bool write_path(const char *path, const void *data, size_t size) {
    struct stat old;
    if (lstat(path, &old) != 0)
        return replace_file(path, &(struct content){data, size, NULL});
    if (stat(path, &old) != 0 || !S_ISREG(old.st_mode)) {
        int descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, NEW_FILE_MODE);
        return descriptor >= 0 && close_after(write_all(descriptor, data, size), descriptor);
    }
    char target[PATH_MAX];
    return access(path, W_OK) == 0 && realpath(path, target) &&
           replace_file(target, &(struct content){data, size, &old});
}

bool save_file(const char *path, const void *data, size_t size, struct file_message *message) {
    message->text[0] = '\0';
    if (write_path(path, data, size))
        return true;
    add_to_message(message, "cannot write %s: %s", path, strerror(errno));
    return false;
}
