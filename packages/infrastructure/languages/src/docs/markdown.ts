// https://spec.commonmark.org/
// It jumps from one mark to the next and builds no tree, since a site has megabytes of pages.
import { readDirective } from './directives.ts';
import { INCLUDE_MARK, readInclude, readIncludes } from './includes.ts';
import { isLocal, type References } from './references.ts';
import { readContents, scanRestructuredText } from './restructured-text.ts';

const MARK = new RegExp(`\`+|~~~+|\\][(:]|<!--|\\{/\\*|href=["']|::: |${INCLUDE_MARK}`, 'g');

/** A judgment: how far from a mark the rest of its construct is looked for. It bounds the time. */
const REACH = 1000;
const MAX_BRACKETS = 8;

const BEFORE_FENCE = /(?<=^[ \t>]{0,40}(?:(?:[-*+]|\d{1,9}[.)]) {1,4})?)/my;
const LINE_START = /(?<=^[ \t>]{0,40})/my;
const REST_OF_LINE = /.*/y;
const DESTINATION =
  /\s{0,40}(?:<([^<>\n]{1,300})>|((?:[^\s()]|\([^\s()]{0,100}\)){1,300}))(?=\s{0,40}[)"'(])/y;
const DEFINITION =
  /(?<=^[ >]{0,8}\[([^^[\]][^[\]]{0,200})\]:)\s{0,40}<?([^\s<>]+)>?(?=[ \t]*(?:["'(]|$))/my;
const LABEL = /\[([^[\]]{1,200})\](?![:(])/g;
const ATTRIBUTE = /[^"'\n]{0,300}/y;
const PYTHON_OBJECT = /[\w.]+(?=[ \t]*$)/my;
const MYST_DIRECTIVE = /^\{([\w:-]+)\} */;

export function scanMarkdown(text: string, references: References): void {
  new MarkdownScanner(text, references).scan();
}

/** Each method takes where a mark starts and ends, and returns the offset from which to read on. */
class MarkdownScanner {
  readonly #text: string;
  readonly #references: References;
  #usedLabels: Set<string> | undefined;
  #hasContainers: boolean | undefined;

  constructor(text: string, references: References) {
    this.#text = text;
    this.#references = references;
  }

  scan(): void {
    for (let at = 0; ; ) {
      const mark = this.#match(MARK, at);
      if (!mark) return;
      at = this.#read(mark[0], mark.index, mark.index + mark[0].length);
    }
  }

  #read(mark: string, start: number, end: number): number {
    if (mark[0] === '`' || mark[0] === '~') return this.#code(mark, start, end);
    if (mark === '](') return this.#inlineLink(start, end);
    if (mark === ']:') return this.#definition(end);
    if (mark === '<!--') return this.#comment('-->', start, end);
    if (mark === '{/*') return this.#comment('*/', start, end);
    if (mark[0] === 'h') this.#references.link(this.#match(ATTRIBUTE, end)?.[0] ?? '', end);
    else if (mark === '::: ') this.#pythonObject(start, end);
    else readInclude(this.#text, start, this.#references);
    return end;
  }

  #code(mark: string, start: number, end: number): number {
    if (this.#text[start - 1] === '\\') return start + 1;
    if (mark.length >= 3 && this.#match(BEFORE_FENCE, start)) {
      const info = this.#match(REST_OF_LINE, end)?.[0] ?? '';
      if (mark[0] === '~' || !info.includes('`')) return this.#fence(mark, info, end);
    }
    return mark[0] === '`' ? this.#span(mark, end) : end;
  }

  #span(mark: string, end: number): number {
    const ahead = this.#text.slice(end, end + REACH);
    let close = ahead.indexOf(mark);
    while (close !== -1 && (ahead[close + mark.length] === '`' || ahead[close - 1] === '`'))
      close = ahead.indexOf(mark, close + 1);
    const content = ahead.slice(0, Math.max(close, 0));
    if (close === -1 || (content.includes('\n') && /\n[ \t\r]*(?:\n|```)/.test(content)))
      return end;
    const after = end + close + mark.length;
    // The text of a link is only a name for where the link leads.
    const isLinkText = this.#text[after] === ']' && this.#text[end - mark.length - 1] === '[';
    if (!isLinkText || !'(['.includes(this.#text[after + 1] ?? ' '))
      this.#references.codeSpan(content, end);
    return after;
  }

  /** An example gives nothing but what it includes. In MyST, a fence may be a directive. */
  #fence(mark: string, info: string, infoAt: number): number {
    const text = this.#text;
    const start = infoAt + info.length;
    const [end, after] = this.#closingFence(mark, start);
    const [lead = '', name] = MYST_DIRECTIVE.exec(info) ?? [];
    if (name === 'eval-rst') scanRestructuredText(text, this.#references, start, end);
    else if (name === 'toctree') readContents(text, start, end, this.#references);
    else if (name)
      readDirective(name, info.slice(lead.length).trim(), infoAt + lead.length, this.#references);
    else readIncludes(text, start, end, this.#references);
    return after;
  }

  #closingFence(mark: string, from: number): [start: number, end: number] {
    const text = this.#text;
    for (let at = text.indexOf(mark, from); at !== -1; ) {
      const line = this.#match(REST_OF_LINE, at)?.[0] ?? mark;
      if (/^(?:`+|~+)\s*$/.test(line) && this.#match(LINE_START, at)) return [at, at + line.length];
      at = text.indexOf(mark, at + line.length);
    }
    return [text.length, text.length];
  }

  #inlineLink(start: number, end: number): number {
    const [whole = '', bracketed, plain] = this.#match(DESTINATION, end) ?? [];
    const url = bracketed ?? plain ?? '';
    if (isLocal(url) && this.#closesLink(start))
      this.#references.link(url, end + whole.indexOf(url));
    return end + whole.length;
  }

  /** Whether the bracket has a partner, which is neither escaped nor that of an image. */
  #closesLink(close: number): boolean {
    const text = this.#text;
    for (let at = close, depth = 0; at >= 0 && at > close - REACH && depth <= MAX_BRACKETS; at--) {
      if (text[at - 1] === '\\') continue;
      if (text[at] === ']') depth++;
      else if (text[at] === '[' && --depth === 0) return text[at - 1] !== '!';
    }
    return false;
  }

  #definition(end: number): number {
    const [whole = '', label = '', url = ''] = this.#match(DEFINITION, end) ?? [];
    if (!isLocal(url)) return end;
    this.#usedLabels ??= new Set(
      Array.from(this.#text.matchAll(LABEL), ([, used = '']) => normalLabel(used)),
    );
    if (this.#usedLabels.has(normalLabel(label)))
      this.#references.link(url, end + whole.indexOf(url));
    return end + whole.length;
  }

  /** One that opens within a line and is not closed soon is only text. */
  #comment(closer: string, start: number, end: number): number {
    readInclude(this.#text, start, this.#references);
    const isBlock = closer === '-->' && this.#match(LINE_START, start) !== null;
    const close = this.#text.slice(end, isBlock ? undefined : end + REACH).indexOf(closer);
    if (close !== -1) return end + close;
    return isBlock ? this.#text.length : end;
  }

  /** https://mkdocstrings.github.io/usage/. A container, such as `::: tip`, has an end. */
  #pythonObject(start: number, end: number): void {
    const name = this.#match(LINE_START, start) && this.#match(PYTHON_OBJECT, end)?.[0];
    if (!name) return;
    this.#hasContainers ??= /^[ \t]*:::+[ \t]*$/m.test(this.#text);
    if (name.includes('.') || !this.#hasContainers) this.#references.pythonObject(name, name, end);
  }

  #match(pattern: RegExp, at: number): RegExpExecArray | null {
    pattern.lastIndex = at;
    return pattern.exec(this.#text);
  }
}

function normalLabel(label: string): string {
  return label.trim().replace(/\s+/g, ' ').toLowerCase();
}
