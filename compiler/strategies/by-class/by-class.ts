/**
 * Dispatch by class, from Core to Core. It leaves no constraint, no evidence and no call of a class's
 * method. Unlike dictionary passing it adds no parameter: generic code finds an operation through the
 * class of a value, its *receiver*.
 *
 *     describe :: Shape a => a -> String          describe x = … (class of x).area x …
 *
 * A function that the program writes has one body, so the witnesses of its constraints are hidden
 * (see `witnesses.ts`). A call of it lets the caller's witnesses flow into those. A method is called
 * directly where the witness is known, and otherwise as `selectors.ts` decides. So a class's table
 * holds only instances that are really passed, and one with a context, such as that of lists, has
 * hidden witnesses in turn, and dispatches on its elements.
 *
 * The library and derived code were not written for erasure: to show a list is to call a method of its
 * element's class, of which an empty list has none. So they get a *copy* for each list of witnesses,
 * and dispatch only where the program has hidden one. Where derived code keeps calling itself with
 * larger witnesses, those are hidden too, which ends the copying.
 *
 * First every witness flows, until nothing changes; then the bodies are written. Code that the entry
 * cannot reach goes through both steps afterwards, so it adds to no table that matters, and a call in
 * it that cannot be made is left as a trap.
 *
 * Types stay as they are, but type arguments no longer mean anything.
 */
import type { FunctionDeclaration } from '../../core/declarations';
import type { Expression, ExpressionOf } from '../../core/expressions';
import { LIMITS } from '../../limits';
import { pastLimit } from '../../diagnostics/diagnostic';
import { at, cached, lazy, present, zip } from '../../support';
import { BodyLinking, implementationOf, unconstrained, type Callee, type Direct } from './bodies';
import { copyName, libraryCopy } from './library';
import type { ClassModel, RuntimeClass, Site } from './model';
import { Selector, Tables, type Dispatched } from './selectors';
import { depthOf, Hidden, keyOf, type Agenda, type Witness } from './witnesses';

export interface Roots {
  /** The entry, or all of a library's functions. What these need is compiled or refused. */
  readonly live: readonly FunctionDeclaration[];
  /** Any other functions that the program writes. */
  readonly others: readonly FunctionDeclaration[];
}

export interface ByClass {
  /** For one of the roots, or a function of the prelude that has no constraints. */
  functionFor(source: FunctionDeclaration): FunctionDeclaration;
  /** Gives the classes their tables. It must run before anything else. */
  readonly setUp: readonly Expression[];
  /** Those that the live roots can reach. */
  readonly dispatches: readonly Dispatched[];
  /** By class, the code for each of those that has an instance for it. */
  readonly tables: ReadonlyMap<RuntimeClass, readonly (FunctionDeclaration | undefined)[]>;
  /** The call of a method that an expression stands for, if it is not direct. */
  methodCallOf(node: Expression): ExpressionOf<'call'> | undefined;
}

export function dispatchByClass({ live, others }: Roots, model: ClassModel): ByClass {
  let isLive = true;
  const tables = new Tables(model, (reason) => {
    if (isLive) throw reason;
  });
  const copying = new Copying(model, tables);
  copying.translate(live);
  const [setUp, dispatches] = [tables.setUp(), [...tables.dispatches]];
  const rows = new Map(tables.rows);
  isLive = false;
  copying.translate(others);
  return {
    functionFor: (source) => copying.root(source).declaration(),
    setUp,
    dispatches,
    tables: rows,
    methodCallOf: (node) => tables.calls.get(node),
  };
}

/** One body that is being made. */
interface Copy {
  readonly source: FunctionDeclaration;
  readonly witnesses: readonly Witness[];
  /** The copy that first needed it. */
  readonly parent: Copy | null;
  readonly site: Site;
}

/** How often a function may come round with larger witnesses before they are hidden. */
const GROWTHS = 2;

class Copying {
  private readonly agenda: Agenda = [];
  private readonly unwritten: FunctionDeclaration[] = [];
  private readonly hidden = new Map<FunctionDeclaration, Hidden[]>();
  private readonly copies = new Map<FunctionDeclaration, Map<string, Direct>>();
  private readonly selectors = new Map<FunctionDeclaration, Map<string, Selector>>();
  private readonly portable = new Map<Witness, boolean>();
  private count = 0;

  constructor(
    private readonly model: ClassModel,
    private readonly tables: Tables,
  ) {}

