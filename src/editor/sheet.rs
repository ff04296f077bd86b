//! What an edit is made on: the start of a board, or this moment. Either way the cells end up as
//! a `put` would leave them, and no other cell changes.

use super::board_text::{BoardText, UNDER, edits_for, is_loose};
use super::cells::Cells;
use super::{Editing, Outcome, When, refusal, without_place};
use crate::catalogue::Kind;
use crate::engine::{self, Simulation, State};
use crate::geometry::{Point, Rect};
use crate::ruleset::{Game, LooseThing, Subject, World};
use crate::scene::{Edit, Scene, SceneError, Statement, Thing};

/// An edit in the making. Nothing has changed until [`Editing::commit`] takes it.
pub(super) struct Sheet {
    game: &'static Game,
    pub scene: Scene,
    pub board: usize,
    /// With the edits so far.
    state: State,
    /// Those of this moment, if the sheet is not of the start.
    timed: Option<Vec<Edit>>,
    /// Whether `at 0` lines would hide a change to the set-up, so that it must follow them.
    follows_tick_0: bool,
    had_player: bool,
}

impl Editing<'_> {
    pub(super) fn sheet(&self, when: When, board: usize) -> Result<Sheet, SceneError> {
        if when == When::Start || self.now() == 0 {
            return self.sheet_of(self.scene().clone(), board);
        }
        let simulation = &self.timeline.simulation;
        let sheet =
            Sheet::new(simulation.game(), self.scene().clone(), board, simulation.state().clone());
        Ok(Sheet { timed: Some(Vec::new()), ..sheet })
    }

    /// Of the start.
    pub(super) fn sheet_of(&self, scene: Scene, board: usize) -> Result<Sheet, SceneError> {
        let game = self.timeline.simulation.game();
        let paints_at_0 =
            |line: &Statement| matches!(line, Statement::At(0, edit) if edit.thing().is_some());
        if scene.statements().any(paints_at_0) {
            let start = Simulation::new(game, scene.clone()).map_err(without_place)?;
            if start.world().board_index() == board {
                let sheet = Sheet::new(game, scene, board, start.state().clone());
                return Ok(Sheet { follows_tick_0: true, ..sheet });
            }
        }
        let state = self.describe(&scene, board)?;
        Ok(Sheet::new(game, scene, board, state))
    }

    pub(super) fn commit(&mut self, sheet: Sheet) -> Result<Outcome, SceneError> {
        let now = self.now();
        let loses_player = sheet.had_player && !shows_player(&sheet.scene, sheet.world());
        let outcome = match sheet.timed {
            Some(edits) => {
                self.timeline.simulation.edit_all(edits)?;
                self.timeline.snapshots.forget_from(now);
                self.editor.stroke = None;
                Outcome::at(now)
            }
            None => {
                self.restart_with(&sheet.scene)?;
                self.sight_of(sheet.board, now)
            }
        };
        if loses_player {
            self.notify("That removed the player.".into());
        }
        Ok(outcome)
    }
}

impl Sheet {
    fn new(game: &'static Game, scene: Scene, board: usize, state: State) -> Self {
        let had_player = shows_player(&scene, state.world());
        Self { game, scene, board, state, timed: None, follows_tick_0: false, had_player }
    }

    pub fn world(&self) -> &dyn World {
        self.state.world()
    }

    pub fn is_timed(&self) -> bool {
        self.timed.is_some()
    }

