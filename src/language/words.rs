//! The keys of the table, with their arguments and their English.
//!
//! A released key keeps its meaning and its arguments, since saved tables use them. A sentence that
//! needs others gets a new key.

use core::fmt::Result;

use super::out::{Out, Part};
use super::templates::Key;
use crate::vocabulary::Technique;

/// Defines a module for each group, with a function for each key. The `cfg` of a group leaves out
/// only its functions, so that every build reads and writes the same table.
macro_rules! words {
    ($($(#[$cfg:meta])* $group:ident {
        $($(#[doc = $note:literal])? $name:ident($($argument:ident),*) $english:literal)*
    })*) => {
        #[allow(non_camel_case_types, dead_code, reason = "it only numbers the groups")]
        enum Group { $($group,)* technique, lesson }

        /// The keys as data, for reading and writing tables.
        #[cfg(feature = "alloc")]
        pub(super) mod entries {
            #[derive(Clone, Copy)]
            pub struct Entry {
                pub name: &'static str,
                pub arguments: &'static [&'static str],
                pub english: &'static str,
                /// For translators.
                pub note: &'static str,
            }

            pub static GROUPS: &[(&str, &[Entry])] = &[$((stringify!($group), &[$(Entry {
                name: stringify!($name),
                arguments: &[$(stringify!($argument)),*],
                english: $english,
                note: concat!($($note)?),
            }),*])),*];
        }

        $($(#[$cfg])*
        #[cfg_attr(not(feature = "variant"), allow(dead_code, reason = "features share groups"))]
        #[allow(clippy::too_many_arguments, reason = "they are those of the template")]
        pub mod $group {
            use super::*;

            #[allow(non_camel_case_types, reason = "it only numbers the keys")]
            enum Index { $($name),* }

            $(pub fn $name(out: &mut Out<'_>, $($argument: &dyn Part),*) -> Result {
                let key = Key { group: Group::$group as u8, index: Index::$name as u8 };
                out.fill(key, $english, &[$(stringify!($argument)),*], &[$($argument),*])
            })*
        })*
    };
}

pub(super) const fn technique_key(technique: Technique) -> Key {
    Key { group: Group::technique as u8, index: technique as u8 }
}

#[cfg(feature = "alloc")]
pub(super) const fn lesson_key(index: usize) -> Key {
    Key { group: Group::lesson as u8, index: index as u8 }
}

words! {
    list {
        comma() ", "
        and() " and "
        or() " or "
        /// Between the parts of a conclusion.
        also() ", and "
        /// Between statements that hold an "or" themselves.
        or_else() ", or "
        /// Between the statements of a chain.
        then() ", then "
        /// Between cases.
        cases() "; "
        /// Four or more digits in a row, in a variant.
        run(first, last) "{first} to {last}"
    }
    house {
        cell(row, column) "r{row}c{column}"
        row(number) "row {number}"
        column(number) "column {number}"
        r#box(number) "box {number}"
        region(number) "region {number}"
        /// An irregular region in a step, by its first cell.
        region_at(cell) "the region at {cell}"
        diagonal(cell) "the diagonal from {cell}"
        window(cell) "the window at {cell}"
        cage(cell) "the cage at {cell}"
        extra(cell) "the extra house at {cell}"
        /// Where grids overlap: rows or columns, and the first cell of their grid.
        in_grid(lines, cell) "{lines} of the grid at {cell}"
        box_at(cell) "the box at {cell}"
    }
    claim {
        /// Several cells or digits are joined by "or".
        is(cell, digit) "{cell} is {digit}"
        is_not(cells, digit) "{cells} {cells|is|are} not {digit}"
        cannot_be(cells, digits) "{cells} cannot be {digits}"
        can_only_be(cells, digits) "{cells} can only be {digits}"
        /// The digit has no other place left in the house. Several cells are joined by "or".
        last_place(house, digit, cell) "{house} has its {digit} in {cell}"
        hold(cells, digits) "{cells} hold {digits}"
        /// Some cells and their candidates.
        set(cells, digits) "{cells} ({digits})"
    }
    step {
        /// A whole step. The keys of the techniques give its reason.
        titled(title, reason, conclusion) "{title}: {reason}, so {conclusion}"
        /// A whole step that was loaded without the parts of its reason.
        bare(title, conclusion) "{title}: {conclusion}"
        /// This key and the next two are whole steps.
        hidden_single(house, digit, cell) "in {house}, {digit} fits only in {cell}"
        naked_single(cell, digit) "the only candidate left in {cell} is {digit}"
        /// A single, and what was struck before its hint.
        resting(step, claim) "{step} (as found before, {claim})"
        reveal(cell, digit)
            "no technique at hand applies, so this step reveals a digit: {cell} is {digit}"
        /// Pointing, claiming, fish and common peers.
        confined(houses, digit, places) "in {houses}, {digit} fits only in {places}"
        naked_set(house, cells, digits) "in {house}, {cells} have only the candidates {digits}"
        naked_group(cells, digits) "{cells} see each other and have only the candidates {digits}"
        hidden_set(house, digits, cells) "in {house}, the digits {digits} fit only in {cells}"
        turbot(digit, first, second, house, third, fourth, other_house)
            "{digit} fits only in {first} and {second} in {house}, and only in {third} and \
             {fourth} in {other_house}; as {second} and {third} cannot both be {digit}, {first} or \
             {fourth} is {digit}"
        wing(pivot, digits, cases) "{pivot} is {digits}; {cases}"
        wing_case(digit, claim) "if it is {digit}, {claim}"
    }
    #[cfg(feature = "alloc")]
    pattern {
        remote_pair(cells, digits)
            "{cells} have only the candidates {digits}, and as each sees the next, they take them \
             in turn"
        empty_rectangle(line, digit, near, far, region, rest)
            "in {line}, {digit} fits only in {near} and {far}; if {near} is {digit}, {region} has \
             its {digit} in {rest}"
        w_wing(cells, digits, link, house, digit)
            "{cells} have only the candidates {digits}; if both were {link}, {house} would have no \
             place for {link}; thus one of them is {digit}"
        finned_fish(fins, digit, houses, places)
            "either {fins|the fin|one of the fins} {fins} is {digit}, or this is \
             {houses|a fish|an X-Wing|a Swordfish|a Jellyfish}: in {houses}, {digit} fits only in \
             {places}"
        /// The first three arguments are sets.
        sue_de_coq(crossing, line_set, box_set, line, region, line_digits, box_digits)
            "{crossing}, with {line_set} in {line} and {box_set} in {region}, have no digit to \
             spare; they take the {line_digits} of {line} and the {box_digits} of {region}"
        colouring(digit, cells, others)
            "the houses with two places for {digit} make two colours: either {cells} \
             {cells|is|are all} {digit}, or {others} {others|is|are}"
        colour_clash(reason) "{reason}; but two of the latter see each other"
        almost_locked(cells, digits) "{cells} {cells|holds|hold} all but one of {digits}"
        als_xz(first, second, link, digits)
            "{first}, and {second}; only one of these sets can have {link}, and the other then has \
             {digits}"
        als_ring(first, second, links)
            "{first}, and {second}; the sets cannot share {links}, which leaves each of them one \
             of the two and all its other digits"
        exclusion(cells, claims, sets)
            "every way to fill {cells} in which {claims} repeats a digit in a house or takes all \
             candidates of {sets}"
    }
    #[cfg(feature = "alloc")]
    chain {
        /// The title of a chain with groups of cells.
        grouped(technique) "grouped {technique}"
        case(start, claims) "if {start}, then {claims}"
        /// The first claim, if it is about the cell of the start.
        same_cell(digit) "it is {digit}"
        /// A case, and that one of its two ends is true.
        open(case, ends) "{case}; thus {ends}"
        outer_sets(digits) "the first or the last set has {digits}"
        ring(case, claims) "{case}; otherwise the ring runs the other way: {claims}"
        /// This key and the next are the last claim of a case that fails.
        no_place(house, digit) "{house} has no place for {digit}"
        no_candidate(cell) "{cell} has no candidate left"
        twice(case, digit, house) "{case}, which puts two {digit}s in {house}"
        agree(cases) "{cases}; the cases agree"
        cell_cases(cell, digits, cases) "{cell} is {digits}; {cases}"
        house_cases(house, digit, cells, cases) "in {house}, {digit} fits only in {cells}; {cases}"
    }
    #[cfg(feature = "alloc")]
    unique {
        /// This key and the next are titles.
        typed(title, number) "{title}, type {number}"
        bug(extras) "BUG+{extras}"
        rectangle(cells, digits, claims)
            "if {cells} were all {digits}, these could be swapped for a second solution, which \
             means that {claims}"
        grave(claims)
            "a puzzle with one solution cannot come down to two candidates in every empty cell and \
             two places for every digit in a house, which means that {claims}"
        /// This key and the next two go on from the reason of a rectangle or a grave.
        naked_set(reason, house, cells, digits)
            "{reason}; in {house}, that cell together with {cells} uses up {digits}"
        hidden_set(reason, house, digits, corners, cells)
            "{reason}; in {house}, the digits {digits} then fit only in one of {corners}, and in \
             {cells}"
        locked_digit(reason, house, digit, corners)
            "{reason}; in {house}, {digit} fits only in {corners}"
        hidden_rectangle(houses, link, cells, corner, digit, digits)
            "in {houses}, {link} fits only in the rectangle {cells}; if {corner} were {digit}, all \
             four would be {digits}, and could be swapped for a second solution"
    }
    hint {
        solved() "the puzzle is solved"
        lacks_givens(cells)
            "this board is not this puzzle: it lacks the {cells|given|givens} in {cells}"
        other_rules() "this board is not this puzzle: its size, regions or rules differ"
        wrong_digits(cells) "{cells} {cells|is|are} wrong"
        wrong_marks(cells) "the right digit is struck out in {cells}"
    }
    #[cfg(feature = "alloc")]
    stage {
        /// The first stage of a hint is this key or one of the next two.
        nudge(techniques) "try this: {techniques}"
        reveal() "no technique at hand applies, but a digit can be revealed"
        mistakes(count) "there {count|is a mistake|are mistakes} on the board"
        /// The second stage. A place is some houses, some cells or a rule.
        look(place) "look at {place}"
        look_for(digit, place) "look at the {digit}s in {place}"
        check(houses) "check {houses}"
    }
    #[cfg(feature = "variant")]
    variant_technique {
        hidden_single_in_latin_square() "hidden single in Latin square"
        last_in_cage() "last in cage"
        hidden_single_in_extra_house() "hidden single in extra house"
        allowed_digits() "allowed digits"
        last_cell() "last cell"
        related_cells() "related cells"
        run_of_pairs() "run of pairs"
        thermometer() "thermometer"
        cage_combinations() "cage combinations"
        bounds() "bounds"
        house_sum() "house sum"
        common_peers() "common peers"
        leftovers() "leftovers"
        overlap() "overlap"
        required_digit() "required digit"
        area_sum() "area sum"
        outside_clue() "outside clue"
        permutations() "permutations"
        wide_sum() "wide sum"
    }
    #[cfg(feature = "variant")]
    variant_rule {
        /// A rule is named by its two ends.
        span(first, last) "{first}-{last}"
        group(span) "the group {span}"
        cage(sum, span) "the {sum} cage {span}"
        little_killer(sum, span) "the {sum} little killer {span}"
        sum(sum, span) "the {sum} sum {span}"
        anti_knight() "the anti-knight rule"
        anti_king() "the anti-king rule"
        non_consecutive() "the non-consecutive rule"
        thermometer(span) "the thermometer {span}"
        arrow(span) "the arrow {span}"
        white_dot(span) "the white dot {span}"
        difference(by, span) "the white {by} dot {span}"
        black_dot(span) "the black dot {span}"
        ratio(by, span) "the black {by} dot {span}"
        v(span) "the V {span}"
        x(span) "the X {span}"
        pair_sum(sum, span) "the {sum} pair {span}"
        all_marked() "the rule that all marks are given"
        odd() "the odd cells"
        even() "the even cells"
        whisper(span) "the whisper line {span}"
        renban(span) "the renban line {span}"
        palindrome(span) "the palindrome {span}"
        between(span) "the between line {span}"
        region_sum(span) "the region sum line {span}"
        quadruple(span) "the quadruple {span}"
        sandwich(sum, span) "the {sum} sandwich {span}"
        skyscraper(count, span) "the skyscraper clue {count} on {span}"
        x_sum(sum, span) "the X-sum {sum} on {span}"
        candidates(span) "the pencil marks of {span}"
        relation(span) "the relation on {span}"
    }
    #[cfg(feature = "variant")]
    variant_demand {
        /// What each rule asks for, as the reason of a step.
        sum(rule, sum) "{rule} adds up to {sum}"
        non_consecutive(cells) "the neighbours {cells} are not consecutive"
        thermometer(rule) "digits rise along {rule}"
        arrow(rule) "{rule} adds up to its circle"
        white_dot(rule) "{rule} joins consecutive digits"
        difference(rule, by) "{rule} joins digits that differ by {by}"
        black_dot(rule) "{rule} joins a digit and its double"
        ratio(rule, by) "{rule} joins a digit and {by} times that"
        pair_sum(rule, sum) "{rule} joins digits that add up to {sum}"
        /// The next three keys are its relations.
        unmarked(cells, relations) "with no mark between them, {cells} do not {relations}"
        unmarked_difference(by) "differ by {by}"
        unmarked_ratio(by) "have the ratio 1:{by}"
        unmarked_sum(sum) "add up to {sum}"
        odd(cells) "{cells} {cells|is|are} marked odd"
        even(cells) "{cells} {cells|is|are} marked even"
        candidates(cells, digits) "{cells} {cells|is|are} marked as {digits}"
        whisper(rule, cells, by) "on {rule}, {cells} differ by at least {by}"
        renban(rule) "{rule} holds a run of consecutive digits"
        palindrome(rule, cells) "on {rule}, {cells} are equal"
        between(rule) "the digits on {rule} lie between those at its ends"
        region_sum(rule) "{rule} has the same sum in each region"
        quadruple(rule, digits) "{rule} holds {digits}"
        sandwich(rule, size, sum) "in {rule}, the digits between 1 and {size} add up to {sum}"
        skyscraper(rule, count) "{rule} sees {count} {count|building|buildings}"
        x_sum(rule) "{rule} adds up as many digits as the first one says"
        relation(rule, cells) "{rule} ties {cells}"
        distinct(cells, rule) "{cells} differ by {rule}"
    }
    #[cfg(feature = "variant")]
    variant_step {
        /// A whole step. The further keys give its reason.
        untitled(reason, conclusion) "{reason}, so {conclusion}"
        /// A whole step, and the rules by which its cells see each other.
        using(step, rules) "{step} (using {rules})"
        /// A run of pairs, and one of its parts.
        run(parts) "from cell to cell: {parts}"
        given(cell, conclusion) "{conclusion}, given {cell}"
        /// This key and the next two are a conclusion about many cells.
        keep(entries) "keep only {entries}"
        strike(entries) "strike {entries}"
        entry(digits, cells) "{digits} in {cells}"
        last_in_cage(rule) "{rule} has one empty cell"
        last_cell(demand) "{demand}, and one cell is left"
        related(demand, claim) "{demand}, and {claim}"
        bounded(demand, claims) "{demand}, where {claims}"
        within(cell, low, high) "{cell} is from {low} to {high}"
        at_least(cell, digit) "{cell} is at least {digit}"
        at_most(cell, digit) "{cell} is at most {digit}"
        permutations(cells, rule) "not every way to fill {cells} satisfies {rule}"
        /// Stands for the rule in the next four keys, if houses force digits into it.
        holding(rule, shares) "{rule} must hold {shares}, and"
        always_has(rule, digit) "{rule} has {digit} in every combination left"
        never_has(rule, digits) "{rule} has no combination left with {digits}"
        combination(rule, digits) "{rule} can only be {digits}"
        combinations(rule, sets) "{rule} can only be {sets}"
        share(digits, house) "the {digits} of {house}"
        required(reason, digit, cells) "{reason}; its {digit} fits only in {cells}"
        quadruple(digit, rule, cells) "the {digit} of {rule} fits only in {cells}"
        leftovers(lines, regions, cells, others)
            "leftovers: where {lines} and {regions} do not overlap, {cells} must hold the same as \
             {others}"
        leftover_place(reason, digit)
            "{reason}; the {digit} of the latter has one spot in the former"
        leftover_lack(reason, digits) "{reason}, which cannot be {digits}"
        total(houses, total) "{houses} {houses|adds|add} up to {total}"
        innies(total, houses, sum, cells)
            "{total}, and {houses|its|their} cages and known digits leave {sum} for {cells}"
        outies(total, houses, sum, cells)
            "{total}, and {houses|its|their} cages and known digits stick out by {sum} in {cells}"
        balance(total, houses, equation)
            "{total}, and {houses|its|their} cages and known digits leave {equation}"
        rows(numbers) "rows {numbers}"
        columns(numbers) "columns {numbers}"
        boxes(numbers) "boxes {numbers}"
        regions(numbers) "regions {numbers}"
    }
    #[cfg(feature = "variant")]
    variant_sum {
        /// Sums come with their arithmetic, as in 4 + 8 = 12.
        so_far(rule, sum) "{rule} has {sum} so far and one empty cell"
        /// This key and the next two go on from what the houses add up to.
        cages(total, houses, sum) "{total}, and {houses|its|their} cages to {sum}"
        digits(total, houses, sum) "{total}, and {houses|its|their} digits so far to {sum}"
        both(total, houses, cages, digits)
            "{total}, {houses|its|their} cages to {cages} and {houses|its|their} other digits to \
             {digits}"
        /// For cages that stick out with cells that are filled.
        less(tally, sum, cells) "{tally}, less {sum} outside in {cells}"
        left(tally, sum, cells) "{tally}; that leaves {sum} for {cells}"
        over(tally, sum, cells) "{tally}; the {sum} too many must be in {cells}"
        balanced(tally, equation) "{tally}; that makes {equation}"
        /// This key and the next two tell which way to fill some cells fails.
        no_way(claim, rule, cells) "if {claim}, no candidates of {cells} satisfy {rule}"
        short_of(claim, rule, sum, cells)
            "if {claim}, {rule} needs {sum} from {cells}, whose candidates cannot make that"
        repeating(claim, rule, way) "if {claim}, {rule} adds up only with a repeat, as when {way}"
        likewise(reason) "{reason}; the others fail too"
    }
    #[cfg(feature = "variant")]
    variant_trial {
        /// The reason of a contradiction: its start, and then sentences up to its dead end.
        course(start, sentences) "{start}. {sentences}"
        suppose(claim) "suppose {claim}"
        sentence(step) "{step}. "
        then(dead_end) "now {dead_end}"
        broken(cells, digits, rule) "{cells} {cells|is|are} {digits}, which breaks {rule}"
    }
    #[cfg(feature = "pdf")]
    book {
        answers() "Answers"
        /// Above a grid.
        number(number) "{number}"
        /// At the foot of a page.
        page(number) "{number}"
        answer_page(page) "Answer on page {page}"
        /// At an answer, for the page of its puzzle.
        puzzle_page(page) "Puzzle on page {page}"
        contents() "Contents"
        how_to_play(kind) "How to Play: {kind}"
        /// This key and the next two are whole sentences, with their full stops.
        one_solution() "Each puzzle has exactly one solution."
        rules_of_example(rules) "In this example: {rules}"
        rules_of_kind(kind, rules) "{kind}: {rules}"
        /// This key and the next stand above the grids that show how to play.
        example() "Example"
        solved() "Solved example"
        easy() "Easy"
        medium() "Medium"
        hard() "Hard"
        expert() "Expert"
        extreme() "Extreme"
        /// This key and the next three are headings and captions.
        kind_and_level(kind, level) "{kind} · {level}"
        mixed() "Mixed Puzzles"
        plain_kind(size) "Sudoku {size}×{size}"
        kind(size, variants) "{variants} Sudoku {size}×{size}"
        between_variants() " "
        diagonal() "Diagonal"
        windoku() "Window"
        jigsaw() "Jigsaw"
        latin() "Boxless"
        anti_knight() "Anti-Knight"
        killer() "Killer"
        thermo() "Thermo"
        arrow() "Arrow"
        kropki() "Kropki"
        xv() "XV"
        sandwich() "Sandwich"
        little_killer() "Little Killer"
        even_odd() "Even-Odd"
        whisper() "Whisper"
        renban() "Renban"
        greater_than() "Greater-Than"
        non_consecutive() "Non-Consecutive"
        anti_king() "Anti-King"
        other_variant() "Variant"
        samurai() "Samurai"
        butterfly() "Butterfly"
        flower() "Flower"
        sohei() "Sohei"
        windmill() "Windmill"
        gattai() "Gattai-8"
        /// Grids in an arrangement that has no name.
        overlapping() "Overlapping"
    }
    #[cfg(feature = "variant")]
    variant_legend {
        /// Ends each of the sentences below, and parts it from the next.
        sentence(sentence) "{sentence}. "
        boxes(size)
            "fill the grid so that each row, column and box holds every number from 1 to {size} \
             once"
        regions(size)
            "fill the grid so that each row, column and outlined region holds every number from 1 \
             to {size} once"
        latin(size)
            "fill the grid so that each row and column holds every number from 1 to {size} once"
        overlapping(count, size)
            "fill the {count} overlapping {size}×{size} grids in heavy frames so that each row, \
             column and box of each holds every number from 1 to {size} once"
        /// For a section with grids of several sizes or shapes.
        any_grid()
            "fill each grid so that each row, column and outlined region holds every number from \
             1 to the width of the grid once"
        diagonal() "no number repeats on a marked diagonal"
        shaded() "no number repeats in a shaded area"
        distinct() "no number repeats in a dashed cage or on a marked diagonal"
        cage() "the numbers in a dashed cage add up to the sum in its corner, and do not repeat"
        sum()
            "a clue with a small arrow is the sum of the diagonal that it points along, and a \
             clue in a dashed cage is the sum of that cage"
        anti_knight() "cells a chess knight's move apart hold different numbers"
        anti_king() "cells a chess king's move apart hold different numbers"
        non_consecutive() "cells that share an edge do not hold consecutive numbers"
        thermometer() "numbers rise along a thermometer, starting from its bulb"
        arrow() "the numbers on an arrow add up to the number in its circle"
        long_arrow()
            "an arrow's oval is read as one number, rightwards or downwards, and is the sum of \
             the arrow"
        white_dot() "a white dot joins consecutive numbers"
        difference(by) "a white dot marked {by} joins numbers that differ by {by}"
        black_dot() "a black dot joins a number and its double"
        ratio(by) "a black dot marked {by} joins a number and {by} times that"
        /// The mark is V, X or the sum.
        pair_sum(mark, sum) "the mark {mark} joins numbers that add up to {sum}"
        /// The next three keys are its relations.
        all_marked(relations) "neighbours without a mark between them do not {relations}"
        differ_by(by) "differ by {by}"
        have_ratio(by) "have the ratio 1:{by}"
        add_up_to(sum) "add up to {sum}"
        odd() "a grey circle holds an odd number"
        even() "a grey square holds an even number"
        whisper(by) "neighbours on a line differ by at least {by}"
        renban() "a line holds a run of consecutive numbers, in any order"
        palindrome() "a line reads the same from both ends"
        between()
            "the numbers on a line between two circles lie strictly between those in the circles"
        region_sum() "the borders of regions cut a line into pieces that have the same sum"
        quadruple() "the numbers in a circle on a corner appear in the four cells around it"
        sandwich(size)
            "a clue outside is the sum of the numbers between 1 and {size} in its row or column"
        skyscraper()
            "a clue outside counts the numbers, seen from there, that exceed all before them"
        x_sum() "a clue outside is the sum of as many numbers, from there, as the first one says"
        candidates() "a cell with small numbers holds one of them"
        inequality() "a sign between two cells opens towards the greater number"
        /// Tells apart lines or clues of several kinds in one puzzle, by their ends.
        placed(sentence, spans) "{sentence} (at {spans})"
        /// From here on, rules that cannot be drawn for their cells.
        undrawn(cells, sentence) "{sentence}; one that is not drawn takes {cells}, in this order"
        undrawn_clue(cells, clue, sentence)
            "{sentence}; the clue {clue}, which is not drawn, looks along {cells}"
        cells_differ(cells) "the cells {cells} hold different numbers"
        cells_cage(cells, sum) "the cells {cells} hold different numbers that add up to {sum}"
        cells_sum(cells, sum) "the cells {cells} add up to {sum}"
        cells_arrow(cells, circle) "the cells {cells} add up to the number in {circle}"
        cells_hold(cells, digits) "the cells {cells} include {digits}"
        /// For a rule that allows no number at all.
        unfillable(cells) "there is no way to fill {cells}"
        relation_next(cells, cases) "along {cells}, each number limits the next: {cases}"
        relation_all(cells, cases) "along {cells}, each number limits all later ones: {cases}"
        relation_case(digit, digits) "after {digit} comes {digits}"
    }
    #[cfg(feature = "variant")]
    in_words {
        /// The lines of a puzzle that is all text. None may speak of a picture.
        title(title) "title: {title}"
        author(author) "author: {author}"
        heading() "rules:"
        regions(size)
            "fill the grid so that each row, column and region holds every number from 1 to \
             {size} once"
        overlapping(count, size)
            "fill the {count} grids so that each row, column and box of each holds every number \
             from 1 to {size} once; where they overlap, they share their cells"
        box_shape(rows, columns)
            "a box is {rows} {rows|row|rows} high and {columns} {columns|column|columns} wide"
        notation(cell)
            "rows count from the top and columns from the left, so {cell} is the cell in row 2 \
             and column 3"
        region(number, cells) "region {number} has the cells {cells}"
        grid() "this is the grid, with 0 for an empty cell"
        one_of_the_grids(top, bottom, left, right)
            "this is the overlapping grid in rows {top} to {bottom} and columns {left} to {right}, \
             with 0 for an empty cell"
        row(number, digits) "row {number}: {digits}"
        sum(cells, sum)
            "the cells {cells} add up to {sum}, and may repeat a number if no other rule forbids \
             it"
        thermometer(cells) "the numbers rise strictly along the thermometer {cells}"
        long_arrow(cells, circle)
            "the cells {cells} add up to the decimal number whose digits, highest first, are in \
             {circle}"
        difference(cells, by) "a mark says that {cells} differ by exactly {by}"
        ratio(cells, by) "a mark says that one of {cells} is {by} times the other"
        pair_sum(cells, sum) "a mark says that {cells} add up to {sum}"
        all_marked(relations)
            "cells that share an edge do not {relations}, unless a mark says any such thing of \
             them"
        odd(cells) "the {cells|number|numbers} in {cells} {cells|is|are} odd"
        even(cells) "the {cells|number|numbers} in {cells} {cells|is|are} even"
        whisper(cells, by)
            "along the line {cells}, each number differs from the next by at least {by}"
        renban(cells)
            "the cells {cells} hold a run of consecutive numbers, each once and in any order"
        palindrome(cells) "the numbers along {cells} read the same backwards"
        between(cells)
            "along {cells}, each inner number lies strictly between the first and the last"
        region_sum(cells)
            "cut wherever it enters another box or region, the line {cells} falls into pieces \
             that have the same sum"
        quadruple(cells, digits)
            "the cells {cells} include {digits}, each at least as often as it is named"
        sandwich(cells, size, sum)
            "along {cells}, the numbers that stand between the 1 and the {size} add up to {sum}"
        skyscraper(cells, count)
            "along {cells}, exactly {count} of the numbers {count|exceeds|exceed} all earlier \
             ones, counting the first"
        x_sum(cells, sum)
            "along {cells}, if the first number is X, the first X numbers add up to {sum}"
        candidates(cells, digits) "the {cells|number|numbers} in {cells} can only be {digits}"
        rising(cells) "along {cells}, each number is less than the next"
        falling(cells) "along {cells}, each number is greater than the next"
        relation(sentence) "{sentence}; nothing else is allowed"
    }
}
