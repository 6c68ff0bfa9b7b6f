//! Reads what a book's pages show, from the bytes of its PDF.

#![allow(dead_code, reason = "the tests of the library and of the command each use a part")]

use std::collections::BTreeMap;

pub struct Pdf {
    /// The file without its streams.
    pub structure: String,
    pub pages: Vec<Page>,
}

#[derive(Default)]
pub struct Page {
    pub texts: Vec<Text>,
    pub line_widths: Vec<f32>,
    /// Of all that is filled, from 0 for black to 1 for white.
    pub greys: Vec<f32>,
    /// The points of all paths.
    pub points: Vec<(f32, f32)>,
}

pub struct Text {
    pub words: String,
    pub size: f32,
    pub grey: f32,
    pub at: (f32, f32),
}

impl Page {
    pub fn words(&self) -> String {
        Vec::from_iter(self.texts.iter().map(|text| &*text.words)).join(" ")
    }

    /// The sizes of the digits in its grids, which unlike all other type are no whole numbers.
    pub fn digit_sizes(&self) -> impl Iterator<Item = f32> {
        self.texts.iter().map(|text| text.size).filter(|size| size.fract() != 0.0)
    }

    /// The left and the right end of the line under the running head.
    pub fn span(&self) -> (f32, f32) {
        (self.points[0].0, self.points[1].0)
    }
}

fn split<'a>(bytes: &'a [u8], mark: &str) -> Option<(&'a [u8], &'a [u8])> {
    let at = bytes.windows(mark.len()).position(|it| it == mark.as_bytes())?;
    Some((&bytes[..at], &bytes[at + mark.len()..]))
}

fn after<'a>(text: &'a str, key: &str) -> &'a str {
    text.split_once(key).unwrap().1.split_whitespace().next().unwrap()
}

/// The 16-bit numbers in the strings of a line, which are hexadecimal or literal.
fn codes(line: &str) -> Vec<u16> {
    let (mut bytes, mut rest, mut depth) = (Vec::new(), line, 0);
    while let Some(first) = rest.bytes().next() {
        let byte = |at: usize, length, radix| u8::from_str_radix(&rest[at..][..length], radix);
        let mut length = 1;
        match (first, depth) {
            (b'<', 0) => {
                length = rest.find('>').unwrap();
                bytes.extend((1..length).step_by(2).map(|at| byte(at, 2, 16).unwrap()));
            }
            (b'(', 0) | (b')', 1) => depth = 1 - depth,
            (_, 0) => {}
            (b'\\', _) => {
                let next = rest.as_bytes()[1];
                let named = b"btn fr".iter().position(|&it| it == next).map(|nth| 8 + nth as u8);
                length = if next.is_ascii_digit() { 4 } else { 2 };
                bytes.push(if length == 4 {
                    byte(1, 3, 8).unwrap()
                } else {
                    named.unwrap_or(next)
                });
            }
            _ => {
                depth += i32::from(first == b'(') - i32::from(first == b')');
                bytes.push(first);
            }
        }
        rest = &rest[length..];
    }
    bytes.chunks(2).map(|pair| u16::from_be_bytes([pair[0], pair[1]])).collect()
}

impl Pdf {
    pub fn read(mut bytes: &[u8]) -> Self {
        let (mut structure, mut streams) = (String::new(), BTreeMap::new());
        while let Some((head, rest)) = split(bytes, "\nstream\n") {
            let head = String::from_utf8_lossy(head);
            let (before, dictionary) = head.rsplit_once(" 0 obj").unwrap();
            let data;
            (data, bytes) = rest.split_at(after(dictionary, "/Length ").parse().unwrap());
            let data = miniz_oxide::inflate::decompress_to_vec_zlib(data).unwrap_or(data.into());
            let id = before.rsplit('\n').next().unwrap().to_string();
            streams.insert(id, String::from_utf8_lossy(&data).into_owned());
            structure += &head;
        }
        structure += &String::from_utf8_lossy(bytes);
        let object = |id: &str| structure.split_once(&format!("\n{id} 0 obj")).unwrap().1;
        let page = |dictionary: &str| {
            let (mut page, mut letters) = (Page::default(), BTreeMap::new());
            let (mut size, mut grey, mut at, mut width) = (0.0, 0.0, (0.0, 0.0), 1.0);
            for line in streams[after(dictionary, "/Contents ")].lines() {
                let numbers = Vec::<f32>::from_iter(line.split(' ').flat_map(str::parse));
                match line.rsplit(' ').next().unwrap() {
                    "cm" | "Tm" => {
                        assert_eq!(numbers[..4], [1.0, 0.0, 0.0, -1.0], "all is in points");
                        at = (numbers[4], numbers[5]);
                    }
                    "Tf" => {
                        let font = object(after(dictionary, &line[..4]));
                        let map = streams[after(font, "/ToUnicode ")].split_once("beginbfchar");
                        let pairs = map.unwrap().1.lines().filter(|it| it.starts_with('<'));
                        letters = pairs.map(codes).map(|it| (it[0], it[1..].to_vec())).collect();
                        size = numbers[0];
                    }
                    "Tj" | "TJ" => {
                        let units = codes(line).into_iter().flat_map(|code| letters[&code].clone());
                        let words = String::from_utf16(&Vec::from_iter(units)).unwrap();
                        page.texts.push(Text { words, size, grey, at });
                    }
                    "g" => {
                        grey = numbers[0];
                        page.greys.push(grey);
                    }
                    "w" => width = numbers[0],
                    "Q" => width = 1.0,
                    "S" | "B" | "s" | "b" => page.line_widths.push(width),
                    "m" | "l" => page.points.push((numbers[0], numbers[1])),
                    _ => {}
                }
            }
            page
        };
        Self { pages: structure.split("/Type /Page\n").skip(1).map(page).collect(), structure }
    }

    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.pages.iter().flat_map(|page| &page.texts)
    }

    pub fn words(&self) -> String {
        Vec::from_iter(self.pages.iter().map(Page::words)).join(" ")
    }

    pub fn least_type(&self) -> f32 {
        self.texts().map(|text| text.size).reduce(f32::min).unwrap()
    }

    pub fn least_line(&self) -> f32 {
        self.pages.iter().flat_map(|page| page.line_widths.clone()).reduce(f32::min).unwrap()
    }

    pub fn bookmarks(&self) -> usize {
        self.structure.matches("/Dest ").count()
    }
}
