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
import type { Trial } from '../lir/interpreter/trial';
import type * as lir from '../lir/lir';
import { at } from '../support';
import { Compilation, type StrategyOptions } from './compilation';
import { TOO_LARGE } from './layout';
import { trapFor, type LinkOptions } from './link';
import type { ObjectModel } from './lowering/objects/model';
import { helperOf } from './sharing/helpers';
import type { Policy } from './sharing/policies';
import { collectByRunning, whatRuns, type Run, type Start } from './sharing/trial';
import { reifiedObjects } from './specialised/reified-objects';
import { unerasedObjects } from './specialised/unerased-objects';
import type { Instance, Use } from './worklist';

export interface Scheme {
  readonly strategy: StrategyName;
  readonly policy: Policy | null;
  /** Without it, objects keep their values unboxed. */
  readonly objects?: ObjectModel;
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
  /** Under `clr`, the run that chose them. Unless it is complete, they are all that could run. */
  readonly trial: Trial | null;
  link(options: Omit<LinkOptions, 'entry'>): lir.Module;
}

/** Where a language has no limit of its own to the instances of one function on a path. */
const RECURSION_LIMIT = 128;

export function specialise(
  program: Program,
  scheme: Scheme,
  options: StrategyOptions,
): Specialised | Endless {
  const { strategy, policy, objects = objectModelOf(program, policy) } = scheme;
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
  const { instances, run } = collectByRunning(second);
  return finish(second, instances, strategy === 'clr' ? run : null);
}

function objectModelOf(program: Program, policy: Policy | null): ObjectModel | null {
  const runtime = program.objects;
  if (!runtime) return null;
  const { reification } = runtime;
  return reification
    ? reifiedObjects(program, runtime, reification)
    : unerasedObjects(program, runtime, policy !== null);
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

/** Given what ran, the rest of the program's code becomes traps. Nothing else moves. */
function finish(
  { compilation, roots, entry }: Start,
  all: readonly Instance[],
  run: Run | null,
): Specialised {
  const ran = run?.trial.isComplete ? run.used : null;
  const isKept = (one: Instance): boolean =>
    compilation.isFollowed(one) && (!ran || ran.has(one) || one.function.origin === 'prelude');
  return {
    kind: 'finite',
    compilation,
    roots,
    instances: all.filter(isKept),
    trial: run?.trial ?? null,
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
