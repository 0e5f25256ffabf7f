//! Which kernel runs.

#[cfg(target_arch = "x86_64")]
use crate::avx2::Avx2;

/// A kernel that this processor can run. Every kernel gives the same tallies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend(pub(crate) Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
}

impl Backend {
    /// The kernel in plain Rust, which runs anywhere.
    pub const PORTABLE: Self = Self(Kind::Portable);

    /// The AVX2 kernel, if this processor has AVX2 and BMI2.
    pub fn avx2() -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        return Avx2::detect().map(|proof| Self(Kind::Avx2(proof)));
        #[cfg(not(target_arch = "x86_64"))]
        None
    }

    /// The fastest kernel for this processor.
    pub fn fastest() -> Self {
        Self::avx2().unwrap_or(Self::PORTABLE)
    }

    /// Every kernel that this processor can run.
    pub fn available() -> impl Iterator<Item = Self> {
        [Self::PORTABLE].into_iter().chain(Self::avx2())
    }

    /// `portable` or `avx2`.
    pub fn name(self) -> &'static str {
        match self.0 {
            Kind::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(_) => "avx2",
        }
    }
}
