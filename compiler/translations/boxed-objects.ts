/**
 * A language with reified types, under `erasure` or `dictionary`.
 *
 * Such a program can ask an object for its type arguments in ways that no one line shows: by printing
 * it, by a static field, by a test in the library. It takes no input, so whether it does is settled
 * by running it both ways in the interpreter. If the outputs differ, it is refused.
 */
import { Diagnostic, type Note } from '../diagnostics/diagnostic';
import type { NamedProgram } from '../languages/language';
import { trialRun, type Trial } from '../lir/interpreter/trial';
import { declaredOf, isBridge } from '../strategies/boxed-objects/methods';
import { erasedValueObjects, witnessedObjects } from '../strategies/boxed-objects/models';
import type { StrategyOptions } from '../strategies/compilation';
import { BY_FUNCTION, BY_REFERENCE } from '../strategies/sharing/policies';
import type { Scheme } from '../strategies/specialise';
import { plural, present } from '../support';
import { translateBySpecialising } from './specialised';
import type { Translation } from './translation';

export function translateBoxedObjects(
  program: NamedProgram,
  strategy: 'erasure' | 'dictionary',
  options: StrategyOptions,
): Translation {
  const { core } = program;
  const runtime = present(core.objects, 'objects');
  const reification = present(runtime.reification, 'reified types');
  const scheme: Scheme =
    strategy === 'erasure'
      ? { strategy, policy: null, objects: erasedValueObjects(core, runtime, reification) }
      : { strategy, policy: BY_FUNCTION, objects: witnessedObjects(core, runtime, reification) };
  const named: NamedProgram = {
    ...program,
    nameOf(target) {
      const declared = declaredOf(target.function);
      const name = program.nameOf({ ...target, function: declared });
      return isBridge(target.function) ? { ...name, label: `${name.label} [bridge]` } : name;
    },
  };
  const translation = translateBySpecialising(named, scheme, options);
  const { result } = translateBySpecialising(
    program,
    { strategy: 'clr', policy: BY_REFERENCE },
    options,
  );
  const theirs = result.kind === 'finite' && result.trial;
  const difference =
    theirs && differenceBetween(trialRun(translation.link({ counting: false })), theirs);
  if (!difference) return translation;
  throw strategy === 'erasure'
    ? new Diagnostic(
        'inexpressible',
        'erasure would change what this program does, since that depends on type arguments at run time',
        null,
        [difference],
      )
    : new Diagnostic(
        'unsupported',
        'boxing values in a program that can tell a value from its box',
        null,
        [difference],
      );
}

/** Of runs that are cut short, only what both have printed is compared. */
function differenceBetween(ours: Trial, theirs: Trial): Note | null {
  const [left, right] = [ours, theirs].map(({ stdout }) => stdout.split('\n')) as [
    string[],
    string[],
  ];
  const areWhole = ours.isComplete && theirs.isComplete;
  const compared = areWhole
    ? Math.max(left.length, right.length)
    : Math.min(left.length, right.length) - 1;
  const fails = ours.outcome === 'failed' && theirs.outcome !== 'failed';
  for (let index = 0; index < compared && !(fails && index >= left.length - 1); index++) {
    if (left[index] === right[index]) continue;
    const [would, should] = [left[index], right[index]].map((line) =>
      JSON.stringify(line?.slice(0, 200) ?? ''),
    );
    return {
      message: `line ${index + 1} of the output would be ${would}, and not ${should}`,
      span: null,
    };
  }
  if (fails) {
    return {
      message: `it would fail after ${plural(left.length - 1, 'line')} of output`,
      span: null,
    };
  }
  const succeeds = theirs.outcome === 'failed' && ours.outcome === 'finished';
  return succeeds ? { message: 'it would finish, where it should fail', span: null } : null;
}
