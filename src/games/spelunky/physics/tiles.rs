//! The room's cells, inside their ring of unbreakable blocks.

use enumset::{EnumSet, EnumSetType, enum_set};

use super::area::Area;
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
        LadderTop = "ladder-top", Entrance = "entrance", Exit = "exit",
    }
}

named! {
    /// How a block looks.
    Style { Cave = "cave", Jungle = "jungle", Ice = "ice", Temple = "temple" }
}

/// The tiles that a test looks for.
#[derive(Clone, Copy)]
pub struct Terrain(EnumSet<Tile>);

impl Terrain {
    pub const BLOCK: Self = Self(enum_set!(Tile::Block));
    pub const WATER: Self = Self(enum_set!(Tile::Water));
    pub const LAVA: Self = Self(enum_set!(Tile::Lava));
    pub const LIQUID: Self = Self(enum_set!(Tile::Water | Tile::Lava));
    pub const LADDER: Self = Self(enum_set!(Tile::Ladder));
    pub const TOP: Self = Self(enum_set!(Tile::LadderTop));
    pub const CLIMBABLE: Self = Self(enum_set!(Tile::Ladder | Tile::LadderTop));
    pub const EXIT: Self = Self(enum_set!(Tile::Exit));
    /// What keeps the liquid beside or above it from draining.
    pub const WATERTIGHT: Self = Self(enum_set!(Tile::Block | Tile::Water | Tile::Lava));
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
    pub fn within(area: Area) -> impl Iterator<Item = Self> {
        let (first, last) =
            (Self::holding(area.left, area.top), Self::holding(area.right, area.bottom));
        (first.row..last.row + 1).flat_map(move |row| {
            (first.column..last.column + 1).map(move |column| Self { column, row })
        })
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
struct Square {
    tile: Tile,
    style: Style,
    /// It was blasted or drained, so no moss is drawn on the floor that it laid bare.
    was_cleared: bool,
}

impl Square {
    const fn of(tile: Tile, style: Style) -> Self {
        Self { tile, style, was_cleared: false }
    }
}

#[derive(Clone)]
pub struct Tiles {
    size: Size,
    cells: Vec<Square>,
    pub awake: Awake,
    /// From the breaking of any block until a sweep removes no liquid.
    pub is_draining: bool,
}

impl Tiles {
    pub fn new(size: Size) -> Self {
        let cells = vec![Square::of(Tile::Empty, Style::Cave); size.area() as usize];
        Self { size, cells, awake: Awake::ALL, is_draining: false }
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

    /// Asleep or not.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.index(cell).map_or(Tile::Block, |index| self.cells[index].tile)
    }

    pub fn style(&self, cell: Cell) -> Style {
        self.index(cell).map_or(Style::Cave, |index| self.cells[index].style)
    }

    /// In reading order.
    pub fn all(&self) -> impl Iterator<Item = Tile> {
        self.cells.iter().map(|square| square.tile)
    }

    pub fn set(&mut self, cell: Cell, tile: Tile, style: Style) {
        if let Some(index) = self.index(cell) {
            self.cells[index] = Square::of(tile, style);
        }
    }

    pub fn clear(&mut self, cell: Cell) {
        if let Some(index) = self.index(cell) {
            self.cells[index] =
                Square { was_cleared: true, ..Square::of(Tile::Empty, Style::Cave) };
        }
    }

    pub fn was_cleared(&self, cell: Cell) -> bool {
        self.index(cell).is_some_and(|index| self.cells[index].was_cleared)
    }

    pub fn footprint(&self) -> usize {
        size_of_val(&self.cells[..])
    }

    /// The pixels of a cell that count as this terrain.
    #[inline]
    pub fn part(&self, cell: Cell, terrain: Terrain) -> Option<Area> {
        let tile = Some(self.tile(cell)).filter(|tile| tile.is(terrain))?;
        let (area, inset) = (cell.area(), i32::from(tile == Tile::Ladder));
        self.awake.reaches(area).then_some(Area {
            left: area.left + inset,
            right: area.right - inset,
            ..area
        })
    }

    /// The first cell of this terrain that an area reaches.
    pub fn reached(&self, terrain: Terrain, area: Area) -> Option<Cell> {
        // Most of a step is spent here, and plain loops are cheaper than `Cell::within`.
        let (first, last) =
            (Cell::holding(area.left, area.top), Cell::holding(area.right, area.bottom));
        for row in first.row..last.row + 1 {
            for column in first.column..last.column + 1 {
                let cell = Cell { column, row };
                if self.part(cell, terrain).is_some_and(|part| part.meets(area)) {
                    return Some(cell);
                }
            }
        }
        None
    }

    pub fn reaches(&self, terrain: Terrain, area: Area) -> bool {
        self.reached(terrain, area).is_some()
    }

    /// The cell of this terrain that holds a point.
    pub fn holding(&self, terrain: Terrain, x: Real, y: Real) -> Option<Cell> {
        // QUIRK(a_point_between_two_cells_is_in_neither): a point is not rounded, and a cell ends
        // on its last whole pixel, so a fish that aims at x = 191.5 finds no water and sticks.
        // Evidence: the recording objects/piranha.
        let cell = Cell::holding(x.round(), y.round());
        self.part(cell, terrain)?.holds(x, y).then_some(cell)
    }

    pub fn has(&self, terrain: Terrain, x: Real, y: Real) -> bool {
        self.holding(terrain, x, y).is_some()
    }

    pub fn block_at(&self, x: Real, y: Real) -> bool {
        self.has(Terrain::BLOCK, x, y)
    }

    pub fn liquid_at(&self, x: Real, y: Real) -> bool {
        self.has(Terrain::LIQUID, x, y)
    }
}
