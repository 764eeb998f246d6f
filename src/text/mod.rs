//! Every word that a user reads, in English and Simplified Chinese.

mod authored;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};

pub use authored::Text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    English,
    Chinese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// Windows has no variable of its own by which to ask one program for another language.
    pub fn of_system() -> Self {
        match std::env::var("SNAKESTEP_LANG").ok().or_else(sys_locale::get_locale) {
            Some(locale) if locale.starts_with("zh") => Self::Chinese,
            _ => Self::English,
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::English => Self::Chinese,
            Self::Chinese => Self::English,
        }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }

    /// The catalogue's words for a message that takes no arguments.
    pub fn say(self, key: &'static str) -> String {
        Message::new(key, Vec::new()).say(self)
    }

    fn catalogue(self) -> &'static str {
        macro_rules! parts {
            ($($part:literal),+) => {
                match self {
                    Self::English => concat!($(include_str!(concat!("en/", $part, ".ftl"))),+),
                    Self::Chinese => concat!($(include_str!(concat!("zh/", $part, ".ftl"))),+),
                }
            };
        }
        parts!(
            "c",
            "cli",
            "console",
            "export",
            "files",
            "footage",
            "found",
            "grade",
            "help",
            "lab",
            "links",
            "memory",
            "problems",
            "screen",
            "search",
            "sentences",
            "session",
            "sources",
            "window"
        )
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 2]> =
            LazyLock::new(|| [Language::English, Language::Chinese].map(Language::load));
        &BUNDLES[self as usize]
    }

    fn load(self) -> FluentBundle<FluentResource> {
        let locale = self.code().parse().expect("a language code");
        let resource = FluentResource::try_new(self.catalogue().into());
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Isolation marks would show as boxes in a terminal.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource.expect("a well-formed catalogue"));
        bundle
    }
}

/// Something to say, before its language is chosen. Build one with [`msg!`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    key: &'static str,
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    Number(i128),
    Verbatim(String),
    Nested(Message),
}

impl Message {
    pub fn new(key: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self { key, arguments }
    }

    pub fn say(&self, language: Language) -> String {
        let bundle = language.bundle();
        let pattern = bundle.get_message(self.key).and_then(|found| {
            // Some words are true only on a desktop.
            let other = cfg!(target_family = "wasm").then(|| found.get_attribute("browser"));
            other.flatten().map(|other| other.value()).or(found.value())
        });
        debug_assert!(pattern.is_some(), "no message {}", self.key);
        let Some(pattern) = pattern else {
            return self.key.into();
        };
        let mut arguments = FluentArgs::new();
        for (name, argument) in &self.arguments {
            match argument {
                // Fluent holds a number as an `f64`, and needs it only to choose a plural.
                Argument::Number(number) => match i32::try_from(*number) {
                    Ok(small) => arguments.set(*name, small),
                    Err(_) => arguments.set(*name, number.to_string()),
                },
                Argument::Verbatim(text) => arguments.set(*name, text.as_str()),
                Argument::Nested(message) => arguments.set(*name, message.say(language)),
            }
        }
        let mut errors = Vec::new();
        let said = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.key);
        said.into_owned()
    }
}

macro_rules! arguments_from {
    ($($source:ty),+ => |$value:ident| $argument:expr) => {
        $(impl From<$source> for Argument {
            fn from($value: $source) -> Self {
                $argument
            }
        })+
    };
}
arguments_from!(i32, u32, i64, u64, usize => |number| Self::Number(number as i128));
arguments_from!(i128 => |number| Self::Number(number));
arguments_from!(&str, &String, String => |text| Self::Verbatim(text.to_string()));
arguments_from!(Message => |message| Self::Nested(message));

/// `msg!("key", name = value, ...)` is the catalogues' message `key` with those arguments.
macro_rules! msg {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Message::new($key, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use msg;
