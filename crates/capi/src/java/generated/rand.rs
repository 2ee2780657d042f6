//! Generated from crates/capi/src/api by `cargo xtask bindings`.

use super::*;

pub(super) fn methods(class: &str) -> Option<Vec<Method>> {
    Some(match class {
"rand" => vec![],
"Curand" => vec![(c"create", c"(Lcupola/Stream;Lcupola/Rand$Engine;J)Lcupola/Rand$Curand;", cupola_rand_curand_new as _), (c"words", c"(Lcupola/Stream;[J)Lcupola/Array;", cupola_rand_curand_words as _), (c"wordsInto", c"(Lcupola/Stream;Lcupola/Array;)V", cupola_rand_curand_words_into as _), (c"uniform", c"(Lcupola/Stream;DD[JLcupola/Rand$FloatOptions;)Lcupola/Array;", cupola_rand_curand_uniform as _), (c"uniformInto", c"(Lcupola/Stream;DDLcupola/Array;Lcupola/Rand$FloatOptions;)V", cupola_rand_curand_uniform_into as _), (c"normal", c"(Lcupola/Stream;DD[JLcupola/Rand$FloatOptions;)Lcupola/Array;", cupola_rand_curand_normal as _), (c"normalInto", c"(Lcupola/Stream;DDLcupola/Array;Lcupola/Rand$FloatOptions;)V", cupola_rand_curand_normal_into as _), (c"logNormal", c"(Lcupola/Stream;DD[JLcupola/Rand$FloatOptions;)Lcupola/Array;", cupola_rand_curand_log_normal as _), (c"logNormalInto", c"(Lcupola/Stream;DDLcupola/Array;Lcupola/Rand$FloatOptions;)V", cupola_rand_curand_log_normal_into as _)],
"Sobol" => vec![(c"create", c"(Lcupola/Stream;J)Lcupola/Rand$Sobol;", cupola_rand_sobol_new as _), (c"scrambled", c"(Lcupola/Stream;J)Lcupola/Rand$Sobol;", cupola_rand_sobol_scrambled as _), (c"seek", c"(Lcupola/Stream;J)V", cupola_rand_sobol_seek as _), (c"uniform", c"(Lcupola/Stream;DD[JLcupola/Rand$FloatOptions;)Lcupola/Array;", cupola_rand_sobol_uniform as _), (c"uniformInto", c"(Lcupola/Stream;DDLcupola/Array;Lcupola/Rand$FloatOptions;)V", cupola_rand_sobol_uniform_into as _), (c"normal", c"(Lcupola/Stream;DD[JLcupola/Rand$FloatOptions;)Lcupola/Array;", cupola_rand_sobol_normal as _), (c"normalInto", c"(Lcupola/Stream;DDLcupola/Array;Lcupola/Rand$FloatOptions;)V", cupola_rand_sobol_normal_into as _)],
"Generator" => vec![(c"create", c"(Lcupola/Stream;JLcupola/Rand$GeneratorOptions;)Lcupola/Rand$Generator;", cupola_rand_generator_new as _), (c"fromState", c"(Lcupola/Stream;Ljava/lang/String;)Lcupola/Rand$Generator;", cupola_rand_generator_from_state as _), (c"state", c"(Lcupola/Stream;)Ljava/lang/String;", cupola_rand_generator_state as _), (c"skip", c"(Lcupola/Stream;J)V", cupola_rand_generator_skip as _), (c"seek", c"(Lcupola/Stream;J)V", cupola_rand_generator_seek as _), (c"spawn", c"(Lcupola/Stream;)Lcupola/Rand$Generator;", cupola_rand_generator_spawn as _), (c"uniform", c"(Lcupola/Stream;DD[JLcupola/Rand$FloatOptions;)Lcupola/Array;", cupola_rand_generator_uniform as _), (c"uniformInto", c"(Lcupola/Stream;DDLcupola/Array;Lcupola/Rand$FloatOptions;)V", cupola_rand_generator_uniform_into as _), (c"normal", c"(Lcupola/Stream;DD[JLcupola/Rand$FloatOptions;)Lcupola/Array;", cupola_rand_generator_normal as _), (c"normalInto", c"(Lcupola/Stream;DDLcupola/Array;Lcupola/Rand$FloatOptions;)V", cupola_rand_generator_normal_into as _), (c"logNormal", c"(Lcupola/Stream;DD[JLcupola/Rand$FloatOptions;)Lcupola/Array;", cupola_rand_generator_log_normal as _), (c"logNormalInto", c"(Lcupola/Stream;DDLcupola/Array;Lcupola/Rand$FloatOptions;)V", cupola_rand_generator_log_normal_into as _), (c"exponential", c"(Lcupola/Stream;D[JLcupola/Rand$FloatOptions;)Lcupola/Array;", cupola_rand_generator_exponential as _), (c"exponentialInto", c"(Lcupola/Stream;DLcupola/Array;Lcupola/Rand$FloatOptions;)V", cupola_rand_generator_exponential_into as _), (c"gamma", c"(Lcupola/Stream;DD[JLcupola/Rand$FloatOptions;)Lcupola/Array;", cupola_rand_generator_gamma as _), (c"gammaInto", c"(Lcupola/Stream;DDLcupola/Array;Lcupola/Rand$FloatOptions;)V", cupola_rand_generator_gamma_into as _), (c"poisson", c"(Lcupola/Stream;D[J)Lcupola/Array;", cupola_rand_generator_poisson as _), (c"poissonInto", c"(Lcupola/Stream;DLcupola/Array;)V", cupola_rand_generator_poisson_into as _), (c"bernoulli", c"(Lcupola/Stream;D[J)Lcupola/Array;", cupola_rand_generator_bernoulli as _), (c"bernoulliInto", c"(Lcupola/Stream;DLcupola/Array;)V", cupola_rand_generator_bernoulli_into as _), (c"integers", c"(Lcupola/Stream;Ljava/lang/Object;Ljava/lang/Object;[JLcupola/Rand$IntegerOptions;)Lcupola/Array;", cupola_rand_generator_integers as _), (c"integersInto", c"(Lcupola/Stream;Ljava/lang/Object;Ljava/lang/Object;Lcupola/Array;Lcupola/Rand$IntegerOptions;)V", cupola_rand_generator_integers_into as _), (c"permutation", c"(Lcupola/Stream;[J)Lcupola/Array;", cupola_rand_generator_permutation as _), (c"permutationInto", c"(Lcupola/Stream;Lcupola/Array;)V", cupola_rand_generator_permutation_into as _)],
_ => return None,
})
}

