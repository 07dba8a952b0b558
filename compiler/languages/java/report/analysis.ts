/** Reads the facts that `javap` shows, and what explains them, off the erased program's lowering. */
import type { ErasedMethod, ErasureAnalysis, MethodFacts, Override } from '../../../api-erasure';
import { upperBounds } from '../../../classes/symbols';
import type { Expression } from '../../../core/expressions';
import type { Method } from '../../../core/objects';
import { erasureOf } from '../../../core/subtyping';
import { lastLineOf, lineOf } from '../../../diagnostics/source';
import { bridgeDecisionsOf, type BridgeDecision } from '../../../strategies/erasure/bridges';
import { eraseMethod } from '../../../strategies/erasure/erase';
import type { Erased } from '../../../strategies/erasure/erasure';
import { byCodeUnit } from '../../../support';
import type { JavaClass } from '../symbols/class';
import { JavaMethod } from '../symbols/members';
import { binaryName, showErased, showType } from '../symbols/naming';
import type { JavaUnit } from '../symbols/unit';
import { listingOf } from './listing';
import { declaredSignature, erasedSignature, keyOf, methodDescriptor } from './signatures';
import { describeSite } from './sites';

export function analyzeErasure(unit: JavaUnit, erased: Erased): ErasureAnalysis {
  const fileOf = (owner: JavaClass): string => `${binaryName(owner)}.class`;
  const classes = unit.classes().toSorted((a, b) => byCodeUnit(fileOf(a), fileOf(b)));
  const sitesOf = (method: Method): readonly Expression[] => erased.sitesOf(eraseMethod(method));

  const keyed = new Map<string, Method>();
  for (const method of classes.flatMap((owner) => owner.methods())) {
    const key = keyOf(method);
    if (method.origin === 'program') {
      keyed.set(keyed.has(key) ? key + methodDescriptor(method) : key, method);
    }
  }
  const bridges = classes.flatMap(bridgeDecisionsOf).flatMap(({ bridge }) => bridge ?? []);
  return {
    strategy: 'erasure',
    facts: {
      methods: Object.fromEntries(
        [...keyed].map(([key, one]) => [key, factsOf(one, sitesOf(one))]),
      ),
      bridges: bridges.map((one) => ({ method: keyOf(one), ...factsOf(one, sitesOf(one)) })),
    },
    methods: [...keyed].map(([key, method]) => describeMethod(key, method, sitesOf(method))),
    overrides: classes.flatMap(describeOverrides),
    listing: listingOf(unit, sitesOf),
  };
}

function factsOf(method: Method, sites: readonly Expression[]): MethodFacts {
  const count = (direction: string): number =>
    sites.filter((site) => site.kind === 'boxing' && site.direction === direction).length;
  return {
    descriptor: methodDescriptor(method),
    checkcasts: sites.flatMap((site) =>
      site.kind === 'cast' && site.isChecked ? showErased(site.target) : [],
    ),
    boxes: count('box'),
    unboxes: count('unbox'),
  };
}

function describeMethod(key: string, method: Method, sites: readonly Expression[]): ErasedMethod {
  const { span } = method;
  return {
    key,
    descriptor: methodDescriptor(method),
    declared: declaredSignature(method),
    erased: erasedSignature(method),
    typeParameters: method.signature().typeParameters.map((variable) => {
      const bounds = upperBounds(variable).map(showType);
      return {
        name: variable.name,
        bounds: bounds.join() === 'Object' ? [] : bounds,
        erasure: showErased(erasureOf(variable)),
      };
    }),
    firstLine: lineOf(span),
    lastLine: lastLineOf(span),
    sites: sites.flatMap(describeSite),
  };
}

function describeOverrides(owner: JavaClass): Override[] {
  const isOfInterest = ({ method, implementation, bridge }: BridgeDecision): boolean =>
    bridge !== null || !(method.owner.inPrelude && implementation.owner.inPrelude);
  return bridgeDecisionsOf(owner)
    .filter(isOfInterest)
    .map(({ method, implementation, outcome }) => ({
      owner: binaryName(owner),
      line: lineOf(owner.span),
      inherited: { declared: declaredSignature(method), erased: erasedSignature(method) },
      implementation: erasedSignature(implementation),
      implementationLine:
        implementation instanceof JavaMethod && !implementation.owner.inPrelude
          ? lineOf(implementation.nameSpan)
          : null,
      outcome,
    }));
}
