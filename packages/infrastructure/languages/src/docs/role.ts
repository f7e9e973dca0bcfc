/** A dialect's name is its syntax, and after a colon what its path says of it. */
export type Role = 'page' | 'record' | 'unnumbered';
