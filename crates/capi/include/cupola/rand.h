/*
 * Random numbers. A seed gives the same ones on every device, and in every language.
 *
 * Generated from crates/capi/src/api by `cargo xtask bindings`.
 */

#ifndef CUPOLA_RAND_H
#define CUPOLA_RAND_H

#include <cupola/core.h>

#ifdef __cplusplus
extern "C" {
#endif

/* One of cuRAND's pseudorandom engines. */
typedef int32_t cupola_rand_engine_t;
enum {
    CUPOLA_RAND_ENGINE_XORWOW = 0,
    CUPOLA_RAND_ENGINE_MRG32K3A = 1,
    CUPOLA_RAND_ENGINE_MTGP32 = 2,
    CUPOLA_RAND_ENGINE_MT19937 = 3,
    CUPOLA_RAND_ENGINE_PHILOX = 4
};

/* A generator of cuRAND's, for matching other programs that use it. The host needs cuRAND too. */
typedef struct cupola_rand_curand_t cupola_rand_curand_t;
void cupola_rand_curand_free(cupola_rand_curand_t *handle);

/*
 * Sobol's points, which fill a cube more evenly than random ones. A draw has the shape
 * `[points, dimensions]`. The host needs cuRAND too.
 */
typedef struct cupola_rand_sobol_t cupola_rand_sobol_t;
void cupola_rand_sobol_free(cupola_rand_sobol_t *handle);

/*
 * Random numbers from Philox4x32-10. An element's value depends only on the seed, the substream
 * and its position in the sequence. In a recorded graph, each replay draws new ones.
 */
typedef struct cupola_rand_generator_t cupola_rand_generator_t;
void cupola_rand_generator_free(cupola_rand_generator_t *handle);

/* Which of a seed's sequences to use. */
typedef struct cupola_rand_generator_options_t {
    size_t size;
    /* Below 2^32. Give each process or GPU of a job its own. */
    size_t substream;
} cupola_rand_generator_options_t;
#define CUPOLA_RAND_GENERATOR_OPTIONS_INIT \
    {offsetof(cupola_rand_generator_options_t, substream) + sizeof(size_t), \
     0}

/* A range of integers. */
typedef struct cupola_rand_integer_options_t {
    size_t size;
    /* Whether `high` itself may come. */
    bool endpoint;
    /* An integer type. By default i64, or that of the output. */
    cupola_dtype_t dtype;
} cupola_rand_integer_options_t;
#define CUPOLA_RAND_INTEGER_OPTIONS_INIT \
    {offsetof(cupola_rand_integer_options_t, dtype) + sizeof(cupola_dtype_t), \
     false, CUPOLA_NO_CHOICE}

/* The type of the numbers. */
typedef struct cupola_rand_float_options_t {
    size_t size;
    /* A float type. By default f32, or that of the output. */
    cupola_dtype_t dtype;
} cupola_rand_float_options_t;
#define CUPOLA_RAND_FLOAT_OPTIONS_INIT \
    {offsetof(cupola_rand_float_options_t, dtype) + sizeof(cupola_dtype_t), \
     CUPOLA_NO_CHOICE}

/* A generator on the stream's device, in cuRAND's default ordering. */
cupola_status_t cupola_rand_curand_new(
    const cupola_stream_t *stream, cupola_rand_engine_t engine, uint64_t seed,
    cupola_rand_curand_t **result);

/* The engine's words, as u32. */
cupola_status_t cupola_rand_curand_words(
    const cupola_stream_t *stream, const cupola_rand_curand_t *curand, const size_t *shape,
    size_t shape_count, cupola_array_t **result);

/* `words` into `out`. */
cupola_status_t cupola_rand_curand_words_into(
    const cupola_stream_t *stream, const cupola_rand_curand_t *curand, cupola_array_t *out);

/* Uniform numbers from `low` to before `high`, scaled from cuRAND's. */
cupola_status_t cupola_rand_curand_uniform(
    const cupola_stream_t *stream, const cupola_rand_curand_t *curand, double low, double high,
    const size_t *shape, size_t shape_count, const cupola_rand_float_options_t *options,
    cupola_array_t **result);

/* `uniform` into `out`. */
cupola_status_t cupola_rand_curand_uniform_into(
    const cupola_stream_t *stream, const cupola_rand_curand_t *curand, double low, double high,
    cupola_array_t *out, const cupola_rand_float_options_t *options);

/* Normal numbers with this mean and standard deviation. */
cupola_status_t cupola_rand_curand_normal(
    const cupola_stream_t *stream, const cupola_rand_curand_t *curand, double mean,
    double deviation, const size_t *shape, size_t shape_count,
    const cupola_rand_float_options_t *options, cupola_array_t **result);

/* `normal` into `out`. */
cupola_status_t cupola_rand_curand_normal_into(
    const cupola_stream_t *stream, const cupola_rand_curand_t *curand, double mean,
    double deviation, cupola_array_t *out, const cupola_rand_float_options_t *options);

/* Numbers whose logarithms are normal. */
cupola_status_t cupola_rand_curand_log_normal(
    const cupola_stream_t *stream, const cupola_rand_curand_t *curand, double mean,
    double deviation, const size_t *shape, size_t shape_count,
    const cupola_rand_float_options_t *options, cupola_array_t **result);

/* `log_normal` into `out`. */
cupola_status_t cupola_rand_curand_log_normal_into(
    const cupola_stream_t *stream, const cupola_rand_curand_t *curand, double mean,
    double deviation, cupola_array_t *out, const cupola_rand_float_options_t *options);

/* A generator on the stream's device. */
cupola_status_t cupola_rand_generator_new(
    const cupola_stream_t *stream, uint64_t seed,
    const cupola_rand_generator_options_t *options, cupola_rand_generator_t **result);

/* A generator on the stream's device that goes on from a `state`, wherever that was saved. */
cupola_status_t cupola_rand_generator_from_state(
    const cupola_stream_t *stream, const char *state, cupola_rand_generator_t **result);

/* All that its future numbers depend on, as one line of text. Synchronises. */
cupola_status_t cupola_rand_generator_state(
    const cupola_stream_t *stream, const cupola_rand_generator_t *generator, char **result);

/* Moves on as drawing `count` elements would, in constant time. */
cupola_status_t cupola_rand_generator_skip(
    const cupola_stream_t *stream, const cupola_rand_generator_t *generator, uint64_t count);

/* Moves to `position`, ahead or back. */
cupola_status_t cupola_rand_generator_seek(
    const cupola_stream_t *stream, const cupola_rand_generator_t *generator, uint64_t position);

/* A generator on the stream's device whose numbers are independent of this one's. */
cupola_status_t cupola_rand_generator_spawn(
    const cupola_stream_t *stream, const cupola_rand_generator_t *generator,
    cupola_rand_generator_t **result);

/* Uniform numbers from `low` to before `high`. */
cupola_status_t cupola_rand_generator_uniform(
    const cupola_stream_t *stream, const cupola_rand_generator_t *generator, double low,
    double high, const size_t *shape, size_t shape_count,
    const cupola_rand_float_options_t *options, cupola_array_t **result);

/* `uniform` into `out`. */
cupola_status_t cupola_rand_generator_uniform_into(
    const cupola_stream_t *stream, const cupola_rand_generator_t *generator, double low,
    double high, cupola_array_t *out, const cupola_rand_float_options_t *options);

/* Normal numbers with this mean and standard deviation. */
cupola_status_t cupola_rand_generator_normal(
    const cupola_stream_t *stream, const cupola_rand_generator_t *generator, double mean,
    double deviation, const size_t *shape, size_t shape_count,
    const cupola_rand_float_options_t *options, cupola_array_t **result);

/* `normal` into `out`. */
cupola_status_t cupola_rand_generator_normal_into(
    const cupola_stream_t *stream, const cupola_rand_generator_t *generator, double mean,
    double deviation, cupola_array_t *out, const cupola_rand_float_options_t *options);

/* Numbers whose logarithms are normal. */
cupola_status_t cupola_rand_generator_log_normal(
    const cupola_stream_t *stream, const cupola_rand_generator_t *generator, double mean,
    double deviation, const size_t *shape, size_t shape_count,
    const cupola_rand_float_options_t *options, cupola_array_t **result);

/* `log_normal` into `out`. */
cupola_status_t cupola_rand_generator_log_normal_into(
    const cupola_stream_t *stream, const cupola_rand_generator_t *generator, double mean,
    double deviation, cupola_array_t *out, const cupola_rand_float_options_t *options);

/* Exponential numbers, whose mean is `scale`. */
cupola_status_t cupola_rand_generator_exponential(
    const cupola_stream_t *stream, const cupola_rand_generator_t *generator, double scale,
    const size_t *shape, size_t shape_count, const cupola_rand_float_options_t *options,
    cupola_array_t **result);

/* `exponential` into `out`. */
cupola_status_t cupola_rand_generator_exponential_into(
    const cupola_stream_t *stream, const cupola_rand_generator_t *generator, double scale,
    cupola_array_t *out, const cupola_rand_float_options_t *options);

/* Gamma numbers with the shape parameter `alpha`. Their mean is `alpha * scale`. */
cupola_status_t cupola_rand_generator_gamma(
    const cupola_stream_t *stream, const cupola_rand_generator_t *generator, double alpha,
    double scale, const size_t *shape, size_t shape_count,
    const cupola_rand_float_options_t *options, cupola_array_t **result);

/* `gamma` into `out`. */
cupola_status_t cupola_rand_generator_gamma_into(
    const cupola_stream_t *stream, const cupola_rand_generator_t *generator, double alpha,
    double scale, cupola_array_t *out, const cupola_rand_float_options_t *options);

/* Poisson counts of i64 with this mean. */
cupola_status_t cupola_rand_generator_poisson(
    const cupola_stream_t *stream, const cupola_rand_generator_t *generator, double mean,
    const size_t *shape, size_t shape_count, cupola_array_t **result);

/* `poisson` into `out`. */
cupola_status_t cupola_rand_generator_poisson_into(
    const cupola_stream_t *stream, const cupola_rand_generator_t *generator, double mean,
    cupola_array_t *out);

/* Bools that are true with this probability. */
cupola_status_t cupola_rand_generator_bernoulli(
    const cupola_stream_t *stream, const cupola_rand_generator_t *generator, double probability,
    const size_t *shape, size_t shape_count, cupola_array_t **result);

/* `bernoulli` into `out`. */
cupola_status_t cupola_rand_generator_bernoulli_into(
    const cupola_stream_t *stream, const cupola_rand_generator_t *generator, double probability,
    cupola_array_t *out);

/* Integers from `low` to before `high`, each exactly as likely as any other. */
cupola_status_t cupola_rand_generator_integers(
    const cupola_stream_t *stream, const cupola_rand_generator_t *generator, cupola_value_t low,
    cupola_value_t high, const size_t *shape, size_t shape_count,
    const cupola_rand_integer_options_t *options, cupola_array_t **result);

/* `integers` into `out`. */
cupola_status_t cupola_rand_generator_integers_into(
    const cupola_stream_t *stream, const cupola_rand_generator_t *generator, cupola_value_t low,
    cupola_value_t high, cupola_array_t *out, const cupola_rand_integer_options_t *options);

/* The positions along the last axis, as i64, in a random order for each row. */
cupola_status_t cupola_rand_generator_permutation(
    const cupola_stream_t *stream, const cupola_rand_generator_t *generator,
    const size_t *shape, size_t shape_count, cupola_array_t **result);

/* `permutation` into `out`. */
cupola_status_t cupola_rand_generator_permutation_into(
    const cupola_stream_t *stream, const cupola_rand_generator_t *generator,
    cupola_array_t *out);

/* The plain sequence, in 1 to 20,000 dimensions. */
cupola_status_t cupola_rand_sobol_new(
    const cupola_stream_t *stream, size_t dimensions, cupola_rand_sobol_t **result);

/* The scrambled sequence, which has 2^32 points and no seed. */
cupola_status_t cupola_rand_sobol_scrambled(
    const cupola_stream_t *stream, size_t dimensions, cupola_rand_sobol_t **result);

/* Moves to the point with this index. */
cupola_status_t cupola_rand_sobol_seek(
    const cupola_stream_t *stream, const cupola_rand_sobol_t *sobol, uint64_t point);

/* The next points, with every coordinate from `low` to before `high`. */
cupola_status_t cupola_rand_sobol_uniform(
    const cupola_stream_t *stream, const cupola_rand_sobol_t *sobol, double low, double high,
    const size_t *shape, size_t shape_count, const cupola_rand_float_options_t *options,
    cupola_array_t **result);

/* `uniform` into `out`. */
cupola_status_t cupola_rand_sobol_uniform_into(
    const cupola_stream_t *stream, const cupola_rand_sobol_t *sobol, double low, double high,
    cupola_array_t *out, const cupola_rand_float_options_t *options);

/* The next points, with each coordinate turned into its quantile of a normal distribution. */
cupola_status_t cupola_rand_sobol_normal(
    const cupola_stream_t *stream, const cupola_rand_sobol_t *sobol, double mean,
    double deviation, const size_t *shape, size_t shape_count,
    const cupola_rand_float_options_t *options, cupola_array_t **result);

/* `normal` into `out`. */
cupola_status_t cupola_rand_sobol_normal_into(
    const cupola_stream_t *stream, const cupola_rand_sobol_t *sobol, double mean,
    double deviation, cupola_array_t *out, const cupola_rand_float_options_t *options);

#ifdef __cplusplus
}
#endif

#endif
