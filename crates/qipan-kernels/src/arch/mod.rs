//! A [`Vector`](crate::vector::Vector) for each instruction set. This is the library's only `unsafe` code.
//!
//! Each vector type is private to its module, which hands it to a kernel only in `run`. That takes a value
//! which proves that the processor has the instructions, so every method of the vector may use them.

#[cfg(target_arch = "x86_64")]
pub(crate) mod avx2;
#[cfg(target_arch = "x86_64")]
pub(crate) mod avx512;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
pub(crate) mod neon;
pub(crate) mod portable;
#[cfg(any(target_arch = "x86_64", all(target_arch = "aarch64", target_endian = "little"), target_feature = "simd128"))]
mod shuffles;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(crate) mod simd128;
