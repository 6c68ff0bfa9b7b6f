//! What can be told of words without understanding them: whether they may state a rule.

/// Words that no text about a plain sudoku needs, in lower case and without a plural's ending.
fn is_rule_word(word: &[u8]) -> bool {
    matches!(
        word,
        b"adjacent"
            | b"antiking"
            | b"antiknight"
            | b"arrow"
            | b"asterisk"
            | b"cage"
            | b"chessking"
            | b"clone"
            | b"consecutive"
            | b"disjoint"
            | b"entropic"
            | b"entropy"
            | b"evenodd"
            | b"extraregion"
            | b"fog"
            | b"fortres"
            | b"futoshiki"
            | b"girandola"
            | b"greaterthan"
            | b"hyper"
            | b"hypersudoku"
            | b"inequalitie"
            | b"inequality"
            | b"irregular"
            | b"jigsaw"
            | b"killer"
            | b"killercage"
            | b"kingsmove"
            | b"kingmove"
            | b"knight"
            | b"kropki"
            | b"littlekiller"
            | b"nonconsecutive"
            | b"oddeven"
            | b"overlapping"
            | b"palindrome"
            | b"parity"
            | b"renban"
            | b"samurai"
            | b"sandwich"
            | b"sandwiche"
            | b"skyscraper"
            | b"sudokux"
            | b"thermo"
            | b"thermometer"
            | b"whisper"
            | b"windoku"
            | b"xsudoku"
            | b"xsum"
            | b"xv"
            | b"zipper"
            | b"addup"
            | b"addsup"
            | b"sumto"
            | b"blackdot"
            | b"whitedot"
            | b"centerdot"
            | b"centredot"
            | b"betweenline"
            | b"regionsum"
    )
}

/// All that it takes to say that each row, column and box holds each digit once.
const ORDINARY: &str = "a all and any appear applie apply are be block board box boxe by can cannot \
    cell classic col column complete contain digit do doe duplicate each empty ensure enter every \
    exactly fill filled following from goal grid ha have hold in insert into is it may more must no \
    none normal not number of once one only or outlined per place put puzzle region regular repeat \
    repeated repeating repetition row rule s same so solve square standard sub subgrid such sudoku \
    than that the these thi through to twice under unique use using usual with within without x";

/// Up to so many letters, in lower case.
#[derive(Clone, Copy)]
pub struct Squashed {
    letters: [u8; 24],
    len: usize,
}

impl Squashed {
    /// The letters of `words`, without what parts them: `Anti-Knight` and `anti_knight` are alike.
    pub fn of(words: &[&str]) -> Self {
        let mut squashed = Self { letters: [0; 24], len: 0 };
        let letters = words.iter().flat_map(|word| word.bytes()).filter(u8::is_ascii_alphanumeric);
        for (slot, letter) in squashed.letters.iter_mut().zip(letters) {
            *slot = letter.to_ascii_lowercase();
            squashed.len += 1;
        }
        squashed
    }

    pub fn letters(&self) -> &[u8] {
        &self.letters[..self.len]
    }

    pub fn singular(&self) -> &[u8] {
        self.letters().strip_suffix(b"s").unwrap_or(self.letters())
    }
}

/// The words of a text or a key, which also part where a capital follows a small letter.
pub fn words(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    core::iter::from_fn(move || {
        // The "x" of "9x9" is no word.
        let starts_at = |&at: &usize| match &text.as_bytes()[at..] {
            [b'x' | b'X', b'0'..=b'9', ..] => false,
            rest => rest[0].is_ascii_alphabetic(),
        };
        text = &text[(0..text.len()).find(starts_at)?..];
        let bytes = text.as_bytes();
        let ends_at = |&at: &usize| {
            !bytes[at].is_ascii_alphabetic()
                || bytes[at].is_ascii_uppercase() && bytes[at - 1].is_ascii_lowercase()
        };
        let (word, rest) = text.split_at((1..bytes.len()).find(ends_at).unwrap_or(bytes.len()));
        text = rest;
        Some(word)
    })
}

/// Whether the text names a variant or a kind of clue.
pub fn names_a_rule(text: &str) -> bool {
    let (mut before, mut has_diagonal, mut has_symmetry) = ("", false, false);
    for word in words(text) {
        let alone = Squashed::of(&[word]);
        if is_rule_word(alone.singular())
            || !before.is_empty() && is_rule_word(Squashed::of(&[before, word]).singular())
        {
            return true;
        }
        has_diagonal |= alone.singular() == b"diagonal";
        has_symmetry |=
            alone.letters().starts_with(b"sym") || alone.letters().starts_with(b"mirror");
        before = word;
    }
    has_diagonal && !has_symmetry
}

/// Whether the text says no more than the rules of plain sudoku do.
pub fn is_ordinary(text: &str) -> bool {
    let is_known = |word| {
        let word = Squashed::of(&[word]);
        let is_it = |known: &str| [word.letters(), word.singular()].contains(&known.as_bytes());
        ORDINARY.split(' ').any(is_it)
    };
    !text.chars().any(|letter| letter.is_alphabetic() && !letter.is_ascii())
        && words(text).all(is_known)
}

/// How many cells the text names, as in `r1c2`.
pub fn cells_named(text: &str) -> usize {
    let is_name = |after_r: &&str| {
        let column = after_r.trim_start_matches(|figure: char| figure.is_ascii_digit());
        column.len() < after_r.len() && matches!(column.as_bytes(), [b'c' | b'C', b'0'..=b'9', ..])
    };
    text.split(['r', 'R']).skip(1).filter(is_name).count()
}
