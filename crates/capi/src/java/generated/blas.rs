//! Generated from crates/capi/src/api by `cargo xtask bindings`.

use super::*;

pub(super) fn methods(class: &str) -> Option<Vec<Method>> {
    Some(match class {
"blas" => vec![(c"gemv", c"(Lcupola/Stream;Ljava/lang/Object;Lcupola/Array;Lcupola/Array;Ljava/lang/Object;Lcupola/Array;Lcupola/Blas$ConjOptions;)V", cupola_blas_gemv as _), (c"ger", c"(Lcupola/Stream;Ljava/lang/Object;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Blas$FactorOptions;)V", cupola_blas_ger as _), (c"syrk", c"(Lcupola/Stream;Lcupola/Triangle;Ljava/lang/Object;Lcupola/Array;Ljava/lang/Object;Lcupola/Array;)V", cupola_blas_syrk as _), (c"herk", c"(Lcupola/Stream;Lcupola/Triangle;Ljava/lang/Object;Lcupola/Array;Ljava/lang/Object;Lcupola/Array;Lcupola/Blas$ConjOptions;)V", cupola_blas_herk as _), (c"syr2k", c"(Lcupola/Stream;Lcupola/Triangle;Ljava/lang/Object;Lcupola/Array;Lcupola/Array;Ljava/lang/Object;Lcupola/Array;)V", cupola_blas_syr2k as _), (c"symv", c"(Lcupola/Stream;Lcupola/Triangle;Ljava/lang/Object;Lcupola/Array;Lcupola/Array;Ljava/lang/Object;Lcupola/Array;)V", cupola_blas_symv as _), (c"hemv", c"(Lcupola/Stream;Lcupola/Triangle;Ljava/lang/Object;Lcupola/Array;Lcupola/Array;Ljava/lang/Object;Lcupola/Array;)V", cupola_blas_hemv as _), (c"symm", c"(Lcupola/Stream;Lcupola/Blas$Side;Lcupola/Triangle;Ljava/lang/Object;Lcupola/Array;Lcupola/Array;Ljava/lang/Object;Lcupola/Array;)V", cupola_blas_symm as _), (c"hemm", c"(Lcupola/Stream;Lcupola/Blas$Side;Lcupola/Triangle;Ljava/lang/Object;Lcupola/Array;Lcupola/Array;Ljava/lang/Object;Lcupola/Array;)V", cupola_blas_hemm as _), (c"trmv", c"(Lcupola/Stream;Lcupola/Triangle;Lcupola/Diagonal;Lcupola/Array;Lcupola/Array;Lcupola/Blas$ConjOptions;)V", cupola_blas_trmv as _), (c"trsv", c"(Lcupola/Stream;Lcupola/Triangle;Lcupola/Diagonal;Lcupola/Array;Lcupola/Array;Lcupola/Blas$ConjOptions;)V", cupola_blas_trsv as _), (c"trmm", c"(Lcupola/Stream;Lcupola/Blas$Side;Lcupola/Triangle;Lcupola/Diagonal;Ljava/lang/Object;Lcupola/Array;Lcupola/Array;Lcupola/Blas$ConjOptions;)V", cupola_blas_trmm as _), (c"trsm", c"(Lcupola/Stream;Lcupola/Blas$Side;Lcupola/Triangle;Lcupola/Diagonal;Ljava/lang/Object;Lcupola/Array;Lcupola/Array;Lcupola/Blas$ConjOptions;)V", cupola_blas_trsm as _), (c"matmul", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;)Lcupola/Array;", cupola_blas_matmul as _), (c"matmulInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;)V", cupola_blas_matmul_into as _), (c"gemm", c"(Lcupola/Stream;Ljava/lang/Object;Lcupola/Array;Lcupola/Array;Ljava/lang/Object;Lcupola/Array;Lcupola/Blas$FactorOptions;)V", cupola_blas_gemm as _), (c"dot", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Blas$ConjOptions;)Lcupola/Array;", cupola_blas_dot as _), (c"dotInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Blas$ConjOptions;)V", cupola_blas_dot_into as _), (c"dotc", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;)Lcupola/Array;", cupola_blas_dotc as _), (c"dotcInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;)V", cupola_blas_dotc_into as _), (c"nrm2", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Array;", cupola_blas_nrm2 as _), (c"nrm2Into", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;)V", cupola_blas_nrm2_into as _), (c"asum", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Array;", cupola_blas_asum as _), (c"asumInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;)V", cupola_blas_asum_into as _), (c"iamax", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Array;", cupola_blas_iamax as _), (c"iamaxInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;)V", cupola_blas_iamax_into as _), (c"axpy", c"(Lcupola/Stream;Ljava/lang/Object;Lcupola/Array;Lcupola/Array;Lcupola/Blas$ConjOptions;)V", cupola_blas_axpy as _), (c"scal", c"(Lcupola/Stream;Ljava/lang/Object;Lcupola/Array;)V", cupola_blas_scal as _), (c"rot", c"(Lcupola/Stream;Ljava/lang/Object;Ljava/lang/Object;Lcupola/Array;Lcupola/Array;)V", cupola_blas_rot as _)],
"MatmulPlan" => vec![(c"create", c"(Lcupola/DType;Lcupola/Blas$MatmulOptions;)Lcupola/Blas$MatmulPlan;", cupola_blas_matmul_plan_new as _), (c"run", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;)Lcupola/Array;", cupola_blas_matmul_plan_run as _), (c"runInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Array;)V", cupola_blas_matmul_plan_run_into as _), (c"tune", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;)V", cupola_blas_matmul_plan_tune as _)],
_ => return None,
})
}

