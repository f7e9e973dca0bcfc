export function withoutParameterNames(parameters: string): string {
  return parameters.replace(/\(([^()]*)\)/g, (_, list: string) => `(${typesIn(list)})`);
}

/** Either all have names or none has, and `a, b int` gives one type to two. */
function typesIn(list: string): string {
  const parts = list.split(/,(?![^[]*\])/).map((part) => part.trim());
  const types = parts.map((part) => /^(?!chan\b)\w+ (.+)/.exec(part)?.[1]);
  return parts.map((part, at) => types.slice(at).find(Boolean) ?? part).join();
}
