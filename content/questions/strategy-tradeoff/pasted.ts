/** The model of boxes and calls is short only for generated programs, so these are asked about bodies. */
import { sum, unique } from '../../kit/lists';
import { readType } from '../../kit/read-types';
import { copiedFunctionsIn, faultInSizes } from '../../kit/sizes/pasted';
import { instancesOf } from '../../kit/trace';
import { namesIn, printType } from '../../kit/types';
import { decline, Unreadable, type Asking, type Candidate, type Pasted } from '../../question-type';
import type { Part, Plan, Subject } from './model';
import { canonical } from './predict';

export function subjectsIn(program: Pasted<'rust'>): Candidate<Subject, Plan>[] {
  const functions = copiedFunctionsIn(program);
  async function ask(): Promise<Asking<Subject, Plan>> {
    const strategies: Part['strategy'][] = ['mono'];
    if (countBodies(program, 'dictionary', functions) === functions.length) {
      strategies.push('dictionary');
    }
    if (followsClrModel(program, functions)) strategies.push('clr');
    if ((await faultInSizes(program, functions)) === null) strategies.push('size');
    if (strategies.length === 1) {
      decline('Under no other strategy does a short rule give its bodies.');
    }
    const parts = strategies.map((strategy): Part => ({ strategy, count: 'bodies' }));
    return { subject: { functions, parts }, plan: null };
  }
  return [{ about: 'the bodies under each strategy', ask }];
}

function countBodies(
  program: Pasted<'rust'>,
  strategy: Part['strategy'],
  functions: readonly string[],
): number {
  return program
    .under(strategy)
    .bodies()
    .filter((body) => functions.includes(body.function)).length;
}

/** It must be beyond doubt what a reference is, so there may be no `Box` and no wide one. */
function followsClrModel(program: Pasted<'rust'>, functions: readonly string[]): boolean {
  try {
    const lists = functions.map((name) =>
      instancesOf(program.analysis.graph, name).map(({ bindings }) =>
        bindings.map(({ type }) => readType(type)),
      ),
    );
    if (
      lists
        .flat(2)
        .flatMap(namesIn)
        .some((name) => /^(Box|str|\[\])$/.test(name))
    ) {
      return false;
    }
    const counts = lists.map(
      (own) => unique(own.map((args) => args.map(canonical).map(printType).join())).length,
    );
    return countBodies(program, 'clr', functions) === sum(counts);
  } catch (error) {
    if (error instanceof Unreadable) return false;
    throw error;
  }
}
