//! Telling cuDNN what to compute, as a graph of operations on tensors.

use cudarc::cudnn::sys::{
    cudnnBackendAttributeName_t::{self as Attribute, *},
    cudnnBackendDescriptorType_t::{self as Kind, *},
    cudnnConvolutionMode_t::CUDNN_CROSS_CORRELATION,
    cudnnDataType_t::{self as Type, *},
    cudnnHandle_t,
    cudnnNanPropagation_t::CUDNN_PROPAGATE_NAN,
    cudnnPointwiseMode_t::{self as Mode, *},
    cudnnReduceTensorOp_t as Fold,
};
use cupola_core::extend::{Dims, Untyped};
use smallvec::SmallVec;

use super::{ALIGNMENT, descriptor::Descriptor};
use crate::{ArrayRef, DType, Result, conv::Pass, slide::Slide};

/// Ids below this are slots.
const FIRST_VIRTUAL_ID: usize = 1000;

/// A tensor's type, shape and strides.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Form {
    pub(crate) dtype: DType,
    pub(crate) shape: Dims,
    pub(crate) strides: Dims,
}

impl Form {
    /// The strides must not be negative. An axis with one element steps over all that is inside it.
    pub(crate) fn of(array: &ArrayRef<Untyped>) -> Self {
        let (mut form, mut inside) = (Self::dense(array.dtype(), array.shape()), 1);
        for (axis, &len) in array.shape().iter().enumerate().rev() {
            form.strides[axis] =
                if len > 1 { array.strides()[axis].unsigned_abs() } else { inside };
            inside = inside.max(form.strides[axis] * len);
            // Rows of halves start at multiples of 16 bytes.
            if array.dtype().size() == 2 {
                inside = inside.next_multiple_of(ALIGNMENT / 2);
            }
        }
        form
    }

    pub(crate) fn fits_31_bits(&self) -> bool {
        self.shape.iter().zip(&self.strides).all(|(len, stride)| len * stride <= i32::MAX as usize)
    }

    pub(crate) fn dense(dtype: DType, shape: &[usize]) -> Self {
        Self::dense_in(dtype, shape, &(0..shape.len()).collect::<Dims>())
    }

    pub(crate) fn dense_in(dtype: DType, shape: &[usize], order: &[usize]) -> Self {
        let (mut strides, mut step) = (Dims::from_slice(shape), 1);
        for &axis in order.iter().rev() {
            strides[axis] = step;
            step *= shape[axis];
        }
        Self { dtype, shape: shape.into(), strides }
    }

    pub(crate) fn with_type(&self, dtype: DType) -> Self {
        Self { dtype, ..self.clone() }
    }

    /// With the last two axes exchanged.
    pub(crate) fn transposed(&self) -> Self {
        let (mut form, last) = (self.clone(), self.shape.len() - 1);
        form.shape.swap(last - 1, last);
        form.strides.swap(last - 1, last);
        form
    }
}

/// One of a [`Graph`]'s.
#[derive(Clone, Copy)]
pub(crate) struct Tensor(usize);

#[derive(Default)]
pub(crate) struct Graph {
    operations: Vec<Descriptor>,
    /// Tensors, and the operations' settings.
    parts: Vec<Descriptor>,
}

impl Graph {
    /// A tensor in the GPU's memory, whose address is given for `slot` on each run.
    pub(crate) fn array(&mut self, slot: usize, form: &Form) -> Result<Tensor> {
        self.tensor(slot, form, None)
    }

    /// A number in the host's memory, likewise.
    pub(crate) fn number(&mut self, slot: usize, dtype: DType) -> Result<Tensor> {
        self.tensor(slot, &Form::dense(dtype, &[1; 4]), Some(CUDNN_ATTR_TENSOR_IS_BY_VALUE))
    }

    /// A tensor that only passes from one operation to another.
    pub(crate) fn between(&mut self, form: &Form) -> Result<Tensor> {
        self.tensor(FIRST_VIRTUAL_ID + self.parts.len(), form, Some(CUDNN_ATTR_TENSOR_IS_VIRTUAL))
    }

    fn tensor(&mut self, id: usize, form: &Form, flag: Option<Attribute>) -> Result<Tensor> {
        let tensor = Descriptor::new(CUDNN_BACKEND_TENSOR_DESCRIPTOR)?
            .set(CUDNN_ATTR_TENSOR_UNIQUE_ID, id as i64)?
            .set(CUDNN_ATTR_TENSOR_DATA_TYPE, data_type(form.dtype))?
            .set(CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT, ALIGNMENT as i64)?
            .set_all(CUDNN_ATTR_TENSOR_DIMENSIONS, &signed(form.shape.iter().copied()))?
            .set_all(CUDNN_ATTR_TENSOR_STRIDES, &signed(form.strides.iter().copied()))?;
        self.keep(flag.into_iter().try_fold(tensor, |tensor, flag| tensor.set(flag, true))?)
    }

