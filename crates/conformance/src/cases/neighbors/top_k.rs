//! `top_k`, against a stable sort.

use anyhow::Result;
use cupola_neighbors::*;

use super::Points;
use crate::{Case, cases::support::*};

pub(super) fn cases() -> Vec<Case> {
    let small = &[[3, 5, 5], [4, 300, 0], [0, 300, 2], [5, 1001, 17], [2, 3000, MAX_K + 1]];
    vec![
        case("neighbors.top_k.f32", |t| selects::<f32>(t, small)).quick(),
        case("neighbors.top_k.f16", |t| selects::<f16>(t, small)),
        case("neighbors.top_k.long", |t| {
            selects::<f32>(t, &[[1, 700_001, 1], [2, 300_000, MAX_K], [900, 513, 64]])
        })
        .gpu_only(),
    ]
}

fn selects<T: Component>(t: &Trial, sizes: &[[usize; 3]]) -> Result<()> {
    let specials = [f32::NAN, -f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 0.0, -0.0];
    let value = |_, noise: f32| {
        let whole = (noise * 400.0).round();
        specials.get(whole.abs() as usize).copied().unwrap_or(whole)
    };
    for &[lines, len, k] in sizes {
        let x = Points::<T>::new(t, [lines, len], 1, value)?;
        for (extreme, sign) in [(Extreme::Smallest, 1.0), (Extreme::Largest, -1.0)] {
            let key = |value: f32| {
                sign * if value.is_nan() {
                    f64::INFINITY
                } else {
                    f64::from(value).clamp(-1e9, 1e9)
                }
            };
            let (mut indices, mut keys) = (Vec::new(), Vec::new());
            for row in &x.rows {
                let mut order = Vec::from_iter(0..len);
                order.sort_by(|&a, &b| key(row[a]).partial_cmp(&key(row[b])).expect("no NaN"));
                indices.extend(order[..k].iter().map(|&at| at as i64));
                keys.extend(order[..k].iter().map(|&at| key(row[at])));
            }
            let (label, found) =
                (format!("{extreme:?} {k} of {len}"), top_k(t, &x.array, k, -1, extreme)?);
            t.holds(&label, &found.indices, &[lines, k], &indices);
            let values = found.values.expr().cast::<f32>().eval(t)?.to_vec(t)?;
            t.record(&label, same(&Vec::from_iter(values.into_iter().map(key)), &keys));
            let down = top_k(t, &x.array.t().copy(t)?, k, 0, extreme)?;
            t.holds(&format!("{label}, down columns"), &down.indices.t(), &[lines, k], &indices);
        }
    }
    Ok(())
}
