//! Rewrites the paths in a crate, so that it works as a module of one file.

use super::fastout;
use super::outline::{extern_crate, ExportedMacro, Outline, Scope};
use crate::text::edits::Edits;
use crate::text::imports::starts_import;
use crate::text::items::{self, Item};
use crate::text::tokens::{self, ends_with, is_punct, is_word, name_of, range_of, starts_with};
use crate::text::tokens::{Brackets, COLONS};
use proc_macro2::{Group, Ident, TokenTree};
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

/// Where things are in the file, as one crate sees them.
pub struct Context<'a> {
    /// The name of the crate's module. The solution has none.
    pub module: Option<&'a str>,
    pub outline: &'a Outline,
    /// For each name of a crate, the new path of that crate.
    pub crates: HashMap<String, String>,
    /// The same for the solution. An exported macro can name the crates of its caller.
    pub solution_crates: HashMap<String, String>,
    /// For each macro that comes from a `#[macro_use] extern crate`, the new path of that crate.
    pub macros: HashMap<String, String>,
    /// In edition 2015, imports and paths that start with `::` start at the root of the crate.
    pub is_edition_2015: bool,
    pub expands_fastout: bool,
    /// The outlines of the crates that depend on this one, directly or not.
    pub dependents: Vec<&'a Outline>,
}

pub fn rewrite(text: &str, tokens: &[TokenTree], context: &Context) -> String {
    let root = context.module.map_or("crate".into(), |name| format!("crate::{name}"));
    let mut rewriter = Rewriter { context, root, edits: Edits::new(text) };
    let scope = Scope::new(tokens, &Scope::default());
    let place = Place {
        scope: &scope,
        depth: 0,
        is_in_rules: false,
        is_in_arguments: false,
        is_import: false,
    };
    rewriter.module(tokens, place);
    if context.module.is_none() {
        return rewriter.edits.apply();
    }
    if let header @ [_, ..] = items::inner_attributes(tokens) {
        rewriter.edits.remove(range_of(header));
    }
    let macros = rewriter.move_exported_macros();
    rewriter.edits.apply() + &macros
}

#[derive(Clone, Copy)]
struct Place<'a> {
    scope: &'a Scope,
    /// The number of modules between this place and the root of the crate.
    depth: usize,
    /// In the rules of a macro. This code can be expanded in any module.
    is_in_rules: bool,
    is_in_arguments: bool,
    /// At the start of a `use` tree, where even one word is a path.
    is_import: bool,
}

struct Rewriter<'a> {
    context: &'a Context<'a>,
    /// The new path of the crate itself.
    root: String,
    edits: Edits<'a>,
}