    /// `pass` says which of `[x, weight, y]` is the result.
    pub(crate) fn convolution(
        &mut self,
        pass: Pass,
        slides: &[Slide],
        tensors: [Tensor; 3],
    ) -> Result<()> {
        let each = |setting: fn(&Slide) -> usize| signed(slides.iter().map(setting));
        let settings = Descriptor::new(CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR)?
            .set(CUDNN_ATTR_CONVOLUTION_COMP_TYPE, CUDNN_DATA_FLOAT)?
            .set(CUDNN_ATTR_CONVOLUTION_CONV_MODE, CUDNN_CROSS_CORRELATION)?
            .set(CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS, slides.len() as i64)?
            .set_all(CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS, &each(|slide| slide.padding))?
            .set_all(CUDNN_ATTR_CONVOLUTION_POST_PADDINGS, &each(|slide| slide.padding))?
            .set_all(CUDNN_ATTR_CONVOLUTION_DILATIONS, &each(|slide| slide.dilation))?
            .set_all(CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES, &each(|slide| slide.stride))?;
        let (kind, [alpha, beta, names @ ..]) = match pass {
            Pass::Output => (
                CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR,
                [
                    CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA,
                    CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA,
                    CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X,
                    CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W,
                    CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y,
                    CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC,
                ],
            ),
            Pass::Input => (
                CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR,
                [
                    CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA,
                    CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA,
                    CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX,
                    CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W,
                    CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY,
                    CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC,
                ],
            ),
            Pass::Weight => (
                CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR,
                [
                    CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_ALPHA,
                    CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_BETA,
                    CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_X,
                    CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DW,
                    CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DY,
                    CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC,
                ],
            ),
        };
        let parts = tensors.into_iter().chain([self.keep(settings)?]);
        let operation = Descriptor::new(kind)?.set(alpha, 1f32)?.set(beta, 0f32)?;
        self.add(operation, names.into_iter().zip(parts))
    }

    /// `lens` are tensors that hold, for each batch item, how much of M, N and K is in use.
    pub(crate) fn matmul(
        &mut self,
        [a, b, c]: [Tensor; 3],
        lens: [Option<Tensor>; 3],
    ) -> Result<Tensor> {
        let settings = Descriptor::new(CUDNN_BACKEND_MATMUL_DESCRIPTOR)?
            .set(CUDNN_ATTR_MATMUL_COMP_TYPE, CUDNN_DATA_FLOAT)?;
        let links = [
            (CUDNN_ATTR_OPERATION_MATMUL_DESC, Some(self.keep(settings)?)),
            (CUDNN_ATTR_OPERATION_MATMUL_ADESC, Some(a)),
            (CUDNN_ATTR_OPERATION_MATMUL_BDESC, Some(b)),
            (CUDNN_ATTR_OPERATION_MATMUL_CDESC, Some(c)),
            (CUDNN_ATTR_OPERATION_MATMUL_GEMM_M_OVERRIDE_DESC, lens[0]),
            (CUDNN_ATTR_OPERATION_MATMUL_GEMM_N_OVERRIDE_DESC, lens[1]),
            (CUDNN_ATTR_OPERATION_MATMUL_GEMM_K_OVERRIDE_DESC, lens[2]),
        ];
        let links = links.into_iter().filter_map(|(name, part)| Some((name, part?)));
        self.operation(CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR, links).map(|()| c)
    }

    /// A new tensor [between](Self::between) operations, with a function of each element of `inputs`.
    pub(crate) fn map(&mut self, mode: Mode, inputs: &[Tensor], form: &Form) -> Result<Tensor> {
        let output = self.between(form)?;
        self.pointwise(pointwise(mode, form.dtype)?, inputs, output)
    }

    pub(crate) fn map_into(
        &mut self,
        mode: Mode,
        inputs: &[Tensor],
        output: Tensor,
    ) -> Result<Tensor> {
        self.pointwise(pointwise(mode, DType::F32)?, inputs, output)
    }

    /// Each element's index along `axis` of `tensor`, which has `form`, as an `i32`.
    pub(crate) fn indices(
        &mut self,
        tensor: Tensor,
        axis: i64,
        form: &Form,
        computed_as: DType,
    ) -> Result<Tensor> {
        let settings = pointwise(CUDNN_POINTWISE_GEN_INDEX, computed_as)?
            .set(CUDNN_ATTR_POINTWISE_AXIS, axis)?;
        let output = self.between(&form.with_type(DType::I32))?;
        self.pointwise(settings, &[tensor], output)
    }