impl FromObject for api::rand::Engine {
    unsafe fn from_object(env: Env, name: &str, object: jobject) -> Result<Self> {
        unsafe { choice(env, name, object) }
    }
}

impl IntoJava for api::rand::Engine {
    fn into_java(self, env: Env) -> Result<jvalue> {
        constant(env, c"cupola/Rand$Engine", self)
    }
}

impl IntoJava for api::rand::Curand {
    fn into_java(self, env: Env) -> Result<jvalue> {
        handle(env, c"cupola/Rand$Curand", self)
    }
}

impl IntoJava for api::rand::Sobol {
    fn into_java(self, env: Env) -> Result<jvalue> {
        handle(env, c"cupola/Rand$Sobol", self)
    }
}

impl IntoJava for api::rand::Generator {
    fn into_java(self, env: Env) -> Result<jvalue> {
        handle(env, c"cupola/Rand$Generator", self)
    }
}

impl FromObject for api::rand::GeneratorOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("substream", &mut options.substream)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

impl FromObject for api::rand::IntegerOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("endpoint", &mut options.endpoint)?;
            fields.read("dtype", &mut options.dtype)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

impl FromObject for api::rand::FloatOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("dtype", &mut options.dtype)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

unsafe extern "system" fn cupola_rand_curand_new(
    env: Env,
    _: jobject,
    stream: jobject,
    engine: jobject,
    seed: i64,
) -> jobject {
    unsafe {
        call(env, "Curand.new", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let engine: api::rand::Engine = FromJava::from_java(env, "engine", engine)?;
            let seed: u64 = FromJava::from_java(env, "seed", seed)?;
            let value = api::rand::Curand::new(&stream, engine, seed)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_rand_curand_words(
    env: Env,
    curand: jobject,
    stream: jobject,
    shape: jobject,
) -> jobject {
    unsafe {
        call(env, "words", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let curand: Arc<api::rand::Curand> = FromJava::from_java(env, "curand", curand)?;
            let shape: Vec<usize> = FromJava::from_java(env, "shape", shape)?;
            let value = made(api::rand::Curand::words(&curand, &stream, Shaped::New(&shape))?);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_rand_curand_words_into(
    env: Env,
    curand: jobject,
    stream: jobject,
    out: jobject,
) {
    unsafe {
        call(env, "words_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let curand: Arc<api::rand::Curand> = FromJava::from_java(env, "curand", curand)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let claimed = claim(&[], &[("out", &out)])?;
            let value = drop(api::rand::Curand::words(&curand, &stream, Shaped::Into(&mut out))?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_rand_curand_uniform(
    env: Env,
    curand: jobject,
    stream: jobject,
    low: f64,
    high: f64,
    shape: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "uniform", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let curand: Arc<api::rand::Curand> = FromJava::from_java(env, "curand", curand)?;
            let low: f64 = FromJava::from_java(env, "low", low)?;
            let high: f64 = FromJava::from_java(env, "high", high)?;
            let shape: Vec<usize> = FromJava::from_java(env, "shape", shape)?;
            let options: api::rand::FloatOptions = FromJava::from_java(env, "options", options)?;
            let value = made(api::rand::Curand::uniform(
                &curand,
                &stream,
                low,
                high,
                Shaped::New(&shape),
                &options,
            )?);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_rand_curand_uniform_into(
    env: Env,
    curand: jobject,
    stream: jobject,
    low: f64,
    high: f64,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "uniform_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let curand: Arc<api::rand::Curand> = FromJava::from_java(env, "curand", curand)?;
            let low: f64 = FromJava::from_java(env, "low", low)?;
            let high: f64 = FromJava::from_java(env, "high", high)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::rand::FloatOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[], &[("out", &out)])?;
            let value = drop(api::rand::Curand::uniform(
                &curand,
                &stream,
                low,
                high,
                Shaped::Into(&mut out),
                &options,
            )?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_rand_curand_normal(
    env: Env,
    curand: jobject,
    stream: jobject,
    mean: f64,
    deviation: f64,
    shape: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "normal", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let curand: Arc<api::rand::Curand> = FromJava::from_java(env, "curand", curand)?;
            let mean: f64 = FromJava::from_java(env, "mean", mean)?;
            let deviation: f64 = FromJava::from_java(env, "deviation", deviation)?;
            let shape: Vec<usize> = FromJava::from_java(env, "shape", shape)?;
            let options: api::rand::FloatOptions = FromJava::from_java(env, "options", options)?;
            let value = made(api::rand::Curand::normal(
                &curand,
                &stream,
                mean,
                deviation,
                Shaped::New(&shape),
                &options,
            )?);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_rand_curand_normal_into(
    env: Env,
    curand: jobject,
    stream: jobject,
    mean: f64,
    deviation: f64,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "normal_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let curand: Arc<api::rand::Curand> = FromJava::from_java(env, "curand", curand)?;
            let mean: f64 = FromJava::from_java(env, "mean", mean)?;
            let deviation: f64 = FromJava::from_java(env, "deviation", deviation)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::rand::FloatOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[], &[("out", &out)])?;
            let value = drop(api::rand::Curand::normal(
                &curand,
                &stream,
                mean,
                deviation,
                Shaped::Into(&mut out),
                &options,
            )?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_rand_curand_log_normal(
    env: Env,
    curand: jobject,
    stream: jobject,
    mean: f64,
    deviation: f64,
    shape: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "log_normal", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let curand: Arc<api::rand::Curand> = FromJava::from_java(env, "curand", curand)?;
            let mean: f64 = FromJava::from_java(env, "mean", mean)?;
            let deviation: f64 = FromJava::from_java(env, "deviation", deviation)?;
            let shape: Vec<usize> = FromJava::from_java(env, "shape", shape)?;
            let options: api::rand::FloatOptions = FromJava::from_java(env, "options", options)?;
            let value = made(api::rand::Curand::log_normal(
                &curand,
                &stream,
                mean,
                deviation,
                Shaped::New(&shape),
                &options,
            )?);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_rand_curand_log_normal_into(
    env: Env,
    curand: jobject,
    stream: jobject,
    mean: f64,
    deviation: f64,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "log_normal_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let curand: Arc<api::rand::Curand> = FromJava::from_java(env, "curand", curand)?;
            let mean: f64 = FromJava::from_java(env, "mean", mean)?;
            let deviation: f64 = FromJava::from_java(env, "deviation", deviation)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::rand::FloatOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[], &[("out", &out)])?;
            let value = drop(api::rand::Curand::log_normal(
                &curand,
                &stream,
                mean,
                deviation,
                Shaped::Into(&mut out),
                &options,
            )?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_rand_generator_new(
    env: Env,
    _: jobject,
    stream: jobject,
    seed: i64,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "Generator.new", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let seed: u64 = FromJava::from_java(env, "seed", seed)?;
            let options: api::rand::GeneratorOptions =
                FromJava::from_java(env, "options", options)?;
            let value = api::rand::Generator::new(&stream, seed, &options)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_rand_generator_from_state(
    env: Env,
    _: jobject,
    stream: jobject,
    state: jobject,
) -> jobject {
    unsafe {
        call(env, "Generator.from_state", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let state: String = FromJava::from_java(env, "state", state)?;
            let value = api::rand::Generator::from_state(&stream, &state)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_rand_generator_state(
    env: Env,
    generator: jobject,
    stream: jobject,
) -> jobject {
    unsafe {
        call(env, "state", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let generator: Arc<api::rand::Generator> =
                FromJava::from_java(env, "generator", generator)?;
            let value = api::rand::Generator::state(&generator, &stream)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_rand_generator_skip(
    env: Env,
    generator: jobject,
    stream: jobject,
    count: i64,
) {
    unsafe {
        call(env, "skip", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let generator: Arc<api::rand::Generator> =
                FromJava::from_java(env, "generator", generator)?;
            let count: u64 = FromJava::from_java(env, "count", count)?;
            let value = api::rand::Generator::skip(&generator, &stream, count)?;
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_rand_generator_seek(
    env: Env,
    generator: jobject,
    stream: jobject,
    position: i64,
) {
    unsafe {
        call(env, "seek", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let generator: Arc<api::rand::Generator> =
                FromJava::from_java(env, "generator", generator)?;
            let position: u64 = FromJava::from_java(env, "position", position)?;
            let value = api::rand::Generator::seek(&generator, &stream, position)?;
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_rand_generator_spawn(
    env: Env,
    generator: jobject,
    stream: jobject,
) -> jobject {
    unsafe {
        call(env, "spawn", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let generator: Arc<api::rand::Generator> =
                FromJava::from_java(env, "generator", generator)?;
            let value = api::rand::Generator::spawn(&generator, &stream)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_rand_generator_uniform(
    env: Env,
    generator: jobject,
    stream: jobject,
    low: f64,
    high: f64,
    shape: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "uniform", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let generator: Arc<api::rand::Generator> =
                FromJava::from_java(env, "generator", generator)?;
            let low: f64 = FromJava::from_java(env, "low", low)?;
            let high: f64 = FromJava::from_java(env, "high", high)?;
            let shape: Vec<usize> = FromJava::from_java(env, "shape", shape)?;
            let options: api::rand::FloatOptions = FromJava::from_java(env, "options", options)?;
            let value = made(api::rand::Generator::uniform(
                &generator,
                &stream,
                low,
                high,
                Shaped::New(&shape),
                &options,
            )?);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_rand_generator_uniform_into(
    env: Env,
    generator: jobject,
    stream: jobject,
    low: f64,
    high: f64,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "uniform_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let generator: Arc<api::rand::Generator> =
                FromJava::from_java(env, "generator", generator)?;
            let low: f64 = FromJava::from_java(env, "low", low)?;
            let high: f64 = FromJava::from_java(env, "high", high)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::rand::FloatOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[], &[("out", &out)])?;
            let value = drop(api::rand::Generator::uniform(
                &generator,
                &stream,
                low,
                high,
                Shaped::Into(&mut out),
                &options,
            )?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_rand_generator_normal(
    env: Env,
    generator: jobject,
    stream: jobject,
    mean: f64,
    deviation: f64,
    shape: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "normal", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let generator: Arc<api::rand::Generator> =
                FromJava::from_java(env, "generator", generator)?;
            let mean: f64 = FromJava::from_java(env, "mean", mean)?;
            let deviation: f64 = FromJava::from_java(env, "deviation", deviation)?;
            let shape: Vec<usize> = FromJava::from_java(env, "shape", shape)?;
            let options: api::rand::FloatOptions = FromJava::from_java(env, "options", options)?;
            let value = made(api::rand::Generator::normal(
                &generator,
                &stream,
                mean,
                deviation,
                Shaped::New(&shape),
                &options,
            )?);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_rand_generator_normal_into(
    env: Env,
    generator: jobject,
    stream: jobject,
    mean: f64,
    deviation: f64,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "normal_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let generator: Arc<api::rand::Generator> =
                FromJava::from_java(env, "generator", generator)?;
            let mean: f64 = FromJava::from_java(env, "mean", mean)?;
            let deviation: f64 = FromJava::from_java(env, "deviation", deviation)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::rand::FloatOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[], &[("out", &out)])?;
            let value = drop(api::rand::Generator::normal(
                &generator,
                &stream,
                mean,
                deviation,
                Shaped::Into(&mut out),
                &options,
            )?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_rand_generator_log_normal(
    env: Env,
    generator: jobject,
    stream: jobject,
    mean: f64,
    deviation: f64,
    shape: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "log_normal", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let generator: Arc<api::rand::Generator> =
                FromJava::from_java(env, "generator", generator)?;
            let mean: f64 = FromJava::from_java(env, "mean", mean)?;
            let deviation: f64 = FromJava::from_java(env, "deviation", deviation)?;
            let shape: Vec<usize> = FromJava::from_java(env, "shape", shape)?;
            let options: api::rand::FloatOptions = FromJava::from_java(env, "options", options)?;
            let value = made(api::rand::Generator::log_normal(
                &generator,
                &stream,
                mean,
                deviation,
                Shaped::New(&shape),
                &options,
            )?);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_rand_generator_log_normal_into(
    env: Env,
    generator: jobject,
    stream: jobject,
    mean: f64,
    deviation: f64,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "log_normal_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let generator: Arc<api::rand::Generator> =
                FromJava::from_java(env, "generator", generator)?;
            let mean: f64 = FromJava::from_java(env, "mean", mean)?;
            let deviation: f64 = FromJava::from_java(env, "deviation", deviation)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::rand::FloatOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[], &[("out", &out)])?;
            let value = drop(api::rand::Generator::log_normal(
                &generator,
                &stream,
                mean,
                deviation,
                Shaped::Into(&mut out),
                &options,
            )?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_rand_generator_exponential(
    env: Env,
    generator: jobject,
    stream: jobject,
    scale: f64,
    shape: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "exponential", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let generator: Arc<api::rand::Generator> =
                FromJava::from_java(env, "generator", generator)?;
            let scale: f64 = FromJava::from_java(env, "scale", scale)?;
            let shape: Vec<usize> = FromJava::from_java(env, "shape", shape)?;
            let options: api::rand::FloatOptions = FromJava::from_java(env, "options", options)?;
            let value = made(api::rand::Generator::exponential(
                &generator,
                &stream,
                scale,
                Shaped::New(&shape),
                &options,
            )?);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_rand_generator_exponential_into(
    env: Env,
    generator: jobject,
    stream: jobject,
    scale: f64,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "exponential_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let generator: Arc<api::rand::Generator> =
                FromJava::from_java(env, "generator", generator)?;
            let scale: f64 = FromJava::from_java(env, "scale", scale)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::rand::FloatOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[], &[("out", &out)])?;
            let value = drop(api::rand::Generator::exponential(
                &generator,
                &stream,
                scale,
                Shaped::Into(&mut out),
                &options,
            )?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_rand_generator_gamma(
    env: Env,
    generator: jobject,
    stream: jobject,
    alpha: f64,
    scale: f64,
    shape: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "gamma", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let generator: Arc<api::rand::Generator> =
                FromJava::from_java(env, "generator", generator)?;
            let alpha: f64 = FromJava::from_java(env, "alpha", alpha)?;
            let scale: f64 = FromJava::from_java(env, "scale", scale)?;
            let shape: Vec<usize> = FromJava::from_java(env, "shape", shape)?;
            let options: api::rand::FloatOptions = FromJava::from_java(env, "options", options)?;
            let value = made(api::rand::Generator::gamma(
                &generator,
                &stream,
                alpha,
                scale,
                Shaped::New(&shape),
                &options,
            )?);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_rand_generator_gamma_into(
    env: Env,
    generator: jobject,
    stream: jobject,
    alpha: f64,
    scale: f64,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "gamma_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let generator: Arc<api::rand::Generator> =
                FromJava::from_java(env, "generator", generator)?;
            let alpha: f64 = FromJava::from_java(env, "alpha", alpha)?;
            let scale: f64 = FromJava::from_java(env, "scale", scale)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::rand::FloatOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[], &[("out", &out)])?;
            let value = drop(api::rand::Generator::gamma(
                &generator,
                &stream,
                alpha,
                scale,
                Shaped::Into(&mut out),
                &options,
            )?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_rand_generator_poisson(
    env: Env,
    generator: jobject,
    stream: jobject,
    mean: f64,
    shape: jobject,
) -> jobject {
    unsafe {
        call(env, "poisson", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let generator: Arc<api::rand::Generator> =
                FromJava::from_java(env, "generator", generator)?;
            let mean: f64 = FromJava::from_java(env, "mean", mean)?;
            let shape: Vec<usize> = FromJava::from_java(env, "shape", shape)?;
            let value = made(api::rand::Generator::poisson(
                &generator,
                &stream,
                mean,
                Shaped::New(&shape),
            )?);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_rand_generator_poisson_into(
    env: Env,
    generator: jobject,
    stream: jobject,
    mean: f64,
    out: jobject,
) {
    unsafe {
        call(env, "poisson_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let generator: Arc<api::rand::Generator> =
                FromJava::from_java(env, "generator", generator)?;
            let mean: f64 = FromJava::from_java(env, "mean", mean)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let claimed = claim(&[], &[("out", &out)])?;
            let value = drop(api::rand::Generator::poisson(
                &generator,
                &stream,
                mean,
                Shaped::Into(&mut out),
            )?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_rand_generator_bernoulli(
    env: Env,
    generator: jobject,
    stream: jobject,
    probability: f64,
    shape: jobject,
) -> jobject {
    unsafe {
        call(env, "bernoulli", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let generator: Arc<api::rand::Generator> =
                FromJava::from_java(env, "generator", generator)?;
            let probability: f64 = FromJava::from_java(env, "probability", probability)?;
            let shape: Vec<usize> = FromJava::from_java(env, "shape", shape)?;
            let value = made(api::rand::Generator::bernoulli(
                &generator,
                &stream,
                probability,
                Shaped::New(&shape),
            )?);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_rand_generator_bernoulli_into(
    env: Env,
    generator: jobject,
    stream: jobject,
    probability: f64,
    out: jobject,
) {
    unsafe {
        call(env, "bernoulli_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let generator: Arc<api::rand::Generator> =
                FromJava::from_java(env, "generator", generator)?;
            let probability: f64 = FromJava::from_java(env, "probability", probability)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let claimed = claim(&[], &[("out", &out)])?;
            let value = drop(api::rand::Generator::bernoulli(
                &generator,
                &stream,
                probability,
                Shaped::Into(&mut out),
            )?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_rand_generator_integers(
    env: Env,
    generator: jobject,
    stream: jobject,
    low: jobject,
    high: jobject,
    shape: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "integers", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let generator: Arc<api::rand::Generator> =
                FromJava::from_java(env, "generator", generator)?;
            let low: Value = FromJava::from_java(env, "low", low)?;
            let high: Value = FromJava::from_java(env, "high", high)?;
            let shape: Vec<usize> = FromJava::from_java(env, "shape", shape)?;
            let options: api::rand::IntegerOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("low", &low), ("high", &high)], &[])?;
            let value = made(api::rand::Generator::integers(
                &generator,
                &stream,
                &low,
                &high,
                Shaped::New(&shape),
                &options,
            )?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_rand_generator_integers_into(
    env: Env,
    generator: jobject,
    stream: jobject,
    low: jobject,
    high: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "integers_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let generator: Arc<api::rand::Generator> =
                FromJava::from_java(env, "generator", generator)?;
            let low: Value = FromJava::from_java(env, "low", low)?;
            let high: Value = FromJava::from_java(env, "high", high)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::rand::IntegerOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("low", &low), ("high", &high)], &[("out", &out)])?;
            let value = drop(api::rand::Generator::integers(
                &generator,
                &stream,
                &low,
                &high,
                Shaped::Into(&mut out),
                &options,
            )?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_rand_generator_permutation(
    env: Env,
    generator: jobject,
    stream: jobject,
    shape: jobject,
) -> jobject {
    unsafe {
        call(env, "permutation", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let generator: Arc<api::rand::Generator> =
                FromJava::from_java(env, "generator", generator)?;
            let shape: Vec<usize> = FromJava::from_java(env, "shape", shape)?;
            let value =
                made(api::rand::Generator::permutation(&generator, &stream, Shaped::New(&shape))?);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_rand_generator_permutation_into(
    env: Env,
    generator: jobject,
    stream: jobject,
    out: jobject,
) {
    unsafe {
        call(env, "permutation_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let generator: Arc<api::rand::Generator> =
                FromJava::from_java(env, "generator", generator)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let claimed = claim(&[], &[("out", &out)])?;
            let value = drop(api::rand::Generator::permutation(
                &generator,
                &stream,
                Shaped::Into(&mut out),
            )?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_rand_sobol_new(
    env: Env,
    _: jobject,
    stream: jobject,
    dimensions: i64,
) -> jobject {
    unsafe {
        call(env, "Sobol.new", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let dimensions: usize = FromJava::from_java(env, "dimensions", dimensions)?;
            let value = api::rand::Sobol::new(&stream, dimensions)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_rand_sobol_scrambled(
    env: Env,
    _: jobject,
    stream: jobject,
    dimensions: i64,
) -> jobject {
    unsafe {
        call(env, "Sobol.scrambled", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let dimensions: usize = FromJava::from_java(env, "dimensions", dimensions)?;
            let value = api::rand::Sobol::scrambled(&stream, dimensions)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_rand_sobol_seek(
    env: Env,
    sobol: jobject,
    stream: jobject,
    point: i64,
) {
    unsafe {
        call(env, "seek", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let sobol: Arc<api::rand::Sobol> = FromJava::from_java(env, "sobol", sobol)?;
            let point: u64 = FromJava::from_java(env, "point", point)?;
            let value = api::rand::Sobol::seek(&sobol, &stream, point)?;
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_rand_sobol_uniform(
    env: Env,
    sobol: jobject,
    stream: jobject,
    low: f64,
    high: f64,
    shape: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "uniform", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let sobol: Arc<api::rand::Sobol> = FromJava::from_java(env, "sobol", sobol)?;
            let low: f64 = FromJava::from_java(env, "low", low)?;
            let high: f64 = FromJava::from_java(env, "high", high)?;
            let shape: Vec<usize> = FromJava::from_java(env, "shape", shape)?;
            let options: api::rand::FloatOptions = FromJava::from_java(env, "options", options)?;
            let value = made(api::rand::Sobol::uniform(
                &sobol,
                &stream,
                low,
                high,
                Shaped::New(&shape),
                &options,
            )?);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_rand_sobol_uniform_into(
    env: Env,
    sobol: jobject,
    stream: jobject,
    low: f64,
    high: f64,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "uniform_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let sobol: Arc<api::rand::Sobol> = FromJava::from_java(env, "sobol", sobol)?;
            let low: f64 = FromJava::from_java(env, "low", low)?;
            let high: f64 = FromJava::from_java(env, "high", high)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::rand::FloatOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[], &[("out", &out)])?;
            let value = drop(api::rand::Sobol::uniform(
                &sobol,
                &stream,
                low,
                high,
                Shaped::Into(&mut out),
                &options,
            )?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_rand_sobol_normal(
    env: Env,
    sobol: jobject,
    stream: jobject,
    mean: f64,
    deviation: f64,
    shape: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "normal", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let sobol: Arc<api::rand::Sobol> = FromJava::from_java(env, "sobol", sobol)?;
            let mean: f64 = FromJava::from_java(env, "mean", mean)?;
            let deviation: f64 = FromJava::from_java(env, "deviation", deviation)?;
            let shape: Vec<usize> = FromJava::from_java(env, "shape", shape)?;
            let options: api::rand::FloatOptions = FromJava::from_java(env, "options", options)?;
            let value = made(api::rand::Sobol::normal(
                &sobol,
                &stream,
                mean,
                deviation,
                Shaped::New(&shape),
                &options,
            )?);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_rand_sobol_normal_into(
    env: Env,
    sobol: jobject,
    stream: jobject,
    mean: f64,
    deviation: f64,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "normal_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let sobol: Arc<api::rand::Sobol> = FromJava::from_java(env, "sobol", sobol)?;
            let mean: f64 = FromJava::from_java(env, "mean", mean)?;
            let deviation: f64 = FromJava::from_java(env, "deviation", deviation)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::rand::FloatOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[], &[("out", &out)])?;
            let value = drop(api::rand::Sobol::normal(
                &sobol,
                &stream,
                mean,
                deviation,
                Shaped::Into(&mut out),
                &options,
            )?);
            drop(claimed);
            value.into_java(env)
        });
    }
}
