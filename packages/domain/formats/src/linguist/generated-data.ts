// Bundlers can follow a static import of JSON, but not a dynamic one.
export { default } from './linguist.generated.json' with { type: 'json' };
