import type { LanguageServer } from '@codegenie/graph/servers';
import { inquire, type Setting } from './inquire.ts';
import { gopls } from './servers/gopls.ts';
import { pyright } from './servers/pyright.ts';
import { rustAnalyzer } from './servers/rust-analyzer.ts';
import { typescriptLanguageServer } from './servers/typescript.ts';

const PROFILES = [typescriptLanguageServer, pyright, rustAnalyzer, gopls];

/** Nothing is looked for or started until one is asked. */
export function languageServers(setting: Setting): LanguageServer[] {
  return PROFILES.map((profile) => ({
    name: profile.name,
    language: profile.language,
    reads: (path) => profile.languageIdOf(path) !== undefined,
    findDefinitions: (inquiry) => inquire(profile, setting, inquiry),
  }));
}
