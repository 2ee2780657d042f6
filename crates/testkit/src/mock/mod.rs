//! Small shared libraries, built as a test runs, and ready-made ones that pass for NVIDIA's.

mod build;
mod driver;
mod toolkit;

use std::collections::BTreeMap;

pub use driver::{Gpu, driver, driver_stub};
pub use toolkit::{Layout, Toolkit, cudnn};

/// The description of a shared library, for [`Machine::install`](crate::Machine::install).
#[derive(Clone, Debug, Hash)]
pub struct Mock {
    file: String,
    soname: String,
    /// By name, the Rust source that follows it.
    functions: BTreeMap<String, String>,
    /// By function, the symbol version that it has.
    symbol_versions: BTreeMap<String, String>,
    /// The libraries that it is linked against, each with a declaration of what it takes from it.
    imports: Vec<(Mock, String)>,
    link_options: Vec<String>,
}

impl Mock {
    /// A library that exports nothing yet, in a file named like its soname.
    pub fn new(soname: impl Into<String>) -> Self {
        let soname = soname.into();
        Self {
            file: soname.clone(),
            soname,
            functions: BTreeMap::new(),
            symbol_versions: BTreeMap::new(),
            imports: Vec::new(),
            link_options: Vec::new(),
        }
    }

    /// The name of its file.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// Gives the file another name. The soname stays.
    pub fn named(self, file: &str) -> Self {
        Self { file: file.to_owned(), ..self }
    }

    /// Adds or replaces a function, given as the Rust that follows its name: `(x: i32) -> i32 { x }`.
    /// It may call `dlopen` and `abort`, and nothing that can panic.
    pub fn function(mut self, name: &str, source: impl Into<String>) -> Self {
        self.functions.insert(name.to_owned(), source.into());
        self
    }

    /// Adds or replaces a function that ignores its arguments.
    pub fn returning(self, name: &str, value: i32) -> Self {
        self.function(name, format!("() -> isize {{ {value} }}"))
    }

    /// Adds those of `names` that it lacks, as functions that do nothing and return 0.
    pub fn exporting<'a>(self, names: impl IntoIterator<Item = &'a str>) -> Self {
        names.into_iter().fold(self, |mock, name| match mock.functions.contains_key(name) {
            true => mock,
            false => mock.returning(name, 0),
        })
    }

    /// Takes a function away.
    pub fn without(mut self, name: &str) -> Self {
        assert!(self.functions.remove(name).is_some(), "{} has no {name}", self.file);
        self
    }

    /// Adds a function that returns 0, under a symbol version such as `CXXABI_1.3.8`.
    pub fn versioned(mut self, name: &str, version: &str) -> Self {
        self.symbol_versions.insert(name.to_owned(), version.to_owned());
        self.returning(name, 0)
    }

    /// Links against `library`, with no run path, and adds a function that calls its `callee`.
    pub fn calling(self, name: &str, library: &Self, callee: &str) -> Self {
        self.importing(library, &format!("fn {callee}() -> i32"))
            .function(name, format!("() -> i32 {{ {callee}() }}"))
    }

    /// Gives it a `DT_RUNPATH`, such as `$ORIGIN/../lib`.
    pub fn with_runpath(mut self, folders: &str) -> Self {
        self.link_options.push(format!("-Wl,--enable-new-dtags,-rpath,{folders}"));
        self
    }

    /// Gives it a `DT_RPATH`, which its dependencies inherit.
    pub fn with_rpath(mut self, folders: &str) -> Self {
        self.link_options.push(format!("-Wl,--disable-new-dtags,-rpath,{folders}"));
        self
    }

    /// Makes it need `symbol` at `version` from the library named `soname`.
    pub fn needing(mut self, soname: &str, symbol: &str, version: &str) -> Self {
        // The linker takes only the first library of each soname, so one mock has all the symbols.
        let earlier = self.imports.iter().find(|(library, _)| library.soname == soname);
        let library = earlier.map_or_else(|| Self::new(soname), |(library, _)| library.clone());
        let library = library.versioned(symbol, version);
        for (import, _) in self.imports.iter_mut().filter(|(import, _)| import.soname == soname) {
            *import = library.clone();
        }
        self.calling(&format!("calls_{symbol}"), &library, symbol)
    }

    pub(crate) fn importing(mut self, library: &Self, declaration: &str) -> Self {
        self.imports.push((library.clone(), declaration.to_owned()));
        self
    }
}
