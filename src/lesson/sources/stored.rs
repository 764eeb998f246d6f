//! Programs as a lesson's file has them: one of a single file of C is its text, and any other is a
//! list of its files.

use std::collections::BTreeMap;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Sources, is_data};
use crate::c::File;
use crate::lesson::is_default;

pub type Programs = BTreeMap<String, Sources>;
pub type Texts = BTreeMap<String, String>;

pub fn split(programs: Programs) -> (Texts, Programs) {
    let (single, listed): (Programs, _) =
        programs.into_iter().partition(|(name, sources)| sources.is_single(name));
    (single.into_iter().map(|(name, it)| (name, it.text().into())).collect(), listed)
}

pub fn join(texts: Texts, mut listed: Programs) -> Result<Programs, String> {
    for (name, text) in texts {
        if listed.insert(name.clone(), Sources::single(&name, &text)).is_some() {
            return Err(name);
        }
    }
    Ok(listed)
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "File", deny_unknown_fields)]
struct Entry {
    name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    encoding: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    text: String,
    /// For data that is not UTF-8.
    #[serde(default, skip_serializing_if = "is_default", with = "serde_bytes")]
    bytes: Vec<u8>,
}

impl Entry {
    fn of_code(File { name, text, encoding }: &File) -> Self {
        let encoding = (*encoding != UTF_8).then(|| encoding.name().into());
        Self { name: name.to_string(), encoding, text: text.clone(), ..Self::default() }
    }

    fn of_data((name, bytes): (&String, &Arc<[u8]>)) -> Self {
        let entry = Self { name: name.clone(), ..Self::default() };
        match String::from_utf8(bytes.to_vec()) {
            Ok(text) => Self { text, ..entry },
            Err(error) => Self { bytes: error.into_bytes(), ..entry },
        }
    }
}

impl Serialize for Sources {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let data = self.data.iter().map(Entry::of_data);
        serializer.collect_seq(self.files.iter().map(Entry::of_code).chain(data))
    }
}

impl<'de> Deserialize<'de> for Sources {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut sources = Self::of(Vec::new());
        for Entry { name, encoding, text, bytes } in Vec::deserialize(deserializer)? {
            let label = encoding.unwrap_or(UTF_8.name().into());
            let encoding = Encoding::for_label_no_replacement(label.as_bytes());
            let encoding = encoding.ok_or_else(|| D::Error::custom(label))?;
            if sources.data.contains_key(&name) || sources.files.iter().any(|it| *it.name == name) {
                return Err(D::Error::duplicate_field("name"));
            } else if is_data(&name) {
                sources.data.insert(name, [&encoding.encode(&text).0, &bytes[..]].concat().into());
            } else {
                let text = text + &encoding.decode(&bytes).0;
                sources.files.push(File { name: name.into(), text, encoding });
            }
        }
        if sources.files.is_empty() { Err(D::Error::missing_field("text")) } else { Ok(sources) }
    }
}
