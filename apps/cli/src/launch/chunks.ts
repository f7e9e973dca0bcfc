import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
// biome-ignore lint/style/noRestrictedImports: it runs the bundle's own files, and nothing else
import { Script } from 'node:vm';

/*
 * The build leaves V8's bytecode for each chunk of the bundle, which spares a command a fifth of what it
 * takes beyond Node's own start. Node has no way to use that for a module before version 22.
 */

/** Bytecode is good for one Node on one kind of machine. V8 itself refuses what was made under other flags. */
export function bytecodeFolderIn(bundle: string): string {
  return join(bundle, 'bytecode', `${process.version}-${process.platform}-${process.arch}`);
}

export function scriptOf(path: string, cachedData?: Buffer): Script {
  const body = readFileSync(path, 'utf8');
  const source = `(function(exports,require,module,__filename,__dirname){${body}\n})`;
  // Bytecode keeps its file's name, which must not be a path of the machine that built it.
  const filename = `codegenie/dist/${basename(path)}`;
  return new Script(source, { filename, ...(cachedData && { cachedData }) });
}

/** A `require` for the bundle's chunks. Those that it loads from bytecode cannot use `import()`. */
export function chunkLoader(bundle: string): (name: string) => unknown {
  const outside = createRequire(join(bundle, 'launch.cjs'));
  const bytecode = bytecodeFolderIn(bundle);
  if (!existsSync(bytecode)) return outside;
  const loaded = new Map<string, { exports: unknown }>();
  return function load(name: string): unknown {
    if (!name.startsWith('./')) return outside(name);
    const known = loaded.get(name);
    if (known) return known.exports;
    const module = { exports: {} };
    const path = bundle + name.slice(1);
    // Before it runs, since chunks may need each other.
    loaded.set(name, module);
    try {
      const script = scriptOf(path, readFileSync(bytecode + name.slice(1)));
      script.runInThisContext()(module.exports, load, module, path, bundle);
    } catch (error) {
      loaded.delete(name);
      throw error;
    }
    return module.exports;
  };
}
