//! Random worlds, as odd as a file can be, with random programs and keys.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use tickscope::games::zzt::files::data::{
    BoardData, BoardInfo, Code, FULL_SIZE, Id, Inventory, Pos, Stat, Step, Tile, WorldData,
    describe,
};
use tickscope::ruleset::{Log, Subject};
use tickscope::scene::{Keys, Scene, Statement};
use tickscope::text::print;

use crate::support::{seeded, start};

/// Things are crowded into this corner, so that they meet.
const SIDE: i16 = 7;
const TICKS: u32 = 80;
const WASM_STACK: usize = 1 << 20;

const COMMANDS: &str = "go try walk idle end restart if set clear shoot throwstar give take endgame \
    lock unlock cycle char play send zap restore bind die become put change then a all:a";
const WORDS: &str = "n s e w i flow seek rnd rndns rndp cw opp not alligned contact blocked any \
    health gems time red empty object scroll player lion bomb boulder head transporter passage \
    duplicator 0 1 7 32767 99999999999 a a a:a all:a others:touch self:restart all:restart self";
const LINES: &str =
    "@a :a :touch :shot :thud :bombed 'a /n/e ?rnd /seek /x text !a;A !ALL:A;B $c #";

fn code() -> impl Strategy<Value = Vec<u8>> {
    let one_of = |words: &'static str| select(words.split(' ').collect::<Vec<_>>());
    let command = (one_of(COMMANDS), vec(one_of(WORDS), 0..4))
        .prop_map(|(command, words)| format!("#{command} {}", words.join(" ")).into_bytes());
    let line = prop_oneof![
        6 => command,
        4 => one_of(LINES).prop_map(Vec::from),
        1 => vec(any::<u8>(), 0..6),
    ];
    vec(line, 0..14).prop_map(|lines| lines.join(&b'\r'))
}

fn number() -> impl Strategy<Value = i16> {
    prop_oneof![12 => -1..=2_i16, 2 => -3..12_i16, 1 => select(&[i16::MIN, i16::MAX, 151, 255, 256])]
}

fn tile() -> impl Strategy<Value = Tile> {
    let id = prop_oneof![3 => Just(Id::EMPTY.0), 3 => Just(Id::OBJECT.0), 12 => 0..48_u8, 1 => any::<u8>()];
    (id, any::<u8>()).prop_map(|(id, color)| Tile::new(Id(id), color))
}

fn pos() -> impl Strategy<Value = Pos> {
    let coordinate = || prop_oneof![30 => 1..=SIDE, 1 => select(&[0, 25, 26, 60, 61, 255])];
    (coordinate(), coordinate()).prop_map(|(x, y)| Pos::new(x, y))
}

fn stat() -> impl Strategy<Value = (Stat, Code)> {
    let byte = || prop_oneof![4 => 0..4_u8, 1 => any::<u8>()];
    let link = || prop_oneof![4 => Just(-1), 1 => number()];
    let numbers = ([number(), number(), number()], [link(), link()], [byte(), byte(), byte()]);
    (pos(), numbers, prop_oneof![4 => Just(0), 1 => number()], tile(), code()).prop_map(
        |(pos, ([x, y, cycle], [follower, leader], [p1, p2, p3]), code_position, under, code)| {
            let step = Step::new(x, y);
            let stat = Stat {
                pos,
                step,
                cycle,
                p1,
                p2,
                p3,
                follower,
                leader,
                under,
                code_position,
                ..Stat::BLANK
            };
            (stat, Code::Own(code))
        },
    )
}

fn board() -> impl Strategy<Value = BoardData> {
    let info = (any::<[bool; 2]>(), [0..4_u8, 0..4, 0..4, 0..4], pos(), number()).prop_map(
        |([is_dark, reenters], exits, entry, time_limit)| BoardInfo {
            is_dark,
            reenters,
            exits,
            entry,
            time_limit,
            ..Default::default()
        },
    );
    let corner = vec(tile(), (SIDE * SIDE) as usize);
    (info, corner, vec(stat(), 1..50), any::<bool>()).prop_map(
        |(info, corner, mut stats, binds)| {
            let tile_at = |Pos { x, y }| match x <= SIDE && y <= SIDE {
                true => corner[((y - 1) * SIDE + x - 1) as usize],
                false => Tile::EMPTY,
            };
            stats[0].0.cycle = 1;
            if binds && stats.len() > 5 && stats[1].1 != Code::Own(Vec::new()) {
                (stats[3].1, stats[5].1) = (Code::Bound(1), Code::Bound(3));
            }
            BoardData { info, size: FULL_SIZE, tiles: Pos::all().map(tile_at).collect(), stats }
        },
    )
}

fn world() -> impl Strategy<Value = WorldData> {
    let flag = select(&["", "", "A", "B", "lower"]).prop_map(|flag| flag.as_bytes().into());
    let inventory = ([number(), number(), number()], proptest::array::uniform10(flag)).prop_map(
        |([ammo, torches, energizer_ticks], flags)| Inventory {
            health: 300,
            ammo,
            torches,
            energizer_ticks,
            flags,
            ..Default::default()
        },
    );
    (vec(board(), 1..4), inventory).prop_map(|(boards, inventory)| WorldData {
        current_board: boards.len() - 1,
        boards,
        inventory,
        ..Default::default()
    })
}

fn scene_of(world: &WorldData) -> Scene {
    let mut scene = Scene::new(&tickscope::games::zzt::GAME);
    describe(world, &mut scene);
    scene
}

/// Explains and inspects too, and checks that doing so changes nothing.
fn play(text: &str) {
    let (mut plain, mut logged) = (start(text), start(text));
    for _ in 0..TICKS {
        assert_eq!(plain.tick(), logged.tick_logged(&mut Log::keeping(500, None)));
    }
    for cell in logged.world().size().bounds().points().take(60 * SIDE as usize) {
        assert!(logged.world().inspect(Subject::Cell(cell)).is_some());
    }
    assert_eq!(plain.observe(), logged.observe());
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_world_survives_being_written_as_a_scene(world in world()) {
        let simulation = start(&print(&scene_of(&world)));
        prop_assert_eq!(WorldData::of(&simulation).unwrap(), world);
    }

    #[test]
    fn any_world_runs_within_the_stack_of_the_wasm(
        world in world(),
        seed in any::<u32>(),
        moves in vec((0..8_usize, 0..8_usize, 0..4_u16), TICKS as usize / 2),
    ) {
        let mut scene = scene_of(&world);
        scene.set_seed(seed.into());
        for (tick, (key, other, answer)) in (1..).step_by(2).zip(moves) {
            scene.push(Statement::Input(tick, Keys::NONE.with(key % 4).with(key.min(other))));
            scene.push(Statement::Choice(tick, answer));
            if key == other {
                scene.push(Statement::Input(tick + 1, Keys::NONE.with(key).with(7)));
            }
        }
        let text = print(&scene);
        let thread = std::thread::Builder::new().stack_size(WASM_STACK);
        prop_assert!(thread.spawn(move || play(&text)).unwrap().join().is_ok());
    }
}
