//! Users' programs under NVIDIA's own NVRTC and headers, over a driver that does nothing.
//! `.ci/run` installs them, and lists their folders in `CUPOLA_TEST_TOOLKITS`.

#![cfg(target_os = "linux")]

use std::{env, fs, mem, ptr, thread};

use cupola_core::{diagnostics::kernel_stats, *};
use cupola_testkit::{
    Machine, assert_mentions,
    mock::{self, Gpu},
};

const TOOLKITS: &str = "CUPOLA_TEST_TOOLKITS";

fn on_each_toolkit(test: impl Fn(&Device) -> Result<()>) {
    let toolkits = env::var_os(TOOLKITS).expect("CUPOLA_TEST_TOOLKITS lists no toolkit");
    let names = extend::ENTRY_POINTS[0].symbols.iter().map(|symbol| symbol.name);
    // NVRTC 13 asks the driver for its cache.
    let driver =
        mock::driver(13000, &[Gpu::HOPPER]).returning("cuGetExportTable", 1).exporting(names);
    for toolkit in env::split_paths(&toolkits) {
        let mut machine = Machine::new();
        machine.install(Machine::SYSTEM_LIBRARIES, &driver);
        machine.set(TOOLKITS, &toolkits);
        machine.set("CUPOLA_TOOLKIT", toolkit);
        machine.run(|| test(&Device::cuda(0).unwrap()).unwrap());
    }
}

#[test]
#[ignore = "needs NVIDIA's wheels"]
fn the_toolkits_headers_are_found_and_cached_and_bring_no_variables() {
    let source = r#"
        #include <cooperative_groups.h>
        #include <cuda_fp16.h>
        #include <cuda/std/type_traits>
        constexpr int TILE = 32;
        namespace mine { __constant__ float scale; }
        __global__ void k(const __half* x, float* y) {
            const auto tile = cooperative_groups::tiled_partition<TILE>(cooperative_groups::this_thread_block());
            y[tile.thread_rank()] = mine::scale * sinf(__half2float(*x));
            printf("%d", TILE);
        }"#;
    on_each_toolkit(|device| {
        for _ in 0..2 {
            let kernel = Kernel::<(In<f16>, Out<f32>)>::compile(device, source, "k")?;
            let absent = kernel.module().global::<i32>("TILE").unwrap_err();
            assert!(absent.to_string().ends_with("it has `mine::scale`"), "{absent}");
        }
        assert_eq!((kernel_stats().compiled, kernel_stats().cached), (1, 1));
        Ok(())
    });
}

#[test]
#[ignore = "needs NVIDIA's wheels"]
fn errors_have_the_users_lines_and_the_working_directory_is_not_searched() {
    on_each_toolkit(|device| {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("here.h"), "\n\n\nint int;").unwrap();
        env::set_current_dir(&folder).unwrap();
        let error = |program: Program| Kernel::<()>::compile(device, program, "k").unwrap_err();
        let direct = Program::new("\n#include \"here.h\"").file_name("mine.cu");
        assert_mentions(error(direct.clone()), &["mine.cu(2)", "open source file", "pip install"]);
        assert_mentions(error(direct.include_folder(".")), &["here.h(4)"]);
        fs::write(folder.path().join("marked.h"), "\u{feff}struct S;").unwrap();
        let marked = Program::new("#include <marked.h>").include_folder(".");
        assert_mentions(error(marked), &["marked.h(1)", "byte-order mark"]);
        let clash = Program::new("__global__ void k() {}").define("count", 3);
        // 11.8's own header has that word.
        if let Err(error) = Kernel::<()>::compile(device, clash, "k") {
            assert_mentions(error, &["`#define` it in the source"]);
        }
        let indirect = Program::new("#include <a.h>").header("a.h", "\n\n#include \"here.h\"");
        assert_mentions(error(indirect), &["a.h(3)", "open source file"]);
        Ok(())
    });
}

