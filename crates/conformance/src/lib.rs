//! Test cases and benchmarks that run on any device.
