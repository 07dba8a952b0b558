/** Each wrong solver adds to, or takes from, the conversions that the compiler made. */
import type { BoxingSite, ErasedMethod } from '@specimen/compiler';
import { isUnboxed } from '../../kit/java/sites';
import { isPrimitive } from '../../kit/java/types';
import { times } from '../../kit/lists';
import { isParameter } from '../../kit/types';
import type { MisconceptionId } from '../../misconceptions';
import type { Mistake } from '../../question-type';
import { conversionsOf, methodOf, tally, type Answer, type SolvedBoxing } from './model';
import { OVERLOADED } from './statements';

/** Their solvers know what the generator writes. */
const PLANTED: readonly MisconceptionId[] = [
  'generic-call-converts',
  'converting-overload-wins',
  'concatenation-boxes',
];

export function misconceive({
  analysis,
  subject,
  plan,
  answer,
  isPasted,
}: SolvedBoxing): Mistake<Answer>[] {
  const main = methodOf(analysis, subject);
  const conversions = conversionsOf(main);
  const without = (isOverlooked: (site: BoxingSite) => boolean): Answer =>
    tally(conversions.filter((site) => !isOverlooked(site)));
  const plus = ({ boxings, unboxings }: Answer): Answer => ({
    boxings: answer.boxings + boxings,
    unboxings: answer.unboxings + unboxings,
  });
  const asRun = conversions.flatMap((site) =>
    times(plan.turns.get(site.excerpt.line) ?? 1, () => site),
  );
  const mistakes: Mistake<Answer>[] = [
    {
      misconception: 'wrapper-updated-in-place',
      answer: without(({ context }) => context === 'update'),
    },
    { misconception: 'generic-call-converts', answer: plus(untouchedWrappers(main)) },
    {
      misconception: 'conditional-converts-once',
      answer: without(({ kind, context }) => kind === 'unbox' && context === 'arm'),
    },
    { misconception: 'converting-overload-wins', answer: plus(overloadedArguments(main)) },
    { misconception: 'counted-per-run', answer: tally(asRun) },
    {
      misconception: 'operators-take-wrappers',
      answer: without(({ context }) => context === 'operand'),
    },
    // Every generated program ends by printing one primitive.
    { misconception: 'concatenation-boxes', answer: plus({ boxings: 1, unboxings: 0 }) },
  ];
  return mistakes.filter(({ misconception }) => !isPasted || !PLANTED.includes(misconception));
}

/** The wrappers that go into generic code, and those that come out of it and stay boxed. */
function untouchedWrappers(main: ErasedMethod): Answer {
  const passed = main.sites
    .filter((site) => site.kind === 'call')
    .flatMap(({ parameters, arguments: types }) =>
      types.filter((type, index) => type === 'Integer' && isParameter(parameters[index] ?? '')),
    );
  const returned = main.sites
    .filter((site) => site.kind === 'cast')
    .filter(({ member, type }) => member?.name === 'get' && type === 'Integer')
    .filter((site) => !isUnboxed(site, main));
  return { boxings: passed.length, unboxings: returned.length };
}

function overloadedArguments({ sites }: ErasedMethod): Answer {
  const types = sites.flatMap((site) =>
    site.kind === 'call' && site.callee === `Main.${OVERLOADED}` ? site.arguments : [],
  );
  const boxings = types.filter(isPrimitive).length;
  return { boxings, unboxings: types.length - boxings };
}
