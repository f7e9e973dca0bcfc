import { reachOf } from './reach.ts';

const reached = (ids, possible = false) => ({
  path: ids[0],
  possible,
  reasons: ids.map((id) => ({ id })),
});

function pictureOf(changes, impactedFiles, changedSymbols = []) {
  const changedFiles = changes.map(({ path }) => path);
  const { boxes, arrows } = reachOf({
    changes,
    changedFiles,
    changedSymbols,
    impactedFiles,
    impactedTests: [],
  });
  return {
    columns: Object.fromEntries(boxes.map(({ id, column }) => [id, column])),
    arrows: arrows.map(({ from, to }) => `${from} > ${to}`).sort(),
  };
}

test('a way is followed to a renamed file, and past one that the change breaks', () => {
  expect(
    pictureOf(
      [{ path: 'new.ts', from: 'old.ts' }, { path: 'x::y.ts' }],
      [
        reached(['a.ts', 'old.ts::f']),
        reached(['b.ts', 'x::y.ts::g']),
        reached(['broken.ts']),
        reached(['c.ts', 'broken.ts::h']),
      ],
    ),
  ).toEqual({
    columns: { 'new.ts': 0, 'x::y.ts': 0, 'a.ts': 1, 'b.ts': 1, 'broken.ts': 1, 'c.ts': 2 },
    arrows: ['broken.ts > c.ts', 'new.ts > a.ts', 'x::y.ts > b.ts'],
  });
});

test('a lone changed file has an arrow to what it breaks, and none to what the graph cannot see', () => {
  expect(
    pictureOf(
      [{ path: 'a.ts' }],
      [
        reached(['broken.ts']),
        reached(['unseen.ts'], true),
        reached(['b.ts', 'unseen.ts::f'], true),
      ],
    ),
  ).toEqual({
    columns: { 'a.ts': 0, 'broken.ts': 1, 'unseen.ts': 2, 'b.ts': 2 },
    arrows: ['a.ts > broken.ts'],
  });
});

test('among several changed files, the one that had what a broken file needs has the arrow', () => {
  const needing = (path, name) => ({
    path,
    possible: false,
    reasons: [{ id: path, needs: name }],
  });
  const { arrows } = pictureOf(
    [{ path: 'a.ts' }, { path: 'lib/b.ts', status: 'deleted' }],
    [needing('c.ts', 'old'), needing('d.ts', './lib/b.js'), needing('e.ts', 'unknown')],
    [{ id: 'a.ts::fresh', from: 'a.ts::old', path: 'a.ts', status: 'renamed' }],
  );
  expect(arrows).toEqual(['a.ts > c.ts', 'lib/b.ts > d.ts']);
});
