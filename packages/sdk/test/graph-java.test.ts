import { expectMarkedCalls, graphOf } from './graph.ts';

const SHOP = {
  'shop/Item.java': 'package shop; public class Item { public int price() { return 0; } }',
  'shop/Gift.java':
    'package shop; public class Gift extends Item { public int price() { return 1; } }',
  'shop/Cart.java': `package shop;
import java.util.*;
public class Cart {
  public List<Item> items;
  public Map<String, Gift> items() { return null; }
  public static Builder builder() { return null; }
  public static class Builder { public Builder add(Item i) { return this; } public Cart build() { return null; } }
  public void each(Visitor<Gift> v) {}
}
interface Visitor<T> { void visit(T t); }`,
};

const inApp = (code, imports = '') =>
  expectMarkedCalls({
    ...SHOP,
    'app/App.java': `package app; import shop.*; import java.util.*; ${imports}\nclass App {${code}\n}`,
  });

const ITEM = 'shop/Item.java::Item.price';
const GIFT = 'shop/Gift.java::Gift.price';
const CART = 'shop/Cart.java::Cart';

describe('calls', () => {
  test('through var, builders, collections, and a field that shares its name with a method', () =>
    inApp(`
void f(Object o, Item[] all) {
  var cart = Cart.builder().add(null).build(); // -> ${CART}.builder, ${CART}.Builder.add, ${CART}.Builder.build
  cart.items.get(0).price(); // -> ${ITEM}
  cart.items().get("a").price(); // -> ${CART}.items, ${GIFT}
  for (var item : cart.items) item.price(); // -> ${ITEM}
  all[0].price(); // -> ${ITEM}
  if (o instanceof Gift g) g.price(); // -> ${GIFT}
  ((Item) o).price(); // -> ${ITEM}
  new shop.Gift().price(); // -> shop/Gift.java::Gift, ${GIFT}
}`));

  test('a lambda takes its parameters from what it is passed to', () =>
    inApp(`
void f(Cart cart, List<Gift> gifts) {
  cart.each(g -> g.price()); // -> ${CART}.each, ${GIFT}
  gifts.stream().filter(g -> g.price() > 0); // -> ${GIFT}
  gifts.stream().map(g -> (Item) g).findFirst().get().price(); // -> ${ITEM}
  gifts.stream().map(Gift::new).toList().get(0).price(); // -> ${GIFT}
  java.util.function.Consumer<Item> c = i -> i.price(); // -> ${ITEM}
}`));

  test('the arguments pick an overload', () =>
    inApp(
      `
void m(int a) {} void m(long a) {} void m(Object a) {} void m(Item a) {} void m(File a) {}
void m(String a, Object... rest) {} void m(String a, String b) {} void m(int[] a) {}
void f(Gift gift, File file, short s, Integer boxed, Lib unknown) {
  m(1); // -> app/App.java::App.m
  m(s); // -> app/App.java::App.m
  m(1L + 1); // -> app/App.java::App.m#2
  m(boxed); // -> app/App.java::App.m#3
  m("a"); // -> app/App.java::App.m#3
  m(gift); // -> app/App.java::App.m#4
  m(file); // -> app/App.java::App.m#5
  m("a", 1, 2); // -> app/App.java::App.m#6
  m("a", "b" + 1); // -> app/App.java::App.m#7
  m(new int[0]); // -> app/App.java::App.m#8
  m("a", unknown.get()); // -> app/App.java::App.m#6, app/App.java::App.m#7
}`,
      'import java.io.File;',
    ));

  test("the standard library's own ancestors and nested types", () =>
    expectMarkedCalls({
      'A.java': `import java.util.*; import java.lang.reflect.Type;
class A implements java.io.Serializable {
  void of(Type type) {} <T extends A> void find(Class<T> type) {} void save(java.io.Serializable s) {}
  void f(Map<String, A> all) {
    of(String.class); // -> A.java::A.of
    find(B.class); // -> A.java::A.find
    save("a"); // -> A.java::A.save
    for (Map.Entry<String, A> each : all.entrySet()) each.getValue().f(all); // -> A.java::A.f
  }
}
class B extends Unseen {}`,
    }));

  test('by a full name, and in syntax that the grammar lacks', () =>
    expectMarkedCalls({
      'p/U.java':
        'package p; public class U { public static void st() {} public record P(U u) {} void go() {} }',
      'p/M.java': `package p; import java.util.*;
class M { void f(Object o) {
  p.U.st(); // -> p/U.java::U.st
  switch (o) {
    case U.P(U u) -> u.go(); // -> p/U.java::U.go
    case final U u -> u.go(); // -> p/U.java::U.go
  }
} }`,
    }));

  test('an overload may be inherited, and an inner class looks in its own ancestors first', () =>
    expectMarkedCalls({
      'Base.java':
        'class Base { Base(int a) {} void add(String s) {} void run() {} class Part { void go() {} } }',
      'Outer.java': `class Outer {
  void run() {} void only() {} int size() { return 0; }
  class Inner extends Base {
    void add(int i) {}
    void f(Part part) {
      add("a"); // -> Base.java::Base.add
      add(1); // -> Outer.java::Outer.Inner.add
      run(); // -> Base.java::Base.run
      Outer.this.run(); // -> Outer.java::Outer.run
      only(); // -> Outer.java::Outer.only
      part.go(); // -> Base.java::Base.Part.go
    }
  }
  Object a = new Base(1) { void run() { super.run(); } }; // -> Base.java::Base, Base.java::Base.run
  Object b = new java.util.ArrayList<>() { int f() { return size(); } }; // -> nothing
}`,
    }));
});

