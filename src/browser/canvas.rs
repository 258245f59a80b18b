//! Pixels, as an element.

use super::{document, object};
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData, Node};

/// A square canvas that shows these bytes, four to a pixel.
pub fn painted(side: usize, bytes: &[u8]) -> Option<Node> {
    let image = ImageData::new_with_u8_clamped_array(Clamped(bytes), side as u32).ok()?;
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(side as u32);
    canvas.set_height(side as u32);
    // This keeps it off the GPU, where a phone may drop it while the tab is hidden.
    let options = object(&[("willReadFrequently", true.into())]);
    let context = canvas.get_context_with_context_options("2d", &options).ok()??;
    context.unchecked_into::<CanvasRenderingContext2d>().put_image_data(&image, 0.0, 0.0).ok()?;
    Some(canvas.into())
}
