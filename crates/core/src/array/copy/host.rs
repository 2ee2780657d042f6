use crate::{ArrayRef, Result, element::Untyped, error::bail};

/// Small enough to stay in the first cache between being read and being written.
const BUFFER_BYTES: usize = 16 << 10;
const BYTES_PER_TASK: usize = 512 << 10;

pub(super) fn assign(source: &ArrayRef<Untyped>, target: &mut ArrayRef<Untyped>) -> Result<()> {
    if source.dtype() != target.dtype() {
        bail!(InvalidArgument, "cannot copy {source:?} to {target:?}");
    }
    let (order, size) = (target.raw.layout.memory_order(), target.dtype().size());
    let source = source.broadcast_to(target.shape())?.permute(&order)?;
    let mut target = target.permute_mut(&order)?;
    let reader = source.host_reader()?;
    target.host_writer()?.in_parallel(BYTES_PER_TASK / size, &|mut writer| {
        let range = writer.range();
        let mut buffer = vec![0; BUFFER_BYTES.min(range.len() * size)];
        for start in range.clone().step_by(BUFFER_BYTES / size) {
            let bytes = &mut buffer[..BUFFER_BYTES.min((range.end - start) * size)];
            reader.read(start, bytes);
            writer.write(start, bytes);
        }
    });
    Ok(())
}