test('imports, by name before the own package before wildcards', () =>
  expectMarkedCalls({
    'src/main/java/a/Util.java':
      'package a; public class Util { public static void go() {} public static void stop() {} }',
    'src/main/java/a/More.java':
      'package a; public class More { public static More ONE; public static void more() {} }',
    'src/main/java/b/Util.java': 'package b; class Util { static void go() {} }',
    'src/main/java/b/Main.java':
      'package b; class Main { void f() {\n Helper.help(); // -> nothing\n} }',
    'src/test/java/b/Helper.java': `package b;
import a.*; import static a.Util.stop; import static a.More.*; import static org.junit.Assert.*;
class Helper { static void help() {
  Util.go(); // -> src/main/java/b/Util.java::Util.go
  stop(); // -> src/main/java/a/Util.java::Util.stop
  more(); // -> src/main/java/a/More.java::More.more
  ONE.more(); // -> src/main/java/a/More.java::More.more
  assertTrue(true); // -> nothing
} }`,
  }));

test('overrides go by signature, and what runs without a plain call is a reference', async () => {
  const { pairs } = await graphOf({
    'A.java': `interface I<T> { void put(T t); }
abstract class A implements I<String> {
  A() {} A(int a) { this(); }
  public void put(String s) {} void put(int i) {} private void own() {}
}
class B extends A { B() { super(1); } void put(int i) {} void put(long l) {} void own() { Runnable r = this::own; } }
record P(int x) { int twice(P p) { return p.x(); } }
@lombok.Data class D { boolean open; void f(D d) { d.isOpen(); } }`,
  });
  const short = (kind) => pairs(kind).map((pair) => pair.replaceAll('A.java::', ''));
  expect(short('implements')).toEqual(['A -> I', 'A.put -> I.put']);
  expect(short('overrides')).toEqual(['B.put -> A.put#2']);
  expect(short('references')).toEqual(
    expect.arrayContaining([
      'A.<init>#2 -> A.<init>',
      'B.<init> -> A.<init>#2',
      'P.twice -> P.x',
      'D.f -> D.open',
    ]),
  );
});

test('symbols, tests and routes', async () => {
  const graph = await graphOf({
    'src/main/java/Owners.java': `
/**
 * Serves owners.
 */
@RestController @RequestMapping("/owners")
public class Owners {
  public static final int MAX = 1;
  @GetMapping({"", "/{id}"})
  public Owner find(@PathVariable int id) { return null; }
  @RequestMapping(value = "new", method = RequestMethod.POST) void make() {}
  @PutMapping(Paths.EDIT + Owners.B) void edit() {}
  static final String A = "/a";
  static final String B = A + "/b";
}
@FeignClient("pets") interface Pets { @GetMapping("/pets") void all(); }`,
    'src/test/java/OwnersTest.java':
      'class OwnersTest { @Test void finds() { new Owners().find(1); } void helper() {} }',
  });
  const id = (name) => `src/main/java/Owners.java::${name}`;
  expect(
    graph.symbols('src/main/java/Owners.java').filter((each) => each.startsWith('route')),
  ).toEqual([
    'route GET /owners',
    'route GET /owners/{id}',
    'route POST /owners/new',
    `route PUT /owners/\${Paths.EDIT}/a/b`,
  ]);
  expect(graph.node(id('Owners'))).toMatchObject({
    signature: 'public class Owners',
    doc: 'Serves owners.',
    exported: true,
  });
  expect(graph.node(id('Owners.find'))).toMatchObject({ line: 9, startLine: 8, exported: true });
  expect(graph.node(id('Owners.make')).exported).toBe(false);
  expect(graph.node(id('Owners.MAX')).kind).toBe('constant');
  expect(graph.pairs('references')).toContain(`${id('POST /owners/new')} -> ${id('Owners.make')}`);
  expect(graph.pairs('tests')).toContain(
    `src/test/java/OwnersTest.java::OwnersTest.finds -> ${id('Owners.find')}`,
  );
});
