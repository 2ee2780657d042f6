//! Choosing one of cuDNN's engines for a graph.

use std::{
    ffi::CStr,
    hash::{Hash, Hasher},
    sync::Arc,
};

use cudarc::cudnn::sys::{
    cudnnBackendAttributeName_t::*, cudnnBackendDescriptorType_t::*, cudnnBackendHeurMode_t::*,
    cudnnBackendNumericalNote_t::*, cudnnHandle_t,
};
use cupola_core::extend::{Owned, PlanSpec};
use parking_lot::Mutex;

use super::{
    Graph, Work, api,
    descriptor::{Descriptor, Note},
};
use crate::{ErrorKind, Result};

/// More than cuDNN ranks for any graph that we have seen.
const MOST_CONFIGURATIONS: usize = 128;
const MOST_NOTES: usize = 32;

/// Which engines may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Engines {
    pub(crate) allows_tensor_cores: bool,
    pub(crate) is_deterministic: bool,
    pub(crate) max_workspace: usize,
    /// How many of those that cuDNN ranks first are tried last.
    pub(crate) skipped: u8,
}

impl Engines {
    fn admit(self, notes: &[Note]) -> bool {
        let refused = [
            (CUDNN_NUMERICAL_NOTE_TENSOR_CORE, !self.allows_tensor_cores),
            (CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC, self.is_deterministic),
            (CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS, true),
            (CUDNN_NUMERICAL_NOTE_REDUCED_PRECISION_REDUCTION, true),
            // These lose several digits.
            (CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_6x6, true),
            (CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_13x13, true),
        ];
        !refused.iter().any(|&(note, is_refused)| is_refused && notes.contains(&Note(note as u32)))
    }
}

/// A stream's handle, which lives until the last of its plans has gone.
#[derive(Clone)]
pub(super) struct Handle(Arc<Mutex<Owned<cudnnHandle_t>>>);

impl Handle {
    pub(super) fn new() -> Result<Self> {
        // SAFETY: it writes a handle, which is dropped after the stream's work.
        let handle = unsafe { Owned::new(|handle| api::cudnnCreate(handle), api::cudnnDestroy) }?;
        Ok(Self(Arc::new(Mutex::new(handle))))
    }

    pub(super) fn raw(&self) -> cudnnHandle_t {
        self.0.lock().raw()
    }
}

/// A stream's cache only ever sees one.
impl PartialEq for Handle {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Handle {}

impl Hash for Handle {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Spec<W> {
    pub(super) handle: Handle,
    pub(super) work: W,
    pub(super) engines: Engines,
}

pub(super) struct Plan {
    pub(super) descriptor: Descriptor,
    pub(super) workspace: usize,
    /// What the descriptor was made of, in the order of dropping.
    _parts: (Descriptor, Descriptor, Descriptor, Graph, Handle),
}

/// Why there is no plan.
#[derive(Clone, Debug)]
pub(crate) enum Declined {
    /// The least that some engine needs.
    Workspace(usize),
    /// cuDNN's last words on it.
    NoEngine(String),
}

impl<W: Work> PlanSpec for Spec<W> {
    type Plan = Result<Plan, Declined>;

    /// Planning may compile for seconds, and would hold up other threads. Only under a limit does it
    /// destroy plans, which may end a capture.
    fn excludes_captures(&self) -> bool {
        self.engines.max_workspace < usize::MAX
    }

    fn make(&self) -> Result<Self::Plan> {
        let mut graph = Graph::default();
        let described =
            self.work.describe(&mut graph).and_then(|()| graph.describe(self.handle.raw()));
        let mut least_workspace = None;
        if let Some(described) = unless_declined(described)? {
            for mode in [CUDNN_HEUR_MODE_A, CUDNN_HEUR_MODE_FALLBACK] {
                let ranking = Descriptor::new(CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR)?
                    .link(CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH, [&described])?
                    .set(CUDNN_ATTR_ENGINEHEUR_MODE, mode)?;
                let Some(ranking) = unless_declined(ranking.finalize())? else { continue };
                for configuration in self.admitted(&ranking)? {
                    let Some((descriptor, workspace)) =
                        unless_declined(self.build(&configuration))?
                    else {
                        continue;
                    };
                    if workspace <= self.engines.max_workspace {
                        let _parts =
                            (configuration, ranking, described, graph, self.handle.clone());
                        return Ok(Ok(Plan { descriptor, workspace, _parts }));
                    }
                    least_workspace = Some(workspace.min(least_workspace.unwrap_or(usize::MAX)));
                }
            }
        }
        Ok(Err(least_workspace.map_or(Declined::NoEngine(last_words()?), Declined::Workspace)))
    }

    fn bytes(&self) -> usize {
        // cuDNN does not tell. This lets a stream keep a thousand.
        256 << 10
    }
}

impl<W> Spec<W> {
    fn admitted(&self, ranking: &Descriptor) -> Result<Vec<Descriptor>> {
        let ranked = ranking.get_linked(
            CUDNN_ATTR_ENGINEHEUR_RESULTS,
            CUDNN_BACKEND_ENGINECFG_DESCRIPTOR,
            MOST_CONFIGURATIONS,
        );
        let mut admitted = Vec::new();
        for configuration in unless_declined(ranked)?.unwrap_or_default() {
            let engine = configuration.get_linked(
                CUDNN_ATTR_ENGINECFG_ENGINE,
                CUDNN_BACKEND_ENGINE_DESCRIPTOR,
                1,
            )?;
            let notes = engine
                .first()
                .map(|engine| engine.get(CUDNN_ATTR_ENGINE_NUMERICAL_NOTE, MOST_NOTES));
            if notes.transpose()?.is_some_and(|notes| self.engines.admit(&notes)) {
                admitted.push(configuration);
            }
        }
        if usize::from(self.engines.skipped) < admitted.len() {
            admitted.rotate_left(self.engines.skipped.into());
        }
        Ok(admitted)
    }

    /// A plan, and the bytes of its workspace.
    fn build(&self, configuration: &Descriptor) -> Result<(Descriptor, usize)> {
        let plan = Descriptor::new(CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR)?
            .set(CUDNN_ATTR_EXECUTION_PLAN_HANDLE, self.handle.raw())?
            .link(CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG, [configuration])?
            .finalize()?;
        let workspace = plan.get::<i64>(CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE, 1)?;
        Ok((plan, workspace.first().map_or(0, |&bytes| bytes as usize)))
    }
}

/// cuDNN declines with many statuses, some of which it calls bad parameters or internal errors.
fn unless_declined<R>(outcome: Result<R>) -> Result<Option<R>> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::Vendor => Ok(None),
        outcome => outcome.map(Some),
    }
}

fn last_words() -> Result<String> {
    let mut text = [0u8; 512];
    // SAFETY: it writes at most that many bytes, and the last one stays 0.
    unsafe { api::cudnnGetLastErrorString(text.as_mut_ptr().cast(), text.len() - 1) }?;
    Ok(CStr::from_bytes_until_nul(&text).unwrap_or_default().to_string_lossy().into_owned())
}
