/**
 * The strategies that know each instantiation of a function, and differ in how many share a body.
 *
 *     mono         none do, so values are unboxed and calls direct
 *     clr          those that differ only in references; and only bodies that run are kept
 *     size         those whose type arguments have the same sizes
 *     dictionary   all do; this is its form for objects, whose type arguments are references already
 *
 * None needs the evidence in Core, only what it proves, because a closed constraint has just one proof.
 */
import type { StrategyName } from '../api';
import type { FunctionDeclaration, Program } from '../core/declarations';
import { isMethod } from '../core/objects';
import { trialRun } from '../lir/interpreter/trial';
import type * as lir from '../lir/lir';
import { at } from '../support';
import { Compilation, type StrategyOptions } from './compilation';
import { TOO_LARGE } from './layout';
import { trapFor, type LinkOptions } from './link';
import type { ObjectModel } from './lowering/objects/model';
import { helperOf } from './sharing/helpers';
import { Horizon } from './sharing/horizon';
import type { Policy } from './sharing/policies';
import { reifiedObjects } from './specialised/reified-objects';
import { unerasedObjects } from './specialised/unerased-objects';
import type { Instance, Use } from './worklist';

export interface Scheme {
  readonly strategy: Exclude<StrategyName, 'erasure'>;
  readonly policy: Policy | null;
}

export interface Endless {
  readonly kind: 'runaway';
  readonly compilation: Compilation;
  readonly roots: readonly Instance[];
  /** The uses that lead from a root to the instance at which the search gave up. */
  readonly path: readonly Use[];
}

export interface Specialised {
  readonly kind: 'finite';
  readonly compilation: Compilation;
  readonly roots: readonly Instance[];
  /** The bodies that get code, and the instantiations that share them. */
  readonly instances: readonly Instance[];
  /** Whether those are just the ones that run. */
  readonly isExact: boolean;
  link(options: Omit<LinkOptions, 'entry'>): lir.Module;
}

/** Where a language has no limit of its own to the instances of one function on a path. */
const RECURSION_LIMIT = 128;
const TRIAL_STEPS = 20_000_000;
const FIRST_ADMISSION = 8;
const LAST_ADMISSION = 500;

export function specialise(
  program: Program,
  { strategy, policy }: Scheme,
  options: StrategyOptions,
): Specialised | Endless {
  const objects = objectModelOf(program);
  const compiled = (one: FunctionDeclaration): FunctionDeclaration =>
    objects && isMethod(one) ? objects.compiled(one) : one;
  const entry = program.entry && compiled(program.entry);
  const start = (): Start => {
    const compilation = new Compilation(program, objects, options, policy);
    const roots = rootsOf(program).map((root) => compilation.instanceOf(compiled(root)));
    return { compilation, roots, entry };
  };

  const first = start();
  const limit = Math.min(program.recursionLimit, RECURSION_LIMIT);
  const collection = first.compilation.collect(first.roots, limit);
  if (collection.kind === 'finite') {
    const { instances } = collection;
    return finish(first, instances, strategy === 'clr' ? whatRuns(first, instances) : null);
  }
  const { path } = collection;
  if (strategy === 'mono' || (strategy === 'size' && growsInSize(path, first.compilation))) {
    return { ...first, kind: 'runaway', path };
  }
  const second = start();
  const { instances, ran } = collectByRunning(second);
  return finish(second, instances, strategy === 'clr' ? ran : null);
}

interface Start {
  readonly compilation: Compilation;
  readonly roots: readonly Instance[];
  readonly entry: FunctionDeclaration | null;
}

function objectModelOf(program: Program): ObjectModel | null {
  const runtime = program.objects;
  if (!runtime) return null;
  const { reification } = runtime;
  return reification
    ? reifiedObjects(program, runtime, reification)
    : unerasedObjects(program, runtime);
}

/** A library of classes starts from every method that is not generic. */
function rootsOf({ roots, classes }: Program): readonly FunctionDeclaration[] {
  if (roots.length > 0) return roots;
  return classes
    .flatMap((owner) => owner.methods())
    .filter((method) => method.signature().typeParameters.length === 0 && method.body());
}

/** Whether the path keeps meeting new bodies of the function that it repeats, to the last. */
function growsInSize(path: readonly Use[], compilation: Compilation): boolean {
  const lastHalf = path.slice(path.length / 2).map(({ callee }) => compilation.codeFor(callee));
  const seen = new Set(
    path.slice(0, path.length / 2).map(({ callee }) => compilation.codeFor(callee)),
  );
  const isTooLarge = (body: Instance): boolean =>
    compilation.bodyOf(body).largestValue === TOO_LARGE;
  return lastHalf.some((body) => !helperOf(body.function) && (!seen.has(body) || isTooLarge(body)));
}

/** `null` if that cannot be told. */
function whatRuns(start: Start, instances: readonly Instance[]): ReadonlySet<Instance> | null {
  const { compilation, entry } = start;
  if (!entry) return null;
  const { module, code, dictionaries } = compilation.linked(instances, {
    entry,
    isCounting: false,
    symbolOf: () => ({ name: '', origin: 'prelude' }),
  });
  const watched = code.map((one) => one.function.origin === 'program' && compilation.isShared(one));
  const { isComplete, entered, passed } = trialRun(module, TRIAL_STEPS, watched);
  if (!isComplete) return null;
  const used = [...dictionaries()].filter(([global]) => passed.has(global));
  return new Set([...[...entered].map((index) => at(code, index)), ...used.map(([, one]) => one)]);
}

function collectByRunning(start: Start): {
  instances: readonly Instance[];
  ran: ReadonlySet<Instance> | null;
} {
  const horizon = new Horizon(start.compilation, start.roots);
  for (let more = FIRST_ADMISSION; ; more *= 2) {
    const ran = whatRuns(start, horizon.instances);
    const met = horizon.traps.filter((trap) => ran?.has(trap));
    // Without a whole run to go by, all that can be done is to go some way further.
    horizon.admit(ran ? met : horizon.traps, ran ? more : LAST_ADMISSION);
    if (met.length === 0) return { instances: horizon.instances, ran };
  }
}

/** Given what ran, the rest of the program's code becomes traps. Nothing else moves. */
function finish(
  { compilation, roots, entry }: Start,
  all: readonly Instance[],
  ran: ReadonlySet<Instance> | null,
): Specialised {
  const isKept = (one: Instance): boolean =>
    compilation.isFollowed(one) && (!ran || ran.has(one) || one.function.origin === 'prelude');
  return {
    kind: 'finite',
    compilation,
    roots,
    instances: all.filter(isKept),
    isExact: ran !== null,
    link(options): lir.Module {
      const { module, code } = compilation.linked(all, { ...options, entry });
      const functions = module.functions.map((one, index): lir.Function => {
        if (isKept(at(code, index))) return one;
        return { ...trapFor(one), name: 'not compiled', origin: 'prelude' };
      });
      return { ...module, functions };
    },
  };
}
