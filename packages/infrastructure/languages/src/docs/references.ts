import { type FactsBuilder, ImportFlag, Space, type Use } from '@codegenie/graph/facts';
import { redactTokens } from '@codegenie/sanitizer';

/** How a specifier is looked for. It stands before the specifier, with a colon. */
export type Search = 'link' | 'path' | 'python';

/** A judgment: longer than any path that a person would write. */
const MAX_LENGTH = 300;

/** Another site, or a place in the page itself. */
const NOT_A_FILE = /^(?:[a-z][a-z\d+.-]*:|\/\/|[#?]|$)/i;

/** A path with a folder in it, which may end in a line, an anchor or the name of a test. */
const SPELLED_PATH = /^([\w.@[(][\w.@$+()[\]/-]*)(?::\d[\d:-]*|::\S+|#\S+)?$/;
const DOTTED_NAME = /^[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*$/;

/** Writes what one page refers to. Each method takes the text as written, and its offset. */
export class References {
  /** The module in which Sphinx looks for a name that has none. */
  currentModule: string | undefined;
  readonly #facts: FactsBuilder;
  readonly #use: Use;

  constructor(facts: FactsBuilder, use: Use) {
    this.#facts = facts;
    this.#use = use;
  }

  /** A URL. */
  link(written: string, offset: number): void {
    if (!isLocal(written)) return;
    const end = written.search(/[#?]/);
    this.#add('link', decoded(end === -1 ? written : written.slice(0, end)), offset);
  }

  /** A path from the page's folder, or from one above it. */
  path(written: string, offset: number): void {
    if (isLocal(written)) this.#add('path', written, offset);
  }

  /** A name with no folder, such as `package.json`, is as likely to be the reader's own file. */
  codeSpan(written: string, offset: number): void {
    const path = written.includes('/') ? SPELLED_PATH.exec(written)?.[1] : undefined;
    if (path?.includes('/') && !path.endsWith('/')) this.#add('path', path, offset);
  }

  /** `written` is the end of the object's full name. */
  pythonObject(fullName: string, written: string, offset: number): void {
    if (fullName.length > MAX_LENGTH || !DOTTED_NAME.test(fullName)) return;
    const facts = this.#facts;
    const [top = '', ...members] = fullName.split('.');
    const term = members.reduce(
      (owner, member) => facts.terms.member(owner, member),
      facts.module(`python:${top}`, ImportFlag.tentative),
    );
    const name = members.at(-1) ?? top;
    facts.site(
      this.#use,
      term,
      name,
      offset + written.length - name.length,
      Space.value | Space.static,
    );
  }

  #add(search: Search, path: string, offset: number): void {
    if (path.length > MAX_LENGTH || redactTokens(path) !== path) return;
    const file = this.#facts.module(`${search}:${path}`, ImportFlag.tentative);
    this.#facts.site(this.#use, file, path, offset);
  }
}

export function isLocal(url: string): boolean {
  return !NOT_A_FILE.test(url);
}

function decoded(url: string): string {
  const path = url.includes('\\') ? url.replace(/\\(\W|_)/g, '$1') : url;
  try {
    return path.includes('%') ? decodeURIComponent(path) : path;
  } catch {
    // A percent sign that starts no escape stands for itself.
    return path;
  }
}
