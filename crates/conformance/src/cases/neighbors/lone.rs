//! Cases that need much of a GPU.

use anyhow::{Result, ensure};
use cupola_neighbors::*;

use crate::{Case, cases::support::*};

pub(in crate::cases) fn cases() -> Vec<Case> {
    vec![case_alone("neighbors.memory", memory).gpu_only()]
}

/// The distances alone would take 40 GB. The queries are the last rows, so each finds itself.
fn memory(t: &Trial) -> Result<()> {
    let data: Array<f32> =
        cupola_rand::Generator::new(t, 1)?.normal(t, 0.0, 1.0, [1_000_000, 128])?;
    let (queries, own) = (data.slice(s![990_000..])?, Array::arange(t, 990_000, 1_000_000, 1)?);
    for k in [10, 1024] {
        let search = || knn(t, &data, &queries, k, Metric::Euclidean);
        t.allocates_at_most(&format!("k = {k}"), 2 << 30, &|| search().map(drop));
        let wrong = search()?.indices.slice(s![.., 0])?.expr().ne(&own).sum(..).eval(t)?.item(t)?;
        ensure!(wrong == 0, "with k = {k}, {wrong} queries do not find themselves");
    }
    t.allocates_at_most("kmeans", 2 << 30, &|| {
        KMeans::new(1024).start(&data.slice(s![..1024])?).max_iterations(2).fit(t, &data).map(drop)
    });
    Ok(())
}
