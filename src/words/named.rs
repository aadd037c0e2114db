//! Enums whose values are words that users write.

macro_rules! named {
    ($(#[$meta:meta])* $name:ident { $($variant:ident = $text:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $($variant,)*
        }

        #[allow(dead_code, reason = "not every enum needs all of these")]
        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];
            pub const NAMES: &[&str] = &[$($text,)*];

            pub fn name(self) -> &'static str {
                Self::NAMES.get(self as usize).copied().unwrap_or_default()
            }

            /// Finds the value with this name, whatever its case, spacing or punctuation.
            pub fn named(text: &str) -> Option<Self> {
                let is_it = |known: &Self| $crate::words::spells(text, known.name());
                Self::ALL.iter().copied().find(is_it)
            }
        }
    };
}
pub(crate) use named;
