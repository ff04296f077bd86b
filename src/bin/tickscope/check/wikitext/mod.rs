//! Wikitext as HTML, as far as that decides which examples play and what they hold.

mod attributes;
mod expand;
mod parse;
mod templates;

pub use templates::{Template, Templates, Wiki, spaced, with_capital};

use super::page::Example;
use super::traced::Traced;
use expand::{Expander, Piece, Stripped};

/// The tags that matter to the embed. Any other `<` must not start a tag or a comment here.
const KEPT_TAGS: [&str; 5] = ["br", "code", "div", "iframe", "tick-scope"];

pub fn to_html(page: &Traced, wiki: &dyn Wiki, faults: &mut Vec<Example>) -> Traced {
    let mut html = Traced::at(page.place(0));
    let mut expander = Expander::new(wiki, page.len());
    let text = match expander.page(page, faults) {
        Ok(text) => text,
        Err(fault) => {
            faults.push(fault);
            return html;
        }
    };
    for piece in expander.pieces(&text) {
        match piece {
            Piece::Text(range) => {
                html.push_for(&with_other_tags_escaped(&text[range.clone()]), &text, range);
            }
            Piece::Stripped(Stripped::Literal(text) | Stripped::Shown(text)) => {
                escape_into(&mut html, text)
            }
            Piece::Stripped(Stripped::Scene(scene, shape)) => {
                html.push(&format!("<pre class=\"tickscope\"{shape}>"), scene.place(0));
                escape_into(&mut html, scene);
                html.push("</pre>", scene.place(0));
            }
            Piece::Stripped(Stripped::Fault(place, cause)) => {
                faults.push(Example::fault(place, cause));
            }
            Piece::Stripped(Stripped::Unfilled | Stripped::Unknown(_)) => {}
        }
    }
    html
}

/// Entities are left, since they stand for their characters in wikitext too.
fn escape_into(html: &mut Traced, text: &Traced) {
    html.push_for(&text.replace('<', "&lt;"), text, 0..text.len());
}

fn with_other_tags_escaped(text: &str) -> String {
    let mut parts = text.split('<');
    let mut escaped = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let name = part.trim_start_matches('/').split([' ', '\t', '\n', '/', '>']).next();
        let is_kept =
            KEPT_TAGS.iter().any(|kept| name.is_some_and(|it| it.eq_ignore_ascii_case(kept)));
        escaped.extend([if is_kept && part.contains('>') { "<" } else { "&lt;" }, part]);
    }
    escaped
}
