/**
 * A name in camel case with a sign between its words: `sha256Hex` gives `sha256_Hex`. A run of capitals
 * is never split, since `APIkey` and `APIKey` would be split differently.
 */
export function separated(name: string, sign: '_' | '-' | ' '): string {
  return name.replace(/(?<=[a-z\d])(?=[A-Z])/g, sign);
}
