//! Text that an author writes into a lesson or a program.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{MapAccess, Visitor, value::MapAccessDeserializer};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Language, Message};

/// A plain string, or one string per language code.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Text {
    Plain(String),
    Translated(BTreeMap<String, String>),
}

impl Default for Text {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

impl Text {
    /// A message of ours, in every language.
    pub fn of(message: &Message) -> Self {
        let version = |language: Language| (language.code().into(), message.say(language));
        Self::Translated(Language::ALL.map(version).into())
    }

    /// The text in `language`, or else in English, or else in whatever it has.
    pub fn get(&self, language: Language) -> &str {
        match self {
            Self::Plain(text) => text,
            Self::Translated(texts) => texts
                .get(language.code())
                .or_else(|| texts.get(Language::English.code()))
                .or_else(|| texts.values().next())
                .map_or("", String::as_str),
        }
    }

    /// With `words` as its version in `language`. The others stay as they read now.
    pub fn with(&self, language: Language, words: String) -> Self {
        let mut texts = match self {
            Self::Translated(texts) => texts.clone(),
            Self::Plain(text) => {
                Language::ALL.map(|other| (other.code().into(), text.clone())).into()
            }
        };
        texts.insert(language.code().into(), words);
        Self::Translated(texts)
    }

    /// The same, except that a plain text stays plain.
    pub fn reworded(&self, language: Language, words: String) -> Self {
        if let Self::Plain(_) = self { Self::Plain(words) } else { self.with(language, words) }
    }

    pub fn versions(&self) -> Vec<&str> {
        match self {
            Self::Plain(text) => vec![text],
            Self::Translated(texts) => texts.values().map(String::as_str).collect(),
        }
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Plain(text) => text.serialize(serializer),
            Self::Translated(texts) => texts.serialize(serializer),
        }
    }
}

// By hand, because an untagged enum would lose the place of an error.
impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TextVisitor)
    }
}

struct TextVisitor;

impl<'de> Visitor<'de> for TextVisitor {
    type Value = Text;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(r#""..." or {"en": "...", "zh": "..."}"#)
    }

    fn visit_str<E>(self, text: &str) -> Result<Text, E> {
        Ok(Text::Plain(text.into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Text, A::Error> {
        Deserialize::deserialize(MapAccessDeserializer::new(map)).map(Text::Translated)
    }
}
