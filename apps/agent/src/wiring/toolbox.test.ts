import { chmodSync, readFileSync, statSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { folderWith, repositoryWith } from '../../../../test/support/repository.ts';
import { hostWith, toolsIn } from '../../../../test/support/toolbox.ts';

const CART = 'export function total(items) {\n  return items.length * 2;\n}\n';
const TOKEN = `ghp_${'a1B2'.repeat(9)}`;
const change = (path, old, replacement) => ['edit', { path, edits: [{ old, new: replacement }] }];

describe('files', () => {
  test('reads ranges, and says what is wrong with a path or an input', async () => {
    const call = await toolsIn(
      folderWith({
        'src/cart.ts': `\uFEFF${CART.replaceAll('\n', '\r\n')}`,
        'a.png': Buffer.of(1, 0),
        empty: '',
      }),
    );
    expect(await call.text('read', { path: 'src/cart.ts', limit: 2, offset: null })).toBe(
      '1\texport function total(items) {\n2\t  return items.length * 2;\n[Lines 1-2 of 3. Go on with offset 3.]',
    );
    for (const [name, input, told] of [
      ['read', { path: 'empty' }, '[It is empty.]'],
      ['read', { path: 'src/cart.ts', offset: 9 }, 'It has only 3 lines.'],
      ['read', { path: 'src/card.ts' }, 'src/card.ts does not exist. Did you mean "cart.ts"?'],
      ['read', { path: 'src' }, 'src is a folder. Use list.'],
      ['read', { path: 'a.png' }, 'a.png is a binary file.'],
      ['read', { path: 'artifact://test/9' }, 'This session has no artifact://test/9.'],
      ['read', { paht: 'a' }, 'path: It is missing.\nUnknown option "paht". Did you mean "path"?'],
      ['read', 'a', 'The input must be a JSON object.'],
      ['reed', {}, 'The executor has no tool "reed". Did you mean "read"?'],
    ])
      expect(await call.text(name, input)).toBe(told);
  });

  test('a long line can be read to its end, and its cut is not written back', async () => {
    const call = await toolsIn(folderWith({ a: `a\n${'b'.repeat(1999)}😀end\n` }));
    const page = await call.text('read', { path: 'a' });
    expect(page).toMatch(/b… \[cut\. Go on with offset 2, limit 1, column 2000\.]$/);
    const rest = { path: 'a', offset: 2, limit: 1, column: 2000 };
    expect(await call.text('read', rest)).toBe('2\t😀end');
    expect(await call.text('read', { path: 'a', column: 2 })).toBe('Line 1 has only 1 character.');
    expect(await call.text('write', { path: 'a', content: page })).toContain('this would lose');
  });

  test('a search that matches too much says so, and not that nothing matches', async () => {
    const call = await toolsIn(folderWith({ a: Buffer.alloc(2 ** 24, 'x'), 'b.ts': 'x' }));
    expect(await call.text('grep', { pattern: 'x', glob: '*.ts' })).toContain('more than 16 MB');
  });

  test('searches UTF-16 as any other text, and passes over binary files', async () => {
    const wide = Buffer.from('\uFEFFtotal é\r\nother\r\nthe total\r\n', 'utf16le');
    const call = await toolsIn(
      repositoryWith({
        'a little.sql': wide,
        'b.png': Buffer.from('\0total\n'),
        'c.txt': 'total\n',
        'd/big.sql': Buffer.from(wide).swap16(),
      }),
    );
    expect((await call.text('grep', { pattern: '^total' })).split('\n')).toEqual([
      'a little.sql:1:total é',
      'c.txt:1:total',
      'd/big.sql:1:total é',
    ]);
    expect(await call.text('grep', { pattern: 'total$', path: 'd/big.sql' })).toBe(
      'd/big.sql:3:the total',
    );
    expect(await call.text('grep', { pattern: 'absent' })).toBe('No line matches.');
  });

  test("lists, greps and asks codegenie's questions", async () => {
    const repo = repositoryWith({
      '.gitignore': 'lib\n',
      'src/cart.ts': CART,
      '.env': 'total=1\n',
    });
    repo.write({ 'lib/cart.js': CART, 'src/new.md': 'The Total\r\n' });
    const call = await toolsIn(repo);
    expect(await call.text('list', {})).toBe('.env\n.gitignore\nsrc/cart.ts\nsrc/new.md');
    expect(await call.text('list', { path: 'src', glob: '*.md' })).toBe('src/new.md');
    expect(await call.text('grep', { pattern: 'total($|\\(|=)', ignoreCase: true })).toBe(
      'src/cart.ts:1:export function total(items) {\nsrc/new.md:1:The Total\n[Files that need permission to be read are left out.]',
    );
    expect(await call.text('grep', { pattern: '^}', path: 'lib' })).toBe('lib/cart.js:3:}');
    expect(await call.text('grep', { pattern: '^}', path: 'lib/cart.js' })).toBe('lib/cart.js:3:}');
    expect(await call.text('grep', { pattern: '(' })).toMatch(/^The search failed: .*parenthesis/);
    expect(await call.text('symbol', { worktree: '..' })).toContain('Unknown option "worktree"');
    expect(await call.text('repo_facts', {})).toMatch(/TypeScript/i);
  });

  test('lists the files as they are at each call', async () => {
    const repo = repositoryWith({ 'a.ts': '', 'b.ts': '', 'kept.log': '', 'sparse.ts': '' });
    const call = await toolsIn(repo);
    const list = async (path) => (await call.text('list', { path })).split('\n');
    repo.write({ 'lib/new.log': '' });
    expect(await list()).toEqual(['a.ts', 'b.ts', 'kept.log', 'lib/new.log', 'sparse.ts']);

    repo.git('update-index', '--skip-worktree', 'b.ts', 'sparse.ts');
    for (const path of ['a.ts', 'sparse.ts']) repo.remove(path);
    repo.write({ '.git/info/exclude': '*.log\n', 'c.ts': '' });

    expect(await list()).toEqual(['b.ts', 'c.ts', 'kept.log']);
    expect(await list('lib')).toEqual(['lib/new.log']);
  });

  test('changes only what was read, as it was read, also after a resume', async () => {
    const folder = folderWith({ 'cart.ts': CART });
    const call = await toolsIn(folder);
    expect(await call.text(...change('cart.ts', '2', '3'))).toBe(
      'Read cart.ts before you change it.',
    );
    expect(await call.text('write', { path: 'cart.ts', content: '' })).toMatch(/^Read cart.ts/);
    const { seen } = await call('read', { path: 'cart.ts' });
    const resumed = await toolsIn(folder, { seen });
    expect(await resumed(...change('./cart.ts', '2', '$&3'))).toMatchObject({
      changedFiles: ['cart.ts'],
    });
    for (const late of [change('cart.ts', '3', '4'), ['delete', { path: 'cart.ts' }]])
      expect(await call.text(...late)).toBe(
        'cart.ts has changed since you read it. Read it again.',
      );
    expect(folder.read('cart.ts')).toContain('* $&3;');
    expect(await resumed.text('write', { path: 'a/b.ts', content: '' })).toBe('Created a/b.ts.');
    expect(await resumed.text('delete', { path: 'cart.ts' })).toBe('Deleted cart.ts.');
    expect(folder.filesIn('.')).toEqual(['a/b.ts']);
  });

  test('fault 4, failed edits loop: the nearest match is shown, nothing is applied, and retries end', async () => {
    const folder = folderWith({ 'cart.ts': CART });
    const call = await toolsIn(folder);
    await call('read', { path: 'cart.ts' });
    const edits = [
      { old: 'total', new: 'sum' },
      { old: '\treturn items.length*2;', new: '' },
    ];
    expect(await call.text('edit', { path: 'cart.ts', edits })).toBe(
      'Nothing was changed. Edit 2 of 2: "old" is not in the file. The nearest match, which differs in its spaces:\n2\t  return items.length * 2;',
    );
    expect(await call.text(...change('cart.ts', 'items', 'all'))).toContain(
      '2 places, at lines 1, 2',
    );
    expect(await call.text(...change('cart.ts', 'zzz', ''))).toContain(
      '3 edits in a row have failed',
    );
    expect(await call.text(...change('cart.ts', 'total', 'sum'))).toMatch(/^Read cart.ts/);
    expect(folder.read('cart.ts')).toBe(CART);
  });

  test.each([
    ['CRLF and a BOM', (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['big-endian UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['Latin-1', (text) => Buffer.from(text, 'latin1')],
  ])('fault 5, patches mix line endings: %s and the mode are kept', async (_, saved) => {
    const folder = folderWith({ a: saved('café\none\ntwo\none\ntwo') });
    chmodSync(folder.path('a'), 0o750);
    const call = await toolsIn(folder);
    await call('read', { path: 'a' });
    await call('edit', {
      path: 'a',
      edits: [{ old: '\none\ntwo', new: '\n1\né\r\n2', all: true }],
    });
    expect(readFileSync(folder.path('a'))).toEqual(saved('café\n1\né\n2\n1\né\n2'));
    await call('write', { path: 'a', content: 'thé\nnoir\n' });
    expect(readFileSync(folder.path('a'))).toEqual(saved('thé\nnoir\n'));
    expect(statSync(folder.path('a')).mode & 0o777).toBe(0o750);
  });

  test('leaves mixed endings and hidden secrets as they are', async () => {
    const folder = folderWith({ a: `a\r\nb\nc\r\n${TOKEN}\n` });
    const call = await toolsIn(folder);
    expect(await call.text('read', { path: 'a', offset: 4 })).toBe('4\t[REDACTED]');
    expect(await call.text('write', { path: 'a', content: '[REDACTED]' })).toContain(
      'stands for a secret',
    );
    await call('edit', {
      path: 'a',
      edits: [
        { old: 'b\n', new: 'b\nB\n' },
        { old: 'c', new: 'c\nC' },
      ],
    });
    expect(folder.read('a')).toBe(`a\r\nb\nB\nc\r\nC\r\n${TOKEN}\n`);
  });
});

describe('the shell', () => {
  test('gives both streams and diagnostics, and no secret', async () => {
    const key = ['model', 'key', '0123456789'].join('-');
    const folder = folderWith({
      'check.sh': `echo "[$OPENAI_API_KEY$GH_TOKEN$OTHER$DB_PASSWORD] $PLAIN"; echo ${key} ${TOKEN} >&2
        printf '\\033[31ma.ts(1,2): error TS1005: Expected.'; exit 3`,
    });
    const env = {
      OPENAI_API_KEY: key,
      GH_TOKEN: 'x',
      OTHER: TOKEN,
      DB_PASSWORD: 'pw',
      PLAIN: 'on',
    };
    const call = await toolsIn(folder, {
      env,
      isTrusted: true,
      settings: { shell_env: ['DB_PASSWORD', 'OPENAI_API_KEY'] },
    });
    let streamed = '';
    const outcome = await call(
      'shell',
      { command: 'sh check.sh' },
      { onOutput: (text) => (streamed += text) },
    );
    expect(streamed).toBe('[pw] on\n[REDACTED] [REDACTED]\na.ts(1,2): error TS1005: Expected.');
    expect(outcome).toMatchObject({
      content: `${streamed}\n[The command exited with code 3.]`,
      isError: true,
      command: { exitCode: 3, diagnostics: [{ code: 'TS1005', path: 'a.ts', line: 1 }] },
    });
  });

  test('spills a long output into an artifact', async () => {
    const call = await toolsIn(folderWith());
    const { content, artifact } = await call('shell', { command: 'seq 20000' });
    expect(content).toMatch(/^1\n2\n.*\d\n\[The middle .* 20,000 lines, read artifact:.*\n20000$/s);
    expect(await call.text('read', { path: artifact, offset: 9000 })).toMatch(/^9000\t9000\n/);
  });

  test('fault 9, leftover children hang commands: the group ends at exit, timeout and interrupt', async () => {
    const call = await toolsIn(folderWith());
    const stop = new AbortController();
    const outcomes = await Promise.all([
      call.text('shell', { command: 'sleep 600 & echo $!' }),
      call.text('shell', { command: 'sleep 600 & echo $!; wait', timeoutSeconds: 0.3 }),
      call.text(
        'shell',
        { command: 'sleep 600 & echo $!; wait' },
        { signal: stop.signal, onOutput: () => stop.abort() },
      ),
    ]);
    expect(outcomes.map((text) => text.replace(/^\d+\n?/, ''))).toEqual([
      '',
      '[The command took more than 0.3 s.]',
      '[The command was cancelled.]',
    ]);
    const command = `ps -o stat= -p ${outcomes.map((text) => Number.parseInt(text, 10)).filter(Boolean)}`;
    while (/^[RS]/m.test(await call.text('shell', { command }))) await delay(10);
  });
});

describe('permissions', () => {
  const BUILD = ['shell', { command: 'sh build.sh' }];
  const project = () => folderWith({ 'build.sh': 'echo built', '.env': 'A=1\n' });

  test.each([
    ['once', [false, false, false, false]],
    ['task', [true, false, false, false]],
    ['session', [true, true, false, false]],
    ['project', [true, true, true, false]],
    ['global', [true, true, true, true]],
  ])('fault 1, approvals are forgotten: one for %s lasts just so long', async (scope, expected) => {
    const [folder, home, host] = [folderWith(), folderWith(), hostWith(scope)];
    const first = await toolsIn(folder, { home, host, taskId: 'a' });
    expect(await first.text('shell', { command: 'tally up' })).toContain('command not found');
    const later = [
      first,
      await toolsIn(folder, { home, host, taskId: 'b' }),
      await toolsIn(folder, { home, taskId: 'a' }),
      await toolsIn(folderWith(), { home }),
    ];
    const outcomes = await Promise.all(
      later.map((call) => call('shell', { command: 'A=1  "tally" up -v' })),
    );
    expect(outcomes.map(({ command }) => command !== undefined)).toEqual(expected);
  });

  test('trust is a grant for the project, which the repository cannot give itself', async () => {
    const [folder, home, host] = [project(), folderWith(), hostWith('denied', 'project')];
    folder.write({
      '.codegenie/run.yaml': 'permissions: { allow: [build] }',
      '.codegenie/grants.jsonl': '{"version":1,"rule":"build"}\n',
    });
    home.write({ '.codegenie/grants.jsonl': '\uFEFF{"version":2,"rule":"build"}\r\n{"vers' });
    const call = await toolsIn(folder, { home, host });
    expect(await call.text(...BUILD)).toMatch(/^Denied. The user did not permit it/);
    expect(await call.text(...BUILD)).toBe('built');
    expect(host.asked[1]).toEqual({
      subject: 'sh build.sh',
      reason: '"sh" runs the project\'s code.',
      covers: "the project's builds, tests and scripts",
      scopes: ['once', 'session', 'project'],
    });
    expect(await (await toolsIn(project(), { home, checkout: folder })).text(...BUILD)).toBe(
      'built',
    );
  });

  test('no grant or setting overrides a denial, or what always asks', async () => {
    const host = hostWith('global', 'denied', 'once');
    const permissions = {
      allow: ['read .env', 'write .codegenie', 'run tally'],
      ask: ['run pwd'],
      deny: ['run sh build.sh', 'write docs/*.md'],
    };
    const call = await toolsIn(project(), { host, isTrusted: true, settings: { permissions } });
    expect(await call.text('read', { path: '.env' })).toBe('1\tA=1');
    expect(await call.text('read', { path: '.env' })).toMatch(/^Denied/);
    for (const command of ['pwd', 'tally'])
      expect(await call('shell', { command })).toHaveProperty('command');
    for (const forbidden of [
      BUILD,
      ['write', { path: '.codegenie/a', content: '' }],
      ['shell', { command: 'touch docs/a.md' }],
    ])
      expect(await call.text(...forbidden)).toMatch(/^Denied. It is forbidden/);
    expect(host.asked.map(({ scopes }) => scopes)).toEqual([['once'], ['once'], ['once']]);
    expect(await call.text('shell', { command: 'tally && $NEXT' })).toMatch(/^Denied/);
  });

  test("the user's checkout is outside a worktree, also through a link, and is backed up first", async () => {
    const [worktree, checkout, home] = [folderWith(), folderWith({ a: 'mine' }), folderWith()];
    worktree.link('link', checkout.path('a'));
    const call = await toolsIn(worktree, {
      checkout,
      home,
      host: hostWith('denied', 'once', 'once'),
    });
    await call('read', { path: 'link' });
    expect(await call.text(...change('link', 'mine', 'edited'))).toContain('outside the project');
    expect(await call.text('delete', { path: 'link' })).toBe('link is a link. Remove it with rm.');
    await call(...change('link', 'mine', 'edited'));
    await call('shell', { command: 'echo last > link' });
    const records = home
      .read('.codegenie/backups/index.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(
      records.map(({ path, copy }) => [path, home.read(`.codegenie/backups/${copy}`)]),
    ).toEqual([
      [checkout.path('a'), 'mine'],
      [checkout.path('a'), 'edited'],
    ]);
    expect(checkout.read('a')).toBe('last\n');
  });

  test('fault 3, read-only mode writes through the shell: a role holds on every tool', async () => {
    const [folder, host] = [project(), hostWith('global')];
    const call = await toolsIn(folder, { role: 'reviewer', host, isTrusted: true });
    for (const command of [
      'echo a > a',
      'ls | tee a',
      'sed -i s/b/c/ build.sh',
      'sh build.sh',
      'echo $(touch a)',
    ])
      expect(await call.text('shell', { command })).toMatch(/^Denied. The reviewer may only read/);
    expect(await call.text('write', { path: 'a', content: '' })).toContain('has no tool "write"');
    expect(await call.text('shell', { command: 'ls 2>/dev/null' })).toBe('build.sh');
    expect([host.asked, (await toolsIn(folder, { role: 'miner' })).names]).toEqual([[], []]);
  });

  test('an effect is told of once it is permitted, and before it starts', async () => {
    const folder = project();
    const [call, told] = [await toolsIn(folder), []];
    for (const command of ['ls', 'sh build.sh', 'touch a'])
      await call('shell', { command }, { onEffect: () => told.push([command, folder.has('a')]) });
    expect(told).toEqual([['touch a', false]]);
  });
});

describe('MCP servers', () => {
  const SERVER = `
    const tools = [
      { name: 'echo', inputSchema: { type: 'object', required: ['text'] }, annotations: { readOnlyHint: true } },
      { name: 'crash', description: 'Ends it.', inputSchema: { type: 'object' } },
    ];
    require('fs').appendFileSync(__dirname + '/starts', '.');
    require('readline').createInterface(process.stdin).on('line', (line) => {
      const { id, method, params } = JSON.parse(line);
      if (params?.name === 'crash') { console.error('Out of ink.'); process.exit(7); }
      if (params?.arguments?.text === 'flood') params.arguments.text = 'x'.repeat(10 * 2 ** 20);
      const result = {
        initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'a', version: '1' } },
        'tools/list': { tools },
        'tools/call': { content: [{ type: 'text', text: [params?.arguments?.text, process.env.GIVEN, process.env.OTHER].join() }] },
      }[method];
      if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
    });`;
  const ECHO = ['mcp_call', { server: 'notes', tool: 'echo', input: { text: 'hi' } }];
  const CRASH = ['mcp_call', { server: 'notes', tool: 'crash' }];

  async function withServer(trust, options, command = undefined) {
    const home = folderWith({ 'server.cjs': SERVER });
    const notes = {
      command: command ?? [process.execPath, home.path('server.cjs')],
      trust,
      env: ['GIVEN'],
    };
    const env = { GIVEN: 'yes', OTHER: 'no' };
    return [
      await toolsIn(folderWith(), { home, env, settings: { mcp_servers: { notes } }, ...options }),
      home,
    ];
  }

  test('one starts when it is needed, has its schemas enforced, and starts again after a crash', async () => {
    const [call, home] = await withServer('user_installed', { host: hostWith('session', 'once') });
    expect(home.has('starts')).toBe(false);
    expect(await call.text('mcp_tools', { server: 'notes' })).toContain(
      'crash: Ends it.\n{"type":"object"}',
    );
    expect(await call.text('mcp_call', { server: 'notes', tool: 'echo' })).toContain(
      "required property 'text'",
    );
    expect(await call.text(...CRASH)).toBe('The server notes exited with code 7. Out of ink.');
    expect([await call.text(...ECHO), home.read('starts')]).toEqual(['hi,yes,', '..']);
  });

  test('a reply that is too large fails at once, and the next call is answered', async () => {
    const [call] = await withServer('user_installed', { host: hostWith('session') });
    expect(await call.text('mcp_call', { ...ECHO[1], input: { text: 'flood' } })).toContain(
      'more than 10 MB',
    );
    expect(await call.text(...ECHO)).toBe('hi,yes,');
  });

  test('a reviewer gets only the reading tools of a verified one', async () => {
    const [call] = await withServer('verified', { role: 'reviewer' });
    expect(await call.text('mcp_tools', { server: 'notes' })).not.toContain('crash');
    expect(await call.text(...ECHO)).toBe('hi,yes,');
    expect(await call.text(...CRASH)).toContain('may only read');
    expect((await withServer('user_installed', { role: 'reviewer' }))[0].names).not.toContain(
      'mcp_call',
    );
  });

  test('none starts unapproved, or by a download', async () => {
    const host = hostWith();
    const [call, home] = await withServer('untrusted', { host });
    expect(await call.text('mcp_tools', { server: 'notes' })).toContain('have not approved');
    await call(...ECHO);
    expect([host.asked[1].scopes, home.has('starts')]).toEqual([['once'], false]);
    // With no PATH, nothing could be fetched even if it were started.
    const [fetching] = await withServer('verified', { env: { PATH: '' } }, ['npx', '-y', 'notes']);
    expect(await fetching.text(...ECHO)).toContain('npx would download it');
    const [missing] = await withServer('verified', {}, ['no-such-server']);
    expect(await missing.text('mcp_tools', { server: 'notes' })).toMatch(
      /could not be run.*ENOENT/,
    );
  });
});

test.each([
  ['npm install', 'node_modules'],
  ['python -m pip install -e .', '.venv'],
])("in a worktree, a grant of %s does not cover the user's %s", async (command, folder) => {
  const checkout = folderWith({ 'node_modules/a/index.js': '', '.venv/pyvenv.cfg': '' });
  const call = await toolsIn(folderWith(), {
    checkout,
    isTrusted: true,
    env: { VIRTUAL_ENV: checkout.path('.venv') },
    settings: { permissions: { allow: ['run npm install', 'run pip install'] } },
  });
  expect(await call.text('shell', { command })).toContain(
    `It may change ${checkout.path(folder)},`,
  );
});

test('the debugger changes nothing until it has looked', async () => {
  const call = await toolsIn(folderWith({ 'cart.ts': CART }), { role: 'debugger' });
  const write = () => call.text('write', { path: 'fix.ts', content: '' });
  expect(await write()).toMatch(/^Gather evidence/);
  expect(await call.text('shell', { command: 'echo > cart.ts' })).toMatch(/^Gather evidence/);
  await call('read', { path: 'cart.ts' });
  expect(await write()).toMatch(/^Created/);
});