impl Rewriter<'_> {
    fn module(&mut self, tokens: &[TokenTree], place: Place) {
        self.tokens(tokens, place);
        if !place.is_in_rules && !place.is_in_arguments {
            self.import_crates_for_macros(tokens, place);
        }
    }

    /// A macro can turn an argument into a path, as in `re_export!(some_crate)`.
    fn import_crates_for_macros(&mut self, tokens: &[TokenTree], place: Place) {
        let mut imported = BTreeSet::new();
        for item in items::split(tokens).iter().filter(|item| item.is_macro_call()) {
            let arguments = item.contents();
            for argument in arguments.split(|token| is_punct(Some(token), ',')) {
                let [TokenTree::Ident(word)] = argument else { continue };
                let name = name_of(word);
                let is_defined = place.scope.imports.contains(&name)
                    || self.context.outline.extern_crates.contains_key(&name);
                let Some(path) = self.crate_path(&name, false, place) else { continue };
                if !is_defined && imported.insert(name) {
                    let start = item.range().start;
                    self.edits.replace(start..start, format!("use {path} as {word};\n"));
                }
            }
        }
    }

    fn tokens(&mut self, tokens: &[TokenTree], mut place: Place) {
        let is_import_group = place.is_import;
        let mut at = 0;
        while at < tokens.len() {
            let (before, rest) = tokens.split_at(at);
            let starts_item = before.last().is_none_or(|last| {
                matches!(last, TokenTree::Group(_)) || is_punct(Some(last), ';')
            });
            if let Some(length) = starts_item.then(|| self.extern_crate(rest, place)).flatten() {
                at += length;
                continue;
            }
            match &rest[0] {
                TokenTree::Group(group) => self.group(group, tokens, at, place),
                TokenTree::Ident(word) if starts_import(rest) => {
                    self.restrict_import(word, before, place);
                    place.is_import = true;
                }
                TokenTree::Ident(word) => {
                    self.word(word, before, &rest[1..], place);
                    place.is_import = false;
                }
                token if is_punct(Some(token), ',') => place.is_import = is_import_group,
                token if is_punct(Some(token), ';') => place.is_import = false,
                _ => {}
            }
            at += 1;
        }
    }

    fn group(&mut self, group: &Group, tokens: &[TokenTree], at: usize, place: Place) {
        let (before, inside) = (&tokens[..at], tokens::list(group.stream()));
        match Brackets::of(group, before) {
            Brackets::Module => {
                let scope = &Scope::new(&inside, place.scope);
                self.module(&inside, Place { scope, depth: place.depth + 1, ..place })
            }
            Brackets::Rules => {
                for (_, expansion) in items::macro_rules(&inside) {
                    self.tokens(&expansion, Place { is_in_rules: true, ..place });
                }
            }
            Brackets::Arguments => self.tokens(&inside, Place { is_in_arguments: true, ..place }),
            Brackets::Attribute if self.is_fastout(&inside) => {
                fastout::expand(&tokens[at - 1..], &mut self.edits)
            }
            Brackets::Plain if is_word(before.last(), "pub") && inside.len() == 1 => {
                self.restrict_visibility(&inside[0], &tokens[at + 1..], place)
            }
            // The branches in `prefix::{...}` do not start a path.
            Brackets::Plain if ends_with(before, COLONS) && !place.is_import => {}
            _ => self.tokens(&inside, place),
        }
    }

    fn is_fastout(&self, attribute: &[TokenTree]) -> bool {
        self.context.expands_fastout && is_word(attribute.last(), "fastout")
    }

    /// Turns an `extern crate` into an import. Returns its number of tokens.
    fn extern_crate(&mut self, tokens: &[TokenTree], place: Place) -> Option<usize> {
        let item = Item::first(tokens)?;
        let (name, alias) = extern_crate(&item)?;
        let path = if name == "self" { &self.root } else { self.context.crates.get(&name)? };
        let conditions =
            String::from_iter(item.attributes("cfg").flatten().map(ToString::to_string));
        let is_solution_root = self.context.module.is_none() && place.depth == 0;
        let visibility = if item.is_private || is_solution_root { "" } else { "pub(crate) " };
        let rename = if path.ends_with(&format!("::{alias}")) {
            String::new()
        } else {
            format!(" as {alias}")
        };
        self.edits.replace(item.range(), format!("{conditions}{visibility}use {path}{rename};"));
        Some(item.tokens.len())
    }

    /// The macros of an inlined crate are `pub(crate)`, so a `pub use` of one would be an error.
    fn restrict_import(&mut self, keyword: &Ident, before: &[TokenTree], place: Place) {
        if is_word(before.last(), "pub")
            && (self.context.module.is_some() || !place.is_in_arguments)
        {
            let start = range_of(&before[before.len() - 1..]).start;
            self.edits.replace(start..keyword.span().byte_range().start, "pub(crate) ");
        }
    }

    /// Other crates must not see a `pub(crate)` item, unless it is a function that they never name.
    fn restrict_visibility(&mut self, limit: &TokenTree, item: &[TokenTree], place: Place) {
        let range = limit.span().byte_range();
        let is_harmless = match item {
            [TokenTree::Ident(keyword), TokenTree::Ident(name), ..] if keyword == "fn" => {
                !self.context.dependents.iter().any(|it| it.words.contains(&name_of(name)))
            }
            _ => false,
        };
        if is_word(Some(limit), "crate")
            && !is_harmless
            && self.context.module.is_some()
            && self.exported_macro_at(&range).is_none()
        {
            let is_super = place.depth == 1 && !place.is_in_rules && !place.is_in_arguments;
            self.edits.replace(
                range,
                if is_super { "super".into() } else { format!("in {}", self.root) },
            );
        }
    }

    fn word(&mut self, word: &Ident, before: &[TokenTree], after: &[TokenTree], place: Place) {
        let mut range = word.span().byte_range();
        let is_variable = is_punct(before.last(), '$');
        let continues = starts_with(after, COLONS) && !is_punct(after.get(2), '<');
        if word == "crate" {
            // In an exported macro, `crate` without `$` is the crate of the caller.
            if is_variable
                || (continues || place.is_import) && self.exported_macro_at(&range).is_none()
            {
                self.edits.replace(range, self.root.clone());
            }
            return;
        }
        let is_absolute = ends_with(before, COLONS);
        let is_field = is_punct(before.last(), '.') && !ends_with(before, ['.', '.']);
        if is_variable
            || is_field
            || is_absolute && ends_in_path(&before[..before.len() - 2], continues)
        {
            return;
        }
        if is_absolute {
            range.start = range_of(&before[before.len() - 2..]).start;
        }
        let name = name_of(word);
        let is_call = is_punct(after.first(), '!') && !starts_with(after, ['!', '=']);
        let is_path = continues || place.is_import;
        if let Some(path) = is_path.then(|| self.crate_path(&name, is_absolute, place)).flatten() {
            // `use name;` and `use name::{self};` must still define `name`.
            let rename = !continues && !is_word(after.first(), "as");
            let suffix = if rename { format!(" as {word}") } else { String::new() };
            self.edits.replace(range, format!("{path}{suffix}"));
            self.keep_name_of_self_import(word, after);
        } else if let Some(path) = (is_call || place.is_import && !continues)
            .then(|| self.macro_path(&name, &range, place))
            .flatten()
        {
            self.edits.replace(range, format!("{path}::{word}"));
        } else if self.context.is_edition_2015 && (is_absolute || place.is_import) {
            let is_relative = word == "self" || word == "super";
            if !is_relative && !self.context.crates.contains_key(&name) {
                self.edits.replace(range, format!("{}::{word}", self.root));
            }
        }
    }

    fn keep_name_of_self_import(&mut self, name: &Ident, after: &[TokenTree]) {
        let Some(TokenTree::Group(group)) = after.get(2).filter(|_| starts_with(after, COLONS))
        else {
            return;
        };
        for branch in tokens::list(group.stream()).split(|token| is_punct(Some(token), ',')) {
            if branch.len() == 1 && is_word(branch.first(), "self") {
                self.edits.replace(range_of(branch), format!("self as {name}"));
            }
        }
    }

    /// The new path of the crate `name`, unless `name` is not a crate or still finds it here.
    fn crate_path(&self, name: &str, is_absolute: bool, place: Place) -> Option<String> {
        let callers = self.context.solution_crates.get(name).filter(|_| place.is_in_rules);
        let path = self.context.crates.get(name).or(callers)?;
        let is_solution_root =
            self.context.module.is_none() && place.depth == 0 && !place.is_in_rules;
        let is_found = match path.strip_suffix(name) {
            Some("::") => true,
            Some("crate::") => is_solution_root && !is_absolute,
            _ => false,
        };
        let is_hidden = !is_absolute && place.scope.types.contains(name);
        (!is_found && !is_hidden).then(|| path.clone())
    }

    /// The module that now holds the macro `name`, if a call at `range` needs a path to find it.
    fn macro_path(&self, name: &str, range: &Range<usize>, place: Place) -> Option<&String> {
        let Context { outline, module, macros, .. } = self.context;
        let is_imported = !place.is_import && place.scope.imports.contains(name);
        if outline.private_macros.contains(name) || is_imported {
            return None;
        }
        let is_in_scope = |it: &ExportedMacro| {
            let follows = it.range.start < range.start || place.is_in_rules;
            follows && range.start < it.scope_end || self.exported_macro_at(range).is_some()
        };
        match outline.exported_macros.iter().any(|it| it.name == name && is_in_scope(it)) {
            true => module.and(Some(&self.root)),
            false => macros.get(name),
        }
    }

    fn exported_macro_at(&self, range: &Range<usize>) -> Option<&ExportedMacro> {
        self.context.outline.exported_macros.iter().find(|it| it.range.contains(&range.start))
    }

    /// `#[macro_export]` would put a macro at the root of the file, where names can clash and where
    /// rustc does not report unused rules. So each moves to a module that its crate imports from.
    fn move_exported_macros(&mut self) -> String {
        let (mut definitions, mut imports) = (String::new(), String::new());
        for exported in &self.context.outline.exported_macros {
            let ExportedMacro { name, outer_conditions, own_conditions, .. } = exported;
            self.edits.remove(exported.attribute.clone());
            let definition = self.edits.apply_within(exported.range.clone());
            self.edits.replace(exported.range.clone(), "");
            let import = format!("{outer_conditions}{own_conditions} pub(crate) use");
            definitions += &format!("{outer_conditions}{definition}\n{import} {name};\n");
            imports += &format!("{import} exported_macros::{name};\n");
        }
        format!("\nmod exported_macros {{\n{definitions}}}\n{imports}")
    }
}

/// Whether a `::` after `tokens` continues a path, and does not start one.
fn ends_in_path(tokens: &[TokenTree], has_more_segments: bool) -> bool {
    match tokens.last() {
        Some(TokenTree::Ident(word)) => {
            !tokens::is_keyword(word) && !is_punct(tokens.iter().nth_back(1), '\'')
        }
        // `<T>::name` continues a path, and `-> ::name::Type` starts one.
        last => {
            is_punct(last, '>')
                && !has_more_segments
                && !ends_with(tokens, ['=', '>'])
                && !ends_with(tokens, ['-', '>'])
        }
    }
}
