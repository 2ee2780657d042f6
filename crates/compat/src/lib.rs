//! Versions and binary requirements of CUDA toolkits and Linux systems.
