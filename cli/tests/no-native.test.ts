/** Each way in which a machine turns out unable to run an executable ends in the interpreter. */
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, file, folder, RUNS_NATIVELY } from './specimen';

const REFUSE_CONFINEMENT = ['perl', join(import.meta.dirname, 'refuse-confinement.pl')];
const ON_ARM = "data:text/javascript,Object.defineProperty(process,'arch',{value:'arm64'})";

test.runIf(RUNS_NATIVELY).for([
  // Starting a file that nobody may execute fails just as it does on a noexec mount.
  { way: 'no temporary file is executable', under: ['sh', '-c', 'umask 177 && exec "$@"', 'sh'] },
  { way: 'the processor is another', under: ['env', `NODE_OPTIONS=--import=${ON_ARM}`] },
  { way: 'confinement is refused', under: [...REFUSE_CONFINEMENT, 'fail'] },
  { way: 'asking for confinement is fatal', under: [...REFUSE_CONFINEMENT, 'kill'] },
])('run interprets, and says so, when $way', ({ under: [wrapper, ...args] }) => {
  const program = file('product.rs', 'fn main() { print!("{}", 6 * 7); }');
  const result = spawnSync(wrapper, [...args, process.execPath, BIN, 'run', program], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect(result).toMatchObject({
    status: 0,
    stdout: '42',
    stderr: 'note: this machine cannot run the executable, so the program was interpreted\n',
  });
});
