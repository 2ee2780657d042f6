/*
 * Devices, streams, arrays, expressions, and kernels of your own.
 *
 * Generated from crates/capi/src/api by `cargo xtask bindings`.
 */

#ifndef CUPOLA_CORE_H
#define CUPOLA_CORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/*
 * A function that can fail returns a cupola_status_t, and leaves its results through its last
 * pointers, which must not point into its arguments. After a failure the results are zero, and
 * cupola_last_error() says why.
 *
 * Each handle that a function gives must be freed, once, in any order; freeing NULL does nothing.
 * Until then it may be used from any threads at once. Any other null pointer is refused, but for
 * options, an empty list, and an argument that may be left out.
 */

/* CUPOLA_OK, or one of the CUPOLA_ERROR_ values. */
typedef int32_t cupola_status_t;
#define CUPOLA_OK 0

/* Leaves out an optional number. */
#define CUPOLA_UNSET INT64_MIN
/* Leaves out an optional choice. */
#define CUPOLA_NO_CHOICE (-1)

/* The message of this thread's last failure, or "". It is valid until this thread's next failure. */
const char *cupola_last_error(void);

/* Frees text that a function gave. */
void cupola_text_free(char *text);

/* Is given its context, and the pointer that is lent. It must return, and not jump or throw. */
typedef void (*cupola_callback_t)(void *context, void *lent);

/* As dlpack.h defines them. */
struct DLManagedTensor;
struct DLManagedTensorVersioned;

/*
 * For a Python extension: the destructor of a capsule that holds one of those tensors, given
 * PyCapsule_IsValid and PyCapsule_GetPointer.
 */
void (*cupola_capsule_destructor(
    int (*is_valid)(void *, const char *), void *(*get_pointer)(void *, const char *)))(void *);

struct cupola_array_t;
struct cupola_expr_t;

/*
 * A number, an array, an expression, or the bytes of a kernel's struct, made by one of the functions
 * below. A number takes the type that is needed, if it fits. A value owns nothing.
 */
typedef struct cupola_value_t {
    int32_t kind;
    union {
        double parts[2];
        int64_t integer;
        uint64_t natural;
        struct {
            const void *start;
            size_t size;
        } memory;
    } as;
} cupola_value_t;

static inline cupola_value_t cupola_int(int64_t integer) {
    cupola_value_t value = {1, {{0, 0}}};
    value.as.integer = integer;
    return value;
}

static inline cupola_value_t cupola_uint(uint64_t natural) {
    cupola_value_t value = {2, {{0, 0}}};
    value.as.natural = natural;
    return value;
}

static inline cupola_value_t cupola_complex(double real, double imag) {
    cupola_value_t value = {4, {{0, 0}}};
    value.as.parts[0] = real;
    value.as.parts[1] = imag;
    return value;
}

static inline cupola_value_t cupola_real(double real) {
    cupola_value_t value = cupola_complex(real, 0);
    value.kind = 3;
    return value;
}

static inline cupola_value_t cupola_bytes(const void *start, size_t size) {
    cupola_value_t value = {7, {{0, 0}}};
    value.as.memory.start = start;
    value.as.memory.size = size;
    return value;
}

static inline cupola_value_t cupola_of_array(const struct cupola_array_t *array) {
    cupola_value_t value = cupola_bytes(array, 0);
    value.kind = 5;
    return value;
}

static inline cupola_value_t cupola_of_expr(const struct cupola_expr_t *expr) {
    cupola_value_t value = cupola_bytes(expr, 0);
    value.kind = 6;
    return value;
}

/* The function of an expression that has this name. */
typedef int32_t cupola_binary_t;
enum {
    CUPOLA_BINARY_ADD = 0,
    CUPOLA_BINARY_SUB = 1,
    CUPOLA_BINARY_MUL = 2,
    CUPOLA_BINARY_DIV = 3,
    CUPOLA_BINARY_FLOOR_DIV = 4,
    CUPOLA_BINARY_REM = 5,
    CUPOLA_BINARY_POW = 6,
    CUPOLA_BINARY_BITAND = 7,
    CUPOLA_BINARY_BITOR = 8,
    CUPOLA_BINARY_BITXOR = 9,
    CUPOLA_BINARY_SHL = 10,
    CUPOLA_BINARY_SHR = 11,
    CUPOLA_BINARY_EQ = 12,
    CUPOLA_BINARY_NE = 13,
    CUPOLA_BINARY_LT = 14,
    CUPOLA_BINARY_LE = 15,
    CUPOLA_BINARY_GT = 16,
    CUPOLA_BINARY_GE = 17,
    CUPOLA_BINARY_MINIMUM = 18,
    CUPOLA_BINARY_MAXIMUM = 19
};

/* An element type. A bool is one byte, and a complex number two floats. */
typedef int32_t cupola_dtype_t;
enum {
    CUPOLA_BOOL = 0,
    CUPOLA_U8 = 1,
    CUPOLA_I8 = 2,
    CUPOLA_U16 = 3,
    CUPOLA_I16 = 4,
    CUPOLA_U32 = 5,
    CUPOLA_I32 = 6,
    CUPOLA_U64 = 7,
    CUPOLA_I64 = 8,
    CUPOLA_F16 = 9,
    CUPOLA_BF16 = 10,
    CUPOLA_F32 = 11,
    CUPOLA_F64 = 12,
    CUPOLA_COMPLEX_F32 = 13,
    CUPOLA_COMPLEX_F64 = 14
};

/* The half of a square matrix, diagonal included, that a routine reads or writes. */
typedef int32_t cupola_triangle_t;
enum {
    CUPOLA_TRIANGLE_LOWER = 0,
    CUPOLA_TRIANGLE_UPPER = 1
};

/* Whether a triangular matrix has the diagonal that is stored, or ones. */
typedef int32_t cupola_diagonal_t;
enum {
    CUPOLA_DIAGONAL_STORED = 0,
    CUPOLA_DIAGONAL_UNIT = 1
};

