import type { GraphNode } from './model.ts';

/** In these languages no caller names a parameter. Each takes a signature from its first bracket to its last. */
const WITHOUT_NAMES: Readonly<Record<string, (parameters: string) => string>> = {
  go: (text) => text.replace(/\(([^()]*)\)/g, (_, list: string) => `(${goTypesIn(list)})`),
  java: (text) => text.replace(/(?<=[\w>\].])(?<!\bextends|\bsuper) \w+(?=[,)])/g, ''),
  rs: (text) => text.replace(/(?<=[(,] ?)(?:mut )?[a-z_]\w*: /g, ''),
};

/** A signature, less what a formatter may change, and less the names that mean nothing to a caller. */
export function shapeOf({ kind, path = '', signature = '' }: GraphNode): string {
  const extension = path.slice(path.lastIndexOf('.') + 1);
  const isFunction = kind === 'function' || kind === 'method';
  const strip =
    isFunction && Object.hasOwn(WITHOUT_NAMES, extension) ? WITHOUT_NAMES[extension] : undefined;
  const nameless = strip ? signature.replace(/\(.*\)/, strip) : signature;
  return nameless.replace(/[\s"']|,(?=\s*[)\]}>])/g, '');
}

/** Either all have names or none has, and `a, b int` gives one type to two. */
function goTypesIn(list: string): string {
  const parts = list.split(/,(?![^[]*\])/).map((part) => part.trim());
  const types = parts.map((part) => /^(?!chan\b)\w+ (.+)/.exec(part)?.[1]);
  return parts.map((part, at) => types.slice(at).find(Boolean) ?? part).join();
}
