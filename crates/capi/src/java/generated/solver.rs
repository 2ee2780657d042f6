//! Generated from crates/capi/src/api by `cargo xtask bindings`.

use super::*;

pub(super) fn methods(class: &str) -> Option<Vec<Method>> {
    Some(match class {
"solver" => vec![(c"qr", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Solver$FactorsOptions;)Lcupola/Solver$Qr;", cupola_solver_qr as _), (c"svd", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Solver$FactorsOptions;)Lcupola/Solver$Svd;", cupola_solver_svd as _), (c"svdvals", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Array;", cupola_solver_svdvals as _), (c"lstsq", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Solver$RankOptions;)Lcupola/Solver$Lstsq;", cupola_solver_lstsq as _), (c"pinv", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Solver$RankOptions;)Lcupola/Array;", cupola_solver_pinv as _), (c"matrixRank", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Solver$RankOptions;)Lcupola/Array;", cupola_solver_matrix_rank as _), (c"eigh", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Solver$Eigen;", cupola_solver_eigh as _), (c"eigvalsh", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Array;", cupola_solver_eigvalsh as _), (c"eighGeneralized", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;)Lcupola/Solver$Eigen;", cupola_solver_eigh_generalized as _), (c"eig", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Solver$Eigen;", cupola_solver_eig as _), (c"eigvals", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Array;", cupola_solver_eigvals as _), (c"solve", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;)Lcupola/Array;", cupola_solver_solve as _), (c"solveWithStatus", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;)Lcupola/Solver$WithStatus;", cupola_solver_solve_with_status as _), (c"inv", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Array;", cupola_solver_inv as _), (c"invWithStatus", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Solver$WithStatus;", cupola_solver_inv_with_status as _), (c"det", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Array;", cupola_solver_det as _), (c"slogdet", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Solver$Slogdet;", cupola_solver_slogdet as _), (c"lu", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Solver$Lu;", cupola_solver_lu as _), (c"luWithStatus", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Solver$LuWithStatus;", cupola_solver_lu_with_status as _), (c"cholesky", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Solver$Cholesky;", cupola_solver_cholesky as _), (c"choleskyWithStatus", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Solver$CholeskyWithStatus;", cupola_solver_cholesky_with_status as _)],
"Qr" => vec![(c"q", c"()Lcupola/Array;", cupola_solver_qr_q as _), (c"r", c"()Lcupola/Array;", cupola_solver_qr_r as _), (c"solve", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Array;", cupola_solver_qr_solve as _)],
"Svd" => vec![(c"u", c"()Lcupola/Array;", cupola_solver_svd_u as _), (c"s", c"()Lcupola/Array;", cupola_solver_svd_s as _), (c"vh", c"()Lcupola/Array;", cupola_solver_svd_vh as _), (c"solve", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Solver$RankOptions;)Lcupola/Array;", cupola_solver_svd_solve as _)],
"Status" => vec![(c"info", c"()Lcupola/Array;", cupola_solver_status_info as _), (c"check", c"(Lcupola/Stream;)V", cupola_solver_status_check as _)],
"Lu" => vec![(c"order", c"()Lcupola/Array;", cupola_solver_lu_order as _), (c"l", c"(Lcupola/Stream;)Lcupola/Array;", cupola_solver_lu_l as _), (c"u", c"(Lcupola/Stream;)Lcupola/Array;", cupola_solver_lu_u as _), (c"solve", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Array;", cupola_solver_lu_solve as _), (c"det", c"(Lcupola/Stream;)Lcupola/Array;", cupola_solver_lu_det as _), (c"slogdet", c"(Lcupola/Stream;)Lcupola/Solver$Slogdet;", cupola_solver_lu_slogdet as _)],
"Cholesky" => vec![(c"l", c"()Lcupola/Array;", cupola_solver_cholesky_l as _), (c"solve", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Array;", cupola_solver_cholesky_solve as _)],
_ => return None,
})
}

impl FromObject for api::solver::Factors {
    unsafe fn from_object(env: Env, name: &str, object: jobject) -> Result<Self> {
        unsafe { choice(env, name, object) }
    }
}

impl IntoJava for api::solver::Factors {
    fn into_java(self, env: Env) -> Result<jvalue> {
        constant(env, c"cupola/Solver$Factors", self)
    }
}

impl IntoJava for api::solver::Qr {
    fn into_java(self, env: Env) -> Result<jvalue> {
        handle(env, c"cupola/Solver$Qr", self)
    }
}

impl IntoJava for api::solver::Svd {
    fn into_java(self, env: Env) -> Result<jvalue> {
        handle(env, c"cupola/Solver$Svd", self)
    }
}

impl IntoJava for api::solver::Status {
    fn into_java(self, env: Env) -> Result<jvalue> {
        handle(env, c"cupola/Solver$Status", self)
    }
}

impl IntoJava for api::solver::Lu {
    fn into_java(self, env: Env) -> Result<jvalue> {
        handle(env, c"cupola/Solver$Lu", self)
    }
}

impl IntoJava for api::solver::Cholesky {
    fn into_java(self, env: Env) -> Result<jvalue> {
        handle(env, c"cupola/Solver$Cholesky", self)
    }
}

impl FromObject for api::solver::FactorsOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("factors", &mut options.factors)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

impl FromObject for api::solver::RankOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("rtol", &mut options.rtol)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

impl IntoJava for api::solver::Lstsq {
    fn into_java(self, env: Env) -> Result<jvalue> {
        let fields = [
            self.x.into_java(env)?,
            self.residuals.into_java(env)?,
            self.rank.into_java(env)?,
            self.singular_values.into_java(env)?,
        ];
        Ok(jvalue {
            l: unsafe {
                env.construct(
                    c"cupola/Solver$Lstsq",
                    c"(Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Array;)V",
                    &fields,
                )
            }?,
        })
    }
}

impl IntoJava for api::solver::Eigen {
    fn into_java(self, env: Env) -> Result<jvalue> {
        let fields = [self.eigenvalues.into_java(env)?, self.eigenvectors.into_java(env)?];
        Ok(jvalue {
            l: unsafe {
                env.construct(c"cupola/Solver$Eigen", c"(Lcupola/Array;Lcupola/Array;)V", &fields)
            }?,
        })
    }
}

impl IntoJava for api::solver::WithStatus {
    fn into_java(self, env: Env) -> Result<jvalue> {
        let fields = [self.x.into_java(env)?, self.status.into_java(env)?];
        Ok(jvalue {
            l: unsafe {
                env.construct(
                    c"cupola/Solver$WithStatus",
                    c"(Lcupola/Array;Lcupola/Solver$Status;)V",
                    &fields,
                )
            }?,
        })
    }
}

impl IntoJava for api::solver::LuWithStatus {
    fn into_java(self, env: Env) -> Result<jvalue> {
        let fields = [self.factors.into_java(env)?, self.status.into_java(env)?];
        Ok(jvalue {
            l: unsafe {
                env.construct(
                    c"cupola/Solver$LuWithStatus",
                    c"(Lcupola/Solver$Lu;Lcupola/Solver$Status;)V",
                    &fields,
                )
            }?,
        })
    }
}

impl IntoJava for api::solver::CholeskyWithStatus {
    fn into_java(self, env: Env) -> Result<jvalue> {
        let fields = [self.factors.into_java(env)?, self.status.into_java(env)?];
        Ok(jvalue {
            l: unsafe {
                env.construct(
                    c"cupola/Solver$CholeskyWithStatus",
                    c"(Lcupola/Solver$Cholesky;Lcupola/Solver$Status;)V",
                    &fields,
                )
            }?,
        })
    }
}

impl IntoJava for api::solver::Slogdet {
    fn into_java(self, env: Env) -> Result<jvalue> {
        let fields = [self.sign.into_java(env)?, self.logabsdet.into_java(env)?];
        Ok(jvalue {
            l: unsafe {
                env.construct(c"cupola/Solver$Slogdet", c"(Lcupola/Array;Lcupola/Array;)V", &fields)
            }?,
        })
    }
}

unsafe extern "system" fn cupola_solver_qr(
    env: Env,
    _: jobject,
    stream: jobject,
    a: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "qr", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let options: api::solver::FactorsOptions =
                FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("a", &a)], &[])?;
            let value = api::solver::qr(&stream, &a, &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_svd(
    env: Env,
    _: jobject,
    stream: jobject,
    a: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "svd", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let options: api::solver::FactorsOptions =
                FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("a", &a)], &[])?;
            let value = api::solver::svd(&stream, &a, &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_svdvals(
    env: Env,
    _: jobject,
    stream: jobject,
    a: jobject,
) -> jobject {
    unsafe {
        call(env, "svdvals", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let claimed = claim(&[("a", &a)], &[])?;
            let value = api::solver::svdvals(&stream, &a)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_lstsq(
    env: Env,
    _: jobject,
    stream: jobject,
    a: jobject,
    b: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "lstsq", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let b: Arc<api::core::Array> = FromJava::from_java(env, "b", b)?;
            let options: api::solver::RankOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("a", &a), ("b", &b)], &[])?;
            let value = api::solver::lstsq(&stream, &a, &b, &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_pinv(
    env: Env,
    _: jobject,
    stream: jobject,
    a: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "pinv", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let options: api::solver::RankOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("a", &a)], &[])?;
            let value = api::solver::pinv(&stream, &a, &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_matrix_rank(
    env: Env,
    _: jobject,
    stream: jobject,
    a: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "matrix_rank", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let options: api::solver::RankOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("a", &a)], &[])?;
            let value = api::solver::matrix_rank(&stream, &a, &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_eigh(
    env: Env,
    _: jobject,
    stream: jobject,
    a: jobject,
) -> jobject {
    unsafe {
        call(env, "eigh", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let claimed = claim(&[("a", &a)], &[])?;
            let value = api::solver::eigh(&stream, &a)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_eigvalsh(
    env: Env,
    _: jobject,
    stream: jobject,
    a: jobject,
) -> jobject {
    unsafe {
        call(env, "eigvalsh", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let claimed = claim(&[("a", &a)], &[])?;
            let value = api::solver::eigvalsh(&stream, &a)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_eigh_generalized(
    env: Env,
    _: jobject,
    stream: jobject,
    a: jobject,
    b: jobject,
) -> jobject {
    unsafe {
        call(env, "eigh_generalized", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let b: Arc<api::core::Array> = FromJava::from_java(env, "b", b)?;
            let claimed = claim(&[("a", &a), ("b", &b)], &[])?;
            let value = api::solver::eigh_generalized(&stream, &a, &b)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_eig(
    env: Env,
    _: jobject,
    stream: jobject,
    a: jobject,
) -> jobject {
    unsafe {
        call(env, "eig", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let claimed = claim(&[("a", &a)], &[])?;
            let value = api::solver::eig(&stream, &a)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_eigvals(
    env: Env,
    _: jobject,
    stream: jobject,
    a: jobject,
) -> jobject {
    unsafe {
        call(env, "eigvals", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let claimed = claim(&[("a", &a)], &[])?;
            let value = api::solver::eigvals(&stream, &a)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_solve(
    env: Env,
    _: jobject,
    stream: jobject,
    a: jobject,
    b: jobject,
) -> jobject {
    unsafe {
        call(env, "solve", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let b: Arc<api::core::Array> = FromJava::from_java(env, "b", b)?;
            let claimed = claim(&[("a", &a), ("b", &b)], &[])?;
            let value = api::solver::solve(&stream, &a, &b)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_solve_with_status(
    env: Env,
    _: jobject,
    stream: jobject,
    a: jobject,
    b: jobject,
) -> jobject {
    unsafe {
        call(env, "solve_with_status", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let b: Arc<api::core::Array> = FromJava::from_java(env, "b", b)?;
            let claimed = claim(&[("a", &a), ("b", &b)], &[])?;
            let value = api::solver::solve_with_status(&stream, &a, &b)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_inv(
    env: Env,
    _: jobject,
    stream: jobject,
    a: jobject,
) -> jobject {
    unsafe {
        call(env, "inv", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let claimed = claim(&[("a", &a)], &[])?;
            let value = api::solver::inv(&stream, &a)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_inv_with_status(
    env: Env,
    _: jobject,
    stream: jobject,
    a: jobject,
) -> jobject {
    unsafe {
        call(env, "inv_with_status", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let claimed = claim(&[("a", &a)], &[])?;
            let value = api::solver::inv_with_status(&stream, &a)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_det(
    env: Env,
    _: jobject,
    stream: jobject,
    a: jobject,
) -> jobject {
    unsafe {
        call(env, "det", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let claimed = claim(&[("a", &a)], &[])?;
            let value = api::solver::det(&stream, &a)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_slogdet(
    env: Env,
    _: jobject,
    stream: jobject,
    a: jobject,
) -> jobject {
    unsafe {
        call(env, "slogdet", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let claimed = claim(&[("a", &a)], &[])?;
            let value = api::solver::slogdet(&stream, &a)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_lu(
    env: Env,
    _: jobject,
    stream: jobject,
    a: jobject,
) -> jobject {
    unsafe {
        call(env, "lu", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let claimed = claim(&[("a", &a)], &[])?;
            let value = api::solver::lu(&stream, &a)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_lu_with_status(
    env: Env,
    _: jobject,
    stream: jobject,
    a: jobject,
) -> jobject {
    unsafe {
        call(env, "lu_with_status", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let claimed = claim(&[("a", &a)], &[])?;
            let value = api::solver::lu_with_status(&stream, &a)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_cholesky(
    env: Env,
    _: jobject,
    stream: jobject,
    a: jobject,
) -> jobject {
    unsafe {
        call(env, "cholesky", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let claimed = claim(&[("a", &a)], &[])?;
            let value = api::solver::cholesky(&stream, &a)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_cholesky_with_status(
    env: Env,
    _: jobject,
    stream: jobject,
    a: jobject,
) -> jobject {
    unsafe {
        call(env, "cholesky_with_status", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let a: Arc<api::core::Array> = FromJava::from_java(env, "a", a)?;
            let claimed = claim(&[("a", &a)], &[])?;
            let value = api::solver::cholesky_with_status(&stream, &a)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_cholesky_l(env: Env, cholesky: jobject) -> jobject {
    unsafe {
        call(env, "l", || {
            let cholesky: Arc<api::solver::Cholesky> =
                FromJava::from_java(env, "cholesky", cholesky)?;
            let value = api::solver::Cholesky::l(&cholesky);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_cholesky_solve(
    env: Env,
    cholesky: jobject,
    stream: jobject,
    b: jobject,
) -> jobject {
    unsafe {
        call(env, "solve", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let cholesky: Arc<api::solver::Cholesky> =
                FromJava::from_java(env, "cholesky", cholesky)?;
            let b: Arc<api::core::Array> = FromJava::from_java(env, "b", b)?;
            let claimed = claim(&[("cholesky", &cholesky), ("b", &b)], &[])?;
            let value = api::solver::Cholesky::solve(&cholesky, &stream, &b)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_lu_order(env: Env, lu: jobject) -> jobject {
    unsafe {
        call(env, "order", || {
            let lu: Arc<api::solver::Lu> = FromJava::from_java(env, "lu", lu)?;
            let value = api::solver::Lu::order(&lu);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_lu_l(env: Env, lu: jobject, stream: jobject) -> jobject {
    unsafe {
        call(env, "l", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let lu: Arc<api::solver::Lu> = FromJava::from_java(env, "lu", lu)?;
            let value = api::solver::Lu::l(&lu, &stream)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_lu_u(env: Env, lu: jobject, stream: jobject) -> jobject {
    unsafe {
        call(env, "u", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let lu: Arc<api::solver::Lu> = FromJava::from_java(env, "lu", lu)?;
            let value = api::solver::Lu::u(&lu, &stream)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_lu_solve(
    env: Env,
    lu: jobject,
    stream: jobject,
    b: jobject,
) -> jobject {
    unsafe {
        call(env, "solve", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let lu: Arc<api::solver::Lu> = FromJava::from_java(env, "lu", lu)?;
            let b: Arc<api::core::Array> = FromJava::from_java(env, "b", b)?;
            let claimed = claim(&[("b", &b)], &[])?;
            let value = api::solver::Lu::solve(&lu, &stream, &b)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_lu_det(env: Env, lu: jobject, stream: jobject) -> jobject {
    unsafe {
        call(env, "det", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let lu: Arc<api::solver::Lu> = FromJava::from_java(env, "lu", lu)?;
            let value = api::solver::Lu::det(&lu, &stream)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_lu_slogdet(
    env: Env,
    lu: jobject,
    stream: jobject,
) -> jobject {
    unsafe {
        call(env, "slogdet", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let lu: Arc<api::solver::Lu> = FromJava::from_java(env, "lu", lu)?;
            let value = api::solver::Lu::slogdet(&lu, &stream)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_qr_q(env: Env, qr: jobject) -> jobject {
    unsafe {
        call(env, "q", || {
            let qr: Arc<api::solver::Qr> = FromJava::from_java(env, "qr", qr)?;
            let value = api::solver::Qr::q(&qr);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_qr_r(env: Env, qr: jobject) -> jobject {
    unsafe {
        call(env, "r", || {
            let qr: Arc<api::solver::Qr> = FromJava::from_java(env, "qr", qr)?;
            let value = api::solver::Qr::r(&qr);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_qr_solve(
    env: Env,
    qr: jobject,
    stream: jobject,
    b: jobject,
) -> jobject {
    unsafe {
        call(env, "solve", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let qr: Arc<api::solver::Qr> = FromJava::from_java(env, "qr", qr)?;
            let b: Arc<api::core::Array> = FromJava::from_java(env, "b", b)?;
            let claimed = claim(&[("qr", &qr), ("b", &b)], &[])?;
            let value = api::solver::Qr::solve(&qr, &stream, &b)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_status_info(env: Env, status: jobject) -> jobject {
    unsafe {
        call(env, "info", || {
            let status: Arc<api::solver::Status> = FromJava::from_java(env, "status", status)?;
            let value = api::solver::Status::info(&status);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_status_check(env: Env, status: jobject, stream: jobject) {
    unsafe {
        call(env, "check", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let status: Arc<api::solver::Status> = FromJava::from_java(env, "status", status)?;
            let value = api::solver::Status::check(&status, &stream)?;
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_solver_svd_u(env: Env, svd: jobject) -> jobject {
    unsafe {
        call(env, "u", || {
            let svd: Arc<api::solver::Svd> = FromJava::from_java(env, "svd", svd)?;
            let value = api::solver::Svd::u(&svd);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_svd_s(env: Env, svd: jobject) -> jobject {
    unsafe {
        call(env, "s", || {
            let svd: Arc<api::solver::Svd> = FromJava::from_java(env, "svd", svd)?;
            let value = api::solver::Svd::s(&svd);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_svd_vh(env: Env, svd: jobject) -> jobject {
    unsafe {
        call(env, "vh", || {
            let svd: Arc<api::solver::Svd> = FromJava::from_java(env, "svd", svd)?;
            let value = api::solver::Svd::vh(&svd);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_solver_svd_solve(
    env: Env,
    svd: jobject,
    stream: jobject,
    b: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "solve", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let svd: Arc<api::solver::Svd> = FromJava::from_java(env, "svd", svd)?;
            let b: Arc<api::core::Array> = FromJava::from_java(env, "b", b)?;
            let options: api::solver::RankOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("svd", &svd), ("b", &b)], &[])?;
            let value = api::solver::Svd::solve(&svd, &stream, &b, &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}
