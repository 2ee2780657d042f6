//! A transform that has been checked against its input's shape.

use std::iter;

use cupola_core::extend::{
    Dims, Keeper, Operation, Reads, Submission, Writes, expect_output, may_overwrite, submit,
    untyped, untyped_mut, write_output,
};
use smallvec::SmallVec;

use super::Norm;
use crate::{Array, ArrayRef, Output, Result, Sample, Stream, Uninit, shape::corner};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Forward,
    Inverse,
    RealForward,
    RealInverse,
}

impl Kind {
    /// There and back, for a signal of `T`.
    pub(crate) fn pair_for<T: Sample>() -> (Self, Self) {
        match T::DTYPE.is_complex() {
            true => (Self::Forward, Self::Inverse),
            false => (Self::RealForward, Self::RealInverse),
        }
    }

    pub(crate) fn is_real(self) -> bool {
        matches!(self, Self::RealForward | Self::RealInverse)
    }

    pub(crate) fn is_inverse(self) -> bool {
        matches!(self, Self::Inverse | Self::RealInverse)
    }

    /// `shape`, with the lengths that are read along `axes`.
    pub(super) fn input_shape(self, axes: &[Axis], shape: &[usize]) -> Dims {
        with_lens(shape, axes, self == Self::RealInverse)
    }

    pub(super) fn output_shape(self, axes: &[Axis], shape: &[usize]) -> Dims {
        with_lens(shape, axes, self == Self::RealForward)
    }
}

pub(crate) fn resized(shape: &[usize], axes: &[Axis]) -> Dims {
    let mut shape = Dims::from_slice(shape);
    axes.iter().for_each(|axis| shape[axis.position] = axis.len);
    shape
}

fn with_lens(shape: &[usize], axes: &[Axis], is_halved: bool) -> Dims {
    let mut shape = resized(shape, axes);
    if let Some(last) = axes.last().filter(|_| is_halved) {
        shape[last.position] = last.len / 2 + 1;
    }
    shape
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Axis {
    pub(crate) position: usize,
    /// The signal's, which is not 0.
    pub(crate) len: usize,
}

/// The operation that reads `[input]` or `[input, window]` and writes `[output]`. With nothing to
/// read it works in place, or writes `[output, input]` and leaves anything in the input.
#[derive(Clone, Debug)]
pub(crate) struct Job {
    pub(super) kind: Kind,
    /// In order of position, but that the real axis is last. Only that may have a length of 1.
    pub(super) axes: SmallVec<[Axis; 3]>,
    pub(super) scale: f64,
    pub(super) keeper: Option<Keeper>,
    /// The part of the input that is read, if not all is.
    cut: Option<Dims>,
    pub(super) output_shape: Dims,
}

impl Job {
    pub(super) fn new(
        kind: Kind,
        mut axes: SmallVec<[Axis; 3]>,
        norm: Norm,
        shape: &[usize],
    ) -> Self {
        let scale =
            norm.scale(axes.iter().map(|axis| axis.len as f64).product(), kind.is_inverse());
        let (wanted, output_shape) =
            (kind.input_shape(&axes, shape), kind.output_shape(&axes, shape));
        let read: Dims = iter::zip(shape, wanted).map(|(&own, wanted)| own.min(wanted)).collect();

        let real = if kind.is_real() { axes.pop() } else { None };
        axes.retain(|axis| axis.len > 1);
        axes.sort_unstable();
        axes.extend(real);
        Self {
            kind,
            axes,
            scale,
            keeper: None,
            cut: (*read != *shape).then_some(read),
            output_shape,
        }
    }

    pub(crate) fn run<I: Sample, O: Sample>(
        self,
        stream: &Stream,
        x: &ArrayRef<I>,
    ) -> Result<Array<O>> {
        let output = Uninit::new(stream, &self.output_shape)?;
        self.run_into(stream, x, output)
    }

    pub(crate) fn run_into<I: Sample, O: Sample, W: Output<O>>(
        mut self,
        stream: &Stream,
        x: &ArrayRef<I>,
        output: W,
    ) -> Result<W::Written> {
        if let Some(cut) = self.cut.take() {
            return self.run_into(stream, &x.slice(corner(&cut))?, output);
        }
        write_output(output, |output| {
            expect_output(&self.output_shape, output.shape())?;
            if self.axes.is_empty() && !x.is_empty() {
                return x.expr().cast().eval_into(stream, output);
            }
            submit(stream, self, &[untyped(x)], &mut [untyped_mut(output)])
        })
    }

    /// A forward transform of the whole last axis, which is first multiplied by a contiguous window
    /// of two points or more.
    pub(crate) fn run_windowed<T: Sample>(
        self,
        stream: &Stream,
        x: &ArrayRef<T>,
        window: &Array<T::Real>,
        output: &mut ArrayRef<T::Complex>,
    ) -> Result<()> {
        assert!(
            self.cut.is_none()
                && self.axes[..] == [Axis { position: x.rank() - 1, len: window.len() }]
        );
        expect_output(&self.output_shape, output.shape())?;
        submit(stream, self, &[untyped(x), untyped(window)], &mut [untyped_mut(output)])
    }

    pub(crate) fn run_in_place<T: Sample>(
        self,
        stream: &Stream,
        x: &mut ArrayRef<T>,
    ) -> Result<()> {
        expect_output(&self.output_shape, x.shape())?;
        submit(stream, self, &[], &mut [untyped_mut(x)])
    }

    pub(crate) fn run_consuming<I: Sample, O: Sample>(
        self,
        stream: &Stream,
        mut x: Array<I>,
    ) -> Result<Array<O>> {
        let is_whole = self.cut.is_none() && !self.axes.is_empty() && !x.is_empty();
        if !is_whole || !x.is_contiguous() || !may_overwrite(stream, &x) {
            return self.run(stream, &x);
        }
        write_output(Uninit::new(stream, &self.output_shape)?, |output| {
            submit(stream, self, &[], &mut [untyped_mut(output), untyped_mut(&mut x)])
        })
    }
}

impl Operation for Job {
    #[cfg(feature = "host")]
    fn host(&self, reads: &Reads<'_>, writes: &mut Writes<'_>) -> Result<()> {
        super::passes::run(&mut super::host::Host, self, reads, writes)
    }

    fn cuda(
        &self,
        cuda: &mut Submission<'_>,
        reads: &Reads<'_>,
        writes: &mut Writes<'_>,
    ) -> Result<()> {
        super::passes::run(cuda, self, reads, writes)
    }
}
