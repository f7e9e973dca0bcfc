import { expectMarkedCalls, graphOf } from './graph.ts';

const MOD = { 'go.mod': 'module example.com/m\n\nrequire github.com/x/lib v1.0.0\n' };
const SHOP = {
  'shop/cart.go': `package shop
// Cart holds items.
// It is not safe for concurrent use.
type Cart struct {
	Items []*Item
	ByName map[string]Item
	hidden int
}
type Item struct{}
type Items []Item
func New() (*Cart, error) { return nil, nil }
func First[T any](all []T) T { return all[0] }
type Box[T any] struct{ v T }`,
  'shop/methods.go': `package shop
func (c *Cart) Total() int { return 0 }
func (Item) Price() int { return 0 }
func (b *Box[U]) Get() U { return b.v }
func (Items) Len() int { return 0 }`,
};

const inMain = (code) =>
  expectMarkedCalls({
    ...MOD,
    ...SHOP,
    'main.go': `package main\nimport ("example.com/m/shop"; "github.com/x/lib"; "slices")\n${code}`,
  });

const TOTAL = 'shop/methods.go::Cart.Total';
const PRICE = 'shop/methods.go::Item.Price';

describe('calls', () => {
  test('through results, fields, ranges and assertions', () =>
    inMain(`
func main() {
	cart, err := shop.New() // -> shop/cart.go::New
	cart.Total() // -> ${TOTAL}
	err.Error() // -> nothing
	for i, item := range cart.Items {
		item.Price() // -> ${PRICE}
		i.Price() // -> nothing
	}
	found, ok := cart.ByName["a"]
	found.Price() // -> ${PRICE}
	ok.Price() // -> nothing
	var all shop.Items
	all[0].Price() // -> ${PRICE}
	all.Len() // -> shop/methods.go::Items.Len
	(<-make(chan *shop.Cart)).Total() // -> ${TOTAL}
	new(shop.Cart).Total() // -> ${TOTAL}
	append(cart.Items, nil)[1:][0].Price() // -> ${PRICE}
	var x any
	x.(*shop.Cart).Total() // -> ${TOTAL}
	switch v := x.(type) {
	case *shop.Cart:
		v.Total() // -> ${TOTAL}
	case shop.Item, int:
		v.Price() // -> nothing
	}
	for _, tt := range []struct{ c shop.Cart }{{}} {
		tt.c.Total() // -> ${TOTAL}
	}
	(*shop.Cart).Total(cart) // -> ${TOTAL}
}`));

  test('through generics', () =>
    inMain(`
func f(box shop.Box[shop.Item], carts []shop.Cart) {
	box.Get().Price() // -> shop/methods.go::Box.Get, ${PRICE}
	shop.First(carts).Total() // -> shop/cart.go::First, ${TOTAL}
	shop.First[shop.Item](nil).Price() // -> shop/cart.go::First, ${PRICE}
	for cart := range slices.Values(carts) { cart.Total() } // -> ${TOTAL}
}`));

  test('a name means its nearest declaration, and a library has its own methods', () =>
    inMain(`
func Total() {}
func f(shop lib.Shop) {
	shop.New() // -> nothing
	lib.Open().Total() // -> nothing
	Total() // -> main.go::Total
	if Total := 1; true { Total() } // -> nothing
	Total := func() {
		Total() // -> main.go::Total
	}
	Total() // -> main.go::f.Total
}`));

  test('the shallowest embedded method wins', () =>
    inMain(`
type Deep struct{ *shop.Cart }
type Near struct{}
func (Near) Total() int { return 0 }
type Both struct { Deep; Near }
func f(b Both) {
	b.Total() // -> main.go::Near.Total
	b.Deep.Total() // -> ${TOTAL}
	b.Items[0].Price() // -> ${PRICE}
}`));
});

