//! The canvas that writes SVG, one element to a line.

use core::fmt::{Display, Formatter, Result};

use super::canvas::{Anchor, Canvas, Cap, Colour, Extent, Font, Look, Paint, Point, Segment};
use super::pen::Pen;

/// Writes a standalone image. The `description` is not escaped, so it must be the crate's own text.
pub fn write(
    f: &mut Formatter<'_>,
    Extent { left, top, width, height }: Extent,
    look: Look,
    description: Option<&str>,
    draw: &dyn Fn(&mut Pen<'_>),
) -> Result {
    writeln!(
        f,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{left} {top} {width} {height}" role="img" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">"#
    )?;
    writeln!(f, "<title>Sudoku</title>")?;
    if let Some(description) = description {
        writeln!(f, "<desc>{description}</desc>")?;
    }
    writeln!(
        f,
        r#"<rect class="paper" x="{left}" y="{top}" width="{width}" height="{height}" fill="white"/>"#
    )?;
    let mut markup = Markup { f, result: Ok(()) };
    draw(&mut Pen { canvas: &mut markup, look });
    markup.result?;
    writeln!(f, "</svg>")
}

struct Markup<'a, 'b> {
    f: &'a mut Formatter<'b>,
    /// Nothing is written after an error.
    result: Result,
}

impl Canvas for Markup<'_, '_> {
    fn path(&mut self, class: &str, path: &mut dyn Iterator<Item = Segment>, paint: Paint) {
        self.result = self.result.and_then(|()| write_path(self.f, class, path, paint));
    }

    fn text(&mut self, class: &str, text: &dyn Display, Point(x, y): Point, font: Font) {
        let Font { size, colour, .. } = font;
        let weight = if font.bold { r#" font-weight="bold""# } else { "" };
        let anchor = if font.anchor == Anchor::Start { r#" text-anchor="start""# } else { "" };
        self.result = self.result.and_then(|()| {
            writeln!(
                self.f,
                r#"<text class="{class}" x="{x}" y="{y}" font-size="{size}"{weight}{anchor} fill="{colour}">{text}</text>"#
            )
        });
    }
}

fn write_path(
    f: &mut Formatter<'_>,
    class: &str,
    path: &mut dyn Iterator<Item = Segment>,
    paint: Paint,
) -> Result {
    write!(f, r#"<path class="{class}" d=""#)?;
    for segment in path {
        match segment {
            Segment::Move(Point(x, y)) => write!(f, "M{x} {y}"),
            Segment::Line(Point(x, y)) => write!(f, "L{x} {y}"),
            Segment::Curve(via, to) => write!(f, "Q{} {} {} {}", via.0, via.1, to.0, to.1),
            Segment::Close => f.write_str("z"),
            Segment::Circle(Point(x, y), r) => {
                write!(f, "M{0} {y}A{r} {r} 0 0 0 {1} {y}A{r} {r} 0 0 0 {0} {y}z", x - r, x + r)
            }
        }?;
    }
    match paint.fill {
        Some(colour) => write!(f, r#"" fill="{colour}""#),
        None => f.write_str(r#"" fill="none""#),
    }?;
    if let Some(stroke) = paint.stroke {
        write!(f, r#" stroke="{}" stroke-width="{}""#, stroke.colour, stroke.width)?;
        f.write_str(match stroke.cap {
            Cap::Butt => "",
            Cap::Round => r#" stroke-linecap="round" stroke-linejoin="round""#,
            Cap::Square => r#" stroke-linecap="square""#,
        })?;
        if let Some([dash, gap]) = stroke.dashes {
            write!(f, r#" stroke-dasharray="{dash} {gap}""#)?;
        }
    }
    f.write_str("/>\n")
}

impl Display for Colour {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        write!(f, "#{:06x}", self.0)
    }
}
