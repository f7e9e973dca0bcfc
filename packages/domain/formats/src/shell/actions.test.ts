import { actionsOf } from './actions.ts';

/** Each action other than a plain program, as `kind name in folder`. */
function started(script) {
  return actionsOf(script, '.')
    .filter(({ kind }) => kind !== 'program')
    .map(({ kind, runner, name, folder, member, file }) =>
      [
        runner ?? kind,
        name,
        folder !== '.' && `in ${folder}`,
        (member ?? file) && `of ${member ?? file}`,
      ]
        .filter(Boolean)
        .join(' '),
    );
}

test.each([
  ['npm run -s lint && npm t -- --bail', ['npm lint', 'npm test']],
  ['npm ci; pnpm install; yarn publish; bun test; bun build a.ts', []],
  ['npm run build -w app', ['npm build of app']],
  ['npm --prefix web run build', ['npm build in web']],
  ['npm test --workspaces', ['npm test in undefined']],
  ['npm exec -- tsx a.ts', ['script a.ts']],
  ['pnpm --filter app run build', ['npm build of app']],
  ['pnpm -r build', ['npm build in undefined']],
  ['pnpm exec tsx watch a.ts', ['script a.ts']],
  ['yarn workspace app test', ['npm test of app']],
  ['bun run a.ts && bun lint', ['script a.ts', 'npm lint']],
  ['deno run --allow-read a.ts', ['script a.ts']],
  ['node -r ./hook.js --import=tsx a.js b.js', ['script a.js']],
  ['node -e "run()" a.js; node --test a.js; node --run lint', ['npm lint']],
  ['run-p lint "build -- -w"', ['npm lint', 'npm build']],
  ['concurrently -n a,b npm:dev "node api.js"', ['npm dev', 'script api.js']],
  ['A=1 cross-env B="x y" ./node_modules/.bin/tsx a.ts', ['script a.ts']],
  ['python3.12 -W error -m app.cli serve', ['module app.cli']],
  ['python -m coverage run -m pytest', ['module coverage', 'module pytest']],
  ['python -c "import a" b.py', []],
  ['uv run --group dev --directory api serve', ['entry serve in api']],
  ['uv run a.py; uv run -m app; uv sync', ['script a.py', 'module app']],
  ['poetry run poe lint', ['entry poe', 'poe lint']],
  [
    'make -C docs html V=1; make -Cweb a; make -f x.mk b',
    ['make html in docs', 'make a in web', 'make b of x.mk'],
  ],
  ['just deploy prod; task a b -- c', ['just deploy', 'task a', 'task b']],
  [
    'bash -eo pipefail a.sh; sh -c "make a"; ./b.sh > out/log 2>&1',
    ['script a.sh', 'make a', 'script ./b.sh'],
  ],
  ['echo "make a; make b" # make c', []],
  ['cat <<EOF\nmake a\nEOF\nmake \\\n  b', ['make b']],
  ['(cd web && make a); make b', ['make a in web', 'make b']],
  ['cd "$DIR" && make a', ['make a in undefined']],
  ['if test -d a; then cd a; make a; else make b; fi; make c', ['make a in a', 'make b', 'make c']],
  ['if test -d a; then cd a; fi; make c', ['make c in undefined']],
])('%s', (script, expected) => {
  expect(started(script)).toEqual(expected);
});

test.each(['"', "'", '$(', '{{', '<<a ', 'env ', '(', '\\'])(
  'reads a long run of %s quickly',
  (part) => {
    const start = performance.now();
    actionsOf(part.repeat(50_000), '.');
    expect(performance.now() - start).toBeLessThan(2000);
  },
);
