//! Filling in templates, without an allocator.

use core::fmt::{self, Display, Formatter, Result, Write};

use super::templates::{Key, Language};
use crate::any_size::{Cell, House};

/// Where words go, and in which language.
pub struct Out<'a> {
    sink: &'a mut dyn Write,
    language: &'a Language,
    /// The grammatical form that the enclosing template asks for, from 1.
    form: usize,
    /// Whether the next letter starts a sentence.
    pub capital: bool,
    /// Regions, each with the cell by which it is named.
    pub(super) landmarks: &'a [(House, Cell)],
    /// Where grids overlap, the one that was named last. Further rows and columns of it go without.
    pub grid: Option<Cell>,
}

/// What can stand for an argument of a template.
pub trait Part {
    fn write(&self, out: &mut Out<'_>) -> Result;

    /// The number by which a template chooses between singular and plural.
    fn count(&self) -> usize {
        1
    }
}

/// What stands between braces in a template.
pub(super) enum Slot<'a> {
    /// `{name}` or `{name:2}`: an argument, in a form.
    Argument(&'a str, &'a str),
    /// `{name|one|several}`: words chosen by an argument's count.
    Choice(&'a str, &'a str),
}

impl<'a> Slot<'a> {
    /// The text before the first slot, that slot, and the rest.
    pub fn first(template: &'a str) -> Option<(&'a str, Self, &'a str)> {
        let open = template.bytes().position(|byte| byte == b'{')?;
        let (before, rest) = (&template[..open], &template[open + 1..]);
        let end = rest.bytes().position(|byte| matches!(byte, b'}' | b':' | b'|'))?;
        let close = end + rest[end..].bytes().position(|byte| byte == b'}')?;
        let slot = match rest.as_bytes()[end] {
            b'}' => Self::Argument(&rest[..end], "1"),
            b':' => Self::Argument(&rest[..end], &rest[end + 1..close]),
            _ => Self::Choice(&rest[..end], &rest[end + 1..close]),
        };
        Some((before, slot, &rest[close + 1..]))
    }
}

impl Out<'_> {
    /// Writes the template for `key`. Templates are checked when they are read.
    pub(super) fn fill(
        &mut self,
        key: Key,
        english: &str,
        names: &[&str],
        values: &[&dyn Part],
    ) -> Result {
        // English has no forms, so its joints and names have no slot to look for.
        if values.is_empty() && self.is_english() {
            return self.put(english);
        }
        let value = |name| names.iter().position(|&known| known == name).map(|nth| values[nth]);
        let (mut template, form) = (self.language.template(key).unwrap_or(english), self.form);
        while let Some((before, slot, rest)) = Slot::first(template) {
            self.put(before)?;
            match slot {
                Slot::Argument(name, form) => {
                    self.form = form.bytes().next().map_or(1, |digit| usize::from(digit - b'0'));
                    value(name).ok_or(fmt::Error)?.write(self)?;
                }
                Slot::Choice(name, words) => {
                    // The one name that is no argument is "form".
                    let count = value(name).map_or(form, Part::count);
                    let count = if count == 0 { usize::MAX } else { count };
                    self.put(words.split('|').take(count).last().unwrap_or_default())?;
                }
            }
            template = rest;
        }
        self.form = form;
        self.put(template)
    }

    /// Writes `part`, in which these regions go by a cell.
    #[cfg(feature = "alloc")]
    pub fn with_landmarks(&mut self, landmarks: &[(House, Cell)], part: &dyn Part) -> Result {
        let Self { language, form, capital, .. } = *self;
        let mut out = Out { sink: &mut *self.sink, language, form, capital, landmarks, grid: None };
        part.write(&mut out)?;
        self.capital = out.capital;
        Ok(())
    }

    #[cfg(feature = "variant")]
    pub const fn has_landmarks(&self) -> bool {
        !self.landmarks.is_empty()
    }

    pub fn is_english(&self) -> bool {
        self.language.is_english()
    }

    #[inline]
    pub fn put(&mut self, words: &str) -> Result {
        let mut letters = words.chars();
        if self.capital
            && let Some(initial) = letters.next()
        {
            self.capital = false;
            initial.to_uppercase().try_for_each(|initial| self.sink.write_char(initial))?;
        }
        if letters.as_str().is_empty() { Ok(()) } else { self.sink.write_str(letters.as_str()) }
    }
}

impl Language {
    pub(crate) fn show(&self, part: impl Part) -> impl Display {
        Shown { language: self, part }
    }
}

struct Shown<'a, P> {
    language: &'a Language,
    part: P,
}

impl<P: Part> Display for Shown<'_, P> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let language = self.language;
        self.part.write(&mut Out {
            sink: f,
            language,
            form: 1,
            capital: false,
            landmarks: &[],
            grid: None,
        })
    }
}

/// A number counts as itself.
impl Part for usize {
    fn write(&self, out: &mut Out<'_>) -> Result {
        if *self >= 10 {
            (self / 10).write(out)?;
        }
        out.capital = false;
        out.sink.write_char(char::from(b'0' + (self % 10) as u8))
    }

    fn count(&self) -> usize {
        *self
    }
}

impl<P: Part + ?Sized> Part for &P {
    fn write(&self, out: &mut Out<'_>) -> Result {
        P::write(self, out)
    }

    fn count(&self) -> usize {
        P::count(self)
    }
}

impl<P: Part> Part for Option<P> {
    fn write(&self, out: &mut Out<'_>) -> Result {
        self.as_ref().map_or(Ok(()), |part| part.write(out))
    }
}

struct Text<F>(F);

impl<F: Fn(&mut Out<'_>) -> Result> Part for Text<F> {
    fn write(&self, out: &mut Out<'_>) -> Result {
        self.0(out)
    }
}

/// The words that a closure writes.
pub fn text(write: impl Fn(&mut Out<'_>) -> Result) -> impl Part {
    Text(write)
}
