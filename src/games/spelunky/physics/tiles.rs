//! The room's cells, inside their ring of unbreakable blocks.

use enumset::{EnumSet, EnumSetType, enum_set, enum_set_union};

use super::area::Area;
use super::parts::Pieces;
use super::real::Real;
use crate::geometry::{Point, Size};

pub const CELL: i32 = 16;
/// In cells.
pub const LONGEST_SIDE: i32 = 256;

named! {
    /// In the order of their ids, which the hash uses.
    #[derive(EnumSetType)]
    #[enumset(no_super_impls, no_ops)]
    Tile {
        Empty = "empty", Block = "block", Water = "water", Lava = "lava", Ladder = "ladder",
        LadderTop = "ladder-top", Entrance = "entrance", Exit = "exit", Ice = "ice",
        Vine = "vine", VineTop = "vine-top", Trunk = "tree-trunk", TreeTop = "tree-top",
        Leaves = "leaves", Branch = "branch", Sign = "sign", Spikes = "spikes",
        ArrowTrap = "arrow-trap", SpearTrap = "spear-trap", SpringTrap = "spring-trap",
    }
}

named! {
    /// How a block looks.
    Style { Cave = "cave", Jungle = "jungle", Ice = "ice", Temple = "temple" }
}

/// The tiles that a test looks for.
#[derive(Clone, Copy)]
pub struct Terrain(EnumSet<Tile>);

macro_rules! terrain {
    ($($tile:ident)|*) => { Terrain(enum_set!($(Tile::$tile)|*)) };
}

impl Terrain {
    /// Any solid.
    pub const BLOCK: Self = terrain!(Block | Ice | Trunk | TreeTop | ArrowTrap | SpearTrap);
    pub const WATER: Self = terrain!(Water);
    pub const LAVA: Self = terrain!(Lava);
    pub const LIQUID: Self = terrain!(Water | Lava);
    pub const LADDER: Self = terrain!(Ladder | Vine | VineTop);
    /// A one-way floor.
    pub const TOP: Self = terrain!(LadderTop | Leaves | Branch);
    pub const CLIMBABLE: Self = terrain!(Ladder | Vine | VineTop | LadderTop);
    pub const EXIT: Self = terrain!(Exit);
    pub const TRUNK: Self = terrain!(Trunk | TreeTop);
    /// What holds up leaves.
    pub const CROWN: Self = terrain!(Trunk | TreeTop | Leaves);
    /// What keeps the liquid beside or above it from draining.
    pub const WATERTIGHT: Self = Self::BLOCK.or(Self::LIQUID);
    /// The cells that take turns, or that a rule goes through one by one.
    const LISTED: Self =
        terrain!(Trunk | TreeTop | Leaves | Branch | Spikes | ArrowTrap | SpearTrap | SpringTrap);
    pub const NONE: Self = Self(EnumSet::empty());

    pub const fn of(tile: Tile) -> Self {
        Self(enum_set!(tile))
    }

    pub const fn or(self, other: Self) -> Self {
        let (Self(own), Self(others)) = (self, other);
        Self(enum_set_union!(own, others))
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !self.0.is_disjoint(other.0)
    }
}

impl Tile {
    #[inline]
    pub fn is(self, terrain: Terrain) -> bool {
        terrain.0.contains(self)
    }
}

/// Counted from the ring's corner, so the board's first cell is 1, 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
}

impl Cell {
    pub const fn of(point: Point) -> Self {
        Self { column: point.x + 1, row: point.y + 1 }
    }

    pub const fn holding(x: i32, y: i32) -> Self {
        Self { column: x >> CELL.ilog2(), row: y >> CELL.ilog2() }
    }

    pub const fn point(self) -> Point {
        Point::new(self.column - 1, self.row - 1)
    }

    pub const fn beside(self, across: i32, down: i32) -> Self {
        Self { column: self.column + across, row: self.row + down }
    }

    pub const fn area(self) -> Area {
        Area::new(0, 0, CELL - 1, CELL - 1).shifted(self.column * CELL, self.row * CELL)
    }

    /// A position, from its top left corner.
    pub fn at(self, x: i32, y: i32) -> (Real, Real) {
        ((self.column * CELL + x).into(), (self.row * CELL + y).into())
    }

    pub fn middle(self) -> (Real, Real) {
        self.at(CELL / 2, CELL / 2)
    }

    /// Those that an area reaches, in reading order.
    #[inline]
    pub fn within(area: Area) -> Cells {
        let (first, last) =
            (Self::holding(area.left, area.top), Self::holding(area.right, area.bottom));
        Cells { next: first, first_column: first.column, last }
    }
}

pub struct Cells {
    next: Cell,
    first_column: i32,
    last: Cell,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let Self { next: cell, first_column, last } = *self;
        self.next = if cell.column < last.column {
            cell.beside(1, 0)
        } else {
            Cell { column: first_column, row: cell.row + 1 }
        };
        (cell.row <= last.row && cell.column <= last.column).then_some(cell)
    }
}

/// Whatever reaches neither of these areas is asleep, and no test finds it.
#[derive(Clone, Copy)]
pub struct Awake(pub [Area; 2]);

