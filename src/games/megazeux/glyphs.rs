use crate::screen::Face;
pub const FACE: Face = Face::PC;
