//! Every command's number, name and form.
//!
//! A form is the command word, then keywords, slots (one capital each) and noise (in parentheses).
//! `L` and `V` are texts that name a label and a counter.

/// A command's number. Those without a name are unused, and do nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Op(pub u8);

/// What an argument means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Text,
    Number,
    Character,
    /// A glyph's number, which may be above 255.
    WideCharacter,
    Color,
    Param,
    Direction,
    Thing,
    Comparison,
    Condition,
    Item,
}

/// One word of a form, after its command word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Keyword(&'static str),
    Slot(Slot),
    /// Canonical text has it, and the parser drops it.
    Noise(&'static str),
}

pub(super) const UNUSED: &str = "__unused";

impl Op {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).map(Self)
    }

    pub fn is_used(self) -> bool {
        self.word() != UNUSED
    }

    /// Whether the assembler makes it. Only 1.x worlds had the others that are used.
    pub fn can_be_typed(self) -> bool {
        self.is_used()
            && !matches!(
                self,
                Self::BLANK
                    | Self::OLD_SET
                    | Self::OLD_INC
                    | Self::OLD_DEC
                    | Self::OLD_IF_COUNTER
                    | Self::OLD_MESSAGE_COLUMN
                    | Self::OLD_MESSAGE_ROW
            )
    }

    /// The command word.
    pub fn word(self) -> &'static str {
        self.form().split_ascii_whitespace().next().unwrap_or("")
    }

    /// Whether this is its command word, in any case.
    pub(super) fn starts_with(self, word: &[u8]) -> bool {
        let form = self.form().as_bytes();
        matches!(form.get(word.len()), None | Some(b' '))
            && form.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
    }

    pub fn parts(self) -> impl Iterator<Item = Part> {
        self.form().split_ascii_whitespace().skip(1).map(Part::of)
    }

    pub fn slots(self) -> impl Iterator<Item = Slot> {
        self.parts().filter_map(|part| match part {
            Part::Slot(slot) => Some(slot),
            Part::Keyword(_) | Part::Noise(_) => None,
        })
    }

    /// The form for a reader, such as `go DIRECTION for NUMBER`.
    pub fn usage(self) -> String {
        let mut usage = String::from(self.word());
        for word in self.form().split_ascii_whitespace().skip(1) {
            usage.push(' ');
            usage += match (word, Part::of(word)) {
                ("L", _) => "\"LABEL\"",
                ("V", _) => "\"COUNTER\"",
                (_, Part::Keyword(word) | Part::Noise(word)) => word,
                (_, Part::Slot(slot)) => slot.placeholder(),
            };
        }
        usage
    }

    fn form(self) -> &'static str {
        FORMS[usize::from(self.0)]
    }
}

impl Part {
    fn of(word: &'static str) -> Self {
        Self::Slot(match word.as_bytes() {
            b"T" | b"L" | b"V" => Slot::Text,
            b"N" => Slot::Number,
            b"H" => Slot::Character,
            b"X" => Slot::WideCharacter,
            b"C" => Slot::Color,
            b"P" => Slot::Param,
            b"D" => Slot::Direction,
            b"G" => Slot::Thing,
            b"E" => Slot::Comparison,
            b"K" => Slot::Condition,
            b"I" => Slot::Item,
            [b'(', ..] => return Self::Noise(&word[1..word.len() - 1]),
            _ => return Self::Keyword(word),
        })
    }
}

impl Slot {
    fn placeholder(self) -> &'static str {
        match self {
            Self::Text => "\"TEXT\"",
            Self::Number => "NUMBER",
            Self::Character | Self::WideCharacter => "CHARACTER",
            Self::Color => "COLOR",
            Self::Param => "PARAM",
            Self::Direction => "DIRECTION",
            Self::Thing => "THING",
            Self::Comparison => "COMPARISON",
            Self::Condition => "CONDITION",
            Self::Item => "ITEM",
        }
    }

    /// What may be typed there.
    pub(super) fn description(self) -> &'static str {
        match self {
            Self::Text => "a text in double quotes",
            Self::Number => "a number, or a counter's name in double quotes",
            Self::Character | Self::WideCharacter => "a character such as 'A'",
            Self::Color => "a colour such as c0f or c??",
            Self::Param => "a param such as p00 or p??",
            Self::Direction => "a direction such as NORTH",
            Self::Thing => "a thing such as Boulder",
            Self::Comparison => "a comparison such as =",
            Self::Condition => "a condition such as touching",
            Self::Item => "an item such as GEMS",
        }
    }
}

