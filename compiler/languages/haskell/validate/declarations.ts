/** Checks a program's types, classes, instances and exports, apart from their code. */
import { sameType, someSubterm, type Type } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { zip } from '../../../support';
import { bindingNamed, ClassItem } from '../entities/classes';
import { DataItem, Synonym } from '../entities/data';
import { requireDerivable } from '../entities/deriving';
import { headName } from '../entities/instance-names';
import { DerivedInstance, WrittenInstance, type InstanceItem } from '../entities/instances';
import type { Module } from '../entities/module';
import { hasVariableHead, resolveClass, resolveType } from '../entities/types';
import { agreeAtTop, rigid } from '../infer/unification';
import { isLeftOutInstance } from '../prelude';
import { showPredicate } from '../report/naming';
import type * as ast from '../syntax/ast';
import { dependencyGroups } from '../../../dependencies';
import { namesIn } from '../syntax/variables';
import { checkInstanceKinds } from './kinds';

export function validateDeclarations(module: Module): void {
  const items = [...module.types.values()];
  rejectCycles(
    items.filter((one) => one instanceof Synonym),
    'type synonyms',
    (one) => namesIn(one.syntax.type, 'constructor').map((name) => module.findType(name)),
  );
  rejectCycles(
    items.filter((one) => one instanceof ClassItem),
    'superclasses',
    (one) =>
      one.syntax.context.assertions.map((assertion) => resolveClass(module, assertion.class)),
  );
  module.kinds();
  for (const item of items) {
    if (item instanceof ClassItem) checkClass(item);
    else if (item instanceof DataItem) checkData(item);
    else {
      resolveType(
        module,
        new Map(item.syntax.binders.map(({ name }) => [name.text, rigid(name.text)])),
        item.syntax.type,
      );
    }
  }
  for (const syntax of module.syntax.instances) checkInstanceKinds(module, syntax);
  for (const instance of module.instances()) {
    if (instance instanceof WrittenInstance) checkInstance(instance);
    if (instance instanceof DerivedInstance) requireDerivable(instance);
    rejectDuplicate(instance);
  }
  for (const instance of module.instances()) instance.superclassProofs();
  for (const item of module.syntax.exports ?? []) checkExport(module, item);
}

function rejectCycles<T extends Synonym | ClassItem>(
  items: readonly T[],
  what: string,
  needs: (item: T) => unknown[],
): void {
  const all = new Set<unknown>(items);
  const groups = dependencyGroups(items, (item) =>
    needs(item).filter((one): one is T => all.has(one)),
  );
  const [first] = groups.find(({ isRecursive }) => isRecursive)?.members ?? [];
  if (first) invalid(first.syntax.name.span, `\`${first.name}\` is in a cycle of ${what}`);
}

function checkData(data: DataItem): void {
  const types = new Map<string, Type>();
  for (const constructor of data.constructors) {
    for (const [index, [{ name }, type]] of zip(
      constructor.syntax.fields,
      constructor.fieldTypes(),
    ).entries()) {
      if (!name) continue;
      if (constructor.positionOf(name.text) < index) {
        invalid(name.span, `multiple declarations of \`${name.text}\``);
      }
      if (!sameType(types.get(name.text) ?? type, type)) {
        invalid(name.span, `the field \`${name.text}\` has different types`);
      }
      types.set(name.text, type);
    }
  }
}

function checkClass(owner: ClassItem): void {
  for (const [{ span }, { type }] of zip(owner.syntax.context.assertions, owner.supers())) {
    if (type !== owner.parameter) {
      unsupported(span, "a superclass of something other than the class's variable");
    }
  }
  for (const method of owner.members.values()) {
    const { context, type } = method.ownScheme();
    const { span } = method.signature.name;
    if (!someSubterm(type, (part) => part === owner.parameter)) {
      invalid(
        span,
        `the constraint \`${owner.name} ${owner.parameter.name}\` is ambiguous: the type of \`${method.name}\` does not mention it`,
      );
    }
    if (context.some((one) => one.type === owner.parameter)) {
      invalid(span, `a constraint on \`${method.name}\` constrains only the class's own variable`);
    }
  }
  checkMethodNames(owner.module, owner, owner.syntax.body);
}

