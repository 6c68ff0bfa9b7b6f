//! A bar chart of how many times faster than the peer each back end solves each set.

use std::fmt::Write;

const COLOURS: [&str; 3] = ["#1f5fa8", "#5fa3dd", "#b4b4b4"];
const LEFT: f64 = 110.0;
const WIDTH: f64 = 520.0;
const TOP: usize = 64;
const BAR: usize = 12;

/// Each row holds the peer's time, then one time for each of `back_ends`.
pub fn svg(back_ends: &[&str], rows: &[(&str, Vec<f64>)]) -> Result<String, std::fmt::Error> {
    let leads =
        |times: &[f64]| (1..=back_ends.len()).map(|at| times[0] / times[at]).collect::<Vec<_>>();
    let unit = WIDTH / rows.iter().flat_map(|(_, times)| leads(times)).fold(1.0, f64::max);
    let group = BAR * (back_ends.len() + 1);
    let bottom = TOP + group * rows.len();

    let mut svg = String::new();
    writeln!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="680" height="{}" font-family="sans-serif" font-size="11">"#,
        bottom + 20
    )?;
    writeln!(svg, r#"<rect width="100%" height="100%" fill="white"/>"#)?;
    writeln!(
        svg,
        r#"<text x="{LEFT}" y="24" font-size="15" font-weight="bold">Solving speed, as a multiple of the sudoku crate's</text>"#
    )?;
    let peer = LEFT + unit;
    writeln!(
        svg,
        r#"<path d="M{peer:.0} {}V{bottom}" stroke="black" stroke-dasharray="3"/>"#,
        TOP - 6
    )?;
    writeln!(
        svg,
        r#"<text x="{peer:.0}" y="{}" text-anchor="middle">sudoku 0.8</text>"#,
        bottom + 12
    )?;
    for (index, (name, colour)) in back_ends.iter().zip(COLOURS).enumerate() {
        let x = LEFT + 90.0 * index as f64;
        writeln!(svg, r#"<rect x="{x}" y="36" width="{BAR}" height="{BAR}" fill="{colour}"/>"#)?;
        writeln!(svg, r#"<text x="{}" y="46">{name}</text>"#, x + 17.0)?;
    }
    for (row, (name, times)) in rows.iter().enumerate() {
        let (top, name) = (TOP + row * group, name.replace('&', "&amp;").replace('<', "&lt;"));
        writeln!(
            svg,
            r#"<text x="{}" y="{}" font-size="13" text-anchor="end">{name}</text>"#,
            LEFT - 8.0,
            top + group / 2 - 2
        )?;
        for (index, (lead, colour)) in leads(times).into_iter().zip(COLOURS).enumerate() {
            let (y, length) = (top + index * BAR, lead * unit);
            writeln!(
                svg,
                r#"<rect x="{LEFT}" y="{y}" width="{length:.1}" height="{}" fill="{colour}"/>"#,
                BAR - 1
            )?;
            writeln!(
                svg,
                r#"<text x="{:.0}" y="{}">{lead:.1}x</text>"#,
                LEFT + length.max(unit) + 4.0,
                y + BAR - 2
            )?;
        }
    }
    Ok(svg + "</svg>\n")
}
