import type { Dependency } from '../package.ts';

const DEVELOPMENT = /(?:^|\.)(?:test|debug|jmh|benchmark)|Test|Debug/;

/** Configurations take the name of a source set or variant as a prefix. */
const SCOPES: readonly (readonly [Dependency['scope'], RegExp])[] = [
  ['build', /^(?:classpath|kapt|ksp|provided)|(?:compileOnly(?:Api)?|annotationProcessor)$/i],
  ['runtime', /(?:implementation|api|runtimeOnly|compile|runtime|classpath|desugaring)$/i],
  ['optional', /^optional$/],
];

export function isForDevelopment(name: string): boolean {
  return DEVELOPMENT.test(name);
}

/** Any configuration but the standard ones belongs to a tool, such as `checkstyle`. */
export function scopeOf(configuration: string): Dependency['scope'] {
  if (isForDevelopment(configuration)) return 'dev';
  return SCOPES.find(([, pattern]) => pattern.test(configuration))?.[0] ?? 'dev';
}
