/* Threads that share arrays, through views, imports and graphs, neither deadlock nor lose a write. */

#define _POSIX_C_SOURCE 200809L

#include <cupola/blas.h>
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

#include "check.h"

enum { THREADS = 4, ROUNDS = 2000 };
static cupola_array_t *identity, *ones, *total, *pair[2];

static void *work(void *side_of) {
    const int side = side_of == pair[1];
    cupola_stream_t *own;
    cupola_array_t *view;
    OK(cupola_device_stream(device, &own));
    OK(cupola_array_slice(total, 0, CUPOLA_UNSET, CUPOLA_UNSET, side ? -1 : 1, &view));
    for (int round = 0; round < ROUNDS; round++) {
        OK(cupola_blas_matmul_into(own, pair[!side], identity, pair[side]));
        OK(cupola_blas_axpy(own, cupola_int(1), ones, view, NULL));
    }
    cupola_array_free(view);
    cupola_stream_free(own);
    return NULL;
}

static void *replay(void *graph) {
    for (int round = 0; round < ROUNDS; round++) OK(cupola_recorded_graph_replay(stream, graph));
    return NULL;
}

static void replay_beside_an_import(void) {
    cupola_array_t *counts = VECTOR(0, 0), *imported;
    struct DLManagedTensorVersioned *tensor;
    cupola_recording_t *recording;
    cupola_recorded_graph_t *graph;
    cupola_stream_t *recorder;
    pthread_t thread;
    OK(cupola_array_to_dlpack(stream, counts, &tensor));
    OK(cupola_array_from_dlpack(stream, tensor, &imported));
    OK(cupola_stream_record(stream, &recording));
    OK(cupola_recording_stream(recording, &recorder));
    OK(cupola_blas_axpy(recorder, cupola_int(1), ones, counts, NULL));
    OK(cupola_recording_finish(recording, &graph));
    pthread_create(&thread, NULL, replay, graph);
    for (int round = 0; round < ROUNDS; round++) {
        OK(cupola_blas_axpy(stream, cupola_int(1), ones, imported, NULL));
    }
    pthread_join(thread, NULL);
    HOLDS(counts, 2 * ROUNDS, 2 * ROUNDS);
}

static void *fork_and_write(void *array) {
    bool is_host;
    int status;
    OK(cupola_device_is_host(device, &is_host));
    if (fork() == 0) {
        alarm(10);
        _exit(cupola_array_fill(stream, array, cupola_int(0)) != (is_host ? CUPOLA_OK : CUPOLA_ERROR_FORKED));
    }
    assert(wait(&status) > 0 && status == 0);
    return NULL;
}

/* The child has no thread that would end the claim. */
static void fork_while_claimed(void *array, void *raw_stream) {
    pthread_t thread;
    (void)raw_stream;
    pthread_create(&thread, NULL, fork_and_write, array);
    pthread_join(thread, NULL);
}

int main(void) {
    pthread_t threads[THREADS];
    start();
    identity = MATRIX(2, 1, 0, 0, 1), ones = VECTOR(1, 1), total = VECTOR(0, 0);
    for (int side = 0; side < 2; side++) pair[side] = MATRIX(2, 1, 2, 3, 4);
    for (int i = 0; i < THREADS; i++) pthread_create(&threads[i], NULL, work, pair[i % 2]);
    for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
    HOLDS(pair[0], 1, 2, 3, 4);
    HOLDS(total, THREADS * ROUNDS, THREADS * ROUNDS);
    replay_beside_an_import();
    OK(cupola_stream_lend(stream, NULL, 0, &total, 1, fork_while_claimed, total));
    puts("done");
    return 0;
}