impl FromObject for api::blas::Side {
    unsafe fn from_object(env: Env, name: &str, object: jobject) -> Result<Self> {
        unsafe { choice(env, name, object) }
    }
}

impl IntoJava for api::blas::Side {
    fn into_java(self, env: Env) -> Result<jvalue> {
        constant(env, c"cupola/Blas$Side", self)
    }
}

impl FromObject for api::blas::Activation {
    unsafe fn from_object(env: Env, name: &str, object: jobject) -> Result<Self> {
        unsafe { choice(env, name, object) }
    }
}

impl IntoJava for api::blas::Activation {
    fn into_java(self, env: Env) -> Result<jvalue> {
        constant(env, c"cupola/Blas$Activation", self)
    }
}

impl IntoJava for api::blas::MatmulPlan {
    fn into_java(self, env: Env) -> Result<jvalue> {
        handle(env, c"cupola/Blas$MatmulPlan", self)
    }
}

impl FromObject for api::blas::ConjOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("conj", &mut options.conj)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

impl FromObject for api::blas::FactorOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("conj_a", &mut options.conj_a)?;
            fields.read("conj_b", &mut options.conj_b)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

impl FromObject for api::blas::MatmulOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("out_dtype", &mut options.out_dtype)?;
            fields.read("activation", &mut options.activation)?;
            fields.read("allow_tf32", &mut options.allow_tf32)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

