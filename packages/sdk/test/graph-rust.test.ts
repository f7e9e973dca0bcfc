import { expectMarkedCalls, graphOf } from './graph.ts';

const crate = (name, more = '') => `[package]\nname = "${name}"\nedition = "2021"\n${more}`;

const SHOP = `
pub struct Item;
impl Item { pub fn price(&self) -> u32 { 0 } }
pub struct Cart { pub items: Vec<Item>, pub total: Option<Box<Item>> }
pub struct Id(pub Item);
pub enum Event { Added(u32, Item), Moved { to: Cart }, Done }
pub type Result<T> = std::result::Result<T, Item>;
impl Cart {
    pub fn new() -> Self { todo!() }
    pub async fn load() -> Result<Cart> { todo!() }
    pub fn total(&self) -> u32 { 0 }
    pub fn each<F>(&self, f: F) where F: Fn(&Item) {}
}`;

const inCrate = (code) =>
  expectMarkedCalls({
    'Cargo.toml': crate('app'),
    'src/shop.rs': SHOP,
    'src/lib.rs': `mod shop;\nuse shop::*;\nuse std::{collections::HashMap, sync::{Arc, Mutex}};\n${code}`,
  });

const PRICE = 'src/shop.rs::Item.price';
const CART = 'src/shop.rs::Cart';

