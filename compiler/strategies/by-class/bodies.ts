/**
 * Takes the evidence out of one top-level function and its local functions, given a witness for each
 * of its constraints. Every use of another function is linked at once, which lets witnesses flow. The
 * body is written later, when it is known what has reached each hidden one.
 */
import type {
  ClassDeclaration,
  Evidence,
  FunctionDeclaration,
  Signature,
} from '../../core/declarations';
import type { Body, Expression, ExpressionOf } from '../../core/expressions';
import { substitute, substitution } from '../../core/types';
import { childrenOf, mapChildren } from '../../core/walk';
import { sideTable } from '../../side-table';
import { at, cached, lazy, present, zip } from '../../support';
import type { Site } from './model';
import { witnessOf, type Givens, type Hidden, type Known, type Witness } from './witnesses';

/** What a use of a function comes to. It is not asked before every witness has flowed. */
export type Callee = Direct | { call(node: ExpressionOf<'call'>): Expression };

export interface Direct {
  declaration(): FunctionDeclaration;
}

export interface Linker {
  link(site: Site, witnesses: readonly Witness[]): Callee;
  /** For a local function that is used with several witnesses. */
  hide(owner: ClassDeclaration): Hidden;
}

/** The function that a method is in an instance, and its witnesses. `own` are the method's others. */
export function implementationOf(
  method: FunctionDeclaration,
  witness: Known,
  own: readonly Witness[],
): [FunctionDeclaration, Witness[]] {
  const written = witness.instance.method(method);
  return written ? [written, [...witness.context, ...own]] : [method, [witness, ...own]];
}

/** A copy of a default for a known instance gives a value of that instance's type. */
function signatureOf(source: FunctionDeclaration, [self]: readonly Witness[]): Signature {
  const signature = { ...source.signature(), constraints: [] };
  if (!source.methodOf || self?.kind !== 'known') return signature;
  const bindings = substitution(source.methodOf.parameters, self.instance.head.args);
  return { ...signature, result: substitute(signature.result, bindings) };
}

export function unconstrained(
  source: FunctionDeclaration,
  witnesses: readonly Witness[],
  write: () => Body,
): FunctionDeclaration {
  const { name, span, origin, isConstant } = source;
  const signature = lazy(() => signatureOf(source, witnesses));
  return { name, span, origin, isConstant, methodOf: null, signature, body: lazy(write) };
}

/** A call of a function that takes no evidence, in place of `node`. */
export function callInstead(node: ExpressionOf<'call'>, callee: FunctionDeclaration): Expression {
  return { ...node, callee, evidence: [] };
}

type Use = ExpressionOf<'call' | 'global'>;

interface Survey {
  readonly uses: readonly Use[];
  /** For each local function, the evidence of each call. */
  readonly locals: ReadonlyMap<FunctionDeclaration, readonly (readonly Evidence[])[]>;
}

const surveys = sideTable<FunctionDeclaration, Survey>();

function bodyOf(source: FunctionDeclaration): Body {
  return present(source.body(), `body of ${source.name}`);
}

function survey(source: FunctionDeclaration): Survey {
  const uses: Use[] = [];
  const locals = new Map<FunctionDeclaration, (readonly Evidence[])[]>();
  const visit = (node: Expression): void => {
    if (node.kind === 'define') {
      for (const one of node.functions) locals.set(one, []);
      for (const one of node.functions) visit(bodyOf(one).value);
    } else if (node.kind === 'call' && locals.has(node.callee)) {
      locals.get(node.callee)?.push(node.evidence);
    } else if (node.kind === 'call' || node.kind === 'global') {
      uses.push(node);
    }
    childrenOf(node).forEach(visit);
  };
  visit(bodyOf(source).value);
  return { uses, locals };
}

export class BodyLinking {
  private readonly survey: Survey;
  private readonly localGivens = new Map<FunctionDeclaration, Map<number, Witness>>();
  private readonly callees = new Map<Expression, Callee>();
  private readonly localFunctions = new Map<FunctionDeclaration, FunctionDeclaration>();

