//! Generated from crates/capi/src/api by `cargo xtask bindings`.

use super::*;

pub(super) fn methods(class: &str) -> Option<Vec<Method>> {
    Some(match class {
"core" => vec![(c"concatenate", c"(Lcupola/Stream;[Lcupola/Array;J)Lcupola/Array;", cupola_concatenate as _), (c"gpuCount", c"()J", cupola_gpu_count as _), (c"version", c"()Ljava/lang/String;", cupola_version as _), (c"doctor", c"()Lcupola/Diagnosis;", cupola_doctor as _), (c"suggestToolkit", c"(Ljava/nio/file/Path;)V", cupola_suggest_toolkit as _)],
"Array" => vec![(c"dtype", c"()Lcupola/DType;", cupola_array_dtype as _), (c"shape", c"()[J", cupola_array_shape as _), (c"strides", c"()[J", cupola_array_strides as _), (c"size", c"()J", cupola_array_size as _), (c"isContiguous", c"()Z", cupola_array_is_contiguous as _), (c"isWritable", c"()Z", cupola_array_is_writable as _), (c"device", c"()Lcupola/Device;", cupola_array_device as _), (c"mayOverlap", c"(Lcupola/Array;)Z", cupola_array_may_overlap as _), (c"copy", c"(Lcupola/Stream;)Lcupola/Array;", cupola_array_copy as _), (c"toDevice", c"(Lcupola/Stream;)Lcupola/Array;", cupola_array_to_device as _), (c"copyFrom", c"(Lcupola/Stream;Lcupola/Array;)V", cupola_array_copy_from as _), (c"fill", c"(Lcupola/Stream;Ljava/lang/Object;)V", cupola_array_fill as _), (c"write", c"(Lcupola/Stream;Lcupola/Memory;)V", cupola_array_write as _), (c"read", c"(Lcupola/Stream;Lcupola/Memory;)V", cupola_array_read as _), (c"saveNpy", c"(Lcupola/Stream;Ljava/nio/file/Path;)V", cupola_array_save_npy as _), (c"take", c"(Lcupola/Stream;Lcupola/Array;J)Lcupola/Array;", cupola_array_take as _), (c"sort", c"(Lcupola/Stream;Lcupola/SortOptions;)Lcupola/Array;", cupola_array_sort as _), (c"sortInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/SortOptions;)V", cupola_array_sort_into as _), (c"argsort", c"(Lcupola/Stream;Lcupola/SortOptions;)Lcupola/Array;", cupola_array_argsort as _), (c"argsortInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/SortOptions;)V", cupola_array_argsort_into as _), (c"binary", c"(Lcupola/Stream;Lcupola/Binary;Ljava/lang/Object;)Lcupola/Array;", cupola_array_binary as _), (c"binaryInto", c"(Lcupola/Stream;Lcupola/Binary;Ljava/lang/Object;Lcupola/Array;)V", cupola_array_binary_into as _), (c"binaryReflected", c"(Lcupola/Stream;Lcupola/Binary;Ljava/lang/Object;)Lcupola/Array;", cupola_array_binary_reflected as _), (c"binaryReflectedInto", c"(Lcupola/Stream;Lcupola/Binary;Ljava/lang/Object;Lcupola/Array;)V", cupola_array_binary_reflected_into as _), (c"binaryInPlace", c"(Lcupola/Stream;Lcupola/Binary;Ljava/lang/Object;)V", cupola_array_binary_in_place as _), (c"zeros", c"(Lcupola/Stream;[JLcupola/DType;)Lcupola/Array;", cupola_array_zeros as _), (c"full", c"(Lcupola/Stream;[JLjava/lang/Object;Lcupola/DType;)Lcupola/Array;", cupola_array_full as _), (c"eye", c"(Lcupola/Stream;JLcupola/DType;)Lcupola/Array;", cupola_array_eye as _), (c"arange", c"(Lcupola/Stream;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;Lcupola/DType;)Lcupola/Array;", cupola_array_arange as _), (c"fromMemory", c"(Lcupola/Stream;Lcupola/Memory;[JLcupola/DType;)Lcupola/Array;", cupola_array_from_memory as _), (c"loadNpy", c"(Lcupola/Stream;Ljava/nio/file/Path;)Lcupola/Array;", cupola_array_load_npy as _), (c"expr", c"()Lcupola/Expr;", cupola_array_expr as _), (c"update", c"(Lcupola/Stream;Lcupola/Expr;)V", cupola_array_update as _), (c"copyFromPinned", c"(Lcupola/Stream;Lcupola/Pinned;)V", cupola_array_copy_from_pinned as _), (c"copyToPinned", c"(Lcupola/Stream;Lcupola/Pinned;)V", cupola_array_copy_to_pinned as _), (c"slice", c"(JLjava/lang/Long;Ljava/lang/Long;J)Lcupola/Array;", cupola_array_slice as _), (c"at", c"(JJ)Lcupola/Array;", cupola_array_at as _), (c"expandDims", c"(J)Lcupola/Array;", cupola_array_expand_dims as _), (c"transpose", c"()Lcupola/Array;", cupola_array_transpose as _), (c"permute", c"([J)Lcupola/Array;", cupola_array_permute as _), (c"swapAxes", c"(JJ)Lcupola/Array;", cupola_array_swap_axes as _), (c"reshape", c"([J)Lcupola/Array;", cupola_array_reshape as _), (c"broadcastTo", c"([J)Lcupola/Array;", cupola_array_broadcast_to as _), (c"windows", c"(JJJ)Lcupola/Array;", cupola_array_windows as _), (c"asComplex", c"()Lcupola/Array;", cupola_array_as_complex as _), (c"asReal", c"()Lcupola/Array;", cupola_array_as_real as _)],
"Device" => vec![(c"create", c"(Ljava/lang/String;)Lcupola/Device;", cupola_device_new as _), (c"best", c"()Lcupola/Device;", cupola_device_best as _), (c"host", c"()Lcupola/Device;", cupola_device_host as _), (c"cuda", c"(J)Lcupola/Device;", cupola_device_cuda as _), (c"stream", c"()Lcupola/Stream;", cupola_device_stream as _), (c"concurrentStream", c"()Lcupola/Stream;", cupola_device_concurrent_stream as _), (c"name", c"()Ljava/lang/String;", cupola_device_name as _), (c"isHost", c"()Z", cupola_device_is_host as _), (c"ordinal", c"()J", cupola_device_ordinal as _), (c"fallbackReason", c"()Ljava/lang/String;", cupola_device_fallback_reason as _), (c"capability", c"()Lcupola/Capability;", cupola_device_capability as _), (c"memory", c"()Lcupola/MemoryInfo;", cupola_device_memory as _), (c"poolStats", c"()Lcupola/PoolStats;", cupola_device_pool_stats as _), (c"trim", c"()V", cupola_device_trim as _)],
"Expr" => vec![(c"of", c"(Ljava/lang/Object;Lcupola/DType;)Lcupola/Expr;", cupola_expr_of as _), (c"current", c"(Lcupola/DType;)Lcupola/Expr;", cupola_expr_current as _), (c"dtype", c"()Lcupola/DType;", cupola_expr_dtype as _), (c"eval", c"(Lcupola/Stream;)Lcupola/Array;", cupola_expr_eval as _), (c"evalInto", c"(Lcupola/Stream;Lcupola/Array;)V", cupola_expr_eval_into as _), (c"neg", c"()Lcupola/Expr;", cupola_expr_neg as _), (c"abs", c"()Lcupola/Expr;", cupola_expr_abs as _), (c"square", c"()Lcupola/Expr;", cupola_expr_square as _), (c"sign", c"()Lcupola/Expr;", cupola_expr_sign as _), (c"sqrt", c"()Lcupola/Expr;", cupola_expr_sqrt as _), (c"exp", c"()Lcupola/Expr;", cupola_expr_exp as _), (c"log", c"()Lcupola/Expr;", cupola_expr_log as _), (c"sin", c"()Lcupola/Expr;", cupola_expr_sin as _), (c"cos", c"()Lcupola/Expr;", cupola_expr_cos as _), (c"tan", c"()Lcupola/Expr;", cupola_expr_tan as _), (c"sinh", c"()Lcupola/Expr;", cupola_expr_sinh as _), (c"cosh", c"()Lcupola/Expr;", cupola_expr_cosh as _), (c"tanh", c"()Lcupola/Expr;", cupola_expr_tanh as _), (c"real", c"()Lcupola/Expr;", cupola_expr_real as _), (c"imag", c"()Lcupola/Expr;", cupola_expr_imag as _), (c"conj", c"()Lcupola/Expr;", cupola_expr_conj as _), (c"angle", c"()Lcupola/Expr;", cupola_expr_angle as _), (c"isNan", c"()Lcupola/Expr;", cupola_expr_is_nan as _), (c"isInfinite", c"()Lcupola/Expr;", cupola_expr_is_infinite as _), (c"isFinite", c"()Lcupola/Expr;", cupola_expr_is_finite as _), (c"floor", c"()Lcupola/Expr;", cupola_expr_floor as _), (c"ceil", c"()Lcupola/Expr;", cupola_expr_ceil as _), (c"trunc", c"()Lcupola/Expr;", cupola_expr_trunc as _), (c"round", c"()Lcupola/Expr;", cupola_expr_round as _), (c"cbrt", c"()Lcupola/Expr;", cupola_expr_cbrt as _), (c"exp2", c"()Lcupola/Expr;", cupola_expr_exp2 as _), (c"expm1", c"()Lcupola/Expr;", cupola_expr_expm1 as _), (c"log2", c"()Lcupola/Expr;", cupola_expr_log2 as _), (c"log10", c"()Lcupola/Expr;", cupola_expr_log10 as _), (c"log1p", c"()Lcupola/Expr;", cupola_expr_log1p as _), (c"asin", c"()Lcupola/Expr;", cupola_expr_asin as _), (c"acos", c"()Lcupola/Expr;", cupola_expr_acos as _), (c"atan", c"()Lcupola/Expr;", cupola_expr_atan as _), (c"asinh", c"()Lcupola/Expr;", cupola_expr_asinh as _), (c"acosh", c"()Lcupola/Expr;", cupola_expr_acosh as _), (c"atanh", c"()Lcupola/Expr;", cupola_expr_atanh as _), (c"erf", c"()Lcupola/Expr;", cupola_expr_erf as _), (c"erfc", c"()Lcupola/Expr;", cupola_expr_erfc as _), (c"gamma", c"()Lcupola/Expr;", cupola_expr_gamma as _), (c"lgamma", c"()Lcupola/Expr;", cupola_expr_lgamma as _), (c"add", c"(Ljava/lang/Object;)Lcupola/Expr;", cupola_expr_add as _), (c"sub", c"(Ljava/lang/Object;)Lcupola/Expr;", cupola_expr_sub as _), (c"mul", c"(Ljava/lang/Object;)Lcupola/Expr;", cupola_expr_mul as _), (c"div", c"(Ljava/lang/Object;)Lcupola/Expr;", cupola_expr_div as _), (c"floorDiv", c"(Ljava/lang/Object;)Lcupola/Expr;", cupola_expr_floor_div as _), (c"rem", c"(Ljava/lang/Object;)Lcupola/Expr;", cupola_expr_rem as _), (c"pow", c"(Ljava/lang/Object;)Lcupola/Expr;", cupola_expr_pow as _), (c"bitand", c"(Ljava/lang/Object;)Lcupola/Expr;", cupola_expr_bitand as _), (c"bitor", c"(Ljava/lang/Object;)Lcupola/Expr;", cupola_expr_bitor as _), (c"bitxor", c"(Ljava/lang/Object;)Lcupola/Expr;", cupola_expr_bitxor as _), (c"shl", c"(Ljava/lang/Object;)Lcupola/Expr;", cupola_expr_shl as _), (c"shr", c"(Ljava/lang/Object;)Lcupola/Expr;", cupola_expr_shr as _), (c"eq", c"(Ljava/lang/Object;)Lcupola/Expr;", cupola_expr_eq as _), (c"ne", c"(Ljava/lang/Object;)Lcupola/Expr;", cupola_expr_ne as _), (c"lt", c"(Ljava/lang/Object;)Lcupola/Expr;", cupola_expr_lt as _), (c"le", c"(Ljava/lang/Object;)Lcupola/Expr;", cupola_expr_le as _), (c"gt", c"(Ljava/lang/Object;)Lcupola/Expr;", cupola_expr_gt as _), (c"ge", c"(Ljava/lang/Object;)Lcupola/Expr;", cupola_expr_ge as _), (c"minimum", c"(Ljava/lang/Object;)Lcupola/Expr;", cupola_expr_minimum as _), (c"maximum", c"(Ljava/lang/Object;)Lcupola/Expr;", cupola_expr_maximum as _), (c"atan2", c"(Ljava/lang/Object;)Lcupola/Expr;", cupola_expr_atan2 as _), (c"hypot", c"(Ljava/lang/Object;)Lcupola/Expr;", cupola_expr_hypot as _), (c"copysign", c"(Ljava/lang/Object;)Lcupola/Expr;", cupola_expr_copysign as _), (c"complex", c"(Ljava/lang/Object;)Lcupola/Expr;", cupola_expr_complex as _), (c"invert", c"()Lcupola/Expr;", cupola_expr_invert as _), (c"cast", c"(Lcupola/DType;)Lcupola/Expr;", cupola_expr_cast as _), (c"clip", c"(Ljava/lang/Object;Ljava/lang/Object;)Lcupola/Expr;", cupola_expr_clip as _), (c"select", c"(Ljava/lang/Object;Ljava/lang/Object;)Lcupola/Expr;", cupola_expr_select as _), (c"sum", c"(Lcupola/Stream;Lcupola/ReduceOptions;)Lcupola/Array;", cupola_expr_sum as _), (c"sumInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/ReduceOptions;)V", cupola_expr_sum_into as _), (c"prod", c"(Lcupola/Stream;Lcupola/ReduceOptions;)Lcupola/Array;", cupola_expr_prod as _), (c"prodInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/ReduceOptions;)V", cupola_expr_prod_into as _), (c"mean", c"(Lcupola/Stream;Lcupola/ReduceOptions;)Lcupola/Array;", cupola_expr_mean as _), (c"meanInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/ReduceOptions;)V", cupola_expr_mean_into as _), (c"any", c"(Lcupola/Stream;Lcupola/ReduceOptions;)Lcupola/Array;", cupola_expr_any as _), (c"anyInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/ReduceOptions;)V", cupola_expr_any_into as _), (c"all", c"(Lcupola/Stream;Lcupola/ReduceOptions;)Lcupola/Array;", cupola_expr_all as _), (c"allInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/ReduceOptions;)V", cupola_expr_all_into as _), (c"min", c"(Lcupola/Stream;Lcupola/ReduceOptions;)Lcupola/Array;", cupola_expr_min as _), (c"minInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/ReduceOptions;)V", cupola_expr_min_into as _), (c"max", c"(Lcupola/Stream;Lcupola/ReduceOptions;)Lcupola/Array;", cupola_expr_max as _), (c"maxInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/ReduceOptions;)V", cupola_expr_max_into as _), (c"argmin", c"(Lcupola/Stream;Lcupola/ReduceOptions;)Lcupola/Array;", cupola_expr_argmin as _), (c"argminInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/ReduceOptions;)V", cupola_expr_argmin_into as _), (c"argmax", c"(Lcupola/Stream;Lcupola/ReduceOptions;)Lcupola/Array;", cupola_expr_argmax as _), (c"argmaxInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/ReduceOptions;)V", cupola_expr_argmax_into as _), (c"cumsum", c"(Lcupola/Stream;Lcupola/AxisOptions;)Lcupola/Array;", cupola_expr_cumsum as _), (c"cumsumInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/AxisOptions;)V", cupola_expr_cumsum_into as _)],
"Recording" => vec![(c"stream", c"()Lcupola/Stream;", cupola_recording_stream as _), (c"finish", c"()Lcupola/RecordedGraph;", cupola_recording_finish as _)],
"RecordedGraph" => vec![(c"replay", c"(Lcupola/Stream;)V", cupola_recorded_graph_replay as _)],
"Kernel" => vec![(c"compile", c"(Lcupola/Device;Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)Lcupola/Kernel;", cupola_kernel_compile as _), (c"module", c"()Lcupola/KernelModule;", cupola_kernel_module as _), (c"maxBlock", c"()J", cupola_kernel_max_block as _), (c"maxSharedBytes", c"()J", cupola_kernel_max_shared_bytes as _), (c"occupancy", c"(Ljava/lang/Long;Lcupola/LaunchOptions;)Lcupola/Occupancy;", cupola_kernel_occupancy as _), (c"launch", c"(Lcupola/Stream;[J[J[Ljava/lang/Object;Lcupola/LaunchOptions;)V", cupola_kernel_launch as _)],
"Managed" => vec![(c"zeros", c"(Lcupola/Device;[JLcupola/DType;)Lcupola/Managed;", cupola_managed_zeros as _), (c"array", c"()Lcupola/Array;", cupola_managed_array as _), (c"prefetch", c"(Lcupola/Stream;Lcupola/PrefetchOptions;)V", cupola_managed_prefetch as _)],
"Pinned" => vec![(c"zeros", c"(Lcupola/Device;[JLcupola/DType;)Lcupola/Pinned;", cupola_pinned_zeros as _), (c"dtype", c"()Lcupola/DType;", cupola_pinned_dtype as _), (c"shape", c"()[J", cupola_pinned_shape as _), (c"write", c"(Lcupola/Memory;)V", cupola_pinned_write as _), (c"read", c"(Lcupola/Memory;)V", cupola_pinned_read as _)],
"Program" => vec![(c"create", c"(Ljava/lang/String;)Lcupola/Program;", cupola_program_new as _), (c"fileName", c"(Ljava/lang/String;)Lcupola/Program;", cupola_program_file_name as _), (c"define", c"(Ljava/lang/String;Ljava/lang/String;)Lcupola/Program;", cupola_program_define as _), (c"header", c"(Ljava/lang/String;Ljava/lang/String;)Lcupola/Program;", cupola_program_header as _), (c"includeFolder", c"(Ljava/nio/file/Path;)Lcupola/Program;", cupola_program_include_folder as _), (c"option", c"(Ljava/lang/String;)Lcupola/Program;", cupola_program_option as _), (c"kernel", c"(Ljava/lang/String;Ljava/lang/String;)Lcupola/Program;", cupola_program_kernel as _), (c"compile", c"(Lcupola/Device;)Lcupola/KernelModule;", cupola_program_compile as _)],
"KernelModule" => vec![(c"fromPtx", c"(Lcupola/Device;Ljava/lang/String;)Lcupola/KernelModule;", cupola_kernel_module_from_ptx as _), (c"fromImage", c"(Lcupola/Device;Lcupola/Memory;)Lcupola/KernelModule;", cupola_kernel_module_from_image as _), (c"kernel", c"(Ljava/lang/String;Ljava/lang/String;)Lcupola/Kernel;", cupola_kernel_module_kernel as _), (c"writeGlobal", c"(Lcupola/Stream;Ljava/lang/String;Lcupola/Array;)V", cupola_kernel_module_write_global as _), (c"readGlobal", c"(Lcupola/Stream;Ljava/lang/String;Lcupola/DType;)Lcupola/Array;", cupola_kernel_module_read_global as _)],
"Stream" => vec![(c"record", c"()Lcupola/Recording;", cupola_stream_record as _), (c"device", c"()Lcupola/Device;", cupola_stream_device as _), (c"synchronize", c"()V", cupola_stream_synchronize as _), (c"event", c"()Lcupola/Event;", cupola_stream_event as _), (c"wait", c"(Lcupola/Event;)V", cupola_stream_wait as _)],
"Event" => vec![(c"isDone", c"()Z", cupola_event_is_done as _), (c"synchronize", c"()V", cupola_event_synchronize as _), (c"durationSince", c"(Lcupola/Event;)D", cupola_event_duration_since as _)],
_ => return None,
})
}

