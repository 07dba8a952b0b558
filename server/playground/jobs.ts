/** The playground's jobs. Each builds under at most one strategy, so none holds a worker for long. */
import type { Program } from '../compute/jobs';
import type {
  BuildOrder,
  Check,
  Executable,
  Instantiations,
  Listing,
  ListingOrder,
  Refusal,
  Trial,
  TrialOrder,
} from './schemas';

/** A result, with what the request thread needs in order to decide whether to send it. */
export interface Worked<Result> {
  readonly result: Result | Refusal;
  readonly shape: string;
  readonly milliseconds: number;
}

export interface PlaygroundJobs {
  check: { input: Program; output: Worked<Check> };
  trial: { input: TrialOrder; output: Worked<Trial> };
  listing: { input: ListingOrder; output: Worked<Listing> };
  instantiations: { input: Program; output: Worked<Instantiations> };
  executable: { input: BuildOrder; output: Worked<Executable> };
}

export type PlaygroundJob = keyof PlaygroundJobs;
