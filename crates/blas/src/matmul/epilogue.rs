//! Tells `epilogue.cuh` about an epilogue.

use cupola_core::extend::{Source, Words, address};

use super::product::Epilogue;
use crate::{
    Activation, DType,
    arguments::{Bits, Factor},
};

/// The part of an epilogue that is compiled in.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct EpilogueSpec {
    output: DType,
    is_scaled: bool,
    has_bias: bool,
    activation: Option<Activation>,
}

impl Epilogue<'_> {
    #[inline]
    pub(super) fn spec(&self, output: DType) -> EpilogueSpec {
        let (is_scaled, has_bias) = (self.scales.is_some(), self.bias.is_some());
        EpilogueSpec { output, is_scaled, has_bias, activation: self.activation }
    }

    /// Appends an `Epilogue`. The bias must be contiguous.
    #[inline]
    pub(super) fn push_to(&self, words: &mut Words) {
        words.push(self.bias.map_or(0, address));
        for scale in self.scales.iter().flatten() {
            match *scale {
                Factor::Value(Bits([low, high])) => words.push(0).push(low).push(high),
                Factor::Array(array) => words.push(address(array)).push(0).push(0),
            };
        }
    }
}

impl EpilogueSpec {
    pub(super) fn add_to(self, source: Source) -> Source {
        let activation = self.activation.map_or("Identity".into(), |name| format!("{name:?}"));
        source
            .header("epilogue.cuh", include_str!("epilogue.cuh"))
            .define("OUTPUT", self.output)
            .define("IS_SCALED", self.is_scaled)
            .define("HAS_BIAS", self.has_bias)
            .define("ACTIVATION", activation)
    }
}
