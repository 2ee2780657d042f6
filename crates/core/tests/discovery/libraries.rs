//! NVIDIA's libraries, described as the crates that call them would.

use cupola_core::extend::{Library, StatusNames, VersionQuery};

pub(crate) static NVRTC: Library = Library::new(
    "NVRTC",
    &[(11, "libnvrtc.so.11.2"), (12, "libnvrtc.so.12"), (13, "libnvrtc.so.13")],
)
.packages("nvidia-cuda-nvrtc", "cuda-nvrtc")
.may_open(&["libnvrtc-builtins.so.{major}.{minor}"])
.version_from(VersionQuery::Toolkit("nvrtcVersion"));

pub(crate) static CUBLAS: Library = Library::new(
    "cuBLAS",
    &[(11, "libcublas.so.11"), (12, "libcublas.so.12"), (13, "libcublas.so.13")],
)
.packages("nvidia-cublas", "libcublas")
.version_from(VersionQuery::Property("cublasGetProperty"))
.statuses(StatusNames::Table(&[(3, "CUBLAS_STATUS_ALLOC_FAILED")]), &[3]);

pub(crate) static CUFFT: Library = Library::new(
    "cuFFT",
    &[(11, "libcufft.so.10"), (12, "libcufft.so.11"), (13, "libcufft.so.12")],
)
.packages("nvidia-cufft", "libcufft")
.version_from(VersionQuery::Property("cufftGetProperty"));

pub(crate) static CURAND: Library = Library::new(
    "cuRAND",
    &[(11, "libcurand.so.10"), (12, "libcurand.so.10"), (13, "libcurand.so.10")],
)
.packages("nvidia-curand", "libcurand")
.version_from(VersionQuery::Property("curandGetProperty"));

static NVJITLINK: Library =
    Library::new("nvJitLink", &[(12, "libnvJitLink.so.12"), (13, "libnvJitLink.so.13")])
        .packages("nvidia-nvjitlink", "libnvjitlink");

pub(crate) static CUSPARSE: Library = Library::new(
    "cuSPARSE",
    &[(11, "libcusparse.so.11"), (12, "libcusparse.so.12"), (13, "libcusparse.so.12")],
)
.packages("nvidia-cusparse", "libcusparse")
.needs(&[&NVJITLINK])
.version_from(VersionQuery::Property("cusparseGetProperty"));

pub(crate) static CUDNN: Library =
    Library::new("cuDNN", &[(11, "libcudnn.so.9"), (12, "libcudnn.so.9"), (13, "libcudnn.so.9")])
        .packages("nvidia-cudnn", "cudnn")
        .released_apart()
        .opens(&["libcudnn_ops.so.9"])
        .version_from(VersionQuery::Property("cudnnGetProperty"))
        .toolkit_from("cudnnGetCudartVersion");
