/** The Rust front end: syntax, items, validation, and bodies checked into Core. */
import type { Target } from '../../core/closed-world';
import type { Program } from '../../core/declarations';
import type { DynamicType } from '../../core/types';
import { unsupported } from '../../diagnostics/diagnostic';
import type { Source } from '../../diagnostics/source';
import { loadGrammarNow, type Parse } from '../../syntax/grammar';
import type { InstanceTraits, Language, MonoProgram, VtableOutline } from '../language';
import { inferBody } from './check/body';
import { evaluateArgument } from './check/constants';
import { entryOf } from './entry';
import { faultHeading } from './faults';
import { doubts } from './flow/guards';
import { RECURSION_LIMIT } from './infer/claims';
import { doubtfulPart } from './items/binders';
import { Crate, type Services } from './items/crate';
import { FunctionItem } from './items/items';
import { listedTypes, nameInstance, showType } from './items/naming';
import { PRELUDE_MODULES } from './prelude/modules';
import { libraryRoots, staticRoots } from './roots';
import type * as ast from './syntax/ast';
import { findAttribute } from './syntax/attributes';
import { readItems } from './syntax/items';
import { Reader, RUST_GRAMMAR } from './syntax/reader';
import { objectOf } from './synthetic/trait-object';
import { validate } from './validate/items';

export interface Rust extends Language {
  readonly library: Crate;
}

export function loadRust(): Rust {
  const parse = loadGrammarNow(RUST_GRAMMAR);
  const services: Services = {
    inferBody,
    evaluate: evaluateArgument,
    readGenerated(text, span, bodyText) {
      const reader = new Reader(parse, { isInternal: true, defersBodies: true, bodyText });
      return readItems(
        reader,
        reader.parse(text, () => span),
      );
    },
  };

  const modules = PRELUDE_MODULES.map(({ name, source }): ast.Module => {
    const span = { source, start: 0, end: 0 };
    const items = readSource(parse, source, true);
    return {
      kind: 'module',
      name: { text: name, span },
      visibility: 'public',
      attributes: [],
      items,
      span,
    };
  });
  const library = new Crate(modules, null, services);

  return {
    library,
    check(source): MonoProgram {
      const crate = new Crate(readSource(parse, source, false), library, services);
      validate(crate);
      return {
        strategy: 'mono',
        core: coreOf(crate),
        nameOf: nameInstance,
        printType: showType,
        describeVtable,
        vouchFor: (instance, traits) => vouchFor(crate, instance, traits),
      };
    },
  };
}

function readSource(parse: Parse, source: Source, defersBodies: boolean): ast.Item[] {
  const reader = new Reader(parse, { isInternal: false, defersBodies });
  return readItems(
    reader,
    reader.parse(source.text, (start, end) => ({ source, start, end })),
  );
}

function coreOf(crate: Crate): Program {
  const entry = entryOf(crate);
  return {
    data: [...crate.data, ...crate.closures],
    functions: [
      ...crate.allFunctions(),
      ...crate.closures.map(({ callable }) => callable.call()),
    ].sort((left, right) => left.span.start - right.span.start),
    classes: [],
    objects: null,
    roots: [...(entry ? [entry] : libraryRoots(crate)), ...staticRoots(crate)],
    entry,
    recursionLimit: RECURSION_LIMIT,
    indexFault: crate.libraryFunction('panic::bad_index'),
    hasExclusiveBorrows: true,
    faultHeading,
    instancesOf: (owner, head) => crate.instancesOf(owner, head),
  };
}

function describeVtable(type: DynamicType): VtableOutline {
  const { trait, entries } = objectOf(type);
  return { trait: trait.name, kinds: entries().map(({ kind }) => kind) };
}

/** How near to rustc's limit a proof may come. Whether it is passed depends on rustc's caches. */
const SAFE_PROOF_DEPTH = RECURSION_LIMIT - 8;

function vouchFor(
  crate: Crate,
  { function: item, typeArgs }: Target,
  { depth, isRecursive }: InstanceTraits,
): void {
  const doubt = doubts.get(item);
  if (doubt) {
    unsupported(
      doubt.span,
      `listing the instances behind ${doubt.what} that rustc may or may not remove`,
    );
  }
  if (!(item instanceof FunctionItem)) return;
  const unclear = doubtfulPart(listedTypes(item, typeArgs), crate.writtenTypes);
  if (unclear) {
    unsupported(item.syntax.name.span, `spelling \`${showType(unclear)}\` as rustc's symbols do`);
  }

  const inline = findAttribute(item.syntax, 'inline');
  const declared = item.declaration() ?? item;
  const isPointedAt = [item, declared, declared.methodOf].some(
    (one) => one && crate.addressTaken.has(one),
  );
  const mayKeepSymbol = (): boolean =>
    item.syntax.name.text === 'fmt' || isPointedAt || isRecursive();
  if (inline?.args.includes('always') && mayKeepSymbol()) {
    unsupported(
      inline.span,
      'listing the instances of an `#[inline(always)]` function that cannot be inlined',
    );
  }
  if (item.signature().constraints.length > 0 && depth > SAFE_PROOF_DEPTH) {
    unsupported(
      item.syntax.name.span,
      `a trait bound on a type nested more than ${SAFE_PROOF_DEPTH} deep`,
    );
  }
}
