import type { Repairs } from '../../tree-sitter/index.ts';

export const REPAIRS: Repairs = [
  // These are keywords only in some places.
  [/(?<=&)raw\b(?!\s+(?:const|mut)\b)/g, 'r_w'],
  [/\btry(?=!)/g, 'tr_'],
  [/\bsafe(?=\s+(?:fn|static)\b)|\bunsafe(?=\s+extern\s*(?:"[\w-]+"\s*)?\{)/g],
  // An attribute of a field in a pattern.
  [/#\[cfg\([^\]\n]{1,200}\](?=\s*(?:ref\s+|mut\s+)*[a-z_]\w*\s*[,:}])/g],
  // lazy_static's
  [/(?<=\bstatic )ref\b/g],
];