/* What went wrong. Later releases may add more. */
enum {
    /* Shapes, axes or layouts do not fit the operation. */
    CUPOLA_ERROR_SHAPE = 1,
    /* An index lies outside its axis. */
    CUPOLA_ERROR_OUT_OF_BOUNDS = 2,
    /* A size overflows, or passes a documented limit. */
    CUPOLA_ERROR_TOO_LARGE = 3,
    /* A missing argument, a wrong element type, an output that overlaps an input, or the like. */
    CUPOLA_ERROR_INVALID_ARGUMENT = 4,
    /* An array belongs to another device than the stream. */
    CUPOLA_ERROR_WRONG_DEVICE = 5,
    /* The device, or the host, has too little free memory. */
    CUPOLA_ERROR_OUT_OF_MEMORY = 6,
    /* The machine has no NVIDIA driver, or not the GPU that was asked for. */
    CUPOLA_ERROR_NO_DEVICE = 7,
    /* The driver, a toolkit library or one of its symbols is missing or unusable. */
    CUPOLA_ERROR_LOAD = 8,
    /* NVRTC refused a kernel. */
    CUPOLA_ERROR_COMPILE = 9,
    /* The driver or a vendor library returned a failure. */
    CUPOLA_ERROR_VENDOR = 10,
    /* An earlier fault ended all work on this GPU. Only a new process recovers. */
    CUPOLA_ERROR_CONTEXT_LOST = 11,
    /* The process was forked after CUDA started. */
    CUPOLA_ERROR_FORKED = 12,
    /* This device cannot do what was asked. */
    CUPOLA_ERROR_UNSUPPORTED = 13,
    /* A file could not be read or written. */
    CUPOLA_ERROR_IO = 14,
    /* A file's contents are damaged, or are not what was asked for. */
    CUPOLA_ERROR_FORMAT = 15,
    /* Something else is using an array, and waiting could deadlock. Later it may work. */
    CUPOLA_ERROR_BUSY = 16,
    /* A matrix has a pivot of 0. */
    CUPOLA_ERROR_SINGULAR = 17,
    /* A matrix is not positive definite. */
    CUPOLA_ERROR_NOT_POSITIVE_DEFINITE = 18,
    /* An input holds a NaN or an infinity. */
    CUPOLA_ERROR_NOT_FINITE = 19,
    /* An iteration did not reach its tolerance. */
    CUPOLA_ERROR_NOT_CONVERGED = 20,
    /* A fault in Cupola itself. */
    CUPOLA_ERROR_INTERNAL = 21
};

/* Elements on one device, or a view of them. The memory lives as long as any of its views. */
typedef struct cupola_array_t cupola_array_t;
void cupola_array_free(cupola_array_t *handle);

/* A GPU, or the host's processors. Its streams and arrays outlive the handle. */
typedef struct cupola_device_t cupola_device_t;
void cupola_device_free(cupola_device_t *handle);

/*
 * A calculation on arrays, element by element, that has not run yet. However long, it runs as
 * one kernel. Shapes broadcast as in NumPy. Operands have one type, and nothing is promoted:
 * `cast` them. The arrays are read when it is evaluated.
 */
typedef struct cupola_expr_t cupola_expr_t;
void cupola_expr_free(cupola_expr_t *handle);

/*
 * Notes the operations that are given to its stream, and runs none of them.
 *
 * Shapes and numbers are fixed now, and the contents of arrays are not. Arrays that are made
 * meanwhile are zero until the first replay. An operation that synchronises is refused.
 */
typedef struct cupola_recording_t cupola_recording_t;
void cupola_recording_free(cupola_recording_t *handle);

/*
 * Operations that are replayed at the cost of one launch. It keeps the arrays that it uses
 * alive.
 */
typedef struct cupola_recorded_graph_t cupola_recorded_graph_t;
void cupola_recorded_graph_free(cupola_recorded_graph_t *handle);

/*
 * A kernel of your own. Its signature lists its parameters, as in `f32, In<f32>, InOut<f32>,
 * Out<i64>, Struct<16>`: numbers, arrays that it reads, changes or only writes, and structs of
 * so many bytes. The compiler holds the code to it, and each launch the arguments.
 */
typedef struct cupola_kernel_t cupola_kernel_t;
void cupola_kernel_free(cupola_kernel_t *handle);

/*
 * Unified memory, which the CPU and one GPU work on in place, and which may be larger than the
 * GPU's. It is slow to allocate and to release, so keep it.
 */
typedef struct cupola_managed_t cupola_managed_t;
void cupola_managed_free(cupola_managed_t *handle);

/*
 * Host memory that one GPU can copy to and from while the CPU goes on working. It is slow to
 * allocate and to release, so keep it.
 */
typedef struct cupola_pinned_t cupola_pinned_t;
void cupola_pinned_free(cupola_pinned_t *handle);

/* CUDA source, with its macros, headers and options. Each of those gives a new program. */
typedef struct cupola_program_t cupola_program_t;
void cupola_program_free(cupola_program_t *handle);

/* Kernels that were loaded together, and the variables that they share. */
typedef struct cupola_kernel_module_t cupola_kernel_module_t;
void cupola_kernel_module_free(cupola_kernel_module_t *handle);

/*
 * A sequence of operations on one device. On a GPU they return once they are queued, unless
 * they say that they synchronise. Any array may be used on any stream of its device, from any
 * thread. Releasing a stream waits for the work that is left.
 */
typedef struct cupola_stream_t cupola_stream_t;
void cupola_stream_free(cupola_stream_t *handle);

/*
 * A point in a stream. Arrays need no events to be safe across streams: these are for timing,
 * and for orders that no array expresses.
 */
typedef struct cupola_event_t cupola_event_t;
void cupola_event_free(cupola_event_t *handle);

/* The axis to work along. */
typedef struct cupola_axis_options_t {
    size_t size;
    /* A negative one counts from the end. */
    int64_t axis;
} cupola_axis_options_t;
#define CUPOLA_AXIS_OPTIONS_INIT \
    {offsetof(cupola_axis_options_t, axis) + sizeof(int64_t), \
     -1}

/* How to sort. */
typedef struct cupola_sort_options_t {
    size_t size;
    /* A negative one counts from the end. */
    int64_t axis;
} cupola_sort_options_t;
#define CUPOLA_SORT_OPTIONS_INIT \
    {offsetof(cupola_sort_options_t, axis) + sizeof(int64_t), \
     -1}

/* What a block has besides its threads. */
typedef struct cupola_launch_options_t {
    size_t size;
    /* The dynamic shared memory of each block. */
    size_t shared_bytes;
} cupola_launch_options_t;
#define CUPOLA_LAUNCH_OPTIONS_INIT \
    {offsetof(cupola_launch_options_t, shared_bytes) + sizeof(size_t), \
     0}

/* The elements to move, counted in row-major order, and where to. */
typedef struct cupola_prefetch_options_t {
    size_t size;
    /* The first. */
    size_t start;
    /* The one after the last. By default, the end. */
    int64_t stop;
    /* Moves them to the CPU, and not to the GPU. */
    bool to_host;
} cupola_prefetch_options_t;
#define CUPOLA_PREFETCH_OPTIONS_INIT \
    {offsetof(cupola_prefetch_options_t, to_host) + sizeof(bool), \
     0, CUPOLA_UNSET, false}

/* The axes to fold. */
typedef struct cupola_reduce_options_t {
    size_t size;
    /* By default all of them. */
    const int64_t *axes;
    size_t axes_count;
    /* Leaves the folded axes in the result, with length 1. */
    bool keep_dims;
} cupola_reduce_options_t;
#define CUPOLA_REDUCE_OPTIONS_INIT \
    {offsetof(cupola_reduce_options_t, keep_dims) + sizeof(bool), \
     NULL, 0, false}

