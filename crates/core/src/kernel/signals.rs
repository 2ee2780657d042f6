//! Repairing the process's signal handlers after NVRTC.
//!
//! It puts in handlers of its own while it compiles, and brings the old ones back with `signal`, which
//! loses their flags and masks. Python's Ctrl-C would then no longer interrupt a blocking call.

use std::{mem, ptr};

use libc::{SIGINT, SIGTERM, SIGXFSZ, c_int, sigaction};
use parking_lot::Mutex;

const TAKEN: [c_int; 3] = [SIGINT, SIGTERM, SIGXFSZ];

/// The compilations under way, and the actions from before the first of them.
static SAVED: Mutex<Option<(usize, [sigaction; 3])>> = Mutex::new(None);

/// Held across a compilation, or a call in which one of NVIDIA's libraries may compile.
pub(crate) struct SavedSignals(());

impl SavedSignals {
    pub(crate) fn new() -> Self {
        SAVED.lock().get_or_insert_with(|| (0, TAKEN.map(action_for))).0 += 1;
        Self(())
    }
}

impl Drop for SavedSignals {
    fn drop(&mut self) {
        let mut saved = SAVED.lock();
        let last = saved.take_if(|(holders, _)| {
            *holders -= 1;
            *holders == 0
        });
        let Some((_, actions)) = last else { return };
        for (signal, action) in TAKEN.into_iter().zip(actions) {
            // Another handler is one that the program has set meanwhile.
            if action_for(signal).sa_sigaction == action.sa_sigaction {
                // SAFETY: the program installed this action. One that it sets at this very moment
                // is lost, as it would be during NVRTC's own swap.
                unsafe { sigaction(signal, &action, ptr::null_mut()) };
            }
        }
    }
}

fn action_for(signal: c_int) -> sigaction {
    // SAFETY: zeros are a valid action, and the call only writes one.
    unsafe {
        let mut action = mem::zeroed();
        sigaction(signal, ptr::null(), &mut action);
        action
    }
}