function checkMethodNames(module: Module, owner: ClassItem, { bindings }: ast.Bindings): void {
  const seen = new Set<string>();
  for (const binding of bindings) {
    if (binding.kind === 'pattern') {
      invalid(binding.span, 'a pattern binding cannot define a method');
    }
    const { text, span } = binding.name;
    if (seen.has(text)) invalid(span, `conflicting definitions for \`${text}\``);
    if (!owner.members.has(text)) {
      invalid(span, `\`${text}\` is not a method of the class \`${owner.name}\``);
    }
    if (owner.module !== module && !module.imports.provideSomehow(binding.name)) {
      invalid(span, `\`${text}\` is not a visible method of \`${owner.name}\`: it is not imported`);
    }
    seen.add(text);
  }
}

function sizeOf(type: Type): number {
  if (type.kind === 'variable') return 1;
  return type.args.reduce(
    (sum: number, arg) => sum + sizeOf(arg),
    type.kind === 'application' ? 0 : 1,
  );
}

function occurrences(type: Type, variable: Type): number {
  return type.kind === 'variable'
    ? Number(type === variable)
    : type.args.reduce((sum: number, arg) => sum + occurrences(arg, variable), 0);
}

function checkInstance(instance: WrittenInstance): void {
  const { module, syntax, predicate, typeParameters } = instance;
  const { type } = predicate;
  const needs = (extension: string, span: Span, what: string): void => {
    if (!module.has(extension)) invalid(span, `${what} needs the extension \`${extension}\``);
  };
  const shown = `the instance \`${showPredicate(predicate)}\``;
  const [head] = namesIn(syntax.head.type, 'constructor');
  if (head && module.findType(head) instanceof Synonym) {
    needs('TypeSynonymInstances', syntax.head.span, shown);
  }
  const args: readonly Type[] = type.kind === 'variable' ? [] : type.args;
  const isSimple =
    !hasVariableHead(type) &&
    new Set(args.filter(({ kind }) => kind === 'variable')).size === args.length;
  if (!isSimple) needs('FlexibleInstances', syntax.head.span, shown);

  for (const [{ span }, premise] of zip(syntax.context.assertions, instance.premises())) {
    const constraint = `the constraint \`${showPredicate(premise)}\``;
    if (!hasVariableHead(premise.type)) needs('FlexibleContexts', span, constraint);
    const grows = typeParameters.some(
      (one) => occurrences(premise.type, one) > occurrences(type, one),
    );
    if (grows || sizeOf(premise.type) >= sizeOf(type)) {
      invalid(span, `${constraint} is no smaller than the instance head`);
    }
  }
  checkMethodNames(module, predicate.class, syntax.body);
  const stray = syntax.body.signatures.find(({ name }) => !bindingNamed(syntax.body, name.text));
  if (stray) {
    invalid(stray.name.span, `the type signature for \`${stray.name.text}\` lacks a binding`);
  }
}

function rejectDuplicate(instance: InstanceItem): void {
  const { module, predicate, span } = instance;
  const { class: owner, type } = predicate;
  const isRenaming = (other: InstanceItem): boolean => {
    const test = (left: Type, right: Type): boolean =>
      left.kind === 'variable' && right.kind === 'variable'
        ? instance.typeParameters.indexOf(left) === other.typeParameters.indexOf(right)
        : agreeAtTop(left, right, test);
    return other !== instance && test(type, other.predicate.type);
  };
  const shown = `\`${showPredicate(predicate)}\``;
  const head = type.kind === 'variable' || type.kind === 'application' ? null : type.head;
  if (module.instancesOf(owner, head).some(isRenaming)) {
    invalid(span, `duplicate, overlapping instance declarations for ${shown}`);
  }
  const isOfLibrary = owner.module.isLibrary && !(type.kind === 'data' && !type.data.inPrelude);
  if (isOfLibrary && isLeftOutInstance(owner.name, headName(type))) {
    unsupported(span, `a second instance for ${shown}`);
  }
}

function checkExport(module: Module, { name, isType, members }: ast.Item): void {
  if (!isType) return void module.findValue(name);
  const item = module.findType(name);
  const has = (text: string): boolean => {
    if (item instanceof ClassItem) return item.members.has(text);
    return (
      item instanceof DataItem &&
      item.constructors.some((one) => one.name === text || one.positionOf(text) >= 0)
    );
  };
  const missing = members !== 'all' && members.find(({ text }) => !has(text));
  if (missing) invalid(missing.span, `\`${missing.text}\` does not belong to \`${name.text}\``);
}
