import { basename, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Page } from 'playwright-core';
import { lazy } from '../packages/domain/contracts/src/index.ts';
import { launchBrowser } from '../tools/browser.ts';
import { openHttp } from './doors/doors.ts';
import { TOOL_OPTIONS } from './graph-tools.ts';
import { median, outputOf, timed } from './measure.ts';
import { inSettledClone, trackedFiles } from './repository.ts';
import { count, machine, printHeader, printRow } from './table.ts';

/*
 * npm run bench -- dashboard [--rounds <n>] [--cli <codegenie.js>] <repository>…
 * In a scratch clone with a current graph, each round starts a server, and opens its page at once in a
 * browser with an empty cache. Then it opens the map, the weightiest part of that, and the overview again.
 */

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { cli: TOOL_OPTIONS.cli, rounds: { type: 'string', default: '5' } },
});

const STEPS: Readonly<Record<string, (page: Page, url: string) => Promise<unknown>>> = {
  Overview: (page, url) =>
    page.goto(url, { waitUntil: 'commit' }).then(() => shown(page, '.languages')),
  'Its map': (page) => shown(page, '.box'),
  'A level': async (page) => {
    await page.locator('a.box').first().dispatchEvent('click');
    await shown(page, '.level .box');
  },
  'Loaded again': (page, url) =>
    page.goto(url, { waitUntil: 'commit' }).then(() => shown(page, '.box')),
};

const browser = await launchBrowser();
console.log(machine());
printHeader(['Repository', 'Files', 'Symbols', 'Start', ...Object.keys(STEPS)]);
for (const given of positionals) {
  await inSettledClone(resolve(given), async (root) => {
    const run = (...args: string[]): string =>
      outputOf({ cwd: root, args: [values.cli, ...args, '--json'] });
    const graph = JSON.parse(run('graph', 'build'));
    run('gather', '--no-gitignore');
    const rounds: number[][] = [];
    while (rounds.length < Number(values.rounds)) rounds.push(await timeRound(root));
    const medians = (rounds[0] ?? []).map((_, at) => median(rounds.map((round) => round[at] ?? 0)));
    printRow([
      basename(given),
      count(trackedFiles(root).length),
      count(graph.symbols),
      ...medians.map((each) => `${count(Math.round(each))} ms`),
    ]);
  });
}
await browser.close();

async function timeRound(root: string): Promise<number[]> {
  const page = await browser.newPage({ bypassCSP: true });
  const open = lazy(() => openHttp(root, values.cli));
  const times = [await timed(open)];
  const { url, close } = await open();
  for (const step of Object.values(STEPS)) times.push(await timed(() => step(page, url)));
  await page.close();
  await close();
  return times;
}

function shown(page: Page, selector: string): Promise<unknown> {
  return page.waitForFunction(`document.querySelector('${selector}')`);
}
