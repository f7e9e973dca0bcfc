import { groupBy } from '@codegenie/contracts';
import { findMarked, globsOf, type Marked, type Markers } from '../own-files.ts';
import { folderOf, foldersUpFrom, resolvePath } from '../paths.ts';
import { isForeign } from '../place.ts';
import type { Source } from '../source.ts';
import { withoutEmpty } from '../without-empty.ts';

export const PAGES: readonly string[] = ['**/*.{md,mdx,markdown,rst,adoc}'];

/** The top-most folder with a conventional name. */
const DOCS_FOLDER = /^(?:[^/]+\/)*?(?:docs?|documentation)(?=\/)/i;

/** Generators whose file makes a folder of any name a site. */
const GENERATORS: Markers = {
  antora: ['**/antora.yml'],
  docfx: ['**/docfx.json'],
  docusaurus: ['**/docusaurus.config.*'],
  mdbook: ['**/book.toml'],
  mkdocs: ['**/mkdocs.{yml,yaml}'],
  vitepress: ['**/.vitepress/config{,/index}.*'],
  vuepress: ['**/.vuepress/config.*'],
  zensical: ['**/zensical.toml'],
};

/** Those whose file has other uses, and so counts only inside a docs folder. */
const GENERAL_GENERATORS: Markers = {
  astro: ['**/astro.config.*'],
  hugo: ['**/hugo.{toml,yaml}'],
  jekyll: ['**/_config.yml'],
  mintlify: ['**/mint.json'],
  sphinx: ['**/conf.py'],
};

export const docsFiles: readonly string[] = [
  ...PAGES,
  ...globsOf(GENERATORS),
  ...globsOf(GENERAL_GENERATORS),
];

export interface DocsFolder {
  readonly path: string;
  readonly pages: number;
  readonly generator?: string | undefined;
  readonly config?: string | undefined;
}

/** The largest first. A page counts once, for the nearest such folder above it. */
export function findDocsFolders(source: Source): DocsFolder[] {
  const pages = source.matching(PAGES).filter((page) => !isForeignPage(page));
  const named = new Set(pages.flatMap((page) => docsFolderOf(page) ?? []));
  const sites = groupBy(configsIn(source), (config) => siteOf(config.source, named));
  const folders = groupBy(pages, (page) =>
    foldersUpFrom(folderOf(page)).find((folder) => named.has(folder) || sites.has(folder)),
  );
  return [...folders]
    .flatMap(([path, { length }]) => {
      if (!path) return [];
      const [site] = sites.get(path) ?? [];
      return withoutEmpty({ path, pages: length, generator: site?.name, config: site?.source });
    })
    .sort((a, b) => b.pages - a.pages);
}

/** Inside a docs folder, `tests` and `vendor` are only subjects. */
function isForeignPage(page: string): boolean {
  return isForeign(`${docsFolderOf(page) ?? folderOf(page)}/`) || page.includes('node_modules/');
}

function docsFolderOf(path: string): string | undefined {
  return DOCS_FOLDER.exec(path)?.[0];
}

function configsIn(source: Source): Marked[] {
  const general = findMarked(source, GENERAL_GENERATORS);
  return [...findMarked(source, GENERATORS), ...general.filter((one) => docsFolderOf(one.source))];
}

/** The docs folder around a generator's file, or else the one beside it, or else its own folder. */
function siteOf(config: string, named: ReadonlySet<string>): string {
  const folder = folderOf(config.replace(/(?<=\.v(?:ite|ue)press)\/.*/, ''));
  const beside = ['docs', 'doc'].map((name) => resolvePath(folder, name));
  return docsFolderOf(config) ?? beside.find((path) => named.has(path)) ?? folder;
}
