/** Names types and instances as rustc's v0 symbols do, less the paths of the standard library. */
import type { Target } from '../../../core/closed-world';
import { printType } from '../../../core/print-types';
import { sameType, substitute, substitution, type Type } from '../../../core/types';
import type { InstanceName } from '../../language';
import { findAttribute } from '../syntax/attributes';
import type { Generics } from './generics';
import { DataItem, FunctionItem, ImplItem, TraitItem } from './items';

export function showType(type: Type): string {
  return printType(type, ({ data, args }) =>
    data instanceof DataItem ? withoutDefaults(data.generics, args) : args,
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

/** A function's name in Core, where its type arguments are printed after it. */
export function genericName(item: FunctionItem): string {
  if (!(item.owner instanceof ImplItem)) return describe(item, item.generics.all).function;
  return describe(item, item.generics.all).base;
}

export function nameInstance({ function: item, typeArgs }: Target): InstanceName {
  if (!(item instanceof FunctionItem)) throw new Error('internal error: not a Rust function');
  const { base, groups, own, function: name } = describe(item, typeArgs);
  const listed = [...groups, own].filter((group) => group.length > 0).map(showList);
  // LLVM inlines such a function even unoptimised, and drops its symbol.
  const hasSymbol = !findAttribute(item.syntax, 'inline')?.args.includes('always');
  return {
    function: name,
    arguments: listed.length > 0 && hasSymbol ? listed.join('; ') : null,
    label: own.length > 0 ? `${base}::<${showList(own)}>` : base,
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
    base: `<${showList(args.slice(0, 1))} as ${showTrait(trait, args)}>::${name}`,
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
