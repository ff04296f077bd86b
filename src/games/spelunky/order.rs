//! The one list of kinds, in the order in which they take their turns and meet each other.

use enumset::EnumSetType;

use super::equipment as gear;
use super::spec::Spec;
use super::{items, monsters, player, ropes, shots, terrain, traps, treasure, weapons};

macro_rules! order {
    ($($(($other:ident))* $kind:ident: $spec:path,)*) => {
        #[derive(Debug, EnumSetType)]
        pub enum Kind { $($kind),* }

        /// A place in the order. Those in brackets are no things, but have turns or touches too.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Rank { $($($other,)* $kind),* }

        pub const KINDS: &[Kind] = &[$(Kind::$kind),*];
        pub const RANKS: &[(Rank, Option<Kind>)] =
            &[$($((Rank::$other, None),)* (Rank::$kind, Some(Kind::$kind))),*];
        pub const RANKS_OF_KINDS: &[Rank] = &[$(Rank::$kind),*];
        pub static SPECS: [&Spec; KINDS.len()] = [$(&$spec),*];
    };
}

order! {
    (Clock)
    Player: player::SPEC,
    (CaveBlocks)
    Caveman: monsters::caveman::SPEC,
    Bat: monsters::bat::SPEC,
    Spider: monsters::spider::SPEC,
    HangingSpider: monsters::spider::HANGING,
    Explosion: items::explosion::SPEC,
    Rock: items::rock::SPEC,
    Bomb: items::bomb::SPEC,
    GoldNugget: treasure::gold::NUGGET,
    GoldChunk: treasure::gold::CHUNK,
    (RightArrowTraps)
    Arrow: items::arrow::SPEC,
    PushBlock: terrain::push_block::SPEC,
    RopeEnd: ropes::end::SPEC,
    RopePiece: ropes::piece::SPEC,
    Hook: ropes::piece::HOOK,
    Chest: treasure::chest::SPEC,
    (JungleBlocks)
    (Water)
    Piranha: monsters::piranha::SPEC,
    FishBone: items::fish_bone::SPEC,
    BigRuby: treasure::gems::BIG_RUBY,
    BigSapphire: treasure::gems::BIG_SAPPHIRE,
    BigEmerald: treasure::gems::BIG_EMERALD,
    Ruby: treasure::gems::RUBY,
    Sapphire: treasure::gems::SAPPHIRE,
    Emerald: treasure::gems::EMERALD,
    (IceCaveBlocks)
    (Ice)
    FallingPlatform: terrain::falling_platform::SPEC,
    Ufo: monsters::ufo::SPEC,
    Idol: treasure::idol::SPEC,
    Boulder: traps::boulder::SPEC,
    (SpearTrapTops)
    Spears: traps::spear_trap::SPEARS,
    (SpearTrapBottoms)
    Mantrap: monsters::mantrap::SPEC,
    Laser: shots::laser::SPEC,
    SmashTrap: traps::smash_trap::SPEC,
    BombBag: treasure::supplies::BOMB_BAG,
    Snake: monsters::snake::SPEC,
    (View)
    Frog: monsters::frog::SPEC,
    Damsel: items::damsel::SPEC,
    (Glances)
    Yeti: monsters::yeti::SPEC,
    (Lava)
    Lash: player::whip::LASH,
    (Trunks)
    (Leaves)
    (Branches)
    Hawkman: monsters::hawkman::SPEC,
    GoldBar: treasure::gold::BAR,
    GoldBars: treasure::gold::BARS,
    Crate: treasure::wooden_crate::SPEC,
    Backswing: player::whip::BACKSWING,
    (TempleBlocks)
    Flare: items::flare::SPEC,
    Jar: items::jar::SPEC,
    Alien: monsters::alien::SPEC,
    Pilot: monsters::pilot::SPEC,
    MagmaMan: monsters::magma_man::SPEC,
    Magma: monsters::magma::SPEC,
    Fire: ropes::fire::SPEC,
    Skeleton: monsters::skeleton::SPEC,
    AlienLord: monsters::alien_lord::SPEC,
    Bones: items::bones::SPEC,
    Skull: items::skull::SPEC,
    PsychicWave: shots::psychic_wave::SPEC,
    Shopkeeper: monsters::shopkeeper::SPEC,
    Bullet: shots::bullet::SPEC,
    Shotgun: weapons::shotgun::SPEC,
    RopePile: treasure::supplies::ROPE_PILE,
    ThinIce: terrain::thin_ice::SPEC,
    (LeftArrowTraps)
    Canopy: gear::parachute::CANOPY,
    Machete: weapons::machete::SPEC,
    Slash: weapons::machete::SLASH,
    MacheteBack: weapons::machete::BACK,
    Pistol: weapons::pistol::SPEC,
    BombBox: treasure::supplies::BOMB_BOX,
    Paste: gear::paste::SPEC,
    Parachute: gear::parachute::SPEC,
    SpringShoes: gear::spring_shoes::SPEC,
    Compass: gear::compass::SPEC,
    Mattock: weapons::mattock::SPEC,
    MattockBack: weapons::mattock::BACK,
    MattockFront: weapons::mattock::FRONT,
    Ghost: monsters::ghost::SPEC,
    Spectacles: gear::spectacles::SPEC,
    Jetpack: gear::jetpack::SPEC,
    Cape: gear::cape::SPEC,
    Zombie: monsters::zombie::SPEC,
    DeadFish: monsters::dead_fish::SPEC,
    Gloves: gear::gloves::SPEC,
    HangingGiantSpider: monsters::giant_spider::HANGING,
    GiantSpider: monsters::giant_spider::SPEC,
    WebBall: shots::web_ball::SPEC,
    Web: terrain::web::SPEC,
    MattockHead: weapons::mattock::HEAD,
    WebCannon: weapons::web_cannon::SPEC,
    Bow: weapons::bow::SPEC,
    TombLord: monsters::tomb_lord::SPEC,
    Fly: shots::fly::SPEC,
    Monkey: monsters::monkey::SPEC,
    LockedChest: treasure::locked_chest::SPEC,
    Key: items::key::SPEC,
    UdjatEye: gear::udjat_eye::SPEC,
    Sceptre: weapons::sceptre::SPEC,
    Wave: shots::wave::SPEC,
    Wreck: monsters::ufo::WRECK,
    Mitt: gear::mitt::SPEC,
    Diamond: treasure::gems::DIAMOND,
    Teleporter: weapons::teleporter::SPEC,
    (SpringTraps)
    SpikeShoes: gear::spike_shoes::SPEC,
    YetiKing: monsters::yeti_king::SPEC,
    IceBlock: terrain::push_block::ICE_BLOCK,
    FireFrog: monsters::fire_frog::SPEC,
    CrystalSkull: treasure::idol::CRYSTAL_SKULL,
    Megamouth: monsters::megamouth::SPEC,
    FrogBomb: monsters::fire_frog::FROG_BOMB,
    Vampire: monsters::vampire::SPEC,
    Beam: traps::arrow_trap::BEAM,
}
