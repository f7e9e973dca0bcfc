import { groupBy, type RepoSnapshot } from '@codegenie/contracts';
import { placeOf } from '@codegenie/formats/place';
import { isTestCode } from '@codegenie/formats/test-names';
import { textOf } from '../change/compare-files.ts';
import { roleOf } from './file-roles.ts';

/* What the settings of Java and Python projects name: code, and other settings. */

export interface SettingsRules {
  /** That of the code. */
  readonly ending: string;
  /** The files that may name it. */
  readonly any: RegExp;
  /** Those of them that are recorded data when they lie among tests. */
  readonly data?: RegExp;
  /** Those that are taken to be loaded even if no code names them. Others may be a tool's. */
  readonly loaded: RegExp;
  /** Whether a file is a module, which settings may name as a whole. */
  readonly hasModules: boolean;
}

export const SETTINGS: readonly SettingsRules[] = [
  {
    ending: '.java',
    any: /(?:^|\/)META-INF\/|\.(?:f?xml|properties|ya?ml|json|conf|config|cfg|ini|tld|jspx?|xhtml)$/,
    loaded: /(?:^|\/)(?:src|resources|META-INF|WEB-INF)\//,
    hasModules: false,
  },
  {
    ending: '.py',
    any: /\.(?:ya?ml|toml|ini|cfg|conf|json)$/,
    data: /(?:^|\/)(?![^/]*(?:conf|setting|logg|plugin))[^/]*\.json$/i,
    loaded: /(?<!\.json)$/,
    hasModules: true,
  },
];

/** A judgment: a larger file is recorded data. */
const MOST_BYTES = 256 * 1024;

/** Such as `shop.cart.Cart`, `shop.cart:total`, `key:shop.Cart$Item` or `more-beans.xml`. */
const DOTTED = /(?<![\w.-])\w[\w-]*(?:[.:][\w-]+)+/g;

export interface Mention {
  readonly settings: string;
  /** One part of a dotted name, or the name of a file. */
  readonly name: string;
  /** What comes before that part, as a path. Empty for a file. */
  readonly module: string;
  /** Whether the dotted name ends there. */
  readonly isLast: boolean;
}

export type MentionsByName = ReadonlyMap<string, readonly Mention[]>;

export async function mentionsIn(
  rules: SettingsRules,
  tree: RepoSnapshot,
): Promise<MentionsByName> {
  const all = tree.files.filter(
    (path) => isSettings(path, rules) && tree.info(path).size <= MOST_BYTES,
  );
  const mentions: Mention[] = [];
  for (const settings of all) {
    for (const dotted of new Set((await textOf(tree, settings)).match(DOTTED))) {
      // A colon may end a key or a prefix, as well as a module.
      const parts = dotted.split(':');
      const name = parts.at(-1) as string;
      if (rules.any.test(name)) mentions.push({ settings, name, module: '', isLast: true });
      for (const at of parts.keys())
        mentions.push(...partsOf(parts.slice(at, at + 2).join('.'), settings));
    }
  }
  return groupBy(mentions, ({ name }) => name);
}

function partsOf(dotted: string, settings: string): Mention[] {
  const [first = '', ...names] = dotted.split('.');
  let module = first;
  return names.map((name, at) => {
    const mention = { settings, name, module, isLast: at === names.length - 1 };
    module += `/${name}`;
    return mention;
  });
}

/** Those of builds, linters and other people's projects make nothing run here. */
export function isSettings(path: string, { any, data }: SettingsRules): boolean {
  if (!any.test(path) || (data?.test(path) && isTestCode(path))) return false;
  return roleOf(path) === undefined && !/^(?:vendored|docs)$/.test(placeOf(path) ?? '');
}
