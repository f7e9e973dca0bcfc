import { expectMarkedCalls, graphOf } from './graph.ts';

const SHOP = `
class Item:
    def price(self): ...
class Cart:
    def __init__(self, first: "Item | None" = None):
        self.first = first
        self.items: list[Item] = []
    @classmethod
    def empty(cls): return cls()
    @property
    def last(self) -> Item: ...
    def add(self): return self
    def total(self): ...
    def __enter__(self): return self
    def __iter__(self): yield Item()
class GiftCart(Cart):
    def total(self): ...
    def wrap(self): ...
async def load() -> Cart: ...
def save(): ...
`;

const withShop = (code) =>
  expectMarkedCalls({ 'shop.py': SHOP, 'a.py': `from shop import *\n${code}` });

describe('scopes', () => {
  test('a name means its nearest binding', () =>
    withShop(`
def by_parameter(save): save()  # -> nothing
def by_later_assignment():
    save()  # -> nothing
    save = 1
def by_global():
    global save
    save()  # -> shop.py::save
[save() for save in []]  # -> nothing
save()  # -> shop.py::save
class A:
    def save(self): ...
    def other(self): save()  # -> shop.py::save
    def default(self, a=save(1)): ...  # -> a.py::A.save
def closure():
    def inner(): later()  # -> a.py::closure.later
    def later(): ...
(lambda save: save())  # -> nothing`));

  test('a variable has what was last given to it', () =>
    withShop(`
def f(flag):
    x = Cart()
    x.total()  # -> shop.py::Cart.total
    x = GiftCart()
    x.total()  # -> shop.py::GiftCart.total
    if flag:
        x = Cart()
    else:
        x.total()  # -> shop.py::GiftCart.total
    x.total()  # -> shop.py::Cart.total, shop.py::GiftCart.total
    y = Cart()
    if flag:
        y = GiftCart()
        return
    y.total()  # -> shop.py::Cart.total
    y = y.add()
    y.total()  # -> shop.py::Cart.total
current = None
def start():
    global current
    current = Item()
def use(): current.price()  # -> shop.py::Item.price`));
});

test('values that are swapped again and again are still just those two', () =>
  withShop(
    `def f(c):\n    x = save; y = load\n${'    if c: t = x; x = y; y = t\n'.repeat(22)}    x()  # -> shop.py::load, shop.py::save`,
  ));

describe('modules', () => {
  test('packages, re-exports and wildcards', () =>
    expectMarkedCalls({
      'backend/src/app/__init__.py':
        'from . import tools\nfrom .core import run as start\nfrom .extras import *',
      'backend/src/app/core.py': 'def run(): ...',
      'backend/src/app/tools.py': 'def fix(): ...\ndef _own(): ...',
      'backend/src/app/extras.py':
        'from .tools import *\n__all__ = ["shown", "fix"]\ndef shown(): ...\ndef hidden(): ...',
      'backend/src/app/plugins/csv.py':
        'from ..core import run\ndef read(): run()  # -> backend/src/app/core.py::run',
      'backend/pyproject.toml': '[project]\nname = "app"',
      'backend/main.py': `
import app.plugins.csv
import app.core as kernel
from app import tools, plugins
from app.tools import *
app.start()  # -> backend/src/app/core.py::run
app.shown()  # -> backend/src/app/extras.py::shown
app.fix()  # -> backend/src/app/tools.py::fix
app.hidden()  # -> nothing
app.plugins.csv.read()  # -> backend/src/app/plugins/csv.py::read
plugins.csv.read()  # -> backend/src/app/plugins/csv.py::read
kernel.run()  # -> backend/src/app/core.py::run
tools._own()  # -> backend/src/app/tools.py::_own
_own()  # -> nothing
try:
    from fast import run
except ImportError:
    from app.core import run
run()  # -> backend/src/app/core.py::run`,
    }));

  test('an imported submodule is an import of its file, and one for type checking is marked', async () => {
    const { edges } = await graphOf({
      'pkg/__init__.py': '',
      'pkg/b.py': '',
      'a.py':
        'from pkg import b\nif TYPE_CHECKING:\n    import requests.auth\ndef f():\n    import pkg.b',
    });
    expect(
      edges
        .filter(({ kind }) => kind === 'imports')
        .map(({ to, typeOnly, deferred }) => [to, typeOnly, deferred]),
    ).toEqual([
      ['pkg/__init__.py', undefined, undefined],
      ['pkg/b.py', undefined, undefined],
      ['python:requests', true, undefined],
      ['pkg/b.py', undefined, true],
    ]);
  });
});

