use cupola_dnn::*;

fn every_kernel<T: DnnFloat>(stream: &Stream, x: &ArrayRef<T>) -> Result<()> {
    let (shape, pool) = (&x.shape()[3..], PoolOptions::new(1));
    let row = Array::zeros(stream, shape)?;
    log_softmax_backward(stream, x, &softmax(stream, x, -1)?, -1)?;
    let norm = NormOptions::new().weight(&row).bias(&row);
    layer_norm_backward(stream, x, &layer_norm(stream, x, shape, &norm)?, shape, &norm)?;

    let (target, loss) = (Array::zeros(stream, [1, 2, shape[0]])?, CrossEntropyOptions::new());
    cross_entropy_backward(stream, &cross_entropy(stream, x, &target, &loss)?, x, &target, &loss)?;
    max_pool_backward(stream, &max_pool(stream, x, &pool)?, x, &pool)?;
    adaptive_avg_pool_backward(stream, &avg_pool(stream, x, &pool)?, x.shape())?;

    let mask = Array::zeros(stream, [2])?;
    let options = AttentionOptions::new().mask(&mask);
    let Attended { output, logsumexp, .. } = attention_with_logsumexp(stream, x, x, x, &options)?;
    attention_backward(stream, x, [x; 3], &output, &logsumexp, &options).map(drop)
}

#[test]
#[ignore = "needs NVIDIA's wheels"]
fn our_kernels_compile() {
    super::compiles(30, |stream| {
        every_kernel::<bf16>(
            stream,
            &channels_last(stream, &Array::zeros(stream, [1, 8, 2, 8])?)?,
        )?;
        every_kernel::<f32>(stream, &Array::zeros(stream, [1, 3, 2, 20_000])?)
    });
}
