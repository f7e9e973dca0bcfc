import { bundle } from '../../tools/build/bundle.ts';

// CommonJS, since Node loads it a tenth of a cached run faster than modules.
export default bundle({ entry: 'src/main.ts', format: 'cjs', dts: false, minify: true });
