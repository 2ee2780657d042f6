/* DLPack both ways, lending, and managed memory. */

#include <cupola/blas.h>

#include "check.h"

/* The layout that dlpack.h gives it. */
struct DLManagedTensorVersioned {
    uint32_t major, minor;
    void *context;
    void (*deleter)(struct DLManagedTensorVersioned *);
    uint64_t flags;
    void *data;
    int32_t device_type, device_id, rank;
    uint8_t code, bits;
    uint16_t lanes;
    int64_t *shape, *strides;
    uint64_t byte_offset;
};
typedef struct DLManagedTensorVersioned tensor_t;

static int deletions;

static void count_deletion(tensor_t *tensor) {
    (void)tensor;
    deletions++;
}

static void dlpack(void) {
    cupola_array_t *ours = VECTOR(1, 2, 3, 4), *theirs, *view;
    tensor_t *exported, copy;
    void *address;
    OK(cupola_array_to_dlpack(stream, ours, &exported));
    OK(cupola_array_address(ours, &address));
    assert(exported->major == 1 && exported->data == address && exported->flags == 0);
    assert(exported->code == 2 && exported->bits == 64 && exported->rank == 1 && exported->shape[0] == 4);

    /* The last two elements, as a tensor of our own. */
    copy = *exported, copy.deleter = count_deletion;
    copy.shape = (int64_t[]){2}, copy.strides = NULL, copy.byte_offset = 16;
    OK(cupola_array_from_dlpack(stream, &copy, &theirs));
    OK(cupola_blas_scal(stream, cupola_int(10), theirs));
    HOLDS(ours, 1, 2, 30, 40);
    OK(cupola_array_slice(ours, 0, 1, 3, 1, &view));
    REFUSED(cupola_array_copy_from(stream, view, theirs), INVALID_ARGUMENT, "overlaps");
    cupola_array_free(view);
    cupola_array_free(ours);
    OK(cupola_array_at(theirs, 0, -1, &view));
    cupola_array_free(theirs);
    HOLDS(view, 40);
    assert(deletions == 0);
    cupola_array_free(view);
    assert(deletions == 1);

    OK(cupola_array_from_raw_parts(stream, (double *)address + 3, SIZES(2), COUNTED(int64_t, -2), CUPOLA_F64, &view));
    HOLDS(view, 40, 2);
    cupola_array_free(view);

    copy.flags = 1;
    OK(cupola_array_from_dlpack(stream, &copy, &theirs));
    REFUSED(cupola_array_fill(stream, theirs, cupola_int(0)), INVALID_ARGUMENT, "read-only");
    cupola_array_free(theirs);
    copy.flags = 0, copy.strides = (int64_t[]){0};
    OK(cupola_array_from_dlpack(stream, &copy, &theirs));
    REFUSED(cupola_array_fill(stream, theirs, cupola_int(0)), INVALID_ARGUMENT, "read-only");
    HOLDS(theirs, 30, 30);
    cupola_array_free(theirs);

    copy.strides[0] = INT64_MAX;
    REFUSED(cupola_array_from_dlpack(stream, &copy, &theirs), TOO_LARGE, "overflow");
    copy.strides = NULL, copy.byte_offset = 3;
    REFUSED(cupola_array_from_dlpack(stream, &copy, &theirs), INVALID_ARGUMENT, "aligned");
    copy.shape[0] = -1;
    REFUSED(cupola_array_from_dlpack(stream, &copy, &theirs), TOO_LARGE, "overflows");
    copy.rank = -1;
    REFUSED(cupola_array_from_dlpack(stream, &copy, &theirs), TOO_LARGE, "not -1");
    copy.lanes = 4;
    REFUSED(cupola_array_from_dlpack(stream, &copy, &theirs), UNSUPPORTED, "lanes: 4");
    copy.device_id = 99, copy.device_type = 2;
    REFUSED(cupola_array_from_dlpack(stream, &copy, &theirs), WRONG_DEVICE, "(2, 99)");
    copy.major = 2;
    REFUSED(cupola_array_from_dlpack(stream, &copy, &theirs), UNSUPPORTED, "DLPack 2.0");
    assert(deletions == 3);
    exported->deleter(exported);
}

static void while_lent(void *array, void *raw_stream) {
    bool is_host;
    OK(cupola_device_is_host(device, &is_host));
    assert((raw_stream == NULL) == is_host);
    REFUSED(cupola_array_fill(stream, array, cupola_int(0)), BUSY, "inside a callback");
    deletions = -1;
}

static void add_one(void *context, void *elements) {
    (void)context;
    ((double *)elements)[1] += 1;
}

static void lending(void) {
    cupola_array_t *x = VECTOR(1, 2);
    cupola_managed_t *managed;
    void *address;
    OK(cupola_stream_lend(stream, NULL, 0, &x, 1, while_lent, x));
    assert(deletions == -1);

    OK(cupola_managed_zeros(device, SIZES(2), CUPOLA_F64, &managed));
    OK(cupola_managed_array(managed, &x));
    OK(cupola_managed_prefetch(stream, managed, NULL));
    OK(cupola_array_fill(stream, x, cupola_int(5)));
    OK(cupola_managed_lend_mut(managed, add_one, NULL));
    cupola_managed_free(managed);
    HOLDS(x, 5, 6);
    OK(cupola_array_address(x, &address));
    REFUSED(cupola_array_write(stream, x, address, 16), INVALID_ARGUMENT, "`memory` overlaps");
}

int main(void) {
    start();
    dlpack();
    lending();
    puts("done");
    return 0;
}
