//! Prints code in two styles: formatted and minified.

use crate::text::{items, tokens};
use anyhow::Result;
use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use std::ops::Range;
use syn::visit::{self, Visit};
use syn::{ForeignItem, Item};

/// Minified lines end at the first `}` after this many bytes.
const LINE_LENGTH: usize = 400;

/// Formats `code`. Each module is formatted like the file that it came from, so it is not indented.
pub fn formatted(code: &str) -> Result<String> {
    let (mut result, mut done) = (String::new(), 0);
    let tokens = tokens::list(syn::parse_str(code)?);
    for module in items::split(&tokens).iter().filter(|item| item.keyword() == "mod") {
        let (Some(body), Some(name)) = (module.body(), module.name()) else { continue };
        let Range { start, end } = body.span().byte_range();
        let before = formatted_items(&format!("{};", &code[done..start]))?;
        let inside = formatted(&code[start + 1..end - 1])?;
        result +=
            &format!("{} {{\n{inside}}} // mod {name}\n", before.trim_end().trim_end_matches(';'));
        done = end;
    }
    Ok(result + &formatted_items(&code[done..])?)
}

/// Indents with tabs, because spaces would take a large part of the file.
fn formatted_items(code: &str) -> Result<String> {
    let (file, mut is_printable) = (syn::parse_str(code)?, IsPrintable(true));
    is_printable.visit_file(&file);
    if !is_printable.0 {
        return minified(code);
    }
    let spaced = prettyplease::unparse(&file);
    let with_tabs = |line: &str| {
        let levels = (line.len() - line.trim_start_matches(' ').len()) / 4;
        "\t".repeat(levels) + &line[4 * levels..] + "\n"
    };
    let tabbed: String = spaced.lines().map(with_tabs).collect();
    // The lines of a string literal have to stay as they are.
    Ok(if minified(&tabbed)? == minified(&spaced)? { tabbed } else { spaced })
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
pub fn minified(code: &str) -> Result<String> {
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
            if previous.as_ref().is_some_and(|previous| needs_space(previous, &token)) {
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

fn needs_space(left: &TokenTree, right: &TokenTree) -> bool {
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
