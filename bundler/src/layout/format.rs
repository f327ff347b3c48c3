//! Prints code in two styles: formatted and minified.

use anyhow::Result;
use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use std::ops::Range;

/// Minified lines end at the first `}` after this many bytes.
const LINE_LENGTH: usize = 400;

/// One level of indentation in the source.
const INDENT: &str = "    ";

/// `code` with the line breaks of its author, but without comments and blank lines. It is indented
/// with tabs, because spaces would take a large part of the file.
pub fn formatted(code: &str) -> Result<String> {
    let mut formatter = Formatter { code, done: 0, text: String::new() };
    formatter.stream(syn::parse_str(code)?);
    Ok(formatter.text + "\n")
}

struct Formatter<'a> {
    code: &'a str,
    /// The number of bytes of `code` that are printed or skipped.
    done: usize,
    text: String,
}

impl Formatter<'_> {
    fn stream(&mut self, stream: TokenStream) {
        for token in stream {
            match token {
                TokenTree::Group(group) => {
                    self.copy(group.span_open().byte_range());
                    self.stream(group.stream());
                    self.copy(group.span_close().byte_range());
                }
                _ => self.copy(token.span().byte_range()),
            }
        }
    }

    /// Prints a token, and the white space before it.
    fn copy(&mut self, token: Range<usize>) {
        // All the tokens of a doc comment cover the same bytes.
        let Some(gap) = self.code.get(self.done..token.start) else { return };
        match gap.rsplit_once('\n') {
            Some((_, line)) => {
                let margin = &line[..line.len() - line.trim_start().len()];
                self.text += &format!("\n{}", margin.replace(INDENT, "\t"));
            }
            None if !gap.is_empty() => self.text.push(' '),
            None => {}
        }
        self.text += &self.code[token.clone()];
        self.done = token.end;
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
