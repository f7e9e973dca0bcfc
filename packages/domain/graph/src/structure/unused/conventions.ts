import { nameOf } from '@codegenie/formats/paths';
import { isAside, placeOf } from '@codegenie/formats/place';
import { isTestCode } from '@codegenie/formats/test-names';
import { INERT_DECORATORS } from '../../decorators.ts';
import type { Graph } from '../../view/graph.ts';

/* What tools and frameworks use without any code naming it. */

const LOADED_BY_PLACE = new RegExp(
  [
    // Settings, declarations, stories and scripts.
    /(?:^|\/)(?:\.|\w*file\.)|[.-](?:config|conf|setup|stories|story|bench|worker)\.|\.d\.[cm]?ts$|\.pyi$/,
    /(?:^|\/)(?:bin|scripts?|migrations?|seeds|seeders|public|static|assets|playgrounds?|demos?|dist|mocks|\.\w+)\/.*\.(?:[cm]?[jt]sx?|py)$/,
    // Routers and themes that go by files.
    /(?:^|\/)src\/theme\/[A-Z]/,
    /(?:^|\/)(?:pages|routes|layouts|server\/\w+)\/(?:.*\/)?[^A-Z/]*\.(?:[jt]sx?|vue|svelte)$/,
    /(?:^|\/)app\/(?:.*\/)?(?:page|layout|route|loading|template|default|(?:global-)?(?:error|not-found)|robots|sitemap|manifest|[\w-]*(?:icon|image))\.[jt]sx?$/,
    /(?:^|\/)(?:middleware|proxy|instrumentation[\w-]*|mdx-components|(?:hooks|entry)\.(?:client|server)|gatsby-\w+|service-worker)\.[jt]sx?$/,
    // Python's tools, and Django.
    /(?:^|\/)(?:setup|conf|manage|[aw]sgi|\w*settings|urls|admin|apps|sitecustomize|__main__)\.py$/,
    /(?:^|\/)(?:management|templatetags|settings|alembic)\/.*\.py$/,
    /(?:^|\/)(?:package|module)-info\.java$|(?:^|\/)build\.rs$/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

const RUN_BY_LANGUAGE =
  /^(?:_|_\w+_|<\w+>|main|init|constructor|toJSON|toString|valueOf|then|serial\w+|(?:read|write)(?:Object|Resolve|Replace)\w*)$|^[[@]/;

const INERT_MARK = new RegExp(
  String.raw`^(?:@(?:${INERT_DECORATORS})|#\[(?:derive|inline|must_use|cold|repr|serde))\b`,
);

/** A word to a linter or a linker that it is meant to be there. */
const KEPT = /unused|dead_?code|noqa|nolint|@public|\/\/(?:export |go:)/i;

export function isJavaScript(graph: Graph, path: string): boolean {
  return graph.languageOf(path)?.name === 'typescript';
}

export function isPython(graph: Graph, path: string): boolean {
  return graph.languageOf(path)?.name === 'python';
}

/** Whether all of a file is taken to be used. */
export function isUsedByPlace(path: string): boolean {
  // A folder of the product may be named `templates`.
  return (
    isTestCode(path) ||
    (isAside(path) && placeOf(path) !== 'template') ||
    LOADED_BY_PLACE.test(path)
  );
}

export function isRunByLanguage(name: string): boolean {
  return RUN_BY_LANGUAGE.test(name);
}

/** Whether the lines from above a symbol down to its name register it somewhere, or ask to keep it. */
export function isMarked(lines: readonly string[]): boolean {
  return lines.some((line) => {
    const code = line.trim();
    const comment = /(?:\/[/*]|#|^\*).*/.exec(code)?.[0] ?? '';
    return (/^(?:@|#\[)/.test(code) && !INERT_MARK.test(code)) || KEPT.test(comment);
  });
}

/** Whether what a file says is about the past, and keeps nothing in use. */
export function isHistory(path: string): boolean {
  return /^(?:change(?:s|log)|history|news|releases?)\b[^.]*(?:\.(?:md|rst|txt))?$/i.test(
    nameOf(path),
  );
}
