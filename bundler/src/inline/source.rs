//! Reads a crate into one text, with its modules inline and without the code that `cfg` disables.
//!
//! A module that cannot be read becomes a `compile_error!`, which matters only if it is used.

use super::cfg::{self, Settings, DISABLED};
use crate::text::edits::Edits;
use crate::text::items;
use crate::text::tokens::{self, is_punct, is_word};
use anyhow::{anyhow, ensure, Context, Result};
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use syn::parse::{ParseStream, Parser};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, ItemMod, Meta, Token};

#[derive(Default)]
pub struct Source {
    pub text: String,
    pub files: Vec<PathBuf>,
    /// The `cfg` names whose values only the judge's compiler knows.
    pub unknown_cfgs: BTreeSet<String>,
}

impl Source {
    pub fn read(
        root: &Path,
        settings: Settings,
        rewritten: &HashMap<PathBuf, String>,
    ) -> Result<Source> {
        let mut reader =
            Reader { source: Source::default(), settings, rewritten, open: Vec::new() };
        let text = reader.file(root, root.with_file_name(""))?;
        Ok(Source { text, ..reader.source })
    }

    pub fn unreadable(error: anyhow::Error) -> Source {
        Source { text: compile_error(&format!("{error:#}")), ..Source::default() }
    }
}

fn compile_error(message: &str) -> String {
    format!("compile_error!({message:?});")
}

struct Reader<'a> {
    source: Source,
    settings: Settings<'a>,
    rewritten: &'a HashMap<PathBuf, String>,
    /// The files that are being read. Each is a module of the one before it.
    open: Vec<PathBuf>,
}

impl Reader<'_> {
    /// The text of the file at `path`, whose modules are in `folder`.
    fn file(&mut self, path: &Path, folder: PathBuf) -> Result<String> {
        let unreadable = || format!("cannot read {}", path.display());
        let identity = path.canonicalize().with_context(unreadable)?;
        let written = match self.rewritten.get(&identity) {
            Some(text) => text.clone(),
            None => std::fs::read_to_string(path).with_context(unreadable)?,
        };
        let written = written.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        ensure!(!self.open.contains(&identity), "{} is a module of itself", path.display());
        self.source.files.push(identity.clone());

        let with_line = |error: syn::Error| {
            // Only the text as written gives the error its correct line.
            let error = syn::parse_file(&written).err().unwrap_or(error);
            anyhow!("{}:{}: {error}", path.display(), error.span().start().line)
        };
        let text = cfg::evaluate(&written, self.settings, &mut self.source.unknown_cfgs);
        let text = text.map_err(with_line)?;
        let file: syn::File = syn::parse_str(&text).map_err(with_line)?;

        self.open.push(identity);
        let (edits, path_base) = (Edits::new(&text), path.with_file_name(""));
        let mut inliner = Inliner {
            path,
            written: &written,
            text: &text,
            edits,
            reader: self,
            folder,
            path_base,
        };
        inliner.visit_file(&file);
        let inlined = inliner.edits.apply();
        self.open.pop();
        Ok(inlined)
    }
}

struct Inliner<'a, 'b> {
    path: &'a Path,
    written: &'a str,
    /// The file, with its `cfg`s evaluated.
    text: &'a str,
    edits: Edits<'a>,
    reader: &'a mut Reader<'b>,
    folder: PathBuf,
    /// The folder that a `#[path]` is relative to.
    path_base: PathBuf,
}

/// A `#[path]`, or a `#[cfg_attr(condition, path)]` whose condition is left to the judge.
struct PathAttribute {
    condition: Option<String>,
    path: PathBuf,
}

impl Inliner<'_, '_> {
    /// Removes `node` if it is disabled. Returns true if it stays.
    fn keeps(&mut self, node: &impl ToTokens) -> bool {
        if !self.text.contains(DISABLED) {
            return true;
        }
        let leading = |input: ParseStream| {
            let attributes = input.call(Attribute::parse_outer)?;
            input.parse::<TokenStream>().map(|_| attributes)
        };
        let attributes = leading.parse2(node.to_token_stream()).unwrap_or_default();
        let is_disabled =
            attributes.iter().any(|found| &self.text[found.span().byte_range()] == DISABLED);
        if is_disabled {
            self.edits.remove(node.span().byte_range());
        }
        !is_disabled
    }

    /// Does the same for the items that a rule of a macro expands to, such as a module of tests.
    fn remove_disabled_items(&mut self, expansion: &[TokenTree]) {
        for item in items::split(expansion) {
            let is_disabled =
                item.attributes("cfg").any(|it| &self.text[tokens::range_of(it)] == DISABLED);
            match item.keyword().as_str() {
                "mod" | "fn" | "impl" | "use" if is_disabled => self.edits.remove(item.range()),
                "mod" | "impl" => self.remove_disabled_items(&item.contents()),
                _ => {}
            }
        }
    }