impl Awake {
    pub const ALL: Self = Self([Area::new(i32::MIN, i32::MIN, i32::MAX, i32::MAX); 2]);

    #[inline]
    pub fn reaches(&self, area: Area) -> bool {
        self.0[0].meets(area) || self.0[1].meets(area)
    }
}

#[derive(Clone, Copy)]
pub struct Square {
    /// Its tile, and water if that is flooded.
    layers: EnumSet<Tile>,
    pub tile: Tile,
    /// Each tile has its own use for these two, such as a block's style and a trap's wait.
    pub variant: u8,
    pub count: u8,
    /// It holds water as well.
    pub is_flooded: bool,
}

impl Square {
    /// Of an empty cell that was blasted or drained. No moss is drawn on the floor that it laid bare.
    const CLEARED: u8 = 1;
    const RING: Self = Self::of(Tile::Block, 0);

    pub const fn of(tile: Tile, variant: u8) -> Self {
        Self { layers: enum_set!(tile), tile, variant, count: 0, is_flooded: false }
    }

    pub fn flooded(self, is_flooded: bool) -> Self {
        let mut layers = EnumSet::only(self.tile);
        if is_flooded {
            layers.insert(Tile::Water);
        }
        Self { layers, is_flooded, ..self }
    }
}

#[derive(Clone)]
pub struct Tiles {
    size: Size,
    cells: Vec<Square>,
    /// Every tile that the room has had.
    pub present: Terrain,
    /// The cells that held a listed tile after the last edit, in reading order.
    listed: Vec<Cell>,
    is_list_stale: bool,
    pub pieces: Pieces,
    pub awake: Awake,
    /// From the breaking of any block until a sweep removes no liquid.
    pub is_draining: bool,
}

impl Tiles {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            cells: vec![Square::of(Tile::Empty, 0); size.area() as usize],
            present: Terrain::of(Tile::Block),
            listed: Vec::new(),
            is_list_stale: false,
            pieces: Pieces::default(),
            awake: Awake::ALL,
            is_draining: false,
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The pixels inside the ring.
    pub fn inside(&self) -> Area {
        Area::new(CELL, CELL, (self.size.width + 1) * CELL - 1, (self.size.height + 1) * CELL - 1)
    }

    /// In pixels, with the ring.
    pub fn room_size(&self) -> Size {
        Size::new((self.size.width + 2) * CELL, (self.size.height + 2) * CELL)
    }

    #[inline]
    fn index(&self, cell: Cell) -> Option<usize> {
        let (Point { x, y }, Size { width, height }) = (cell.point(), self.size);
        let is_inside = (x as u32) < width as u32 && (y as u32) < height as u32;
        is_inside.then(|| (y * width + x) as usize)
    }

    pub fn is_ring(&self, cell: Cell) -> bool {
        self.index(cell).is_none()
    }

    /// The ring is the oldest, and the rest are made in reading order.
    pub fn age(&self, cell: Cell) -> u32 {
        self.index(cell).map_or(0, |index| index as u32 + 1)
    }

    /// Asleep or not.
    #[inline]
    pub fn square(&self, cell: Cell) -> &Square {
        self.index(cell).map_or(&Square::RING, |index| &self.cells[index])
    }

