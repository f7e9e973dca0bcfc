import { folderWith } from '../../../test/support/repository.ts';
import { open } from './open.ts';

const FILES = {
  'go/go.mod': 'module example.com/gin',
  'go/gin.go': `package gin
import _ "example.com/gin/render"
type Context struct{}
func New() {}
func (c *Context) JSON() {}
func (c *Context) String() string { return "" }`,
  'go/render/json.go': 'package render\nfunc New() {}',
  'go/render/gen.go': '//go:build ignore\n\npackage main',
  'my-cache/Cargo.toml': '[package]\nname = "my-cache"\nedition = "2021"',
  'my-cache/src/lib.rs': 'mod disk; pub use disk::Cache; pub struct Root;',
  'my-cache/src/disk.rs': `pub struct Cache;
impl Cache { pub fn open(raw: u8) { keep(&raw) } fn warn_user() {} }
impl Drop for Cache { fn drop(&mut self) {} }
macro_rules! warn_user { () => {} }
struct Options {
    #[arg(long, value_parser = parse_size, default_value_t = usual())]
    #[serde(default = "usual", rename = "parse_size")]
    size: u8,
}
fn parse_size() {} fn usual() {} fn quoted() { quote!(usual()); }
#[cfg(test)] mod tests { use crate::Root; }`,
  'src/main/java/org/pets/Owner.java': `package org.pets;
public class Owner {
  Owner() {} Owner(int age) {} Owner(String name) {}
  void getPet(String name) {} void getPet(java.util.Map<String, Owner> all, int id) {}
  @Override public void run() { new Owner(1); }
}
class Breeder extends Owner { Breeder() {} }`,
};

const OWNER = 'src/main/java/org/pets/Owner.java::Owner';

let repo: Awaited<ReturnType<typeof open>>;
beforeAll(async () => {
  repo = await open(folderWith(FILES));
});

const inspect = (target) => repo.graphInspect({ target });
const names = (related) => related.map(({ id }) => id.split('::').at(-1));

test.each([
  ['gin.New', 'go/gin.go::New'],
  ['render.New', 'go/render/json.go::New'],
  ['example.com/gin/render.New', 'go/render/json.go::New'],
  ['(*Context).JSON', 'go/gin.go::Context.JSON'],
  ['gin.Context.JSON()', 'go/gin.go::Context.JSON'],
  ['Cache::open', 'my-cache/src/disk.rs::Cache.open'],
  ['my_cache::Cache', 'my-cache/src/disk.rs::Cache'],
  ['crate::disk::Cache::open', 'my-cache/src/disk.rs::Cache.open'],
  ['warn_user!', 'my-cache/src/disk.rs::warn_user'],
  ['org.pets.Owner', OWNER],
  ['Owner#getPet(String)', `${OWNER}.getPet`],
  ['Owner.getPet(Map<K, V>, int)', `${OWNER}.getPet#2`],
  ['Owner.Owner(String)', `${OWNER}.<init>#3`],
])('%s is a target', async (target, id) => {
  expect((await inspect(target)).node.id).toBe(id);
});

test('a qualifier that does not fit finds nothing, and overloads are listed with their signatures', async () => {
  await expect(inspect('other.New')).rejects.toMatchObject({ code: 'not_found' });
  await expect(inspect('Owner::getPet')).rejects.toThrow(
    /getPet +line 4: void getPet\(String name\)/,
  );
});

test('a constructor has only the callers that pick it', async () => {
  const callers = async (id) => names((await inspect(id)).callers);
  expect(await callers(`${OWNER}.<init>`)).toEqual(['Breeder.<init>']);
  expect(await callers(`${OWNER}.<init>#2`)).toEqual(['Owner.run']);
  expect(await callers(`${OWNER}.<init>#3`)).toEqual([]);
});

test.each([
  ['Context.String', true],
  ['Cache.drop', true],
  ['Owner.run', true],
  ['Cache.open', false],
])('whether another package may call %s', async (target, standsInOutside) => {
  expect((await inspect(target)).blindSpots).toMatchObject({ standsInOutside, skippedFiles: 0 });
});

test('code in attributes is read, and a call in a macro that is not read is a doubt', async () => {
  expect(names((await inspect('parse_size')).references)).toEqual(['Options.size']);
  const { refs, unresolved } = await repo.graphRefs({ symbol: 'usual' });
  expect(refs.map(({ line }) => line)).toEqual([10, 6, 7]);
  expect(unresolved.map(({ line }) => line)).toEqual([10]);
});

test('what is not built is not imported', async () => {
  expect(names((await inspect('go/gin.go')).imports)).toEqual(['go/render/json.go']);
  expect((await repo.graphCycles({})).cycles).toHaveLength(1);
  expect((await repo.graphCycles({ tests: false })).cycles).toEqual([]);
});
