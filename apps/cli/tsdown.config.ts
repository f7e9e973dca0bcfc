import { bundle } from '../../tools/build/bundle.ts';

export default bundle({ entry: 'src/main.ts', dts: false, minify: true });
