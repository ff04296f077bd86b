//! Robotic's words with their help, for the text editor.

use super::{Op, words};
use crate::phrases;
use crate::ruleset::{Phrase, Role};

const WORDS: &[Phrase] = phrases! {
    Direction "NORTH" "Up.";
    Direction "SOUTH" "Down.";
    Direction "EAST" "Right.";
    Direction "WEST" "Left.";
    Direction "IDLE" "No direction.";
    Direction "SEEK" "Towards the player. Off his row and column, chance picks the axis.";
    Direction "FLOW" "The way that the robot is walking.";
    Direction "RANDANY" "Any of the four, by chance.";
    Direction "RANDNS" "North or south, by chance.";
    Direction "RANDEW" "East or west, by chance.";
    Direction "RANDNE" "North or east, by chance.";
    Direction "RANDNB" "A side that is free, by chance.";
    Direction "RANDB" "A side that is blocked, by chance.";
    Direction "BENEATH" "The layer under the robot.";
    Direction "ANYDIR" "In a condition: on some side.";
    Direction "NODIR" "In a condition: on no side.";
    Modifier "OPP" "The opposite of the direction that follows.";
    Modifier "CW" "A quarter turn clockwise from the direction that follows.";
    Modifier "RANDP" "A quarter turn either way from the direction that follows.";
    Modifier "RANDNOT" "Any direction but the one that follows. One time in four it gives none.";
    Condition "walking DIRECTION" "The robot is set to walk that way.";
    Condition "touching DIRECTION" "The player is in the next cell that way.";
    Condition "blocked DIRECTION" "That side was not a floor when the robot last looked round.";
    Condition "lastshot DIRECTION" "The last bullet came from that side.";
    Condition "lasttouch DIRECTION" "The player last touched it from that side.";
    Condition "swimming" "The robot stands in water.";
    Condition "firewalking" "The robot stands on Lava or Fire.";
    Condition "aligned" "The player is in its row or its column.";
    Condition "alignedns" "The player is in its column.";
    Condition "alignedew" "The player is in its row.";
    Condition "uppressed" "The up arrow is held.";
    Condition "downpressed" "The down arrow is held.";
    Condition "rightpressed" "The right arrow is held.";
    Condition "leftpressed" "The left arrow is held.";
    Condition "spacepressed" "Space is held.";
    Condition "delpressed" "Delete is held.";
    Condition "musicon" "Music is on. Here it never is.";
    Condition "pcsfxon" "The PC's speaker is on. Here it never is.";
    Counter "ammo" "The player's bullets.";
    Counter "coins" "The player's coins.";
    Counter "gems" "The player's gems.";
    Counter "health" "The player's health. Lowering it counts as damage.";
    Counter "lives" "The player's lives.";
    Counter "lobombs" "The player's weak bombs.";
    Counter "hibombs" "The player's strong bombs.";
    Counter "score" "The player's score.";
    Counter "time" "What is left of the board's time limit.";
    Counter "invinco" "Ticks for which the player cannot be hurt.";
    Counter "local" "A counter that each robot has for itself. local2 to local32 are others.";
    Counter "loopcount" "How often this robot's loop has gone round.";
    Counter "thisx" "The robot's column.";
    Counter "thisy" "The robot's row.";
    Counter "playerx" "The player's column.";
    Counter "playery" "The player's row.";
    Counter "playerdist" "Steps from the robot to the player, across and down together.";
    Counter "playerfacedir" "The way that the player faces: 0 to 3 for north, south, east, west.";
    Counter "bullettype" "Whose bullets the robot fires: 0 the player's, 1 neutral, 2 an enemy's.";
    Counter "robot_id" "The robot's number. The global robot's is 0.";
    Counter "commands" "The most lines that a robot runs in one turn. It starts as 40.";
    Counter "input" "The number at the start of what was last typed.";
    Counter "key_pressed" "The number of the key that went down in this tick, or 0.";
    Counter "board_w" "The board's width.";
    Counter "board_h" "The board's height.";
    Counter "xpos" "What rel counters adds to a column.";
    Counter "ypos" "What rel counters adds to a row.";
    Counter "spr_num" "The sprite that p?? means.";
    Counter "spr_collisions" "How many things the last collision test found.";
};

