//! The colours of the table: the more a player is favoured, the more of their colour.

use super::Zoom;
use penney::Table;
use penney::page::Work;

/// For a cell or node where player 2 gains this much at even stakes.
pub fn heat_class(edge: f64) -> &'static str {
    let strength = [0.001, 0.22, 0.45].iter().filter(|&&step| edge.abs() > step).count();
    if edge < 0.0 {
        ["", "p1 heat1", "p1 heat2", "p1 heat3"][strength]
    } else {
        ["", "p2 heat1", "p2 heat2", "p2 heat3"][strength]
    }
}

/// A square picture, with four bytes for each pixel: red, green, blue and opacity.
pub struct Pixels {
    pub side: usize,
    pub bytes: Vec<u8>,
}

pub async fn heat_map(table: &Table, zoom: Zoom, work: &Work) -> Pixels {
    // A screen shows no more than 512 pixels of it, and a million would hold up the browser.
    let cells = zoom.span;
    let (top, left) = zoom.corner;
    let step = cells.div_ceil(512);
    let side = cells.div_ceil(step);
    let palette = std::array::from_fn(|shade| colour(shade as u8));
    let mut pixels = vec![[0; 4]; side * side];
    for (rows, line) in table.rows()[top..][..cells].chunks(step).zip(pixels.chunks_mut(side)) {
        let [upper, lower] = [0, rows.len() - 1].map(|row| &rows[row].edges[left..][..cells]);
        shade_line(upper, lower, step, &palette, line);
        work.spend(6 * side as u64).await;
    }
    Pixels { side, bytes: pixels.into_flattened() }
}

/// Shade 128 is an even game, and those above it favour player 2.
fn colour(shade: u8) -> [u8; 4] {
    const PAPER: [f32; 3] = [251.0, 248.0, 241.0];
    const PLAYERS: [[f32; 3]; 2] = [[21.0, 87.0, 176.0], [180.0, 68.0, 10.0]];
    // The square root brings out the fine structure near an even game.
    let strength = (f32::from(shade.abs_diff(128)) / 128.0).sqrt();
    let ink = PLAYERS[usize::from(shade > 128)];
    let blend = |part: usize| (PAPER[part] + (ink[part] - PAPER[part]) * strength) as u8;
    [blend(0), blend(1), blend(2), u8::MAX]
}

/// Each pixel covers `step` cells a side, and is the mean of those at its corners.
fn shade_line(
    upper: &[f32],
    lower: &[f32],
    step: usize,
    palette: &[[u8; 4]; 256],
    line: &mut [[u8; 4]],
) {
    for (place, pixel) in line.iter_mut().enumerate() {
        let left = place * step;
        let right = (left + step).min(upper.len()) - 1;
        let sum = upper[left] + upper[right] + lower[left] + lower[right];
        let shade = (sum * (127.0 / 4.0) + 128.5) as u8;
        *pixel = palette[usize::from(shade)];
    }
}
