//! Generated from crates/capi/src/api by `cargo xtask bindings`.

use super::*;

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_curand_free(handle: *mut api::rand::Curand) {
    unsafe { free(handle) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_sobol_free(handle: *mut api::rand::Sobol) {
    unsafe { free(handle) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_generator_free(handle: *mut api::rand::Generator) {
    unsafe { free(handle) }
}

impl Options for api::rand::GeneratorOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe { fields.read::<usize, _>("substream", &mut self.substream) }
    }
}

impl Options for api::rand::IntegerOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe {
            fields.read::<u8, _>("endpoint", &mut self.endpoint)?;
            fields.read::<i32, _>("dtype", &mut self.dtype)
        }
    }
}

impl Options for api::rand::FloatOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe { fields.read::<i32, _>("dtype", &mut self.dtype) }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_curand_new(
    stream: *const api::core::Stream,
    engine: i32,
    seed: u64,
    result: *mut Owned<api::rand::Curand>,
) -> Status {
    call("Curand.new", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let engine: api::rand::Engine = FromC::from_c("engine", engine)?;
        let seed: u64 = FromC::from_c("seed", seed)?;
        let value = api::rand::Curand::new(&stream, engine, seed)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_curand_words(
    stream: *const api::core::Stream,
    curand: *const api::rand::Curand,
    shape: *const usize,
    shape_count: usize,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("words", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let curand: &api::rand::Curand = FromC::from_c("curand", curand)?;
        let shape: Vec<usize> = FromC::from_c("shape", List(shape, shape_count))?;
        let value = made(api::rand::Curand::words(&curand, &stream, Shaped::New(&shape))?);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_curand_words_into(
    stream: *const api::core::Stream,
    curand: *const api::rand::Curand,
    out: *const api::core::Array,
) -> Status {
    call("words_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let curand: &api::rand::Curand = FromC::from_c("curand", curand)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let claimed = claim(&[], &[("out", &out)])?;
        let value = drop(api::rand::Curand::words(&curand, &stream, Shaped::Into(&mut out))?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_curand_uniform(
    stream: *const api::core::Stream,
    curand: *const api::rand::Curand,
    low: f64,
    high: f64,
    shape: *const usize,
    shape_count: usize,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("uniform", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let curand: &api::rand::Curand = FromC::from_c("curand", curand)?;
        let low: f64 = FromC::from_c("low", low)?;
        let high: f64 = FromC::from_c("high", high)?;
        let shape: Vec<usize> = FromC::from_c("shape", List(shape, shape_count))?;
        let options: api::rand::FloatOptions = FromC::from_c("options", options)?;
        let value = made(api::rand::Curand::uniform(
            &curand,
            &stream,
            low,
            high,
            Shaped::New(&shape),
            &options,
        )?);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_curand_uniform_into(
    stream: *const api::core::Stream,
    curand: *const api::rand::Curand,
    low: f64,
    high: f64,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("uniform_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let curand: &api::rand::Curand = FromC::from_c("curand", curand)?;
        let low: f64 = FromC::from_c("low", low)?;
        let high: f64 = FromC::from_c("high", high)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::rand::FloatOptions = FromC::from_c("options", options)?;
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
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_curand_normal(
    stream: *const api::core::Stream,
    curand: *const api::rand::Curand,
    mean: f64,
    deviation: f64,
    shape: *const usize,
    shape_count: usize,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("normal", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let curand: &api::rand::Curand = FromC::from_c("curand", curand)?;
        let mean: f64 = FromC::from_c("mean", mean)?;
        let deviation: f64 = FromC::from_c("deviation", deviation)?;
        let shape: Vec<usize> = FromC::from_c("shape", List(shape, shape_count))?;
        let options: api::rand::FloatOptions = FromC::from_c("options", options)?;
        let value = made(api::rand::Curand::normal(
            &curand,
            &stream,
            mean,
            deviation,
            Shaped::New(&shape),
            &options,
        )?);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_curand_normal_into(
    stream: *const api::core::Stream,
    curand: *const api::rand::Curand,
    mean: f64,
    deviation: f64,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("normal_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let curand: &api::rand::Curand = FromC::from_c("curand", curand)?;
        let mean: f64 = FromC::from_c("mean", mean)?;
        let deviation: f64 = FromC::from_c("deviation", deviation)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::rand::FloatOptions = FromC::from_c("options", options)?;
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
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_curand_log_normal(
    stream: *const api::core::Stream,
    curand: *const api::rand::Curand,
    mean: f64,
    deviation: f64,
    shape: *const usize,
    shape_count: usize,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("log_normal", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let curand: &api::rand::Curand = FromC::from_c("curand", curand)?;
        let mean: f64 = FromC::from_c("mean", mean)?;
        let deviation: f64 = FromC::from_c("deviation", deviation)?;
        let shape: Vec<usize> = FromC::from_c("shape", List(shape, shape_count))?;
        let options: api::rand::FloatOptions = FromC::from_c("options", options)?;
        let value = made(api::rand::Curand::log_normal(
            &curand,
            &stream,
            mean,
            deviation,
            Shaped::New(&shape),
            &options,
        )?);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_curand_log_normal_into(
    stream: *const api::core::Stream,
    curand: *const api::rand::Curand,
    mean: f64,
    deviation: f64,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("log_normal_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let curand: &api::rand::Curand = FromC::from_c("curand", curand)?;
        let mean: f64 = FromC::from_c("mean", mean)?;
        let deviation: f64 = FromC::from_c("deviation", deviation)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::rand::FloatOptions = FromC::from_c("options", options)?;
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
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_generator_new(
    stream: *const api::core::Stream,
    seed: u64,
    options: RawOptions,
    result: *mut Owned<api::rand::Generator>,
) -> Status {
    call("Generator.new", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let seed: u64 = FromC::from_c("seed", seed)?;
        let options: api::rand::GeneratorOptions = FromC::from_c("options", options)?;
        let value = api::rand::Generator::new(&stream, seed, &options)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_generator_from_state(
    stream: *const api::core::Stream,
    state: *const c_char,
    result: *mut Owned<api::rand::Generator>,
) -> Status {
    call("Generator.from_state", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let state: String = FromC::from_c("state", state)?;
        let value = api::rand::Generator::from_state(&stream, &state)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_generator_state(
    stream: *const api::core::Stream,
    generator: *const api::rand::Generator,
    result: *mut *mut c_char,
) -> Status {
    call("state", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let generator: &api::rand::Generator = FromC::from_c("generator", generator)?;
        let value = api::rand::Generator::state(&generator, &stream)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_generator_skip(
    stream: *const api::core::Stream,
    generator: *const api::rand::Generator,
    count: u64,
) -> Status {
    call("skip", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let generator: &api::rand::Generator = FromC::from_c("generator", generator)?;
        let count: u64 = FromC::from_c("count", count)?;
        let value = api::rand::Generator::skip(&generator, &stream, count)?;
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_generator_seek(
    stream: *const api::core::Stream,
    generator: *const api::rand::Generator,
    position: u64,
) -> Status {
    call("seek", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let generator: &api::rand::Generator = FromC::from_c("generator", generator)?;
        let position: u64 = FromC::from_c("position", position)?;
        let value = api::rand::Generator::seek(&generator, &stream, position)?;
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_generator_spawn(
    stream: *const api::core::Stream,
    generator: *const api::rand::Generator,
    result: *mut Owned<api::rand::Generator>,
) -> Status {
    call("spawn", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let generator: &api::rand::Generator = FromC::from_c("generator", generator)?;
        let value = api::rand::Generator::spawn(&generator, &stream)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_generator_uniform(
    stream: *const api::core::Stream,
    generator: *const api::rand::Generator,
    low: f64,
    high: f64,
    shape: *const usize,
    shape_count: usize,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("uniform", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let generator: &api::rand::Generator = FromC::from_c("generator", generator)?;
        let low: f64 = FromC::from_c("low", low)?;
        let high: f64 = FromC::from_c("high", high)?;
        let shape: Vec<usize> = FromC::from_c("shape", List(shape, shape_count))?;
        let options: api::rand::FloatOptions = FromC::from_c("options", options)?;
        let value = made(api::rand::Generator::uniform(
            &generator,
            &stream,
            low,
            high,
            Shaped::New(&shape),
            &options,
        )?);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_generator_uniform_into(
    stream: *const api::core::Stream,
    generator: *const api::rand::Generator,
    low: f64,
    high: f64,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("uniform_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let generator: &api::rand::Generator = FromC::from_c("generator", generator)?;
        let low: f64 = FromC::from_c("low", low)?;
        let high: f64 = FromC::from_c("high", high)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::rand::FloatOptions = FromC::from_c("options", options)?;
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
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_generator_normal(
    stream: *const api::core::Stream,
    generator: *const api::rand::Generator,
    mean: f64,
    deviation: f64,
    shape: *const usize,
    shape_count: usize,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("normal", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let generator: &api::rand::Generator = FromC::from_c("generator", generator)?;
        let mean: f64 = FromC::from_c("mean", mean)?;
        let deviation: f64 = FromC::from_c("deviation", deviation)?;
        let shape: Vec<usize> = FromC::from_c("shape", List(shape, shape_count))?;
        let options: api::rand::FloatOptions = FromC::from_c("options", options)?;
        let value = made(api::rand::Generator::normal(
            &generator,
            &stream,
            mean,
            deviation,
            Shaped::New(&shape),
            &options,
        )?);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_generator_normal_into(
    stream: *const api::core::Stream,
    generator: *const api::rand::Generator,
    mean: f64,
    deviation: f64,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("normal_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let generator: &api::rand::Generator = FromC::from_c("generator", generator)?;
        let mean: f64 = FromC::from_c("mean", mean)?;
        let deviation: f64 = FromC::from_c("deviation", deviation)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::rand::FloatOptions = FromC::from_c("options", options)?;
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
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_generator_log_normal(
    stream: *const api::core::Stream,
    generator: *const api::rand::Generator,
    mean: f64,
    deviation: f64,
    shape: *const usize,
    shape_count: usize,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("log_normal", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let generator: &api::rand::Generator = FromC::from_c("generator", generator)?;
        let mean: f64 = FromC::from_c("mean", mean)?;
        let deviation: f64 = FromC::from_c("deviation", deviation)?;
        let shape: Vec<usize> = FromC::from_c("shape", List(shape, shape_count))?;
        let options: api::rand::FloatOptions = FromC::from_c("options", options)?;
        let value = made(api::rand::Generator::log_normal(
            &generator,
            &stream,
            mean,
            deviation,
            Shaped::New(&shape),
            &options,
        )?);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_generator_log_normal_into(
    stream: *const api::core::Stream,
    generator: *const api::rand::Generator,
    mean: f64,
    deviation: f64,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("log_normal_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let generator: &api::rand::Generator = FromC::from_c("generator", generator)?;
        let mean: f64 = FromC::from_c("mean", mean)?;
        let deviation: f64 = FromC::from_c("deviation", deviation)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::rand::FloatOptions = FromC::from_c("options", options)?;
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
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_generator_exponential(
    stream: *const api::core::Stream,
    generator: *const api::rand::Generator,
    scale: f64,
    shape: *const usize,
    shape_count: usize,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("exponential", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let generator: &api::rand::Generator = FromC::from_c("generator", generator)?;
        let scale: f64 = FromC::from_c("scale", scale)?;
        let shape: Vec<usize> = FromC::from_c("shape", List(shape, shape_count))?;
        let options: api::rand::FloatOptions = FromC::from_c("options", options)?;
        let value = made(api::rand::Generator::exponential(
            &generator,
            &stream,
            scale,
            Shaped::New(&shape),
            &options,
        )?);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_generator_exponential_into(
    stream: *const api::core::Stream,
    generator: *const api::rand::Generator,
    scale: f64,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("exponential_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let generator: &api::rand::Generator = FromC::from_c("generator", generator)?;
        let scale: f64 = FromC::from_c("scale", scale)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::rand::FloatOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[], &[("out", &out)])?;
        let value = drop(api::rand::Generator::exponential(
            &generator,
            &stream,
            scale,
            Shaped::Into(&mut out),
            &options,
        )?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_generator_gamma(
    stream: *const api::core::Stream,
    generator: *const api::rand::Generator,
    alpha: f64,
    scale: f64,
    shape: *const usize,
    shape_count: usize,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("gamma", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let generator: &api::rand::Generator = FromC::from_c("generator", generator)?;
        let alpha: f64 = FromC::from_c("alpha", alpha)?;
        let scale: f64 = FromC::from_c("scale", scale)?;
        let shape: Vec<usize> = FromC::from_c("shape", List(shape, shape_count))?;
        let options: api::rand::FloatOptions = FromC::from_c("options", options)?;
        let value = made(api::rand::Generator::gamma(
            &generator,
            &stream,
            alpha,
            scale,
            Shaped::New(&shape),
            &options,
        )?);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_generator_gamma_into(
    stream: *const api::core::Stream,
    generator: *const api::rand::Generator,
    alpha: f64,
    scale: f64,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("gamma_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let generator: &api::rand::Generator = FromC::from_c("generator", generator)?;
        let alpha: f64 = FromC::from_c("alpha", alpha)?;
        let scale: f64 = FromC::from_c("scale", scale)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::rand::FloatOptions = FromC::from_c("options", options)?;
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
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_generator_poisson(
    stream: *const api::core::Stream,
    generator: *const api::rand::Generator,
    mean: f64,
    shape: *const usize,
    shape_count: usize,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("poisson", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let generator: &api::rand::Generator = FromC::from_c("generator", generator)?;
        let mean: f64 = FromC::from_c("mean", mean)?;
        let shape: Vec<usize> = FromC::from_c("shape", List(shape, shape_count))?;
        let value =
            made(api::rand::Generator::poisson(&generator, &stream, mean, Shaped::New(&shape))?);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_generator_poisson_into(
    stream: *const api::core::Stream,
    generator: *const api::rand::Generator,
    mean: f64,
    out: *const api::core::Array,
) -> Status {
    call("poisson_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let generator: &api::rand::Generator = FromC::from_c("generator", generator)?;
        let mean: f64 = FromC::from_c("mean", mean)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let claimed = claim(&[], &[("out", &out)])?;
        let value =
            drop(api::rand::Generator::poisson(&generator, &stream, mean, Shaped::Into(&mut out))?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_generator_bernoulli(
    stream: *const api::core::Stream,
    generator: *const api::rand::Generator,
    probability: f64,
    shape: *const usize,
    shape_count: usize,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("bernoulli", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let generator: &api::rand::Generator = FromC::from_c("generator", generator)?;
        let probability: f64 = FromC::from_c("probability", probability)?;
        let shape: Vec<usize> = FromC::from_c("shape", List(shape, shape_count))?;
        let value = made(api::rand::Generator::bernoulli(
            &generator,
            &stream,
            probability,
            Shaped::New(&shape),
        )?);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_generator_bernoulli_into(
    stream: *const api::core::Stream,
    generator: *const api::rand::Generator,
    probability: f64,
    out: *const api::core::Array,
) -> Status {
    call("bernoulli_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let generator: &api::rand::Generator = FromC::from_c("generator", generator)?;
        let probability: f64 = FromC::from_c("probability", probability)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let claimed = claim(&[], &[("out", &out)])?;
        let value = drop(api::rand::Generator::bernoulli(
            &generator,
            &stream,
            probability,
            Shaped::Into(&mut out),
        )?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_generator_integers(
    stream: *const api::core::Stream,
    generator: *const api::rand::Generator,
    low: RawValue,
    high: RawValue,
    shape: *const usize,
    shape_count: usize,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("integers", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let generator: &api::rand::Generator = FromC::from_c("generator", generator)?;
        let low: Value = FromC::from_c("low", low)?;
        let high: Value = FromC::from_c("high", high)?;
        let shape: Vec<usize> = FromC::from_c("shape", List(shape, shape_count))?;
        let options: api::rand::IntegerOptions = FromC::from_c("options", options)?;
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
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_generator_integers_into(
    stream: *const api::core::Stream,
    generator: *const api::rand::Generator,
    low: RawValue,
    high: RawValue,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("integers_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let generator: &api::rand::Generator = FromC::from_c("generator", generator)?;
        let low: Value = FromC::from_c("low", low)?;
        let high: Value = FromC::from_c("high", high)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::rand::IntegerOptions = FromC::from_c("options", options)?;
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
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_generator_permutation(
    stream: *const api::core::Stream,
    generator: *const api::rand::Generator,
    shape: *const usize,
    shape_count: usize,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("permutation", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let generator: &api::rand::Generator = FromC::from_c("generator", generator)?;
        let shape: Vec<usize> = FromC::from_c("shape", List(shape, shape_count))?;
        let value =
            made(api::rand::Generator::permutation(&generator, &stream, Shaped::New(&shape))?);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_generator_permutation_into(
    stream: *const api::core::Stream,
    generator: *const api::rand::Generator,
    out: *const api::core::Array,
) -> Status {
    call("permutation_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let generator: &api::rand::Generator = FromC::from_c("generator", generator)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let claimed = claim(&[], &[("out", &out)])?;
        let value =
            drop(api::rand::Generator::permutation(&generator, &stream, Shaped::Into(&mut out))?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_sobol_new(
    stream: *const api::core::Stream,
    dimensions: usize,
    result: *mut Owned<api::rand::Sobol>,
) -> Status {
    call("Sobol.new", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let dimensions: usize = FromC::from_c("dimensions", dimensions)?;
        let value = api::rand::Sobol::new(&stream, dimensions)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_sobol_scrambled(
    stream: *const api::core::Stream,
    dimensions: usize,
    result: *mut Owned<api::rand::Sobol>,
) -> Status {
    call("Sobol.scrambled", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let dimensions: usize = FromC::from_c("dimensions", dimensions)?;
        let value = api::rand::Sobol::scrambled(&stream, dimensions)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_sobol_seek(
    stream: *const api::core::Stream,
    sobol: *const api::rand::Sobol,
    point: u64,
) -> Status {
    call("seek", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let sobol: &api::rand::Sobol = FromC::from_c("sobol", sobol)?;
        let point: u64 = FromC::from_c("point", point)?;
        let value = api::rand::Sobol::seek(&sobol, &stream, point)?;
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_sobol_uniform(
    stream: *const api::core::Stream,
    sobol: *const api::rand::Sobol,
    low: f64,
    high: f64,
    shape: *const usize,
    shape_count: usize,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("uniform", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let sobol: &api::rand::Sobol = FromC::from_c("sobol", sobol)?;
        let low: f64 = FromC::from_c("low", low)?;
        let high: f64 = FromC::from_c("high", high)?;
        let shape: Vec<usize> = FromC::from_c("shape", List(shape, shape_count))?;
        let options: api::rand::FloatOptions = FromC::from_c("options", options)?;
        let value = made(api::rand::Sobol::uniform(
            &sobol,
            &stream,
            low,
            high,
            Shaped::New(&shape),
            &options,
        )?);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_sobol_uniform_into(
    stream: *const api::core::Stream,
    sobol: *const api::rand::Sobol,
    low: f64,
    high: f64,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("uniform_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let sobol: &api::rand::Sobol = FromC::from_c("sobol", sobol)?;
        let low: f64 = FromC::from_c("low", low)?;
        let high: f64 = FromC::from_c("high", high)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::rand::FloatOptions = FromC::from_c("options", options)?;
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
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_sobol_normal(
    stream: *const api::core::Stream,
    sobol: *const api::rand::Sobol,
    mean: f64,
    deviation: f64,
    shape: *const usize,
    shape_count: usize,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("normal", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let sobol: &api::rand::Sobol = FromC::from_c("sobol", sobol)?;
        let mean: f64 = FromC::from_c("mean", mean)?;
        let deviation: f64 = FromC::from_c("deviation", deviation)?;
        let shape: Vec<usize> = FromC::from_c("shape", List(shape, shape_count))?;
        let options: api::rand::FloatOptions = FromC::from_c("options", options)?;
        let value = made(api::rand::Sobol::normal(
            &sobol,
            &stream,
            mean,
            deviation,
            Shaped::New(&shape),
            &options,
        )?);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_rand_sobol_normal_into(
    stream: *const api::core::Stream,
    sobol: *const api::rand::Sobol,
    mean: f64,
    deviation: f64,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("normal_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let sobol: &api::rand::Sobol = FromC::from_c("sobol", sobol)?;
        let mean: f64 = FromC::from_c("mean", mean)?;
        let deviation: f64 = FromC::from_c("deviation", deviation)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::rand::FloatOptions = FromC::from_c("options", options)?;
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
        Ok(value)
    })
}
