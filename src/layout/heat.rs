//! The colours of the table: the more a player is favoured, the more of their colour.

use super::Zoom;
use base64::Engine;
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

/// The table as a BMP in a data URL: the one picture format that needs no encoder.
pub async fn heat_map(table: &Table, zoom: Zoom, work: &Work) -> String {
    const PAPER: [f32; 3] = [241.0, 248.0, 251.0];
    const PLAYERS: [[f32; 3]; 2] = [[176.0, 87.0, 21.0], [10.0, 68.0, 180.0]];
    const START: u32 = 14 + 40 + 256 * 4;
    // A screen shows no more than 512 pixels of it, and a million would hold up the browser.
    let (cells, (top, left)) = (zoom.span, zoom.corner);
    let step = cells.div_ceil(512);
    let size = cells.div_ceil(step) as u32;
    let row_bytes = size.next_multiple_of(4);
    let header =
        [START + size * row_bytes, 0, START, 40, size, size, 1 | 8 << 16, 0, 0, 0, 0, 256, 0];
    let mut bytes: Vec<u8> =
        b"BM".iter().copied().chain(header.into_iter().flat_map(u32::to_le_bytes)).collect();
    for shade in 0..=255u8 {
        // The square root brings out the fine structure near an even game.
        let strength = (f32::from(shade.abs_diff(128)) / 128.0).sqrt();
        let blend = |(paper, ink): (f32, f32)| (paper + (ink - paper) * strength) as u8;
        bytes
            .extend(PAPER.into_iter().zip(PLAYERS[usize::from(shade > 128)]).map(blend).chain([0]));
    }
    for rows in table.rows()[top..][..cells].chunks(step).rev() {
        let [upper, lower] = [0, rows.len() - 1].map(|row| &rows[row].edges[left..][..cells]);
        let start = bytes.len();
        bytes.resize(start + size as usize, 0);
        shade_row(upper, lower, step, &mut bytes[start..]);
        bytes.resize(bytes.len() + (row_bytes - size) as usize, 0);
        work.spend(6 * u64::from(size)).await;
    }
    let mut address = String::from("data:image/bmp;base64,");
    // Whole groups of three bytes, so that only the last piece is padded.
    for piece in bytes.chunks(3 * 4096) {
        base64::engine::general_purpose::STANDARD.encode_string(piece, &mut address);
        work.spend(4 * piece.len() as u64).await;
    }
    address
}

/// Each pixel is the mean of the corners of its cells. The page is built for size, where a `for` loop
/// would pay a call for each.
fn shade_row(upper: &[f32], lower: &[f32], step: usize, pixels: &mut [u8]) {
    let mut pixel = 0;
    while pixel < pixels.len() {
        let (left, past) = (pixel * step, (pixel + 1) * step);
        let right = if past < upper.len() { past } else { upper.len() } - 1;
        let sum = upper[left] + upper[right] + lower[left] + lower[right];
        pixels[pixel] = (sum * (127.0 / 4.0) + 128.5) as i32 as u8;
        pixel += 1;
    }
}
