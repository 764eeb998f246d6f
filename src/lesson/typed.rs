//! What is typed to a plain program.

use encoding_rs::Encoding;

use crate::console::Input;

pub const MAX_TYPED_BYTES: usize = 256 * 1024;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Typed {
    pub text: String,
    /// Whether a read past it finds the end of the input, and does not wait for more.
    pub is_ended: bool,
}

impl Typed {
    /// A terminal hands over whole lines, except for the last.
    fn lines(&self) -> String {
        let is_whole = self.is_ended || self.text.is_empty() || self.text.ends_with('\n');
        format!("{}{}", self.text, if is_whole { "" } else { "\n" })
    }

    /// False, with nothing added, if that would be past the limit.
    pub fn add(&mut self, text: &str) -> bool {
        let whole = self.lines() + text;
        let fits = whole.len() <= MAX_TYPED_BYTES;
        if fits {
            self.text = whole;
        }
        fits
    }

    /// As a console in `encoding` gives it, with a `?` for each letter that it lacks.
    pub fn encode(&self, encoding: &'static Encoding) -> Input {
        let mut input = Input::open();
        for letter in self.lines().replace("\r\n", "\n").split_inclusive(|_| true) {
            let (bytes, _, is_unfit) = encoding.encode(letter);
            input.extend(if is_unfit { b"?" } else { &bytes });
        }
        if self.is_ended {
            input.close();
        }
        input
    }
}
