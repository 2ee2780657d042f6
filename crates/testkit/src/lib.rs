//! Test doubles for the driver and the vendor libraries.
