/*
 * The endless supply of positions that the teacher labels for the model. A "walk" starts from a
 * position of a real game, and goes on for a few moves that are drawn from the teacher's policy.
 */
#ifndef BENCH_TRAIN_TEACHER_WALKS_H
#define BENCH_TRAIN_TEACHER_WALKS_H

#include "sheets.h"

/* It starts zeroed but for its seed. An empty path begins anew when it is next posed. */
typedef struct walk {
    game path;
    uint64_t random;
} walk;

/* Fills a sheet with the next quiet position of each walk. The set must have learned samples. */
int pose_walks(model *net, const sample_set *set, walk *walks, const sheet *page);

/*
 * Leaves the model's gradient towards the labels and logits that the teacher wrote on that sheet,
 * and moves each walk on.
 */
void follow_teacher(model *net, walk *walks, const sheet *page, losses *total);

#endif