unsafe extern "system" fn cupola_blas_gemv(
    env: Env,
    _: jobject,
    stream: jobject,
    alpha: jobject,
    a: jobject,
    x: jobject,
    beta: jobject,
    y: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "gemv", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let alpha: Value = FromJava::from_java(env, "alpha", alpha)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let beta: Value = FromJava::from_java(env, "beta", beta)?;
            let mut y: api::core::Array = FromJava::from_java(env, "y", y)?;
            let options: api::blas::ConjOptions = FromJava::from_java(env, "options", options)?;
            let claimed =
                claim(&[("alpha", &alpha), ("a", &a), ("x", &x), ("beta", &beta)], &[("y", &y)])?;
            let value = api::blas::gemv(&stream, &alpha, &a, &x, &beta, &mut y, &options)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_blas_ger(
    env: Env,
    _: jobject,
    stream: jobject,
    alpha: jobject,
    x: jobject,
    y: jobject,
    a: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "ger", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let alpha: Value = FromJava::from_java(env, "alpha", alpha)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let y: Arc<api::core::Array> = FromJava::from_java(env, "y", y)?;
            let mut a: api::core::Array = FromJava::from_java(env, "a", a)?;
            let options: api::blas::FactorOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("alpha", &alpha), ("x", &x), ("y", &y)], &[("a", &a)])?;
            let value = api::blas::ger(&stream, &alpha, &x, &y, &mut a, &options)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_blas_syrk(
    env: Env,
    _: jobject,
    stream: jobject,
    triangle: jobject,
    alpha: jobject,
    a: jobject,
    beta: jobject,
    c: jobject,
) {
    unsafe {
        call(env, "syrk", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let triangle: api::core::Triangle = FromJava::from_java(env, "triangle", triangle)?;
            let alpha: Value = FromJava::from_java(env, "alpha", alpha)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let beta: Value = FromJava::from_java(env, "beta", beta)?;
            let mut c: api::core::Array = FromJava::from_java(env, "c", c)?;
            let claimed = claim(&[("alpha", &alpha), ("a", &a), ("beta", &beta)], &[("c", &c)])?;
            let value = api::blas::syrk(&stream, triangle, &alpha, &a, &beta, &mut c)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_blas_herk(
    env: Env,
    _: jobject,
    stream: jobject,
    triangle: jobject,
    alpha: jobject,
    a: jobject,
    beta: jobject,
    c: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "herk", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let triangle: api::core::Triangle = FromJava::from_java(env, "triangle", triangle)?;
            let alpha: Value = FromJava::from_java(env, "alpha", alpha)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let beta: Value = FromJava::from_java(env, "beta", beta)?;
            let mut c: api::core::Array = FromJava::from_java(env, "c", c)?;
            let options: api::blas::ConjOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("alpha", &alpha), ("a", &a), ("beta", &beta)], &[("c", &c)])?;
            let value = api::blas::herk(&stream, triangle, &alpha, &a, &beta, &mut c, &options)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_blas_syr2k(
    env: Env,
    _: jobject,
    stream: jobject,
    triangle: jobject,
    alpha: jobject,
    a: jobject,
    b: jobject,
    beta: jobject,
    c: jobject,
) {
    unsafe {
        call(env, "syr2k", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let triangle: api::core::Triangle = FromJava::from_java(env, "triangle", triangle)?;
            let alpha: Value = FromJava::from_java(env, "alpha", alpha)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let b: Arc<api::core::Array> = FromJava::from_java(env, "b", b)?;
            let beta: Value = FromJava::from_java(env, "beta", beta)?;
            let mut c: api::core::Array = FromJava::from_java(env, "c", c)?;
            let claimed =
                claim(&[("alpha", &alpha), ("a", &a), ("b", &b), ("beta", &beta)], &[("c", &c)])?;
            let value = api::blas::syr2k(&stream, triangle, &alpha, &a, &b, &beta, &mut c)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_blas_symv(
    env: Env,
    _: jobject,
    stream: jobject,
    triangle: jobject,
    alpha: jobject,
    a: jobject,
    x: jobject,
    beta: jobject,
    y: jobject,
) {
    unsafe {
        call(env, "symv", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let triangle: api::core::Triangle = FromJava::from_java(env, "triangle", triangle)?;
            let alpha: Value = FromJava::from_java(env, "alpha", alpha)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let beta: Value = FromJava::from_java(env, "beta", beta)?;
            let mut y: api::core::Array = FromJava::from_java(env, "y", y)?;
            let claimed =
                claim(&[("alpha", &alpha), ("a", &a), ("x", &x), ("beta", &beta)], &[("y", &y)])?;
            let value = api::blas::symv(&stream, triangle, &alpha, &a, &x, &beta, &mut y)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_blas_hemv(
    env: Env,
    _: jobject,
    stream: jobject,
    triangle: jobject,
    alpha: jobject,
    a: jobject,
    x: jobject,
    beta: jobject,
    y: jobject,
) {
    unsafe {
        call(env, "hemv", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let triangle: api::core::Triangle = FromJava::from_java(env, "triangle", triangle)?;
            let alpha: Value = FromJava::from_java(env, "alpha", alpha)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let beta: Value = FromJava::from_java(env, "beta", beta)?;
            let mut y: api::core::Array = FromJava::from_java(env, "y", y)?;
            let claimed =
                claim(&[("alpha", &alpha), ("a", &a), ("x", &x), ("beta", &beta)], &[("y", &y)])?;
            let value = api::blas::hemv(&stream, triangle, &alpha, &a, &x, &beta, &mut y)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_blas_symm(
    env: Env,
    _: jobject,
    stream: jobject,
    side: jobject,
    triangle: jobject,
    alpha: jobject,
    a: jobject,
    b: jobject,
    beta: jobject,
    c: jobject,
) {
    unsafe {
        call(env, "symm", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let side: api::blas::Side = FromJava::from_java(env, "side", side)?;
            let triangle: api::core::Triangle = FromJava::from_java(env, "triangle", triangle)?;
            let alpha: Value = FromJava::from_java(env, "alpha", alpha)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let b: Arc<api::core::Array> = FromJava::from_java(env, "b", b)?;
            let beta: Value = FromJava::from_java(env, "beta", beta)?;
            let mut c: api::core::Array = FromJava::from_java(env, "c", c)?;
            let claimed =
                claim(&[("alpha", &alpha), ("a", &a), ("b", &b), ("beta", &beta)], &[("c", &c)])?;
            let value = api::blas::symm(&stream, side, triangle, &alpha, &a, &b, &beta, &mut c)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_blas_hemm(
    env: Env,
    _: jobject,
    stream: jobject,
    side: jobject,
    triangle: jobject,
    alpha: jobject,
    a: jobject,
    b: jobject,
    beta: jobject,
    c: jobject,
) {
    unsafe {
        call(env, "hemm", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let side: api::blas::Side = FromJava::from_java(env, "side", side)?;
            let triangle: api::core::Triangle = FromJava::from_java(env, "triangle", triangle)?;
            let alpha: Value = FromJava::from_java(env, "alpha", alpha)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let b: Arc<api::core::Array> = FromJava::from_java(env, "b", b)?;
            let beta: Value = FromJava::from_java(env, "beta", beta)?;
            let mut c: api::core::Array = FromJava::from_java(env, "c", c)?;
            let claimed =
                claim(&[("alpha", &alpha), ("a", &a), ("b", &b), ("beta", &beta)], &[("c", &c)])?;
            let value = api::blas::hemm(&stream, side, triangle, &alpha, &a, &b, &beta, &mut c)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_blas_trmv(
    env: Env,
    _: jobject,
    stream: jobject,
    triangle: jobject,
    diagonal: jobject,
    a: jobject,
    x: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "trmv", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let triangle: api::core::Triangle = FromJava::from_java(env, "triangle", triangle)?;
            let diagonal: api::core::Diagonal = FromJava::from_java(env, "diagonal", diagonal)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let mut x: api::core::Array = FromJava::from_java(env, "x", x)?;
            let options: api::blas::ConjOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("a", &a)], &[("x", &x)])?;
            let value = api::blas::trmv(&stream, triangle, diagonal, &a, &mut x, &options)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_blas_trsv(
    env: Env,
    _: jobject,
    stream: jobject,
    triangle: jobject,
    diagonal: jobject,
    a: jobject,
    x: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "trsv", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let triangle: api::core::Triangle = FromJava::from_java(env, "triangle", triangle)?;
            let diagonal: api::core::Diagonal = FromJava::from_java(env, "diagonal", diagonal)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let mut x: api::core::Array = FromJava::from_java(env, "x", x)?;
            let options: api::blas::ConjOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("a", &a)], &[("x", &x)])?;
            let value = api::blas::trsv(&stream, triangle, diagonal, &a, &mut x, &options)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_blas_trmm(
    env: Env,
    _: jobject,
    stream: jobject,
    side: jobject,
    triangle: jobject,
    diagonal: jobject,
    alpha: jobject,
    a: jobject,
    b: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "trmm", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let side: api::blas::Side = FromJava::from_java(env, "side", side)?;
            let triangle: api::core::Triangle = FromJava::from_java(env, "triangle", triangle)?;
            let diagonal: api::core::Diagonal = FromJava::from_java(env, "diagonal", diagonal)?;
            let alpha: Value = FromJava::from_java(env, "alpha", alpha)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let mut b: api::core::Array = FromJava::from_java(env, "b", b)?;
            let options: api::blas::ConjOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("alpha", &alpha), ("a", &a)], &[("b", &b)])?;
            let value =
                api::blas::trmm(&stream, side, triangle, diagonal, &alpha, &a, &mut b, &options)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_blas_trsm(
    env: Env,
    _: jobject,
    stream: jobject,
    side: jobject,
    triangle: jobject,
    diagonal: jobject,
    alpha: jobject,
    a: jobject,
    b: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "trsm", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let side: api::blas::Side = FromJava::from_java(env, "side", side)?;
            let triangle: api::core::Triangle = FromJava::from_java(env, "triangle", triangle)?;
            let diagonal: api::core::Diagonal = FromJava::from_java(env, "diagonal", diagonal)?;
            let alpha: Value = FromJava::from_java(env, "alpha", alpha)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let mut b: api::core::Array = FromJava::from_java(env, "b", b)?;
            let options: api::blas::ConjOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("alpha", &alpha), ("a", &a)], &[("b", &b)])?;
            let value =
                api::blas::trsm(&stream, side, triangle, diagonal, &alpha, &a, &mut b, &options)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_blas_matmul(
    env: Env,
    _: jobject,
    stream: jobject,
    a: jobject,
    b: jobject,
) -> jobject {
    unsafe {
        call(env, "matmul", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let b: Arc<api::core::Array> = FromJava::from_java(env, "b", b)?;
            let claimed = claim(&[("a", &a), ("b", &b)], &[])?;
            let value = made(api::blas::matmul(&stream, &a, &b, Output::New)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_blas_matmul_into(
    env: Env,
    _: jobject,
    stream: jobject,
    a: jobject,
    b: jobject,
    out: jobject,
) {
    unsafe {
        call(env, "matmul_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let b: Arc<api::core::Array> = FromJava::from_java(env, "b", b)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let claimed = claim(&[("a", &a), ("b", &b)], &[("out", &out)])?;
            let value = drop(api::blas::matmul(&stream, &a, &b, Output::Into(&mut out))?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_blas_gemm(
    env: Env,
    _: jobject,
    stream: jobject,
    alpha: jobject,
    a: jobject,
    b: jobject,
    beta: jobject,
    c: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "gemm", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let alpha: Value = FromJava::from_java(env, "alpha", alpha)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let b: Arc<api::core::Array> = FromJava::from_java(env, "b", b)?;
            let beta: Value = FromJava::from_java(env, "beta", beta)?;
            let mut c: api::core::Array = FromJava::from_java(env, "c", c)?;
            let options: api::blas::FactorOptions = FromJava::from_java(env, "options", options)?;
            let claimed =
                claim(&[("alpha", &alpha), ("a", &a), ("b", &b), ("beta", &beta)], &[("c", &c)])?;
            let value = api::blas::gemm(&stream, &alpha, &a, &b, &beta, &mut c, &options)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_blas_dot(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    y: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "dot", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let y: Arc<api::core::Array> = FromJava::from_java(env, "y", y)?;
            let options: api::blas::ConjOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x), ("y", &y)], &[])?;
            let value = made(api::blas::dot(&stream, &x, &y, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_blas_dot_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    y: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "dot_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let y: Arc<api::core::Array> = FromJava::from_java(env, "y", y)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::blas::ConjOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x), ("y", &y)], &[("out", &out)])?;
            let value = drop(api::blas::dot(&stream, &x, &y, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_blas_dotc(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    y: jobject,
) -> jobject {
    unsafe {
        call(env, "dotc", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let y: Arc<api::core::Array> = FromJava::from_java(env, "y", y)?;
            let claimed = claim(&[("x", &x), ("y", &y)], &[])?;
            let value = made(api::blas::dotc(&stream, &x, &y, Output::New)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_blas_dotc_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    y: jobject,
    out: jobject,
) {
    unsafe {
        call(env, "dotc_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let y: Arc<api::core::Array> = FromJava::from_java(env, "y", y)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let claimed = claim(&[("x", &x), ("y", &y)], &[("out", &out)])?;
            let value = drop(api::blas::dotc(&stream, &x, &y, Output::Into(&mut out))?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_blas_nrm2(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
) -> jobject {
    unsafe {
        call(env, "nrm2", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = made(api::blas::nrm2(&stream, &x, Output::New)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_blas_nrm2_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    out: jobject,
) {
    unsafe {
        call(env, "nrm2_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let claimed = claim(&[("x", &x)], &[("out", &out)])?;
            let value = drop(api::blas::nrm2(&stream, &x, Output::Into(&mut out))?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_blas_asum(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
) -> jobject {
    unsafe {
        call(env, "asum", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = made(api::blas::asum(&stream, &x, Output::New)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_blas_asum_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    out: jobject,
) {
    unsafe {
        call(env, "asum_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let claimed = claim(&[("x", &x)], &[("out", &out)])?;
            let value = drop(api::blas::asum(&stream, &x, Output::Into(&mut out))?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_blas_iamax(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
) -> jobject {
    unsafe {
        call(env, "iamax", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = made(api::blas::iamax(&stream, &x, Output::New)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_blas_iamax_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    out: jobject,
) {
    unsafe {
        call(env, "iamax_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let claimed = claim(&[("x", &x)], &[("out", &out)])?;
            let value = drop(api::blas::iamax(&stream, &x, Output::Into(&mut out))?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_blas_axpy(
    env: Env,
    _: jobject,
    stream: jobject,
    alpha: jobject,
    x: jobject,
    y: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "axpy", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let alpha: Value = FromJava::from_java(env, "alpha", alpha)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let mut y: api::core::Array = FromJava::from_java(env, "y", y)?;
            let options: api::blas::ConjOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("alpha", &alpha), ("x", &x)], &[("y", &y)])?;
            let value = api::blas::axpy(&stream, &alpha, &x, &mut y, &options)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_blas_scal(
    env: Env,
    _: jobject,
    stream: jobject,
    alpha: jobject,
    x: jobject,
) {
    unsafe {
        call(env, "scal", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let alpha: Value = FromJava::from_java(env, "alpha", alpha)?;
            let mut x: api::core::Array = FromJava::from_java(env, "x", x)?;
            let claimed = claim(&[("alpha", &alpha)], &[("x", &x)])?;
            let value = api::blas::scal(&stream, &alpha, &mut x)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_blas_rot(
    env: Env,
    _: jobject,
    stream: jobject,
    c: jobject,
    s: jobject,
    x: jobject,
    y: jobject,
) {
    unsafe {
        call(env, "rot", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let c: Value = FromJava::from_java(env, "c", c)?;
            let s: Value = FromJava::from_java(env, "s", s)?;
            let mut x: api::core::Array = FromJava::from_java(env, "x", x)?;
            let mut y: api::core::Array = FromJava::from_java(env, "y", y)?;
            let claimed = claim(&[("c", &c), ("s", &s)], &[("x", &x), ("y", &y)])?;
            let value = api::blas::rot(&stream, &c, &s, &mut x, &mut y)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_blas_matmul_plan_new(
    env: Env,
    _: jobject,
    dtype: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "MatmulPlan.new", || {
            let dtype: api::core::DType = FromJava::from_java(env, "dtype", dtype)?;
            let options: api::blas::MatmulOptions = FromJava::from_java(env, "options", options)?;
            let value = api::blas::MatmulPlan::new(dtype, &options)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_blas_matmul_plan_run(
    env: Env,
    matmul_plan: jobject,
    stream: jobject,
    a: jobject,
    b: jobject,
    bias: jobject,
) -> jobject {
    unsafe {
        call(env, "run", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let matmul_plan: Arc<api::blas::MatmulPlan> =
                FromJava::from_java(env, "matmul_plan", matmul_plan)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let b: Arc<api::core::Array> = FromJava::from_java(env, "b", b)?;
            let bias: Option<api::core::Array> = FromJava::from_java(env, "bias", bias)?;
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
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_blas_matmul_plan_run_into(
    env: Env,
    matmul_plan: jobject,
    stream: jobject,
    a: jobject,
    b: jobject,
    out: jobject,
    bias: jobject,
) {
    unsafe {
        call(env, "run_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let matmul_plan: Arc<api::blas::MatmulPlan> =
                FromJava::from_java(env, "matmul_plan", matmul_plan)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let b: Arc<api::core::Array> = FromJava::from_java(env, "b", b)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let bias: Option<api::core::Array> = FromJava::from_java(env, "bias", bias)?;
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
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_blas_matmul_plan_tune(
    env: Env,
    matmul_plan: jobject,
    stream: jobject,
    a: jobject,
    b: jobject,
    bias: jobject,
) {
    unsafe {
        call(env, "tune", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let matmul_plan: Arc<api::blas::MatmulPlan> =
                FromJava::from_java(env, "matmul_plan", matmul_plan)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let b: Arc<api::core::Array> = FromJava::from_java(env, "b", b)?;
            let bias: Option<api::core::Array> = FromJava::from_java(env, "bias", bias)?;
            let claimed = claim(&[("a", &a), ("b", &b), ("bias", &bias)], &[])?;
            let value = api::blas::MatmulPlan::tune(&matmul_plan, &stream, &a, &b, bias.as_ref())?;
            drop(claimed);
            value.into_java(env)
        });
    }
}
