/* What course.py calls: one set of games, and one model that learns from the teacher. */
#include "optimiser.h"
#include "platform/random.h"
#include "walks.h"

#include <stdlib.h>

static sample_set set;
static model *student;
static optimiser steps;
static walk *walks;

/* Returns NULL, or what is wrong. */
const char *course_open(const void *weights, size_t size, size_t walk_count);
bool course_use_threads(int threads);
const char *course_add_shard(const char *path, size_t *line);
size_t course_sample_count(bool held_out);
const gomoku_feature_parts *course_feature_parts(int *count);
int course_pose_samples(bool held_out, const int64_t *indices, const sheet *page);
int course_pose_walks(size_t first, const sheet *page);
void course_teach(size_t first, const sheet *page, float rate, losses *total);
void course_examine(size_t most_samples, losses *total);

/* Writes as many bytes as course_open() was given. */
void course_quantise(void *weights);

const char *course_open(const void *weights, size_t size, size_t walk_count) {
    student = create_model(0);
    walks = calloc(walk_count, sizeof *walks);
    if (!student || !walks)
        return "out of memory";
    if (!load_weights(student, weights, size))
        return "these are not whole weights of version 2";
    student->policy_weight = POLICY_PERCENT / 100.0F;
    set.foresight = FORESIGHT_PERCENT / 100.0F;
    for (size_t index = 0; index < walk_count; index++)
        walks[index].random = gomoku_mix(index);
    return NULL;
}

bool course_use_threads(int threads) {
    return use_threads(student, gomoku_clamp(threads, 1, MOST_THREADS));
}

const char *course_add_shard(const char *path, size_t *line) {
    return add_shard(&set, path, line);
}

size_t course_sample_count(bool held_out) {
    return held_out ? set.held_out.count : set.learned.count;
}

const gomoku_feature_parts *course_feature_parts(int *count) {
    *count = GOMOKU_FEATURES;
    return student->parts;
}

int course_pose_samples(bool held_out, const int64_t *indices, const sheet *page) {
    return pose_samples(student, &set, held_out ? set.held_out.items : set.learned.items, indices,
                        page);
}

int course_pose_walks(size_t first, const sheet *page) {
    return pose_walks(student, &set, walks + first, page);
}

void course_teach(size_t first, const sheet *page, float rate, losses *total) {
    follow_teacher(student, walks + first, page, total);
    take_step(&steps, student, rate, page->entry_count);
}

void course_examine(size_t most_samples, losses *total) {
    size_t count = set.held_out.count < most_samples ? set.held_out.count : most_samples;
    run_batch(student, &set, set.held_out.items, count, false, total);
}

void course_quantise(void *weights) {
    quantise(student, weights);
}
