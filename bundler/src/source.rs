//! Reads a crate into one text: its modules inline, and the code that `cfg` switches off gone.

use crate::cfg::{Settler, NEVER};
use crate::edits::Edits;
use anyhow::{anyhow, Context, Result};
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

#[derive(Default)]
pub struct Source {
    pub text: String,
    pub files: Vec<PathBuf>,
    /// The `cfg` names that only the judge's compiler can settle.
    pub unsettled: BTreeSet<String>,
}

impl Source {
    pub fn read(root: &Path, features: &[String], keep_docs: bool) -> Result<Source> {
        let mut reader = Reader { source: Source::default(), features, keep_docs };
        let text = reader.file(root, root.with_file_name(""))?;
        Ok(Source { text, ..reader.source })
    }
}

struct Reader<'a> {
    source: Source,
    features: &'a [String],
    keep_docs: bool,
}

impl Reader<'_> {
    /// The text of the file at `path`, whose modules lie in `folder`.
    fn file(&mut self, path: &Path, folder: PathBuf) -> Result<String> {
        let text = std::fs::read_to_string(path)
            .with_context(|| format!("cannot read {}", path.display()))?;
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        self.source.files.push(path.into());
        let complain = |error: syn::Error| {
            anyhow!("{}:{}: {error}", path.display(), error.span().start().line)
        };
        let tokens: TokenStream =
            text.parse().map_err(|error| complain(syn::Error::from(error)))?;
        let mut settler = Settler {
            edits: Edits::new(&text),
            features: self.features,
            keep_chatter: self.keep_docs,
            unsettled: &mut self.source.unsettled,
        };
        settler.settle(tokens.clone());
        let settled = settler.edits.apply();

        // The text as written gives the error its true line.
        let file = syn::parse_file(&settled)
            .map_err(|error| complain(syn::parse2::<syn::File>(tokens).err().unwrap_or(error)))?;
        let mut walk = Walk {
            text: &settled,
            edits: Edits::new(&settled),
            reader: self,
            folder,
            path_base: path.with_file_name(""),
            failure: Ok(()),
        };
        walk.visit_file(&file);
        walk.failure.map(|()| walk.edits.apply())
    }
}

struct Walk<'a, 'b> {
    text: &'a str,
    edits: Edits<'a>,
    reader: &'a mut Reader<'b>,
    folder: PathBuf,
    /// What a `#[path]` is relative to.
    path_base: PathBuf,
    failure: Result<()>,
}

impl Walk<'_, '_> {
    /// Removes `node` if it is switched off, and says whether it stays.
    fn keeps(&mut self, node: &impl ToTokens) -> bool {
        let range = node.span().byte_range();
        if !self.text[range.clone()].contains(NEVER) {
            return true;
        }
        let leading = |input: syn::parse::ParseStream| {
            let attributes = input.call(syn::Attribute::parse_outer)?;
            input.parse::<TokenStream>().map(|_| attributes)
        };
        let attributes =
            syn::parse::Parser::parse2(leading, node.to_token_stream()).unwrap_or_default();
        let is_off =
            attributes.iter().any(|attribute| &self.text[attribute.span().byte_range()] == NEVER);
        if is_off {
            self.edits.remove(range);
        }
        !is_off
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

impl<'ast> Visit<'ast> for Walk<'_, '_> {
    visit_if_kept!(visit_item: syn::Item, visit_impl_item: syn::ImplItem, visit_trait_item: syn::TraitItem);
    visit_if_kept!(visit_stmt: syn::Stmt);

    fn visit_item_mod(&mut self, module: &'ast syn::ItemMod) {
        let name = syn::ext::IdentExt::unraw(&module.ident).to_string();
        let attribute = module.attrs.iter().find(|attribute| attribute.path().is_ident("path"));
        let path = attribute.and_then(|attribute| {
            self.edits.remove(attribute.span().byte_range());
            let value = attribute.meta.require_name_value().ok()?.value.to_token_stream();
            Some(self.path_base.join(syn::parse2::<syn::LitStr>(value).ok()?.value()))
        });
        let folder = self.folder.join(&name);
        let Some(semicolon) = module.semi else {
            let outer = (self.folder.clone(), self.path_base.clone());
            self.folder = path.unwrap_or(folder);
            self.path_base = self.folder.clone();
            visit::visit_item_mod(self, module);
            (self.folder, self.path_base) = outer;
            return;
        };
        let beside = self.folder.join(name + ".rs");
        let body = match path {
            Some(path) => self.reader.file(&path, path.with_file_name("")),
            None if beside.exists() => self.reader.file(&beside, folder),
            None => self.reader.file(&folder.join("mod.rs"), folder),
        };
        match body {
            Ok(body) => self
                .edits
                .replace(semicolon.span.byte_range(), format!(" {{\n{}\n}}", body.trim_end())),
            Err(error) => self.failure = Err(error),
        }
    }
}
