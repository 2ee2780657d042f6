//! What a test or a timing ran on.

use std::{fmt, num::NonZeroUsize, thread};

use cupola_core::{Device, diagnostics::Report};
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct Machine {
    device: String,
    pub card: String,
    /// The driver's release. This and the rest are absent on the host.
    driver: Option<String>,
    toolkit: Option<String>,
    libraries: Vec<String>,
}

impl Machine {
    /// On a GPU, this loads every library.
    pub(crate) fn of(device: &Device) -> Self {
        let (card, report) = if device.is_host() {
            (format!("{} with {} threads", device.name(), cores()), Report::default())
        } else {
            (device.name().to_owned(), gather_report())
        };
        let driver = report.driver.and_then(|driver| {
            driver.release.or(driver.cuda.map(|cuda| format!("for CUDA {cuda}")))
        });
        let toolkit = report.toolkits.iter().find(|toolkit| toolkit.chosen);
        let libraries = report.libraries.iter();
        Self {
            device: device.to_string(),
            card,
            driver,
            toolkit: toolkit.map(|toolkit| toolkit.version.to_string()),
            libraries: libraries
                .filter_map(|l| Some(format!("{} {}", l.name, l.version?)))
                .collect(),
        }
    }

    /// Every version that a time depends on.
    pub(crate) fn software(&self) -> String {
        let mut parts = vec![concat!("Cupola ", env!("CARGO_PKG_VERSION")).to_owned()];
        parts.extend(self.driver.iter().map(|driver| format!("driver {driver}")));
        parts.extend(self.toolkit.iter().map(|toolkit| format!("CUDA {toolkit}")));
        parts.extend_from_slice(&self.libraries);
        parts.join(", ")
    }
}

impl fmt::Display for Machine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}; {}", self.device, self.card, self.software())
    }
}

/// Loads every crate's libraries.
pub(crate) fn gather_report() -> Report {
    Report::gather(
        &[
            cupola_core::extend::ENTRY_POINTS,
            cupola_blas::extend::ENTRY_POINTS,
            cupola_fft::extend::ENTRY_POINTS,
            cupola_rand::extend::ENTRY_POINTS,
            cupola_sparse::extend::ENTRY_POINTS,
            cupola_solver::extend::ENTRY_POINTS,
            cupola_dnn::extend::ENTRY_POINTS,
        ]
        .concat(),
    )
}

pub(crate) fn cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}
