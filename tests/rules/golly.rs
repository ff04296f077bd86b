//! Life and WireWorld beside Golly. `npm test` installs its command, `bgolly`.

use std::collections::BTreeSet;
use std::process::Command;

use tickscope::ruleset::Xorshift;

use crate::{after, rows};

const LIFE: &str = "set edges wrap
element alive
  acts together
  when not count alive in around is 2 or 3, become empty
end
change empty
  acts together
  when count alive in around is 3, become alive
end";

const WIREWORLD: &str = "set edges wrap
element head
  acts together
  become tail
end
element tail
  acts together
  become copper
end
element copper
  acts together
  when count head in around is 1 or 2, become head
end";

/// Wider than the stretch that the automaton decides at once, and no multiple of a word.
const SIZE: (usize, usize) = (270, 22);
const GENERATIONS: u32 = 40;

/// Cells that are not empty, from the corner of the box around them, as Golly writes a pattern.
type Pattern = BTreeSet<(usize, usize, char)>;

fn pattern(rows: &[String]) -> Pattern {
    let cells = rows
        .iter()
        .enumerate()
        .flat_map(|(y, row)| row.chars().enumerate().map(move |(x, state)| (x, y, state)));
    let cells: Vec<_> = cells.filter(|cell| cell.2 != '.').collect();
    let (left, top) = (cells.iter().map(|cell| cell.0).min().unwrap(), cells[0].1);
    cells.into_iter().map(|(x, y, state)| (x - left, y - top, state)).collect()
}

/// `states` pairs our letters with Golly's.
fn golly(algorithm: &str, rule: &str, states: &[(char, char)], rows: &[String]) -> Vec<String> {
    let (width, height) = SIZE;
    let letter = |ours| states.iter().find(|state| state.0 == ours).unwrap().1;
    let body: Vec<String> = rows.iter().map(|row| row.chars().map(letter).collect()).collect();
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    let [input, output] = ["in", "out"].map(|end| folder.join(format!("{algorithm}-{end}.rle")));
    let header = format!("x = {width}, y = {height}, rule = {rule}:T{width},{height}");
    std::fs::write(&input, format!("{header}\n{}!\n", body.join("$\n"))).unwrap();
    let run = Command::new("bgolly")
        .args(["-q", "-q", "-a", algorithm, "-s", "/usr/share/golly/Rules/", "-i", "1", "-m"])
        .args([
            GENERATIONS.to_string().as_ref(),
            "-o".as_ref(),
            output.as_os_str(),
            input.as_os_str(),
        ])
        .output()
        .expect("bgolly, from Debian's package golly, must be installed");
    assert!(run.status.success(), "{run:?}");

    let text = std::fs::read_to_string(output).unwrap();
    let body = text.lines().filter(|line| !line.starts_with(['#', 'x'])).flat_map(str::chars);
    let (mut rows, mut count) = (vec![String::new()], 0);
    for symbol in body.take_while(|&symbol| symbol != '!') {
        if let Some(digit) = symbol.to_digit(10) {
            count = count * 10 + digit;
            continue;
        }
        for _ in 0..std::mem::take(&mut count).max(1) {
            match states.iter().find(|state| state.1 == symbol) {
                Some((ours, _)) => rows.last_mut().unwrap().push(*ours),
                None => rows.push(String::new()),
            }
        }
    }
    rows
}

fn assert_runs_as_golly(
    rules: &str,
    algorithm: &str,
    rule: &str,
    states: &[(char, char)],
    mix: &[u8],
) {
    let mut dice = Xorshift::new(3);
    let mut cell = |_| char::from(mix[dice.below(mix.len() as u32) as usize]);
    let start: Vec<String> = (0..SIZE.1).map(|_| (0..SIZE.0).map(&mut cell).collect()).collect();
    let ours = rows(&after(GENERATIONS, rules, &start.join(" ")));
    let ours = pattern(&ours.split(' ').map(String::from).collect::<Vec<_>>());
    assert!(ours.len() > 500 && ours != pattern(&start));
    assert!(ours == pattern(&golly(algorithm, rule, states, &start)));
}

#[test]
fn life_runs_as_in_golly() {
    assert_runs_as_golly(LIFE, "QuickLife", "B3/S23", &[('.', 'b'), ('a', 'o')], b"..a");
}

#[test]
fn wireworld_runs_as_in_golly() {
    let states = [('.', '.'), ('h', 'A'), ('t', 'B'), ('c', 'C')];
    assert_runs_as_golly(WIREWORLD, "RuleLoader", "WireWorld", &states, b"......ccccccht");
}
