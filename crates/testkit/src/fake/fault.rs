//! Failing calls on purpose.

/// Which calls fail, and with what status. A call that fails has no effect.
///
/// ```
/// # use cupola_testkit::fake::Fault;
/// let third_allocation = Fault::new(&["cuMemAlloc"], 2).after(2);
/// let illegal_address = Fault::new(&["cuStreamSynchronize"], 700).fatal();
/// ```
#[derive(Clone, Debug)]
pub struct Fault {
    parts: Vec<&'static str>,
    status: i32,
    spared: usize,
    extent: Extent,
    has_struck: bool,
}

#[derive(Clone, Copy, Debug)]
enum Extent {
    Once,
    EveryMatch,
    EveryCall,
}

impl Fault {
    /// Fails the next call whose name contains one of `parts`. An empty part matches every name.
    pub fn new(parts: &[&'static str], status: i32) -> Self {
        Self { parts: parts.to_vec(), status, spared: 0, extent: Extent::Once, has_struck: false }
    }

    /// Lets this many matching calls succeed first.
    pub fn after(self, spared: usize) -> Self {
        Self { spared, ..self }
    }

    /// Fails every matching call from then on.
    pub fn repeating(self) -> Self {
        Self { extent: Extent::EveryMatch, ..self }
    }

    /// Fails every call at all from then on.
    pub fn fatal(self) -> Self {
        Self { extent: Extent::EveryCall, ..self }
    }

    pub(super) fn has_struck(&self) -> bool {
        self.has_struck
    }

    /// The status that this call must fail with, if it must.
    pub(super) fn status_for(&mut self, name: &str) -> Option<i32> {
        let matches = self.parts.iter().any(|part| name.contains(part));
        let strikes = match (self.has_struck, self.extent) {
            (false, _) if matches && self.spared > 0 => {
                self.spared -= 1;
                false
            }
            (false, _) | (true, Extent::EveryMatch) => matches,
            (true, Extent::Once) => false,
            (true, Extent::EveryCall) => true,
        };
        self.has_struck |= strikes;
        strikes.then_some(self.status)
    }
}
