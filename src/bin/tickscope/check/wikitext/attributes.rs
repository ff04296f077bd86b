//! The attributes of a tag in wikitext, whether it is written as one or as `{{#tag:}}`.

use html_escape::encode_double_quoted_attribute;
use html5gum::{Token, Tokenizer};

use crate::check::shape;

/// Each name, in lower case, with its value.
#[derive(Default)]
pub struct Attributes(Vec<(String, String)>);

impl Attributes {
    pub fn of_tag(opening: &str) -> Self {
        let Some(Token::StartTag(tag)) = Tokenizer::new(opening).flatten().next() else {
            return Self::default();
        };
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self(tag.attributes.iter().map(|(name, value)| (text(name), text(value))).collect())
    }

    /// An argument without a name is passed over.
    pub fn of_arguments<'a>(arguments: impl Iterator<Item = &'a str>) -> Self {
        let named = arguments.filter_map(|argument| argument.split_once('='));
        let pairs = named.map(|(name, value)| {
            (name.trim().to_ascii_lowercase(), value.trim().trim_matches(['"', '\'']).to_owned())
        });
        Self(pairs.collect())
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().rfind(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    pub fn has_example_class(&self) -> bool {
        let mut classes = self.get("class").unwrap_or_default().split_whitespace();
        classes.any(|class| class.trim_start_matches("language-") == "tickscope")
    }

    /// Those that shape the embed, as a block's HTML has them. `prefix` stands before each here.
    pub fn shape(&self, prefix: &str) -> String {
        let written = shape::NAMES.iter().filter_map(|name| {
            let words: Vec<_> = self.get(&[prefix, name].concat())?.split_whitespace().collect();
            Some(format!(" data-{name}=\"{}\"", encode_double_quoted_attribute(&words.join(" "))))
        });
        written.collect()
    }
}