/* Joins arrays of one type along `axis`. Their other axes must agree. */
cupola_status_t cupola_concatenate(
    const cupola_stream_t *stream, cupola_array_t *const *parts, size_t parts_count,
    int64_t axis, cupola_array_t **result);

/* The number of visible GPUs. It is 0 with no NVIDIA driver. */
cupola_status_t cupola_gpu_count(size_t *result);

/* The library's version, such as "0.1.0". */
cupola_status_t cupola_version(char **result);

/*
 * Starts the driver and loads each of NVIDIA's libraries, just as calls would, and reports on
 * them.
 *
 * `is_healthy`: Whether nothing needs fixing. A machine with no GPU is healthy. `text`: The
 * report for people, with a remedy for each problem. `json`: The report as the command's
 * `--json` gives it.
 */
cupola_status_t cupola_doctor(bool *is_healthy, char **text, char **json);

/*
 * Has Cupola look for a toolkit in `folder` too, unless it has chosen one already or the
 * variable CUPOLA_TOOLKIT is set. It may be a toolkit's root, or the target of `pip install`.
 */
cupola_status_t cupola_suggest_toolkit(const char *folder);

/* The element type. */
cupola_status_t cupola_array_dtype(const cupola_array_t *array, cupola_dtype_t *result);

/*
 * The length of each axis.
 *
 * The list lives as long as the handle.
 */
cupola_status_t cupola_array_shape(
    const cupola_array_t *array, const size_t **result, size_t *result_count);

/*
 * The distance between neighbours along each axis, in elements.
 *
 * The list lives as long as the handle.
 */
cupola_status_t cupola_array_strides(
    const cupola_array_t *array, const int64_t **result, size_t *result_count);

/* The number of elements. */
cupola_status_t cupola_array_size(const cupola_array_t *array, size_t *result);

/* Whether the elements lie in row-major order, with no gaps. */
cupola_status_t cupola_array_is_contiguous(const cupola_array_t *array, bool *result);

/*
 * False for broadcasts and windows, the indices of a sparse matrix, and imports that are
 * read-only or may overlap themselves.
 */
cupola_status_t cupola_array_is_writable(const cupola_array_t *array, bool *result);

/* Where the elements are. */
cupola_status_t cupola_array_device(const cupola_array_t *array, cupola_device_t **result);

/* False if the two share no element. */
cupola_status_t cupola_array_may_overlap(
    const cupola_array_t *array, const cupola_array_t *other, bool *result);

/* A contiguous copy. */
cupola_status_t cupola_array_copy(
    const cupola_stream_t *stream, const cupola_array_t *array, cupola_array_t **result);

/*
 * A contiguous copy on the stream's device, from whichever device the array is on. To or from
 * the host it synchronises.
 */
cupola_status_t cupola_array_to_device(
    const cupola_stream_t *stream, const cupola_array_t *array, cupola_array_t **result);

/* Overwrites the elements with those of `source`, which is broadcast to this shape. */
cupola_status_t cupola_array_copy_from(
    const cupola_stream_t *stream, cupola_array_t *array, const cupola_array_t *source);

/* Sets every element to a number. */
cupola_status_t cupola_array_fill(
    const cupola_stream_t *stream, cupola_array_t *array, cupola_value_t value);

/*
 * Overwrites the elements from ordinary memory of the same size, in row-major order. The memory
 * has been read when this returns. Above 256 KiB it synchronises.
 */
cupola_status_t cupola_array_write(
    const cupola_stream_t *stream, cupola_array_t *array, const void *memory,
    size_t memory_size);

/* Copies the elements to ordinary memory of the same size, in row-major order. Synchronises. */
cupola_status_t cupola_array_read(
    const cupola_stream_t *stream, const cupola_array_t *array, void *memory,
    size_t memory_size);

/*
 * Writes a `.npy` file. One that exists is replaced only once the new one is whole.
 * Synchronises.
 */
cupola_status_t cupola_array_save_npy(
    const cupola_stream_t *stream, const cupola_array_t *array, const char *path);

/* The positions `indices` of `axis`. Negative ones count from the end. Synchronises. */
cupola_status_t cupola_array_take(
    const cupola_stream_t *stream, const cupola_array_t *array, const cupola_array_t *indices,
    int64_t axis, cupola_array_t **result);

/* A copy in rising order along an axis. It is stable, and NaNs come last. */
cupola_status_t cupola_array_sort(
    const cupola_stream_t *stream, const cupola_array_t *array,
    const cupola_sort_options_t *options, cupola_array_t **result);

/* `sort` into `out`. */
cupola_status_t cupola_array_sort_into(
    const cupola_stream_t *stream, const cupola_array_t *array, cupola_array_t *out,
    const cupola_sort_options_t *options);

/* The positions along an axis that `sort` takes its elements from. */
cupola_status_t cupola_array_argsort(
    const cupola_stream_t *stream, const cupola_array_t *array,
    const cupola_sort_options_t *options, cupola_array_t **result);

/* `argsort` into `out`. */
cupola_status_t cupola_array_argsort_into(
    const cupola_stream_t *stream, const cupola_array_t *array, cupola_array_t *out,
    const cupola_sort_options_t *options);

/* One function of this array and `other`, with no expression to build. */
cupola_status_t cupola_array_binary(
    const cupola_stream_t *stream, const cupola_array_t *array, cupola_binary_t function,
    cupola_value_t other, cupola_array_t **result);

/* `binary` into `out`. */
cupola_status_t cupola_array_binary_into(
    const cupola_stream_t *stream, const cupola_array_t *array, cupola_binary_t function,
    cupola_value_t other, cupola_array_t *out);

/* `binary`, with `other` on the left. */
cupola_status_t cupola_array_binary_reflected(
    const cupola_stream_t *stream, const cupola_array_t *array, cupola_binary_t function,
    cupola_value_t other, cupola_array_t **result);

/* `binary_reflected` into `out`. */
cupola_status_t cupola_array_binary_reflected_into(
    const cupola_stream_t *stream, const cupola_array_t *array, cupola_binary_t function,
    cupola_value_t other, cupola_array_t *out);

/* Replaces the elements with their `binary`. */
cupola_status_t cupola_array_binary_in_place(
    const cupola_stream_t *stream, cupola_array_t *array, cupola_binary_t function,
    cupola_value_t other);

/* An array of zeros. */
cupola_status_t cupola_array_zeros(
    const cupola_stream_t *stream, const size_t *shape, size_t shape_count,
    cupola_dtype_t dtype, cupola_array_t **result);

