//! A drawing as a list of paths and labels. Classes carry all the styling.

pub type Point = (f64, f64);

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Path {
        class: String,
        outline: String,
    },
    /// Centred on its point unless its class is `start` or `end`.
    Text {
        class: String,
        at: Point,
        text: String,
    },
    Coin(Coin),
    /// A new `key` restarts its animation. `picks` is the pattern that a click chooses.
    Group {
        class: String,
        key: u64,
        transform: String,
        picks: Option<String>,
        shapes: Vec<Shape>,
    },
}

/// A lettered disc, round its centre.
#[derive(Clone, Debug, PartialEq)]
pub struct Coin {
    /// The class that gives its colours.
    pub face: &'static str,
    pub at: Point,
    pub radius: f64,
    pub mark: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub width: f64,
    pub height: f64,
    pub shapes: Vec<Shape>,
}

/// To one decimal place, with halves rounded away from zero.
pub fn number(value: f64) -> String {
    // Going through an integer turns −0 and NaN into 0.
    let tenths = (value * 10.0).round() as i32;
    format!("{:.1}", f64::from(tenths) / 10.0)
}

pub fn pair((x, y): Point) -> String {
    format!("{} {}", number(x), number(y))
}

/// The outline of a box with rounded corners, which with a radius of half its size is a disc.
pub fn rounded_box((x, y): Point, (width, height): Point, radius: f64) -> String {
    let across = width - 2.0 * radius;
    let down = height - 2.0 * radius;
    let side = |along: Point, (right, under): Point| {
        let corner = pair((right * radius, under * radius));
        format!("l{}a{} 0 0 1 {corner}", pair(along), pair((radius, radius)))
    };
    let sides = [
        side((across, 0.0), (1.0, 1.0)),
        side((0.0, down), (-1.0, 1.0)),
        side((-across, 0.0), (-1.0, -1.0)),
        side((0.0, -down), (1.0, -1.0)),
    ];
    format!("M{}{}z", pair((x - across / 2.0, y - height / 2.0)), sides.concat())
}

pub(super) fn polyline(points: &[Point]) -> String {
    let pairs: Vec<String> = points.iter().copied().map(pair).collect();
    format!("M{}", pairs.join("L"))
}

impl Picture {
    pub fn new(width: f64, height: f64) -> Self {
        Self { width, height, shapes: Vec::new() }
    }

    pub fn path(&mut self, class: &str, outline: String) {
        self.shapes.push(Shape::Path { class: class.into(), outline });
    }

    pub fn line(&mut self, class: &str, points: &[Point]) {
        if !points.is_empty() {
            self.path(class, polyline(points));
        }
    }

    pub fn rounded(&mut self, class: &str, at: Point, size: Point, radius: f64) {
        self.path(class, rounded_box(at, size, radius));
    }

    /// Moves the last shape under all the others.
    pub fn send_to_back(&mut self) {
        self.shapes.rotate_right(1);
    }

    pub fn disc(&mut self, class: &str, at: Point, radius: f64) {
        self.rounded(class, at, (2.0 * radius, 2.0 * radius), radius);
    }

    pub fn block(&mut self, class: &str, (left, top): Point, (right, bottom): Point) {
        let [left, top, right, bottom] = [left, top, right, bottom].map(number);
        self.path(class, format!("M{left} {top}H{right}V{bottom}H{left}z"));
    }

    pub fn text(&mut self, class: &str, at: Point, text: &str) {
        self.shapes.push(Shape::Text { class: class.into(), at, text: text.into() });
    }

    pub fn group(&mut self, class: &str, key: u64, transform: String, inside: Self) {
        self.shapes.push(Shape::Group {
            class: class.into(),
            key,
            transform,
            picks: None,
            shapes: inside.shapes,
        });
    }

    /// Draws `inside` with its origin at a point.
    pub fn place(&mut self, class: &str, at: Point, inside: Self) {
        self.group(class, 0, format!("translate({})", pair(at)), inside);
    }

    pub fn turn(&mut self, class: &str, key: u64, degrees: f64, inside: Self) {
        self.group(class, key, format!("rotate({})", number(degrees)), inside);
    }

    pub fn pickable(&mut self, class: &str, picks: Option<String>, inside: Self) {
        self.shapes.push(Shape::Group {
            class: class.into(),
            key: 0,
            transform: String::new(),
            picks,
            shapes: inside.shapes,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_has_one_decimal_place() {
        let written = [3.0, 0.25, -1.25, 9.96, -0.04, f64::NAN].map(number);
        assert_eq!(written, ["3.0", "0.3", "-1.3", "10.0", "0.0", "0.0"]);
    }
}
