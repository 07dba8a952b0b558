/**
 * What is known during compilation about why a constraint holds.
 *
 * A *witness* is either *known*, an instance applied to the witnesses of its context, or *hidden*: one
 * of a set of instances, and only the class of a value can tell which. The set grows as witnesses
 * *flow* into it, and whatever depends on it is told of each new member.
 */
import type {
  ClassDeclaration,
  Evidence,
  FunctionDeclaration,
  InstanceDeclaration,
} from '../../core/declarations';
import { ELISION } from '../../core/print-types';
import { at, cached, present, reachable, zip } from '../../support';

export type Witness = Known | Hidden;

export interface Known {
  readonly kind: 'known';
  readonly instance: InstanceDeclaration;
  readonly context: readonly Witness[];
  /** Two that are made in the same way are one object, so a witness that doubles stays small. */
  readonly key: number;
  readonly depth: number;
}

interface Trie {
  witness?: Known;
  readonly next: WeakMap<object, Trie>;
}

const interned: Trie = { next: new WeakMap() };
let count = 0;

export function known(instance: InstanceDeclaration, context: readonly Witness[]): Known {
  let node = interned;
  for (const part of [instance, ...context]) {
    node = cached(node.next, part, (): Trie => ({ next: new WeakMap() }));
  }
  node.witness ??= { kind: 'known', instance, context, key: count++, depth: 1 + depthOf(context) };
  return node.witness;
}

export function keyOf(witnesses: readonly Witness[]): string {
  return witnesses.map(({ key }) => key).join();
}

export function depthOf(witnesses: readonly Witness[]): number {
  return Math.max(0, ...witnesses.map(({ depth }) => depth));
}

const LEVELS_SPELT = 4;

export function spell(witness: Witness, levels: number = LEVELS_SPELT): string {
  if (witness.kind === 'hidden') return '?';
  if (levels === 0) return ELISION;
  const { instance, context } = witness;
  const parts = context.map((one) => {
    const text = spell(one, levels - 1);
    return text.includes(' ') ? `(${text})` : text;
  });
  return [instance.name?.() ?? instance.head.class.name, ...parts].join(' ');
}

export type Givens = (index: number, of: FunctionDeclaration | undefined) => Witness;

export function witnessOf(evidence: Evidence, givens: Givens): Witness {
  switch (evidence.kind) {
    case 'given':
      return givens(evidence.index, evidence.of);
    case 'instance':
      return known(
        evidence.instance,
        evidence.context.map((one) => witnessOf(one, givens)),
      );
    case 'superclass':
      return superclassOf(witnessOf(evidence.of, givens), evidence.index);
  }
}

function superclassOf(below: Witness, index: number): Witness {
  if (below.kind === 'hidden') return below.superclass(index);
  const proofs = present(below.instance.superclassEvidence?.(), 'superclasses');
  return witnessOf(at(proofs, index), (position) => at(below.context, position));
}

/** What is still to be done in one analysis. A job may add others. */
export type Agenda = (() => void)[];

/** Contexts are told apart this many levels down. Below that, those of one instance are merged. */
const CONTEXT_LEVELS = 3;

export class Hidden {
  readonly kind = 'hidden';
  readonly key: number = count++;
  readonly depth = 1;
  /** Each instance, applied to what its context can be here. */
  private readonly members = new Map<InstanceDeclaration, Known>();
  private readonly listeners: ((member: Known) => void)[] = [];
  private readonly received = new Set<Witness>();
  private readonly superclasses = new Map<number, Hidden>();
  /** Those that flow into it, or of which it is a superclass. */
  private readonly sources: Hidden[] = [];
  private readonly level: number;
  private readonly deepContexts: Map<InstanceDeclaration, Hidden[]>;

  /** `origin` is the witness that it is a part of, or else says whether it is a function's given. */
  constructor(
    private readonly agenda: Agenda,
    readonly owner: ClassDeclaration,
    private readonly origin: 'given' | 'inner' | { of: Hidden; levels: number },
  ) {
    const whole = typeof origin === 'string' ? null : origin;
    this.level = whole ? whole.of.level + whole.levels : 0;
    this.deepContexts = whole?.of.deepContexts ?? new Map<InstanceDeclaration, Hidden[]>();
  }

  /**
   * Whether it may stand for a given of a top-level function of the program. That function's one body
   * must suit any caller, so it cannot rely on there being just one member.
   */
  isOpen(): boolean {
    return [...reachable<Hidden>([this], (one) => one.sources)].some(
      ({ origin }) => origin === 'given',
    );
  }

  /** Also for those that are yet to come. */
  forEachMember(listener: (member: Known) => void): void {
    this.listeners.push(listener);
    for (const member of this.members.values()) this.agenda.push(() => listener(member));
  }

  receive(witness: Witness): void {
    if (witness === this || this.received.has(witness)) return;
    this.received.add(witness);
    if (witness.kind === 'hidden') {
      this.sources.push(witness);
      return witness.forEachMember((member) => this.receive(member));
    }
    const { context } = cached(this.members, witness.instance, () => this.admit(witness.instance));
    for (const [into, part] of zip(context, witness.context)) {
      if (into.kind === 'hidden') into.receive(part);
    }
  }

  superclass(index: number): Hidden {
    return cached(this.superclasses, index, () => {
      const owner = at(this.owner.superclasses(), index).class;
      const above = new Hidden(this.agenda, owner, { of: this, levels: 0 });
      above.sources.push(this);
      this.forEachMember((member) => above.receive(superclassOf(member, index)));
      return above;
    });
  }

  private admit(instance: InstanceDeclaration): Known {
    const hide = (): Hidden[] =>
      instance.context.map((one) => new Hidden(this.agenda, one.class, { of: this, levels: 1 }));
    const isDeep = this.level >= CONTEXT_LEVELS;
    const member = known(instance, isDeep ? cached(this.deepContexts, instance, hide) : hide());
    for (const listener of this.listeners) this.agenda.push(() => listener(member));
    return member;
  }
}
