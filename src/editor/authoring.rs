//! Changes to what a scene says besides its cells: captions, options and scripts.

use std::mem::discriminant;

use crate::catalogue::Kind;
use crate::engine::Timeline;
use crate::geometry::Point;
use crate::scene::{Directive, Edit, Scene, SceneError, Statement, Tick, Value};
use crate::text::tidy;

/// The keyword of the blocks that a field of [`Kind::Script`] names.
const SCRIPT: &str = "script";
/// The field that says how far a script has run.
const SCRIPT_POSITION: &str = "position";

impl Timeline {
    /// Sets the caption that starts at a tick. Empty text removes it.
    pub fn set_note(&mut self, tick: Tick, text: &str) {
        self.drop_lines(&|statement| matches!(statement, Statement::Note(at, _) if *at == tick));
        let text = tidy(text);
        if !text.is_empty() {
            self.simulation.append(Statement::Note(tick, text));
        }
    }

    /// States a title, toggles, a shown region, autoplay or a loop, in place of the old one.
    pub fn set_option(&mut self, option: Statement) {
        self.remove_option(&option);
        match option {
            Statement::Title(_) => {
                self.simulation.rewrite(|scene| scene.lines.insert(0, option.into()))
            }
            _ => self.simulation.append(option),
        }
    }

    /// Removes the options of the same kind as this one.
    pub fn remove_option(&mut self, option: &Statement) {
        self.drop_lines(&|statement| discriminant(statement) == discriminant(option));
    }

    /// Adds a line that does not act on the world, such as a claim.
    pub fn annotate(&mut self, statement: Statement) {
        self.simulation.append(statement);
    }

    /// Gives what is in a cell a new script, which starts at its first line.
    pub fn set_script(&mut self, cell: Point, code: Vec<u8>) -> Result<(), SceneError> {
        let catalogue = self.simulation.catalogue().clone();
        let mut thing = self.simulation.world().thing_at(cell);
        let element = catalogue.element(&thing.element);
        let field = element.and_then(|element| {
            catalogue.fields_of(element).find(|field| field.kind == Kind::Script)
        });
        let (Some(field), Some(spec)) = (field, catalogue.line(SCRIPT)) else {
            return Err(SceneError::on_line(0, format!("{} cannot have a script", thing.element)));
        };

        let name = Value::Text(unused_script_name(self.scene(), cell).into_bytes());
        let block = Directive { body: code, ..Directive::new(SCRIPT) }
            .with(spec.arguments[0].name, name.clone());
        self.simulation.define(block)?;
        // Snapshots do not know the new block.
        self.snapshots.forget_from(0);
        let old_name = thing.fields.get(&field.name).cloned();
        thing.fields.set(field.name, name);
        thing.fields.0.retain(|(field, _)| *field != SCRIPT_POSITION);
        self.paint(&[cell], &thing)?;
        if let Some(old_name) = old_name {
            self.drop_script_if_unused(&old_name);
        }
        Ok(())
    }

    fn drop_script_if_unused(&mut self, name: &Value) {
        if uses_of(self.scene(), name) == 0 {
            self.drop_lines(&|statement| names_script(statement, name));
        }
    }
}

fn unused_script_name(scene: &Scene, Point { x, y }: Point) -> String {
    let is_free = |name: &String| {
        let name = name.as_bytes().into();
        !scene.statements().any(|statement| names_script(statement, &name))
    };
    let plain = format!("at-{x}-{y}");
    let numbered = (2..).map(|number| format!("{plain}-{number}"));
    [plain.clone()].into_iter().chain(numbered).find(is_free).unwrap_or(plain)
}

fn names_script(statement: &Statement, name: &Value) -> bool {
    matches!(statement, Statement::Edit(Edit::Directive(block))
        if block.keyword == SCRIPT && block.fields.iter().any(|(_, value)| value == name))
}

fn uses_of(scene: &Scene, name: &Value) -> usize {
    let fields = scene.statements().filter_map(|statement| match statement {
        Statement::Legend(_, thing) => Some(&thing.fields),
        Statement::Edit(edit) | Statement::At(_, edit) => match edit {
            Edit::Put(_, thing)
            | Edit::Rect(_, thing)
            | Edit::Fill(thing)
            | Edit::Flood(_, thing) => Some(&thing.fields),
            Edit::Directive(directive) if directive.keyword != SCRIPT => Some(&directive.fields),
            _ => None,
        },
        _ => None,
    });
    fields.filter(|fields| fields.iter().any(|(_, value)| value == name)).count()
}
