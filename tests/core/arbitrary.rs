//! Random scenes of any game, made from its catalogue alone.

use std::sync::Arc;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use tickscope::catalogue::{Catalogue, Field, Kind, Name};
use tickscope::games;
use tickscope::geometry::{Point, Rect, Size};
use tickscope::scene::{
    Bound, Callout, Claim, Directive, Edit, Fields, Figure, Keys, Quantity, Scene, Statement,
    Thing, Ticks, Value, Watch,
};

const BOARD: Size = Size::new(9, 7);
const LAST_TICK: u32 = 40;
/// A game's language is checked as it is read, so its scripts cannot be any bytes.
const ROBOTIC: &[&str] =
    &["end\r", "wait 2\r", "go SOUTH 1\r", "inc \"gems\" 1\r", ": \"touch\"\r"];

/// Every line is well formed, but the game may refuse some.
pub fn scene() -> impl Strategy<Value = Scene> {
    select(games::ALL.iter().map(|game| game.name).collect::<Vec<_>>()).prop_flat_map(|name| {
        vec(statement(games::named(name).unwrap()), 0..24).prop_map(move |statements| {
            let mut scene = Scene::new(games::named(name).unwrap());
            scene.push(Statement::Size(BOARD));
            for statement in statements {
                if let Statement::Edit(Edit::Directive(line)) = &statement
                    && is_script(&scene.catalogue, line.keyword)
                {
                    Arc::make_mut(&mut scene.catalogue).admit_scripts();
                }
                scene.push(statement);
            }
            scene
        })
    })
}

fn statement(game: &'static Catalogue) -> impl Strategy<Value = Statement> {
    let tick = || 1..LAST_TICK;
    let words = || "[!-~é☻]{1,8}( [!-~]{1,8}){0,3}";
    let keys = vec(0..game.keys.len(), 0..3)
        .prop_map(|keys| keys.into_iter().fold(Keys::NONE, Keys::with));
    let is_block = |edit: &Edit| matches!(edit, Edit::Directive(line) if game.line(line.keyword).unwrap().block);
    prop_oneof![
        8 => edit(game).prop_map(Statement::Edit),
        3 => (tick(), edit(game)).prop_map(move |(tick, edit)| match is_block(&edit) {
            true => Statement::Edit(edit),
            false => Statement::At(tick, edit),
        }),
        3 => (tick(), keys).prop_map(|(tick, keys)| Statement::Input(tick, keys)),
        1 => (0..=game.max_seed).prop_map(Statement::Seed),
        1 => (proptest::char::range('!', '~'), thing(game)).prop_map(|(symbol, thing)| Statement::Legend(symbol, thing)),
        1 => (tick(), 0..5_u16).prop_map(|(tick, answer)| Statement::Choice(tick, answer)),
        1 => (tick(), words()).prop_map(|(tick, note)| Statement::Note(tick, note)),
        1 => prop_oneof![words().prop_map(Statement::Title), words().prop_map(Statement::Comment)],
        1 => prop_oneof![area().prop_map(Statement::Show), tick().prop_map(Statement::Loop), Just(Statement::Autoplay)],
        1 => (ticks(), figure(game)).prop_map(|(ticks, figure)| Statement::Callout(Callout { ticks, figure })),
        1 => (tick(), claim(game)).prop_map(|(tick, claim)| Statement::Expect(tick, claim)),
    ]
}

fn ticks() -> impl Strategy<Value = Ticks> {
    let span = proptest::option::of((0..LAST_TICK, proptest::option::of(0..LAST_TICK)));
    span.prop_map(|span| Ticks {
        first: span.map(|(first, _)| first),
        last: span.and_then(|(first, length)| Some(first + length?)),
    })
}

fn figure(game: &'static Catalogue) -> impl Strategy<Value = Figure> {
    let watch = (thing(game), proptest::option::of(cell()), any::<bool>());
    prop_oneof![
        (cell(), "[!-~é]{1,8}").prop_map(|(cell, text)| Figure::Label(cell, text)),
        (cell(), cell()).prop_map(|(tail, head)| Figure::Arrow(tail, head)),
        area().prop_map(Figure::Outline),
        watch.prop_map(|(Thing { element, fields }, cell, is_plotted)| {
            let quantity = match fields.0.first() {
                Some(&(field, _)) => Quantity::Field { element, field, cell },
                None => Quantity::Count(element),
            };
            Figure::Watch(Box::new(Watch { quantity, is_plotted }))
        }),
    ]
}