describe('classes', () => {
  test('the order of method resolution, and super', () =>
    expectMarkedCalls({
      'a.py': `
import lib
class A:
    def f(self): ...
    def g(self): ...
class B(A): ...
class C(A):
    def f(self): ...
class D(B, C):
    def g(self):
        self.f()  # -> a.py::C.f
        super().g()  # -> a.py::A.g
class E(lib.Base):
    def g(self):
        self.f()  # -> nothing
        super().g()  # -> nothing`,
    }));

  test('fields, properties, class methods and protocols', () =>
    withShop(`
async def f(cart: Cart, gift: "GiftCart"):
    cart.first.price()  # -> shop.py::Item.price
    cart.last.price()  # -> shop.py::Item.price
    cart.items[0].price()  # -> shop.py::Item.price
    GiftCart.empty().add().wrap()  # -> shop.py::Cart.empty, shop.py::Cart.add, shop.py::GiftCart.wrap
    (await load()).total()  # -> shop.py::load, shop.py::Cart.total
    with gift as entered: entered.wrap()  # -> shop.py::GiftCart.wrap
    for item in cart: item.price()  # -> shop.py::Item.price
    type(cart).empty()  # -> shop.py::Cart.empty
class Factory:
    made = Item
    def make(self): self.made().price()  # -> a.py::Factory.made, shop.py::Item.price`));

  test('annotations and generics', () =>
    withShop(`
import typing as t
from collections.abc import Callable, Iterator
from contextlib import contextmanager
T = t.TypeVar("T")
class Box(t.Generic[T]):
    def get(self) -> T: ...
class Carts(Box[Cart]): ...
def make[M](kind: type[M]) -> M: ...
@contextmanager
def opened() -> Iterator[Cart]: yield unknown
type Pair = tuple[Cart, Item]
Maybe = t.Optional[Item]
@t.overload
def find(*, name: str) -> Item: ...
@t.overload
def find(id: int) -> Cart: ...
def find(id=None, name=None): ...
def f(carts: Carts, by_id: t.Dict[str, Item], pair: Pair, maybe: Maybe, get: Callable[[], Item]):
    carts.get().total()  # -> a.py::Box.get, shop.py::Cart.total
    make(kind=Item).price()  # -> a.py::make, shop.py::Item.price
    for _, (_, item) in enumerate(sorted(by_id.items())): item.price()  # -> shop.py::Item.price
    pair[1].price(), pair[1].total()  # -> shop.py::Item.price
    maybe.price()  # -> shop.py::Item.price
    get().price()  # -> shop.py::Item.price
    t.cast("Cart", unknown).total()  # -> shop.py::Cart.total
    with opened() as cart: cart.total()  # -> a.py::opened, shop.py::Cart.total
    find(name="a").price()  # -> a.py::find, shop.py::Item.price
    find(1).total()  # -> a.py::find, shop.py::Cart.total`));

  test('super of another class, literals in overloads, and a base from elsewhere', async () => {
    await withShop(`
from typing import Literal, overload
class Own(GiftCart):
    def total(self): super(GiftCart, self).total()  # -> shop.py::Cart.total
@overload
def pick(gift: Literal[False]) -> Cart: ...
@overload
def pick(gift: Literal[True]) -> GiftCart: ...
pick(gift=True).total()  # -> a.py::pick, shop.py::GiftCart.total`);
    const graph = await graphOf({
      'a.py':
        'import lib\nclass Mine:\n    def start(self): ...\n    def __own(self): ...\nclass W(lib.Thread, Mine):\n    def __own(self): self.start()',
    });
    expect(
      graph.edges.filter(({ kind }) => kind === 'calls').map(({ evidence }) => evidence),
    ).toEqual(['alternative']);
    expect(graph.pairs('overrides')).toEqual([]);
  });

  test('narrowing', () =>
    withShop(`
def f(cart: Cart, other):
    if isinstance(cart, GiftCart): cart.total()  # -> shop.py::GiftCart.total
    cart.total()  # -> shop.py::Cart.total
    isinstance(other, (Item, int)) and other.price()  # -> shop.py::Item.price
    match other:
        case Cart(first=first): first.price(), other.add()  # -> shop.py::Item.price, shop.py::Cart.add
        case Item() as item: item.price()  # -> shop.py::Item.price
    assert isinstance(cart, GiftCart)
    cart.wrap()  # -> shop.py::GiftCart.wrap`));

  test('a decorator is called, and lends its result to the function', () =>
    withShop(`
def as_cart(function) -> Cart: ...
@as_cart  # -> a.py::as_cart
def basket(): ...
basket()  # -> a.py::basket
basket.total()  # -> shop.py::Cart.total`));
});

