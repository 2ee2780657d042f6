//! What C, Python and Java can call, with a module for each library. Every `pub` item is exported
//! under its own name and with its own docs, and so its name and type are a promise.
//!
//! | Item | Becomes |
//! | --- | --- |
//! | a struct with private fields | a handle, whose `pub` methods are exported |
//! | `struct Csr(pub Matrix)` | a subclass; in C the same handle |
//! | a struct of `pub` fields named `…Options` | keywords, a builder, or a struct that grows at its end |
//! | any other struct of `pub` fields | a record of results, which can never grow: C has one pointer for each |
//! | an enum, or one in [`mirror!`] | a choice, numbered by position, so it too grows at its end |
//! | a handle or a record with its library's name | in Java, the library's class itself |
//! | a parameter of type `Output` or `Shaped` | two functions: `name` and `name_into` |
//! | a method with no parameter that cannot fail | a property in Python |
//! | a macro with one `pub fn $name` | that function, for the first word of each entry |
//!
//! Parameters are `bool`, `i64`, `u64`, `usize`, `f64`, `&str`, `&Path`, choices, references to
//! handles, `&mut Array`, `&Value`, slices and options of those, bytes, and raw pointers and
//! `Callback`s, which Java goes without.
//!
//! A function that takes a stream or a callback runs under a [claim](crate::claims) on the arrays
//! among its arguments. No other may touch an element.

pub mod blas;
mod choices;
pub mod core;
pub mod dnn;
pub mod fft;
pub mod graph;
pub mod neighbors;
pub mod rand;
pub mod solver;
pub mod sparse;

/// Exports enums of another crate as choices. `Ours = Theirs` renames a variant.
macro_rules! mirror {
    ($from:ident: $($(#[$doc:meta])* enum $name:ident $variants:tt)+) => {
        pub use $from::{$($name),+};
    };
}
use mirror;

/// An enum whose values cross as their positions in `ALL`.
pub(crate) trait Choice: Copy + PartialEq + 'static {
    const NAME: &'static str;
    const ALL: &'static [Self];

    fn from_code(name: &str, code: i32) -> prelude::Result<Self> {
        match usize::try_from(code).ok().and_then(|code| Self::ALL.get(code)) {
            Some(&choice) => Ok(choice),
            None => {
                prelude::bail!(InvalidArgument, "`{name}` is {code}, which is no {}", Self::NAME)
            }
        }
    }

    fn code(self) -> i32 {
        Self::ALL.iter().position(|&choice| choice == self).expect("every variant is listed") as i32
    }
}

/// Sets on `builder` each of these fields of `options` that is not `None`.
macro_rules! with_given {
    ($builder:expr, $options:expr; $($field:ident $(($convert:expr))?),+) => {{
        let mut builder = $builder;
        $(if let Some(given) = &$options.$field {
            builder = builder.$field($crate::api::with_given!(@value given $(, $convert)?));
        })+
        builder
    }};
    (@value $given:ident) => { $given.clone() };
    (@value $given:ident, $convert:expr) => { $convert($given)? };
}
use with_given;

mod prelude {
    pub(crate) use cupola_core::{Result, extend::bail};
    pub(crate) use smart_default::SmartDefault;

    pub(crate) use super::core::{Array, DType, Stream};
    pub(super) use super::{mirror, with_given};
    pub(crate) use crate::{
        claims::Holds,
        dispatch::{Erased, for_type},
        output::{Output, Shaped},
        value::Value,
    };
}
