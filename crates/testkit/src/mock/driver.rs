//! Drivers that can describe their GPUs, and do no more.

use super::Mock;

/// A GPU for a driver to report.
#[derive(Clone, Copy, Debug)]
pub struct Gpu {
    /// Its product name.
    pub name: &'static str,
    /// Its compute capability.
    pub capability: (i32, i32),
    /// Its memory, in bytes.
    pub memory: usize,
}

impl Gpu {
    /// Too old for CUDA 13.
    pub const VOLTA: Self = Self { name: "Mock V100", capability: (7, 0), memory: 16 << 30 };
    /// Runs every supported toolkit.
    pub const HOPPER: Self = Self { name: "Mock H100", capability: (9, 0), memory: 80 << 30 };
    /// Needs CUDA 12.8.
    pub const BLACKWELL: Self = Self { name: "Mock B200", capability: (10, 0), memory: 180 << 30 };
}

/// A `libcuda.so.1` that supports CUDA up to `version`, which is written as in 12040.
pub fn driver(version: i32, gpus: &[Gpu]) -> Mock {
    let by_gpu = |value: fn(&Gpu) -> String| {
        let arms = gpus.iter().enumerate().map(|(i, gpu)| format!("{i} => {},", value(gpu)));
        format!("match gpu {{ {} _ => return 101 }}", arms.collect::<String>())
    };
    let name = by_gpu(|gpu| format!("c{:?}.to_bytes_with_nul()", gpu.name));
    let capability = by_gpu(|gpu| format!("{:?}", gpu.capability));
    let memory = by_gpu(|gpu| gpu.memory.to_string());
    let writing = |value: i32| format!("(out: *mut i32) -> i32 {{ *out = {value}; 0 }}");

    Mock::new("libcuda.so.1")
        .returning("cuInit", if gpus.is_empty() { 100 } else { 0 })
        .function("cuDriverGetVersion", writing(version))
        .function("cuDeviceGetCount", writing(gpus.len() as i32))
        .function("cuDeviceGet", "(out: *mut i32, gpu: i32) -> i32 { *out = gpu; 0 }")
        .function(
            "cuDeviceGetName",
            format!(
                "(out: *mut u8, _: i32, gpu: i32) -> i32 {{
                    let name: &[u8] = {name};
                    out.copy_from(name.as_ptr(), name.len());
                    0
                }}"
            ),
        )
        .function(
            "cuDeviceGetAttribute",
            format!(
                "(out: *mut i32, attribute: i32, gpu: i32) -> i32 {{
                    let (major, minor): (i32, i32) = {capability};
                    *out = match attribute {{ 75 => major, 76 => minor, _ => 0 }};
                    0
                }}"
            ),
        )
        .function(
            "cuDeviceTotalMem_v2",
            format!("(out: *mut usize, gpu: i32) -> i32 {{ *out = {memory}; 0 }}"),
        )
}

/// The toolkit's `stubs/libcuda.so`, which is only for linking and fails every call with 34.
pub fn driver_stub() -> Mock {
    let real = driver(0, &[]);
    let stub = Mock::new("libcuda.so.1").named("libcuda.so");
    real.functions.keys().fold(stub, |stub, name| stub.returning(name, 34))
}