/* An array with a number everywhere. */
cupola_status_t cupola_array_full(
    const cupola_stream_t *stream, const size_t *shape, size_t shape_count,
    cupola_value_t value, cupola_dtype_t dtype, cupola_array_t **result);

/* The `n` by `n` identity matrix. */
cupola_status_t cupola_array_eye(
    const cupola_stream_t *stream, size_t n, cupola_dtype_t dtype, cupola_array_t **result);

/* `start`, `start + step` and so on, stopping before `stop`. */
cupola_status_t cupola_array_arange(
    const cupola_stream_t *stream, cupola_value_t start, cupola_value_t stop,
    cupola_value_t step, cupola_dtype_t dtype, cupola_array_t **result);

/* A copy of ordinary memory that holds the elements in row-major order. */
cupola_status_t cupola_array_from_memory(
    const cupola_stream_t *stream, const void *memory, size_t memory_size, const size_t *shape,
    size_t shape_count, cupola_dtype_t dtype, cupola_array_t **result);

/* Reads a `.npy` file, of whatever element type it has. */
cupola_status_t cupola_array_load_npy(
    const cupola_stream_t *stream, const char *path, cupola_array_t **result);

/* The array as the start of an expression. */
cupola_status_t cupola_array_expr(const cupola_array_t *array, cupola_expr_t **result);

/* Replaces the elements with `expr`, in which the expression `current` stands for them. */
cupola_status_t cupola_array_update(
    const cupola_stream_t *stream, cupola_array_t *array, const cupola_expr_t *expr);

/* Where the element whose indices are all 0 lies. Touch it only while a stream lends the array. */
cupola_status_t cupola_array_address(const cupola_array_t *array, void **result);

/*
 * A view of another library's memory, which must outlive it and its views. `first` is the
 * element whose indices are all 0, and `strides` count elements. It is ordered as by
 * `from_dlpack`.
 */
cupola_status_t cupola_array_from_raw_parts(
    const cupola_stream_t *stream, void *first, const size_t *shape, size_t shape_count,
    const int64_t *strides, size_t strides_count, cupola_dtype_t dtype, cupola_array_t **result);

/*
 * A view of another library's tensor, which works on it through `stream`. Each operation on the
 * view runs after all that is on that stream, and before all that is put there later.
 *
 * Unless this fails, it takes over the tensor, and calls its deleter once the last view is
 * gone. Work on it may then still be queued, in the order of `stream`.
 */
cupola_status_t cupola_array_from_dlpack(
    const cupola_stream_t *stream, struct DLManagedTensorVersioned *tensor,
    cupola_array_t **result);

/* `from_dlpack`, for a tensor from before DLPack 1.0. */
cupola_status_t cupola_array_from_legacy_dlpack(
    const cupola_stream_t *stream, struct DLManagedTensor *tensor, cupola_array_t **result);

/*
 * A tensor for another library, which works on it through `stream`, and must call its deleter.
 * From now on each operation on this memory runs after all that is on that stream, and before
 * all that is put there later.
 */
cupola_status_t cupola_array_to_dlpack(
    const cupola_stream_t *stream, const cupola_array_t *array,
    struct DLManagedTensorVersioned **result);

/* `to_dlpack`, for a library from before DLPack 1.0. The array must be writable. */
cupola_status_t cupola_array_to_legacy_dlpack(
    const cupola_stream_t *stream, const cupola_array_t *array, struct DLManagedTensor **result);

/* Queues a copy from pinned memory of the same shape and type. */
cupola_status_t cupola_array_copy_from_pinned(
    const cupola_stream_t *stream, cupola_array_t *array, const cupola_pinned_t *source);

/* Queues a copy to pinned memory of the same shape and type. */
cupola_status_t cupola_array_copy_to_pinned(
    const cupola_stream_t *stream, const cupola_array_t *array, const cupola_pinned_t *target);

/*
 * A view of every `step`th position of `axis` from `start` to before `stop`, by Python's rules
 * for slices: either may be left out, or count from the end.
 *
 * `start` may be CUPOLA_UNSET. `stop` may be CUPOLA_UNSET.
 */
cupola_status_t cupola_array_slice(
    const cupola_array_t *array, int64_t axis, int64_t start, int64_t stop, int64_t step,
    cupola_array_t **result);

/* A view of one position of `axis`, without that axis. */
cupola_status_t cupola_array_at(
    const cupola_array_t *array, int64_t axis, int64_t index, cupola_array_t **result);

/* A view with a new axis of length 1, which becomes `axis` of the result. */
cupola_status_t cupola_array_expand_dims(
    const cupola_array_t *array, int64_t axis, cupola_array_t **result);

/* A view with the axes in reverse order: the transpose of a matrix. */
cupola_status_t cupola_array_transpose(const cupola_array_t *array, cupola_array_t **result);

/* A view whose axis `i` is axis `order[i]`. */
cupola_status_t cupola_array_permute(
    const cupola_array_t *array, const int64_t *order, size_t order_count,
    cupola_array_t **result);

/* A view with two axes exchanged. */
cupola_status_t cupola_array_swap_axes(
    const cupola_array_t *array, int64_t a, int64_t b, cupola_array_t **result);

/*
 * A view of the same elements under another shape, of which one length may be -1. It never
 * copies: where no strides can do that, it is an error.
 */
cupola_status_t cupola_array_reshape(
    const cupola_array_t *array, const int64_t *shape, size_t shape_count,
    cupola_array_t **result);

/* A read-only view that repeats the array to `shape`, by NumPy's rules. */
cupola_status_t cupola_array_broadcast_to(
    const cupola_array_t *array, const size_t *shape, size_t shape_count,
    cupola_array_t **result);

/*
 * A read-only view of the runs of `length` along `axis` that start every `step` positions. That
 * axis counts the runs, and a new last axis goes through each.
 */
cupola_status_t cupola_array_windows(
    const cupola_array_t *array, int64_t axis, size_t length, size_t step,
    cupola_array_t **result);

/* A view in which the last axis, of length 2, has become each number's two parts. */
cupola_status_t cupola_array_as_complex(const cupola_array_t *array, cupola_array_t **result);

/* A view with one more axis at the end, which holds each complex number's two parts. */
cupola_status_t cupola_array_as_real(const cupola_array_t *array, cupola_array_t **result);

/* Opens "host", "cuda" or "cuda:N". */
cupola_status_t cupola_device_new(const char *name, cupola_device_t **result);

/*
 * The first GPU, or the host if there is none, unless the variable CUPOLA_DEVICE names a
 * device. A GPU that is present and unusable is an error.
 */
cupola_status_t cupola_device_best(cupola_device_t **result);

/* The host's processors. Operations on it finish before they return. */
cupola_status_t cupola_device_host(cupola_device_t **result);

/* The GPU with this number among the visible ones. */
cupola_status_t cupola_device_cuda(size_t ordinal, cupola_device_t **result);

