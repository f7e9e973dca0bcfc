import {
  at,
  entries,
  isFields,
  isTrue,
  list,
  type PackageJson,
  parseJson,
  texts,
} from '@codegenie/formats/javascript';
import { resolvePath } from '@codegenie/formats/paths';
import type { Source } from '@codegenie/formats/source';
import { argumentsOf, type Grammar, hasOption } from '../arguments.ts';
import type { Words } from '../suite.ts';
import { pathsCover } from './globs.ts';
import { namesLoader, needsLoader, type Runner, withExtensions } from './runner.ts';

const GRAMMAR: Grammar = {
  valued:
    /^(?:-[fgjnOprRstu]|--(?:config|package|opts|require|import|loader|experimental-loader|file|ignore|exclude|extension|f?grep|globals?|jobs|node-option|reporter(?:-options?)?|retries|slow|timeouts?|ui|watch-(?:files|ignore)))$/,
  dropped: /^(?:-w|--(?:watch.*|inspect.*))$/,
};

/** In the order in which mocha looks for them. */
const CONFIGS = withExtensions('.mocharc', 'cjs js mjs yaml yml jsonc json');

interface Config {
  /** As command-line arguments. Undefined for a module, which only running could read. */
  readonly args: Words | undefined;
  /** The option that makes mocha pass it over. */
  readonly off: string;
  readonly text: string;
}

export const mocha: Runner = {
  name: 'mocha',
  configs: CONFIGS,
  async plan(launch, source, manifest) {
    const own = argumentsOf(withoutSpecOption(launch.args), GRAMMAR);
    const configs = await configsOf(launch.folder, own.options, source, manifest);
    const written = [own.options.join(' '), ...configs.map(({ text }) => text)].join('\n');
    // The files of a configuration's `spec` are added to those on the line, so the rest is spelled out.
    const choosing = configs.filter(({ text }) =>
      /(?:^|[{,])[ \t]*['"]?spec['"]?\s*[:,]/m.test(text),
    );
    const isOpaque = choosing.some(({ args }) => !args);
    const spelled = argumentsOf(
      choosing.flatMap(({ args = [] }) => args),
      GRAMMAR,
    );
    const offs = choosing.map(({ off }) => off);
    const kept = offs.includes('--no-config')
      ? argumentsOf(own.options, { ...GRAMMAR, dropped: /^--config$/ }).options
      : own.options;
    const options = isOpaque ? own.options : [...offs, ...spelled.options, ...kept];

    const specs = [...own.operands, ...spelled.operands];
    const isListed = pathsCover(specs.length > 0 ? specs : ['test'], /\brecursive\b/.test(written));
    const isByName = specs.some((spec) => /\bts\b/.test(spec)) || /\bextension\b/.test(written);
    const covers = (path: string): boolean =>
      isOpaque || (isListed(path) && (isByName || !needsLoader(path)));
    const hasLoader = namesLoader(launch) || /\b(?:require|import|loader)\b/.test(written);
    return {
      covers,
      canLoad: (path) => !needsLoader(path) || hasLoader || (!isOpaque && covers(path)),
      whole: [...own.options, ...own.operands],
      some: isOpaque ? undefined : (paths) => [...options, ...paths],
      named: hasOption(options, /^(?:-[fgi]|--(?:f?grep|invert))$/)
        ? undefined
        : (path, pattern) => [...options, path, '--grep', pattern],
    };
  },
};

function withoutSpecOption(args: Words): Words {
  return args.map((word) => word.replace(/^--spec(?:=|$)/, '')).filter(Boolean);
}

async function configsOf(
  folder: string,
  options: Words,
  source: Source,
  manifest: PackageJson | undefined,
): Promise<Config[]> {
  const words = options.flatMap((word) => word.split(/(?<=^--config)=/));
  const given = words.filter((_, position) => words[position - 1] === '--config');
  const [path] = (words.includes('--no-config') ? [] : [...given, ...CONFIGS])
    .map((name) => resolvePath(folder, name))
    .filter((each) => source.has(each));
  const file = await source.readAll(path === undefined ? [] : [path], readConfig);
  const field = words.includes('--no-package') ? undefined : at(manifest?.fields, 'mocha');
  return isFields(field)
    ? [{ args: argsOf(field), off: '--no-package', text: JSON.stringify(field) }, ...file]
    : file;
}

async function readConfig(text: string, path: string): Promise<Config> {
  const config = { args: undefined, off: '--no-config', text };
  if (/\.[cm]?js$/.test(path) || !text.includes('spec')) return config;
  const parse = /\.ya?ml$/.test(path)
    ? (await import('@codegenie/formats/yaml')).parseYaml
    : parseJson;
  return { ...config, args: argsOf(await parse(text)) };
}

function argsOf(config: unknown): string[] {
  return entries(config).flatMap(([key, value]) => {
    if (key === 'spec') return texts(value).filter((spec) => !spec.startsWith('-'));
    if (!/^[a-z][\w-]*$/i.test(key)) return [];
    const name = key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    return list(value).flatMap((item) => {
      if (isTrue(item)) return `--${name}`;
      if (item === false || item === 'false') return `--no-${name}`;
      return texts(item).map((each) => `--${name}=${each}`);
    });
  });
}
