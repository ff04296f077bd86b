//! What a viewer would show of a file.

use tickscope::Simulation;
use tickscope::geometry::{Rect, Size};

#[derive(Clone, PartialEq)]
pub struct Image {
    pub size: Size,
    pub pixels: Vec<[u8; 4]>,
}

pub struct Frame {
    pub image: Image,
    /// In hundredths of a second.
    pub start: u32,
    pub delay: u32,
    /// The part that the file stores, and how many of its pixels are not transparent.
    pub stored: Rect,
    pub painted: usize,
}

impl Image {
    pub fn framebuffer(simulation: &mut Simulation) -> Self {
        let screen = simulation.draw();
        Self { size: screen.view().size(), pixels: screen.rgba().as_chunks().0.to_vec() }
    }

    pub fn part(&self, area: Rect) -> Self {
        let pixel =
            |at: tickscope::geometry::Point| self.pixels[(at.y * self.size.width + at.x) as usize];
        Self { size: area.size(), pixels: area.points().map(pixel).collect() }
    }

    pub fn enlarged(&self, scale: i32) -> Self {
        let size = Size::new(self.size.width * scale, self.size.height * scale);
        let places = size.bounds().points().map(|at| at.y / scale * self.size.width + at.x / scale);
        Self { size, pixels: places.map(|place| self.pixels[place as usize]).collect() }
    }
}

pub fn gif_frames(bytes: &[u8]) -> Vec<Frame> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    options.check_frame_consistency(true);
    let mut decoder = options.read_info(bytes).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let size = Size::new(decoder.width().into(), decoder.height().into());
    let mut image = Image { size, pixels: vec![[0; 4]; size.area() as usize] };
    let (mut frames, mut start) = (Vec::new(), 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
        let [x, y, width, height] =
            [frame.left, frame.top, frame.width, frame.height].map(i32::from);
        let stored = Rect::new(x, y, width, height);
        let mut painted = 0;
        for (at, pixel) in stored.points().zip(frame.buffer.as_chunks::<4>().0) {
            if pixel[3] != 0 {
                image.pixels[(at.y * size.width + at.x) as usize] = *pixel;
                painted += 1;
            }
        }
        let delay = frame.delay.into();
        frames.push(Frame { image: image.clone(), start, delay, stored, painted });
        start += delay;
    }
    frames
}

/// What is on screen in the middle of a tick, counted from the clip's first.
pub fn during(frames: &[Frame], tick: u32, ticks_per_second: f64) -> &Image {
    let time = (f64::from(tick) + 0.5) * 100.0 / ticks_per_second;
    &frames.iter().rfind(|frame| f64::from(frame.start) <= time).unwrap().image
}

pub fn png_image(bytes: &[u8]) -> Image {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut buffer = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut buffer).unwrap();
    let size = Size::new(info.width as i32, info.height as i32);
    Image { size, pixels: buffer.as_chunks().0.to_vec() }
}
