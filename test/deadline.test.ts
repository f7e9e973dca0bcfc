import { inCheckout, outputOf } from './support/programs.ts';

test('a deadline outlives a collection of garbage', async () => {
  const program = `import { withDeadline } from './packages/domain/contracts/src/signals.ts';
    const signal = withDeadline(new AbortController().signal, 100);
    setImmediate(gc);
    setTimeout(() => console.log(signal.reason?.name), 101);`;
  const node = [process.execPath, '--expose-gc', '--import=tsx', '--input-type=module'];
  expect(await outputOf([...node, '--eval', program], { cwd: inCheckout('') })).toBe(
    'TimeoutError\n',
  );
});
