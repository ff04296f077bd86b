//! What sensors report, and the labels that they obey.

use super::directions::of_letter;
use super::labels;
use super::prelude::*;

const GAIT: Gait = Gait::over(|floor| floor != Id::GOOP).pushing().transporting();

pub fn report(game: &mut Tick, sensor: u8, label: &[u8]) {
    if let Some(robot) = game.board.cast.sensor(sensor).map(|sensor| sensor.robot.clone()) {
        labels::send_by_name(game, &robot, label);
    }
}

/// Each sensor of that name, or with none every sensor.
pub fn obey(game: &mut Tick, name: Option<&[u8]>, label: &[u8]) {
    for number in (0..=u8::MAX).take(game.board.cast.sensors.len()) {
        let sensor = game.board.cast.sensors[usize::from(number)].as_mut();
        let Some(sensor) = sensor.filter(|it| name.is_none_or(|name| text::same(&it.name, name)))
        else {
            continue;
        };
        if let Some(glyph) = text::after(label, "char") {
            sensor.glyph = match glyph {
                [b'\'', rest @ ..] => rest.first().copied().unwrap_or(0),
                digits => text::decimal(digits) as u8,
            };
        } else if let Some(digits) = text::after(label, "color") {
            let digits = text::after(digits, "0x").unwrap_or(digits);
            recolor(game, number, text::number_in(digits, 16).0 as u8);
        } else if text::same(label, b"die") {
            die(game, number);
        } else if let [letter] = *label
            && let Some(direction) = of_letter(letter)
        {
            step(game, number, direction);
        }
    }
}

enum Found {
    UnderPlayer,
    OnTop(Place),
}

fn find(game: &Tick, number: u8) -> Option<Found> {
    let is_it = |layer: Layer| (layer.id, layer.param) == (Id::SENSOR, number);
    if is_it(game.board.under(game.player.place)) {
        return Some(Found::UnderPlayer);
    }
    game.spend_on_board();
    game.board.places().find(|&place| is_it(game.board.top(place))).map(Found::OnTop)
}

fn recolor(game: &mut Tick, number: u8, color: u8) {
    match find(game, number) {
        Some(Found::OnTop(place)) => game.recolor(place, color),
        Some(Found::UnderPlayer) => {
            let (place, board) = (game.player.place, &mut game.board);
            board.set_under(place, Layer { color, ..board.under(place) });
        }
        None => {}
    }
}

fn die(game: &mut Tick, number: u8) {
    match find(game, number) {
        Some(Found::OnTop(place)) => game.remove(place),
        Some(Found::UnderPlayer) => {
            let (place, board) = (game.player.place, &mut game.board);
            let spare = std::mem::replace(&mut board.spare, Layer::new(Id::SPACE, 0, 0));
            board.set_under(place, spare);
        }
        None => return,
    }
    game.board.cast.set_sensor(number, None);
}

fn step(game: &mut Tick, number: u8, direction: Direction) {
    let heading = Heading::new(direction, Motive::Commanded);
    match find(game, number) {
        Some(Found::OnTop(place)) => match movement::step(game, place, heading, GAIT) {
            Step::Moved(_) => {}
            Step::Blocked => report(game, number, b"sensorthud"),
            Step::Touch => {
                report(game, number, b"sensoron");
                slide_under(game, number, place);
            }
        },
        Some(Found::UnderPlayer) => {
            let place = game.player.place;
            if let Step::Moved(_) = movement::step(game, place, heading, GAIT) {
                game.locate();
                slide_under(game, number, place);
            } else {
                report(game, number, b"sensorthud");
                report(game, number, b"sensorthud");
            }
        }
        None => {}
    }
}

fn slide_under(game: &mut Tick, number: u8, from: Place) {
    let (place, board) = (game.player.place, &mut game.board);
    board.spare = board.under(place);
    board.set_under(place, Layer::new(Id::SENSOR, board.color(from), number));
    game.take(from, Cause::SlidUnder);
}
