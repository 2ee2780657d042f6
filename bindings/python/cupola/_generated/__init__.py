"""Generated from crates/capi/src/api by `cargo xtask bindings`."""
