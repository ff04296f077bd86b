//! Robotic made of any bytes, for the tests and the fuzzer. Each byte picks a command or an
//! argument, so that the search is spent on running programs and not on spelling them.

use tickscope::games::megazeux::robotic::language::{Argument, Command, Op, Slot, print};
use tickscope::text::write_block;

const VERSIONS: [&str; 8] = ["1.00", "2.51", "2.69c", "2.80", "2.83", "2.84", "2.90", "2.93"];
const NUMBERS: [i16; 16] = [0, 0, 1, 1, 2, 3, 4, 5, 7, -1, 79, 255, 256, 288, i16::MAX, i16::MIN];
const THINGS: [i16; 16] = [0, 5, 8, 38, 41, 43, 49, 61, 98, 99, 100, 122, 123, 124, 126, 127];
const TEXTS: &str = "a a b #a #a #return #top all touch thud justentered one two x x y \
    (2147483647) (-2147483648) (65536) ('x'*'x'+1) (1?'y':2) ('x'/0) &x& &$s& ( & \
    $s $s $t $s+2 $s#3 $s+-1#9 $s.length $s.5 $s.-1#4 @$s @$t +1 +&x& #1 #&x& nesw \
    load_robot save_robot load_robot2 board_scan input %a%? commands health lives time \
    xpos ypos firstxpos lastypos loopcount local1 r1.thisx r2.local3 rida thisx playerdist \
    board_x board_y board_id board_param board_char bid1,1 och1,1 vch1,1 overlay_char \
    char byte char_byte char_x pixel int2bin bit_place sin&x& asin&x& tan90 sqrt&x& \
    arctan&x&,1 divider multiplier c_divisions vlayer_size vlayer_width vlayer_height \
    spr_num spr_yorder spr0_x spr0_y spr0_refx spr0_refy spr0_width spr0_height spr0_cx \
    spr0_cwidth spr0_cheight spr0_unbound spr0_vlayer spr0_ccheck spr0_clist spr0_setview \
    spr0_swap spr0_offset spr0_static spr1_width spr1_height spr1_cwidth spr1_cheight \
    smzx_r1 freeze_time invinco lava_walk bullettype mzx_speed key1 exit_game";

/// A world of two boards, in which every robot runs one of two such programs.
pub fn scene_of(bytes: &[u8]) -> String {
    let (first, bytes) = bytes.split_first().unwrap_or((&0, &[]));
    let version = VERSIONS[usize::from(*first) % VERSIONS.len()];
    let (one, other) = bytes.split_at(bytes.len() / 2);
    let [a, b] = [one, other].map(|bytes| write_block(&print(&program_of(bytes))));
    format!(
        "game megazeux\nset world-version {version}\nscript a\n{a}end script\nscript b\n{b}end script\n\
         global-robot script b\nlegend A robot script a\nlegend B pushable-robot script b\n\
         legend S sensor name b robot a\nlegend s stairs param 1\nlegend I sign\nlegend o boulder\n\
         board-title one\nset exit-east 1\nboard\n.Ao.I.\n.@SBs.\n..A...\nend\n\
         next-board\nboard-title two\nboard\nsAB\nend\ninput 2 right\ninput 9 space up\n"
    )
}

fn program_of(bytes: &[u8]) -> Vec<Command> {
    let texts: Vec<&str> = TEXTS.split(' ').collect();
    let (mut bytes, mut program) = (bytes.iter().copied(), Vec::new());
    while let Some(number) = bytes.next() {
        // Unused numbers give more of the commands that most programs are made of.
        let common = [Op::SET, Op::SET, Op::SET, Op::INC, Op::LABEL];
        let is_unused = Op(number).word().starts_with('_');
        let op = if is_unused { common[usize::from(number) % common.len()] } else { Op(number) };
        let argument = |slot| {
            let byte = bytes.next().unwrap_or(0);
            let pick = |all: [i16; 16]| Argument::Number(all[usize::from(byte) % all.len()]);
            let text = Argument::Text(texts[usize::from(byte) % texts.len()].into());
            match slot {
                Slot::Text => text,
                Slot::Thing => pick(THINGS),
                Slot::Item | Slot::Comparison => Argument::Number((byte % 9).into()),
                Slot::Condition => Argument::Number(i16::from_le_bytes([byte % 19, byte / 19])),
                Slot::Direction if byte < 128 => Argument::Number((byte % 4 + 1).into()),
                Slot::Direction => Argument::Number(byte.wrapping_mul(7).into()),
                _ if byte < 160 => pick(NUMBERS),
                _ => Argument::Text(texts[usize::from(byte) % 42].into()),
            }
        };
        program.push(Command { op, arguments: op.slots().map(argument).collect() });
        // A program that ends at once tries nothing.
        program.pop_if(|command| command.op == Op::END && number == 0 && bytes.len() > 8);
    }
    program
}
