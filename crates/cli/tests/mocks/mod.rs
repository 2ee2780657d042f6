//! Mock libraries that `cupola doctor` finds nothing wrong with.

use cupola_testkit::{Mock, Toolkit};

/// Adds every function that Cupola calls in any library.
pub(crate) fn complete(library: Mock) -> Mock {
    let lists = cupola_core::extend::ENTRY_POINTS
        .iter()
        .chain(cupola_blas::extend::ENTRY_POINTS)
        .chain(cupola_fft::extend::ENTRY_POINTS)
        .chain(cupola_rand::extend::ENTRY_POINTS)
        .chain(cupola_sparse::extend::ENTRY_POINTS)
        .chain(cupola_solver::extend::ENTRY_POINTS)
        .chain(cupola_dnn::extend::ENTRY_POINTS);
    library.exporting(lists.flat_map(|list| list.symbols).map(|symbol| symbol.name))
}

pub(crate) fn toolkit(major: u32, minor: u32) -> Toolkit {
    let stems =
        ["nvrtc", "cublasLt", "cublas", "cufft", "curand", "cusparse", "cusolver"].into_iter();
    stems.fold(Toolkit::new(major, minor), |toolkit, stem| toolkit.changing(stem, complete))
}
