import { impactOf } from './impact.ts';

test.each([
  'execFileSync("shopctl")',
  'execSync("shopctl build --all")',
  'execSync(`npx shopctl build`)',
])("an npm program concerns another package's test with %s", async (call) => {
  const files = {
    'package.json': '{"workspaces": ["cli", "e2e"]}',
    'cli/package.json': '{"name": "cli", "bin": {"shopctl": "run.js"}}',
    'cli/run.js': 'import { total } from "./total.js";\nconsole.log(total());',
    'cli/total.js': 'export function total() {\n  return 1;\n}',
    'e2e/package.json': '{"name": "e2e"}',
    'e2e/a.test.js': `test("a",()=>{${call}})`,
    'e2e/b.test.js': 'test("shopctl is named", () => { execSync("git status"); })',
  };
  expect((await impactOf(files, { 'cli/total.js': ['1', '2'] })).tests).toEqual(['e2e/a.test.js?']);
});

test.each([
  'Command::new("cargo").args(["run", "-p", "shop-cli"]);',
  'Command::cargo_bin("shopctl");',
  'start(target.join("shopctl"));',
])("a Rust program concerns its library's test with %s", async (call) => {
  const files = {
    'Cargo.toml':
      '[package]\nname = "shop-cli"\n[[bin]]\nname = "shopctl"\npath = "src/main.rs"\n[dependencies]\ncart = { path = "cart" }',
    'src/main.rs': 'fn main() {\n    println!("1");\n}',
    'cart/Cargo.toml': '[package]\nname = "cart"',
    'cart/src/lib.rs': `#[test]\nfn starts() {\n    ${call}\n}`,
    'cart/tests/sums.rs': '#[test]\nfn adds() {}',
  };
  expect((await impactOf(files, { 'src/main.rs': ['1', '2'] })).tests).toEqual([
    'cart/src/lib.rs?',
  ]);
});

test.each(['blog', 'src/blog'])('a Django site runs the tests of its app in %s', async (code) => {
  const files = {
    'pyproject.toml':
      '[project]\nname = "site"\ndependencies = ["blog"]\n[tool.uv.workspace]\nmembers = ["apps/*"]\n[tool.uv.sources]\nblog = { workspace = true }',
    'manage.py': 'import django',
    'mysite/urls.py': 'urlpatterns = [path("blog/", include("blog.urls"))]',
    'apps/blog/pyproject.toml': '[project]\nname = "blog"\ndependencies = ["Django"]',
    [`apps/blog/${code}/__init__.py`]: '',
    [`apps/blog/${code}/tests.py`]: 'class T(TestCase):\n    def test_page(self): pass',
  };
  expect(await impactOf(files, { 'mysite/urls.py': ['blog/', 'news/'] })).toMatchObject({
    tests: [`apps/blog/${code}/tests.py?`],
    recommendedCommands: [{ command: 'uv run python manage.py test blog.tests' }],
  });
});