  constructor(
    private readonly source: FunctionDeclaration,
    private readonly witnesses: readonly Witness[],
    private readonly linker: Linker,
  ) {
    this.survey = cached(surveys, source, () => survey(source));
    for (const use of this.survey.uses) this.callees.set(use, this.link(use));
  }

  write(): Body {
    return this.body(this.source);
  }

  private readonly given: Givens = (index, of) => {
    if (!of) return at(this.witnesses, index);
    const givens = cached(this.localGivens, of, () => new Map<number, Witness>());
    return givens.get(index) ?? this.localGiven(of, index, givens);
  };

  /** All its calls are in sight. If they agree on a witness, there is nothing to hide. */
  private localGiven(of: FunctionDeclaration, index: number, into: Map<number, Witness>): Witness {
    const passed = present(this.survey.locals.get(of), 'local function')
      .map((evidence) => at(evidence, index))
      .filter((one) => !sameEvidence(one, { kind: 'given', index, of }));
    const [first] = passed;
    const isAgreed = first && passed.every((one) => sameEvidence(one, first));
    if (isAgreed && !this.comesFrom(first, of, new Set())) {
      return cached(into, index, () => witnessOf(first, this.given));
    }
    const hidden = this.linker.hide(at(of.signature().constraints, index).class);
    into.set(index, hidden);
    for (const one of passed) hidden.receive(witnessOf(one, this.given));
    return hidden;
  }

  /** Whether the evidence needs a given of that local function, be it by way of others. */
  private comesFrom(evidence: Evidence, local: FunctionDeclaration, seen: Set<Evidence>): boolean {
    if (seen.has(evidence)) return false;
    seen.add(evidence);
    const comes = (part: Evidence): boolean => this.comesFrom(part, local, seen);
    if (evidence.kind === 'instance') return evidence.context.some(comes);
    if (evidence.kind === 'superclass') return comes(evidence.of);
    const calls = (evidence.of && this.survey.locals.get(evidence.of)) ?? [];
    return evidence.of === local || calls.some((passed) => comes(at(passed, evidence.index)));
  }

  private link(use: Use): Callee {
    const { span } = use;
    if (use.kind === 'global') return this.linker.link({ callee: use.of, span }, []);
    const witnesses = use.evidence.map((one) => witnessOf(one, this.given));
    return this.linker.link({ callee: use.callee, span }, witnesses);
  }

  private body(source: FunctionDeclaration): Body {
    const { parameters, value } = bodyOf(source);
    return { parameters, value: this.rewrite(value) };
  }

  private rewrite(original: Expression): Expression {
    if (original.kind === 'define') return this.define(original);
    const node = mapChildren(original, (child) => this.rewrite(child));
    if (node.kind !== 'call' && node.kind !== 'global') return node;
    const local = node.kind === 'call' && this.localFunctions.get(node.callee);
    if (local) return callInstead(node, local);
    const callee = present(this.callees.get(original), 'callee');
    if (node.kind === 'call') {
      return 'call' in callee ? callee.call(node) : callInstead(node, callee.declaration());
    }
    return { ...node, of: present('call' in callee ? null : callee, 'value').declaration() };
  }

  private define(node: ExpressionOf<'define'>): Expression {
    const functions = node.functions.map((one) =>
      cached(this.localFunctions, one, () => unconstrained(one, [], () => this.body(one))),
    );
    for (const one of functions) one.body();
    return mapChildren({ ...node, functions }, (child) => this.rewrite(child));
  }
}

function sameEvidence(one: Evidence, other: Evidence): boolean {
  if (one.kind === 'given') {
    return other.kind === 'given' && one.index === other.index && one.of === other.of;
  }
  if (one.kind === 'superclass') {
    return (
      other.kind === 'superclass' && one.index === other.index && sameEvidence(one.of, other.of)
    );
  }
  return (
    other.kind === 'instance' &&
    one.instance === other.instance &&
    zip(one.context, other.context).every(([left, right]) => sameEvidence(left, right))
  );
}
