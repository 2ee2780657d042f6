//! Rows of results, and each workload's ratio to its fastest peer.

use serde::{Deserialize, Serialize};

/// Our own slower way, where that is the peer.
pub(super) const BASELINE: &str = "baseline";

/// A line of bench/targets.jsonl. Both targets bound our time ÷ the fastest peer's.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Target {
    pub id: String,
    pub work: String,
    pub must: f64,
    pub goal: f64,
}

/// A line that `cupola bench --json` or a peer prints.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(super) struct Row {
    pub id: String,
    pub peer: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub us: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// Only on the host, where workloads have other sizes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub software: Option<String>,
}

impl Row {
    pub(super) fn is_ours(&self) -> bool {
        self.peer == "cupola"
    }

    /// A turn that crashed names no card.
    fn is_turn_of(&self, other: &Self) -> bool {
        let cards = self.card.as_ref().zip(other.card.as_ref());
        (&self.id, &self.peer) == (&other.id, &other.peer) && cards.is_none_or(|(a, b)| a == b)
    }
}

/// One row for all the turns that a program took at a workload: a failure, or else the median.
pub(super) fn medians(rows: Vec<Row>) -> Vec<Row> {
    let mut groups: Vec<Vec<Row>> = Vec::new();
    for row in rows {
        match groups.iter_mut().find(|turns| turns[0].is_turn_of(&row)) {
            Some(turns) => turns.push(row),
            None => groups.push(vec![row]),
        }
    }
    let median = |mut turns: Vec<Row>| {
        turns.sort_by(|a, b| a.us.unwrap_or_default().total_cmp(&b.us.unwrap_or_default()));
        let failure = turns.iter().position(|turn| turn.us.is_none());
        turns.swap_remove(failure.unwrap_or(turns.len() / 2))
    };
    groups.into_iter().map(median).collect()
}

/// One workload's rows.
pub(super) struct Comparison<'a> {
    pub target: &'a Target,
    pub ours: &'a Row,
    pub peers: Vec<&'a Row>,
}

impl Comparison<'_> {
    /// Where there is a `baseline`, our own slower way, the targets are set against that alone.
    pub(super) fn fastest_peer(&self) -> Option<(&str, f64)> {
        let timed = self.peers.iter().filter_map(|row| Some((row.peer.as_str(), row.us?)));
        let baseline = timed.clone().find(|(peer, _)| *peer == BASELINE);
        baseline.or_else(|| timed.min_by(|a, b| a.1.total_cmp(&b.1)))
    }

    pub(super) fn ratio(&self) -> Option<f64> {
        Some(self.ours.us? / self.fastest_peer()?.1)
    }

    pub(super) fn verdict(&self) -> &'static str {
        match self.ratio() {
            None if self.ours.us.is_none() => "failed",
            None => "no peer",
            Some(ratio) if ratio <= self.target.goal => "meets Goal",
            Some(ratio) if ratio <= self.target.must => "meets Must",
            Some(_) => "misses Must",
        }
    }

    /// Who failed, and why.
    pub(super) fn errors(&self) -> impl Iterator<Item = (&str, &str)> {
        let rows = [&self.ours].into_iter().chain(&self.peers);
        rows.filter_map(|row| Some((row.peer.as_str(), row.error.as_deref()?)))
    }
}

/// The workloads that Cupola ran, in the order of `targets`.
pub(super) fn compare<'a>(targets: &'a [Target], rows: &'a [Row]) -> Vec<Comparison<'a>> {
    let comparison = |target: &'a Target| {
        let (ours, peers): (Vec<_>, _) =
            rows.iter().filter(|row| row.id == target.id).partition(|row| row.is_ours());
        Some(Comparison { target, ours: ours.first()?, peers })
    };
    targets.iter().filter_map(comparison).collect()
}
