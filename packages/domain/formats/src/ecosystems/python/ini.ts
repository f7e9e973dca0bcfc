/*
 * The dialect of Python's configparser, in which an indented line continues a value. Read by hand,
 * since the INI libraries on npm take such a line for a new key.
 */

/** Each value is the list of its lines that are not empty. */
export type IniSection = ReadonlyMap<string, readonly string[]>;

export function parseIni(content: string): ReadonlyMap<string, IniSection> {
  const sections = new Map<string, IniSection>();
  let section = new Map<string, string[]>();
  let open: { indent: number; lines: string[] } | undefined;
  for (const raw of content.split('\n')) {
    const line = raw.trim();
    const indent = raw.search(/\S/);
    if (/^(?:$|[#;])/.test(line)) continue;
    if (open && indent > open.indent) {
      open.lines.push(line);
    } else if (line.startsWith('[')) {
      section = new Map();
      sections.set(line.slice(1, line.lastIndexOf(']')), section);
      open = undefined;
    } else {
      const [key = ''] = line.split(/[=:]/, 1);
      open = { indent, lines: [line.slice(key.length + 1).trim()].filter(Boolean) };
      section.set(key.trim(), open.lines);
    }
  }
  return sections;
}
