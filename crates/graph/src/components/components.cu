// A forest in which each vertex points to a lower one, or is a root. A thread joins the trees of one edge.
#include "prelude.cuh"

struct Forest {
  const INDEX *sources, *targets;
  u32* parents;
  u64 edges, vertices;
};

INLINE u64 thread_index() { return u64(blockIdx.x) * blockDim.x + threadIdx.x; }

// Whatever other threads do, a vertex's parent is one of its ancestors, and only ever falls.
INLINE u32 root_of(u32* parents, u32 vertex) {
  const volatile u32* fresh = parents;
  for (u32 parent = fresh[vertex]; parent != vertex;) {
    const u32 grandparent = fresh[parent];
    if (grandparent != parent) atomicMin(parents + vertex, grandparent);
    vertex = parent, parent = grandparent;
  }
  return vertex;
}

extern "C" __global__ void join(const Forest a) {
  const u64 edge = thread_index();
  if (edge >= a.edges) return;
  u32 low = a.sources[edge], high = a.targets[edge];
  for (;;) {
    const u32 first = root_of(a.parents, low), second = root_of(a.parents, high);
    low = min(first, second), high = max(first, second);
    if (low == high || atomicCAS(a.parents + high, high, low) == high) return;
  }
}

extern "C" __global__ void flatten(const Forest a) {
  const u64 vertex = thread_index();
  if (vertex < a.vertices) atomicMin(a.parents + vertex, root_of(a.parents, vertex));
}
