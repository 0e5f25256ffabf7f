//! Choices that users name in a word.
//!
//! Strum would derive the names, but not the parser, which takes full-width letters and lists the choices in its error.

/// Declares an enum whose variants print, parse and serialise as the given words.
macro_rules! named {
    ($(#[$meta:meta])* pub enum $type:ident { $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[non_exhaustive]
        pub enum $type {
            $($(#[$variant_meta])* #[serde(rename = $name)] $variant,)*
        }

        impl $type {
            /// Each choice.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name of each choice.
            pub const NAMES: &[&str] = &[$($name),*];

            /// The word for it, on the command line and in JSON.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }

        $crate::named::by_name!($type);
    };
}

/// Prints and parses an enum that has `ALL`, `NAMES` and `name`.
macro_rules! by_name {
    ($type:ty) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        $crate::json::typed!([] $type);
        $crate::words::same_in_every_language!($type);

        #[cfg(feature = "clap")]
        impl clap::builder::ValueParserFactory for $type {
            type Parser = clap::builder::ValueParser;

            fn value_parser() -> Self::Parser {
                let names = clap::builder::PossibleValuesParser::new(Self::NAMES);
                clap::builder::TypedValueParser::try_map(names, |name| name.parse::<Self>()).into()
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::text::InputError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let (tidy, choices) = ($crate::text::tidy(text), $crate::text::Expected::OneOf { names: Self::NAMES });
                let found = Self::ALL.iter().find(|choice| choice.name().eq_ignore_ascii_case(&tidy));
                found.copied().ok_or_else(|| $crate::text::InputError::expected(choices, text))
            }
        }
    };
}

pub(crate) use {by_name, named};

by_name!(crate::Lang);
crate::json::as_string!([] crate::Lang);
