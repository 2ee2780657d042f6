//! Generated from crates/capi/src/api by `cargo xtask bindings`.

use super::*;

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_matmul_plan_free(handle: *mut api::blas::MatmulPlan) {
    unsafe { free(handle) }
}

impl Options for api::blas::ConjOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe { fields.read::<u8, _>("conj", &mut self.conj) }
    }
}

impl Options for api::blas::FactorOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe {
            fields.read::<u8, _>("conj_a", &mut self.conj_a)?;
            fields.read::<u8, _>("conj_b", &mut self.conj_b)
        }
    }
}

impl Options for api::blas::MatmulOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe {
            fields.read::<i32, _>("out_dtype", &mut self.out_dtype)?;
            fields.read::<i32, _>("activation", &mut self.activation)?;
            fields.read::<u8, _>("allow_tf32", &mut self.allow_tf32)
        }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_gemv(
    stream: *const api::core::Stream,
    alpha: RawValue,
    a: *const api::core::Array,
    x: *const api::core::Array,
    beta: RawValue,
    y: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("gemv", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let alpha: Value = FromC::from_c("alpha", alpha)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let beta: Value = FromC::from_c("beta", beta)?;
        let mut y: api::core::Array = FromC::from_c("y", y)?;
        let options: api::blas::ConjOptions = FromC::from_c("options", options)?;
        let claimed =
            claim(&[("alpha", &alpha), ("a", &a), ("x", &x), ("beta", &beta)], &[("y", &y)])?;
        let value = api::blas::gemv(&stream, &alpha, &a, &x, &beta, &mut y, &options)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_ger(
    stream: *const api::core::Stream,
    alpha: RawValue,
    x: *const api::core::Array,
    y: *const api::core::Array,
    a: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("ger", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let alpha: Value = FromC::from_c("alpha", alpha)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let y: &api::core::Array = FromC::from_c("y", y)?;
        let mut a: api::core::Array = FromC::from_c("a", a)?;
        let options: api::blas::FactorOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("alpha", &alpha), ("x", &x), ("y", &y)], &[("a", &a)])?;
        let value = api::blas::ger(&stream, &alpha, &x, &y, &mut a, &options)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_syrk(
    stream: *const api::core::Stream,
    triangle: i32,
    alpha: RawValue,
    a: *const api::core::Array,
    beta: RawValue,
    c: *const api::core::Array,
) -> Status {
    call("syrk", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let triangle: api::core::Triangle = FromC::from_c("triangle", triangle)?;
        let alpha: Value = FromC::from_c("alpha", alpha)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let beta: Value = FromC::from_c("beta", beta)?;
        let mut c: api::core::Array = FromC::from_c("c", c)?;
        let claimed = claim(&[("alpha", &alpha), ("a", &a), ("beta", &beta)], &[("c", &c)])?;
        let value = api::blas::syrk(&stream, triangle, &alpha, &a, &beta, &mut c)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_herk(
    stream: *const api::core::Stream,
    triangle: i32,
    alpha: RawValue,
    a: *const api::core::Array,
    beta: RawValue,
    c: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("herk", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let triangle: api::core::Triangle = FromC::from_c("triangle", triangle)?;
        let alpha: Value = FromC::from_c("alpha", alpha)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let beta: Value = FromC::from_c("beta", beta)?;
        let mut c: api::core::Array = FromC::from_c("c", c)?;
        let options: api::blas::ConjOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("alpha", &alpha), ("a", &a), ("beta", &beta)], &[("c", &c)])?;
        let value = api::blas::herk(&stream, triangle, &alpha, &a, &beta, &mut c, &options)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_syr2k(
    stream: *const api::core::Stream,
    triangle: i32,
    alpha: RawValue,
    a: *const api::core::Array,
    b: *const api::core::Array,
    beta: RawValue,
    c: *const api::core::Array,
) -> Status {
    call("syr2k", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let triangle: api::core::Triangle = FromC::from_c("triangle", triangle)?;
        let alpha: Value = FromC::from_c("alpha", alpha)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let b: &api::core::Array = FromC::from_c("b", b)?;
        let beta: Value = FromC::from_c("beta", beta)?;
        let mut c: api::core::Array = FromC::from_c("c", c)?;
        let claimed =
            claim(&[("alpha", &alpha), ("a", &a), ("b", &b), ("beta", &beta)], &[("c", &c)])?;
        let value = api::blas::syr2k(&stream, triangle, &alpha, &a, &b, &beta, &mut c)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_symv(
    stream: *const api::core::Stream,
    triangle: i32,
    alpha: RawValue,
    a: *const api::core::Array,
    x: *const api::core::Array,
    beta: RawValue,
    y: *const api::core::Array,
) -> Status {
    call("symv", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let triangle: api::core::Triangle = FromC::from_c("triangle", triangle)?;
        let alpha: Value = FromC::from_c("alpha", alpha)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let beta: Value = FromC::from_c("beta", beta)?;
        let mut y: api::core::Array = FromC::from_c("y", y)?;
        let claimed =
            claim(&[("alpha", &alpha), ("a", &a), ("x", &x), ("beta", &beta)], &[("y", &y)])?;
        let value = api::blas::symv(&stream, triangle, &alpha, &a, &x, &beta, &mut y)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_hemv(
    stream: *const api::core::Stream,
    triangle: i32,
    alpha: RawValue,
    a: *const api::core::Array,
    x: *const api::core::Array,
    beta: RawValue,
    y: *const api::core::Array,
) -> Status {
    call("hemv", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let triangle: api::core::Triangle = FromC::from_c("triangle", triangle)?;
        let alpha: Value = FromC::from_c("alpha", alpha)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let beta: Value = FromC::from_c("beta", beta)?;
        let mut y: api::core::Array = FromC::from_c("y", y)?;
        let claimed =
            claim(&[("alpha", &alpha), ("a", &a), ("x", &x), ("beta", &beta)], &[("y", &y)])?;
        let value = api::blas::hemv(&stream, triangle, &alpha, &a, &x, &beta, &mut y)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_symm(
    stream: *const api::core::Stream,
    side: i32,
    triangle: i32,
    alpha: RawValue,
    a: *const api::core::Array,
    b: *const api::core::Array,
    beta: RawValue,
    c: *const api::core::Array,
) -> Status {
    call("symm", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let side: api::blas::Side = FromC::from_c("side", side)?;
        let triangle: api::core::Triangle = FromC::from_c("triangle", triangle)?;
        let alpha: Value = FromC::from_c("alpha", alpha)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let b: &api::core::Array = FromC::from_c("b", b)?;
        let beta: Value = FromC::from_c("beta", beta)?;
        let mut c: api::core::Array = FromC::from_c("c", c)?;
        let claimed =
            claim(&[("alpha", &alpha), ("a", &a), ("b", &b), ("beta", &beta)], &[("c", &c)])?;
        let value = api::blas::symm(&stream, side, triangle, &alpha, &a, &b, &beta, &mut c)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_hemm(
    stream: *const api::core::Stream,
    side: i32,
    triangle: i32,
    alpha: RawValue,
    a: *const api::core::Array,
    b: *const api::core::Array,
    beta: RawValue,
    c: *const api::core::Array,
) -> Status {
    call("hemm", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let side: api::blas::Side = FromC::from_c("side", side)?;
        let triangle: api::core::Triangle = FromC::from_c("triangle", triangle)?;
        let alpha: Value = FromC::from_c("alpha", alpha)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let b: &api::core::Array = FromC::from_c("b", b)?;
        let beta: Value = FromC::from_c("beta", beta)?;
        let mut c: api::core::Array = FromC::from_c("c", c)?;
        let claimed =
            claim(&[("alpha", &alpha), ("a", &a), ("b", &b), ("beta", &beta)], &[("c", &c)])?;
        let value = api::blas::hemm(&stream, side, triangle, &alpha, &a, &b, &beta, &mut c)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_trmv(
    stream: *const api::core::Stream,
    triangle: i32,
    diagonal: i32,
    a: *const api::core::Array,
    x: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("trmv", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let triangle: api::core::Triangle = FromC::from_c("triangle", triangle)?;
        let diagonal: api::core::Diagonal = FromC::from_c("diagonal", diagonal)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let mut x: api::core::Array = FromC::from_c("x", x)?;
        let options: api::blas::ConjOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("a", &a)], &[("x", &x)])?;
        let value = api::blas::trmv(&stream, triangle, diagonal, &a, &mut x, &options)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_trsv(
    stream: *const api::core::Stream,
    triangle: i32,
    diagonal: i32,
    a: *const api::core::Array,
    x: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("trsv", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let triangle: api::core::Triangle = FromC::from_c("triangle", triangle)?;
        let diagonal: api::core::Diagonal = FromC::from_c("diagonal", diagonal)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let mut x: api::core::Array = FromC::from_c("x", x)?;
        let options: api::blas::ConjOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("a", &a)], &[("x", &x)])?;
        let value = api::blas::trsv(&stream, triangle, diagonal, &a, &mut x, &options)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_trmm(
    stream: *const api::core::Stream,
    side: i32,
    triangle: i32,
    diagonal: i32,
    alpha: RawValue,
    a: *const api::core::Array,
    b: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("trmm", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let side: api::blas::Side = FromC::from_c("side", side)?;
        let triangle: api::core::Triangle = FromC::from_c("triangle", triangle)?;
        let diagonal: api::core::Diagonal = FromC::from_c("diagonal", diagonal)?;
        let alpha: Value = FromC::from_c("alpha", alpha)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let mut b: api::core::Array = FromC::from_c("b", b)?;
        let options: api::blas::ConjOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("alpha", &alpha), ("a", &a)], &[("b", &b)])?;
        let value =
            api::blas::trmm(&stream, side, triangle, diagonal, &alpha, &a, &mut b, &options)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_trsm(
    stream: *const api::core::Stream,
    side: i32,
    triangle: i32,
    diagonal: i32,
    alpha: RawValue,
    a: *const api::core::Array,
    b: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("trsm", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let side: api::blas::Side = FromC::from_c("side", side)?;
        let triangle: api::core::Triangle = FromC::from_c("triangle", triangle)?;
        let diagonal: api::core::Diagonal = FromC::from_c("diagonal", diagonal)?;
        let alpha: Value = FromC::from_c("alpha", alpha)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let mut b: api::core::Array = FromC::from_c("b", b)?;
        let options: api::blas::ConjOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("alpha", &alpha), ("a", &a)], &[("b", &b)])?;
        let value =
            api::blas::trsm(&stream, side, triangle, diagonal, &alpha, &a, &mut b, &options)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_matmul(
    stream: *const api::core::Stream,
    a: *const api::core::Array,
    b: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("matmul", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let b: &api::core::Array = FromC::from_c("b", b)?;
        let claimed = claim(&[("a", &a), ("b", &b)], &[])?;
        let value = made(api::blas::matmul(&stream, &a, &b, Output::New)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_matmul_into(
    stream: *const api::core::Stream,
    a: *const api::core::Array,
    b: *const api::core::Array,
    out: *const api::core::Array,
) -> Status {
    call("matmul_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let b: &api::core::Array = FromC::from_c("b", b)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let claimed = claim(&[("a", &a), ("b", &b)], &[("out", &out)])?;
        let value = drop(api::blas::matmul(&stream, &a, &b, Output::Into(&mut out))?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_gemm(
    stream: *const api::core::Stream,
    alpha: RawValue,
    a: *const api::core::Array,
    b: *const api::core::Array,
    beta: RawValue,
    c: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("gemm", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let alpha: Value = FromC::from_c("alpha", alpha)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let b: &api::core::Array = FromC::from_c("b", b)?;
        let beta: Value = FromC::from_c("beta", beta)?;
        let mut c: api::core::Array = FromC::from_c("c", c)?;
        let options: api::blas::FactorOptions = FromC::from_c("options", options)?;
        let claimed =
            claim(&[("alpha", &alpha), ("a", &a), ("b", &b), ("beta", &beta)], &[("c", &c)])?;
        let value = api::blas::gemm(&stream, &alpha, &a, &b, &beta, &mut c, &options)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_dot(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    y: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("dot", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let y: &api::core::Array = FromC::from_c("y", y)?;
        let options: api::blas::ConjOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x), ("y", &y)], &[])?;
        let value = made(api::blas::dot(&stream, &x, &y, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_dot_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    y: *const api::core::Array,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("dot_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let y: &api::core::Array = FromC::from_c("y", y)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::blas::ConjOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x), ("y", &y)], &[("out", &out)])?;
        let value = drop(api::blas::dot(&stream, &x, &y, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_dotc(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    y: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("dotc", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let y: &api::core::Array = FromC::from_c("y", y)?;
        let claimed = claim(&[("x", &x), ("y", &y)], &[])?;
        let value = made(api::blas::dotc(&stream, &x, &y, Output::New)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_dotc_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    y: *const api::core::Array,
    out: *const api::core::Array,
) -> Status {
    call("dotc_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let y: &api::core::Array = FromC::from_c("y", y)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let claimed = claim(&[("x", &x), ("y", &y)], &[("out", &out)])?;
        let value = drop(api::blas::dotc(&stream, &x, &y, Output::Into(&mut out))?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_nrm2(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("nrm2", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = made(api::blas::nrm2(&stream, &x, Output::New)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_nrm2_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    out: *const api::core::Array,
) -> Status {
    call("nrm2_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let claimed = claim(&[("x", &x)], &[("out", &out)])?;
        let value = drop(api::blas::nrm2(&stream, &x, Output::Into(&mut out))?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_asum(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("asum", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = made(api::blas::asum(&stream, &x, Output::New)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_asum_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    out: *const api::core::Array,
) -> Status {
    call("asum_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let claimed = claim(&[("x", &x)], &[("out", &out)])?;
        let value = drop(api::blas::asum(&stream, &x, Output::Into(&mut out))?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_iamax(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("iamax", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = made(api::blas::iamax(&stream, &x, Output::New)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_iamax_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    out: *const api::core::Array,
) -> Status {
    call("iamax_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let claimed = claim(&[("x", &x)], &[("out", &out)])?;
        let value = drop(api::blas::iamax(&stream, &x, Output::Into(&mut out))?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_axpy(
    stream: *const api::core::Stream,
    alpha: RawValue,
    x: *const api::core::Array,
    y: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("axpy", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let alpha: Value = FromC::from_c("alpha", alpha)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let mut y: api::core::Array = FromC::from_c("y", y)?;
        let options: api::blas::ConjOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("alpha", &alpha), ("x", &x)], &[("y", &y)])?;
        let value = api::blas::axpy(&stream, &alpha, &x, &mut y, &options)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_scal(
    stream: *const api::core::Stream,
    alpha: RawValue,
    x: *const api::core::Array,
) -> Status {
    call("scal", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let alpha: Value = FromC::from_c("alpha", alpha)?;
        let mut x: api::core::Array = FromC::from_c("x", x)?;
        let claimed = claim(&[("alpha", &alpha)], &[("x", &x)])?;
        let value = api::blas::scal(&stream, &alpha, &mut x)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_rot(
    stream: *const api::core::Stream,
    c: RawValue,
    s: RawValue,
    x: *const api::core::Array,
    y: *const api::core::Array,
) -> Status {
    call("rot", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let c: Value = FromC::from_c("c", c)?;
        let s: Value = FromC::from_c("s", s)?;
        let mut x: api::core::Array = FromC::from_c("x", x)?;
        let mut y: api::core::Array = FromC::from_c("y", y)?;
        let claimed = claim(&[("c", &c), ("s", &s)], &[("x", &x), ("y", &y)])?;
        let value = api::blas::rot(&stream, &c, &s, &mut x, &mut y)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_matmul_plan_new(
    dtype: i32,
    options: RawOptions,
    result: *mut Owned<api::blas::MatmulPlan>,
) -> Status {
    call("MatmulPlan.new", || unsafe {
        let result = Out::new("result", result)?;
        let dtype: api::core::DType = FromC::from_c("dtype", dtype)?;
        let options: api::blas::MatmulOptions = FromC::from_c("options", options)?;
        let value = api::blas::MatmulPlan::new(dtype, &options)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_matmul_plan_run(
    stream: *const api::core::Stream,
    matmul_plan: *const api::blas::MatmulPlan,
    a: *const api::core::Array,
    b: *const api::core::Array,
    bias: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("run", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let matmul_plan: &api::blas::MatmulPlan = FromC::from_c("matmul_plan", matmul_plan)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let b: &api::core::Array = FromC::from_c("b", b)?;
        let bias: Option<api::core::Array> = FromC::from_c("bias", bias)?;
        let claimed = claim(&[("a", &a), ("b", &b), ("bias", &bias)], &[])?;
        let value = made(api::blas::MatmulPlan::run(
            &matmul_plan,
            &stream,
            &a,
            &b,
            Output::New,
            bias.as_ref(),
        )?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_matmul_plan_run_into(
    stream: *const api::core::Stream,
    matmul_plan: *const api::blas::MatmulPlan,
    a: *const api::core::Array,
    b: *const api::core::Array,
    out: *const api::core::Array,
    bias: *const api::core::Array,
) -> Status {
    call("run_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let matmul_plan: &api::blas::MatmulPlan = FromC::from_c("matmul_plan", matmul_plan)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let b: &api::core::Array = FromC::from_c("b", b)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let bias: Option<api::core::Array> = FromC::from_c("bias", bias)?;
        let claimed = claim(&[("a", &a), ("b", &b), ("bias", &bias)], &[("out", &out)])?;
        let value = drop(api::blas::MatmulPlan::run(
            &matmul_plan,
            &stream,
            &a,
            &b,
            Output::Into(&mut out),
            bias.as_ref(),
        )?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_blas_matmul_plan_tune(
    stream: *const api::core::Stream,
    matmul_plan: *const api::blas::MatmulPlan,
    a: *const api::core::Array,
    b: *const api::core::Array,
    bias: *const api::core::Array,
) -> Status {
    call("tune", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let matmul_plan: &api::blas::MatmulPlan = FromC::from_c("matmul_plan", matmul_plan)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let b: &api::core::Array = FromC::from_c("b", b)?;
        let bias: Option<api::core::Array> = FromC::from_c("bias", bias)?;
        let claimed = claim(&[("a", &a), ("b", &b), ("bias", &bias)], &[])?;
        let value = api::blas::MatmulPlan::tune(&matmul_plan, &stream, &a, &b, bias.as_ref())?;
        drop(claimed);
        Ok(value)
    })
}
