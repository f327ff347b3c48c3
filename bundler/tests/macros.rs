//! The bundler does not expand macros, and has to keep whatever they may need.

mod common;

use common::{assert_lacks, printing, Scratch};

#[test]
fn a_hidden_impl_stays_with_every_member_that_it_defines() {
    let tools = "
        pub trait Size { fn size(&self) -> u8; fn spare() {} }
        pub trait Range { const TOP: u8; fn low() -> u8; }
        macro_rules! inner { ($t:ty, $m:ident) => {
            impl Size for $t { fn size(&self) -> u8 { 1 } }
            impl Range for $t { const TOP: u8 = 9; fn $m() -> u8 { 0 } }
        } }
        mod impls { use super::*; macro_rules! outer { ($($t:ty)*) => { $(inner!($t, low);)* } } outer!(u8 char); }
        mod anonymous { const _: () = { impl crate::Size for bool { fn size(&self) -> u8 { 2 } } }; }
        macro_rules! method { ($name:ident) => { fn $name(&self) -> u8 { 4 } } }
        pub trait Made { method!(made); } impl Made for Point {}
        pub trait UnreachedToo { method!(never); }
        pub struct Point;
        macro_rules! getter { ($name:ident) => { pub fn $name(&self) -> u8 { 3 } } }
        impl Point { getter!(x); }
        mod shown { macro_rules! show { ($t:ty) => { impl std::fmt::Debug for $t {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { f.write_str(\"shown\") }
        } } } show!(crate::Point); show!(crate::Unreached); }
        pub struct Unreached;";
    let source = printing("'c'.size(), true.size(), Point.x(), Point.made(), Point");
    assert_lacks(&Scratch::with_tools(tools).agrees_with_cargo(&source), &["Unreached", "spare"]);
}

#[test]
fn hidden_items_and_re_exports_are_found() {
    let tools = "
        macro_rules! constant { ($name:ident) => { pub const $name: u8 = 1; } }
        constant!(ONE); constant!(UNREACHED);
        macro_rules! wrapper { ($name:ident $inner:ident) => { pub struct $name($inner); } }
        pub struct Inner; impl Drop for Inner { fn drop(&mut self) { unreachable!() } }
        wrapper!(Outer Inner);
        macro_rules! extension { ($name:ident $method:ident) => {
            pub trait $name { fn $method(&self) -> u8 { 2 } } impl $name for () {}
        } }
        extension!(Two two);
        macro_rules! export { ($($module:ident)*) => { $(pub use self::$module::*;)* } }
        mod third { pub fn three() -> u8 { 3 } pub fn unreached() {} }
        export!(third);
        mod fourth { pub mod inner { pub fn four() -> u8 { 4 } } }
        macro_rules! same { ($($item:item)*) => { $($item)* } }
        same! { pub use crate::fourth::{inner::four}; pub mod fifth { pub fn five() -> u8 { super::secret() } } }
        fn secret() -> u8 { 5 }
        thread_local!(pub static SIX: u8 = 6);
        macro_rules! maker { ($name:ident) => { macro_rules! $name { () => { crate::late::SEVEN } } } }
        maker!(made);
        mod late { pub const SEVEN: u8 = 7; }
        pub fn seven() -> u8 { made!() }";
    let source =
        printing("ONE, ().two(), three(), four(), fifth::five(), SIX.with(|n| *n), seven()");
    assert_lacks(&Scratch::with_tools(tools).agrees_with_cargo(&source), &["UNREACHED", "unreach"]);
}

#[test]
fn a_macro_may_build_paths_and_imports() {
    let tools = "
        pub mod numbers { pub fn one() -> u8 { 1 } pub fn two() -> u8 { 2 } pub fn unreached() {} }
        pub trait Three { fn three(&self) -> u8 { 3 } } impl Three for () {}
        pub const FOUR: u8 = 4;
        #[macro_export] macro_rules! call { ($name:ident) => { $crate::numbers::$name() } }
        #[macro_export] macro_rules! imported { () => {{ use $crate::{numbers::two, Three}; (two(), ().three()) }} }
        #[macro_export] macro_rules! by_own_name { () => { tools::FOUR } }
        #[macro_export] macro_rules! of_caller { () => { crate::FIVE } }
        #[macro_export] macro_rules! apply { ($name:ident) => { $name!() } }";
    let source = "
        const FIVE: u8 = 5;
        mod inner {
            use tools::{apply, by_own_name, call, imported, of_caller};
            pub fn run() { print!(\"{:?}\", (call!(one), imported!(), apply!(by_own_name), of_caller!())) }
        }
        fn main() { inner::run() }";
    assert_lacks(&Scratch::with_tools(tools).agrees_with_cargo(source), &["unreached"]);
}

#[test]
fn an_unused_import_in_a_macro_is_left_out() {
    let tools = "
        pub struct Own; impl Own { pub fn get(&self) -> u8 { 1 } }
        pub trait Other { fn get(&self) -> u8 { 2 } } impl Other for Own {} impl Other for char {}
        #[macro_export] macro_rules! get { ($from:expr) => {{ use $crate::Other; $from.get() }} }";
    let contest = Scratch::with_tools(tools);
    assert_lacks(&contest.agrees_with_cargo(&printing("get!(Own)")), &["Other"]);
    contest.agrees_with_cargo(&printing("get!('c')"));
}

#[test]
fn the_attributes_that_a_macro_is_handed_stay() {
    let tools = r#"
        macro_rules! help { (#[doc = $text:literal] $name:ident) => { pub const $name: &str = $text; } }
        help! { #[doc = "Shown."] HELP }
        macro_rules! choose { (#[cfg($test:meta)] $name:ident) => { pub const $name: bool = cfg!($test); } }
        choose! { #[cfg(feature = "on")] CHOSEN }
        macro_rules! under { ($attribute:meta) => { #[$attribute] pub const UNDER: u8 = 1; } }
        under!(cfg(feature = "on"));
        #[macro_export] macro_rules! is_local { () => { cfg!(feature = "local") } }"#;
    Scratch::new("tools.path = 'tools'\n[features]\ndefault = ['local']\nlocal = []")
        .library("tools", "[features]\ndefault = ['on']\non = []", tools)
        .agrees_with_cargo(&printing("HELP, CHOSEN, UNDER, is_local!()"));
}

#[test]
fn exported_macros_can_be_re_exported_and_share_a_name() {
    let tools = "
        pub mod own { use base::value; pub fn get() -> u8 { value!() } }
        pub use base::seven;
        #[doc(hidden)] pub use base as __base;
        #[macro_export] macro_rules! value { () => { $crate::__base::value!() + 1 } }";
    let base = "
        #[macro_export(local_inner_macros)] macro_rules! seven { () => { value!() + 6 } }
        #[macro_export] macro_rules! value { () => { 1 } }";
    Scratch::new("tools.path = 'tools'")
        .library("tools", "[dependencies]\nbase.path = '../base'", tools)
        .library("base", "", base)
        .agrees_with_cargo(&printing("seven!(), value!(), own::get()"));
}

#[test]
fn a_crate_that_only_a_macro_call_names_is_inlined() {
    let tools = "macro_rules! forward { ($name:ident) => { pub use $name::*; } } forward!(twice);";
    Scratch::new("tools.path = 'tools'")
        .library("tools", "[dependencies]\ntwice.path = '../twice'", tools)
        .library("twice", "", "pub fn double(x: u32) -> u32 { 2 * x }")
        .agrees_with_cargo(&printing("double(21)"));
}

#[test]
fn an_unused_type_that_a_macro_defines_is_left_out_with_its_impls() {
    let tools = "
        pub trait Show { fn show(&self) -> u32; }
        impl Show for u32 { fn show(&self) -> u32 { *self } }
        pub mod units {
            fn helper(x: u32) -> u32 { x + 1 }
            macro_rules! unit { ($name:ident) => {
                pub struct $name(pub u32);
                impl crate::Show for $name { fn show(&self) -> u32 { helper(self.0) } }
            } }
            unit!(Metres);
        }
        static ONE: u32 = 1;
        pub fn one() -> u32 { ONE }
        thread_local!(static SPARE: u8 = const { 0 });";
    let file = Scratch::with_tools(tools).agrees_with_cargo(&printing("5u32.show(), one()"));
    assert_lacks(&file, &["units", "helper", "Metres", "SPARE"]);
}