/* A new stream. */
cupola_status_t cupola_device_stream(const cupola_device_t *device, cupola_stream_t **result);

/*
 * A new stream on which operations overlap unless one writes an array that the other uses. The
 * results are those of running them in order.
 */
cupola_status_t cupola_device_concurrent_stream(
    const cupola_device_t *device, cupola_stream_t **result);

/* The GPU's product name, or "CPU". */
cupola_status_t cupola_device_name(const cupola_device_t *device, char **result);

/* Whether this is the host. */
cupola_status_t cupola_device_is_host(const cupola_device_t *device, bool *result);

/* The N of "cuda:N", or -1 for the host. */
cupola_status_t cupola_device_ordinal(const cupola_device_t *device, int64_t *result);

/* Why `best` gave the host, if it did so for want of a GPU. */
cupola_status_t cupola_device_fallback_reason(const cupola_device_t *device, char **result);

/*
 * The compute capability.
 *
 * `major`: 9 for an H100, and 0 for the host. `minor`: The number after the point.
 */
cupola_status_t cupola_device_capability(
    const cupola_device_t *device, size_t *major, size_t *minor);

/*
 * The free and the total memory.
 *
 * `available`: What is not in use. `total`: All that it has.
 */
cupola_status_t cupola_device_memory(
    const cupola_device_t *device, size_t *available, size_t *total);

/*
 * The memory that Cupola holds here.
 *
 * `in_use`: What arrays and workspaces take. `peak`: The most that has been in use. `reserved`:
 * What is in use or kept for reuse.
 */
cupola_status_t cupola_device_pool_stats(
    const cupola_device_t *device, size_t *in_use, size_t *peak, size_t *reserved);

/* Gives memory that is kept for reuse back to the driver. Synchronises the device's streams. */
cupola_status_t cupola_device_trim(const cupola_device_t *device);

/* Whether the work before this event has finished. Never blocks. */
cupola_status_t cupola_event_is_done(const cupola_event_t *event, bool *result);

/* Blocks until the work before this event has finished. */
cupola_status_t cupola_event_synchronize(const cupola_event_t *event);

/* The seconds from `start` to this event on their device. Waits for both. */
cupola_status_t cupola_event_duration_since(
    const cupola_event_t *event, const cupola_event_t *start, double *result);

/* A number, an array or an expression, as an expression of `dtype`. */
cupola_status_t cupola_expr_of(cupola_value_t value, cupola_dtype_t dtype, cupola_expr_t **result);

/* Stands for the elements of whichever array of `dtype` is given an `update`. */
cupola_status_t cupola_expr_current(cupola_dtype_t dtype, cupola_expr_t **result);

/* The type of its values. */
cupola_status_t cupola_expr_dtype(const cupola_expr_t *expr, cupola_dtype_t *result);

/* Computes the expression. It is broadcast to the shape of an output. */
cupola_status_t cupola_expr_eval(
    const cupola_stream_t *stream, const cupola_expr_t *expr, cupola_array_t **result);

/* `eval` into `out`. */
cupola_status_t cupola_expr_eval_into(
    const cupola_stream_t *stream, const cupola_expr_t *expr, cupola_array_t *out);

/* The negative. */
cupola_status_t cupola_expr_neg(const cupola_expr_t *expr, cupola_expr_t **result);

/* The absolute value. The most negative integer stays as it is. */
cupola_status_t cupola_expr_abs(const cupola_expr_t *expr, cupola_expr_t **result);

/* The square. */
cupola_status_t cupola_expr_square(const cupola_expr_t *expr, cupola_expr_t **result);

/* -1, 0 or 1; NaN for NaN. */
cupola_status_t cupola_expr_sign(const cupola_expr_t *expr, cupola_expr_t **result);

/* The square root. */
cupola_status_t cupola_expr_sqrt(const cupola_expr_t *expr, cupola_expr_t **result);

/* e to this power. */
cupola_status_t cupola_expr_exp(const cupola_expr_t *expr, cupola_expr_t **result);

/* The natural logarithm. */
cupola_status_t cupola_expr_log(const cupola_expr_t *expr, cupola_expr_t **result);

/* The sine. */
cupola_status_t cupola_expr_sin(const cupola_expr_t *expr, cupola_expr_t **result);

/* The cosine. */
cupola_status_t cupola_expr_cos(const cupola_expr_t *expr, cupola_expr_t **result);

/* The tangent. */
cupola_status_t cupola_expr_tan(const cupola_expr_t *expr, cupola_expr_t **result);

/* The hyperbolic sine. */
cupola_status_t cupola_expr_sinh(const cupola_expr_t *expr, cupola_expr_t **result);

/* The hyperbolic cosine. */
cupola_status_t cupola_expr_cosh(const cupola_expr_t *expr, cupola_expr_t **result);

/* The hyperbolic tangent. */
cupola_status_t cupola_expr_tanh(const cupola_expr_t *expr, cupola_expr_t **result);

/* The real part. */
cupola_status_t cupola_expr_real(const cupola_expr_t *expr, cupola_expr_t **result);

/* The imaginary part. */
cupola_status_t cupola_expr_imag(const cupola_expr_t *expr, cupola_expr_t **result);

/* The complex conjugate. */
cupola_status_t cupola_expr_conj(const cupola_expr_t *expr, cupola_expr_t **result);

/* The angle to the positive real axis, from -pi to pi. */
cupola_status_t cupola_expr_angle(const cupola_expr_t *expr, cupola_expr_t **result);

/* Whether any part is NaN. */
cupola_status_t cupola_expr_is_nan(const cupola_expr_t *expr, cupola_expr_t **result);

/* Whether any part is infinite. */
cupola_status_t cupola_expr_is_infinite(const cupola_expr_t *expr, cupola_expr_t **result);

/* Whether no part is NaN or infinite. */
cupola_status_t cupola_expr_is_finite(const cupola_expr_t *expr, cupola_expr_t **result);

/* Rounded down. */
cupola_status_t cupola_expr_floor(const cupola_expr_t *expr, cupola_expr_t **result);

/* Rounded up. */
cupola_status_t cupola_expr_ceil(const cupola_expr_t *expr, cupola_expr_t **result);

/* Rounded toward zero. */
cupola_status_t cupola_expr_trunc(const cupola_expr_t *expr, cupola_expr_t **result);

/* Rounded to the nearest integer, and halves to the even one. */
cupola_status_t cupola_expr_round(const cupola_expr_t *expr, cupola_expr_t **result);

/* The cube root. */
cupola_status_t cupola_expr_cbrt(const cupola_expr_t *expr, cupola_expr_t **result);

/* 2 to this power. */
cupola_status_t cupola_expr_exp2(const cupola_expr_t *expr, cupola_expr_t **result);

