//! Prints code to be read, or to be small.

use anyhow::Result;
use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

/// Compact lines are broken at the first chance after this many bytes.
const LINE_LENGTH: usize = 400;

/// Formatted lines are joined again where they fit this many bytes.
const WIDTH: usize = 110;

/// Formats `code`. Modules are not indented and the rest has tabs, to save bytes.
pub fn pretty(code: &str) -> Result<String> {
    let spaced = flat(syn::parse_file(code)?);
    let mut lines = Vec::new();
    for line in spaced.lines() {
        let levels = (line.len() - line.trim_start_matches(' ').len()) / 4;
        lines.push("\t".repeat(levels) + &line[4 * levels..]);
        rejoin(&mut lines);
    }
    let tight = lines.join("\n") + "\n";
    // The lines of a string literal have to stay as they are.
    let tokens = |code| syn::parse_str(code).map(without_commas);
    Ok(if tokens(&tight).ok() == Some(tokens(&spaced)?) { tight } else { spaced })
}

/// The text of each token at any depth, but for the commas that `rejoin` may drop.
fn without_commas(stream: TokenStream) -> Vec<String> {
    let each = |token| match token {
        TokenTree::Group(group) => without_commas(group.stream()),
        TokenTree::Punct(punct) if punct.as_char() == ',' => Vec::new(),
        other => vec![other.to_string()],
    };
    stream.into_iter().flat_map(each).collect()
}

/// prettyplease breaks early and deeply. If the last line closes a list or a lone expression
/// that fits on one line, this puts it there.
fn rejoin(lines: &mut Vec<String>) -> Option<()> {
    let (last, before) = lines.split_last()?;
    let first = before.iter().rposition(|line| depth(line) != depth(last) + 1)?;
    let (opener, closer) = (&before[first], last.trim_start());
    let items: Vec<_> = before[first + 1..].iter().map(|line| line.trim_start()).collect();
    let pair = [opener.chars().last()?, closer.chars().next()?];
    let is_list = items.iter().all(|item| item.ends_with(',') && !item.contains("=>"));
    let is_lone = matches!(items[..], [item] if !item.ends_with(';'));
    let pad = match pair {
        _ if depth(opener) != depth(last) || !(is_list || is_lone) => return None,
        ['(', ')'] | ['[', ']'] | ['<', '>'] => "",
        ['{', '}'] if !closer.ends_with('{') && !opener.trim_start().starts_with(['{', '}']) => " ",
        _ => return None,
    };
    // The last comma matters to a macro, and to a tuple of one.
    let head = &opener[..opener.len() - 1];
    let needs_comma =
        head.ends_with('!') || is_lone && pair[0] == '(' && !head.ends_with(char::is_alphanumeric);
    let items = items.join(" ");
    let items = items.strip_suffix(',').filter(|_| !needs_comma).unwrap_or(&items);
    let joined = format!("{opener}{pad}{items}{pad}{closer}");
    (joined.len() <= WIDTH).then(|| drop(lines.splice(first.., [joined])))
}

fn depth(line: &str) -> usize {
    line.len() - line.trim_start_matches('\t').len()
}

fn flat(file: syn::File) -> String {
    let blank = syn::File { items: Vec::new(), ..file };
    let unparse = |item| prettyplease::unparse(&syn::File { items: vec![item], ..blank.clone() });
    let each = |item| match item {
        syn::Item::Mod(mut module) => {
            let items = module.content.as_mut().map(|(_, items)| std::mem::take(items));
            let body = flat(syn::File { items: items.unwrap_or_default(), ..blank.clone() });
            let shell = unparse(syn::Item::Mod(module));
            format!("\n{}\n{body}}}\n", shell.trim_end().trim_end_matches('}').trim_end())
        }
        item => unparse(item),
    };
    file.items.into_iter().map(each).collect()
}

/// `code` with only the spaces that keep its tokens apart.
pub fn compact(code: &str) -> Result<String> {
    let mut printer = Printer::default();
    printer.stream(syn::parse_str(code)?);
    Ok(printer.text)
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
