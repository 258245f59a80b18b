//! A text file, in whatever encoding it was saved.

use crate::Fault;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The encoding is guessed from so many bytes, starting near the first that is not ASCII. The rest
/// would take seconds, and add nothing.
const SAMPLE: usize = 100_000;

pub fn read(bytes: &[u8]) -> Result<String, Fault> {
    let ascii = encoding_rs::Encoding::ascii_valid_up_to(bytes);
    let sample = &bytes[..bytes.len().min(ascii + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    // A byte order mark overrules the guess.
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    // Only a binary file has a NUL in it.
    if text.contains('\0') { Err(Fault::NotASheet) } else { Ok(text.into_owned()) }
}
