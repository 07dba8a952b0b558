/**
 * Lazy Core as words that are still generic, for the strategies that make bodies from type arguments.
 * Every value is a word at every type, so type arguments serve only to find instances, and evidence is
 * not needed: a closed constraint has one proof.
 */
import type { FunctionDeclaration, InstanceDeclaration, Program } from '../../core/declarations';
import type { Body } from '../../core/expressions';
import { someSubterm, type Type } from '../../core/types';
import { sideTable } from '../../side-table';
import { cached, present } from '../../support';
import { PLAIN } from './data';
import { relevantTypeArgs } from './irrelevance';
import type { TypeArgsOf } from './nullaries';
import { Words } from './words';
import { symbolOf, writtenIn } from './written';

/** How many instances of one function a path may pass through before it counts as endless. */
const RECURSION_LIMIT = 64;

const OPTIONS = { values: PLAIN, keepsGenerics: true, hasNullaries: true };
const EXACT = new Words(OPTIONS);
const FOR_SHARING = new Words({ ...OPTIONS, typeArgsOf: relevantTypeArgs });

const stubs = sideTable<InstanceDeclaration, Map<FunctionDeclaration, FunctionDeclaration>>();
const defaultValues = sideTable<FunctionDeclaration, FunctionDeclaration>();

export interface GenericWords {
  readonly core: Program;
  /** By its code in words, each function that the program writes. */
  readonly written: ReadonlyMap<FunctionDeclaration, FunctionDeclaration>;
  functionFor(source: FunctionDeclaration): FunctionDeclaration;
  readonly typeArgsOf: TypeArgsOf;
  /** One that was never anything but words is its own source. */
  sourceOf(declaration: FunctionDeclaration): FunctionDeclaration;
}

/** The roots of a library are its functions that have no type parameters. */
export function inGenericWords(program: Program, isForSharing: boolean): GenericWords {
  const words = isForSharing ? FOR_SHARING : EXACT;
  const instances = new Map<InstanceDeclaration, InstanceDeclaration>();
  const written = new Map(writtenIn(program).map((one) => [words.functionFor(codeOf(one)), one]));
  const functions = [...written.keys()];
  const entry = program.entry && words.starting(program.entry);
  const core: Program = {
    ...program,
    functions,
    roots: entry ? [entry] : functions.filter((one) => one.signature().typeParameters.length === 0),
    entry,
    hasOrphans: program.instances?.some((instance) => isOrphan(instance, program)),
    recursionLimit: RECURSION_LIMIT,
    instancesOf: (owner, head) =>
      program
        .instancesOf(owner, head)
        .map((one) => cached(instances, one, () => instanceInWords(one, words))),
  };
  return {
    core,
    written,
    typeArgsOf: words.typeArgsOf,
    functionFor: (source) => words.functionFor(source),
    sourceOf: (declaration) => words.sourceOf(declaration) ?? declaration,
  };
}

/** Whether the prelude, at its own types, could come to use it: `instance Show (a -> b)`. */
function isOrphan({ head }: InstanceDeclaration, program: Program): boolean {
  const isOwn = (type: Type): boolean => type.kind === 'data' && !type.data.inPrelude;
  return (
    !program.typeClasses?.includes(head.class) && !head.args.some((arg) => someSubterm(arg, isOwn))
  );
}

function instanceInWords(instance: InstanceDeclaration, words: Words): InstanceDeclaration {
  const { typeParameters, context, head } = instance;
  const known = cached(stubs, instance, () => new Map<FunctionDeclaration, FunctionDeclaration>());
  return {
    typeParameters,
    context,
    head,
    associatedType: (member) => instance.associatedType(member),
    method(inWords): FunctionDeclaration | null {
      const method = present(words.sourceOf(inWords), 'method');
      const code = takesNothing(method)
        ? cached(known, method, () => stubFor(instance, method))
        : instance.method(method);
      return code && words.functionFor(code);
    },
  };
}

function takesNothing(declaration: FunctionDeclaration): boolean {
  return declaration.signature().parameters.length === 0;
}

/** A default that takes nothing is the code of a thunk, and no longer stands for its method. */
function codeOf(source: FunctionDeclaration): FunctionDeclaration {
  if (!source.methodOf || !takesNothing(source)) return source;
  return cached(defaultValues, source, () => ({
    ...source,
    name: symbolOf(source),
    methodOf: null,
  }));
}

/** What is called for a method that takes nothing. Its own call becomes the use of a shared thunk. */
function stubFor(instance: InstanceDeclaration, method: FunctionDeclaration): FunctionDeclaration {
  const written = instance.method(method);
  const callee = written ?? codeOf(method);
  const signature = callee.signature();
  const own = method.signature().typeParameters.slice(instance.head.args.length);
  const typeParameters = written ? signature.typeParameters : [...instance.typeParameters, ...own];
  const typeArgs = written ? typeParameters : [...instance.head.args, ...own];
  const { name, span, origin } = callee;
  const type = signature.result;
  const body: Body = {
    parameters: [],
    value: { kind: 'call', callee, typeArgs, evidence: [], args: [], type, span },
  };
  return {
    ...callee,
    name: `${name}.shared`,
    origin: origin === 'prelude' && written ? origin : 'derived',
    signature: () => ({ ...signature, typeParameters }),
    body: () => body,
  };
}
