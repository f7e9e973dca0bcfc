import { bundle } from '../../../tools/build/bundle.ts';

// One file beside the source, so that it runs from there as it does from a bundle.
export default bundle({
  entry: { 'cypher-engine.generated': 'src/engine/main.ts' },
  outDir: 'src',
  clean: false,
  format: 'cjs',
  dts: false,
  plugins: [],
});
