//! The doctor's report as text.

use cupola_compat::AbiLevels;

use super::report::{DriverReport, LibraryReport, Report, SystemReport};

impl Report {
    /// What was found, in [`section`]s.
    pub fn findings(&self) -> String {
        let bundle = self.bundle.as_ref().map(|bundle| {
            let place = format!("{}, built for CUDA {}", bundle.path.display(), bundle.cuda);
            section("Bundle", [place].into_iter().chain(bundle.substitution.clone()))
        });
        let gpus = self.gpus.iter().map(|gpu| {
            let gibibytes = gpu.memory as f64 / f64::from(1 << 30);
            format!(
                "cuda:{}  {}, compute capability {}, {gibibytes:.1} GiB",
                gpu.ordinal, gpu.name, gpu.capability
            )
        });
        let toolkits = self.toolkits.iter().map(|toolkit| {
            let fate = if toolkit.chosen { "taken" } else { "passed over" };
            let (version, path) = (toolkit.version, toolkit.path.display());
            format!("CUDA {version} in {path} ({})\n  {fate}: {}", toolkit.source, toolkit.reason)
        });
        [
            bundle.unwrap_or_default(),
            section("System", describe_system(&self.system).into_iter()),
            section("Driver", self.driver.iter().map(describe_driver)),
            section("GPUs", gpus),
            section("Toolkits", toolkits),
            section("Libraries", self.libraries.iter().map(describe_library)),
        ]
        .concat()
    }

    /// The problems with their remedies, and one line that sums up.
    pub fn verdict(&self) -> String {
        let heading = match (self.is_healthy(), self.gpus.is_empty()) {
            (false, _) => "Problems",
            (true, true) => "To use a GPU",
            (true, false) => "To use every library",
        };
        let problems = self.problems.iter().map(|p| format!("{}\n  fix: {}", p.message, p.remedy));
        let problems = (!self.problems.is_empty()).then(|| section(heading, problems));
        let failures = self.problems.iter().filter(|problem| problem.is_failure).count();
        let summary = match (failures, self.gpus.is_empty()) {
            (0, false) => "Cupola is ready to use the GPU.",
            (0, true) => "There is no GPU, so Cupola computes on the host.",
            (1, _) => "1 problem needs fixing.",
            _ => &format!("{failures} problems need fixing."),
        };
        format!("{}{summary}\n", problems.unwrap_or_default())
    }
}

/// A heading, its items indented, and an empty line.
pub fn section(heading: &str, items: impl Iterator<Item = String>) -> String {
    let items: Vec<_> = items.map(|item| item.replace('\n', "\n  ")).collect();
    let body = if items.is_empty() { "none".to_owned() } else { items.join("\n  ") };
    format!("{heading}\n  {body}\n\n")
}

fn describe_system(system: &SystemReport) -> [String; 2] {
    let glibc = system.glibc.map_or("not in use".to_owned(), |release| release.to_string());
    let libstdcxx = match (&system.libstdcxx, AbiLevels::new(None, system.glibcxx, system.cxxabi)) {
        (None, _) => "not found".to_owned(),
        (Some(file), levels) if levels == AbiLevels::default() => {
            format!("{}, whose versions cannot be read", file.display())
        }
        (Some(file), levels) => format!("{}, up to {levels}", file.display()),
    };
    [format!("glibc      {glibc}"), format!("libstdc++  {libstdcxx}")]
}

fn describe_driver(driver: &DriverReport) -> String {
    let release = driver.release.as_ref().map(|release| format!(", release {release}"));
    let cuda = driver.cuda.map(|cuda| format!(", for CUDA up to {cuda}"));
    format!("{}{}{}", driver.file.display(), release.unwrap_or_default(), cuda.unwrap_or_default())
}

fn describe_library(library: &LibraryReport) -> String {
    let Some(file) = &library.file else { return format!("{:<10} not loaded", library.name) };
    let version = library.version.map_or("?".to_owned(), |version| version.to_string());
    let line = format!("{:<10} {version:<8} {}", library.name, file.display());
    match &library.missing[..] {
        [] => line,
        missing => format!("{line}\n  lacks {}", missing.join(", ")),
    }
}
