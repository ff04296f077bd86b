//! One picture as a PNG.

use png::{ColorType, Compression, Encoder, EncodingError, Filter};

use super::{ClipError, Picture};

pub(super) fn encode(picture: &Picture, scale: i32) -> Result<Vec<u8>, ClipError> {
    let size = picture.size();
    let indexed = picture.indexed(size.bounds(), None, scale)?;
    let mut bytes = Vec::new();
    let mut encoder =
        Encoder::new(&mut bytes, (size.width * scale) as u32, (size.height * scale) as u32);
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(indexed.palette);
    encoder.set_compression(Compression::High);
    // Differences between palette indexes mean nothing.
    encoder.set_filter(Filter::NoFilter);

    let failure =
        |cause: EncodingError| ClipError(format!("the PNG could not be written: {cause}"));
    let mut writer = encoder.write_header().map_err(failure)?;
    writer.write_image_data(&indexed.indexes).map_err(failure)?;
    writer.finish().map_err(failure)?;
    Ok(bytes)
}
