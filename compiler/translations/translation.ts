import type { Analysis } from '../api';
import type { Module } from '../lir/lir';

/** One program under one strategy, and what its language makes of the result. */
export interface Translation {
  analyze(): Analysis;
  /** Core, as the strategy leaves it. */
  print(): string;
  link(options: { readonly counting: boolean }): Module;
}