/* `exp(x) - 1`, accurate near 0. */
cupola_status_t cupola_expr_expm1(const cupola_expr_t *expr, cupola_expr_t **result);

/* The logarithm to base 2. */
cupola_status_t cupola_expr_log2(const cupola_expr_t *expr, cupola_expr_t **result);

/* The logarithm to base 10. */
cupola_status_t cupola_expr_log10(const cupola_expr_t *expr, cupola_expr_t **result);

/* `log(1 + x)`, accurate near 0. */
cupola_status_t cupola_expr_log1p(const cupola_expr_t *expr, cupola_expr_t **result);

/* The inverse sine. */
cupola_status_t cupola_expr_asin(const cupola_expr_t *expr, cupola_expr_t **result);

/* The inverse cosine. */
cupola_status_t cupola_expr_acos(const cupola_expr_t *expr, cupola_expr_t **result);

/* The inverse tangent. */
cupola_status_t cupola_expr_atan(const cupola_expr_t *expr, cupola_expr_t **result);

/* The inverse hyperbolic sine. */
cupola_status_t cupola_expr_asinh(const cupola_expr_t *expr, cupola_expr_t **result);

/* The inverse hyperbolic cosine. */
cupola_status_t cupola_expr_acosh(const cupola_expr_t *expr, cupola_expr_t **result);

/* The inverse hyperbolic tangent. */
cupola_status_t cupola_expr_atanh(const cupola_expr_t *expr, cupola_expr_t **result);

/* The error function. */
cupola_status_t cupola_expr_erf(const cupola_expr_t *expr, cupola_expr_t **result);

/* `1 - erf(x)`, accurate for large values. */
cupola_status_t cupola_expr_erfc(const cupola_expr_t *expr, cupola_expr_t **result);

/* The gamma function. */
cupola_status_t cupola_expr_gamma(const cupola_expr_t *expr, cupola_expr_t **result);

/* The logarithm of the gamma function's absolute value. */
cupola_status_t cupola_expr_lgamma(const cupola_expr_t *expr, cupola_expr_t **result);

/* The sum. Integers wrap. */
cupola_status_t cupola_expr_add(
    const cupola_expr_t *expr, cupola_value_t other, cupola_expr_t **result);

/* The difference. */
cupola_status_t cupola_expr_sub(
    const cupola_expr_t *expr, cupola_value_t other, cupola_expr_t **result);

/* The product. */
cupola_status_t cupola_expr_mul(
    const cupola_expr_t *expr, cupola_value_t other, cupola_expr_t **result);

/* The quotient. For integers there is `floor_div`. */
cupola_status_t cupola_expr_div(
    const cupola_expr_t *expr, cupola_value_t other, cupola_expr_t **result);

/* The quotient, rounded down. An integer's by 0 is 0. */
cupola_status_t cupola_expr_floor_div(
    const cupola_expr_t *expr, cupola_value_t other, cupola_expr_t **result);

/* The remainder, which has the divisor's sign. An integer's by 0 is 0. */
cupola_status_t cupola_expr_rem(
    const cupola_expr_t *expr, cupola_value_t other, cupola_expr_t **result);

/* This to the power `other`. */
cupola_status_t cupola_expr_pow(
    const cupola_expr_t *expr, cupola_value_t other, cupola_expr_t **result);

/* The bits that both have. */
cupola_status_t cupola_expr_bitand(
    const cupola_expr_t *expr, cupola_value_t other, cupola_expr_t **result);

/* The bits that either has. */
cupola_status_t cupola_expr_bitor(
    const cupola_expr_t *expr, cupola_value_t other, cupola_expr_t **result);

/* The bits that just one has. */
cupola_status_t cupola_expr_bitxor(
    const cupola_expr_t *expr, cupola_value_t other, cupola_expr_t **result);

/* The bits shifted up. */
cupola_status_t cupola_expr_shl(
    const cupola_expr_t *expr, cupola_value_t other, cupola_expr_t **result);

/* The bits shifted down. Signed types keep their sign. */
cupola_status_t cupola_expr_shr(
    const cupola_expr_t *expr, cupola_value_t other, cupola_expr_t **result);

/* Whether the two are equal. */
cupola_status_t cupola_expr_eq(
    const cupola_expr_t *expr, cupola_value_t other, cupola_expr_t **result);

/* Whether the two differ. */
cupola_status_t cupola_expr_ne(
    const cupola_expr_t *expr, cupola_value_t other, cupola_expr_t **result);

/* Whether this is less. */
cupola_status_t cupola_expr_lt(
    const cupola_expr_t *expr, cupola_value_t other, cupola_expr_t **result);

/* Whether this is less or equal. */
cupola_status_t cupola_expr_le(
    const cupola_expr_t *expr, cupola_value_t other, cupola_expr_t **result);

/* Whether this is greater. */
cupola_status_t cupola_expr_gt(
    const cupola_expr_t *expr, cupola_value_t other, cupola_expr_t **result);

/* Whether this is greater or equal. */
cupola_status_t cupola_expr_ge(
    const cupola_expr_t *expr, cupola_value_t other, cupola_expr_t **result);

/* The smaller of the two; NaN if either is. */
cupola_status_t cupola_expr_minimum(
    const cupola_expr_t *expr, cupola_value_t other, cupola_expr_t **result);

/* The larger of the two; NaN if either is. */
cupola_status_t cupola_expr_maximum(
    const cupola_expr_t *expr, cupola_value_t other, cupola_expr_t **result);

/* The angle of the point whose y is this and whose x is `other`. */
cupola_status_t cupola_expr_atan2(
    const cupola_expr_t *expr, cupola_value_t other, cupola_expr_t **result);

/* The root of the sum of both squares, without overflow. */
cupola_status_t cupola_expr_hypot(
    const cupola_expr_t *expr, cupola_value_t other, cupola_expr_t **result);

/* This magnitude with the sign of `other`. */
cupola_status_t cupola_expr_copysign(
    const cupola_expr_t *expr, cupola_value_t other, cupola_expr_t **result);

/* The complex number with this real part and that imaginary part. */
cupola_status_t cupola_expr_complex(
    const cupola_expr_t *expr, cupola_value_t other, cupola_expr_t **result);

/* Every bit flipped; for bools, the opposite. */
cupola_status_t cupola_expr_invert(const cupola_expr_t *expr, cupola_expr_t **result);

/*
 * The values as another type. Integers wrap. A float goes to an integer toward zero,
 * saturating, and NaN to 0. Complex numbers lose their imaginary part.
 */
cupola_status_t cupola_expr_cast(
    const cupola_expr_t *expr, cupola_dtype_t dtype, cupola_expr_t **result);

/* The nearest value from `low` to `high`. */
cupola_status_t cupola_expr_clip(
    const cupola_expr_t *expr, cupola_value_t low, cupola_value_t high, cupola_expr_t **result);

