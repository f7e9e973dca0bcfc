export { commandsFor } from './commands.ts';
export { testFileFinder } from './runnable.ts';
