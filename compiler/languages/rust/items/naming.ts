/** Names types and instances as rustc's v0 symbols do, less the paths of the standard library. */
import type { Target } from '../../../core/closed-world';
import { printType } from '../../../core/print-types';
import { sameType, substitute, substitution, type Type } from '../../../core/types';
import { sideTable } from '../../../side-table';
import { at, cached } from '../../../support';
import type { InstanceName } from '../../language';
import { findAttribute } from '../syntax/attributes';
import { SyntheticFunction } from '../synthetic/provider';
import { spellWithBinder } from './binders';
import type { Generics } from './generics';
import { DataItem, FunctionItem, ImplItem, TraitItem } from './items';

export type Print = (type: Type) => string;

export function showType(type: Type): string {
  return printType(
    type,
    ({ data, args }) => (data instanceof DataItem ? withoutDefaults(data.generics, args) : args),
    spellWithBinder,
  );
}

/** A symbol leaves out trailing arguments that equal their defaults. */
function withoutDefaults(generics: Generics, args: readonly Type[]): readonly Type[] {
  const last = generics.all.findLastIndex((parameter, index) => {
    const fallback = parameter.fallback();
    const arg = args[index];
    return (
      !fallback || !arg || !sameType(substitute(fallback, substitution(generics.all, args)), arg)
    );
  });
  return args.slice(0, last + 1);
}

export function showTrait(trait: TraitItem, args: readonly Type[]): string {
  const rest = withoutDefaults(trait.generics, args).slice(1);
  return rest.length > 0 ? `${trait.name}<${showList(rest)}>` : trait.name;
}

function showList(types: readonly Type[]): string {
  return types.map(showType).join(', ');
}

export function methodLabel(trait: TraitItem, args: readonly Type[], name: string): string {
  return `<${showList(args.slice(0, 1))} as ${showTrait(trait, args)}>::${name}`;
}

export function traitPath({ scope, name }: TraitItem): string {
  return scope.crate.isLibrary ? name : scope.prefix + name;
}

function applied(name: string, args: readonly Type[], print: Print): string {
  return args.length > 0 ? `${name}<${args.map((arg) => print(arg)).join(', ')}>` : name;
}

/** A function as it is named within a type: `<Pair<u8>>::with<bool>`. */
export function functionPath(item: FunctionItem, typeArgs: readonly Type[], print: Print): string {
  const { owner, scope } = item;
  const outer = typeArgs.slice(0, owner?.generics.all.length ?? 0);
  const name = applied(item.syntax.name.text, typeArgs.slice(outer.length), print);
  if (!owner && scope.method) {
    const { method } = scope;
    const unknown = (method.owner?.generics.all ?? []).map(() => PLACEHOLDER);
    return `${functionPath(method, unknown, print)}::${scope.prefix}${name}`;
  }
  if (!owner) return scope.crate.isLibrary ? name : scope.prefix + name;

  const ofTrait = (trait: TraitItem, args: readonly Type[]): string => {
    const rest = withoutDefaults(trait.generics, args).slice(1);
    return `<${print(at(args, 0))} as ${applied(traitPath(trait), rest, print)}>::${name}`;
  };
  if (owner instanceof TraitItem) return ofTrait(owner, outer);
  const inImpl = (type: Type): Type => substitute(type, substitution(owner.generics.all, outer));
  const implemented = owner.trait();
  if (implemented) return ofTrait(implemented.class, implemented.args.map(inImpl));
  return `<${print(inImpl(owner.selfType()))}>::${name}`;
}

export function constructorPath(
  item: DataItem,
  variant: number,
  args: readonly Type[],
  print: Print,
): string {
  const type = applied(item.name, withoutDefaults(item.generics, args), print);
  return item.form === 'sum' ? `${type}::${at(item.syntax.variants, variant).name.text}` : type;
}

/** A function's name in Core, where its type arguments are printed after it. */
export function genericName(item: FunctionItem): string {
  if (!(item.owner instanceof ImplItem)) return listedName(item);
  return describe(item, item.generics.all).base;
}

/** A function's name in the facts. */
export function listedName(item: FunctionItem): string {
  return describe(item, item.generics.all).function;
}

