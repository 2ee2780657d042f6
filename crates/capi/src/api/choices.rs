//! Generated from crates/capi/src/api by `cargo xtask bindings`.

use crate::api::{self, Choice};

impl Choice for api::blas::Side {
    const NAME: &str = "Side";
    const ALL: &[Self] = &[Self::Left, Self::Right];
}

impl Choice for api::blas::Activation {
    const NAME: &str = "Activation";
    const ALL: &[Self] =
        &[Self::Relu, Self::Gelu, Self::GeluTanh, Self::Silu, Self::Sigmoid, Self::Tanh];
}

impl Choice for api::core::Binary {
    const NAME: &str = "Binary";
    const ALL: &[Self] = &[
        Self::Add,
        Self::Sub,
        Self::Mul,
        Self::Div,
        Self::FloorDiv,
        Self::Rem,
        Self::Pow,
        Self::Bitand,
        Self::Bitor,
        Self::Bitxor,
        Self::Shl,
        Self::Shr,
        Self::Eq,
        Self::Ne,
        Self::Lt,
        Self::Le,
        Self::Gt,
        Self::Ge,
        Self::Minimum,
        Self::Maximum,
    ];
}

impl Choice for api::core::DType {
    const NAME: &str = "DType";
    const ALL: &[Self] = &[
        Self::Bool,
        Self::U8,
        Self::I8,
        Self::U16,
        Self::I16,
        Self::U32,
        Self::I32,
        Self::U64,
        Self::I64,
        Self::F16,
        Self::Bf16,
        Self::F32,
        Self::F64,
        Self::Complex32,
        Self::Complex64,
    ];
}

impl Choice for api::core::Triangle {
    const NAME: &str = "Triangle";
    const ALL: &[Self] = &[Self::Lower, Self::Upper];
}

impl Choice for api::core::Diagonal {
    const NAME: &str = "Diagonal";
    const ALL: &[Self] = &[Self::Stored, Self::Unit];
}

impl Choice for api::core::ErrorKind {
    const NAME: &str = "ErrorKind";
    const ALL: &[Self] = &[
        Self::Shape,
        Self::OutOfBounds,
        Self::TooLarge,
        Self::InvalidArgument,
        Self::WrongDevice,
        Self::OutOfMemory,
        Self::NoDevice,
        Self::Load,
        Self::Compile,
        Self::Vendor,
        Self::ContextLost,
        Self::Forked,
        Self::Unsupported,
        Self::Io,
        Self::Format,
        Self::Busy,
        Self::Singular,
        Self::NotPositiveDefinite,
        Self::NotFinite,
        Self::NotConverged,
        Self::Internal,
    ];
}

impl Choice for api::dnn::Causal {
    const NAME: &str = "Causal";
    const ALL: &[Self] = &[Self::UpperLeft, Self::LowerRight];
}

impl Choice for api::dnn::LossReduction {
    const NAME: &str = "LossReduction";
    const ALL: &[Self] = &[Self::Mean, Self::Sum, Self::None];
}

impl Choice for api::fft::Norm {
    const NAME: &str = "Norm";
    const ALL: &[Self] = &[Self::Backward, Self::Ortho, Self::Forward];
}

impl Choice for api::fft::DctType {
    const NAME: &str = "DctType";
    const ALL: &[Self] = &[Self::II, Self::III];
}

impl Choice for api::fft::Mode {
    const NAME: &str = "Mode";
    const ALL: &[Self] = &[Self::Full, Self::Same, Self::Valid];
}

impl Choice for api::fft::Method {
    const NAME: &str = "Method";
    const ALL: &[Self] = &[Self::Auto, Self::Direct, Self::OverlapSave, Self::OneTransform];
}

impl Choice for api::fft::Padding {
    const NAME: &str = "Padding";
    const ALL: &[Self] = &[Self::Reflect, Self::Zeros, Self::None];
}

impl Choice for api::fft::Window {
    const NAME: &str = "Window";
    const ALL: &[Self] = &[
        Self::Rectangular,
        Self::Hann,
        Self::Hamming,
        Self::Blackman,
        Self::BlackmanHarris,
        Self::Bartlett,
        Self::Kaiser,
        Self::Tukey,
        Self::Gaussian,
    ];
}

impl Choice for api::graph::Direction {
    const NAME: &str = "Direction";
    const ALL: &[Self] = &[Self::Directed, Self::Undirected];
}

impl Choice for api::graph::Weights {
    const NAME: &str = "Weights";
    const ALL: &[Self] = &[Self::Stored, Self::Unit];
}

impl Choice for api::neighbors::Metric {
    const NAME: &str = "Metric";
    const ALL: &[Self] =
        &[Self::Euclidean, Self::SquaredEuclidean, Self::InnerProduct, Self::Cosine];
}

impl Choice for api::neighbors::Extreme {
    const NAME: &str = "Extreme";
    const ALL: &[Self] = &[Self::Largest, Self::Smallest];
}

impl Choice for api::rand::Engine {
    const NAME: &str = "Engine";
    const ALL: &[Self] = &[Self::Xorwow, Self::Mrg32k3a, Self::Mtgp32, Self::Mt19937, Self::Philox];
}

impl Choice for api::solver::Factors {
    const NAME: &str = "Factors";
    const ALL: &[Self] = &[Self::Thin, Self::Full];
}

impl Choice for api::sparse::MarketForm {
    const NAME: &str = "MarketForm";
    const ALL: &[Self] = &[Self::Coordinate, Self::Array];
}

impl Choice for api::sparse::MarketField {
    const NAME: &str = "MarketField";
    const ALL: &[Self] = &[Self::Real, Self::Complex, Self::Integer, Self::Pattern];
}

impl Choice for api::sparse::MarketSymmetry {
    const NAME: &str = "MarketSymmetry";
    const ALL: &[Self] = &[Self::General, Self::Symmetric, Self::SkewSymmetric, Self::Hermitian];
}

impl Choice for api::sparse::Format {
    const NAME: &str = "Format";
    const ALL: &[Self] = &[Self::Csr, Self::Csc, Self::Coo];
}