describe('packages', () => {
  test('one that goes by another name than its folder, an alias and a dot', () =>
    expectMarkedCalls({
      ...MOD,
      'api/v1/a.go': 'package models\nfunc A() {}',
      'b/b.go': 'package b\nfunc B() {}',
      'c/c.go': 'package c\nfunc C() {}',
      'main.go': `package main
import ("example.com/m/api/v1"; other "example.com/m/b"; . "example.com/m/c")
func main() {
	models.A() // -> api/v1/a.go::A
	other.B() // -> b/b.go::B
	C() // -> c/c.go::C
}`,
    }));

  test('one of another name, where a local has the name of its folder', () =>
    expectMarkedCalls({
      ...MOD,
      'b/b.go': 'package bee\nfunc F() int { return 0 }',
      'a.go': `package m\nimport "./b"\nfunc a(b struct{ x int }) {
  _ = b.x
  _ = new(bee.F()) // -> b/b.go::F
}`,
    }));

  test('tests see their package, and nothing else sees them', () =>
    expectMarkedCalls({
      ...MOD,
      'p/p.go':
        'package p\ntype T struct{}\nfunc run(t T) {\n helper() // -> nothing\n t.Peek() // -> nothing\n}',
      'p/export_test.go': 'package p\nfunc helper() {}\nfunc Reset() {}\nfunc (T) Peek() {}',
      'p/in_test.go': 'package p\nfunc TestIn() {\n helper() // -> p/export_test.go::helper\n}',
      'p/out_test.go': `package p_test
import "example.com/m/p"
func TestOut(t p.T) {
	run() // -> nothing
	p.Reset() // -> p/export_test.go::Reset
	t.Peek() // -> p/export_test.go::T.Peek
}`,
      'q/q_test.go': 'package q\nimport "example.com/m/p"\nfunc f() {\n p.Reset() // -> nothing\n}',
    }));

  test('files that differ by build tags', () =>
    expectMarkedCalls({
      ...MOD,
      'open_unix.go': '//go:build unix\n\npackage m\nfunc open() {}\nfunc (T) M() {}',
      'open_windows.go': 'package m\nfunc open() {}\nfunc (T) M() {}',
      'gen.go': '//go:build ignore\n\npackage main\nfunc open() {}',
      'any.go':
        'package m\ntype T int\nfunc a() {\n open() // -> open_unix.go::open, open_windows.go::open\n}',
      'b_linux_arm.go':
        'package m\nfunc b(t T) {\n open() // -> open_unix.go::open\n t.M() // -> open_unix.go::T.M\n}',
      'c.go':
        '//go:build !unix && (fast || amd64)\n\npackage m\nfunc c() {\n open() // -> open_windows.go::open\n}',
    }));

  test('a result that differs by build tags', () =>
    expectMarkedCalls({
      ...MOD,
      'a_linux.go': 'package m\ntype T int\nfunc (T) M() {}\nfunc New() T { return 0 }',
      'a_windows.go': 'package m\ntype T string\nfunc (T) M() {}\nfunc New() T { return "" }',
      'b.go':
        'package m\nfunc b() {\n t := New()\n t.M() // -> a_linux.go::T.M, a_windows.go::T.M\n}',
    }));

  test('an import is of each file that is built', async () => {
    const { pairs } = await graphOf({
      ...MOD,
      ...SHOP,
      'shop/a_test.go': 'package shop',
      'main.go': 'package main\nimport ("fmt"; _ "example.com/m/shop"; "github.com/x/lib/sub")',
    });
    expect(pairs('imports')).toEqual(
      ['go:fmt', 'shop/cart.go', 'shop/methods.go', 'go:github.com/x/lib'].map(
        (to) => `main.go -> ${to}`,
      ),
    );
  });
});

test('a type implements each interface whose methods it has', async () => {
  const { pairs } = await graphOf({
    ...MOD,
    'store/store.go': `package store
import "io"
type Getter interface { Get(key string) ([]byte, error) }
type Store interface { Getter; io.Closer }
type Sealed interface { Get(string) ([]byte, error); seal() }
type Empty interface{}`,
    'disk/disk.go': `package disk
type Disk struct{}
func (*Disk) Get(name string) ([]byte, error) { return nil, nil }
func (*Disk) Close() error { return nil }
func (*Disk) seal() {}
type Cached struct{ *Disk }
type Other struct{}
func (Other) Get(id int) ([]byte, error) { return nil, nil }
type Short struct{}
func (Short) Get(key string) []byte { return nil }`,
  });
  expect(pairs('implements').map((pair) => pair.replace(/\S+::/g, ''))).toEqual([
    'Disk -> Getter',
    'Disk -> Store',
    'Disk.Get -> Getter.Get',
    'Cached -> Getter',
    'Cached -> Store',
  ]);
});

test('symbols', async () => {
  const graph = await graphOf({
    ...MOD,
    ...SHOP,
    'shop/cart_test.go':
      'package shop\nfunc TestTotal(t *T) { new(Cart).Total() }\nfunc Testable() {}',
    'shop/size.go':
      'package shop\ntype Size int\nconst (\n\tSmall Size = iota\n\tLarge\n)\nfunc (Size) name() {}\nvar _ = Large.name',
  });
  expect(graph.node('shop/cart.go::Cart')).toMatchObject({
    kind: 'class',
    signature: 'type Cart struct',
    doc: 'Cart holds items.',
    exported: true,
  });
  expect(graph.node(TOTAL)).toMatchObject({
    signature: 'func (c *Cart) Total() int',
    exported: true,
  });
  expect(graph.node('shop/cart.go::Cart.hidden').exported).toBe(false);
  expect(graph.symbols('shop/cart_test.go')).toEqual(['test TestTotal', 'function Testable']);
  expect(graph.pairs('tests')).toContain(`shop/cart_test.go::TestTotal -> ${TOTAL}`);
  expect(graph.pairs('contains')).toContain('shop/size.go::Size -> shop/size.go::Size.name');
  expect(graph.pairs('references')).toContain('shop/size.go -> shop/size.go::Size.name');
});