fn claim(game: &'static Catalogue) -> impl Strategy<Value = Claim> {
    let bound = || select(&[Bound::Exactly, Bound::AtLeast, Bound::AtMost]);
    prop_oneof![
        (select(&game.elements[..]), bound(), 0..99_u64)
            .prop_map(|(element, bound, count)| Claim::Count(element.name, bound, count)),
        (cell(), thing(game)).prop_map(|(cell, thing)| Claim::Cell(cell, thing)),
        thing(game).prop_map(Claim::Some),
        (any::<Index>(), bound(), -9..999_i32).prop_map(|(index, bound, value)| {
            match &game.counters[..] {
                [] => Claim::Sound(1),
                counters => Claim::Counter(index.get(counters).name, bound, value.into()),
            }
        }),
        "[!-~]{0,9}".prop_map(Claim::Message),
        (0..50_u16).prop_map(Claim::Sound),
    ]
}

fn edit(game: &'static Catalogue) -> impl Strategy<Value = Edit> {
    let set = select(&game.settings[..]).prop_flat_map(move |setting| {
        value(game, setting.field.kind).prop_map(move |value| Edit::Set(setting.field.name, value))
    });
    let common = prop_oneof![
        6 => (cell(), thing(game)).prop_map(|(cell, thing)| Edit::Put(cell, thing)),
        1 => (area(), thing(game)).prop_map(|(area, thing)| Edit::Rect(area, thing)),
        1 => (cell(), thing(game)).prop_map(|(cell, thing)| Edit::Flood(cell, thing)),
        3 => set,
    ];
    if game.lines.is_empty() {
        return common.boxed();
    }
    prop_oneof![6 => common, 1 => directive(game).prop_map(Edit::Directive)].boxed()
}

fn directive(game: &'static Catalogue) -> impl Strategy<Value = Directive> {
    select(game.lines).prop_flat_map(move |spec| {
        let arguments: Vec<_> = spec.arguments.iter().map(|field| named(game, field)).collect();
        let byte = prop_oneof![any::<u8>(), select(b" \r\\end")];
        let body = match is_script(game, spec.keyword) {
            true => {
                vec(select(ROBOTIC), 0..6).prop_map(|lines| lines.concat().into_bytes()).boxed()
            }
            false => vec(byte, if spec.block { 0..40 } else { 0..1 }).boxed(),
        };
        (arguments, some_fields(game, spec.fields.iter().collect()), body).prop_map(
            move |(arguments, Fields(fields), body)| Directive {
                keyword: spec.keyword,
                fields: Fields([arguments, fields].concat()),
                body,
            },
        )
    })
}

fn is_script(game: &Catalogue, keyword: &str) -> bool {
    game.written.language.is_some_and(|language| language.keyword == keyword)
}

fn thing(game: &'static Catalogue) -> impl Strategy<Value = Thing> {
    select(&game.elements[..]).prop_flat_map(move |element| {
        some_fields(game, game.fields_of(&element).collect())
            .prop_map(move |fields| Thing { element: element.name, fields })
    })
}

fn some_fields(
    game: &'static Catalogue,
    known: Vec<&'static Field>,
) -> impl Strategy<Value = Fields> {
    let maybe = |field| proptest::option::weighted(0.2, named(game, field));
    let fields: Vec<_> = known.into_iter().map(maybe).collect();
    fields.prop_map(|fields| Fields(fields.into_iter().flatten().collect()))
}

fn named(
    game: &'static Catalogue,
    field: &'static Field,
) -> impl Strategy<Value = (Name, Value)> + use<> {
    value(game, field.kind).prop_map(|value| (field.name, value))
}

fn value(game: &'static Catalogue, kind: Kind) -> BoxedStrategy<Value> {
    match kind {
        Kind::Switch => any::<bool>().prop_map(Value::from).boxed(),
        Kind::Whole(low, high) => {
            let small = low.max(-3)..=high.min(low.max(0) + 9);
            prop_oneof![low..=high, small, Just(low), Just(high)].prop_map(Value::from).boxed()
        }
        Kind::Real(low, high) => {
            let thousandths = (low * 1000.0).ceil() as i64..=(high * 1000.0).floor() as i64;
            thousandths.prop_map(|number| Value::Number(number as f64 / 1000.0)).boxed()
        }
        Kind::Choice(names) => (0..names.len() as u32).prop_map(Value::from).boxed(),
        Kind::Color | Kind::Glyph => any::<u8>().prop_map(Value::from).boxed(),
        Kind::Element => select(&game.elements[..]).prop_map(|element| element.id.into()).boxed(),
        Kind::Text => {
            vec(prop_oneof![any::<u8>(), Just(b' ')], 0..12).prop_map(Value::Text).boxed()
        }
        Kind::Script => vec(b'a'..=b'b', 1).prop_map(Value::Text).boxed(),
    }
}

fn cell() -> impl Strategy<Value = Point> {
    (0..BOARD.width, 0..BOARD.height).prop_map(|(x, y)| Point::new(x, y))
}

fn area() -> impl Strategy<Value = Rect> {
    (cell(), 1..4, 1..4).prop_map(|(corner, width, height)| {
        Rect::new(corner.x, corner.y, width, height).intersection(BOARD.bounds())
    })
}
