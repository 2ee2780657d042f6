use cupola_graph::*;

fn every_kernel<W: Weight, I: SparseIndex>(stream: &Stream) -> Result<()> {
    // A rehearsal computes nothing, and its arrays are the host's.
    let host = &Device::host().stream()?;
    let matrix = Csr::<W, I>::from_dense(host, &Array::eye(host, 8)?)?;
    let graph = Graph::new(host, &matrix, Direction::Undirected, Weights::Stored)?;
    bfs(stream, &graph, 0)?;
    widest_paths(stream, &graph, 0)?;
    connected_components(stream, &graph).map(drop)
}

#[test]
#[ignore = "needs NVIDIA's wheels"]
fn our_kernels_compile() {
    super::compiles(8, |stream| {
        every_kernel::<f32, i32>(stream).and(every_kernel::<f64, i64>(stream))
    });
}
