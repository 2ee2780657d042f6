//! Users' kernels.

use cupola_core::{
    Launch,
    extend::{self, Declared, DynamicKernel},
};
use smallvec::SmallVec;

use super::{Device, KernelModule, Program};
use crate::{api::prelude::*, claims::claim, value::Argument};

/// A kernel of your own. Its signature lists its parameters, as in
/// `f32, In<f32>, InOut<f32>, Out<i64>, Struct<16>`: numbers, arrays that it reads, changes or only
/// writes, and structs of so many bytes. The compiler holds the code to it, and each launch the
/// arguments.
pub struct Kernel(pub(super) DynamicKernel);

/// What a block has besides its threads.
#[derive(SmartDefault)]
pub struct LaunchOptions {
    /// The dynamic shared memory of each block.
    pub shared_bytes: usize,
}

/// A size of block, and how many of them the GPU runs at once.
pub struct Occupancy {
    /// The threads in a block.
    pub block: usize,
    /// On the whole GPU.
    pub resident_blocks: usize,
}

impl Kernel {
    /// Compiles `source`, or finds it in the kernel cache, and loads the kernel with this C++ name.
    pub fn compile(device: &Device, source: &str, name: &str, signature: &str) -> Result<Self> {
        Program::new(source)?.kernel(name, signature)?.compile(device)?.kernel(name, signature)
    }

    /// The module that it is part of, and that has its variables.
    pub fn module(&self) -> KernelModule {
        KernelModule(self.0.module().clone())
    }

    /// The most threads in a block that its registers and `__launch_bounds__` allow.
    pub fn max_block(&self) -> usize {
        self.0.max_block()
    }

    /// The most dynamic shared memory that a block can have on this GPU.
    pub fn max_shared_bytes(&self) -> usize {
        self.0.max_shared_bytes()
    }

    /// How many blocks of `block` threads run at once. Without one, it finds the best size.
    pub fn occupancy(&self, block: Option<usize>, options: &LaunchOptions) -> Result<Occupancy> {
        let found = self.0.occupancy(block, options.shared_bytes)?;
        Ok(Occupancy { block: found.block, resident_blocks: found.resident_blocks })
    }

    /// Queues `grid` blocks of `block` threads. Each has one to three sizes. Arrays must be
    /// contiguous. Nothing can check that the kernel stays within them, or leaves an `In` alone.
    pub unsafe fn launch(
        &self,
        stream: &Stream,
        grid: &[usize],
        block: &[usize],
        arguments: &mut [Argument],
        options: &LaunchOptions,
    ) -> Result<()> {
        let launch = Launch::new(extent(grid)?, extent(block)?).shared_bytes(options.shared_bytes);
        let parameters = self.0.parameters(arguments.len())?;
        let is_written = |parameter| matches!(parameter, Declared::Out(_) | Declared::InOut(_));
        let _claim = {
            let [mut reads, mut writes] = [(); 2].map(|()| SmallVec::<[_; 8]>::new());
            for (argument, &parameter) in arguments.iter().zip(parameters) {
                let list = if is_written(parameter) { &mut writes } else { &mut reads };
                list.push(("an argument", argument as &dyn Holds));
            }
            claim(&reads, &writes)?
        };

        let mut words = SmallVec::<[_; 16]>::from_elem([0; 2], arguments.len());
        let mut bound = SmallVec::<[_; 16]>::new();
        let slots = arguments.iter_mut().zip(parameters).zip(&mut words);
        for (number, ((argument, &parameter), words)) in (1..).zip(slots) {
            bound.push(match argument {
                Value::Array(array) => match is_written(parameter) {
                    true => extend::Argument::Write(array.view_mut()?),
                    false => extend::Argument::Read(array.view()),
                },
                other => extend::Argument::Bytes(bytes_of(number, other, parameter, words)?),
            });
        }
        // SAFETY: the caller's promise.
        unsafe { self.0.launch(stream, launch, bound.into_iter()) }
    }
}

/// A number is converted into `words`.
fn bytes_of<'a>(
    number: usize,
    argument: &'a Value,
    parameter: Declared,
    words: &'a mut [u64; 2],
) -> Result<&'a [u8]> {
    let convert =
        |dtype| for_type!(Element, dtype, T => argument.number::<T>().map(extend::words_of));
    match (argument, parameter) {
        (Value::Bytes(bytes), Declared::Struct { .. }) => Ok(bytes),
        (_, Declared::Value(dtype)) if let Ok(own) = convert(dtype) => {
            *words = own;
            Ok(&bytemuck::bytes_of(words)[..dtype.size()])
        }
        _ => bail!(InvalidArgument, "argument {number} must be {parameter}: got {argument}"),
    }
}

fn extent(sizes: &[usize]) -> Result<[usize; 3]> {
    match *sizes {
        [x] => Ok([x, 1, 1]),
        [x, y] => Ok([x, y, 1]),
        [x, y, z] => Ok([x, y, z]),
        _ => bail!(InvalidArgument, "a grid or a block has one to three sizes, and not {sizes:?}"),
    }
}
