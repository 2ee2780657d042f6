//! Fourier and cosine transforms, convolutions and spectrograms, with the meanings of SciPy's.

mod convolve;
mod helpers;
mod plan;
mod stft;
mod transforms;

pub use convolve::*;
pub use helpers::*;
pub use plan::*;
pub use stft::*;
pub use transforms::*;

use super::prelude::mirror;

mirror! { cupola_fft:
    /// Which direction of a transform is divided by the number of points.
    enum Norm { Backward, Ortho, Forward }
    /// The type of a cosine transform.
    enum DctType { II, III }
    /// Which part of a full convolution is wanted.
    enum Mode { Full, Same, Valid }
    /// How a convolution is computed. All agree to rounding.
    enum Method { Auto, Direct, OverlapSave, OneTransform }
    /// What goes before and after a signal, so that frame `t` is centred on sample `t * hop`.
    enum Padding { Reflect, Zeros, None }
}
