/**
 * Finds which instances can stand behind each constraint of each function. Starting from the roots,
 * the witnesses of every call flow into the givens of its callee (see `by-class/witnesses.ts`). The
 * prelude is followed too, since it calls the program's methods, but only where it is handed one.
 */
import type { Evidence, FunctionDeclaration } from '../../../core/declarations';
import type { Expression } from '../../../core/expressions';
import type { Mention } from '../../../core/pointer-expressions';
import { sideTable } from '../../../side-table';
import { at, cached, zip } from '../../../support';
import { implementationOf } from '../../by-class/bodies';
import {
  Hidden,
  keyOf,
  witnessOf,
  type Agenda,
  type Known,
  type Witness,
} from '../../by-class/witnesses';
import { dynamicBehind, nodesOf } from '../evidence/owners';

const usesByFunction = sideTable<FunctionDeclaration, readonly Expression[]>();

function usesIn(source: FunctionDeclaration): readonly Expression[] {
  return cached(usesByFunction, source, () =>
    nodesOf(source).filter(
      ({ kind }) => kind === 'call' || kind === 'pointerTo' || kind === 'pack',
    ),
  );
}

function staysInPrelude(witness: Witness): boolean {
  if (witness.kind === 'hidden') return false;
  return witness.instance.origin === 'prelude' && witness.context.every(staysInPrelude);
}

export class Flow {
  private readonly agenda: Agenda = [];
  private readonly givens = new Map<FunctionDeclaration, Hidden[]>();
  private readonly reached = new Set<FunctionDeclaration>();
  private readonly calls = new Map<FunctionDeclaration, Set<string>>();
  /** For each method, the witnesses through whose dictionaries it is called. */
  private readonly dictionaryCalls = new Map<FunctionDeclaration, Set<Hidden>>();

  constructor(roots: readonly FunctionDeclaration[]) {
    for (const root of roots) this.enter(root, []);
    this.settle();
  }

  reaches(source: FunctionDeclaration): boolean {
    return this.reached.has(source);
  }

  givensOf(source: FunctionDeclaration): readonly Hidden[] {
    return cached(this.givens, source, () =>
      source.signature().constraints.map((one) => new Hidden(this.agenda, one.class, 'given')),
    );
  }

  membersOf(witness: Hidden): Known[] {
    const members: Known[] = [];
    this.settle();
    witness.forEachMember((member) => members.push(member));
    this.settle();
    return [...members];
  }

  /** Whether code that takes dictionaries may call the method on one that this witness stands for. */
  mayCall(method: FunctionDeclaration, witness: Hidden): boolean {
    const instances = new Set(this.membersOf(witness).map(({ instance }) => instance));
    return [...(this.dictionaryCalls.get(method) ?? [])].some(
      (called) =>
        instances.size === 0 ||
        this.membersOf(called).some(({ instance }) => instances.has(instance)),
    );
  }

  private settle(): void {
    for (const job of this.agenda) job();
    this.agenda.length = 0;
  }

  private enter(source: FunctionDeclaration, witnesses: readonly Witness[]): void {
    if (source.origin === 'prelude' && witnesses.every(staysInPrelude)) return;
    const givens = this.givensOf(source);
    for (const [witness, given] of zip(witnesses, givens)) given.receive(witness);
    if (this.reached.has(source)) return;
    this.reached.add(source);
    this.agenda.push(() => usesIn(source).forEach((use) => this.follow(use, source, givens)));
  }

  private follow(use: Expression, caller: FunctionDeclaration, givens: readonly Witness[]): void {
    if (use.kind === 'call' || use.kind === 'pointerTo') {
      return this.mention(use, givens, use.kind === 'call' && caller.origin === 'program');
    }
    if (use.kind !== 'pack') return;
    const packed = witnessesOf(use.evidence, givens);
    for (const slot of dynamicBehind(use.type).interface.slots()) {
      if (slot.kind === 'function') this.mention(slot, packed, false);
    }
  }

  private mention(mention: Mention, givens: readonly Witness[], isErased: boolean): void {
    const { callee } = mention;
    const witnesses = witnessesOf(mention.evidence, givens);
    const [first, ...own] = witnesses;
    if (callee.methodOf && first?.kind === 'hidden' && !isErased) {
      cached(this.dictionaryCalls, callee, () => new Set<Hidden>()).add(first);
    }
    const made = cached(this.calls, callee, () => new Set<string>());
    if (made.has(keyOf(witnesses))) return;
    made.add(keyOf(witnesses));

    if (!callee.methodOf || !first) return this.enter(callee, witnesses);
    const run = (member: Known): void => this.enter(...implementationOf(callee, member, own));
    if (first.kind === 'known') run(first);
    else first.forEachMember(run);
  }
}

function witnessesOf(evidence: readonly Evidence[], givens: readonly Witness[]): Witness[] {
  return evidence.map((one) => witnessOf(one, (index) => at(givens, index)));
}
