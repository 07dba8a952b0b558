import type {
  BoxingSite,
  CastSite,
  Context,
  ErasedMethod,
  ErasureAnalysis,
  MethodFacts,
  MethodSignature,
  Override,
  Site,
} from '@specimen/compiler';
import { at, sum } from '@/content/kit/lists';
import { counted } from '@/content/kit/prose';

const REASONS: Record<Context, string> = {
  statement: 'its value is dropped',
  variable: 'it is stored in a variable',
  field: 'it is stored in a field',
  element: 'it is stored in an array',
  return: 'it is returned',
  parameter: 'it is passed to a parameter',
  'generic-parameter': 'it is passed to a parameter whose type is a type variable',
  receiver: 'a member is selected from it',
  'later-bound': 'a member of a later bound is selected from it',
  subject: 'it is indexed, iterated over, thrown or switched on',
  'loop-variable': 'it is the variable of a for-each loop',
  concatenation: 'it is joined to a string',
  arm: 'it is an arm of ?: or of a switch',
  test: 'it is tested',
  operand: 'it is used as a primitive',
  update: 'it is updated in place',
  written: 'the source says so',
  bridge: 'a bridge passes it on',
};

const OUTER = /\w+\$/g;

export function erasureReport({ facts, methods, overrides }: ErasureAnalysis): string[] {
  const bodies = [...Object.values(facts.methods), ...facts.bridges];
  const total = (count: (body: MethodFacts) => number, noun: string): string =>
    counted(sum(bodies.map(count)), noun);
  const totals = [
    total(({ checkcasts }) => checkcasts.length, 'cast'),
    total(({ boxes }) => boxes, 'boxing'),
    total(({ unboxes }) => unboxes, 'unboxing'),
    counted(facts.bridges.length, 'bridge'),
  ];
  const bridged = overrides.filter(({ outcome }) => outcome === 'bridged');
  return [
    ...methods.flatMap(describeMethod),
    ...bridged.flatMap((override, index) => describeBridge(override, at(facts.bridges, index))),
    `In all: ${totals.join(', ')}`,
  ];
}

function signatureOf({ owner, name, parameters, result }: MethodSignature): string {
  return `${result} ${owner}.${name}(${parameters.join(', ')})`;
}

function describeMethod({ declared, erased, descriptor, sites }: ErasedMethod): string[] {
  const [before, after] = [signatureOf(declared), signatureOf(erased)];
  // Only the erased signature spells a nested class as `Outer$Inner`.
  const isUnchanged = before.replace(OUTER, '') === after.replace(OUTER, '');
  return [
    `${after}  ${descriptor}`,
    ...(isUnchanged ? [] : [`  erased from ${before}`]),
    ...sites.flatMap(describeSite),
  ];
}

function describeSite(site: Site): string[] {
  if (site.kind === 'call' || (site.kind === 'cast' && !site.isCast)) return [];
  const { line, text } = site.excerpt;
  const action = `${site.kind} \`${text.replace(/\s+/g, ' ')}\` ${conversionOf(site)}`;
  return [`  line ${line}: ${action}, since ${REASONS[site.context]}`];
}

function conversionOf(site: CastSite | BoxingSite): string {
  switch (site.kind) {
    case 'cast':
      return `from ${site.has} to ${site.needs}`;
    case 'box':
      return `from ${site.primitive} to ${site.wrapper}`;
    case 'unbox':
      return `from ${site.wrapper} to ${site.primitive}`;
  }
}

function describeBridge(override: Override, { descriptor, checkcasts }: MethodFacts): string[] {
  const { owner, line, inherited, implementation } = override;
  const bridge = { ...inherited.erased, owner };
  return [
    `bridge ${signatureOf(bridge)}  ${descriptor}`,
    `  line ${line}: overrides ${signatureOf(inherited.declared)}, and calls ${signatureOf(implementation)}`,
    ...checkcasts.map((type) => `  line ${line}: cast to ${type}, since ${REASONS.bridge}`),
  ];
}
