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
