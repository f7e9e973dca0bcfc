import { besideTests } from './beside-tests.ts';

test('a test stands for the functions inside it', () => {
  const callers = ['a.go::TestA', 'a.go::TestA.ping', 'a.go::TestAll.ping', 'a.go::big'];
  expect(
    besideTests(
      callers.map((id) => ({ id })),
      [{ id: 'a.go::TestA', kind: 'test' }],
    ),
  ).toEqual([{ id: 'a.go::TestAll.ping' }, { id: 'a.go::big' }]);
});