    fn pointwise(
        &mut self,
        settings: Descriptor,
        inputs: &[Tensor],
        output: Tensor,
    ) -> Result<Tensor> {
        let names = [
            CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR,
            CUDNN_ATTR_OPERATION_POINTWISE_YDESC,
            CUDNN_ATTR_OPERATION_POINTWISE_XDESC,
            CUDNN_ATTR_OPERATION_POINTWISE_BDESC,
            CUDNN_ATTR_OPERATION_POINTWISE_TDESC,
        ];
        let parts = [self.keep(settings)?, output].into_iter().chain(inputs.iter().copied());
        self.operation(CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR, names.into_iter().zip(parts))
            .map(|()| output)
    }

    /// Folds the axes that are shorter in `output`.
    pub(crate) fn reduce(&mut self, fold: Fold, input: Tensor, output: Tensor) -> Result<Tensor> {
        let settings = Descriptor::new(CUDNN_BACKEND_REDUCTION_DESCRIPTOR)?
            .set(CUDNN_ATTR_REDUCTION_COMP_TYPE, CUDNN_DATA_FLOAT)?
            .set(CUDNN_ATTR_REDUCTION_OPERATOR, fold)?;
        let links = [
            (CUDNN_ATTR_OPERATION_REDUCTION_DESC, self.keep(settings)?),
            (CUDNN_ATTR_OPERATION_REDUCTION_XDESC, input),
            (CUDNN_ATTR_OPERATION_REDUCTION_YDESC, output),
        ];
        self.operation(CUDNN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR, links).map(|()| output)
    }

    /// The same memory, seen as `form`.
    pub(crate) fn view(&mut self, input: Tensor, form: &Form) -> Result<Tensor> {
        let output = self.between(form)?;
        let links = [
            (CUDNN_ATTR_OPERATION_RESHAPE_XDESC, input),
            (CUDNN_ATTR_OPERATION_RESHAPE_YDESC, output),
        ];
        self.operation(CUDNN_BACKEND_OPERATION_RESHAPE_DESCRIPTOR, links).map(|()| output)
    }

    /// The result must be dropped before this.
    pub(super) fn describe(&self, handle: cudnnHandle_t) -> Result<Descriptor> {
        Descriptor::new(CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR)?
            .link(CUDNN_ATTR_OPERATIONGRAPH_OPS, &self.operations)?
            .set(CUDNN_ATTR_OPERATIONGRAPH_HANDLE, handle)?
            .finalize()
    }

    fn keep(&mut self, part: Descriptor) -> Result<Tensor> {
        self.parts.push(part.finalize()?);
        Ok(Tensor(self.parts.len() - 1))
    }

    fn operation(
        &mut self,
        kind: Kind,
        links: impl IntoIterator<Item = (Attribute, Tensor)>,
    ) -> Result<()> {
        self.add(Descriptor::new(kind)?, links)
    }

    fn add(
        &mut self,
        operation: Descriptor,
        links: impl IntoIterator<Item = (Attribute, Tensor)>,
    ) -> Result<()> {
        let link =
            |operation: Descriptor, (name, Tensor(part))| operation.link(name, [&self.parts[part]]);
        let operation = links.into_iter().try_fold(operation, link)?.finalize()?;
        self.operations.push(operation);
        Ok(())
    }
}

/// Indices and flags are computed as what they are, and all else in `f32`.
fn pointwise(mode: Mode, result: DType) -> Result<Descriptor> {
    let settings = Descriptor::new(CUDNN_BACKEND_POINTWISE_DESCRIPTOR)?
        .set(CUDNN_ATTR_POINTWISE_MODE, mode)?
        .set(
            CUDNN_ATTR_POINTWISE_MATH_PREC,
            data_type(if result.is_float() { DType::F32 } else { result }),
        )?;
    match mode {
        CUDNN_POINTWISE_RELU_FWD => {
            settings.set(CUDNN_ATTR_POINTWISE_NAN_PROPAGATION, CUDNN_PROPAGATE_NAN)
        }
        _ => Ok(settings),
    }
}

fn data_type(dtype: DType) -> Type {
    match dtype {
        DType::F16 => CUDNN_DATA_HALF,
        DType::Bf16 => CUDNN_DATA_BFLOAT16,
        DType::I32 => CUDNN_DATA_INT32,
        DType::Bool => CUDNN_DATA_BOOLEAN,
        _ => CUDNN_DATA_FLOAT,
    }
}

fn signed(sizes: impl Iterator<Item = usize>) -> SmallVec<[i64; 5]> {
    sizes.map(|size| size as i64).collect()
}