#[test]
#[ignore = "needs NVIDIA's wheels"]
fn options_replace_ours_and_structs_are_checked_by_size() {
    let source = "
        static_assert(__cplusplus == 201103 && __CUDA_ARCH__ == 800, \"\");
        __global__ void k(float3) {}";
    on_each_toolkit(|device| {
        let program = Program::new(source).option("-std=c++11").option("-arch=sm_80");
        Kernel::<(Struct<[f32; 3]>,)>::compile(device, &program, "k")?;
        let error = Kernel::<(Struct<[f32; 4]>,)>::compile(device, program, "k").unwrap_err();
        assert_mentions(error, &["parameter 1 of 'k' must be a struct of 16 bytes"]);
        let ptx_only = Program::new("__global__ void k() {}").option("-arch=compute_80");
        assert_mentions(
            Kernel::<()>::compile(device, ptx_only, "k").unwrap_err(),
            &["no machine code"],
        );
        Ok(())
    });
}

#[test]
#[ignore = "needs NVIDIA's wheels"]
fn a_defined_number_keeps_its_kind_and_value() {
    let source = r#"
        static_assert(1 / TWO == 0.5 && sizeof(TWO) == 8 && 1 / FOUR == 0.25 && sizeof(FOUR) == 4, "");
        static_assert(TENTH == 0.1f && LARGE == 1e300 && TINY == 1e-30f && 1-NEGATIVE == 4, "");
        static_assert(LOWEST < -3e38f && sizeof(LOWEST) == 4 && sizeof(NOT_A_NUMBER) == 8, "");
        static_assert(LEAST < 0 && LEAST + 1 == -9223372036854775807, "");
        #if COUNT == 3 && FLAG
        __global__ void k(TYPE* x) { *x = NOT_A_NUMBER; }
        #endif"#;
    let program = Program::new(source)
        .define("TWO", 2.0)
        .define("FOUR", 4f32)
        .define("TENTH", 0.1f32)
        .define("LARGE", 1e300)
        .define("TINY", 1e-30f32)
        .define("NEGATIVE", -3)
        .define("LEAST", i64::MIN)
        .define("LOWEST", f32::NEG_INFINITY)
        .define("NOT_A_NUMBER", f64::NAN)
        .define("COUNT", 3usize)
        .define("FLAG", true)
        .define("TYPE", "double");
    on_each_toolkit(|device| Kernel::<(Out<f64>,)>::compile(device, &program, "k").map(drop));
}

#[test]
#[ignore = "needs NVIDIA's wheels"]
fn the_signature_check_tells_halves_apart_and_knows_enums() {
    let source = "
        #include <cuda_bf16.h>
        #include <cuda_fp16.h>
        enum class Mode : unsigned char { Fast };
        __global__ void k(const __half* __restrict__, __nv_bfloat16, Mode, volatile int*, __half) {}";
    type K<A, B, Mode> = Kernel<(In<A>, B, Mode, InOut<i32>, Struct<u16>)>;
    on_each_toolkit(|device| {
        K::<f16, bf16, u8>::compile(device, source, "k")?;
        let error = K::<bf16, f16, i8>::compile(device, source, "k").unwrap_err();
        assert_mentions(error, &["is declared In<bf16>", "is declared f16", "is declared i8"]);
        Ok(())
    });
}

#[test]
#[ignore = "needs NVIDIA's wheels"]
fn the_users_macros_reach_a_kernels_name_and_not_the_signature_check() {
    let source = "
        #define size 16
        #define count 3
        #define Float double
        #define float double
        template <class T, int N> __global__ void k(T*, float) {}";
    let program = Program::new(source).define("Type", "int");
    on_each_toolkit(|device| {
        Kernel::<(Out<i32>, f64)>::compile(device, &program, "k<Type, size>")?;
        let error = Kernel::<(Out<i32>, f32)>::compile(device, &program, "k<Type, size>");
        assert_mentions(error.unwrap_err(), &["parameter 2"]);
        Ok(())
    });
}

#[test]
#[ignore = "needs NVIDIA's wheels"]
fn sources_compile_however_they_were_saved_and_named() {
    let source = "// Größe\n#include \"é.cu\"\n#define SUM GIVEN \\\n + 1\n\
                  static_assert(SUM == 3 && __LINE__ == 5, \"\");\n__global__ void k(int* x) { *x = 1; }";
    let ways: [fn(&str) -> String; 3] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")),
        |text| text.replace('\n', "\r"),
        |text| format!("{text}\0"),
    ];
    on_each_toolkit(|device| {
        for saved in ways {
            let program = Program::new(saved(source))
                .file_name("é.cu")
                .option("-lineinfo")
                .header("é.cu", "#error replaced")
                .header("é.cu", saved("// Two.\n#define GIVEN 2"));
            Kernel::<(Out<i32>,)>::compile(device, program, "k")?;
        }
        assert_eq!(kernel_stats().compiled, 1);
        Ok(())
    });
}

#[test]
#[ignore = "needs NVIDIA's wheels"]
fn a_reference_passes_for_neither_a_number_nor_an_array() {
    let source = "__global__ void k(const int&, const int&) {}";
    on_each_toolkit(|device| {
        let error = Kernel::<(i32, In<i32>)>::compile(device, source, "k").unwrap_err();
        assert_mentions(error, &["1 of 'k' must be 'int'", "2 of 'k' must be 'const int*'"]);
        Ok(())
    });
}

#[test]
#[ignore = "needs NVIDIA's wheels"]
fn debug_information_brings_no_variables() {
    let source = "__device__ int used, unused; __global__ void k(int x) { used = x; }";
    on_each_toolkit(|device| {
        let kernel = Kernel::<(i32,)>::compile(device, Program::new(source).option("-G"), "k")?;
        let absent = kernel.module().global::<i32>("unused").unwrap_err();
        assert!(absent.to_string().ends_with("it has `used`"), "{absent}");
        Ok(())
    });
}

#[test]
#[ignore = "needs NVIDIA's wheels"]
fn signal_handlers_keep_their_flags_through_compilations() {
    extern "C" fn handler(_: i32) {}
    let signals = [libc::SIGINT, libc::SIGTERM, libc::SIGXFSZ];
    // SAFETY: zeros are a valid action, and the only handler that is set does nothing.
    let swap = |signal, new: *const libc::sigaction| unsafe {
        let mut old: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, new, &mut old);
        old
    };
    let current =
        || signals.map(|own| swap(own, ptr::null())).map(|old| (old.sa_sigaction, old.sa_flags));
    on_each_toolkit(|device| {
        for signal in signals {
            let mut action = swap(signal, ptr::null());
            action.sa_sigaction = handler as *const () as usize;
            action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
            swap(signal, &action);
        }
        let before = current();
        thread::scope(|scope| {
            for number in 0..3 {
                let source = format!("__global__ void k(int* y) {{ *y = {number}; }}");
                scope.spawn(move || Kernel::<(Out<i32>,)>::compile(device, &source, "k").unwrap());
            }
        });
        assert_eq!((kernel_stats().compiled, current()), (3, before));
        Ok(())
    });
}
