//! A deliberate fault. A sanitizer's clean verdict counts only if it catches this one.

use anyhow::Result;
use cupola_core::{Array, Device, InOut, Kernel, Launch};

/// The array's 4,000 bytes are no round number, so an allocator that rounds up hides the write.
const SOURCE: &str = r#"extern "C" __global__ void overrun(float* x) { x[1000] = 1.0f; }"#;

pub(crate) fn plant(device: &Device) -> Result<()> {
    let stream = device.stream()?;
    let kernel = Kernel::<(InOut<f32>,)>::compile(device, SOURCE, "overrun")?;
    let mut x = Array::<f32>::zeros(&stream, [1000])?;
    // SAFETY: the write is out of bounds on purpose. It cannot reach this process's host memory,
    // no other array exists, and nothing is read from the GPU afterwards.
    unsafe { kernel.launch(&stream, Launch::new(1, 1), (&mut *x,)) }?;
    Ok(stream.synchronize()?)
}
