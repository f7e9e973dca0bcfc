import { lazy, memoized } from '@codegenie/contracts';
import { folderOf, foldersUpFrom, resolvePath } from '@codegenie/formats/paths';
import type { Source } from '@codegenie/formats/source';
import type { ResolveModule } from '@codegenie/graph';
import { fileAt } from '../mentions.ts';
import { openMentionedModules } from '../python/modules/mentioned.ts';
import type { Search } from './references.ts';

/** What the address of a page leaves out of its file's path. */
const PAGE_ENDINGS = ['.md', '.mdx', '.rst', '/index.md', '/index.mdx', '/index.rst', '/README.md'];

type Has = (path: string) => boolean;

export async function openPages(source: Source): Promise<ResolveModule> {
  const findModule = await openMentionedModules(source);
  const files = lazy(() => new Set(source.files));
  const has: Has = (path) => files().has(path);
  const above = memoized(foldersUpFrom);
  return ({ specifier }, from) => {
    const colon = specifier.indexOf(':');
    const [search, target] = [specifier.slice(0, colon) as Search, specifier.slice(colon + 1)];
    if (search === 'python') return findModule(target, from);
    const folders = above(folderOf(from));
    let path: string | undefined;
    if (search === 'path') path = spelledFile(target, folders, has);
    else if (target.startsWith('/')) path = fileFromRoot(target, folders, has);
    else path = linkedFile(target, from, has);
    return fileAt(path === from ? undefined : path);
  };
}

/** From the nearest folder that has it. `./name` is too plain to be looked for further up. */
function spelledFile(path: string, folders: readonly string[], has: Has): string | undefined {
  const bases = /^\.\/[^/]+$/.test(path) ? folders.slice(0, 1) : folders;
  return bases.map((folder) => resolvePath(folder, path)).find(has);
}

function linkedFile(link: string, from: string, has: Has): string | undefined {
  const path = resolvePath(folderOf(from), link);
  if (has(path)) return path;
  // Many sites serve `a/b.md` as `a/b/`, from which a link has one more level to climb.
  const served = link.startsWith('../') && resolvePath(folderOf(from), link.slice(3));
  return pageAt(path, has) ?? (served ? pageAt(served, has) : undefined);
}

/** The root is the repository's, or that of a site, which is some folder above the page. */
function fileFromRoot(link: string, folders: readonly string[], has: Has): string | undefined {
  if (link === '/') return undefined;
  const [inRepository = '', ...inSites] = folders.map((root) => resolvePath(root, link)).reverse();
  if (has(inRepository)) return inRepository;
  for (const path of inSites) {
    const found = has(path) ? path : pageAt(path, has);
    if (found) return found;
  }
  return pageAt(inRepository, has);
}

function pageAt(address: string, has: Has): string | undefined {
  const stem = address.replace(/\.html$/, '');
  return PAGE_ENDINGS.map((ending) => (stem + ending).replace(/^\.\//, '')).find(has);
}
