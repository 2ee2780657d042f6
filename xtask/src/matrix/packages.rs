//! Which of NVIDIA's packages make up a toolkit. Names here lack the `-cu12` suffix.

use cupola_compat::Version;

pub(super) const CUDNN: &str = "nvidia-cudnn";
const RUNTIME: &str = "nvidia-cuda-runtime";

pub(super) fn cudnn(major: u32) -> String {
    format!("{CUDNN}-cu{major}")
}

/// The toolkit's libraries, each with its own headers.
pub(super) fn libraries(major: u32) -> Vec<&'static str> {
    let mut names = vec![
        "nvidia-cuda-nvrtc",
        "nvidia-cublas",
        "nvidia-cufft",
        "nvidia-curand",
        "nvidia-cusparse",
        "nvidia-cusolver",
    ];
    names.extend((major >= 12).then_some("nvidia-nvjitlink"));
    names
}

/// What the libraries link to, and their wheels do not declare. cuRAND links to the runtime library in
/// CUDA 13.5, and not yet in 13.0.
pub(super) fn undeclared(cuda: Version) -> Option<&'static str> {
    (cuda >= Version::new(13, 1)).then_some(RUNTIME)
}

/// The driver's header, and those that the libraries' headers include.
pub(super) fn headers(major: u32) -> [&'static str; 3] {
    let crt = if major >= 13 { "nvidia-cuda-crt" } else { "nvidia-cuda-nvcc" };
    [RUNTIME, "nvidia-cuda-cccl", crt]
}

pub(super) fn without_suffix(name: &str, major: u32) -> &str {
    name.strip_suffix(&format!("-cu{major}")).unwrap_or(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_newer_toolkits_bring_the_runtime_library() {
        let of = |cuda| undeclared(Version::parse(cuda).unwrap());
        assert_eq!(["12.9.1", "13.0.2", "13.5.0"].map(of), [None, None, Some(RUNTIME)]);
    }
}