impl FromObject for api::core::Binary {
    unsafe fn from_object(env: Env, name: &str, object: jobject) -> Result<Self> {
        unsafe { choice(env, name, object) }
    }
}

impl IntoJava for api::core::Binary {
    fn into_java(self, env: Env) -> Result<jvalue> {
        constant(env, c"cupola/Binary", self)
    }
}

impl FromObject for api::core::DType {
    unsafe fn from_object(env: Env, name: &str, object: jobject) -> Result<Self> {
        unsafe { choice(env, name, object) }
    }
}

impl IntoJava for api::core::DType {
    fn into_java(self, env: Env) -> Result<jvalue> {
        constant(env, c"cupola/DType", self)
    }
}

impl FromObject for api::core::Triangle {
    unsafe fn from_object(env: Env, name: &str, object: jobject) -> Result<Self> {
        unsafe { choice(env, name, object) }
    }
}

impl IntoJava for api::core::Triangle {
    fn into_java(self, env: Env) -> Result<jvalue> {
        constant(env, c"cupola/Triangle", self)
    }
}

impl FromObject for api::core::Diagonal {
    unsafe fn from_object(env: Env, name: &str, object: jobject) -> Result<Self> {
        unsafe { choice(env, name, object) }
    }
}

impl IntoJava for api::core::Diagonal {
    fn into_java(self, env: Env) -> Result<jvalue> {
        constant(env, c"cupola/Diagonal", self)
    }
}

