use cupola_neighbors::*;

/// A rehearsal computes nothing, so it gets no further than the first result that is read back.
fn every_kernel<T: Component>(stream: &Stream, dimensions: usize, metric: Metric) -> Result<()> {
    let data = Array::<T>::zeros(stream, [1024, dimensions])?;
    pairwise_distances(stream, &data, &data, metric)?;
    top_k(stream, &data, 3, 0, Extreme::Largest)?;
    let allowed = Array::zeros(stream, [32])?;
    ExactIndex::new(stream, &data, metric)?.search_among(stream, &data, 3, &allowed).map(drop)
}

#[test]
#[ignore = "needs NVIDIA's wheels"]
fn our_kernels_compile() {
    super::compiles(12, |stream| {
        every_kernel::<f32>(stream, 128, Metric::Euclidean)?;
        every_kernel::<f16>(stream, 131, Metric::Cosine)
    });
}
