//! Long sums are about as accurate as short ones, and have the same bits on every run.

use anyhow::Result;
use cupola_core::{Array, DType, s};

use super::support::{Value::Real, *};
use crate::Case;

const PERIOD: usize = 1 << 11;
/// No element passes through more than 256 additions on its way into a sum, each of which errs by
/// half an epsilon. Adding in sequence, `f32` stops growing at 2^24.
const SUM_ERROR: f64 = 128.0 * f32::EPSILON as f64;
/// A running sum has three levels of segments, each of about 128 additions.
const CUMSUM_ERROR: f64 = 2.0 * SUM_ERROR;

pub(super) fn cases() -> Vec<Case> {
    vec![
        case("core.accuracy.2^28", |t| accuracy(t, 1 << 28)).gpu_only(),
        case("core.accuracy.2^22", |t| accuracy(t, 1 << 22)),
        case("core.accuracy.repeats", repeats),
    ]
}

fn accuracy(t: &Trial, len: usize) -> Result<()> {
    let mut rng = fastrand::Rng::with_seed(1);
    let period: Vec<f32> = (0..PERIOD).map(|_| 0.1 + rng.f32()).collect();
    let (rows, total) = (len / PERIOD, period.iter().map(|&x| f64::from(x)).sum::<f64>());
    let x = Array::from_slice(t, &period, [PERIOD])?.broadcast_to([rows, PERIOD])?.copy(t)?;
    let near = |exact: f64, error: f64| Expect::Near(Real(exact), error * exact);

    t.meets("sum", &x.expr().sum(..).eval(t)?, &[], &[near(total * rows as f64, SUM_ERROR)]);
    t.meets("mean", &x.expr().mean(..).eval(t)?, &[], &[near(total / PERIOD as f64, SUM_ERROR)]);
    let columns: Vec<_> =
        period.iter().map(|&x| near(f64::from(x) * rows as f64, SUM_ERROR)).collect();
    t.meets("sums of columns", &x.expr().sum(0).eval(t)?, &[PERIOD], &columns);

    let running = x.reshape([len])?.expr().cumsum(0).eval(t)?;
    let ends: Vec<_> = (1..=rows).map(|row| near(total * row as f64, CUMSUM_ERROR)).collect();
    t.meets("cumsum", &running.slice(s![PERIOD - 1..;PERIOD as isize])?, &[rows], &ends);
    Ok(())
}

fn repeats(t: &Trial) -> Result<()> {
    let model = Model::uniform(DType::F32, &[301, 500], 2);
    let run = || -> Result<[Model; 4]> {
        let stream = t.device().stream()?;
        let x = model.upload::<f32>(&stream)?;
        let flat = x.reshape([x.len()])?.expr();
        let results = [
            flat.sum(..).eval(&stream)?,
            x.expr().sum(0).eval(&stream)?,
            flat.cumsum(0).eval(&stream)?,
            x.expr().cumsum(0).eval(&stream)?,
        ];
        let [a, b, c, d] = results.map(|result| Model::download(&stream, &result));
        Ok([a?, b?, c?, d?])
    };
    let first = run()?;
    for _ in 0..2 {
        for ((again, first), name) in
            run()?.iter().zip(&first).zip(["sum", "column sums", "cumsum", "column cumsum"])
        {
            t.record(name, compare(again, &first.bitwise(), &|_| String::new()));
        }
    }
    Ok(())
}
