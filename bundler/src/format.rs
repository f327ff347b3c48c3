//! Prints code to be read, or to be small.

use anyhow::Result;
use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{ForeignItem, Item};

/// Compact lines are broken at the first chance after this many bytes.
const LINE_LENGTH: usize = 400;

/// Formats `code`, with tabs: spaces would take a third of the file.
pub fn pretty(code: &str) -> Result<String> {
    let (file, mut is_printable) = (syn::parse_str(code)?, IsPrintable(true));
    is_printable.visit_file(&file);
    if !is_printable.0 {
        return compact(code);
    }
    let spaced = prettyplease::unparse(&file);
    let with_tabs = |line: &str| {
        let levels = (line.len() - line.trim_start_matches(' ').len()) / 4;
        "\t".repeat(levels) + &line[4 * levels..] + "\n"
    };
    let tabbed: String = spaced.lines().map(with_tabs).collect();
    // The lines of a string literal have to stay as they are.
    Ok(if compact(&tabbed)? == compact(&spaced)? { tabbed } else { spaced })
}

/// prettyplease panics at the items that syn keeps as bare tokens, such as `use {::a};`.
struct IsPrintable(bool);

impl Visit<'_> for IsPrintable {
    fn visit_item(&mut self, item: &Item) {
        self.0 &= !matches!(item, Item::Verbatim(_));
        visit::visit_item(self, item);
    }

    fn visit_foreign_item(&mut self, item: &ForeignItem) {
        self.0 &= !matches!(item, ForeignItem::Verbatim(_));
    }
}

/// `code` with only the spaces that keep its tokens apart.
pub fn compact(code: &str) -> Result<String> {
    let mut printer = Printer::default();
    printer.stream(syn::parse_str(code)?);
    Ok(printer.text + "\n")
}

#[derive(Default)]
struct Printer {
    text: String,
    line_start: usize,
}

impl Printer {
    fn stream(&mut self, stream: TokenStream) {
        let mut previous = None;
        for token in stream {
            if previous.as_ref().is_some_and(|previous| would_fuse(previous, &token)) {
                self.text.push(' ');
            }
            match &token {
                TokenTree::Group(group) => {
                    let (open, close) = match group.delimiter() {
                        Delimiter::Parenthesis => ("(", ")"),
                        Delimiter::Bracket => ("[", "]"),
                        Delimiter::Brace => ("{", "}"),
                        Delimiter::None => (" ", " "),
                    };
                    self.text += open;
                    self.stream(group.stream());
                    self.text += close;
                    if close == "}" && self.text.len() > self.line_start + LINE_LENGTH {
                        self.text.push('\n');
                        self.line_start = self.text.len();
                    }
                }
                other => self.text += &other.to_string(),
            }
            previous = Some(token);
        }
    }
}

/// The pairs of characters that begin a longer operator, or a comment.
const OPERATORS: &str = "&& || << >> <= >= == != += -= *= /= %= ^= &= |= .. .= :: -> <- => // /*";

fn would_fuse(left: &TokenTree, right: &TokenTree) -> bool {
    use TokenTree::{Ident, Literal, Punct};
    match (left, right) {
        (Punct(left), Punct(right)) => {
            let pair = String::from_iter([left.as_char(), right.as_char()]);
            left.spacing() == Spacing::Alone
                && OPERATORS.split(' ').any(|operator| operator == pair)
        }
        (Ident(_) | Literal(_), Ident(_) | Literal(_)) => true,
        (Ident(_) | Literal(_), Punct(right)) if matches!(right.as_char(), '#' | '\'') => true,
        (Literal(left), Punct(right)) => right.as_char() == '.' && left.to_string().ends_with('.'),
        (Punct(left), Literal(right)) => {
            left.as_char() == '#' && right.to_string().starts_with('"')
        }
        _ => false,
    }
}