impl FromObject for api::core::ErrorKind {
    unsafe fn from_object(env: Env, name: &str, object: jobject) -> Result<Self> {
        unsafe { choice(env, name, object) }
    }
}

impl IntoJava for api::core::ErrorKind {
    fn into_java(self, env: Env) -> Result<jvalue> {
        constant(env, c"cupola/ErrorKind", self)
    }
}

impl IntoJava for api::core::Array {
    fn into_java(self, env: Env) -> Result<jvalue> {
        handle(env, c"cupola/Array", self)
    }
}

impl IntoJava for api::core::Device {
    fn into_java(self, env: Env) -> Result<jvalue> {
        handle(env, c"cupola/Device", self)
    }
}

impl IntoJava for api::core::Expr {
    fn into_java(self, env: Env) -> Result<jvalue> {
        handle(env, c"cupola/Expr", self)
    }
}

impl IntoJava for api::core::Recording {
    fn into_java(self, env: Env) -> Result<jvalue> {
        handle(env, c"cupola/Recording", self)
    }
}

impl IntoJava for api::core::RecordedGraph {
    fn into_java(self, env: Env) -> Result<jvalue> {
        handle(env, c"cupola/RecordedGraph", self)
    }
}

impl IntoJava for api::core::Kernel {
    fn into_java(self, env: Env) -> Result<jvalue> {
        handle(env, c"cupola/Kernel", self)
    }
}

impl IntoJava for api::core::Managed {
    fn into_java(self, env: Env) -> Result<jvalue> {
        handle(env, c"cupola/Managed", self)
    }
}

impl IntoJava for api::core::Pinned {
    fn into_java(self, env: Env) -> Result<jvalue> {
        handle(env, c"cupola/Pinned", self)
    }
}

impl IntoJava for api::core::Program {
    fn into_java(self, env: Env) -> Result<jvalue> {
        handle(env, c"cupola/Program", self)
    }
}

impl IntoJava for api::core::KernelModule {
    fn into_java(self, env: Env) -> Result<jvalue> {
        handle(env, c"cupola/KernelModule", self)
    }
}

impl IntoJava for api::core::Stream {
    fn into_java(self, env: Env) -> Result<jvalue> {
        handle(env, c"cupola/Stream", self)
    }
}

impl IntoJava for api::core::Event {
    fn into_java(self, env: Env) -> Result<jvalue> {
        handle(env, c"cupola/Event", self)
    }
}

impl FromObject for api::core::AxisOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("axis", &mut options.axis)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

impl FromObject for api::core::SortOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("axis", &mut options.axis)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

impl IntoJava for api::core::Capability {
    fn into_java(self, env: Env) -> Result<jvalue> {
        let fields = [self.major.into_java(env)?, self.minor.into_java(env)?];
        Ok(jvalue { l: unsafe { env.construct(c"cupola/Capability", c"(JJ)V", &fields) }? })
    }
}

impl IntoJava for api::core::MemoryInfo {
    fn into_java(self, env: Env) -> Result<jvalue> {
        let fields = [self.available.into_java(env)?, self.total.into_java(env)?];
        Ok(jvalue { l: unsafe { env.construct(c"cupola/MemoryInfo", c"(JJ)V", &fields) }? })
    }
}

impl IntoJava for api::core::PoolStats {
    fn into_java(self, env: Env) -> Result<jvalue> {
        let fields =
            [self.in_use.into_java(env)?, self.peak.into_java(env)?, self.reserved.into_java(env)?];
        Ok(jvalue { l: unsafe { env.construct(c"cupola/PoolStats", c"(JJJ)V", &fields) }? })
    }
}

impl IntoJava for api::core::Diagnosis {
    fn into_java(self, env: Env) -> Result<jvalue> {
        let fields =
            [self.is_healthy.into_java(env)?, self.text.into_java(env)?, self.json.into_java(env)?];
        Ok(jvalue {
            l: unsafe {
                env.construct(
                    c"cupola/Diagnosis",
                    c"(ZLjava/lang/String;Ljava/lang/String;)V",
                    &fields,
                )
            }?,
        })
    }
}

impl FromObject for api::core::LaunchOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("shared_bytes", &mut options.shared_bytes)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

impl IntoJava for api::core::Occupancy {
    fn into_java(self, env: Env) -> Result<jvalue> {
        let fields = [self.block.into_java(env)?, self.resident_blocks.into_java(env)?];
        Ok(jvalue { l: unsafe { env.construct(c"cupola/Occupancy", c"(JJ)V", &fields) }? })
    }
}

impl FromObject for api::core::PrefetchOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("start", &mut options.start)?;
            fields.read("stop", &mut options.stop)?;
            fields.read("to_host", &mut options.to_host)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

impl FromObject for api::core::ReduceOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("axes", &mut options.axes)?;
            fields.read("keep_dims", &mut options.keep_dims)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

