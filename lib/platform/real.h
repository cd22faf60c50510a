/* Functions of real numbers. They need no libm, whose results differ from platform to platform. */
#ifndef GOMOKU_PLATFORM_REAL_H
#define GOMOKU_PLATFORM_REAL_H

/* e^x as (1 + y + y^2/2)^1024 with y = x/1024. Up to x = 10 it is right to two parts in 10,000. */
static inline double gomoku_exp_of_positive(double x) {
    enum { SQUARINGS = 10 };
    double step = x / (1 << SQUARINGS), power = 1 + step + step * step / 2;
    for (int squaring = 0; squaring < SQUARINGS; squaring++)
        power *= power;
    return power;
}

#endif
