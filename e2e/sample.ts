import { questionTypes } from '../content';

/** Between them, these have every language and every kind of input. */
const REPRESENTATIVES = [
  'mono-instances',
  'mono-polyrec',
  'erasure-checkcast',
  'erasure-bridge',
  'dictionary-translation',
  'dyn-vtable',
  'clr-bodies',
  'strategy-tradeoff',
];

/** The types whose pages get the slow checks: all of them, unless `BROWSER_SAMPLE` is set. */
export const SAMPLED_TYPES = process.env.BROWSER_SAMPLE
  ? REPRESENTATIVES
  : questionTypes.map(({ id }) => id);
