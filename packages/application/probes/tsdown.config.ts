import { library } from '../../../tools/build/bundle.ts';

export default library();