unsafe extern "system" fn cupola_concatenate(
    env: Env,
    _: jobject,
    stream: jobject,
    parts: jobject,
    axis: i64,
) -> jobject {
    unsafe {
        call(env, "concatenate", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let parts: Vec<api::core::Array> = FromJava::from_java(env, "parts", parts)?;
            let axis: i64 = FromJava::from_java(env, "axis", axis)?;
            let claimed = claim(&[("parts", &parts)], &[])?;
            let value = api::core::concatenate(&stream, &parts, axis)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_gpu_count(env: Env, _: jobject) -> i64 {
    unsafe {
        call(env, "gpu_count", || {
            let value = api::core::gpu_count()?;
            value.into_java(env)
        })
        .j
    }
}

unsafe extern "system" fn cupola_version(env: Env, _: jobject) -> jobject {
    unsafe {
        call(env, "version", || {
            let value = api::core::version();
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_doctor(env: Env, _: jobject) -> jobject {
    unsafe {
        call(env, "doctor", || {
            let value = api::core::doctor();
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_suggest_toolkit(env: Env, _: jobject, folder: jobject) {
    unsafe {
        call(env, "suggest_toolkit", || {
            let folder: PathBuf = FromJava::from_java(env, "folder", folder)?;
            let value = api::core::suggest_toolkit(&folder)?;
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_array_dtype(env: Env, array: jobject) -> jobject {
    unsafe {
        call(env, "dtype", || {
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let value = api::core::Array::dtype(&array);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_shape(env: Env, array: jobject) -> jobject {
    unsafe {
        call(env, "shape", || {
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let value = api::core::Array::shape(&array);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_strides(env: Env, array: jobject) -> jobject {
    unsafe {
        call(env, "strides", || {
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let value = api::core::Array::strides(&array);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_size(env: Env, array: jobject) -> i64 {
    unsafe {
        call(env, "size", || {
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let value = api::core::Array::size(&array);
            value.into_java(env)
        })
        .j
    }
}

unsafe extern "system" fn cupola_array_is_contiguous(env: Env, array: jobject) -> bool {
    unsafe {
        call(env, "is_contiguous", || {
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let value = api::core::Array::is_contiguous(&array);
            value.into_java(env)
        })
        .z
    }
}

unsafe extern "system" fn cupola_array_is_writable(env: Env, array: jobject) -> bool {
    unsafe {
        call(env, "is_writable", || {
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let value = api::core::Array::is_writable(&array);
            value.into_java(env)
        })
        .z
    }
}

unsafe extern "system" fn cupola_array_device(env: Env, array: jobject) -> jobject {
    unsafe {
        call(env, "device", || {
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let value = api::core::Array::device(&array);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_may_overlap(
    env: Env,
    array: jobject,
    other: jobject,
) -> bool {
    unsafe {
        call(env, "may_overlap", || {
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let other: Arc<api::core::Array> = FromJava::from_java(env, "other", other)?;
            let value = api::core::Array::may_overlap(&array, &other);
            value.into_java(env)
        })
        .z
    }
}

unsafe extern "system" fn cupola_array_copy(env: Env, array: jobject, stream: jobject) -> jobject {
    unsafe {
        call(env, "copy", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let claimed = claim(&[("array", &array)], &[])?;
            let value = api::core::Array::copy(&array, &stream)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_to_device(
    env: Env,
    array: jobject,
    stream: jobject,
) -> jobject {
    unsafe {
        call(env, "to_device", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let claimed = claim(&[("array", &array)], &[])?;
            let value = api::core::Array::to_device(&array, &stream)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_copy_from(
    env: Env,
    array: jobject,
    stream: jobject,
    source: jobject,
) {
    unsafe {
        call(env, "copy_from", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let mut array: api::core::Array = FromJava::from_java(env, "array", array)?;
            let source: Arc<api::core::Array> = FromJava::from_java(env, "source", source)?;
            let claimed = claim(&[("source", &source)], &[("array", &array)])?;
            let value = api::core::Array::copy_from(&mut array, &stream, &source)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_array_fill(
    env: Env,
    array: jobject,
    stream: jobject,
    value: jobject,
) {
    unsafe {
        call(env, "fill", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let mut array: api::core::Array = FromJava::from_java(env, "array", array)?;
            let value: Value = FromJava::from_java(env, "value", value)?;
            let claimed = claim(&[("value", &value)], &[("array", &array)])?;
            let value = api::core::Array::fill(&mut array, &stream, &value)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_array_write(
    env: Env,
    array: jobject,
    stream: jobject,
    memory: jobject,
) {
    unsafe {
        call(env, "write", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let mut array: api::core::Array = FromJava::from_java(env, "array", array)?;
            let mut memory: Memory = FromJava::from_java(env, "memory", memory)?;
            let memory_bytes = memory.read()?;
            let claimed = claim(&[], &[("array", &array)])?;
            let value = api::core::Array::write(&mut array, &stream, memory_bytes)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_array_read(
    env: Env,
    array: jobject,
    stream: jobject,
    memory: jobject,
) {
    unsafe {
        call(env, "read", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let mut memory: Memory = FromJava::from_java(env, "memory", memory)?;
            let memory_bytes = memory.write()?;
            let claimed = claim(&[("array", &array)], &[])?;
            let value = api::core::Array::read(&array, &stream, memory_bytes)?;
            drop(claimed);
            memory.commit()?;
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_array_save_npy(
    env: Env,
    array: jobject,
    stream: jobject,
    path: jobject,
) {
    unsafe {
        call(env, "save_npy", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let path: PathBuf = FromJava::from_java(env, "path", path)?;
            let claimed = claim(&[("array", &array)], &[])?;
            let value = api::core::Array::save_npy(&array, &stream, &path)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_array_take(
    env: Env,
    array: jobject,
    stream: jobject,
    indices: jobject,
    axis: i64,
) -> jobject {
    unsafe {
        call(env, "take", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let indices: Arc<api::core::Array> = FromJava::from_java(env, "indices", indices)?;
            let axis: i64 = FromJava::from_java(env, "axis", axis)?;
            let claimed = claim(&[("array", &array), ("indices", &indices)], &[])?;
            let value = api::core::Array::take(&array, &stream, &indices, axis)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_sort(
    env: Env,
    array: jobject,
    stream: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "sort", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let options: api::core::SortOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("array", &array)], &[])?;
            let value = made(api::core::Array::sort(&array, &stream, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_sort_into(
    env: Env,
    array: jobject,
    stream: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "sort_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::core::SortOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("array", &array)], &[("out", &out)])?;
            let value =
                drop(api::core::Array::sort(&array, &stream, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_array_argsort(
    env: Env,
    array: jobject,
    stream: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "argsort", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let options: api::core::SortOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("array", &array)], &[])?;
            let value = made(api::core::Array::argsort(&array, &stream, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_argsort_into(
    env: Env,
    array: jobject,
    stream: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "argsort_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::core::SortOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("array", &array)], &[("out", &out)])?;
            let value =
                drop(api::core::Array::argsort(&array, &stream, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_array_binary(
    env: Env,
    array: jobject,
    stream: jobject,
    function: jobject,
    other: jobject,
) -> jobject {
    unsafe {
        call(env, "binary", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let function: api::core::Binary = FromJava::from_java(env, "function", function)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let claimed = claim(&[("array", &array), ("other", &other)], &[])?;
            let value =
                made(api::core::Array::binary(&array, &stream, function, &other, Output::New)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_binary_into(
    env: Env,
    array: jobject,
    stream: jobject,
    function: jobject,
    other: jobject,
    out: jobject,
) {
    unsafe {
        call(env, "binary_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let function: api::core::Binary = FromJava::from_java(env, "function", function)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let claimed = claim(&[("array", &array), ("other", &other)], &[("out", &out)])?;
            let value = drop(api::core::Array::binary(
                &array,
                &stream,
                function,
                &other,
                Output::Into(&mut out),
            )?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_array_binary_reflected(
    env: Env,
    array: jobject,
    stream: jobject,
    function: jobject,
    other: jobject,
) -> jobject {
    unsafe {
        call(env, "binary_reflected", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let function: api::core::Binary = FromJava::from_java(env, "function", function)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let claimed = claim(&[("array", &array), ("other", &other)], &[])?;
            let value = made(api::core::Array::binary_reflected(
                &array,
                &stream,
                function,
                &other,
                Output::New,
            )?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_binary_reflected_into(
    env: Env,
    array: jobject,
    stream: jobject,
    function: jobject,
    other: jobject,
    out: jobject,
) {
    unsafe {
        call(env, "binary_reflected_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let function: api::core::Binary = FromJava::from_java(env, "function", function)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let claimed = claim(&[("array", &array), ("other", &other)], &[("out", &out)])?;
            let value = drop(api::core::Array::binary_reflected(
                &array,
                &stream,
                function,
                &other,
                Output::Into(&mut out),
            )?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_array_binary_in_place(
    env: Env,
    array: jobject,
    stream: jobject,
    function: jobject,
    other: jobject,
) {
    unsafe {
        call(env, "binary_in_place", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let mut array: api::core::Array = FromJava::from_java(env, "array", array)?;
            let function: api::core::Binary = FromJava::from_java(env, "function", function)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let claimed = claim(&[("other", &other)], &[("array", &array)])?;
            let value = api::core::Array::binary_in_place(&mut array, &stream, function, &other)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_array_zeros(
    env: Env,
    _: jobject,
    stream: jobject,
    shape: jobject,
    dtype: jobject,
) -> jobject {
    unsafe {
        call(env, "Array.zeros", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let shape: Vec<usize> = FromJava::from_java(env, "shape", shape)?;
            let dtype: api::core::DType = FromJava::from_java(env, "dtype", dtype)?;
            let value = api::core::Array::zeros(&stream, &shape, dtype)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_full(
    env: Env,
    _: jobject,
    stream: jobject,
    shape: jobject,
    value: jobject,
    dtype: jobject,
) -> jobject {
    unsafe {
        call(env, "Array.full", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let shape: Vec<usize> = FromJava::from_java(env, "shape", shape)?;
            let value: Value = FromJava::from_java(env, "value", value)?;
            let dtype: api::core::DType = FromJava::from_java(env, "dtype", dtype)?;
            let claimed = claim(&[("value", &value)], &[])?;
            let value = api::core::Array::full(&stream, &shape, &value, dtype)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_eye(
    env: Env,
    _: jobject,
    stream: jobject,
    n: i64,
    dtype: jobject,
) -> jobject {
    unsafe {
        call(env, "Array.eye", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let n: usize = FromJava::from_java(env, "n", n)?;
            let dtype: api::core::DType = FromJava::from_java(env, "dtype", dtype)?;
            let value = api::core::Array::eye(&stream, n, dtype)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_arange(
    env: Env,
    _: jobject,
    stream: jobject,
    start: jobject,
    stop: jobject,
    step: jobject,
    dtype: jobject,
) -> jobject {
    unsafe {
        call(env, "Array.arange", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let start: Value = FromJava::from_java(env, "start", start)?;
            let stop: Value = FromJava::from_java(env, "stop", stop)?;
            let step: Value = FromJava::from_java(env, "step", step)?;
            let dtype: api::core::DType = FromJava::from_java(env, "dtype", dtype)?;
            let claimed = claim(&[("start", &start), ("stop", &stop), ("step", &step)], &[])?;
            let value = api::core::Array::arange(&stream, &start, &stop, &step, dtype)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_from_memory(
    env: Env,
    _: jobject,
    stream: jobject,
    memory: jobject,
    shape: jobject,
    dtype: jobject,
) -> jobject {
    unsafe {
        call(env, "Array.from_memory", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let mut memory: Memory = FromJava::from_java(env, "memory", memory)?;
            let memory_bytes = memory.read()?;
            let shape: Vec<usize> = FromJava::from_java(env, "shape", shape)?;
            let dtype: api::core::DType = FromJava::from_java(env, "dtype", dtype)?;
            let value = api::core::Array::from_memory(&stream, memory_bytes, &shape, dtype)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_load_npy(
    env: Env,
    _: jobject,
    stream: jobject,
    path: jobject,
) -> jobject {
    unsafe {
        call(env, "Array.load_npy", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let path: PathBuf = FromJava::from_java(env, "path", path)?;
            let value = api::core::Array::load_npy(&stream, &path)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_expr(env: Env, array: jobject) -> jobject {
    unsafe {
        call(env, "expr", || {
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let value = api::core::Array::expr(&array)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_update(
    env: Env,
    array: jobject,
    stream: jobject,
    expr: jobject,
) {
    unsafe {
        call(env, "update", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let mut array: api::core::Array = FromJava::from_java(env, "array", array)?;
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let claimed = claim(&[("expr", &expr)], &[("array", &array)])?;
            let value = api::core::Array::update(&mut array, &stream, &expr)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_array_copy_from_pinned(
    env: Env,
    array: jobject,
    stream: jobject,
    source: jobject,
) {
    unsafe {
        call(env, "copy_from_pinned", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let mut array: api::core::Array = FromJava::from_java(env, "array", array)?;
            let source: Arc<api::core::Pinned> = FromJava::from_java(env, "source", source)?;
            let claimed = claim(&[], &[("array", &array)])?;
            let value = api::core::Array::copy_from_pinned(&mut array, &stream, &source)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_array_copy_to_pinned(
    env: Env,
    array: jobject,
    stream: jobject,
    target: jobject,
) {
    unsafe {
        call(env, "copy_to_pinned", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let target: Arc<api::core::Pinned> = FromJava::from_java(env, "target", target)?;
            let claimed = claim(&[("array", &array)], &[])?;
            let value = api::core::Array::copy_to_pinned(&array, &stream, &target)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_array_slice(
    env: Env,
    array: jobject,
    axis: i64,
    start: jobject,
    stop: jobject,
    step: i64,
) -> jobject {
    unsafe {
        call(env, "slice", || {
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let axis: i64 = FromJava::from_java(env, "axis", axis)?;
            let start: Option<i64> = FromJava::from_java(env, "start", start)?;
            let stop: Option<i64> = FromJava::from_java(env, "stop", stop)?;
            let step: i64 = FromJava::from_java(env, "step", step)?;
            let value = api::core::Array::slice(&array, axis, start, stop, step)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_at(
    env: Env,
    array: jobject,
    axis: i64,
    index: i64,
) -> jobject {
    unsafe {
        call(env, "at", || {
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let axis: i64 = FromJava::from_java(env, "axis", axis)?;
            let index: i64 = FromJava::from_java(env, "index", index)?;
            let value = api::core::Array::at(&array, axis, index)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_expand_dims(env: Env, array: jobject, axis: i64) -> jobject {
    unsafe {
        call(env, "expand_dims", || {
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let axis: i64 = FromJava::from_java(env, "axis", axis)?;
            let value = api::core::Array::expand_dims(&array, axis)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_transpose(env: Env, array: jobject) -> jobject {
    unsafe {
        call(env, "transpose", || {
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let value = api::core::Array::transpose(&array)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_permute(
    env: Env,
    array: jobject,
    order: jobject,
) -> jobject {
    unsafe {
        call(env, "permute", || {
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let order: Vec<i64> = FromJava::from_java(env, "order", order)?;
            let value = api::core::Array::permute(&array, &order)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_swap_axes(
    env: Env,
    array: jobject,
    a: i64,
    b: i64,
) -> jobject {
    unsafe {
        call(env, "swap_axes", || {
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let a: i64 = FromJava::from_java(env, "a", a)?;
            let b: i64 = FromJava::from_java(env, "b", b)?;
            let value = api::core::Array::swap_axes(&array, a, b)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_reshape(
    env: Env,
    array: jobject,
    shape: jobject,
) -> jobject {
    unsafe {
        call(env, "reshape", || {
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let shape: Vec<i64> = FromJava::from_java(env, "shape", shape)?;
            let value = api::core::Array::reshape(&array, &shape)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_broadcast_to(
    env: Env,
    array: jobject,
    shape: jobject,
) -> jobject {
    unsafe {
        call(env, "broadcast_to", || {
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let shape: Vec<usize> = FromJava::from_java(env, "shape", shape)?;
            let value = api::core::Array::broadcast_to(&array, &shape)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_windows(
    env: Env,
    array: jobject,
    axis: i64,
    length: i64,
    step: i64,
) -> jobject {
    unsafe {
        call(env, "windows", || {
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let axis: i64 = FromJava::from_java(env, "axis", axis)?;
            let length: usize = FromJava::from_java(env, "length", length)?;
            let step: usize = FromJava::from_java(env, "step", step)?;
            let value = api::core::Array::windows(&array, axis, length, step)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_as_complex(env: Env, array: jobject) -> jobject {
    unsafe {
        call(env, "as_complex", || {
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let value = api::core::Array::as_complex(&array)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_array_as_real(env: Env, array: jobject) -> jobject {
    unsafe {
        call(env, "as_real", || {
            let array: Arc<api::core::Array> = FromJava::from_java(env, "array", array)?;
            let value = api::core::Array::as_real(&array)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_device_new(env: Env, _: jobject, name: jobject) -> jobject {
    unsafe {
        call(env, "Device.new", || {
            let name: String = FromJava::from_java(env, "name", name)?;
            let value = api::core::Device::new(&name)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_device_best(env: Env, _: jobject) -> jobject {
    unsafe {
        call(env, "Device.best", || {
            let value = api::core::Device::best()?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_device_host(env: Env, _: jobject) -> jobject {
    unsafe {
        call(env, "Device.host", || {
            let value = api::core::Device::host()?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_device_cuda(env: Env, _: jobject, ordinal: i64) -> jobject {
    unsafe {
        call(env, "Device.cuda", || {
            let ordinal: usize = FromJava::from_java(env, "ordinal", ordinal)?;
            let value = api::core::Device::cuda(ordinal)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_device_stream(env: Env, device: jobject) -> jobject {
    unsafe {
        call(env, "stream", || {
            let device: Arc<api::core::Device> = FromJava::from_java(env, "device", device)?;
            let value = api::core::Device::stream(&device)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_device_concurrent_stream(env: Env, device: jobject) -> jobject {
    unsafe {
        call(env, "concurrent_stream", || {
            let device: Arc<api::core::Device> = FromJava::from_java(env, "device", device)?;
            let value = api::core::Device::concurrent_stream(&device)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_device_name(env: Env, device: jobject) -> jobject {
    unsafe {
        call(env, "name", || {
            let device: Arc<api::core::Device> = FromJava::from_java(env, "device", device)?;
            let value = api::core::Device::name(&device);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_device_is_host(env: Env, device: jobject) -> bool {
    unsafe {
        call(env, "is_host", || {
            let device: Arc<api::core::Device> = FromJava::from_java(env, "device", device)?;
            let value = api::core::Device::is_host(&device);
            value.into_java(env)
        })
        .z
    }
}

unsafe extern "system" fn cupola_device_ordinal(env: Env, device: jobject) -> i64 {
    unsafe {
        call(env, "ordinal", || {
            let device: Arc<api::core::Device> = FromJava::from_java(env, "device", device)?;
            let value = api::core::Device::ordinal(&device);
            value.into_java(env)
        })
        .j
    }
}

unsafe extern "system" fn cupola_device_fallback_reason(env: Env, device: jobject) -> jobject {
    unsafe {
        call(env, "fallback_reason", || {
            let device: Arc<api::core::Device> = FromJava::from_java(env, "device", device)?;
            let value = api::core::Device::fallback_reason(&device);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_device_capability(env: Env, device: jobject) -> jobject {
    unsafe {
        call(env, "capability", || {
            let device: Arc<api::core::Device> = FromJava::from_java(env, "device", device)?;
            let value = api::core::Device::capability(&device);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_device_memory(env: Env, device: jobject) -> jobject {
    unsafe {
        call(env, "memory", || {
            let device: Arc<api::core::Device> = FromJava::from_java(env, "device", device)?;
            let value = api::core::Device::memory(&device)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_device_pool_stats(env: Env, device: jobject) -> jobject {
    unsafe {
        call(env, "pool_stats", || {
            let device: Arc<api::core::Device> = FromJava::from_java(env, "device", device)?;
            let value = api::core::Device::pool_stats(&device)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_device_trim(env: Env, device: jobject) {
    unsafe {
        call(env, "trim", || {
            let device: Arc<api::core::Device> = FromJava::from_java(env, "device", device)?;
            let value = api::core::Device::trim(&device)?;
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_event_is_done(env: Env, event: jobject) -> bool {
    unsafe {
        call(env, "is_done", || {
            let event: Arc<api::core::Event> = FromJava::from_java(env, "event", event)?;
            let value = api::core::Event::is_done(&event)?;
            value.into_java(env)
        })
        .z
    }
}

unsafe extern "system" fn cupola_event_synchronize(env: Env, event: jobject) {
    unsafe {
        call(env, "synchronize", || {
            let event: Arc<api::core::Event> = FromJava::from_java(env, "event", event)?;
            let value = api::core::Event::synchronize(&event)?;
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_event_duration_since(
    env: Env,
    event: jobject,
    start: jobject,
) -> f64 {
    unsafe {
        call(env, "duration_since", || {
            let event: Arc<api::core::Event> = FromJava::from_java(env, "event", event)?;
            let start: Arc<api::core::Event> = FromJava::from_java(env, "start", start)?;
            let value = api::core::Event::duration_since(&event, &start)?;
            value.into_java(env)
        })
        .d
    }
}

unsafe extern "system" fn cupola_expr_of(
    env: Env,
    _: jobject,
    value: jobject,
    dtype: jobject,
) -> jobject {
    unsafe {
        call(env, "Expr.of", || {
            let value: Value = FromJava::from_java(env, "value", value)?;
            let dtype: api::core::DType = FromJava::from_java(env, "dtype", dtype)?;
            let value = api::core::Expr::of(&value, dtype)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_current(env: Env, _: jobject, dtype: jobject) -> jobject {
    unsafe {
        call(env, "Expr.current", || {
            let dtype: api::core::DType = FromJava::from_java(env, "dtype", dtype)?;
            let value = api::core::Expr::current(dtype)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_dtype(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "dtype", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::dtype(&expr);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_eval(env: Env, expr: jobject, stream: jobject) -> jobject {
    unsafe {
        call(env, "eval", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let claimed = claim(&[("expr", &expr)], &[])?;
            let value = made(api::core::Expr::eval(&expr, &stream, Output::New)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_eval_into(
    env: Env,
    expr: jobject,
    stream: jobject,
    out: jobject,
) {
    unsafe {
        call(env, "eval_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let claimed = claim(&[("expr", &expr)], &[("out", &out)])?;
            let value = drop(api::core::Expr::eval(&expr, &stream, Output::Into(&mut out))?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_expr_neg(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "neg", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::neg(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_abs(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "abs", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::abs(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_square(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "square", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::square(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_sign(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "sign", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::sign(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_sqrt(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "sqrt", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::sqrt(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_exp(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "exp", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::exp(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_log(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "log", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::log(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_sin(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "sin", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::sin(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_cos(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "cos", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::cos(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_tan(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "tan", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::tan(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_sinh(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "sinh", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::sinh(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_cosh(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "cosh", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::cosh(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_tanh(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "tanh", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::tanh(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_real(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "real", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::real(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_imag(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "imag", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::imag(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_conj(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "conj", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::conj(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_angle(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "angle", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::angle(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_is_nan(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "is_nan", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::is_nan(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_is_infinite(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "is_infinite", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::is_infinite(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_is_finite(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "is_finite", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::is_finite(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_floor(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "floor", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::floor(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_ceil(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "ceil", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::ceil(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_trunc(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "trunc", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::trunc(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_round(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "round", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::round(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_cbrt(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "cbrt", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::cbrt(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_exp2(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "exp2", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::exp2(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_expm1(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "expm1", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::expm1(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_log2(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "log2", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::log2(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_log10(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "log10", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::log10(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_log1p(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "log1p", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::log1p(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_asin(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "asin", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::asin(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_acos(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "acos", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::acos(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_atan(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "atan", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::atan(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_asinh(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "asinh", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::asinh(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_acosh(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "acosh", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::acosh(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_atanh(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "atanh", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::atanh(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_erf(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "erf", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::erf(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_erfc(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "erfc", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::erfc(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_gamma(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "gamma", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::gamma(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_lgamma(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "lgamma", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::lgamma(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_add(env: Env, expr: jobject, other: jobject) -> jobject {
    unsafe {
        call(env, "add", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let value = api::core::Expr::add(&expr, &other)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_sub(env: Env, expr: jobject, other: jobject) -> jobject {
    unsafe {
        call(env, "sub", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let value = api::core::Expr::sub(&expr, &other)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_mul(env: Env, expr: jobject, other: jobject) -> jobject {
    unsafe {
        call(env, "mul", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let value = api::core::Expr::mul(&expr, &other)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_div(env: Env, expr: jobject, other: jobject) -> jobject {
    unsafe {
        call(env, "div", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let value = api::core::Expr::div(&expr, &other)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_floor_div(
    env: Env,
    expr: jobject,
    other: jobject,
) -> jobject {
    unsafe {
        call(env, "floor_div", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let value = api::core::Expr::floor_div(&expr, &other)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_rem(env: Env, expr: jobject, other: jobject) -> jobject {
    unsafe {
        call(env, "rem", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let value = api::core::Expr::rem(&expr, &other)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_pow(env: Env, expr: jobject, other: jobject) -> jobject {
    unsafe {
        call(env, "pow", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let value = api::core::Expr::pow(&expr, &other)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_bitand(env: Env, expr: jobject, other: jobject) -> jobject {
    unsafe {
        call(env, "bitand", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let value = api::core::Expr::bitand(&expr, &other)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_bitor(env: Env, expr: jobject, other: jobject) -> jobject {
    unsafe {
        call(env, "bitor", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let value = api::core::Expr::bitor(&expr, &other)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_bitxor(env: Env, expr: jobject, other: jobject) -> jobject {
    unsafe {
        call(env, "bitxor", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let value = api::core::Expr::bitxor(&expr, &other)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_shl(env: Env, expr: jobject, other: jobject) -> jobject {
    unsafe {
        call(env, "shl", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let value = api::core::Expr::shl(&expr, &other)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_shr(env: Env, expr: jobject, other: jobject) -> jobject {
    unsafe {
        call(env, "shr", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let value = api::core::Expr::shr(&expr, &other)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_eq(env: Env, expr: jobject, other: jobject) -> jobject {
    unsafe {
        call(env, "eq", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let value = api::core::Expr::eq(&expr, &other)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_ne(env: Env, expr: jobject, other: jobject) -> jobject {
    unsafe {
        call(env, "ne", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let value = api::core::Expr::ne(&expr, &other)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_lt(env: Env, expr: jobject, other: jobject) -> jobject {
    unsafe {
        call(env, "lt", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let value = api::core::Expr::lt(&expr, &other)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_le(env: Env, expr: jobject, other: jobject) -> jobject {
    unsafe {
        call(env, "le", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let value = api::core::Expr::le(&expr, &other)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_gt(env: Env, expr: jobject, other: jobject) -> jobject {
    unsafe {
        call(env, "gt", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let value = api::core::Expr::gt(&expr, &other)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_ge(env: Env, expr: jobject, other: jobject) -> jobject {
    unsafe {
        call(env, "ge", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let value = api::core::Expr::ge(&expr, &other)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_minimum(env: Env, expr: jobject, other: jobject) -> jobject {
    unsafe {
        call(env, "minimum", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let value = api::core::Expr::minimum(&expr, &other)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_maximum(env: Env, expr: jobject, other: jobject) -> jobject {
    unsafe {
        call(env, "maximum", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let value = api::core::Expr::maximum(&expr, &other)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_atan2(env: Env, expr: jobject, other: jobject) -> jobject {
    unsafe {
        call(env, "atan2", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let value = api::core::Expr::atan2(&expr, &other)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_hypot(env: Env, expr: jobject, other: jobject) -> jobject {
    unsafe {
        call(env, "hypot", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let value = api::core::Expr::hypot(&expr, &other)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_copysign(env: Env, expr: jobject, other: jobject) -> jobject {
    unsafe {
        call(env, "copysign", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let value = api::core::Expr::copysign(&expr, &other)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_complex(env: Env, expr: jobject, other: jobject) -> jobject {
    unsafe {
        call(env, "complex", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let other: Value = FromJava::from_java(env, "other", other)?;
            let value = api::core::Expr::complex(&expr, &other)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_invert(env: Env, expr: jobject) -> jobject {
    unsafe {
        call(env, "invert", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let value = api::core::Expr::invert(&expr)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_cast(env: Env, expr: jobject, dtype: jobject) -> jobject {
    unsafe {
        call(env, "cast", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let dtype: api::core::DType = FromJava::from_java(env, "dtype", dtype)?;
            let value = api::core::Expr::cast(&expr, dtype)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_clip(
    env: Env,
    expr: jobject,
    low: jobject,
    high: jobject,
) -> jobject {
    unsafe {
        call(env, "clip", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let low: Value = FromJava::from_java(env, "low", low)?;
            let high: Value = FromJava::from_java(env, "high", high)?;
            let value = api::core::Expr::clip(&expr, &low, &high)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_select(
    env: Env,
    expr: jobject,
    yes: jobject,
    no: jobject,
) -> jobject {
    unsafe {
        call(env, "select", || {
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let yes: Value = FromJava::from_java(env, "yes", yes)?;
            let no: Value = FromJava::from_java(env, "no", no)?;
            let value = api::core::Expr::select(&expr, &yes, &no)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_sum(
    env: Env,
    expr: jobject,
    stream: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "sum", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let options: api::core::ReduceOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("expr", &expr)], &[])?;
            let value = made(api::core::Expr::sum(&expr, &stream, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_sum_into(
    env: Env,
    expr: jobject,
    stream: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "sum_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::core::ReduceOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("expr", &expr)], &[("out", &out)])?;
            let value =
                drop(api::core::Expr::sum(&expr, &stream, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_expr_prod(
    env: Env,
    expr: jobject,
    stream: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "prod", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let options: api::core::ReduceOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("expr", &expr)], &[])?;
            let value = made(api::core::Expr::prod(&expr, &stream, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_prod_into(
    env: Env,
    expr: jobject,
    stream: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "prod_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::core::ReduceOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("expr", &expr)], &[("out", &out)])?;
            let value =
                drop(api::core::Expr::prod(&expr, &stream, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_expr_mean(
    env: Env,
    expr: jobject,
    stream: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "mean", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let options: api::core::ReduceOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("expr", &expr)], &[])?;
            let value = made(api::core::Expr::mean(&expr, &stream, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_mean_into(
    env: Env,
    expr: jobject,
    stream: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "mean_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::core::ReduceOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("expr", &expr)], &[("out", &out)])?;
            let value =
                drop(api::core::Expr::mean(&expr, &stream, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_expr_any(
    env: Env,
    expr: jobject,
    stream: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "any", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let options: api::core::ReduceOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("expr", &expr)], &[])?;
            let value = made(api::core::Expr::any(&expr, &stream, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_any_into(
    env: Env,
    expr: jobject,
    stream: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "any_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::core::ReduceOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("expr", &expr)], &[("out", &out)])?;
            let value =
                drop(api::core::Expr::any(&expr, &stream, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_expr_all(
    env: Env,
    expr: jobject,
    stream: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "all", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let options: api::core::ReduceOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("expr", &expr)], &[])?;
            let value = made(api::core::Expr::all(&expr, &stream, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_all_into(
    env: Env,
    expr: jobject,
    stream: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "all_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::core::ReduceOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("expr", &expr)], &[("out", &out)])?;
            let value =
                drop(api::core::Expr::all(&expr, &stream, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_expr_min(
    env: Env,
    expr: jobject,
    stream: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "min", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let options: api::core::ReduceOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("expr", &expr)], &[])?;
            let value = made(api::core::Expr::min(&expr, &stream, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_min_into(
    env: Env,
    expr: jobject,
    stream: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "min_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::core::ReduceOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("expr", &expr)], &[("out", &out)])?;
            let value =
                drop(api::core::Expr::min(&expr, &stream, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_expr_max(
    env: Env,
    expr: jobject,
    stream: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "max", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let options: api::core::ReduceOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("expr", &expr)], &[])?;
            let value = made(api::core::Expr::max(&expr, &stream, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_max_into(
    env: Env,
    expr: jobject,
    stream: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "max_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::core::ReduceOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("expr", &expr)], &[("out", &out)])?;
            let value =
                drop(api::core::Expr::max(&expr, &stream, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_expr_argmin(
    env: Env,
    expr: jobject,
    stream: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "argmin", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let options: api::core::ReduceOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("expr", &expr)], &[])?;
            let value = made(api::core::Expr::argmin(&expr, &stream, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_argmin_into(
    env: Env,
    expr: jobject,
    stream: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "argmin_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::core::ReduceOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("expr", &expr)], &[("out", &out)])?;
            let value =
                drop(api::core::Expr::argmin(&expr, &stream, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_expr_argmax(
    env: Env,
    expr: jobject,
    stream: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "argmax", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let options: api::core::ReduceOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("expr", &expr)], &[])?;
            let value = made(api::core::Expr::argmax(&expr, &stream, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_argmax_into(
    env: Env,
    expr: jobject,
    stream: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "argmax_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::core::ReduceOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("expr", &expr)], &[("out", &out)])?;
            let value =
                drop(api::core::Expr::argmax(&expr, &stream, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_expr_cumsum(
    env: Env,
    expr: jobject,
    stream: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "cumsum", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let options: api::core::AxisOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("expr", &expr)], &[])?;
            let value = made(api::core::Expr::cumsum(&expr, &stream, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_expr_cumsum_into(
    env: Env,
    expr: jobject,
    stream: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "cumsum_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let expr: Arc<api::core::Expr> = FromJava::from_java(env, "expr", expr)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::core::AxisOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("expr", &expr)], &[("out", &out)])?;
            let value =
                drop(api::core::Expr::cumsum(&expr, &stream, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_kernel_compile(
    env: Env,
    _: jobject,
    device: jobject,
    source: jobject,
    name: jobject,
    signature: jobject,
) -> jobject {
    unsafe {
        call(env, "Kernel.compile", || {
            let device: Arc<api::core::Device> = FromJava::from_java(env, "device", device)?;
            let source: String = FromJava::from_java(env, "source", source)?;
            let name: String = FromJava::from_java(env, "name", name)?;
            let signature: String = FromJava::from_java(env, "signature", signature)?;
            let value = api::core::Kernel::compile(&device, &source, &name, &signature)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_kernel_module(env: Env, kernel: jobject) -> jobject {
    unsafe {
        call(env, "module", || {
            let kernel: Arc<api::core::Kernel> = FromJava::from_java(env, "kernel", kernel)?;
            let value = api::core::Kernel::module(&kernel);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_kernel_max_block(env: Env, kernel: jobject) -> i64 {
    unsafe {
        call(env, "max_block", || {
            let kernel: Arc<api::core::Kernel> = FromJava::from_java(env, "kernel", kernel)?;
            let value = api::core::Kernel::max_block(&kernel);
            value.into_java(env)
        })
        .j
    }
}

unsafe extern "system" fn cupola_kernel_max_shared_bytes(env: Env, kernel: jobject) -> i64 {
    unsafe {
        call(env, "max_shared_bytes", || {
            let kernel: Arc<api::core::Kernel> = FromJava::from_java(env, "kernel", kernel)?;
            let value = api::core::Kernel::max_shared_bytes(&kernel);
            value.into_java(env)
        })
        .j
    }
}

unsafe extern "system" fn cupola_kernel_occupancy(
    env: Env,
    kernel: jobject,
    block: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "occupancy", || {
            let kernel: Arc<api::core::Kernel> = FromJava::from_java(env, "kernel", kernel)?;
            let block: Option<usize> = FromJava::from_java(env, "block", block)?;
            let options: api::core::LaunchOptions = FromJava::from_java(env, "options", options)?;
            let value = api::core::Kernel::occupancy(&kernel, block, &options)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_kernel_launch(
    env: Env,
    kernel: jobject,
    stream: jobject,
    grid: jobject,
    block: jobject,
    arguments: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "launch", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let kernel: Arc<api::core::Kernel> = FromJava::from_java(env, "kernel", kernel)?;
            let grid: Vec<usize> = FromJava::from_java(env, "grid", grid)?;
            let block: Vec<usize> = FromJava::from_java(env, "block", block)?;
            let mut arguments: Vec<Value> = FromJava::from_java(env, "arguments", arguments)?;
            let options: api::core::LaunchOptions = FromJava::from_java(env, "options", options)?;
            let value = api::core::Kernel::launch(
                &kernel,
                &stream,
                &grid,
                &block,
                &mut arguments,
                &options,
            )?;
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_kernel_module_from_ptx(
    env: Env,
    _: jobject,
    device: jobject,
    ptx: jobject,
) -> jobject {
    unsafe {
        call(env, "KernelModule.from_ptx", || {
            let device: Arc<api::core::Device> = FromJava::from_java(env, "device", device)?;
            let ptx: String = FromJava::from_java(env, "ptx", ptx)?;
            let value = api::core::KernelModule::from_ptx(&device, &ptx)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_kernel_module_from_image(
    env: Env,
    _: jobject,
    device: jobject,
    image: jobject,
) -> jobject {
    unsafe {
        call(env, "KernelModule.from_image", || {
            let device: Arc<api::core::Device> = FromJava::from_java(env, "device", device)?;
            let mut image: Memory = FromJava::from_java(env, "image", image)?;
            let image_bytes = image.read()?;
            let value = api::core::KernelModule::from_image(&device, image_bytes)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_kernel_module_kernel(
    env: Env,
    kernel_module: jobject,
    name: jobject,
    signature: jobject,
) -> jobject {
    unsafe {
        call(env, "kernel", || {
            let kernel_module: Arc<api::core::KernelModule> =
                FromJava::from_java(env, "kernel_module", kernel_module)?;
            let name: String = FromJava::from_java(env, "name", name)?;
            let signature: String = FromJava::from_java(env, "signature", signature)?;
            let value = api::core::KernelModule::kernel(&kernel_module, &name, &signature)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_kernel_module_write_global(
    env: Env,
    kernel_module: jobject,
    stream: jobject,
    name: jobject,
    source: jobject,
) {
    unsafe {
        call(env, "write_global", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let kernel_module: Arc<api::core::KernelModule> =
                FromJava::from_java(env, "kernel_module", kernel_module)?;
            let name: String = FromJava::from_java(env, "name", name)?;
            let source: Arc<api::core::Array> = FromJava::from_java(env, "source", source)?;
            let claimed = claim(&[("source", &source)], &[])?;
            let value =
                api::core::KernelModule::write_global(&kernel_module, &stream, &name, &source)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_kernel_module_read_global(
    env: Env,
    kernel_module: jobject,
    stream: jobject,
    name: jobject,
    dtype: jobject,
) -> jobject {
    unsafe {
        call(env, "read_global", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let kernel_module: Arc<api::core::KernelModule> =
                FromJava::from_java(env, "kernel_module", kernel_module)?;
            let name: String = FromJava::from_java(env, "name", name)?;
            let dtype: api::core::DType = FromJava::from_java(env, "dtype", dtype)?;
            let value =
                api::core::KernelModule::read_global(&kernel_module, &stream, &name, dtype)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_managed_zeros(
    env: Env,
    _: jobject,
    device: jobject,
    shape: jobject,
    dtype: jobject,
) -> jobject {
    unsafe {
        call(env, "Managed.zeros", || {
            let device: Arc<api::core::Device> = FromJava::from_java(env, "device", device)?;
            let shape: Vec<usize> = FromJava::from_java(env, "shape", shape)?;
            let dtype: api::core::DType = FromJava::from_java(env, "dtype", dtype)?;
            let value = api::core::Managed::zeros(&device, &shape, dtype)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_managed_array(env: Env, managed: jobject) -> jobject {
    unsafe {
        call(env, "array", || {
            let managed: Arc<api::core::Managed> = FromJava::from_java(env, "managed", managed)?;
            let value = api::core::Managed::array(&managed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_managed_prefetch(
    env: Env,
    managed: jobject,
    stream: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "prefetch", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let managed: Arc<api::core::Managed> = FromJava::from_java(env, "managed", managed)?;
            let options: api::core::PrefetchOptions = FromJava::from_java(env, "options", options)?;
            let value = api::core::Managed::prefetch(&managed, &stream, &options)?;
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_pinned_zeros(
    env: Env,
    _: jobject,
    device: jobject,
    shape: jobject,
    dtype: jobject,
) -> jobject {
    unsafe {
        call(env, "Pinned.zeros", || {
            let device: Arc<api::core::Device> = FromJava::from_java(env, "device", device)?;
            let shape: Vec<usize> = FromJava::from_java(env, "shape", shape)?;
            let dtype: api::core::DType = FromJava::from_java(env, "dtype", dtype)?;
            let value = api::core::Pinned::zeros(&device, &shape, dtype)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_pinned_dtype(env: Env, pinned: jobject) -> jobject {
    unsafe {
        call(env, "dtype", || {
            let pinned: Arc<api::core::Pinned> = FromJava::from_java(env, "pinned", pinned)?;
            let value = api::core::Pinned::dtype(&pinned);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_pinned_shape(env: Env, pinned: jobject) -> jobject {
    unsafe {
        call(env, "shape", || {
            let pinned: Arc<api::core::Pinned> = FromJava::from_java(env, "pinned", pinned)?;
            let value = api::core::Pinned::shape(&pinned);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_pinned_write(env: Env, pinned: jobject, memory: jobject) {
    unsafe {
        call(env, "write", || {
            let pinned: Arc<api::core::Pinned> = FromJava::from_java(env, "pinned", pinned)?;
            let mut memory: Memory = FromJava::from_java(env, "memory", memory)?;
            let memory_bytes = memory.read()?;
            let value = api::core::Pinned::write(&pinned, memory_bytes)?;
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_pinned_read(env: Env, pinned: jobject, memory: jobject) {
    unsafe {
        call(env, "read", || {
            let pinned: Arc<api::core::Pinned> = FromJava::from_java(env, "pinned", pinned)?;
            let mut memory: Memory = FromJava::from_java(env, "memory", memory)?;
            let memory_bytes = memory.write()?;
            let value = api::core::Pinned::read(&pinned, memory_bytes)?;
            memory.commit()?;
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_program_new(env: Env, _: jobject, source: jobject) -> jobject {
    unsafe {
        call(env, "Program.new", || {
            let source: String = FromJava::from_java(env, "source", source)?;
            let value = api::core::Program::new(&source)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_program_file_name(
    env: Env,
    program: jobject,
    name: jobject,
) -> jobject {
    unsafe {
        call(env, "file_name", || {
            let program: Arc<api::core::Program> = FromJava::from_java(env, "program", program)?;
            let name: String = FromJava::from_java(env, "name", name)?;
            let value = api::core::Program::file_name(&program, &name)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_program_define(
    env: Env,
    program: jobject,
    name: jobject,
    code: jobject,
) -> jobject {
    unsafe {
        call(env, "define", || {
            let program: Arc<api::core::Program> = FromJava::from_java(env, "program", program)?;
            let name: String = FromJava::from_java(env, "name", name)?;
            let code: String = FromJava::from_java(env, "code", code)?;
            let value = api::core::Program::define(&program, &name, &code)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_program_header(
    env: Env,
    program: jobject,
    name: jobject,
    text: jobject,
) -> jobject {
    unsafe {
        call(env, "header", || {
            let program: Arc<api::core::Program> = FromJava::from_java(env, "program", program)?;
            let name: String = FromJava::from_java(env, "name", name)?;
            let text: String = FromJava::from_java(env, "text", text)?;
            let value = api::core::Program::header(&program, &name, &text)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_program_include_folder(
    env: Env,
    program: jobject,
    folder: jobject,
) -> jobject {
    unsafe {
        call(env, "include_folder", || {
            let program: Arc<api::core::Program> = FromJava::from_java(env, "program", program)?;
            let folder: PathBuf = FromJava::from_java(env, "folder", folder)?;
            let value = api::core::Program::include_folder(&program, &folder)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_program_option(
    env: Env,
    program: jobject,
    option: jobject,
) -> jobject {
    unsafe {
        call(env, "option", || {
            let program: Arc<api::core::Program> = FromJava::from_java(env, "program", program)?;
            let option: String = FromJava::from_java(env, "option", option)?;
            let value = api::core::Program::option(&program, &option)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_program_kernel(
    env: Env,
    program: jobject,
    name: jobject,
    signature: jobject,
) -> jobject {
    unsafe {
        call(env, "kernel", || {
            let program: Arc<api::core::Program> = FromJava::from_java(env, "program", program)?;
            let name: String = FromJava::from_java(env, "name", name)?;
            let signature: String = FromJava::from_java(env, "signature", signature)?;
            let value = api::core::Program::kernel(&program, &name, &signature)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_program_compile(
    env: Env,
    program: jobject,
    device: jobject,
) -> jobject {
    unsafe {
        call(env, "compile", || {
            let program: Arc<api::core::Program> = FromJava::from_java(env, "program", program)?;
            let device: Arc<api::core::Device> = FromJava::from_java(env, "device", device)?;
            let value = api::core::Program::compile(&program, &device)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_recorded_graph_replay(
    env: Env,
    recorded_graph: jobject,
    stream: jobject,
) {
    unsafe {
        call(env, "replay", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let recorded_graph: Arc<api::core::RecordedGraph> =
                FromJava::from_java(env, "recorded_graph", recorded_graph)?;
            let value = api::core::RecordedGraph::replay(&recorded_graph, &stream)?;
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_recording_stream(env: Env, recording: jobject) -> jobject {
    unsafe {
        call(env, "stream", || {
            let recording: Arc<api::core::Recording> =
                FromJava::from_java(env, "recording", recording)?;
            let value = api::core::Recording::stream(&recording);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_recording_finish(env: Env, recording: jobject) -> jobject {
    unsafe {
        call(env, "finish", || {
            let recording: Arc<api::core::Recording> =
                FromJava::from_java(env, "recording", recording)?;
            let value = api::core::Recording::finish(&recording)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_stream_record(env: Env, stream: jobject) -> jobject {
    unsafe {
        call(env, "record", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let value = api::core::Stream::record(&stream)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_stream_device(env: Env, stream: jobject) -> jobject {
    unsafe {
        call(env, "device", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let value = api::core::Stream::device(&stream);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_stream_synchronize(env: Env, stream: jobject) {
    unsafe {
        call(env, "synchronize", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let value = api::core::Stream::synchronize(&stream)?;
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_stream_event(env: Env, stream: jobject) -> jobject {
    unsafe {
        call(env, "event", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let value = api::core::Stream::event(&stream)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_stream_wait(env: Env, stream: jobject, event: jobject) {
    unsafe {
        call(env, "wait", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let event: Arc<api::core::Event> = FromJava::from_java(env, "event", event)?;
            let value = api::core::Stream::wait(&stream, &event)?;
            value.into_java(env)
        });
    }
}
