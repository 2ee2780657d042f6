use std::sync::OnceLock;

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use rayon::slice::ParallelSliceMut;

use super::{Encoding, Sort};
use crate::{
    ArrayRef, Result,
    array::zeroed_vec,
    element::Untyped,
    storage::{HostReader, HostWriter},
};

const ELEMENTS_PER_TASK: usize = 1 << 14;

pub(super) fn run(
    sort: Sort,
    input: &ArrayRef<Untyped>,
    output: &mut ArrayRef<Untyped>,
) -> Result<()> {
    let (reader, len) = (input.host_reader()?, input.shape()[input.rank() - 1]);
    let sort_rows = match input.dtype().size() {
        1 => sort_rows::<u8>,
        2 => sort_rows::<u16>,
        4 => sort_rows::<u32>,
        _ => sort_rows::<u64>,
    };
    let failure = OnceLock::new();
    output.host_writer()?.in_parallel(ELEMENTS_PER_TASK.next_multiple_of(len), &|mut writer| {
        if let Err(error) = sort_rows(sort, Encoding::of(input.dtype()), len, &reader, &mut writer)
        {
            _ = failure.set(error);
        }
    });
    failure.into_inner().map_or(Ok(()), Err)
}

fn sort_rows<Bits: Pod + Into<u64>>(
    sort: Sort,
    encoding: Encoding,
    len: usize,
    reader: &HostReader<'_>,
    writer: &mut HostWriter<'_>,
) -> Result<()> {
    let (mut row, mut entries) = (zeroed_vec::<Bits>(len)?, zeroed_vec::<u128>(len)?);
    for start in writer.range().step_by(len) {
        reader.read(start, cast_slice_mut(&mut row));
        // The position below the key makes all entries differ, and so any sort stable.
        for (position, (entry, &bits)) in entries.iter_mut().zip(&row).enumerate() {
            *entry = u128::from(encoding.key(bits.into())) << 64 | position as u128;
        }
        entries.par_sort_unstable();
        for (part, entries) in entries.chunks(ELEMENTS_PER_TASK).enumerate() {
            let (start, positions) =
                (start + part * ELEMENTS_PER_TASK, entries.iter().map(|&entry| entry as u64));
            match sort {
                Sort::Positions => writer.write(start, cast_slice(&positions.collect::<Vec<_>>())),
                Sort::Values => writer.write(
                    start,
                    cast_slice(&positions.map(|i| row[i as usize]).collect::<Vec<_>>()),
                ),
            }
        }
    }
    Ok(())
}

impl Encoding {
    fn key(self, bits: u64) -> u64 {
        let magnitude = bits & !self.sign;
        match self.infinity {
            0 => bits ^ self.sign,
            infinity if magnitude > infinity => u64::MAX,
            _ if bits & self.sign != 0 => self.sign - magnitude,
            _ => self.sign + magnitude,
        }
    }
}
