use super::Map;
use crate::{
    ArrayRef, Result,
    element::Untyped,
    expr::formula::host::{BLOCK, ELEMENTS_PER_TASK, Machine, lanes},
    stream::Reads,
};

pub(super) fn run(map: &Map, reads: &Reads<'_>, output: &mut ArrayRef<Untyped>) -> Result<()> {
    let (raw, order) = (output.raw.clone(), output.raw.layout.memory_order());
    map.formula.with_host_inputs(reads, &raw, &raw.layout.shape, &order, |inputs| {
        output.permute_mut(&order)?.host_writer()?.in_parallel(ELEMENTS_PER_TASK, &|mut writer| {
            let (mut machine, mut buffer, range) =
                (Machine::new(inputs), Vec::new(), writer.range());
            for start in range.clone().step_by(BLOCK) {
                let values = machine.run(start, BLOCK.min(range.end - start), Some(&writer));
                writer.write(start, lanes::narrow(map.stored, values, &mut buffer));
            }
        });
        Ok(())
    })
}