describe('calls', () => {
  test('through `?`, `await`, wrappers and containers', () =>
    inCrate(`
async fn f(shared: Arc<Mutex<Cart>>, map: &HashMap<u32, Item>, id: Id) -> Result<()> {
    let cart = Cart::load().await?; // -> ${CART}.load
    cart.total(); // -> ${CART}.total
    cart.total.unwrap().price(); // -> ${PRICE}
    shared.clone().lock().unwrap().total(); // -> ${CART}.total
    Box::new(Cart::new()).total(); // -> ${CART}.new, ${CART}.total
    for (_, item) in map { item.price(); } // -> ${PRICE}
    cart.items.iter().filter(|i| i.price() > 0); // -> ${PRICE}
    cart.each(|item| { item.price(); }); // -> ${CART}.each, ${PRICE}
    id.0.price(); // -> ${PRICE}
    let cart = std::env::args();
    cart.total(); // -> nothing
}`));

  test('through patterns', () =>
    inCrate(`
fn f(event: Event, found: Result<Cart>) {
    match event {
        Event::Added(_, item) => item.price(), // -> ${PRICE}
        Event::Moved { to } if to.total() > 0 => 0, // -> ${CART}.total
    };
    if let Err(e) = &found { e.price(); } // -> ${PRICE}
    let Ok(Cart { items, .. }) = found else { return };
    items[0].price(); // -> ${PRICE}
    if let Event::Added(_, item) = unknown() { item.price(); } // -> ${PRICE}
}`));

  test('inherent methods come before those of traits, and those before defaults', () =>
    inCrate(`
trait Priced { fn price(&self) -> u32; fn twice(&self) -> &Self { self } fn name(&self) {} }
impl Priced for Item { fn price(&self) -> u32 { 1 } fn name(&self) {} }
struct Wrapper<T>(T);
impl<U> std::ops::Deref for Wrapper<U> { type Target = U; fn deref(&self) -> &U { &self.0 } }
impl From<Item> for Cart { fn from(_: Item) -> Self { Self::new() } } // -> ${CART}.new
impl From<&str> for Cart { fn from(_: &str) -> Self { todo!() } }
fn f<P: Priced>(item: Item, any: &dyn Priced, p: P, w: Wrapper<Cart>) {
    item.twice().price(); // -> src/lib.rs::Priced.twice, ${PRICE}
    item.name(); // -> src/lib.rs::Item.name
    <Item as Priced>::price(&item); // -> src/lib.rs::Item.price
    any.price(); // -> src/lib.rs::Priced.price
    p.name(); // -> src/lib.rs::Priced.name
    w.total(); // -> ${CART}.total
    Cart::from("a"); // -> src/lib.rs::Cart.from#2
    String::from("a"); // -> nothing
}`));

  test('a trait for a type from elsewhere counts where it is in scope', () =>
    expectMarkedCalls({
      'Cargo.toml': crate('app'),
      'src/lib.rs': 'mod ext; mod a; mod b; mod c; trait Shout {}',
      'src/c.rs': 'use crate::Shout;\nfn f(s: &str) {\n s.shout(); // -> nothing\n}',
      'src/ext.rs': `pub trait Shout { fn shout(&self); }
impl Shout for str { fn shout(&self) {} }
pub trait Tap { fn tap(&self) {} }
impl<T> Tap for T {}`,
      'src/a.rs': `use crate::ext::{Shout as _, Tap};
fn f(s: String) {
    s.shout(); // -> src/ext.rs::str.shout
    s.tap(); // -> src/ext.rs::Tap.tap
}`,
      'src/b.rs': 'fn f(s: &str) {\n s.shout(); // -> nothing\n}',
    }));

  test('in the bodies of macros', () =>
    inCrate(`
macro_rules! tri { ($e:expr) => { match $e { Ok(v) => v, Err(e) => return Err(e) } }; }
cfg_if! { if #[cfg(unix)] { fn in_macro() {} } }
lazy_static! { static ref SHARED: Cart = Cart::new(); } // -> ${CART}.new
fn f(cart: Cart, found: Result<Item>) {
    assert_eq!(vec![Cart::new(); 2][0].total(), 1, "{}", "price()"); // -> ${CART}.new, ${CART}.total
    debug!(target: "a", total = %cart.total(), "done"); // -> ${CART}.total
    json!({ "a": [cart.total()] }); // -> ${CART}.total
    matches!(cart.total, Some(item) if item.price() > 0); // -> ${PRICE}
    quote!(cart.total()); // -> nothing
    tri!(found).price(); // -> ${PRICE}
    in_macro(); // -> src/lib.rs::in_macro
    SHARED.total(); // -> ${CART}.total
}`));

  test('in the rules of macros, whose items are no symbols', () =>
    inCrate(`
macro_rules! cart {
    () => { cart!(1) };
    ($($n:expr),* $(,)?) => {{
        let cart = $crate::shop::Cart::new(); // -> ${CART}.new
        $( cart.total(); $n.price(); )* // -> ${CART}.total
        cart
    }};
}
macro_rules! method {
    ($name:ident) => { impl Item { fn $name(&self) { self.price(); } fn price(&self) {} } }; // -> ${PRICE}
}
fn f(item: Item) {
    cart!().total(); // -> ${CART}.total
    item.price(); // -> ${PRICE}
}`));

  test('of a macro from around a module that imports nothing', () =>
    inCrate(`
macro_rules! cart { () => { $crate::shop::Cart::new() }; } // -> ${CART}.new
mod inner {
    fn f() {
        cart!().total(); // -> ${CART}.total
    }
}`));

  test('an impl for one pointer is not for another, and one for references needs another', () =>
    inCrate(`
trait Wait { fn wait(&self) {} }
impl Wait for Item { fn wait(&self) {} }
impl<T> Wait for Box<T> { fn wait(&self) {} }
impl<T: Wait> Wait for &mut T { fn wait(&self) {} }
fn f(a: Box<Item>, b: Arc<Item>, c: std::process::Child, d: Arc<(u8, Item)>, e: Option<Item>) {
    a.wait(); // -> src/lib.rs::Box.wait
    b.wait(); // -> src/lib.rs::Item.wait
    c.wait(); // -> nothing
    d.1.price(); // -> ${PRICE}
    e.map(Arc::new).unwrap().price(); // -> ${PRICE}
}`));
});