/* `yes` where this is true, and `no` elsewhere. One of the two must be more than a number. */
cupola_status_t cupola_expr_select(
    const cupola_expr_t *expr, cupola_value_t yes, cupola_value_t no, cupola_expr_t **result);

/* The sum. Bools and integers widen to 64 bits. */
cupola_status_t cupola_expr_sum(
    const cupola_stream_t *stream, const cupola_expr_t *expr,
    const cupola_reduce_options_t *options, cupola_array_t **result);

/* `sum` into `out`. */
cupola_status_t cupola_expr_sum_into(
    const cupola_stream_t *stream, const cupola_expr_t *expr, cupola_array_t *out,
    const cupola_reduce_options_t *options);

/* The product. Bools and integers widen to 64 bits. */
cupola_status_t cupola_expr_prod(
    const cupola_stream_t *stream, const cupola_expr_t *expr,
    const cupola_reduce_options_t *options, cupola_array_t **result);

/* `prod` into `out`. */
cupola_status_t cupola_expr_prod_into(
    const cupola_stream_t *stream, const cupola_expr_t *expr, cupola_array_t *out,
    const cupola_reduce_options_t *options);

/* The mean, which for bools and integers is of f64. */
cupola_status_t cupola_expr_mean(
    const cupola_stream_t *stream, const cupola_expr_t *expr,
    const cupola_reduce_options_t *options, cupola_array_t **result);

/* `mean` into `out`. */
cupola_status_t cupola_expr_mean_into(
    const cupola_stream_t *stream, const cupola_expr_t *expr, cupola_array_t *out,
    const cupola_reduce_options_t *options);

/* Whether any element is not zero. */
cupola_status_t cupola_expr_any(
    const cupola_stream_t *stream, const cupola_expr_t *expr,
    const cupola_reduce_options_t *options, cupola_array_t **result);

/* `any` into `out`. */
cupola_status_t cupola_expr_any_into(
    const cupola_stream_t *stream, const cupola_expr_t *expr, cupola_array_t *out,
    const cupola_reduce_options_t *options);

/* Whether no element is zero. */
cupola_status_t cupola_expr_all(
    const cupola_stream_t *stream, const cupola_expr_t *expr,
    const cupola_reduce_options_t *options, cupola_array_t **result);

/* `all` into `out`. */
cupola_status_t cupola_expr_all_into(
    const cupola_stream_t *stream, const cupola_expr_t *expr, cupola_array_t *out,
    const cupola_reduce_options_t *options);

/* The least element, or NaN if there is one. */
cupola_status_t cupola_expr_min(
    const cupola_stream_t *stream, const cupola_expr_t *expr,
    const cupola_reduce_options_t *options, cupola_array_t **result);

/* `min` into `out`. */
cupola_status_t cupola_expr_min_into(
    const cupola_stream_t *stream, const cupola_expr_t *expr, cupola_array_t *out,
    const cupola_reduce_options_t *options);

/* The greatest element, or NaN if there is one. */
cupola_status_t cupola_expr_max(
    const cupola_stream_t *stream, const cupola_expr_t *expr,
    const cupola_reduce_options_t *options, cupola_array_t **result);

/* `max` into `out`. */
cupola_status_t cupola_expr_max_into(
    const cupola_stream_t *stream, const cupola_expr_t *expr, cupola_array_t *out,
    const cupola_reduce_options_t *options);

/* The position of the first least element, counted through the axes in row-major order. */
cupola_status_t cupola_expr_argmin(
    const cupola_stream_t *stream, const cupola_expr_t *expr,
    const cupola_reduce_options_t *options, cupola_array_t **result);

/* `argmin` into `out`. */
cupola_status_t cupola_expr_argmin_into(
    const cupola_stream_t *stream, const cupola_expr_t *expr, cupola_array_t *out,
    const cupola_reduce_options_t *options);

/* The position of the first greatest element, counted through the axes in row-major order. */
cupola_status_t cupola_expr_argmax(
    const cupola_stream_t *stream, const cupola_expr_t *expr,
    const cupola_reduce_options_t *options, cupola_array_t **result);

/* `argmax` into `out`. */
cupola_status_t cupola_expr_argmax_into(
    const cupola_stream_t *stream, const cupola_expr_t *expr, cupola_array_t *out,
    const cupola_reduce_options_t *options);

/* Each element plus all before it along an axis. */
cupola_status_t cupola_expr_cumsum(
    const cupola_stream_t *stream, const cupola_expr_t *expr,
    const cupola_axis_options_t *options, cupola_array_t **result);

/* `cumsum` into `out`. */
cupola_status_t cupola_expr_cumsum_into(
    const cupola_stream_t *stream, const cupola_expr_t *expr, cupola_array_t *out,
    const cupola_axis_options_t *options);

/* Compiles `source`, or finds it in the kernel cache, and loads the kernel with this C++ name. */
cupola_status_t cupola_kernel_compile(
    const cupola_device_t *device, const char *source, const char *name, const char *signature,
    cupola_kernel_t **result);

/* The module that it is part of, and that has its variables. */
cupola_status_t cupola_kernel_module(
    const cupola_kernel_t *kernel, cupola_kernel_module_t **result);

/* The most threads in a block that its registers and `__launch_bounds__` allow. */
cupola_status_t cupola_kernel_max_block(const cupola_kernel_t *kernel, size_t *result);

/* The most dynamic shared memory that a block can have on this GPU. */
cupola_status_t cupola_kernel_max_shared_bytes(const cupola_kernel_t *kernel, size_t *result);

/*
 * How many blocks of `block` threads run at once. Without one, it finds the best size.
 *
 * `block` may be CUPOLA_UNSET. `block`: The threads in a block. `resident_blocks`: On the whole
 * GPU.
 */
cupola_status_t cupola_kernel_occupancy(
    const cupola_kernel_t *kernel, int64_t block, const cupola_launch_options_t *options,
    size_t *block_result, size_t *resident_blocks);

/*
 * Queues `grid` blocks of `block` threads. Each has one to three sizes. Arrays must be
 * contiguous. Nothing can check that the kernel stays within them, or leaves an `In` alone.
 */
cupola_status_t cupola_kernel_launch(
    const cupola_stream_t *stream, const cupola_kernel_t *kernel, const size_t *grid,
    size_t grid_count, const size_t *block, size_t block_count, const cupola_value_t *arguments,
    size_t arguments_count, const cupola_launch_options_t *options);

/* Has the driver compile PTX. */
cupola_status_t cupola_kernel_module_from_ptx(
    const cupola_device_t *device, const char *ptx, cupola_kernel_module_t **result);