describe('pytest', () => {
  const files = {
    'shop.py': SHOP,
    'conftest.py':
      'import pytest, shop\n@pytest.fixture\ndef cart():\n    yield shop.Cart()\n@pytest.fixture(name="item")\ndef make_item(): return shop.Item()',
    'tests/gifts/conftest.py':
      'import pytest, shop\n@pytest.fixture\ndef cart(cart): return shop.GiftCart()',
    'tests/gifts/test_gift.py': 'def test_total(cart): cart.total()  # -> shop.py::GiftCart.total',
    'tests/test_cart.py': `
import pytest
def helper(cart): cart.total()  # -> nothing
class TestCart:
    def test_total(self, cart, item): cart.total(), item.price()  # -> shop.py::Cart.total, shop.py::Item.price
@pytest.mark.parametrize("cart", [1])
def test_given(cart): cart.total()  # -> nothing`,
  };

  test('a parameter has the nearest fixture of its name', () => expectMarkedCalls(files));

  test('tests are nodes, which refer to their fixtures', async () => {
    const graph = await graphOf(files);
    expect(graph.symbols('tests/test_cart.py')).toEqual([
      'function helper',
      'class TestCart',
      'test TestCart.test_total',
      'test test_given',
    ]);
    expect(graph.pairs('references')).toEqual(
      expect.arrayContaining([
        'tests/gifts/conftest.py::cart -> conftest.py::cart',
        'tests/test_cart.py::TestCart.test_total -> conftest.py::make_item',
      ]),
    );
    expect(graph.pairs('tests')).toContain(
      'tests/gifts/test_gift.py::test_total -> shop.py::GiftCart.total',
    );
  });
});

describe('nodes and edges', () => {
  test('symbols, with what they carry', async () => {
    const graph = await graphOf({
      'a.py': `"""Prices."""\nRATE = 1\nRATE = 2\nlog = 1\nclass Tax(Base):\n    region: str\n    def __init__(self):\n        self.rate = 0\n        self.net = 1\n    @property\n    def net(self) -> int:\n        """\n        Less tax.\n        """\n    @net.setter\n    def net(self, value): ...\n    def _own(self): ...\ndef _helper(): ...`,
    });
    expect(graph.symbols('a.py')).toEqual([
      'constant RATE',
      'variable log',
      'class Tax',
      'field Tax.region',
      'method Tax.__init__',
      'field Tax.rate',
      'method Tax.net',
      'method Tax._own',
      'function _helper',
    ]);
    expect(graph.node('a.py::Tax.net')).toMatchObject({
      line: 11,
      startLine: 10,
      endLine: 16,
      signature: 'def net(self) -> int',
      doc: 'Less tax.',
      exported: true,
    });
    expect(['a.py::Tax._own', 'a.py::_helper'].map((id) => graph.node(id).exported)).toEqual([
      false,
      false,
    ]);
    expect(graph.node('a.py').doc).toBe('Prices.');
  });

  test('inheritance', async () => {
    const graph = await graphOf({ 'shop.py': SHOP });
    expect(graph.pairs('extends')).toEqual(['shop.py::GiftCart -> shop.py::Cart']);
    expect(graph.pairs('overrides')).toEqual(['shop.py::GiftCart.total -> shop.py::Cart.total']);
  });

  test('assigning an inherited property uses it', async () => {
    const graph = await graphOf({
      'shop.py': `${SHOP}class Own(Cart):\n    def f(self): self.last = 1\n    def g(self): self.last.price()`,
    });
    expect(graph.pairs('overrides')).toEqual(['shop.py::GiftCart.total -> shop.py::Cart.total']);
    expect(graph.pairs('calls')).toContain('shop.py::Own.g -> shop.py::Item.price');
    expect(graph.pairs('references')).toContain('shop.py::Own.last -> shop.py::Cart.last');
  });

  test('routes', async () => {
    const graph = await graphOf({
      'api.py': `router = APIRouter(prefix="/users/")\n@router.get("/{id}")\ndef one(): ...\n@app.route("/all", methods=["GET", "POST"])\ndef every(): ...\n@mock.patch("a.b")\ndef other(): ...`,
      'urls.py': `from django.urls import path, include\nimport api\nurlpatterns = [path("one/", api.one), path("more/", include("more"))]`,
    });
    expect(graph.pairs('references').filter((pair) => pair.includes(' /'))).toEqual([
      'api.py::GET /users/{id} -> api.py::one',
      'api.py::GET /all -> api.py::every',
      'api.py::POST /all -> api.py::every',
      'urls.py::ALL /one/ -> api.py::one',
    ]);
  });
});