    /// For a change to its variant or its count.
    pub fn square_mut(&mut self, cell: Cell) -> &mut Square {
        let index = self.index(cell).expect("no rule changes the ring");
        &mut self.cells[index]
    }

    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.square(cell).tile
    }

    /// Those of this terrain that a cell holds.
    #[inline]
    pub fn layers(&self, cell: Cell, terrain: Terrain) -> EnumSet<Tile> {
        self.square(cell).layers & terrain.0
    }

    #[inline]
    pub fn is(&self, cell: Cell, terrain: Terrain) -> bool {
        !self.layers(cell, terrain).is_empty()
    }

    pub fn is_wet(&self, cell: Cell) -> bool {
        self.is(cell, Terrain::WATER)
    }

    /// Of a block.
    pub fn style(&self, cell: Cell) -> Style {
        Style::ALL[usize::from(self.square(cell).variant) % Style::ALL.len()]
    }

    /// In reading order.
    pub fn all(&self) -> &[Square] {
        &self.cells
    }

    pub fn set(&mut self, cell: Cell, square: Square) {
        if let Some(index) = self.index(cell) {
            self.cells[index] = square;
            self.present.0 |= square.layers;
            self.is_list_stale |= square.tile.is(Terrain::LISTED);
        }
    }

    /// Takes one layer away, and leaves the other.
    pub fn clear(&mut self, cell: Cell, tile: Tile) {
        let square = *self.square(cell);
        let left = match square.tile {
            own if own != tile => square.flooded(false),
            own if square.is_flooded && own != Tile::Water => Square::of(Tile::Water, 0),
            _ => Square::of(Tile::Empty, Square::CLEARED),
        };
        self.set(cell, left);
    }

    pub fn was_cleared(&self, cell: Cell) -> bool {
        matches!(self.square(cell), Square { tile: Tile::Empty, variant: Square::CLEARED, .. })
    }

    /// The next cell of a listed terrain that is awake, from a place in the list on.
    pub fn next_listed(&mut self, terrain: Terrain, place: &mut usize) -> Option<Cell> {
        if !self.present.meets(terrain) {
            return None;
        }
        if *place == 0 && std::mem::take(&mut self.is_list_stale) {
            let cells = Cell::within(self.inside());
            self.listed = cells.filter(|&cell| self.is(cell, Terrain::LISTED)).collect();
        }
        while let Some(&cell) = self.listed.get(*place) {
            *place += 1;
            if self.is(cell, terrain) && self.awake.reaches(cell.area()) {
                return Some(cell);
            }
        }
        None
    }

    pub fn footprint(&self) -> usize {
        size_of_val(&self.cells[..]) + size_of_val(&self.listed[..]) + self.pieces.footprint()
    }

    /// The pixels of a cell that count as one of its tiles.
    pub fn box_of(&self, cell: Cell, tile: Tile) -> Area {
        let area = cell.area();
        if tile.is(Terrain::WATERTIGHT) {
            return area;
        }
        let boxes = tile.spec().boxes;
        let variant = usize::from(self.square(cell).variant);
        let [left, top, right, bottom] = boxes[variant.min(boxes.len() - 1)].map(i32::from);
        Area::new(left, top, right, bottom).shifted(area.left, area.top)
    }

    /// Those pixels, if the cell has this terrain and is awake.
    #[inline(always)]
    fn solid_part(&self, cell: Cell, terrain: Terrain) -> Option<Area> {
        let layers = self.layers(cell, terrain);
        if layers.is_empty() || !self.awake.reaches(cell.area()) {
            return None;
        }
        let is_full = layers.is_subset(Terrain::WATERTIGHT.0);
        Some(if is_full { cell.area() } else { self.box_of(cell, self.tile(cell)) })
    }

    /// Whether a cell or a thing may be of this terrain. Most tests for a rare one end here.
    #[inline(always)]
    pub fn may_have(&self, terrain: Terrain) -> bool {
        terrain.meets(self.present) || !self.pieces.are_none()
    }

    /// As a contact or a touch does, which heeds a falling platform's outline.
    #[inline(always)]
    pub fn reaches(&self, terrain: Terrain, area: Area) -> bool {
        self.may_have(terrain) && self.reaches_any(terrain, area)
    }

    #[inline(never)]
    fn reaches_any(&self, terrain: Terrain, area: Area) -> bool {
        for cell in Cell::within(area) {
            if self.solid_part(cell, terrain).is_some_and(|part| part.meets(area)) {
                return true;
            }
        }
        !self.pieces.are_none() && self.touches_piece(terrain, area)
    }

    /// The same for blocks, which fill their cells. Most of a step is spent here, on areas so small
    /// that their corners are all their cells.
    #[inline(always)]
    pub fn reaches_block(&self, area: Area) -> bool {
        let (first, last) =
            (Cell::holding(area.left, area.top), Cell::holding(area.right, area.bottom));
        let (across, down) = (last.column - first.column, last.row - first.row);
        if !matches!((across, down), (0..=1, 0..=1)) || !self.pieces.are_none() {
            return self.reaches_any(Terrain::BLOCK, area);
        }
        self.is_awake_block(first)
            || across > 0 && self.is_awake_block(first.beside(1, 0))
            || down > 0 && self.is_awake_block(first.beside(0, 1))
            || across > 0 && down > 0 && self.is_awake_block(last)
    }

    #[inline(always)]
    fn is_awake_block(&self, cell: Cell) -> bool {
        self.is(cell, Terrain::BLOCK) && self.awake.reaches(cell.area())
    }

    #[inline(never)]
    fn touches_piece(&self, terrain: Terrain, area: Area) -> bool {
        self.any_piece(terrain, area, &mut |part| part.touches(area))
    }

    #[inline(always)]
    pub fn has(&self, terrain: Terrain, x: Real, y: Real) -> bool {
        self.may_have(terrain) && self.holds_point(terrain, x, y)
    }

    #[inline(never)]
    fn holds_point(&self, terrain: Terrain, x: Real, y: Real) -> bool {
        let cell = Cell::holding(x.round(), y.round());
        // QUIRK(a_point_between_two_cells_is_in_neither): a point is not rounded, and a cell ends
        // on its last whole pixel, so a fish that aims at x = 191.5 finds no water and sticks.
        // Evidence: the recording objects/piranha.
        self.solid_part(cell, terrain).is_some_and(|it| it.holds(x, y))
            || !self.pieces.are_none() && self.piece_holds(terrain, x, y)
    }

    #[inline(never)]
    fn piece_holds(&self, terrain: Terrain, x: Real, y: Real) -> bool {
        self.any_piece(terrain, Area::around(x, y, 0), &mut |part| part.area.holds(x, y))
    }

    #[inline]
    pub fn block_at(&self, x: Real, y: Real) -> bool {
        self.holds_point(Terrain::BLOCK, x, y)
    }

    #[inline]
    pub fn liquid_at(&self, x: Real, y: Real) -> bool {
        self.has(Terrain::LIQUID, x, y)
    }
}
