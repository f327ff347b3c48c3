//! Finds the names that code mentions. It reads tokens, not syntax, so that macros work too.

use proc_macro2::{Delimiter, Ident, Spacing, TokenStream, TokenTree};
use std::ops::Range;

pub enum Mention {
    Path(Path),
    /// `.name(`, or a `::name` after something that is not a plain path.
    Member(String),
    /// `fn name`, which may implement a trait's method.
    Definition(String),
}

#[derive(Clone)]
pub struct Path {
    pub segments: Vec<String>,
    /// The first segment, with the `::` in front of it if there is one.
    pub head: Range<usize>,
    pub absolute: bool,
    /// What a macro of this name is called with.
    pub arguments: Option<TokenStream>,
}

impl Path {
    /// A lone name that stands nowhere in the text.
    pub fn named(name: &str) -> Path {
        Path { segments: vec![name.into()], head: 0..0, absolute: false, arguments: None }
    }
}

/// After these, `::` begins a path.
const KEYWORDS: [&str; 14] = [
    "as", "const", "dyn", "else", "for", "if", "impl", "in", "let", "match", "mut", "return",
    "use", "where",
];

pub fn is_punct(token: Option<&TokenTree>, character: char) -> bool {
    matches!(token, Some(TokenTree::Punct(punct)) if punct.as_char() == character)
}

fn starts_with_colons(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [TokenTree::Punct(first), second, ..]
        if first.as_char() == ':' && first.spacing() == Spacing::Joint && is_punct(Some(second), ':'))
}

pub fn mentions(stream: TokenStream) -> Vec<Mention> {
    let tokens: Vec<_> = stream.into_iter().collect();
    let (mut found, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        at += match &tokens[at] {
            TokenTree::Ident(name) => name_at(name, &tokens[..at], &tokens[at..], &mut found),
            TokenTree::Group(group) => {
                found.extend(mentions(group.stream()));
                1
            }
            TokenTree::Literal(literal) => {
                found.extend(format_arguments(&literal.to_string()));
                1
            }
            TokenTree::Punct(_) => 1,
        };
    }
    found
}

/// Reads what begins with `name`, the first of `rest`, and gives the number of tokens read.
fn name_at(
    name: &Ident,
    before: &[TokenTree],
    rest: &[TokenTree],
    found: &mut Vec<Mention>,
) -> usize {
    let text = name.to_string();
    let two_before = &before[before.len().saturating_sub(2)..];
    let is_variable = is_punct(before.last(), '$') && text != "crate";
    if is_variable || is_punct(before.last(), '\'') || KEYWORDS.contains(&text.as_str()) {
        return 1;
    }
    if matches!(before.last(), Some(TokenTree::Ident(keyword)) if keyword == "fn") {
        found.push(Mention::Definition(text));
        return 1;
    }
    let ends_range = matches!(two_before, [TokenTree::Punct(dot), _] if dot.as_char() == '.' && dot.spacing() == Spacing::Joint);
    if is_punct(before.last(), '.') && !ends_range {
        if matches!(rest.get(1), Some(TokenTree::Group(_)))
            || starts_with_colons(&rest[1..])
            || is_punct(rest.get(1), '$')
        {
            found.push(Mention::Member(text));
        }
        return 1;
    }
    let (mut segments, mut read) = (vec![text], 1);
    while let (true, Some(TokenTree::Ident(next))) =
        (starts_with_colons(&rest[read..]), rest.get(read + 2))
    {
        segments.push(next.to_string());
        read += 3;
    }
    let absolute = starts_with_colons(two_before);
    if absolute {
        found.push(Mention::Member(segments[0].clone()));
    }
    let arguments = match rest.get(read + 1) {
        Some(TokenTree::Group(group)) if is_punct(rest.get(read), '!') => Some(group.stream()),
        _ => None,
    };
    let goes_on = starts_with_colons(&rest[read..]);
    if goes_on && !is_punct(rest.get(read + 2), '<') {
        // A group or a glob follows, so the path so far is a module's.
        segments.push("self".into());
    }
    let is_label = !goes_on
        && read == 1
        && is_punct(rest.get(1), ':')
        && segments[0].starts_with(char::is_lowercase);
    if !is_label {
        let start = if absolute { two_before[0].span() } else { name.span() }.byte_range().start;
        found.push(Mention::Path(Path {
            segments,
            head: start..name.span().byte_range().end,
            absolute,
            arguments,
        }));
    }
    read
}

/// The constants that a format string may name, as in `"{LIMIT:WIDTH$}"`.
fn format_arguments(literal: &str) -> Vec<Mention> {
    let placeholders = literal.split('{').skip(1).filter_map(|part| part.split('}').next());
    let words =
        placeholders.flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words
        .filter(|word| word.starts_with(char::is_alphabetic))
        .map(Path::named)
        .map(Mention::Path)
        .collect()
}

/// Every identifier, at any depth.
pub fn identifiers(stream: TokenStream) -> Vec<String> {
    let each = |token| match token {
        TokenTree::Ident(name) => vec![name.to_string()],
        TokenTree::Group(group) => identifiers(group.stream()),
        _ => Vec::new(),
    };
    stream.into_iter().flat_map(each).collect()
}

/// What the tokens of a macro seem to produce, since it is not expanded.
#[derive(Default)]
pub struct Products {
    /// For each `impl`, its trait and type.
    pub impls: Vec<TokenStream>,
    pub names: Vec<String>,
    /// Whether it defines something whose name it is given.
    pub names_from_arguments: bool,
}

impl Products {
    pub fn add(&mut self, stream: TokenStream) {
        let mut tokens = stream.into_iter().peekable();
        while let Some(token) = tokens.next() {
            match token {
                TokenTree::Group(group) => self.add(group.stream()),
                TokenTree::Punct(quote) if quote.as_char() == '\'' => drop(tokens.next()),
                TokenTree::Ident(keyword) if keyword == "impl" => {
                    let is_body = |token: &TokenTree| matches!(token, TokenTree::Group(g) if g.delimiter() == Delimiter::Brace);
                    self.impls.push(trait_and_type(
                        tokens.by_ref().take_while(|token| !is_body(token)).collect(),
                    ));
                }
                TokenTree::Ident(keyword) if DEFINERS.iter().any(|definer| keyword == definer) => {
                    tokens.next_if(|next| next.to_string() == "mut");
                    match tokens.peek() {
                        Some(TokenTree::Ident(name)) => self.names.push(name.to_string()),
                        next => self.names_from_arguments |= is_punct(next, '$'),
                    }
                }
                _ => {}
            }
        }
    }
}

const DEFINERS: [&str; 9] =
    ["const", "enum", "fn", "mod", "static", "struct", "trait", "type", "union"];

/// The header of an `impl` without its generics and bounds.
fn trait_and_type(header: Vec<TokenTree>) -> TokenStream {
    let (mut depth, mut start) = (0, 0);
    while start < header.len() && (depth > 0 || start == 0 && is_punct(header.first(), '<')) {
        let is_arrow = start > 0 && is_punct(header.get(start - 1), '-');
        depth += is_punct(header.get(start), '<') as i32
            - (is_punct(header.get(start), '>') && !is_arrow) as i32;
        start += 1;
    }
    header
        .into_iter()
        .skip(start)
        .take_while(|token| !matches!(token, TokenTree::Ident(name) if name == "where"))
        .collect()
}
