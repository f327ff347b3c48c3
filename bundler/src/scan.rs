//! Finds the names that code mentions. It reads tokens, not syntax, so that macros work too.

use crate::tokens::{self, ends_with, is_block, is_punct, is_word, name_of, range_of};
use crate::tokens::{starts_with, Brackets};
use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use std::ops::Range;

const COLONS: [char; 2] = [':', ':'];

pub enum Mention {
    Path(ItemPath),
    /// A macro, and what it is called with.
    Call(ItemPath, TokenStream),
    /// `#[path]`, and where the statements of the function that it stands on begin.
    Attribute {
        path: ItemPath,
        whole: Range<usize>,
        body: usize,
    },
    /// `.name(`, or a `::name` after something that is not a plain path.
    Member(String),
    /// `fn name` or `const NAME`, which may implement a member of a trait.
    Definition(String),
    /// The `crate` of a `pub(crate)`.
    CrateVisibility(Range<usize>),
}

#[derive(Clone, Default)]
pub struct ItemPath {
    pub segments: Vec<String>,
    pub usage: Usage,
    pub is_absolute: bool,
    /// The bytes of the first segment, with the `::` in front of it if there is one.
    pub head: Range<usize>,
    /// Whether it stands in a module that a function or a macro declares.
    pub is_in_hidden_module: bool,
}

/// What the last segment of a path can name.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Usage {
    #[default]
    TypeOrValue,
    Macro,
    /// Anything, a crate too.
    Import,
    /// A module or a type: `::*`, `::{...}` or `::$variable` follows.
    Prefix,
    /// Anything but a crate: it is in an attribute, or handed to a macro.
    Unknown,
}

impl ItemPath {
    /// A lone name that stands nowhere in the text.
    pub fn named(name: &str, usage: Usage) -> ItemPath {
        ItemPath { segments: vec![name.into()], usage, ..ItemPath::default() }
    }
}

/// The mentions in code whose own `use`s the index has filed.
pub fn mentions(stream: TokenStream) -> Vec<Mention> {
    scan(stream, Place::default())
}

/// The mentions in tokens that the index has not looked into.
pub fn mentions_in_macro(stream: TokenStream) -> Vec<Mention> {
    scan(stream, Place { is_hidden: true, ..Place::default() })
}

/// The paths in tokens that a macro is handed, and each word alone, since any may be anything.
pub fn handed_paths(stream: TokenStream) -> Vec<ItemPath> {
    let lone = tokens::words(stream.clone()).into_iter();
    let long = paths(stream).into_iter().filter(|path| path.segments.len() > 1);
    let long = long.map(|path| ItemPath { usage: Usage::Unknown, head: 0..0, ..path });
    lone.map(|word| ItemPath::named(&word, Usage::Unknown)).chain(long).collect()
}

pub fn paths(stream: TokenStream) -> Vec<ItemPath> {
    let path = |mention| match mention {
        Mention::Path(path) => Some(path),
        _ => None,
    };
    mentions_in_macro(stream).into_iter().filter_map(path).collect()
}

#[derive(Clone, Copy, Default)]
struct Place {
    /// Whether the index does not see the `use`s here.
    is_hidden: bool,
    /// How many hidden modules lie around.
    depth: usize,
    usage: Usage,
}