    fn take_path_attribute(&mut self, attribute: &Attribute) -> Option<PathAttribute> {
        let conditional = |input: ParseStream| {
            let condition = input.parse::<Meta>()?.to_token_stream().to_string();
            input.parse::<Token![,]>()?;
            Ok((Some(condition), input.parse::<Meta>()?))
        };
        let (condition, meta) = match attribute.path().is_ident("cfg_attr") {
            true => attribute.parse_args_with(conditional).ok()?,
            false => (None, attribute.meta.clone()),
        };
        let pair = meta.require_name_value().ok().filter(|pair| pair.path.is_ident("path"))?;
        let path = syn::parse2::<syn::LitStr>(pair.value.to_token_stream()).ok()?.value();
        self.edits.replace(attribute.span().byte_range(), "");
        Some(PathAttribute { condition, path: self.path_base.join(path) })
    }

    fn enter(&mut self, module: &ItemMod, folder: PathBuf) {
        let outer = (self.folder.clone(), self.path_base.clone());
        (self.folder, self.path_base) = (folder.clone(), folder);
        visit::visit_item_mod(self, module);
        (self.folder, self.path_base) = outer;
    }

    /// The block that replaces the `;` of `mod name;`.
    fn block(&mut self, name: &str, path: Option<&Path>) -> String {
        let (beside, folder) = (self.folder.join(format!("{name}.rs")), self.folder.join(name));
        let body = match path {
            Some(path) => self.reader.file(path, path.with_file_name("")),
            None if folder.join("mod.rs").exists() => {
                self.reader.file(&folder.join("mod.rs"), folder)
            }
            None => self.reader.file(&beside, folder),
        };
        let body = body.unwrap_or_else(|error| Source::unreadable(error).text);
        format!(" {{\n{}\n}}", body.trim_end())
    }
}

macro_rules! visit_if_kept {
    ($($method:ident: $node:ty),*) => {$(
        fn $method(&mut self, node: &'ast $node) {
            if self.keeps(node) {
                visit::$method(self, node);
            }
        }
    )*};
}

impl<'ast> Visit<'ast> for Inliner<'_, '_> {
    visit_if_kept!(visit_item: syn::Item, visit_stmt: syn::Stmt);
    visit_if_kept!(visit_impl_item: syn::ImplItem, visit_trait_item: syn::TraitItem);

    fn visit_item_mod(&mut self, module: &'ast ItemMod) {
        let name = tokens::name_of(&module.ident);
        let paths = module.attrs.iter().filter_map(|attribute| self.take_path_attribute(attribute));
        let paths: Vec<_> = paths.collect();
        let fixed = paths.iter().find(|found| found.condition.is_none());
        let fixed = fixed.map(|found| found.path.as_path());
        if module.semi.is_none() {
            return self.enter(module, fixed.map_or(self.folder.join(name), PathBuf::from));
        }
        // Each file that the judge may choose becomes a copy of the module, under its condition.
        let start = module.span().byte_range().start;
        let semicolon = module.semi.span().byte_range();
        let header = self.edits.apply_within(start..semicolon.start);
        let (mut copies, mut otherwise) = (String::new(), String::new());
        for PathAttribute { condition, path } in &paths {
            let Some(condition) = condition else { break };
            let block = self.block(&name, Some(path));
            copies += &format!("{otherwise}#[cfg({condition})] {header}{block}\n");
            otherwise += &format!("#[cfg(not({condition}))] ");
        }
        let block = self.block(&name, fixed);
        self.edits.replace(start..semicolon.end, format!("{copies}{otherwise}{header}{block}"));
    }

    fn visit_macro(&mut self, call: &'ast syn::Macro) {
        if call.path.is_ident("macro_rules") {
            for (_, expansion) in items::macro_rules(&tokens::list(call.tokens.clone())) {
                self.remove_disabled_items(&expansion);
            }
        }
        for level in tokens::levels(call.tokens.clone()) {
            for at in (0..level.len()).filter(|&at| is_word(level.get(at), "mod")) {
                let end = at + if is_punct(level.get(at + 1), '$') { 3 } else { 2 };
                if !is_punct(level.get(end), ';') {
                    continue;
                }
                let declaration = &self.text[tokens::range_of(&level[at..=end])];
                let before = self.written.split(declaration).next().unwrap_or_default();
                let (file, line) = (self.path.display(), before.split('\n').count());
                let cause = format!(
                    "{file}:{line}: `{declaration}` is in a macro, so its file cannot be inlined"
                );
                let semicolon = level[end].span().byte_range();
                self.edits.replace(semicolon, format!("{{ {} }}", compile_error(&cause)));
            }
        }
    }
}