  translate(roots: readonly FunctionDeclaration[]): void {
    const callees = roots.map((root) => this.root(root));
    for (const job of this.agenda) job();
    this.agenda.length = 0;
    for (const callee of callees) callee.declaration();
    for (const declaration of this.unwritten) declaration.body();
    this.unwritten.length = 0;
  }

  root(source: FunctionDeclaration): Direct {
    const site = { span: source.span, callee: source };
    return this.copyOf({ source, witnesses: this.hiddenIn(source), parent: null, site });
  }

  private hiddenIn(source: FunctionDeclaration): Hidden[] {
    const origin = source.origin === 'program' ? 'given' : 'inner';
    return cached(this.hidden, source, () =>
      source.signature().constraints.map((one) => new Hidden(this.agenda, one.class, origin)),
    );
  }

  private link(parent: Copy, written: Site, witnesses: readonly Witness[]): Callee {
    const site = parent.source.origin === 'program' ? written : parent.site;
    const { callee } = written;
    if (!callee.methodOf) return this.copyOf({ source: callee, witnesses, parent, site });

    const [witness, own] = [at(witnesses, 0), witnesses.slice(1)];
    const copyOf = (source: FunctionDeclaration, passed: readonly Witness[]): Direct =>
      this.copyOf({ source, witnesses: passed, parent, site });
    if (witness.kind === 'known') return copyOf(...implementationOf(callee, witness, own));

    const known = cached(this.selectors, callee, () => new Map<string, Selector>());
    const selector = cached(known, keyOf(witnesses), () => {
      const made = new Selector({ method: callee, site }, witness, this.tables);
      witness.forEachMember((member) => {
        made.targets.set(member.instance, copyOf(...implementationOf(callee, member, own)));
      });
      if (callee.body() && this.model.receiverOf(callee)?.mayBeAbsent) {
        made.fallback = copyOf(callee, witnesses);
      }
      return made;
    });
    return selector.calleeFor(parent.source.origin !== 'prelude');
  }

  private copyOf(wanted: Copy): Direct {
    const { source, witnesses } = wanted;
    if (source.origin === 'prelude' && witnesses.every((one) => this.isPortable(one))) {
      return { declaration: () => libraryCopy(source, witnesses) };
    }
    const copy = source.origin === 'program' || grows(wanted) ? this.hide(wanted) : wanted;
    const known = cached(this.copies, source, () => new Map<string, Direct>());
    return cached(known, keyOf(copy.witnesses), () => this.start(copy));
  }

  private isPortable(witness: Witness): boolean {
    if (witness.kind === 'hidden' || this.model.isOwn(witness.instance)) return false;
    return cached(this.portable, witness, () =>
      witness.context.every((one) => this.isPortable(one)),
    );
  }

  private hide(copy: Copy): Copy {
    const witnesses = this.hiddenIn(copy.source);
    for (const [hidden, passed] of zip(witnesses, copy.witnesses)) hidden.receive(passed);
    return { ...copy, witnesses };
  }

  private start(copy: Copy): Direct {
    if (++this.count > LIMITS.instances) {
      const limit = LIMITS.instances.toLocaleString('en');
      pastLimit(copy.site.span, `this program needs more than the limit of ${limit} instances`);
    }
    const { source, witnesses } = copy;
    let linking: BodyLinking | null = null;
    this.agenda.push(() => {
      linking = new BodyLinking(source, witnesses, {
        link: (site, passed): Callee => this.link(copy, site, passed),
        hide: (owner): Hidden => new Hidden(this.agenda, owner, 'inner'),
      });
    });
    const declaration = lazy(() => {
      const plain = unconstrained(source, witnesses, () => present(linking, 'linked body').write());
      // Only what is the same in every program may pass for the prelude's.
      const isWritten = source.origin === 'program';
      const made: FunctionDeclaration = {
        ...plain,
        name: copyName(source, isWritten ? [] : witnesses),
        origin: isWritten ? 'program' : 'derived',
      };
      this.unwritten.push(made);
      return made;
    });
    return { declaration };
  }
}

function grows({ source, witnesses, parent }: Copy): boolean {
  if (source.origin === 'prelude') return false;
  const depth = depthOf(witnesses);
  let growths = 0;
  for (let above = parent; above; above = above.parent) {
    if (above.source === source && depthOf(above.witnesses) < depth) growths++;
  }
  return growths >= GROWTHS;
}