export function instanceLabel(item: FunctionItem, typeArgs: readonly Type[]): string {
  return labelOf(describe(item, typeArgs));
}

function labelOf({ base, own }: Description): string {
  return own.length > 0 ? `${base}::<${showList(own)}>` : base;
}

/** The types that the facts give for an instance. */
export function listedTypes(item: FunctionItem, typeArgs: readonly Type[]): Type[] {
  const { groups, own } = describe(item, typeArgs);
  return [...groups.flat(), ...own];
}

export function nameInstance({ function: item, typeArgs }: Target): InstanceName {
  // What has no `fn` of its own is not listed, and that goes for the body of a closure too.
  if (item instanceof SyntheticFunction) {
    return { function: item.name, arguments: null, label: item.definition.label(typeArgs) };
  }
  if (!(item instanceof FunctionItem)) throw new Error('internal error: not a Rust function');
  if (typeArgs.length > 0) return nameFunction(item, typeArgs);
  return cached(plainNames, item, () => nameFunction(item, typeArgs));
}

/** Every program names dozens of the prelude's functions. */
const plainNames = sideTable<FunctionItem, InstanceName>();

function nameFunction(item: FunctionItem, typeArgs: readonly Type[]): InstanceName {
  const description = describe(item, typeArgs);
  const { groups, own, function: name } = description;
  const listed = [...groups, own].filter((group) => group.length > 0).map(showList);
  // LLVM inlines such a function even unoptimised, and drops its symbol.
  const hasSymbol = !findAttribute(item.syntax, 'inline')?.args.includes('always');
  // The symbol of a method in `impl dyn Trait` is below no path of the program.
  const isOfObject =
    item.owner instanceof ImplItem &&
    !item.owner.trait() &&
    item.owner.selfType().kind === 'dynamic';
  return {
    function: name,
    arguments: listed.length > 0 && hasSymbol && !isOfObject ? listed.join('; ') : null,
    label: labelOf(description),
  };
}

const PLACEHOLDER: Type = { kind: 'variable', name: '_', maybeUnsized: false };

interface Description {
  readonly function: string;
  /** The label, less the function's own arguments. */
  readonly base: string;
  /** The arguments of the trait or the type that owns it. */
  readonly groups: readonly (readonly Type[])[];
  readonly own: readonly Type[];
}

function describe(item: FunctionItem, typeArgs: readonly Type[]): Description {
  const { owner, scope } = item;
  const name = item.syntax.name.text;
  const outer = typeArgs.slice(0, owner?.generics.all.length ?? 0);
  const own = typeArgs.slice(outer.length);
  if (!owner && scope.method) {
    // A function inside a method does not depend on the impl's parameters, which show as `_`.
    const method = describe(
      scope.method,
      scope.method.generics.all.map(() => PLACEHOLDER),
    );
    const suffix = `::${scope.prefix}${name}`;
    return {
      function: method.function + suffix,
      base: method.base + suffix,
      groups: method.groups,
      own,
    };
  }
  if (!owner) {
    const path = `${scope.crate.isLibrary ? 'std::' : ''}${scope.prefix}${name}`;
    return { function: path, base: path, groups: [], own };
  }

  const ofTrait = (trait: TraitItem, args: readonly Type[]): Description => ({
    function: `${trait.name}::${name}`,
    base: methodLabel(trait, args, name),
    groups: [args.slice(0, 1), withoutDefaults(trait.generics, args).slice(1)],
    own,
  });
  if (owner instanceof TraitItem) return ofTrait(owner, outer);

  const inImpl = (type: Type): Type => substitute(type, substitution(owner.generics.all, outer));
  const implemented = owner.trait();
  if (implemented) return ofTrait(implemented.class, implemented.args.map(inImpl));

  const selfType = inImpl(owner.selfType());
  if (selfType.kind !== 'data' || !(selfType.data instanceof DataItem)) {
    const base = `<${showType(selfType)}>::${name}`;
    return { function: base, base, groups: [], own };
  }
  const args = withoutDefaults(selfType.data.generics, selfType.args);
  const type = selfType.data.name;
  const base = args.length > 0 ? `${type}::<${showList(args)}>::${name}` : `${type}::${name}`;
  return { function: `${type}::${name}`, base, groups: [args], own };
}
