import { findMarked, globsOf, type Markers } from '../own-files.ts';
import { isInForeignFolder } from '../place.ts';
import type { Source } from '../source.ts';
import { withoutEmpty } from '../without-empty.ts';

/** By the tool that defines each, or by the format where many tools read it. */
const KINDS: Markers = {
  'agents-md': ['**/AGENTS.md', '**/AGENTS.override.md', '**/AGENT.md'],
  skill: ['**/SKILL.md'],
  claude: ['**/CLAUDE.md', '**/.claude/{rules,commands,agents}/**/*.md'],
  gemini: ['**/GEMINI.md', '.gemini/styleguide.md'],
  copilot: [
    '.github/copilot-instructions.md',
    '.github/{instructions,prompts,agents,chatmodes}/**/*.md',
  ],
  cursor: ['**/.cursorrules', '**/.cursor/{rules,commands}/**/*.{md,mdc}'],
  windsurf: ['**/.windsurfrules', '**/.windsurf/rules/**/*.md'],
  cline: ['.clinerules', '.clinerules/**'],
  roo: ['.roorules', '.roo/rules*/**'],
  'amazon-q': ['.amazonq/rules/**/*.md'],
  continue: ['.continue/rules/**/*.md'],
  goose: ['**/.goosehints'],
  junie: ['.junie/guidelines.md'],
  kiro: ['.kiro/steering/*.md'],
  zed: ['.rules'],
};

export const agentFiles: readonly string[] = globsOf(KINDS);

export interface AgentFile {
  readonly kind: string;
  readonly source: string;
  /** Set for a symbolic link, so that nobody reads the same text twice. */
  readonly linksTo?: string | undefined;
}

/** Skills come last, since they apply only when called for. */
export function findAgentFiles(source: Source): AgentFile[] {
  return findMarked(source, KINDS, isInForeignFolder)
    .map(({ name, source: path }) =>
      withoutEmpty({ kind: name, source: path, linksTo: source.info(path).linkTarget }),
    )
    .sort((a, b) => Number(a.kind === 'skill') - Number(b.kind === 'skill'));
}
