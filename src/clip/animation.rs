//! A looping GIF, from one picture a tick.

use std::fmt::Display;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::{ClipError, Picture, limits};
use crate::geometry::Size;

/// GIF times are in hundredths of a second.
type Time = u32;

/// Browsers stretch a shorter delay to a tenth of a second.
const SHORTEST_DELAY: Time = 2;

pub struct Animation {
    /// Gone once the file is finished.
    encoder: Option<Encoder<Vec<u8>>>,
    scale: i32,
    ticks_per_second: f64,
    ticks: u32,
    frames: u32,
    /// What the frames written so far leave on screen.
    shown: Option<Picture>,
    /// The latest picture and its start. Its delay is known only when another replaces it.
    waiting: Option<(Picture, Time)>,
}

impl Animation {
    pub fn new(size: Size, scale: i32, ticks_per_second: f64) -> Result<Self, ClipError> {
        let (width, height) = ((size.width * scale) as u16, (size.height * scale) as u16);
        let mut encoder = Encoder::new(Vec::new(), width, height, &[]).map_err(failure)?;
        encoder.set_repeat(Repeat::Infinite).map_err(failure)?;
        let encoder = Some(encoder);
        Ok(Self {
            encoder,
            scale,
            ticks_per_second,
            ticks: 0,
            frames: 0,
            shown: None,
            waiting: None,
        })
    }

    /// Shows a picture for one tick.
    pub fn add(&mut self, picture: Picture) -> Result<(), ClipError> {
        let now = self.now();
        self.ticks += 1;
        match &mut self.waiting {
            Some((waiting, _)) if *waiting == picture => {}
            Some((waiting, start)) if now - *start < SHORTEST_DELAY => *waiting = picture,
            _ => {
                self.write_waiting(now)?;
                self.waiting = Some((picture, now));
            }
        }
        Ok(())
    }

    /// Shows a picture for about that long.
    pub fn hold(&mut self, picture: Picture, seconds: f64) -> Result<(), ClipError> {
        self.add(picture)?;
        self.ticks += (seconds * self.ticks_per_second) as u32;
        Ok(())
    }

    pub fn seconds(&self) -> f64 {
        f64::from(self.ticks) / self.ticks_per_second
    }

    /// The file, and how many frames it has.
    pub fn finish(&mut self) -> Result<(Vec<u8>, u32), ClipError> {
        self.write_waiting(self.now())?;
        let encoder = self.encoder.take().ok_or_else(finished)?;
        Ok((encoder.into_inner().map_err(failure)?, self.frames))
    }

    /// Each time is rounded by itself, so that the errors never add up.
    fn now(&self) -> Time {
        libm::round(f64::from(self.ticks) * 100.0 / self.ticks_per_second) as Time
    }

    fn write_waiting(&mut self, end: Time) -> Result<(), ClipError> {
        let Some((picture, start)) = self.waiting.take() else {
            return Ok(());
        };
        let changes = self.shown.as_ref().and_then(|shown| picture.changes_from(shown));
        let area = changes.unwrap_or(picture.size().bounds());
        let indexed = picture.indexed(area, self.shown.as_ref(), self.scale)?;
        let area = area.to_pixels(Size::new(self.scale, self.scale));
        let frame = Frame {
            delay: (end - start).clamp(SHORTEST_DELAY, u16::MAX.into()) as u16,
            dispose: DisposalMethod::Keep,
            transparent: indexed.transparent,
            left: area.x as u16,
            top: area.y as u16,
            width: area.width as u16,
            height: area.height as u16,
            palette: Some(indexed.palette),
            buffer: indexed.indexes.into(),
            ..Frame::default()
        };
        let encoder = self.encoder.as_mut().ok_or_else(finished)?;
        encoder.write_frame(&frame).map_err(failure)?;
        if encoder.get_ref().len() > limits::BYTES {
            let (limit, advice) = (limits::BYTES >> 20, limits::ADVICE);
            return Err(ClipError(format!(
                "the GIF has passed the limit of {limit} MiB; {advice}"
            )));
        }
        self.frames += 1;
        self.shown = Some(picture);
        Ok(())
    }
}

fn failure(cause: impl Display) -> ClipError {
    ClipError(format!("the GIF could not be written: {cause}"))
}

fn finished() -> ClipError {
    failure("it is already finished")
}
