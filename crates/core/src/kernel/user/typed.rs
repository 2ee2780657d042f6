//! Users' kernels, with their parameters as a type.

use std::{fmt, marker::PhantomData};

use super::{Module, Occupancy, Parameters, Program, arguments::Bound, untyped::UntypedKernel};
use crate::{Device, Launch, Result, Stream, error::named};

/// A kernel of your own, whose parameters are the tuple `P`.
///
/// ```no_run
/// # use cupola_core::*;
/// # let device = Device::cuda(0)?;
/// # let stream = device.stream()?;
/// let source = "
///     __global__ void axpy(float a, const float* x, float* y, unsigned n) {
///         unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
///         if (i < n) y[i] += a * x[i];
///     }";
/// let axpy = Kernel::<(f32, In<f32>, InOut<f32>, u32)>::compile(&device, source, "axpy")?;
///
/// let x = Array::full(&stream, [1000], 1.0)?;
/// let mut y = Array::zeros(&stream, [1000])?;
/// // SAFETY: the kernel touches the first 1000 elements of each array.
/// unsafe { axpy.launch(&stream, Launch::covering(1000), (2.0, &x, &mut y, 1000)) }?;
/// # Ok::<(), Error>(())
/// ```
pub struct Kernel<P> {
    untyped: UntypedKernel,
    parameters: PhantomData<fn(P)>,
}

impl<P: Parameters> Kernel<P> {
    /// Compiles `source`, which is text or a [`Program`], or finds it in the kernel cache, and loads
    /// the kernel called `name`. That is its C++ name, such as `scale` or `mine::scale<float, 4>`.
    /// The kernel gets a [`Module`] of its own, and so shares no variable with any other.
    ///
    /// A kernel whose parameters are not `P` does not compile. Numbers are matched by kind and
    /// size, and an enum as its underlying type. `f16`, `bf16` and the complex types match any
    /// struct of their size, except that `f16` and `bf16` never match each other's CUDA type.
    pub fn compile(device: &Device, source: impl Into<Program>, name: &str) -> Result<Self> {
        named("Kernel::compile", || source.into().kernel::<P>(name).compile(device)?.kernel(name))
    }

    /// Queues the kernel on `stream`, after the work that its arrays and variables wait for.
    ///
    /// # Safety
    /// - The kernel must stay within its arrays, its module's variables and the shared memory that
    ///   `launch` gives it, and must not write to an [`In`](super::In). An address that it gets in
    ///   any other way, such as in a struct or from an earlier launch, is neither ordered nor kept
    ///   alive.
    /// - It may count on no more than its elements' alignment: a view can start at any element.
    /// - What was not checked must hold too: the fields of a [`Struct`](super::Struct), and the
    ///   parameters of a kernel from an image.
    /// - On a recording stream, all this must hold at every [replay](crate::RecordedGraph::replay),
    ///   for whatever the arrays and variables then contain. Replaying is safe, and so is changing
    ///   them in between.
    #[inline]
    pub unsafe fn launch(
        &self,
        stream: &Stream,
        launch: Launch,
        arguments: P::Arguments<'_>,
    ) -> Result<()> {
        named("launch", || {
            let mut bound = Bound::default();
            P::bind(arguments, &mut bound)?;
            // SAFETY: the caller's promise.
            unsafe { self.untyped.launch(stream, launch, &mut bound) }
        })
    }
}

impl<P> Kernel<P> {
    pub(super) fn new(untyped: UntypedKernel) -> Self {
        Self { untyped, parameters: PhantomData }
    }

    /// The module that it is part of, and that has its variables.
    pub fn module(&self) -> &Module {
        &self.untyped.module
    }

    /// The most threads in a block that its registers and `__launch_bounds__` allow.
    pub fn max_block(&self) -> usize {
        self.untyped.max_block
    }

    /// The most dynamic shared memory that a block can have on this GPU.
    pub fn max_shared_bytes(&self) -> usize {
        self.untyped.max_shared_bytes
    }

    /// How many blocks of `block` threads, each with this much dynamic shared memory, run at once.
    pub fn occupancy(&self, block: usize, shared_bytes: usize) -> Result<Occupancy> {
        named("occupancy", || self.untyped.occupancy(block, shared_bytes))
    }

    /// The size of block that has the most threads running at once. `shared_bytes` gives the
    /// dynamic shared memory that a block of so many threads needs. Ask once, and keep the answer.
    pub fn best_occupancy(&self, shared_bytes: impl Fn(usize) -> usize) -> Result<Occupancy> {
        named("best_occupancy", || self.untyped.best_occupancy(&shared_bytes))
    }
}

impl<P> Clone for Kernel<P> {
    fn clone(&self) -> Self {
        Self::new(self.untyped.clone())
    }
}

impl<P> fmt::Debug for Kernel<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.untyped.fmt(f)
    }
}
