//! The package's public class. `docs/javascript.md` describes it.

use wasm_bindgen::prelude::*;

use super::{to_js, whole};
use crate::engine::View;
use crate::geometry::{Point, Rect};
use crate::scene::{Edit, SceneError};
use crate::text;

/// A running scene.
#[wasm_bindgen]
pub struct Simulation(crate::Simulation);

#[wasm_bindgen]
impl Simulation {
    /// Throws an Error with `line`, `column` and `cause` if the scene is wrong.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] scene: JsValue,
    ) -> Result<Simulation, SceneError> {
        crate::Simulation::parse(&string("the scene", &scene)?).map(Self)
    }

    /// Runs one tick. A run that has stopped stays as it is, and `observe()` says why.
    pub fn tick(&mut self) {
        // The cause is kept in the state.
        let _ = self.0.tick();
    }

    /// Puts a thing, written as after the character in a `legend` line.
    pub fn set_cell(
        &mut self,
        x: f64,
        y: f64,
        #[wasm_bindgen(unchecked_param_type = "string")] thing: JsValue,
    ) -> Result<(), SceneError> {
        let thing = text::parse_thing(self.0.catalogue(), &string("the thing", &thing)?)?;
        self.edit(Edit::Put(Point::new(whole("x", x)?, whole("y", y)?), thing))
    }

    /// Changes a setting, with a value written as in a `set` line.
    pub fn set_setting(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string | number | boolean")] value: JsValue,
    ) -> Result<(), SceneError> {
        let value = match value.as_f64().or(value.as_bool().map(f64::from)) {
            Some(number) if number.is_finite() => text::write_number(number),
            _ => string("the value", &value)?,
        };
        let (setting, value) =
            text::parse_setting(self.0.catalogue(), &string("the name", &name)?, &value)?;
        self.edit(Edit::Set(setting.field.name, value))
    }

    /// Chooses the cells that the framebuffer shows. An overview has one pixel a cell.
    pub fn set_view(&mut self, x: i32, y: i32, width: i32, height: i32, overview: Option<bool>) {
        let cells = Rect::new(x, y, width, height);
        self.0.set_view(Some(match overview {
            Some(true) => View::Overview(cells),
            _ => View::Pixels(cells.to_pixels(self.0.catalogue().cell)),
        }));
    }

    /// Draws this tick, and gives the address of its RGBA bytes in the wasm's memory.
    pub fn framebuffer_ptr(&mut self) -> *const u8 {
        self.0.draw().rgba().as_ptr()
    }

    pub fn framebuffer_width(&self) -> i32 {
        self.0.view().area().width
    }

    pub fn framebuffer_height(&self) -> i32 {
        self.0.view().area().height
    }

    #[wasm_bindgen(unchecked_return_type = "Observation")]
    pub fn observe(&self) -> JsValue {
        to_js(&self.0.observe())
    }

    /// Text that replays to this state.
    pub fn to_scene(&self) -> String {
        self.0.to_scene()
    }
}

impl Simulation {
    fn edit(&mut self, edit: Edit) -> Result<(), SceneError> {
        self.0.edit(edit)?;
        self.0.end_notes();
        Ok(())
    }
}

/// The generated glue would trap on an argument that is no string.
fn string(what: &str, value: &JsValue) -> Result<String, SceneError> {
    value.as_string().ok_or_else(|| SceneError::on_line(0, format!("{what} must be a string")))
}