    /// The board's lines, if it is they that the edit changes.
    pub fn text(&mut self) -> Option<BoardText<'_>> {
        let is_set_up = !self.is_timed() && !self.follows_tick_0;
        is_set_up.then_some(BoardText { scene: &mut self.scene, index: self.board })
    }

    /// Follows a change that was made through [`Self::text`].
    pub fn reread(&mut self) -> Result<(), SceneError> {
        self.state = engine::describe(self.game, &self.scene, self.board).map_err(without_place)?;
        Ok(())
    }

    /// Makes edits after all others.
    pub fn append(&mut self, edits: Vec<Edit>) -> Result<(), SceneError> {
        self.apply(&edits)?;
        if let Some(mut text) = self.text() {
            text.add(edits);
        } else if let Some(timed) = &mut self.timed {
            timed.extend(edits);
        } else {
            edits.into_iter().for_each(|edit| self.scene.push(Statement::At(0, edit)));
        }
        Ok(())
    }

    fn apply(&mut self, edits: &[Edit]) -> Result<(), SceneError> {
        let applied = edits.iter().try_for_each(|edit| self.state.apply(&self.scene, edit));
        applied.map_err(|refused| refusal(refused.0))
    }

    pub fn paint(&mut self, cells: Cells, thing: &Thing) -> Result<(), SceneError> {
        let is_player = thing.element == self.scene.catalogue.player;
        // There is one player, and he ends where the stroke does.
        let cells = if is_player { Cells::of(cells.points().last().as_slice()) } else { cells };
        let edits = edits_for(&cells, thing);
        let players = self.cells_of_player();
        let moves_player = is_player || players.iter().any(|&cell| cells.contains(cell));
        if self.text().is_none_or(|text| moves_player && text.puts_player_twice()) {
            return self.append(edits);
        }
        if is_loose(&self.scene.catalogue, thing) {
            return self.put_loose(edits);
        }

        self.apply(&edits)?;
        let mut painted = self.with_ground_kept(cells, thing);
        for cell in players.into_iter().filter(|_| is_player) {
            let left = self.world().thing_at(cell);
            if left.element != thing.element {
                painted.insert(0, (Cells::of(&[cell]), left));
            }
        }
        let mut text = BoardText { scene: &mut self.scene, index: self.board };
        painted.into_iter().for_each(|(cells, thing)| text.paint(cells, &thing));
        Ok(())
    }

    /// A game may keep what was in a cell beneath the new thing. In the rows that must be said.
    fn with_ground_kept(&self, mut cells: Cells, thing: &Thing) -> Vec<(Cells, Thing)> {
        let mut groups: Vec<(Cells, Thing)> = Vec::new();
        let may_keep = thing.fields.get(UNDER).is_none();
        for cell in cells.clone().points().filter(|_| may_keep) {
            let made = self.world().thing_at(cell);
            if made.element != thing.element || made.fields.get(UNDER).is_none() {
                continue;
            }
            let beneath = made.fields.0.into_iter().filter(|(name, _)| name.starts_with(UNDER));
            let whole = beneath.fold(thing.clone(), |whole, (name, value)| whole.with(name, value));
            let place = groups.iter().position(|(_, known)| *known == whole).unwrap_or_else(|| {
                groups.push((Cells::none_of(cells.bounds()), whole));
                groups.len() - 1
            });
            cells.hand_over(Rect::at(cell), &mut groups[place].0);
        }
        groups.push((cells, thing.clone()));
        groups
    }

    /// Each gets a line of its own, since their order is behaviour. One takes the place of another
    /// of its kind in the same cell, and the player of himself.
    fn put_loose(&mut self, edits: Vec<Edit>) -> Result<(), SceneError> {
        if let [Edit::Put(cell, thing)] = &edits[..] {
            let catalogue = self.scene.catalogue.clone();
            let id = catalogue.element(&thing.element).map(|element| element.id);
            let is_replaced = |old: &LooseThing| {
                Some(old.element) == id
                    && (thing.element == catalogue.player || self.cell_of(old) == *cell)
            };
            if let Some(old) = self.world().loose_things().into_iter().rfind(is_replaced) {
                self.erase(&old)?;
            }
        }
        self.append(edits)
    }

    /// Takes away one loose thing, and leaves all else in its cell.
    pub fn erase(&mut self, loose: &LooseThing) -> Result<(), SceneError> {
        let (cell, seen) = (self.cell_of(loose), self.inspect(Subject::Thing(loose.id))?);
        let ground = self.ground(cell)?;
        let is_player = seen.element == self.scene.catalogue.player;
        if self.text().is_some_and(|mut text| {
            !(is_player && text.puts_player_twice()) && text.unmake(cell, &seen, &ground)
        }) {
            return self.reread();
        }
        self.restack(loose, None)
    }

    /// Empties a loose thing's cell and puts all back, with another in its place or none.
    pub fn restack(&mut self, loose: &LooseThing, other: Option<Thing>) -> Result<(), SceneError> {
        let (catalogue, cell) = (self.scene.catalogue.clone(), self.cell_of(loose));
        let stays = |thing: &LooseThing| thing.id != loose.id && self.cell_of(thing) == cell;
        let staying = self.world().loose_things().into_iter().filter(stays);
        let mut things: Vec<Thing> = staying
            .map(|thing| self.inspect(Subject::Thing(thing.id)))
            .collect::<Result<_, _>>()?;
        // The ground, and what the player holds, are put back by lines of their own.
        let names_element = |thing: &Thing, name: &str| {
            let known = catalogue
                .element(&thing.element)
                .into_iter()
                .flat_map(|own| catalogue.fields_of(own));
            known.into_iter().any(|field| field.name == name && field.kind == Kind::Element)
        };
        for thing in &mut things {
            let whole = thing.clone();
            thing.fields.0.retain(|(name, _)| !names_element(&whole, name));
        }
        things.extend(other);
        things.sort_by_key(|thing| thing.element != catalogue.player);
        let ground = Some(self.ground(cell)?).filter(|ground| ground.element != catalogue.empty);
        let layers = [Thing::new(catalogue.empty)].into_iter().chain(ground).chain(things);
        self.append(layers.map(|thing| Edit::Put(cell, thing)).collect())
    }

    /// With every field.
    pub fn inspect(&self, subject: Subject) -> Result<Thing, SceneError> {
        let thing = self.world().inspect(subject).map(|inspection| inspection.thing);
        thing.ok_or_else(|| self.absence())
    }

    pub fn loose(&self, id: u32) -> Result<LooseThing, SceneError> {
        let found = self.world().loose_things().into_iter().find(|thing| thing.id == id);
        found.ok_or_else(|| self.absence())
    }

    pub fn absence(&self) -> SceneError {
        refusal(match self.is_timed() {
            true => "it is not there at this tick",
            false => "it is not there at the start, so change this moment, or go to tick 0",
        })
    }

    /// The cell that holds its middle.
    pub fn cell_of(&self, LooseThing { bounds, .. }: &LooseThing) -> Point {
        let middle = Point::new(bounds.x + bounds.width / 2, bounds.y + bounds.height / 2);
        Rect::at(middle).to_cells(self.scene.catalogue.cell).origin()
    }

    /// What lies beneath the loose things in a cell, without the fields that are 0.
    pub fn ground(&self, cell: Point) -> Result<Thing, SceneError> {
        let mut ground = self.inspect(Subject::Cell(cell))?;
        ground.fields.0.retain(|(_, value)| value.is_on());
        Ok(ground)
    }

    fn cells_of_player(&self) -> Vec<Point> {
        let (catalogue, world) = (&self.scene.catalogue, self.world());
        let Some(player) = catalogue.element(catalogue.player) else { return Vec::new() };
        if player.loose {
            let things =
                world.loose_things().into_iter().filter(|thing| thing.element == player.id);
            return things.map(|thing| self.cell_of(&thing)).collect();
        }
        world.size().bounds().points().filter(|&cell| world.element_at(cell) == player.id).collect()
    }
}

pub(super) fn shows_player(scene: &Scene, world: &dyn World) -> bool {
    let catalogue = &scene.catalogue;
    let mut counts = vec![0; catalogue.id_count()];
    world.count(&mut counts);
    catalogue.element(catalogue.player).is_some_and(|player| counts[usize::from(player.id)] > 0)
}
