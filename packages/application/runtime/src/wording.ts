/** Each text under its heading, in Markdown. An empty one is left out. */
export function sections(parts: Readonly<Record<string, string | undefined | false>>): string {
  return Object.entries(parts)
    .flatMap(([heading, text]) => (text ? [`## ${heading}\n\n${text}`] : []))
    .join('\n\n');
}

export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item.replaceAll('\n', '\n  ')}`).join('\n');
}
