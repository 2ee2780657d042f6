//! Generated from crates/capi/src/api by `cargo xtask bindings`.

use super::*;

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_qr_free(handle: *mut api::solver::Qr) {
    unsafe { free(handle) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_svd_free(handle: *mut api::solver::Svd) {
    unsafe { free(handle) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_status_free(handle: *mut api::solver::Status) {
    unsafe { free(handle) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_lu_free(handle: *mut api::solver::Lu) {
    unsafe { free(handle) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_cholesky_free(handle: *mut api::solver::Cholesky) {
    unsafe { free(handle) }
}

impl Options for api::solver::FactorsOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe { fields.read::<i32, _>("factors", &mut self.factors) }
    }
}

impl Options for api::solver::RankOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe { fields.read::<f64, _>("rtol", &mut self.rtol) }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_qr(
    stream: *const api::core::Stream,
    a: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::solver::Qr>,
) -> Status {
    call("qr", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let options: api::solver::FactorsOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("a", &a)], &[])?;
        let value = api::solver::qr(&stream, &a, &options)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_svd(
    stream: *const api::core::Stream,
    a: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::solver::Svd>,
) -> Status {
    call("svd", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let options: api::solver::FactorsOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("a", &a)], &[])?;
        let value = api::solver::svd(&stream, &a, &options)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_svdvals(
    stream: *const api::core::Stream,
    a: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("svdvals", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let claimed = claim(&[("a", &a)], &[])?;
        let value = api::solver::svdvals(&stream, &a)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_lstsq(
    stream: *const api::core::Stream,
    a: *const api::core::Array,
    b: *const api::core::Array,
    options: RawOptions,
    x: *mut Owned<api::core::Array>,
    residuals: *mut Owned<api::core::Array>,
    rank: *mut Owned<api::core::Array>,
    singular_values: *mut Owned<api::core::Array>,
) -> Status {
    call("lstsq", || unsafe {
        let x = Out::new("x", x)?;
        let residuals = Out::new("residuals", residuals)?;
        let rank = Out::new("rank", rank)?;
        let singular_values = Out::new("singular_values", singular_values)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let b: &api::core::Array = FromC::from_c("b", b)?;
        let options: api::solver::RankOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("a", &a), ("b", &b)], &[])?;
        let value = api::solver::lstsq(&stream, &a, &b, &options)?;
        drop(claimed);
        x.put(value.x);
        residuals.put(value.residuals);
        rank.put(value.rank);
        singular_values.put(value.singular_values);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_pinv(
    stream: *const api::core::Stream,
    a: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("pinv", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let options: api::solver::RankOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("a", &a)], &[])?;
        let value = api::solver::pinv(&stream, &a, &options)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_matrix_rank(
    stream: *const api::core::Stream,
    a: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("matrix_rank", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let options: api::solver::RankOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("a", &a)], &[])?;
        let value = api::solver::matrix_rank(&stream, &a, &options)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_eigh(
    stream: *const api::core::Stream,
    a: *const api::core::Array,
    eigenvalues: *mut Owned<api::core::Array>,
    eigenvectors: *mut Owned<api::core::Array>,
) -> Status {
    call("eigh", || unsafe {
        let eigenvalues = Out::new("eigenvalues", eigenvalues)?;
        let eigenvectors = Out::new("eigenvectors", eigenvectors)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let claimed = claim(&[("a", &a)], &[])?;
        let value = api::solver::eigh(&stream, &a)?;
        drop(claimed);
        eigenvalues.put(value.eigenvalues);
        eigenvectors.put(value.eigenvectors);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_eigvalsh(
    stream: *const api::core::Stream,
    a: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("eigvalsh", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let claimed = claim(&[("a", &a)], &[])?;
        let value = api::solver::eigvalsh(&stream, &a)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_eigh_generalized(
    stream: *const api::core::Stream,
    a: *const api::core::Array,
    b: *const api::core::Array,
    eigenvalues: *mut Owned<api::core::Array>,
    eigenvectors: *mut Owned<api::core::Array>,
) -> Status {
    call("eigh_generalized", || unsafe {
        let eigenvalues = Out::new("eigenvalues", eigenvalues)?;
        let eigenvectors = Out::new("eigenvectors", eigenvectors)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let b: &api::core::Array = FromC::from_c("b", b)?;
        let claimed = claim(&[("a", &a), ("b", &b)], &[])?;
        let value = api::solver::eigh_generalized(&stream, &a, &b)?;
        drop(claimed);
        eigenvalues.put(value.eigenvalues);
        eigenvectors.put(value.eigenvectors);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_eig(
    stream: *const api::core::Stream,
    a: *const api::core::Array,
    eigenvalues: *mut Owned<api::core::Array>,
    eigenvectors: *mut Owned<api::core::Array>,
) -> Status {
    call("eig", || unsafe {
        let eigenvalues = Out::new("eigenvalues", eigenvalues)?;
        let eigenvectors = Out::new("eigenvectors", eigenvectors)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let claimed = claim(&[("a", &a)], &[])?;
        let value = api::solver::eig(&stream, &a)?;
        drop(claimed);
        eigenvalues.put(value.eigenvalues);
        eigenvectors.put(value.eigenvectors);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_eigvals(
    stream: *const api::core::Stream,
    a: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("eigvals", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let claimed = claim(&[("a", &a)], &[])?;
        let value = api::solver::eigvals(&stream, &a)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_solve(
    stream: *const api::core::Stream,
    a: *const api::core::Array,
    b: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("solve", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let b: &api::core::Array = FromC::from_c("b", b)?;
        let claimed = claim(&[("a", &a), ("b", &b)], &[])?;
        let value = api::solver::solve(&stream, &a, &b)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_solve_with_status(
    stream: *const api::core::Stream,
    a: *const api::core::Array,
    b: *const api::core::Array,
    x: *mut Owned<api::core::Array>,
    status: *mut Owned<api::solver::Status>,
) -> Status {
    call("solve_with_status", || unsafe {
        let x = Out::new("x", x)?;
        let status = Out::new("status", status)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let b: &api::core::Array = FromC::from_c("b", b)?;
        let claimed = claim(&[("a", &a), ("b", &b)], &[])?;
        let value = api::solver::solve_with_status(&stream, &a, &b)?;
        drop(claimed);
        x.put(value.x);
        status.put(value.status);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_inv(
    stream: *const api::core::Stream,
    a: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("inv", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let claimed = claim(&[("a", &a)], &[])?;
        let value = api::solver::inv(&stream, &a)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_inv_with_status(
    stream: *const api::core::Stream,
    a: *const api::core::Array,
    x: *mut Owned<api::core::Array>,
    status: *mut Owned<api::solver::Status>,
) -> Status {
    call("inv_with_status", || unsafe {
        let x = Out::new("x", x)?;
        let status = Out::new("status", status)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let claimed = claim(&[("a", &a)], &[])?;
        let value = api::solver::inv_with_status(&stream, &a)?;
        drop(claimed);
        x.put(value.x);
        status.put(value.status);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_det(
    stream: *const api::core::Stream,
    a: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("det", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let claimed = claim(&[("a", &a)], &[])?;
        let value = api::solver::det(&stream, &a)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_slogdet(
    stream: *const api::core::Stream,
    a: *const api::core::Array,
    sign: *mut Owned<api::core::Array>,
    logabsdet: *mut Owned<api::core::Array>,
) -> Status {
    call("slogdet", || unsafe {
        let sign = Out::new("sign", sign)?;
        let logabsdet = Out::new("logabsdet", logabsdet)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let claimed = claim(&[("a", &a)], &[])?;
        let value = api::solver::slogdet(&stream, &a)?;
        drop(claimed);
        sign.put(value.sign);
        logabsdet.put(value.logabsdet);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_lu(
    stream: *const api::core::Stream,
    a: *const api::core::Array,
    result: *mut Owned<api::solver::Lu>,
) -> Status {
    call("lu", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let claimed = claim(&[("a", &a)], &[])?;
        let value = api::solver::lu(&stream, &a)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_lu_with_status(
    stream: *const api::core::Stream,
    a: *const api::core::Array,
    factors: *mut Owned<api::solver::Lu>,
    status: *mut Owned<api::solver::Status>,
) -> Status {
    call("lu_with_status", || unsafe {
        let factors = Out::new("factors", factors)?;
        let status = Out::new("status", status)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let claimed = claim(&[("a", &a)], &[])?;
        let value = api::solver::lu_with_status(&stream, &a)?;
        drop(claimed);
        factors.put(value.factors);
        status.put(value.status);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_cholesky(
    stream: *const api::core::Stream,
    a: *const api::core::Array,
    result: *mut Owned<api::solver::Cholesky>,
) -> Status {
    call("cholesky", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let claimed = claim(&[("a", &a)], &[])?;
        let value = api::solver::cholesky(&stream, &a)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_cholesky_with_status(
    stream: *const api::core::Stream,
    a: *const api::core::Array,
    factors: *mut Owned<api::solver::Cholesky>,
    status: *mut Owned<api::solver::Status>,
) -> Status {
    call("cholesky_with_status", || unsafe {
        let factors = Out::new("factors", factors)?;
        let status = Out::new("status", status)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let a: &api::core::Array = FromC::from_c("a", a)?;
        let claimed = claim(&[("a", &a)], &[])?;
        let value = api::solver::cholesky_with_status(&stream, &a)?;
        drop(claimed);
        factors.put(value.factors);
        status.put(value.status);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_cholesky_l(
    cholesky: *const api::solver::Cholesky,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("l", || unsafe {
        let result = Out::new("result", result)?;
        let cholesky: &api::solver::Cholesky = FromC::from_c("cholesky", cholesky)?;
        let value = api::solver::Cholesky::l(&cholesky);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_cholesky_solve(
    stream: *const api::core::Stream,
    cholesky: *const api::solver::Cholesky,
    b: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("solve", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let cholesky: &api::solver::Cholesky = FromC::from_c("cholesky", cholesky)?;
        let b: &api::core::Array = FromC::from_c("b", b)?;
        let claimed = claim(&[("cholesky", &cholesky), ("b", &b)], &[])?;
        let value = api::solver::Cholesky::solve(&cholesky, &stream, &b)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_lu_order(
    lu: *const api::solver::Lu,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("order", || unsafe {
        let result = Out::new("result", result)?;
        let lu: &api::solver::Lu = FromC::from_c("lu", lu)?;
        let value = api::solver::Lu::order(&lu);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_lu_l(
    stream: *const api::core::Stream,
    lu: *const api::solver::Lu,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("l", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let lu: &api::solver::Lu = FromC::from_c("lu", lu)?;
        let value = api::solver::Lu::l(&lu, &stream)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_lu_u(
    stream: *const api::core::Stream,
    lu: *const api::solver::Lu,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("u", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let lu: &api::solver::Lu = FromC::from_c("lu", lu)?;
        let value = api::solver::Lu::u(&lu, &stream)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_lu_solve(
    stream: *const api::core::Stream,
    lu: *const api::solver::Lu,
    b: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("solve", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let lu: &api::solver::Lu = FromC::from_c("lu", lu)?;
        let b: &api::core::Array = FromC::from_c("b", b)?;
        let claimed = claim(&[("b", &b)], &[])?;
        let value = api::solver::Lu::solve(&lu, &stream, &b)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_lu_det(
    stream: *const api::core::Stream,
    lu: *const api::solver::Lu,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("det", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let lu: &api::solver::Lu = FromC::from_c("lu", lu)?;
        let value = api::solver::Lu::det(&lu, &stream)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_lu_slogdet(
    stream: *const api::core::Stream,
    lu: *const api::solver::Lu,
    sign: *mut Owned<api::core::Array>,
    logabsdet: *mut Owned<api::core::Array>,
) -> Status {
    call("slogdet", || unsafe {
        let sign = Out::new("sign", sign)?;
        let logabsdet = Out::new("logabsdet", logabsdet)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let lu: &api::solver::Lu = FromC::from_c("lu", lu)?;
        let value = api::solver::Lu::slogdet(&lu, &stream)?;
        sign.put(value.sign);
        logabsdet.put(value.logabsdet);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_qr_q(
    qr: *const api::solver::Qr,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("q", || unsafe {
        let result = Out::new("result", result)?;
        let qr: &api::solver::Qr = FromC::from_c("qr", qr)?;
        let value = api::solver::Qr::q(&qr);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_qr_r(
    qr: *const api::solver::Qr,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("r", || unsafe {
        let result = Out::new("result", result)?;
        let qr: &api::solver::Qr = FromC::from_c("qr", qr)?;
        let value = api::solver::Qr::r(&qr);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_qr_solve(
    stream: *const api::core::Stream,
    qr: *const api::solver::Qr,
    b: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("solve", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let qr: &api::solver::Qr = FromC::from_c("qr", qr)?;
        let b: &api::core::Array = FromC::from_c("b", b)?;
        let claimed = claim(&[("qr", &qr), ("b", &b)], &[])?;
        let value = api::solver::Qr::solve(&qr, &stream, &b)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_status_info(
    status: *const api::solver::Status,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("info", || unsafe {
        let result = Out::new("result", result)?;
        let status: &api::solver::Status = FromC::from_c("status", status)?;
        let value = api::solver::Status::info(&status);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_status_check(
    stream: *const api::core::Stream,
    status: *const api::solver::Status,
) -> Status {
    call("check", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let status: &api::solver::Status = FromC::from_c("status", status)?;
        let value = api::solver::Status::check(&status, &stream)?;
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_svd_u(
    svd: *const api::solver::Svd,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("u", || unsafe {
        let result = Out::new("result", result)?;
        let svd: &api::solver::Svd = FromC::from_c("svd", svd)?;
        let value = api::solver::Svd::u(&svd);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_svd_s(
    svd: *const api::solver::Svd,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("s", || unsafe {
        let result = Out::new("result", result)?;
        let svd: &api::solver::Svd = FromC::from_c("svd", svd)?;
        let value = api::solver::Svd::s(&svd);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_svd_vh(
    svd: *const api::solver::Svd,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("vh", || unsafe {
        let result = Out::new("result", result)?;
        let svd: &api::solver::Svd = FromC::from_c("svd", svd)?;
        let value = api::solver::Svd::vh(&svd);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_solver_svd_solve(
    stream: *const api::core::Stream,
    svd: *const api::solver::Svd,
    b: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("solve", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let svd: &api::solver::Svd = FromC::from_c("svd", svd)?;
        let b: &api::core::Array = FromC::from_c("b", b)?;
        let options: api::solver::RankOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("svd", &svd), ("b", &b)], &[])?;
        let value = api::solver::Svd::solve(&svd, &stream, &b, &options)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}
