/** Runs the benchmarks that are named, or all of them. Each has its baseline in the same run. */
import { availableParallelism, cpus } from 'node:os';
import { measureCompiling } from './compiling';
import { measureKernels } from './kernels';
import { measureCapacity, measureLoad } from './load';
import { measureNextCard } from './next-card';
import { measureProblemSet } from './problem-set';
import { measureScaling } from './scaling/scaling';
import { measureStrategies } from './strategies';
import { measureVariants } from './variants';

const BENCHMARKS: Record<string, () => Promise<void>> = {
  kernels: measureKernels,
  rust: () => measureCompiling('rust'),
  java: () => measureCompiling('java'),
  haskell: () => measureCompiling('haskell'),
  variants: measureVariants,
  scaling: measureScaling,
  strategies: measureStrategies,
  cards: measureNextCard,
  sets: measureProblemSet,
  load: measureLoad,
  capacity: measureCapacity,
};

const chosen = process.argv.slice(2);
const known = Object.keys(BENCHMARKS);
const unknown = chosen.find((name) => !known.includes(name));
if (unknown) throw new Error(`there is no benchmark ${unknown}: choose from ${known.join(', ')}`);

console.log(`Node ${process.version}, ${availableParallelism()} x ${cpus()[0]?.model}`);
console.log('A time is a median, with the 10th and 90th percentiles.');
for (const name of chosen.length > 0 ? chosen : known) await BENCHMARKS[name]?.();
