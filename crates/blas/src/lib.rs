//! Matrix products on NVIDIA GPUs and the CPU.
