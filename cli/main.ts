import { stopWhenOutputFails } from './output';
import { runCommandLine } from './program';

stopWhenOutputFails();
await runCommandLine(process.argv.slice(2));
