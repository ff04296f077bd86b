//! The line that shows an uploaded clip on a MediaWiki page.

/// What an upload may not have in its name. MediaWiki turns most of these into hyphens too.
const NOT_IN_NAMES: &str = "#<>[]|{}:/\\";
const MARKUP: &str = "[]{}|<>&";
/// These are markup only in runs: italics, signatures and switches such as `__TOC__`.
const MARKUP_IN_RUNS: &str = "'~_";

/// It names no width, since MediaWiki may not animate what it resizes.
pub fn file_line(name: &str, url: &str, alt: &str) -> String {
    let is_refused = |c: char| c.is_control() || NOT_IN_NAMES.contains(c);
    let name = escape(&name.replace(is_refused, "-"), entity);
    let url = escape(url, percent).replace(' ', "%20");
    let alt = escape(&Vec::from_iter(alt.split_whitespace()).join(" "), entity);
    format!("[[File:{name}|link={url}|alt={alt}]]")
}

/// An ampersand parts a query, and is harmless in an address.
fn percent(character: char) -> String {
    if character == '&' { character.into() } else { format!("%{:02X}", u32::from(character)) }
}

fn entity(character: char) -> String {
    format!("&#{};", u32::from(character))
}

fn escape(text: &str, write: fn(char) -> String) -> String {
    let mut escaped = String::new();
    let mut previous = None;
    for character in text.chars() {
        let is_repeat = previous.replace(character) == Some(character);
        if MARKUP.contains(character) || (is_repeat && MARKUP_IN_RUNS.contains(character)) {
            escaped += &write(character);
        } else {
            escaped.push(character);
        }
    }
    escaped
}
