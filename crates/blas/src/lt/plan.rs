//! Describing a product to cuBLASLt, and asking it for an algorithm.

use std::mem::MaybeUninit;

use cudarc::cublaslt::sys::{
    self, cublasComputeType_t as Compute, cublasLtMatmulDescAttributes_t as DescriptionAttribute,
    cublasLtMatmulPreferenceAttributes_t as PreferenceAttribute,
    cublasLtMatrixLayoutAttribute_t as LayoutAttribute, cublasLtReductionScheme_t as Reduction,
    cudaDataType as Data,
};
use cupola_core::extend::{bail, output};

use super::{Gemm, Operand, api, object::Object};
use crate::{DType, Result};

/// What NVIDIA recommends for Hopper. A plan takes only what its algorithm needs.
const MAX_WORKSPACE_BYTES: u64 = 32 << 20;

pub(super) struct Plan {
    pub(super) description: Object<sys::cublasLtMatmulDescOpaque_t>,
    pub(super) layouts: [Object<sys::cublasLtMatrixLayoutOpaque_t>; 3],
    pub(super) algorithm: sys::cublasLtMatmulAlgo_t,
    pub(super) workspace_bytes: usize,
}

impl Plan {
    pub(super) fn new(handle: &Object<sys::cublasLtContext>, gemm: &Gemm) -> Result<Self> {
        let ([m, n, k], [a, b, c]) = (gemm.sizes, gemm.operands);
        let (description, preference) = (description(gemm)?, preference(gemm)?);
        let layouts = [layout(gemm, a, m, k)?, layout(gemm, b, k, n)?, layout(gemm, c, m, n)?];
        let [a, b, c] = layouts.each_ref().map(|layout| layout.raw);
        let mut result = MaybeUninit::<sys::cublasLtMatmulHeuristicResult_t>::zeroed();
        let result = result.as_mut_ptr();
        // SAFETY: the objects are alive, and there is room for one result. Its status is an enum
        // that a newer library may outgrow, so only the other fields are read.
        let (found, algorithm, workspace_bytes) = unsafe {
            let found = output(|found| {
                api::cublasLtMatmulAlgoGetHeuristic(
                    handle.raw,
                    description.raw,
                    a,
                    b,
                    c,
                    c,
                    preference.raw,
                    1,
                    result,
                    found,
                )
            })?;
            (found, (*result).algo, (*result).workspaceSize)
        };
        if found < 1 {
            bail!(Unsupported, "cuBLASLt has no algorithm on this GPU for {gemm:?}");
        }
        Ok(Self { description, layouts, algorithm, workspace_bytes })
    }
}

fn data_type(dtype: DType) -> Data {
    match dtype {
        DType::F16 => Data::CUDA_R_16F,
        DType::Bf16 => Data::CUDA_R_16BF,
        DType::F32 => Data::CUDA_R_32F,
        DType::F64 => Data::CUDA_R_64F,
        DType::Complex32 => Data::CUDA_C_32F,
        _ => Data::CUDA_C_64F,
    }
}

fn description(gemm: &Gemm) -> Result<Object<sys::cublasLtMatmulDescOpaque_t>> {
    let (compute, scale) = match gemm.dtype {
        DType::F16 | DType::Bf16 => (Compute::CUBLAS_COMPUTE_32F, Data::CUDA_R_32F),
        DType::F32 | DType::Complex32 => (Compute::CUBLAS_COMPUTE_32F, data_type(gemm.dtype)),
        _ => (Compute::CUBLAS_COMPUTE_64F, data_type(gemm.dtype)),
    };
    let transposes = [
        DescriptionAttribute::CUBLASLT_MATMUL_DESC_TRANSA,
        DescriptionAttribute::CUBLASLT_MATMUL_DESC_TRANSB,
    ];
    // SAFETY: the functions belong together. A `cublasOperation_t` is an `i32`, with 1 for transposed.
    unsafe {
        let create = |description| api::cublasLtMatmulDescCreate(description, compute, scale);
        let description = Object::new(create, api::cublasLtMatmulDescDestroy)?;
        for (attribute, operand) in transposes.into_iter().zip(gemm.operands) {
            description.set(
                api::cublasLtMatmulDescSetAttribute,
                attribute,
                i32::from(operand.is_transposed),
            )?;
        }
        Ok(description)
    }
}

/// `rows` and `columns` are as the product sees them, after any transpose.
fn layout(
    gemm: &Gemm,
    operand: Operand,
    rows: usize,
    columns: usize,
) -> Result<Object<sys::cublasLtMatrixLayoutOpaque_t>> {
    let (rows, columns) = if operand.is_transposed { (columns, rows) } else { (rows, columns) };
    let (element, set) = (data_type(gemm.dtype), api::cublasLtMatrixLayoutSetAttribute);
    // SAFETY: the functions belong together, and the attributes have these types.
    unsafe {
        let create = |layout| {
            api::cublasLtMatrixLayoutCreate(
                layout,
                element,
                rows as u64,
                columns as u64,
                operand.leading as i64,
            )
        };
        let layout = Object::new(create, api::cublasLtMatrixLayoutDestroy)?;
        layout.set(set, LayoutAttribute::CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, gemm.batch as i32)?;
        layout.set(
            set,
            LayoutAttribute::CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET,
            operand.batch_stride as i64,
        )?;
        Ok(layout)
    }
}

fn preference(gemm: &Gemm) -> Result<Object<sys::cublasLtMatmulPreferenceOpaque_t>> {
    use PreferenceAttribute::*;
    let [a, b, c] = gemm.operands.map(|operand| operand.alignment);
    // The other ways to join a split sum keep its parts in the output's type.
    let reductions = match gemm.dtype {
        DType::F16 | DType::Bf16 => Reduction::CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE,
        _ => Reduction::CUBLASLT_REDUCTION_SCHEME_MASK,
    };
    // SAFETY: the functions belong together. The workspace's size is a `u64`, and the rest are `u32`s.
    unsafe {
        let create = |preference| api::cublasLtMatmulPreferenceCreate(preference);
        let preference = Object::new(create, api::cublasLtMatmulPreferenceDestroy)?;
        preference.set(
            api::cublasLtMatmulPreferenceSetAttribute,
            CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES,
            MAX_WORKSPACE_BYTES,
        )?;
        for (attribute, value) in [
            (CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK, reductions as u32),
            (CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, a),
            (CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES, b),
            (CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES, c),
            (CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES, c),
        ] {
            preference.set(api::cublasLtMatmulPreferenceSetAttribute, attribute, value)?;
        }
        Ok(preference)
    }
}
