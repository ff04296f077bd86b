//! Reading binary files.

use std::io::Cursor;

use super::{FileError, Result};

const CUT_SHORT: &str = "it is cut short";

/// The next bytes, without a copy.
pub fn take<'a>(file: &mut Cursor<&'a [u8]>, length: usize) -> Result<&'a [u8]> {
    let rest = usize::try_from(file.position()).ok().and_then(|start| file.get_ref().get(start..));
    let bytes =
        rest.and_then(|rest| rest.get(..length)).ok_or_else(|| FileError::new(CUT_SHORT))?;
    file.set_position(file.position() + length as u64);
    Ok(bytes)
}

/// Our layouts have no magic numbers or assertions, so they fail only at the data's end.
impl From<binrw::Error> for FileError {
    fn from(_: binrw::Error) -> Self {
        Self::new(CUT_SHORT)
    }
}