macro_rules! commands {
    ($($number:literal $name:ident $form:literal;)*) => {
        impl Op {
            $(pub const $name: Self = Self($number);)*
        }

        static FORMS: [&str; 256] = {
            let mut forms = [UNUSED; 256];
            $(forms[$number] = $form;)*
            forms
        };
    };
}

commands! {
    0 END "end";
    1 DIE "die";
    2 WAIT "wait (for) N";
    3 CYCLE "cycle N";
    4 GO "go D (for) N";
    5 WALK "walk D";
    6 BECOME "become C G P";
    7 CHAR "char H";
    8 COLOR "color C";
    9 GOTOXY "gotoxy N N";
    10 SET "set V (to) N";
    11 INC "inc V (by) N";
    12 DEC "dec V (by) N";
    13 OLD_SET "set V (to) T";
    14 OLD_INC "inc V (by) T";
    15 OLD_DEC "dec V (by) T";
    16 IF_COUNTER "if V E N (then) L";
    17 OLD_IF_COUNTER "if V E T (then) L";
    18 IF_CONDITION "if K (then) L";
    19 IF_NOT_CONDITION "if not K (then) L";
    20 IF_ANY "if any C G P (then) L";
    21 IF_NO "if no C G P (then) L";
    22 IF_THING_DIR "if C G P (at) D (then) L";
    23 IF_NOT_THING_DIR "if not C G P (at) D (then) L";
    24 IF_THING_XY "if C G P (at) N N (then) L";
    25 IF_AT "if (at) N N (then) L";
    26 IF_DIR_OF_PLAYER "if (at) D (of) player (is) C G P (then) L";
    27 DOUBLE "double V";
    28 HALF "half V";
    29 GOTO "goto L";
    30 SEND "send T (to) L";
    31 EXPLODE "explode N";
    32 PUT_DIR "put C G P (to) D";
    33 GIVE "give N I";
    34 TAKE "take N I";
    35 TAKE_OR "take N I (else) L";
    36 ENDGAME "endgame";
    37 ENDLIFE "endlife";
    38 MOD "mod T";
    39 SAM "sam N T";
    40 VOLUME "volume N";
    41 END_MOD "end mod";
    42 END_SAM "end sam";
    43 PLAY "play T";
    44 END_PLAY "end play";
    45 WAIT_THEN_PLAY "wait play T";
    46 WAIT_PLAY "wait play";
    47 BLANK "";
    48 SFX "sfx N";
    49 PLAY_SFX "play sfx T";
    50 OPEN "open (at) D";
    51 LOCKSELF "lockself";
    52 UNLOCKSELF "unlockself";
    53 SEND_DIR "send (at) D (to) L";
    54 ZAP "zap L N";
    55 RESTORE "restore L N";
    56 LOCKPLAYER "lockplayer";
    57 UNLOCKPLAYER "unlockplayer";
    58 LOCKPLAYER_NS "lockplayer ns";
    59 LOCKPLAYER_EW "lockplayer ew";
    60 LOCKPLAYER_ATTACK "lockplayer attack";
    61 MOVE_PLAYER "move player (to) D";
    62 MOVE_PLAYER_OR "move player (to) D (else) L";
    63 PUT_PLAYER_XY "put player (at) N N";
    66 IF_PLAYER_XY "if player (at) N N L";
    67 PUT_PLAYER_DIR "put player D";
    68 TRY "try D (else) L";
    69 ROTATECW "rotatecw";
    70 ROTATECCW "rotateccw";
    71 SWITCH "switch D (with) D";
    72 SHOOT "shoot (to) D";
    73 LAYBOMB "laybomb (to) D";
    74 LAYBOMB_HIGH "laybomb high (to) D";
    75 SHOOTMISSILE "shootmissile (to) D";
    76 SHOOTSEEKER "shootseeker (to) D";
    77 SPITFIRE "spitfire (to) D";
    78 LAZERWALL "lazerwall (to) D (for) N";
    79 PUT_XY "put C G P (at) N N";
    80 DIE_ITEM "die (as) (an) item";
    81 SEND_XY "send (at) N N (to) L";
    82 COPYROBOT_NAMED "copyrobot T";
    83 COPYROBOT_XY "copyrobot (at) N N";
    84 COPYROBOT_DIR "copyrobot (from) D";
    85 DUPLICATE_DIR "duplicate self (to) D";
    86 DUPLICATE_XY "duplicate self (at) N N";
    87 BULLETN "bulletn (is) H";
    88 BULLETS "bullets (is) H";
    89 BULLETE "bullete (is) H";
    90 BULLETW "bulletw (is) H";
    91 GIVEKEY "givekey C";
    92 GIVEKEY_OR "givekey C (else) L";
    93 TAKEKEY "takekey C";
    94 TAKEKEY_OR "takekey C (else) L";
    95 INC_RANDOM "inc V (by) random N (to) N";
    96 DEC_RANDOM "dec V (by) random N (to) N";
    97 SET_RANDOM "set V (to) random N (to) N";
    98 TRADE "trade N I (for) N I (else) L";
    99 SEND_DIR_OF_PLAYER "send (at) D (of) player (to) L";
    100 PUT_DIR_OF_PLAYER "put C G P (to) D (of) player";
    101 SLASH "/ T";
    102 MESSAGE "* T";
    103 BOX_TEXT "[ T";
    104 BOX_OPTION "? L T";
    105 BOX_OPTION_IF "? V L T";
    106 LABEL ": L";
    107 COMMENT ". T";
    108 ZAPPED_LABEL "| L";
    109 TELEPORT "teleport player (to) T (at) N N";
    110 SCROLLVIEW_DIR "scrollview (to) D (for) N";
    111 INPUT_STRING "input string T";
    112 IF_STRING "if string (is) T (then) L";
    113 IF_STRING_NOT "if string (is) not T (then) L";
    114 IF_STRING_MATCHES "if string matches T (then) L";
    115 PLAYER_CHAR "player char (is) H";
    116 BOX_COLORED "% T";
    117 BOX_CENTERED "& T";
    118 MOVE_ALL "move all C G P (to) D";
    119 COPY_XY "copy (at) N N (to) N N";
    120 SET_EDGE_COLOR "set edge color (to) C";
    121 BOARD_EXIT "board (to) (the) D (is) T";
    122 BOARD_NO_EXIT "board (to) (the) D none";
    123 CHAR_EDIT "char edit X (to) N N N N N N N N N N N N N N";
    124 BECOME_PUSHABLE "become pushable";
    125 BECOME_NONPUSHABLE "become nonpushable";
    126 BLIND "blind (for) N";
    127 FIREWALKER "firewalker (for) N";
    128 FREEZETIME "freezetime (for) N";
    129 SLOWTIME "slowtime (for) N";
    130 WIND "wind (for) N";
    131 AVALANCHE "avalanche";
    132 COPY_DIR "copy (from) D (to) D";
    133 BECOME_LAVAWALKER "become (a) lavawalker";
    134 BECOME_NONLAVAWALKER "become (a) nonlavawalker";
    135 CHANGE "change (from) C G P (to) C G P";
    136 PLAYERCOLOR "playercolor (is) C";
    137 BULLETCOLOR "bulletcolor (is) C";
    138 MISSILECOLOR "missilecolor (is) C";
    139 MESSAGE_ROW "message row (is) N";
    140 REL_SELF "rel (to) self";
    141 REL_PLAYER "rel (to) player";
    142 REL_COUNTERS "rel (to) counters";
    143 CHANGE_CHAR_ID "change char id N (to) H";
    144 JUMP_MOD_ORDER "jump (to) mod order N";
    145 ASK "ask T";
    146 FILLHEALTH "fillhealth";
    147 CHANGE_THICK_ARROW "change thick arrow char D (to) H";
    148 CHANGE_THIN_ARROW "change thin arrow char D (to) H";
    149 SET_MAXHEALTH "set maxhealth N";
    150 SAVE_POSITION "save player position";
    151 RESTORE_POSITION "restore player position";
    152 EXCHANGE_POSITION "exchange player position";
    153 MESSAGE_COLUMN "set mesg column (to) N";
    154 CENTER_MESSAGE "center mesg";
    155 CLEAR_MESSAGE "clear mesg";
    156 RESETVIEW "resetview";
    157 MOD_SAM "mod sam N N";
    158 VOLUME_TEXT "volume T";
    159 SCROLLBASE_COLOR "scrollbase color (is) C";
    160 SCROLLCORNER_COLOR "scrollcorner color (is) C";
    161 SCROLLTITLE_COLOR "scrolltitle color (is) C";
    162 SCROLLPOINTER_COLOR "scrollpointer color (is) C";
    163 SCROLLARROW_COLOR "scrollarrow color (is) C";
    164 VIEWPORT "viewport (is) (at) N N";
    165 VIEWPORT_SIZE "viewport size (is) N (by) N";
    166 OLD_MESSAGE_COLUMN "set mesg column (to) T";
    167 OLD_MESSAGE_ROW "message row (is) T";
    168 SAVE_POSITION_N "save player position (to) N";
    169 RESTORE_POSITION_N "restore player position (from) N";
    170 EXCHANGE_POSITION_N "exchange player position (with) N";
    171 RESTORE_POSITION_DUPLICATE "restore player position (from) N (and) duplicate self";
    172 EXCHANGE_POSITION_DUPLICATE "exchange player position (with) N (and) duplicate self";
    173 PLAYER_BULLETN "player bulletn (is) H";
    174 PLAYER_BULLETS "player bullets (is) H";
    175 PLAYER_BULLETE "player bullete (is) H";
    176 PLAYER_BULLETW "player bulletw (is) H";
    177 NEUTRAL_BULLETN "neutral bulletn (is) H";
    178 NEUTRAL_BULLETS "neutral bullets (is) H";
    179 NEUTRAL_BULLETE "neutral bullete (is) H";
    180 NEUTRAL_BULLETW "neutral bulletw (is) H";
    181 ENEMY_BULLETN "enemy bulletn (is) H";
    182 ENEMY_BULLETS "enemy bullets (is) H";
    183 ENEMY_BULLETE "enemy bullete (is) H";
    184 ENEMY_BULLETW "enemy bulletw (is) H";
    185 PLAYER_BULLETCOLOR "player bulletcolor (is) C";
    186 NEUTRAL_BULLETCOLOR "neutral bulletcolor (is) C";
    187 ENEMY_BULLETCOLOR "enemy bulletcolor (is) C";
    193 REL_SELF_FIRST "rel self first";
    194 REL_SELF_LAST "rel self last";
    195 REL_PLAYER_FIRST "rel player first";
    196 REL_PLAYER_LAST "rel player last";
    197 REL_COUNTERS_FIRST "rel counters first";
    198 REL_COUNTERS_LAST "rel counters last";
    199 MOD_FADE_OUT "mod fade out";
    200 MOD_FADE_IN "mod fade in T";
    201 COPY_BLOCK "copy block (at) N N (for) N (by) N (to) N N";
    202 CLIP_INPUT "clip input";
    203 PUSH "push (to) D";
    204 SCROLL_CHAR "scroll char X D";
    205 FLIP_CHAR "flip char X D";
    206 COPY_CHAR "copy char X (to) X";
    210 CHANGE_SFX "change sfx N (to) T";
    211 INTENSITY_ALL "color intensity (is) (at) N percent";
    212 INTENSITY "color intensity N (is) (at) N percent";
    213 COLOR_FADE_OUT "color fade out";
    214 COLOR_FADE_IN "color fade in";
    215 SET_COLOR "set color N (to) N N N";
    216 LOAD_CHAR_SET "load char set T";
    217 MULTIPLY "multiply V (by) N";
    218 DIVIDE "divide V (by) N";
    219 MODULO "modulo V (by) N";
    220 PLAYER_CHAR_DIR "player char D (is) H";
    222 LOAD_PALETTE "load palette T";
    224 MOD_FADE_TO "mod fade (to) N (by) N";
    225 SCROLLVIEW_POSITION "scrollview position N N";
    226 SWAP_WORLD "swap world T";
    227 IF_ALIGNEDROBOT "if alignedrobot (with) T (then) L";
    229 LOCKSCROLL "lockscroll";
    230 UNLOCKSCROLL "unlockscroll";
    231 IF_FIRST_STRING "if first string (is) T (then) L";
    232 PERSISTENT_GO "persistent go T";
    233 WAIT_MOD_FADE "wait (for) mod fade";
    235 ENABLE_SAVING "enable saving";
    236 DISABLE_SAVING "disable saving";
    237 SENSORONLY_SAVING "enable sensoronly saving";
    238 STATUS_COUNTER "status counter N (is) V";
    239 OVERLAY_ON "overlay (is) on";
    240 OVERLAY_STATIC "overlay (is) static";
    241 OVERLAY_TRANSPARENT "overlay (is) transparent";
    242 PUT_OVERLAY "put C H overlay (to) N N";
    243 COPY_OVERLAY_BLOCK "copy overlay block (at) N N (for) N (by) N (to) N N";
    245 CHANGE_OVERLAY "change overlay C H (to) C H";
    246 CHANGE_OVERLAY_COLOR "change overlay C (to) C";
    247 WRITE_OVERLAY "write overlay C T (at) N N";
    251 LOOP_START "loop start";
    252 LOOP "loop (for) N";
    253 ABORT_LOOP "abort loop";
    254 DISABLE_MESSAGE_EDGE "disable mesg edge";
    255 ENABLE_MESSAGE_EDGE "enable mesg edge";
}
