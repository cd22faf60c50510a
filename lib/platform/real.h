/* Functions of real numbers. They need no libm, whose results differ from platform to platform. */
#ifndef GOMOKU_PLATFORM_REAL_H
#define GOMOKU_PLATFORM_REAL_H

#include <stdint.h>
#include <string.h>

#define GOMOKU_LOG_OF_TWO 0.6931471805599453

/* The layout of an IEEE 754 double. */
enum { GOMOKU_FRACTION_BITS = 52, GOMOKU_EXPONENT_BIAS = 1023 };

/* Splits a positive x into a power of two and a factor, which is from 1 to 2. */
static inline double gomoku_split_real(double x, int *exponent) {
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    *exponent = (int)(bits >> GOMOKU_FRACTION_BITS) - GOMOKU_EXPONENT_BIAS;
    bits -= (uint64_t)*exponent << GOMOKU_FRACTION_BITS;
    memcpy(&x, &bits, sizeof x);
    return x;
}

/* The natural logarithm of a positive x, by the series of 2 artanh(y), to nine places. */
static inline double gomoku_logarithm(double x) {
    enum { LAST_POWER = 19 };
    int exponent;
    double factor = gomoku_split_real(x, &exponent), y = (factor - 1) / (factor + 1), sum = 0;
    for (int power = LAST_POWER; power > 0; power -= 2)
        sum = sum * y * y + 1.0 / power;
    return exponent * GOMOKU_LOG_OF_TWO + 2 * y * sum;
}

/* By Newton's method, from a power of two that is within a factor of two. */
static inline double gomoku_square_root(int32_t number) {
    enum { STEPS = 6 };
    if (number == 0)
        return 0;
    int exponent;
    gomoku_split_real(number, &exponent);
    double root = 1 << exponent / 2;
    for (int step = 0; step < STEPS; step++)
        root = (root + number / root) / 2;
    return root;
}

/* e^x as (1 + y + y^2/2)^1024 with y = x/1024. Up to x = 10 it is right to two parts in 10,000. */
static inline double gomoku_exp_of_positive(double x) {
    enum { SQUARINGS = 10 };
    double step = x / (1 << SQUARINGS), power = 1 + step + step * step / 2;
    for (int squaring = 0; squaring < SQUARINGS; squaring++)
        power *= power;
    return power;
}

#endif
