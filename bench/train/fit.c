/* gomoku-fit: trains the network on shards of self-play games, and writes quantised weights. */
#include "files.h"
#include "optimiser.h"
#include "options.h"
#include "platform/random.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define PROGRAM "gomoku-fit"

enum { BATCH = 1024, WARM_UP_STEPS = 100, REPORTS = 10 };

typedef struct settings {
    int64_t epochs, rate_millionths, foresight_percent, policy_percent, games_at_once, threads,
        seed;
    const char *output, *start;
} settings;

typedef struct trainer {
    model *net;
    optimiser optimiser;
    int reports;
    float rate;
    uint64_t random;
    losses recent;
    sample_set set;
} trainer;

static void shuffle(void *items, size_t count, size_t size, uint64_t *random) {
    for (char *bytes = items; count > 1; count--) {
        char *last = bytes + (count - 1) * size;
        char *other = bytes + gomoku_random_next(random) % count * size;
        for (size_t index = 0; index < size; index++) {
            char byte = last[index];
            last[index] = other[index];
            other[index] = byte;
        }
    }
}

static void print_losses(const char *name, const losses *total) {
    double policies = fmax(total->policies_seen, 1);
    fprintf(stderr, "  %s value %.4f swing %.4f policy %.4f first %.1f%%", name,
            total->value / fmax(total->values_seen, 1), total->swing / fmax(total->values_seen, 1),
            total->policy / policies, 100 * total->best_first / policies);
}

static void report(trainer *self, double progress) {
    losses unseen = {0};
    run_batch(self->net, &self->set, self->set.held_out.items, self->set.held_out.count, false,
              &unseen);
    fprintf(stderr, "%3.0f%%", 100 * progress);
    print_losses("trained", &self->recent);
    print_losses("held out", &unseen);
    fputc('\n', stderr);
    self->recent = (losses){0};
}

/* One pass over the games in memory, which takes the whole run from one share to another. */
static void learn_games(trainer *self, double from, double to) {
    sample_list *samples = &self->set.learned;
    shuffle(samples->items, samples->count, sizeof *samples->items, &self->random);
    size_t batches = samples->count / BATCH;
    for (size_t batch = 0; batch < batches; batch++) {
        double progress = from + (to - from) * (double)batch / (double)batches;
        if (progress * REPORTS >= self->reports + 1) {
            self->reports = (int)(progress * REPORTS);
            report(self, progress);
        }
        run_batch(self->net, &self->set, samples->items + batch * BATCH, BATCH, true,
                  &self->recent);
        float warmth = (float)(self->optimiser.steps + 1) / WARM_UP_STEPS;
        take_step(&self->optimiser, self->net, self->rate * fminf(warmth, (float)(1 - progress)),
                  BATCH);
    }
}

static int read_shard(sample_set *set, const char *path) {
    size_t line;
    const char *fault = add_shard(set, path, &line);
    if (!fault)
        return 0;
    return line ? report_error(PROGRAM, "%s: line %zu: %s", path, line, fault)
                : report_error(PROGRAM, "%s: %s", path, fault);
}

/* Each epoch takes the shards in a new order, and as many at a time as memory allows. */
static int train(trainer *self, char **paths, int count, const settings *chosen) {
    double all = (double)chosen->epochs * count;
    bool holds_all = false;
    for (int epoch = 0; epoch < chosen->epochs; epoch++) {
        shuffle(paths, (size_t)count, sizeof *paths, &self->random);
        for (int first = 0, end = 0; first < count; first = end) {
            if (holds_all)
                end = count;
            else
                clear_samples(&self->set);
            while (end < count && self->set.game_count < (size_t)chosen->games_at_once)
                if (read_shard(&self->set, paths[end++]) != 0)
                    return EXIT_FAILURE;
            holds_all = first == 0 && end == count;
            if (epoch == 0)
                fprintf(stderr, "%zu positions from %zu games\n", self->set.learned.count,
                        self->set.game_count);
            learn_games(self, (epoch * count + first) / all, (epoch * count + end) / all);
        }
    }
    if (self->optimiser.steps == 0)
        return report_error(PROGRAM, "too few positions to learn from");
    report(self, 1);
    return 0;
}

static int start_from(model *net, const char *path) {
    struct file_message message;
    size_t size;
    void *data = read_file(path, &size, &message);
    if (!data)
        return report_error(PROGRAM, "%s", message.text);
    bool fits = load_weights(net, data, size);
    free(data);
    return fits ? 0 : report_error(PROGRAM, "%s does not hold whole weights of version 2", path);
}

static int save(model *net, const char *path) {
    static gomoku_weights_v2 weights;
    struct file_message message;
    quantise(net, &weights);
    return save_file(path, &weights, sizeof weights, &message)
               ? 0
               : report_error(PROGRAM, "%s", message.text);
}

int main(int argc, char **argv) {
    settings chosen = {.epochs = 2,
                       .rate_millionths = 4000,
                       .foresight_percent = FORESIGHT_PERCENT,
                       .policy_percent = POLICY_PERCENT,
                       .games_at_once = 500000,
                       .threads = 1,
                       .output = "weights.bin"};
    const struct command_option options[] = {
        TEXT_OPTION("--output", "FILE", "the quantised weights (weights.bin)", &chosen.output),
        TEXT_OPTION("--start", "FILE", "start from these weights, not random ones", &chosen.start),
        INTEGER_OPTION("--epochs", "N", "passes over the data (2)", &chosen.epochs, 1, 1000),
        INTEGER_OPTION("--rate", "N", "the learning rate in millionths (4000)",
                       &chosen.rate_millionths, 1, 1000000),
        INTEGER_OPTION("--foresight", "PERCENT", "the weight of later scores in a label (75)",
                       &chosen.foresight_percent, 0, 100),
        INTEGER_OPTION("--policy", "PERCENT", "the weight of the policy's loss (5)",
                       &chosen.policy_percent, 0, 1000),
        INTEGER_OPTION("--games-at-once", "N", "games in memory, at about 2 KB each (500000)",
                       &chosen.games_at_once, 1, INT32_MAX),
        INTEGER_OPTION("--threads", "N", "cores to use (1)", &chosen.threads, 1, MOST_THREADS),
        INTEGER_OPTION("--seed", "N", "for the first weights and the order (0)", &chosen.seed, 0,
                       INT64_MAX),
        END_OF_OPTIONS,
    };
    const struct command command = {PROGRAM, "SHARD...", "Trains the network on self-play games.",
                                    options, 1,          INT32_MAX};
    int count = parse_command_line(&command, argc, argv);
    static trainer self;
    self.net = create_model((uint64_t)chosen.seed);
    if (!self.net || !use_threads(self.net, (int)chosen.threads))
        return report_error(PROGRAM, "out of memory");
    self.net->policy_weight = (float)chosen.policy_percent / 100;
    self.set.foresight = (float)chosen.foresight_percent / 100;
    self.rate = (float)chosen.rate_millionths / 1e6F;
    self.random = (uint64_t)chosen.seed;
    int status = chosen.start ? start_from(self.net, chosen.start) : 0;
    if (status == 0)
        status = train(&self, argv + 1, count, &chosen);
    if (status == 0)
        status = save(self.net, chosen.output);
    free_samples(&self.set);
    destroy_model(self.net);
    return status;
}
