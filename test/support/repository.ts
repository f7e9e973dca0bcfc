import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const PARENT = process.env.CODEGENIE_TEST_FOLDER ?? tmpdir();
const made = [];

afterAll(() => {
  for (const folder of made) fs.rmSync(folder, { recursive: true, force: true });
});

/** A temporary folder that holds these files. */
export function folderWith(files = {}) {
  const root = fs.realpathSync(fs.mkdtempSync(join(PARENT, 'codegenie-test-')));
  made.push(root);
  const folder = {
    root,
    path: (path) => join(root, path),
    read: (path) => fs.readFileSync(join(root, path), 'utf8'),
    has: (path) => fs.existsSync(join(root, path)),
    list: (path) => fs.readdirSync(join(root, path)).sort(),
    remove: (path) => fs.rmSync(join(root, path), { recursive: true }),
    write(more) {
      for (const [path, content] of Object.entries(more)) {
        fs.mkdirSync(dirname(join(root, path)), { recursive: true });
        fs.writeFileSync(join(root, path), isPlain(content) ? JSON.stringify(content) : content);
      }
    },
    link(path, target) {
      fs.mkdirSync(dirname(join(root, path)), { recursive: true });
      fs.symlinkSync(target, join(root, path));
    },
    /** Every file below a folder, as a path from the root. */
    filesIn: (path) =>
      fs
        .readdirSync(join(root, path), { recursive: true })
        .map((name) => join(path, name))
        .filter((name) => fs.lstatSync(join(root, name)).isFile())
        .sort(),
    git: (...args) =>
      execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.test', ...args], {
        cwd: root,
        env: { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' },
        encoding: 'utf8',
        stdio: 'pipe',
      }).trim(),
  };
  folder.write(files);
  return folder;
}

/** A real git repository in which these files are committed. */
export function repositoryWith(files = {}) {
  const folder = folderWith(files);
  folder.git('init');
  folder.git('add', '--all');
  folder.git('commit', '--allow-empty', '--message', 'Add the files');
  return folder;
}

/** An environment whose home is empty, so that the developer's own settings play no part. */
export function cleanEnv(home = folderWith()) {
  return { PATH: process.env.PATH, HOME: home.root };
}

function isPlain(content) {
  return typeof content === 'object' && !ArrayBuffer.isView(content);
}
