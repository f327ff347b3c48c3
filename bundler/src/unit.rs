//! A unit: the smallest piece of a crate that can be left out.

use crate::scan::ItemPath;
use proc_macro2::TokenStream;
use std::collections::BTreeMap;
use std::ops::Range;

/// The number of a unit. A crate's root has the number of the crate.
pub type Id = usize;

#[derive(Default)]
pub struct Unit {
    pub kind: Kind,
    pub name: String,
    pub krate: usize,
    /// The unit that it stands in; a crate's root is its own parent.
    pub parent: Id,
    /// The module that it stands in.
    pub module: Id,
    /// The module outside which it is not seen, unless it is public.
    pub visible_in: Option<Id>,
    /// Its `#[cfg]`s, which only the judge can settle.
    pub conditions: String,
    /// Its bytes in the crate's text.
    pub range: Range<usize>,
    /// Its tokens, without those of the units inside it.
    pub tokens: TokenStream,
    /// What is declared or imported inside it. An enum declares itself under each variant's name.
    pub names: BTreeMap<String, Vec<Id>>,
    /// The units inside it that bring in names without listing them.
    pub globs: Vec<Id>,
}

#[derive(Default)]
pub enum Kind {
    #[default]
    Module,
    /// A struct, an enum or a union.
    Type,
    Trait {
        /// Whether a macro declares some of its members.
        has_hidden_members: bool,
    },
    /// With the paths in the type that it stands for.
    Alias(Vec<ItemPath>),
    /// A function, a constant or a static.
    Value {
        /// Whether it takes effect without being named, as an allocator does.
        is_linked: bool,
    },
    Impl {
        of_trait: Option<ItemPath>,
        /// The paths that name its trait and its type.
        header: Vec<ItemPath>,
        has_hidden_members: bool,
    },
    /// A method or a constant of a trait or an impl.
    Member,
    Macro(Option<Export>),
    ProcMacro,
    /// Items that show only as tokens: a macro call, a `const _` or an `extern` block.
    Hidden(HiddenItems),
    Import(Import),
}

/// A `#[macro_export]`.
pub struct Export {
    /// The bytes of the attribute, and of the macro's name.
    pub attribute: Range<usize>,
    pub name: Range<usize>,
    /// `local_inner_macros`: the macros that it calls by a lone name are those of its own crate.
    pub has_local_inner_macros: bool,
}

#[derive(Clone, Default)]
pub struct HiddenItems {
    /// For each impl, the paths that name its trait and its type, each with the crate that wrote it.
    pub impls: Vec<(usize, Vec<ItemPath>)>,
    /// What the variables in those may stand for.
    pub handed: Vec<(usize, ItemPath)>,
    /// What the members of its traits may be called.
    pub members: Vec<String>,
}

/// One leaf of a `use`, or an `extern crate`.
#[derive(Clone, Default)]
pub struct Import {
    pub path: ItemPath,
    pub is_glob: bool,
    /// The bytes of the whole item, and of each branch down to this leaf.
    pub branches: Vec<Range<usize>>,
    /// Where an `as name` would go, if it has none.
    pub rename_at: Option<usize>,
    /// The bytes of an `extern crate` up to and with those two words.
    pub extern_keywords: Option<Range<usize>>,
}

impl Unit {
    /// A path in its tokens, with what `local_inner_macros` implies made explicit.
    pub fn macro_path(&self, path: &ItemPath) -> ItemPath {
        let is_local = matches!(&self.kind, Kind::Macro(Some(it)) if it.has_local_inner_macros);
        let is_absolute = path.is_absolute || is_local && path.segments.len() == 1;
        ItemPath { is_absolute, ..path.clone() }
    }

    pub fn is_module(&self) -> bool {
        matches!(self.kind, Kind::Module)
    }

    pub fn import(&self) -> Option<&Import> {
        match &self.kind {
            Kind::Import(import) => Some(import),
            _ => None,
        }
    }
}