fn scan(stream: TokenStream, place: Place) -> Vec<Mention> {
    let tokens = tokens::list(stream);
    let (mut found, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let (before, rest) = tokens.split_at(at);
        at += match &rest[0] {
            TokenTree::Ident(word) if word == "use" && !is_punct(rest.get(1), '<') => {
                let length = rest.iter().take_while(|token| !is_punct(Some(token), ';')).count();
                if place.is_hidden {
                    let tree = rest[1..length].iter().cloned().collect();
                    found.extend(scan(tree, Place { usage: Usage::Import, ..place }));
                }
                length
            }
            TokenTree::Ident(word) => word_at(word, before, rest, place, &mut found),
            TokenTree::Group(group) => {
                found.extend(group_at(group, before, rest, place));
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

fn group_at(group: &Group, before: &[TokenTree], rest: &[TokenTree], place: Place) -> Vec<Mention> {
    let inside = group.stream();
    let hidden = Place { is_hidden: true, ..place };
    match Brackets::of(group, before) {
        Brackets::Attribute | Brackets::InnerAttribute => {
            let mut found = scan(inside, Place { usage: Usage::Unknown, ..hidden });
            if let ([Mention::Path(path)], Some(body)) = (&found[..], function_body(rest)) {
                let start = before[before.len() - 1].span().byte_range().start;
                let whole = start..group.span().byte_range().end;
                found[0] = Mention::Attribute { path: path.clone(), whole, body };
            }
            found
        }
        Brackets::Arguments | Brackets::Rules => scan(inside, hidden),
        Brackets::Module => scan(inside, Place { depth: place.depth + 1, ..hidden }),
        // The branches of a `use` go on from its prefix.
        Brackets::Plain if ends_with(before, COLONS) => {
            tokens::words(inside).into_iter().map(Mention::Member).collect()
        }
        Brackets::Plain if is_word(before.last(), "pub") && inside.to_string() == "crate" => {
            vec![Mention::CrateVisibility(range_of(&tokens::list(inside)))]
        }
        Brackets::Plain => scan(inside, place),
    }
}

/// Where a statement can be put first into the function that `item` begins with.
fn function_body(item: &[TokenTree]) -> Option<usize> {
    let end = item.iter().position(|token| is_block(token) || is_punct(Some(token), ';'))?;
    let TokenTree::Group(block) = &item[end] else { return None };
    let statements = tokens::list(block.stream());
    let is_attribute = |run: &&[TokenTree]| is_punct(run.first(), '#') && is_punct(run.get(1), '!');
    let last_attribute = statements.chunks(3).take_while(is_attribute).last();
    let opening = last_attribute.map_or(block.span_open().byte_range(), range_of);
    item[..end].iter().any(|token| is_word(Some(token), "fn")).then_some(opening.end)
}

/// Reads what begins with `word`, the first of `rest`, and gives the number of tokens read.
fn word_at(
    word: &Ident,
    before: &[TokenTree],
    rest: &[TokenTree],
    place: Place,
    found: &mut Vec<Mention>,
) -> usize {
    let (previous, next) = (before.last(), rest.get(1));
    let is_variable = is_punct(previous, '$') && word != "crate";
    if is_variable || is_punct(previous, '\'') || tokens::is_keyword(word) {
        return 1;
    }
    let has_colon = is_punct(next, ':') && !starts_with(&rest[1..], COLONS);
    if is_word(previous, "fn") || is_word(previous, "const") && has_colon {
        found.push(Mention::Definition(name_of(word)));
    } else if is_punct(previous, '.') && !ends_with(before, ['.', '.']) {
        let has_arguments = matches!(next, Some(TokenTree::Group(_))) || is_punct(next, '$');
        if has_arguments || starts_with(&rest[1..], COLONS) {
            found.push(Mention::Member(name_of(word)));
        }
    } else if !has_colon || !name_of(word).starts_with(char::is_lowercase) {
        // Otherwise it labels a field, a parameter or a variable.
        return path_at(word, before, rest, place, found);
    }
    1
}

fn path_at(
    word: &Ident,
    before: &[TokenTree],
    rest: &[TokenTree],
    place: Place,
    found: &mut Vec<Mention>,
) -> usize {
    let first = if is_punct(before.last(), '$') { "$crate".into() } else { name_of(word) };
    let (mut segments, mut read) = (vec![first], 1);
    while let (true, Some(TokenTree::Ident(next))) =
        (starts_with(&rest[read..], COLONS), rest.get(read + 2))
    {
        segments.push(name_of(next));
        read += 3;
    }
    let goes_on = starts_with(&rest[read..], COLONS) && !is_punct(rest.get(read + 2), '<');
    let (usage, arguments) = match rest.get(read + 1) {
        Some(TokenTree::Group(group)) if is_punct(rest.get(read), '!') => {
            (Usage::Macro, Some(group.stream()))
        }
        Some(_) if is_punct(rest.get(read), '!') && is_punct(rest.get(read + 1), '$') => {
            (Usage::Macro, Some(TokenStream::new()))
        }
        _ => (if goes_on { Usage::Prefix } else { place.usage }, None),
    };

    let mut head = word.span().byte_range();
    let is_absolute = ends_with(before, COLONS);
    if is_absolute {
        // `<T>::name` and `$T::name` look the same from here.
        found.push(Mention::Member(segments[0].clone()));
        let (qualifier, colons) = before.split_at(before.len() - 2);
        let follows_type = is_punct(qualifier.last(), '>') && !ends_with(qualifier, ['=', '>'])
            || is_punct(qualifier.iter().nth_back(1), '$');
        if follows_type && segments.len() == 1 {
            return read;
        }
        head.start = range_of(colons).start;
    }
    // Hidden modules are read as part of the module around them.
    for segment in segments.iter_mut().take(place.depth).take_while(|segment| *segment == "super") {
        *segment = "self".into();
    }
    let path =
        ItemPath { segments, usage, is_absolute, head, is_in_hidden_module: place.depth > 0 };
    found.push(match arguments {
        Some(arguments) => Mention::Call(path, arguments),
        None => Mention::Path(path),
    });
    read
}

/// The constants that a format string may name, as in `"{LIMIT:WIDTH$}"`.
fn format_arguments(literal: &str) -> Vec<Mention> {
    let placeholders = literal.split('{').skip(1).filter_map(|part| part.split('}').next());
    let words =
        placeholders.flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let names = words.map(|word| word.trim_start_matches(|c: char| c.is_ascii_digit()));
    let path = |name| Mention::Path(ItemPath::named(name, Usage::TypeOrValue));
    names.filter(|name| !name.is_empty()).map(path).collect()
}
