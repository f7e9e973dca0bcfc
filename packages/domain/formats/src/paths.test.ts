import { pathsBelow } from './paths.ts';

describe('pathsBelow', () => {
  const paths = ['a', 'a-b/x', 'a.b/x', 'a/b/c', 'a/x', 'a0/x', 'ab/x', 'b/a/x'];

  it('leaves out the folders whose names only start alike', () => {
    expect(pathsBelow('a', paths)).toEqual(['a/b/c', 'a/x']);
    expect(pathsBelow('a/b', paths)).toEqual(['a/b/c']);
  });

  it('has everything below the root, and nothing below a folder that is not there', () => {
    expect(pathsBelow('.', paths)).toEqual(paths);
    expect(pathsBelow('c', paths)).toEqual([]);
  });
});