/// To be called once: the usages are never freed.
pub fn phrases() -> Vec<Phrase> {
    let commands = Op::all().filter(|&op| op.can_be_typed() && op != Op::VOLUME_TEXT);
    let mut all: Vec<_> =
        commands.map(|op| Phrase::new(Role::Command, op.usage().leak(), help(op))).collect();
    all.extend(WORDS);
    let mut add = |role, word| all.push(Phrase::new(role, word, ""));
    words::DIRECTION_ALIASES.iter().for_each(|(word, _)| add(Role::Direction, word));
    words::COMPARISONS.iter().for_each(|word| add(Role::Comparison, word));
    words::COMPARISON_ALIASES.iter().for_each(|(word, _)| add(Role::Comparison, word));
    words::things().for_each(|(word, _)| add(Role::Thing, word));
    words::ITEMS.iter().for_each(|word| add(Role::Item, word));
    words::NOISE.iter().for_each(|word| add(Role::Noise, word));
    all
}

/// Rows of the commands that share a text.
macro_rules! help {
    ($($($op:ident)+ $text:literal;)*) => {
        fn help(op: Op) -> &'static str {
            match op {
                $($(Op::$op)|+ => $text,)*
                _ => "",
            }
        }
    };
}

help! {
    END "Stops until a label comes.";
    WAIT "Does nothing for that many turns.";
    CYCLE "Takes a turn once in this many ticks, and ends this one.";
    GOTO "Jumps to a label. One that starts with # is a subroutine, which goto \"#return\" leaves.";
    LABEL "A place to jump to.";
    ZAPPED_LABEL "A label that is zapped, and so is passed over.";
    COMMENT "A comment. One that starts with @ renames the robot.";
    ZAP "Switches off the first labels of that name.";
    RESTORE "Brings back the last zapped labels of that name.";
    LOCKSELF "Ignores labels from others.";
    UNLOCKSELF "Heeds labels again.";
    LOOP_START "Starts a loop, with loopcount at 0.";
    LOOP "Goes back to loop start until loopcount has reached the number.";
    ABORT_LOOP "Goes on after the end of the loop.";
    SEND "Makes each robot or sensor of that name jump to the label. \"all\" names them all.";
    SEND_DIR SEND_XY SEND_DIR_OF_PLAYER "Makes the robot in that cell jump to the label.";
    REL_SELF REL_PLAYER REL_COUNTERS "The next line's coordinates count from there.";
    REL_SELF_FIRST REL_PLAYER_FIRST REL_COUNTERS_FIRST "The next copy's source counts from there.";
    REL_SELF_LAST REL_PLAYER_LAST REL_COUNTERS_LAST "The next copy's target counts from there.";

    SET "Gives a counter a value, or a $string a text.";
    INC "Adds to a counter, or appends to a $string.";
    DEC "Takes from a counter, or shortens a $string.";
    SET_RANDOM INC_RANDOM DEC_RANDOM "The same, with a number from that range by chance.";
    DOUBLE MULTIPLY "Multiplies a counter.";
    HALF DIVIDE "Divides a counter, and rounds towards 0.";
    MODULO "Keeps what is left of a counter after dividing.";
    GIVE "Adds to one of the player's counters.";
    TAKE TAKE_OR "Takes from the player, if he has that much.";
    TRADE "Gives the first in exchange for the second, or jumps if the player cannot pay.";
    GIVEKEY GIVEKEY_OR "Gives the player a key, if he has room.";
    TAKEKEY TAKEKEY_OR "Takes a key from the player, if he has it.";
    ENDLIFE "Sets the player's health to 0.";
    ENDGAME "Sets the player's lives and health to 0.";
    FILLHEALTH "Raises the player's health to its limit.";
    SET_MAXHEALTH "Changes the limit on the player's health.";
    BLIND FIREWALKER FREEZETIME SLOWTIME WIND "Starts that potion's effect, for this long.";

    IF_COUNTER "Jumps if a counter or a $string compares so.";
    IF_CONDITION IF_NOT_CONDITION "Jumps by a condition.";
    IF_ANY IF_NO "Jumps by whether such a thing is on the board.";
    IF_THING_DIR IF_NOT_THING_DIR IF_DIR_OF_PLAYER "Jumps by what is in that cell.";
    IF_THING_XY "Jumps if that cell holds such a thing. With Sprite_colliding it tests a sprite.";
    IF_AT "Jumps if the robot is in that cell.";
    IF_PLAYER_XY "Jumps if the player is in that cell.";
    IF_ALIGNEDROBOT "Jumps if a robot of that name is in the same row or column.";

    GO "Takes that many steps, one each turn, blocked or not.";
    SLASH "Takes a step for each letter n, s, e or w, and waits a turn for i.";
    PERSISTENT_GO "Takes a step for each letter, and tries a blocked one again.";
    TRY "Takes a step, or jumps if it cannot.";
    WALK "Takes a step that way before each turn from now on.";
    GOTOXY "Goes straight to that cell.";

    CHAR "Looks like this character.";
    COLOR "Takes this colour. A ? keeps that half.";
    BECOME "Turns into something else, and the program is gone.";
    BECOME_PUSHABLE BECOME_NONPUSHABLE "Whether the robot can be pushed.";
    BECOME_LAVAWALKER BECOME_NONLAVAWALKER "Whether the robot can enter Lava.";
    DIE "Leaves the board.";
    DIE_ITEM "Leaves the board, and the player takes its cell.";
    EXPLODE "Turns into an Explosion of that size.";
    DUPLICATE_DIR DUPLICATE_XY "Makes a copy of the robot, which starts from its first line.";
    COPYROBOT_NAMED COPYROBOT_XY COPYROBOT_DIR "Becomes a copy of that robot, or waits for one.";

    SHOOT "Fires a bullet.";
    SHOOTMISSILE "Fires a Missile.";
    SHOOTSEEKER "Fires a Seeker.";
    SPITFIRE "Fires Shooting Fire.";
    LAZERWALL "Fires a lazer that lasts this long.";
    LAYBOMB LAYBOMB_HIGH "Lays a lit bomb.";

    PUT_DIR PUT_DIR_OF_PLAYER "Puts a thing in the next cell, or beneath.";
    PUT_XY "Puts a thing in that cell. Sprite shows a sprite there, and Image_file an image.";
    COPY_DIR COPY_XY "Copies one cell to another.";
    COPY_BLOCK "Copies a rectangle. \"+3\" is a coordinate on the overlay, and \"#3\" on the vlayer.";
    SWITCH "Exchanges two of the robot's neighbours.";
    PUSH "Pushes what is in the next cell, and stays.";
    OPEN "Opens a Door or a Gate, with the player's keys.";
    ROTATECW ROTATECCW "Turns the ring of cells round the robot once.";
    MOVE_ALL "Each such thing takes a step.";
    AVALANCHE "Drops Boulders on the board.";
    CHANGE "Turns everything of the first kind into the second.";

    MOVE_PLAYER MOVE_PLAYER_OR "The player takes a step, even if he is locked.";
    PUT_PLAYER_XY PUT_PLAYER_DIR "Moves the player to that cell, where he touches nothing.";
    LOCKPLAYER LOCKPLAYER_NS LOCKPLAYER_EW LOCKPLAYER_ATTACK "The player's keys stop working.";
    UNLOCKPLAYER "The player's keys work again.";
    TELEPORT "At the end of the tick, the player goes to the board with that title.";
    SAVE_POSITION SAVE_POSITION_N "Remembers the player's board and cell.";
    RESTORE_POSITION RESTORE_POSITION_N "The player goes back to a remembered cell.";
    EXCHANGE_POSITION EXCHANGE_POSITION_N "Goes back to a remembered cell, and remembers this one.";
    RESTORE_POSITION_DUPLICATE EXCHANGE_POSITION_DUPLICATE "The same, and a copy of the robot stays where the player was.";
    BOARD_EXIT BOARD_NO_EXIT "Where that edge of the board leads.";

    CHANGE_CHAR_ID "Changes an entry of the table of glyphs, colours and damage.";
    PLAYER_CHAR PLAYER_CHAR_DIR PLAYERCOLOR "How the player looks.";
    BULLETN BULLETS BULLETE BULLETW BULLETCOLOR "How all bullets look.";
    PLAYER_BULLETN PLAYER_BULLETS PLAYER_BULLETE PLAYER_BULLETW PLAYER_BULLETCOLOR "How the player's bullets look.";
    NEUTRAL_BULLETN NEUTRAL_BULLETS NEUTRAL_BULLETE NEUTRAL_BULLETW NEUTRAL_BULLETCOLOR "How neutral bullets look.";
    ENEMY_BULLETN ENEMY_BULLETS ENEMY_BULLETE ENEMY_BULLETW ENEMY_BULLETCOLOR "How enemies' bullets look.";
    MISSILECOLOR "The colour of Missiles.";
    CHANGE_THICK_ARROW CHANGE_THIN_ARROW "The glyph of things that point that way.";

    MESSAGE "Shows a message. &name& is a counter's value, and ~ and @ with a digit set colours.";
    CLEAR_MESSAGE "Hides the message.";
    MESSAGE_ROW MESSAGE_COLUMN CENTER_MESSAGE "Where on the screen the message stands.";
    ENABLE_MESSAGE_EDGE DISABLE_MESSAGE_EDGE "Whether the message has a space at each end.";
    BOX_TEXT "A line of a text box, as it is written.";
    BOX_COLORED "A line of a text box, with colour codes.";
    BOX_CENTERED "A centred line of a text box, with colour codes.";
    BOX_OPTION "A choice in a text box, which leads to the label.";
    BOX_OPTION_IF "A choice that is offered only while the counter is not 0.";
    SCROLLBASE_COLOR SCROLLCORNER_COLOR SCROLLTITLE_COLOR SCROLLPOINTER_COLOR SCROLLARROW_COLOR "A colour of text boxes.";
    ASK "Asks a question, and jumps to the label yes or no.";
    INPUT_STRING "Asks the player to type a text.";
    CLIP_INPUT "Drops the first word of what was typed.";
    IF_STRING IF_STRING_NOT IF_FIRST_STRING "Jumps by what was typed, or by its first word.";
    IF_STRING_MATCHES "Jumps if what was typed starts so. ? is anything, # a digit and _ a letter.";

    OVERLAY_ON OVERLAY_STATIC OVERLAY_TRANSPARENT "The overlay scrolls, is fixed, or is hidden.";
    PUT_OVERLAY WRITE_OVERLAY "Draws on the overlay.";
    CHANGE_OVERLAY CHANGE_OVERLAY_COLOR "Changes each such cell of the overlay.";
    COPY_OVERLAY_BLOCK "Copies a rectangle of the overlay. \"+3\" is a coordinate on the board.";
    SCROLLVIEW_DIR SCROLLVIEW_POSITION RESETVIEW "Shifts the view from where the player has it.";
    LOCKSCROLL UNLOCKSCROLL "Whether the view follows the player.";
    VIEWPORT VIEWPORT_SIZE "The part of the screen that shows the board.";
    SET_EDGE_COLOR "The colour round the viewport.";
    CHAR_EDIT "Redraws a character, with a number for each row of pixels.";
    COPY_CHAR "Copies one character's pixels to another.";
    SCROLL_CHAR "Shifts a character's pixels by one.";
    FLIP_CHAR "Mirrors a character.";
    LOAD_CHAR_SET LOAD_PALETTE "Loads it from a $string. Here no file is read.";
    SET_COLOR "Mixes a colour from red, green and blue, each from 0 to 63.";
    INTENSITY INTENSITY_ALL "Makes colours darker or lighter.";
    COLOR_FADE_OUT COLOR_FADE_IN "Blacks the screen out, or brings it back.";

    SFX "Plays one of the game's sounds.";
    VOLUME MOD_FADE_OUT MOD_FADE_IN MOD_FADE_TO "Changes the music's volume. Here no music plays.";
    WAIT_MOD_FADE "Waits until the music's volume has stopped changing.";
    MOD SAM END_MOD END_SAM MOD_SAM JUMP_MOD_ORDER "Music and samples. Here it does nothing.";
    PLAY END_PLAY WAIT_THEN_PLAY WAIT_PLAY PLAY_SFX CHANGE_SFX "The PC's speaker. Here it does nothing.";
    SWAP_WORLD "Goes to another world's file. Here it does nothing.";
    ENABLE_SAVING DISABLE_SAVING SENSORONLY_SAVING STATUS_COUNTER "The game's menus. Here it does nothing.";
}