/* Loads a cubin, a fatbin or PTX, which must be as NVIDIA's tools made it. */
cupola_status_t cupola_kernel_module_from_image(
    const cupola_device_t *device, const void *image, size_t image_size,
    cupola_kernel_module_t **result);

/*
 * The kernel called `name`. A program's has the signature that it was declared with. Of an
 * image's, only the number and sizes of the parameters are checked.
 */
cupola_status_t cupola_kernel_module_kernel(
    const cupola_kernel_module_t *kernel_module, const char *name, const char *signature,
    cupola_kernel_t **result);

/* Overwrites the `__device__` or `__constant__` variable `name` with the elements of `source`. */
cupola_status_t cupola_kernel_module_write_global(
    const cupola_stream_t *stream, const cupola_kernel_module_t *kernel_module,
    const char *name, const cupola_array_t *source);

/* A copy of the `__device__` or `__constant__` variable `name`, as a row of `dtype`. */
cupola_status_t cupola_kernel_module_read_global(
    const cupola_stream_t *stream, const cupola_kernel_module_t *kernel_module,
    const char *name, cupola_dtype_t dtype, cupola_array_t **result);

/* Zeros, whose pages start on the host. */
cupola_status_t cupola_managed_zeros(
    const cupola_device_t *device, const size_t *shape, size_t shape_count,
    cupola_dtype_t dtype, cupola_managed_t **result);

/* The memory as an array, for any operation. */
cupola_status_t cupola_managed_array(const cupola_managed_t *managed, cupola_array_t **result);

/* Waits for the work that writes the memory, and gives `callback` its address, to read from. */
cupola_status_t cupola_managed_lend(
    const cupola_managed_t *managed, cupola_callback_t callback, void *context);

/* Waits for all work on the memory, and gives `callback` its address, to read and write. */
cupola_status_t cupola_managed_lend_mut(
    const cupola_managed_t *managed, cupola_callback_t callback, void *context);

/* Queues a move of pages, which is much faster than having them move on first touch. */
cupola_status_t cupola_managed_prefetch(
    const cupola_stream_t *stream, const cupola_managed_t *managed,
    const cupola_prefetch_options_t *options);

/* Zeroed memory for copies to and from `device`. */
cupola_status_t cupola_pinned_zeros(
    const cupola_device_t *device, const size_t *shape, size_t shape_count,
    cupola_dtype_t dtype, cupola_pinned_t **result);

/* The element type. */
cupola_status_t cupola_pinned_dtype(const cupola_pinned_t *pinned, cupola_dtype_t *result);

/*
 * The length of each axis.
 *
 * The list lives as long as the handle.
 */
cupola_status_t cupola_pinned_shape(
    const cupola_pinned_t *pinned, const size_t **result, size_t *result_count);

/* Waits for all copies of the memory, and gives `callback` its address, to read and write. */
cupola_status_t cupola_pinned_lend_mut(
    const cupola_pinned_t *pinned, cupola_callback_t callback, void *context);

/* Waits for all copies of the memory, and overwrites it from ordinary memory of the same size. */
cupola_status_t cupola_pinned_write(
    const cupola_pinned_t *pinned, const void *memory, size_t memory_size);

/* Waits for all copies of the memory, and copies it to ordinary memory of the same size. */
cupola_status_t cupola_pinned_read(const cupola_pinned_t *pinned, void *memory, size_t memory_size);

/* A program in C++17. It may include the toolkit's headers, where those are installed. */
cupola_status_t cupola_program_new(const char *source, cupola_program_t **result);

/* With what errors and profilers call the source, in place of `kernel.cu`. */
cupola_status_t cupola_program_file_name(
    const cupola_program_t *program, const char *name, cupola_program_t **result);

/* With a macro that stands for one line of code. */
cupola_status_t cupola_program_define(
    const cupola_program_t *program, const char *name, const char *code,
    cupola_program_t **result);

/* With `text` for each `#include` that spells out `name`. */
cupola_status_t cupola_program_header(
    const cupola_program_t *program, const char *name, const char *text,
    cupola_program_t **result);

/* With a folder that `#include` looks in, before the toolkit's. */
cupola_status_t cupola_program_include_folder(
    const cupola_program_t *program, const char *folder, cupola_program_t **result);

/* With one of NVRTC's options, such as `--use_fast_math`. */
cupola_status_t cupola_program_option(
    const cupola_program_t *program, const char *option, cupola_program_t **result);

/* With a kernel declared by its C++ name, which the compiler holds to `signature`. */
cupola_status_t cupola_program_kernel(
    const cupola_program_t *program, const char *name, const char *signature,
    cupola_program_t **result);

/* Compiles the program, or finds it in the kernel cache, and loads it. */
cupola_status_t cupola_program_compile(
    const cupola_program_t *program, const cupola_device_t *device,
    cupola_kernel_module_t **result);

/* Queues the recorded operations, on any stream of the graph's device. */
cupola_status_t cupola_recorded_graph_replay(
    const cupola_stream_t *stream, const cupola_recorded_graph_t *recorded_graph);

/* The stream that records. */
cupola_status_t cupola_recording_stream(
    const cupola_recording_t *recording, cupola_stream_t **result);

/* Ends the recording, and makes its graph. */
cupola_status_t cupola_recording_finish(
    const cupola_recording_t *recording, cupola_recorded_graph_t **result);

/* Begins a recording. This stream stays as it is. */
cupola_status_t cupola_stream_record(const cupola_stream_t *stream, cupola_recording_t **result);

/*
 * A stream whose operations go straight to another library's `cudaStream_t`, which must be of
 * the device's primary context. Null is the legacy default stream. It must live until this
 * stream and every array that was used on it are gone.
 */
cupola_status_t cupola_stream_from_raw(
    const cupola_device_t *device, void *raw, cupola_stream_t **result);

/*
 * Gives `callback` a `cudaStream_t`, or on the host null. Work that it queues there on the
 * `address` of these arrays is ordered like any operation, and keeps their memory alive.
 */
cupola_status_t cupola_stream_lend(
    const cupola_stream_t *stream, cupola_array_t *const *reads, size_t reads_count,
    cupola_array_t *const *writes, size_t writes_count, cupola_callback_t callback,
    void *context);

/* The device that it runs on. */
cupola_status_t cupola_stream_device(const cupola_stream_t *stream, cupola_device_t **result);

/* Blocks until all work queued so far has finished, and reports any fault in it. */
cupola_status_t cupola_stream_synchronize(const cupola_stream_t *stream);

/* An event that is done when all work queued so far is. */
cupola_status_t cupola_stream_event(const cupola_stream_t *stream, cupola_event_t **result);

/* Makes later work on this stream wait for `event`, which may be of another device. */
cupola_status_t cupola_stream_wait(const cupola_stream_t *stream, const cupola_event_t *event);

#ifdef __cplusplus
}
#endif

#endif
