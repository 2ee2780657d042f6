//! Nearest neighbours, exact and approximate, and k-means. Vectors are the rows of a matrix of f32
//! or f16, and must be finite. Distances are f32 and indices i64, the same on every device.

mod distances;
mod exact;
mod ivf;
mod kmeans;
mod top_k;

pub use distances::*;
pub use exact::*;
pub use ivf::*;
pub use kmeans::*;
pub use top_k::*;
