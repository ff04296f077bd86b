//! A gallery scene with a seed, a tick and settings: `?scene=forest-fire&seed=42&tick=60`.

use percent_encoding::percent_decode_str;

use crate::engine::{Narration, Simulation, Timeline};
use crate::scene::{Edit, Scene, SceneError, Statement, Tick};
use crate::{games, limits, text};

/// What the site's pages read themselves, and what trackers add to any address.
const IGNORED: [&str; 8] = ["compare", "theme", "ref", "source", "si", "igshid", "mkt_tok", "_ga"];
const IGNORED_STARTS: [&str; 4] = ["utm_", "mc_", "_hs", "pk_"];
const IGNORED_END: &str = "clid";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Readable {
    /// Of the gallery's scene.
    pub name: String,
    parameters: Vec<(String, String)>,
}

pub struct Opened {
    pub text: String,
    pub tick: Option<Tick>,
    /// Names the parameters that mean nothing, and were left out.
    pub notice: Option<String>,
}

impl Readable {
    /// Reads a whole URL, or its query alone, if that names a scene.
    pub fn read(address: &str) -> Option<Self> {
        let query = address.trim().split('#').next()?.split_once('?')?.1;
        // Mail wraps and quotes a link anywhere. A space that belongs to it is a `+`.
        let is_added = |letter: char| letter.is_whitespace() || letter == '>';
        let decoded = |part: &str| {
            percent_decode_str(part).decode_utf8_lossy().replace(is_added, "").replace('+', " ")
        };
        let pairs = query.split('&').filter(|pair| !pair.is_empty()).map(|pair| {
            let pair = pair.strip_prefix("amp;").unwrap_or(pair);
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            // Prose puts punctuation after a link.
            let value =
                decoded(value).trim_end_matches(|c: char| !c.is_ascii_alphanumeric()).into();
            (decoded(name).to_ascii_lowercase(), value)
        });
        let mut parameters: Vec<(String, String)> = pairs.collect();
        let (_, name) = parameters.remove(parameters.iter().position(|(name, _)| name == "scene")?);
        Some(Self { name: name.trim().to_ascii_lowercase().replace('_', "-"), parameters })
    }

    /// The link to a run of the gallery's scene of this name and text, if one says the same.
    pub fn to(own: &Scene, tick: Tick, name: &str, gallery_text: &str) -> Option<Self> {
        let original = games::parse(gallery_text).ok()?;
        if own.title() != original.title() {
            return None;
        }
        let mut parameters = Vec::new();
        if own.seed() != original.seed() {
            parameters.push(("seed".into(), own.seed().to_string()));
        }
        if tick > 0 {
            parameters.push(("tick".into(), tick.to_string()));
        }
        let start = Simulation::of(own.clone()).ok()?;
        for setting in own.catalogue.settings.iter() {
            let name = &setting.field.name;
            if stated(own, name) != stated(&original, name) {
                let value =
                    text::write_value(&own.catalogue, setting.field.kind, &start.setting(name));
                parameters.push((name.to_string(), value));
            }
        }
        let link = Self { name: name.into(), parameters };
        let opened = games::parse(&link.open(gallery_text).ok()?.text).ok()?;
        says_the_same(own, &opened).then_some(link)
    }

    /// With its `?`.
    pub fn query(&self) -> String {
        let parameters = self.parameters.iter().map(|(name, value)| format!("&{name}={value}"));
        format!("?scene={}{}", self.name, parameters.collect::<String>().replace(' ', "+"))
    }

    /// An error names the parameter, since its line is none that the reader wrote.
    pub fn open(&self, gallery_text: &str) -> Result<Opened, String> {
        let simulation = Simulation::parse(gallery_text).map_err(|error| error.to_string())?;
        let (original, narration) = (simulation.scene().clone(), Narration::of(&simulation));
        let mut timeline = Timeline::new(simulation);
        let (mut tick, mut unknown) = (None, Vec::new());
        for (name, value) in &self.parameters {
            let wrong =
                |cause: String| text::printable(&format!("{name}={value} in the address: {cause}"));
            let catalogue = &original.catalogue;
            let applied: Result<(), SceneError> = match name.as_str() {
                "tick" => {
                    let range = || format!("it must be a whole number from 0 to {}", limits::TICKS);
                    let number = value.parse().ok().filter(|&tick| tick <= limits::TICKS);
                    tick = Some(number.ok_or_else(|| wrong(range()))?);
                    Ok(())
                }
                "seed" => text::parse_seed(catalogue, value).and_then(|seed| timeline.reseed(seed)),
                _ if is_ignored(name) => Ok(()),
                _ if text::parse_setting_name(catalogue, name).is_err() => {
                    unknown.push(text::printable(name));
                    Ok(())
                }
                _ => text::parse_setting(catalogue, name, value).and_then(|(setting, value)| {
                    timeline.set_from_start(&setting, value).map(drop)
                }),
            };
            applied.map_err(|error| wrong(error.into_cause()))?;
        }
        if let Some(narration) = narration {
            timeline.set_notes_until(narration.end_in(timeline.scene()));
        }

        let is_changed = !says_the_same(timeline.scene(), &original);
        let text = if is_changed { timeline.simulation().to_scene() } else { gallery_text.into() };
        let notice = (!unknown.is_empty()).then(|| {
            let names = unknown.join("\", \"");
            format!(
                "\"{names}\" in the address is unknown; it takes seed, tick and the scene's settings"
            )
        });
        Ok(Opened { text, tick, notice })
    }
}

fn is_ignored(name: &str) -> bool {
    IGNORED.contains(&name)
        || IGNORED_STARTS.iter().any(|start| name.starts_with(start))
        || name.ends_with(IGNORED_END)
}

/// The set-up's lines for one setting, board by board.
fn stated<'a>(scene: &'a Scene, name: &str) -> Vec<(usize, &'a Statement)> {
    let lines = scene
        .boards()
        .enumerate()
        .flat_map(|(board, lines)| lines.iter().map(move |line| (board, &line.statement)));
    lines
        .filter(|(_, it)| matches!(it, Statement::Edit(Edit::Set(set, _)) if **set == *name))
        .collect()
}

/// The order of settings makes no difference, nor where the seed and the notes' end stand.
fn says_the_same(one: &Scene, other: &Scene) -> bool {
    let is_setting = |name: &str| one.catalogue.setting(name).is_some();
    let has_its_place = |statement: &&Statement| match statement {
        Statement::Edit(Edit::Set(name, _)) => !is_setting(name),
        Statement::Seed(_) | Statement::NotesUntil(_) | Statement::Comment(_) => false,
        _ => true,
    };
    let mut names = one.catalogue.settings.iter().map(|setting| &setting.field.name);
    (one.seed(), one.notes_until()) == (other.seed(), other.notes_until())
        && one.statements().filter(has_its_place).eq(other.statements().filter(has_its_place))
        && names.all(|name| stated(one, name) == stated(other, name))
}
