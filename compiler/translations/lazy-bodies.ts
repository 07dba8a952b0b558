import type { CompiledBody } from '../api';
import type { NamedProgram } from '../languages/language';
import { symbolOf, writtenIn } from '../strategies/words/written';
import { compiledBody } from './translation';

/** For a strategy that gives each function of a lazy program one body, called or not. */
export function oneBodyEach(program: NamedProgram): CompiledBody[] {
  return writtenIn(program.core).map((one) =>
    compiledBody(one, program.nameOf({ function: { ...one, name: symbolOf(one) }, typeArgs: [] })),
  );
}