describe('modules', () => {
  test('crate, super, #[path], re-exports, and a module that is named like the standard one', () =>
    expectMarkedCalls({
      'Cargo.toml': '[workspace]\nmembers = ["app", "core-lib"]',
      'core-lib/Cargo.toml': crate('core-lib'),
      'core-lib/src/lib.rs': 'mod inner; pub use inner::{start as begin, *};',
      'core-lib/src/inner/mod.rs': 'pub fn start() {} pub fn stop() {} fn hidden() {}',
      'app/Cargo.toml': crate(
        'app',
        '[dependencies]\nbase = { package = "core-lib", path = "../core-lib" }',
      ),
      'app/src/main.rs':
        'mod fmt; #[path = "other/x.rs"] mod moved; fn root() {} mod run { pub fn run() {} } use run::run;',
      'app/src/fmt.rs': 'pub fn format() {}',
      'app/src/other/x.rs': `use base::*;
fn f() {
    crate::fmt::format(); // -> app/src/fmt.rs::format
    std::fmt::format(); // -> nothing
    super::root(); // -> app/src/main.rs::root
    super::run::run(); // -> app/src/main.rs::run.run
    root(); // -> nothing
    base::begin(); // -> core-lib/src/inner/mod.rs::start
    stop(); // -> core-lib/src/inner/mod.rs::stop
    hidden(); // -> nothing
}
mod inline {
    fn g() { f(); } // -> nothing
    mod open { use super::super::*; fn h() { f(); stop(); } } // -> app/src/other/x.rs::f, core-lib/src/inner/mod.rs::stop
}`,
    }));

  test('namesakes for each platform, and a macro that a glob passes on', () =>
    expectMarkedCalls({
      'Cargo.toml': crate('app'),
      'src/lib.rs': `mod unix; mod windows;
#[cfg(unix)] pub use unix::*;
#[cfg(windows)] pub use windows::*;
impl<T> Handle<T> { pub fn close(&self) {} }`,
      'src/unix.rs': `pub use inner::*; mod inner { pub fn open() {} }
pub fn open() {} pub struct Handle<T>(T);
#[macro_export] macro_rules! handle { () => { Handle(1) } }`,
      'src/windows.rs': 'pub fn open() {} pub struct Handle<T>(T);',
      'src/main.rs': `use app::*;
fn main() {
    open(); // -> src/unix.rs::open, src/windows.rs::open
    handle!().close(); // -> src/lib.rs::Handle.close
}`,
    }));

  test('an import is of the file that its path leads into', async () => {
    const { edges } = await graphOf({
      'Cargo.toml': crate('app', '[dependencies]\nserde = "1"'),
      'src/lib.rs': 'mod a; mod shop;',
      'src/shop.rs': SHOP,
      'src/a.rs': 'use crate::shop::{Cart, Event::Done};\nuse serde::de::Error;\nuse std::io;',
    });
    const imports = edges.filter(({ kind }) => kind === 'imports');
    expect(
      imports.map(({ from, to, deferred }) => `${from} ${to}${deferred ? ' deferred' : ''}`),
    ).toEqual([
      'src/a.rs src/shop.rs',
      'src/a.rs cargo:serde',
      'src/a.rs rust:std',
      'src/lib.rs src/a.rs deferred',
      'src/lib.rs src/shop.rs deferred',
    ]);
  });
});

test('symbols, traits, macros, unsafe code, and tests in the same file', async () => {
  const graph = await graphOf({
    'Cargo.toml': crate('app'),
    'src/lib.rs': `//! Reads memory.
#[macro_use] mod macros;
pub trait Read { fn read(&self) -> u8; }
/// A raw pointer.
#[derive(Clone)]
pub struct Raw { at: usize }
impl Read for Raw { fn read(&self) -> u8 { unsafe { peek(self.at) } } }
pub(crate) unsafe fn peek(at: usize) -> u8 { zero!() }
#[cfg(test)]
mod tests {
    use super::*;
    fn sample() -> Raw { Raw { at: 0 } }
    #[tokio::test]
    async fn reads() { sample().read(); }
}`,
    'src/macros.rs': 'macro_rules! zero { () => { 0 } }',
  });
  const node = (name) => graph.node(`src/lib.rs::${name}`);
  const short = (kind) => graph.pairs(kind).map((pair) => pair.replaceAll('src/lib.rs::', ''));
  expect(graph.node('src/lib.rs').doc).toBe('Reads memory.');
  expect(node('Raw')).toMatchObject({
    signature: 'pub struct Raw',
    doc: 'A raw pointer.',
    startLine: 5,
    exported: true,
  });
  expect(node('peek').exported).toBe(false);
  expect(graph.nodes.filter((each) => each.unsafe).map(({ name }) => name)).toEqual([
    'read',
    'peek',
  ]);
  expect(short('implements')).toEqual(['Raw -> Read', 'Raw.read -> Read.read']);
  expect(short('tests')).toEqual(['tests.reads -> Raw.read']);
  expect(short('references')).toContain('peek -> src/macros.rs::zero');
});
