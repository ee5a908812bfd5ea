//! The operator's name, logo and colour.

use std::{fmt, path::Path, str::FromStr};

/// What WCAG asks between text and its background.
const LEAST_CONTRAST: f64 = 4.5;
const WHITE: Colour = Colour([255.0; 3]);
const BLACK: Colour = Colour([0.0; 3]);
/// The backgrounds on which a link is hardest to read, in the light theme and in the dark.
const SURFACES: [Colour; 2] = [Colour([232.0; 3]), Colour([48.0; 3])];

pub struct Branding {
    pub name: String,
    pub logo: Option<Logo>,
    pub colour: Colour,
}

#[derive(Clone)]
pub struct Logo {
    pub(crate) content_type: &'static str,
    pub(crate) bytes: axum::body::Bytes,
}

impl Logo {
    pub fn read(path: &Path) -> std::io::Result<Self> {
        let content_type = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => "image/svg+xml",
            Some("png") => "image/png",
            Some("jpg" | "jpeg") => "image/jpeg",
            Some("webp") => "image/webp",
            _ => return Err(std::io::Error::other("its name must end in .svg, .png, .jpg or .webp")),
        };
        Ok(Self { content_type, bytes: std::fs::read(path)?.into() })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour([f64; 3]);

impl FromStr for Colour {
    type Err = &'static str;

    /// The `#` may be left out: in many files of settings it begins a comment.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let digits = text.trim().trim_start_matches('#');
        let digits: String =
            if digits.len() == 3 { digits.chars().flat_map(|c| [c, c]).collect() } else { digits.into() };
        let mut channels = [0; 3];
        hex::decode_to_slice(digits, &mut channels).map_err(|_| "it must be a colour such as #0a7d55")?;
        Ok(Self(channels.map(f64::from)))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{}", hex::encode(self.0.map(|channel| channel as u8)))
    }
}

impl Colour {
    /// The style sheet's variables. Whatever the colour, text on it and links in it can be read.
    pub(crate) fn variables(self) -> String {
        let on_it = if self.contrast(WHITE) >= LEAST_CONTRAST { WHITE } else { BLACK };
        let (light, dark) = (self.readable_on(SURFACES[0], BLACK), self.readable_on(SURFACES[1], WHITE));
        format!(":root {{ --brand: {self}; --on-brand: {on_it}; --link: light-dark({light}, {dark}); }}\n")
    }

    fn readable_on(self, surface: Self, toward: Self) -> Self {
        let mixed = |share: f64| Self([0, 1, 2].map(|n| (self.0[n] + (toward.0[n] - self.0[n]) * share).round()));
        let mut shades = (0..50).map(|step| mixed(f64::from(step) / 50.0));
        shades.find(|shade| shade.contrast(surface) >= LEAST_CONTRAST).unwrap_or(toward)
    }

    fn contrast(self, other: Self) -> f64 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    fn luminance(self) -> f64 {
        let linear = |value: f64| if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) };
        let [red, green, blue] = self.0.map(|channel| linear(channel / 255.0));
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_reads_as_people_write_it() {
        for text in ["#FFCC00", "ffcc00", " #fc0 "] {
            assert_eq!(text.parse::<Colour>().unwrap().to_string(), "#ffcc00");
        }
        assert!(["yellow", "#ffcc0", "", "red;}"].iter().all(|text| text.parse::<Colour>().is_err()));
    }

    #[test]
    fn a_pale_colour_gets_dark_text_and_darker_links() {
        let yellow: Colour = "#ffcc00".parse().unwrap();
        assert!(yellow.variables().contains("--on-brand: #000000"));
        assert!(yellow.readable_on(SURFACES[0], BLACK).contrast(WHITE) > LEAST_CONTRAST);
        assert_eq!(yellow.readable_on(SURFACES[1], WHITE), yellow);
    }
}
