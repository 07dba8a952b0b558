/** Checks every declaration of a program, and then every body. */
import { rejectConflicts } from '../../../classes/conflicts';
import { fieldsOf, methodsOf } from '../../../classes/members';
import { overrides } from '../../../classes/overriding';
import { ancestorsOf, symbolOf } from '../../../classes/symbols';
import { asSuper, ownType, rawType, superclassesOf } from '../../../core/subtyping';
import { descendantsOf } from '../../../core/walk';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import { at, present, reachable, zip } from '../../../support';
import { blankFinals } from '../check/body';
import { mismatch } from '../check/conversions';
import { constantOf } from '../check/initialisation';
import { leftOutMembers } from '../prelude';
import { refuseLeftOut } from '../symbols/access';
import type { JavaClass } from '../symbols/class';
import type { JavaMethod } from '../symbols/members';
import { cannotFind, joinPath, type JavaUnit } from '../symbols/unit';
import type * as ast from '../syntax/ast';
import { requireModifiers } from './modifiers';
import { checkBounds, checkTypeArguments, rejectCyclicBounds, rejectRepeats } from './types';

/** The library's other classes call their own methods in ways that the prelude does not copy. */
const OVERRIDABLE = /^(Object|Number|Throwable|\w*(Exception|Error)|ArrayList|HashSet|\w+Map)$/;

export function validate(unit: JavaUnit): void {
  const classes = unit.classes();
  rejectRepeats(
    unit.syntax.classes.map(({ name }) => name),
    'class',
  );
  for (const one of unit.syntax.imports) checkImport(unit, one);
  const [, second] = unit.topLevel.filter(({ access }) => access === 'public');
  if (second) {
    invalid(second.span, `class \`${second.name}\` is public, and needs a file of its own`);
  }
  classes.forEach(checkHeading);
  for (const owner of classes) {
    rejectCyclicBounds(owner.syntax.typeParameters, owner.parameters);
    for (const { syntax, scope } of owner.routines) {
      rejectCyclicBounds(syntax.typeParameters, scope.variables);
    }
  }
  classes.forEach(checkMembers);
  checkTypeArguments(unit);
  for (const owner of classes) {
    rejectConflicts(unit.library.relations, owner);
    checkAnnotations(owner);
  }
  classes.forEach(checkBodies);
  checkTypeArguments(unit);
}

function checkImport(unit: JavaUnit, { path, isStatic, isOnDemand, span }: ast.Import): void {
  const name = at(path, path.length - 1);
  if (isOnDemand) {
    const text = joinPath(path);
    if (
      unit.findPath(path) ||
      (!isStatic && (/^javax?\./.test(text) || text === unit.syntax.package))
    ) {
      return;
    }
    invalid(span, `package \`${text}\` does not exist`);
  }
  if (!isStatic) {
    const imported = unit.classAt(path);
    if (unit.findClass(name) !== imported) {
      invalid(name.span, `\`${name.text}\` is already defined in this file`);
    }
    return;
  }
  const source = unit.classAt(path.slice(0, -1));
  const site = rawType(source);
  const members = [
    ...fieldsOf(site, name.text),
    ...methodsOf(unit.library.relations, site, name.text),
  ];
  if (members.length > 0 || source.memberClass(name)) return;
  refuseLeftOut([source], name, () => true);
  cannotFind('static member', [name]);
}

function checkHeading(owner: JavaClass): void {
  const { syntax, outer, name, span } = owner;
  if (/^java(\.|$)/.test(owner.unit.syntax.package)) {
    unsupported(span, 'a class in a package of the library');
  }
  requireModifiers(
    syntax.modifiers,
    `${outer ? 'nested' : 'top-level'} ${owner.isInterface ? 'interface' : 'class'}`,
  );
  if (['var', 'yield', 'record', 'sealed', 'permits'].includes(name)) {
    invalid(span, `\`${name}\` is not allowed as the name of a type`);
  }
  if (outer?.isInterface && owner.access !== 'public') {
    invalid(span, 'a member of an interface is public');
  }
  for (let around = outer; around; around = around.outer) {
    if (around.name === name) invalid(span, `class \`${name}\` is already defined`);
  }
  rejectRepeats(
    owner.nested.map((one) => one.syntax.name),
    'class',
  );

  const superclass = symbolOf(present(owner.superclass(), 'superclass').class);
  const where = (syntax.superclass ?? syntax.name).span;
  if (superclass.isInterface) invalid(where, 'no interface expected here');
  if (superclass.isFinal) invalid(where, `cannot inherit from final \`${superclass.name}\``);
  if (owner.parameters.length > 0 && asSuper(rawType(owner), owner.library.class('Throwable'))) {
    invalid(where, 'a generic class may not extend `Throwable`');
  }
  const seen = new Set<unknown>();
  for (const [written, type] of zip(syntax.interfaces, owner.interfaces())) {
    if (!type.class.isInterface) invalid(written.span, 'interface expected here');
    if (seen.has(type.class)) invalid(written.span, 'repeated interface');
    seen.add(type.class);
  }
}

function checkMembers(owner: JavaClass): void {
  const { syntax, isInterface } = owner;
  checkBounds(owner.library.relations, syntax.typeParameters, owner.parameters);
  rejectRepeats(
    owner.declaredFields().map((field) => field.syntax.name),
    'variable',
  );
  for (const field of owner.declaredFields()) {
    requireModifiers(field.syntax.modifiers, isInterface ? 'interface field' : 'field');
    if (isInterface && !field.syntax.initialiser) {
      invalid(field.syntax.name.span, 'syntax error: expected `=`');
    }
  }
  owner.declaredFields().map((field) => field.type);
  owner.routines.forEach(checkMethod);
  refuseLibraryOverrides(owner);
}

function checkMethod(method: JavaMethod): void {
  const { syntax, owner, nameSpan } = method;
  const { library } = owner;
  if (method.isConstructor && syntax.name.text !== owner.name) {
    invalid(nameSpan, 'invalid method declaration; return type required');
  }
  requireModifiers(
    syntax.modifiers,
    method.isConstructor ? 'constructor' : owner.isInterface ? 'interface method' : 'method',
  );
  if (method.isAbstract && syntax.body) invalid(nameSpan, 'abstract methods cannot have a body');
  if (!method.isAbstract && !syntax.body) {
    invalid(nameSpan, 'missing method body, or declare abstract');
  }
  rejectRepeats(
    syntax.parameters.map(({ name }) => name),
    'variable',
  );
  for (const { modifiers } of syntax.parameters) requireModifiers(modifiers, 'variable');
  checkBounds(library.relations, syntax.typeParameters, method.scope.variables);
  for (const [{ span }, type] of zip(syntax.thrown, method.header().thrown)) {
    if (!asSuper(type, library.class('Throwable'))) mismatch(span, type, library.type('Throwable'));
  }
}

function refuseLibraryOverrides(owner: JavaClass): void {
  const base = superclassesOf(owner).find(({ inPrelude }) => inPrelude);
  for (const ancestor of ancestorsOf(owner).filter(({ inPrelude }) => inPrelude)) {
    const lacking = leftOutMembers(ancestor.runtimeName).filter(
      (one) => one.kind === 'method' && !one.isStatic,
    );
    const isSealed =
      !ancestor.isInterface &&
      ancestor.superclass() !== null &&
      !OVERRIDABLE.test(base?.name ?? '');
    const isImplemented = ancestorsOf(owner).some(
      (one) => one.inPrelude && !one.isAbstract && asSuper(rawType(one), ancestor),
    );
    if (!isImplemented && lacking.some(({ isAbstract }) => isAbstract)) {
      unsupported(owner.span, `a class of the program that is a \`${ancestor.name}\``);
    }
    for (const { name, nameSpan, syntax } of owner.declaredMethods()) {
      const { length } = syntax.parameters;
      const isClash =
        lacking.some((one) => one.name === name && one.arity === length) ||
        (isSealed && ancestor.methodsNamed(name).some((one) => one.form === 'virtual'));
      if (isClash) unsupported(nameSpan, `overriding \`${ancestor.name}.${name}\``);
    }
  }
}

function checkAnnotations(owner: JavaClass): void {
  const { relations } = owner.library;
  const find = ({ annotations }: ast.Modifiers, name: string): ast.Name | undefined =>
    annotations.find(({ text }) => text === name);
  const above = ancestorsOf(owner).slice(1);
  for (const method of owner.routines) {
    const override = find(method.syntax.modifiers, 'Override');
    const inherited = override ? above.flatMap((one) => one.methodsNamed(method.name)) : [];
    if (override && !inherited.some((other) => overrides(relations, method, other, owner))) {
      invalid(override.span, 'method does not override or implement a method from a supertype');
    }
    const safe = find(method.syntax.modifiers, 'SafeVarargs');
    if (safe && (!method.isVariadic || (method.form === 'virtual' && !method.isFinal))) {
      invalid(safe.span, '`@SafeVarargs` needs a varargs method that cannot be overridden');
    }
  }

  const functional = find(owner.syntax.modifiers, 'FunctionalInterface');
  if (!functional) return;
  const names = new Set(
    [owner, ...above].flatMap((one) => one.declaredMethods().map(({ name }) => name)),
  );
  const abstract = [...names].filter((name) =>
    methodsOf(relations, ownType(owner), name).some((one) => one.isAbstract),
  );
  if (abstract.length !== 1) {
    invalid(functional.span, `\`${owner.name}\` is not a functional interface`);
  }
}

function checkBodies(owner: JavaClass): void {
  for (const field of owner.declaredFields()) constantOf(field);
  for (const method of owner.methods()) method.body();
  const [blank] = blankFinals(owner, true);
  if (blank && !owner.methods().some(({ name }) => name === '<clinit>')) {
    invalid(
      blank.syntax.name.span,
      `variable \`${blank.name}\` not initialized in the default constructor`,
    );
  }

  const delegatesOf = (constructor: JavaMethod): JavaMethod[] => {
    const delegation = constructor.syntax.body?.().delegation;
    if (delegation?.to.text !== 'this') return [];
    const nodes = descendantsOf(present(constructor.body(), 'body').value);
    const call = nodes.find((node) => node.kind === 'invoke' && node.span === delegation.span);
    return owner.constructors().filter((one) => call?.kind === 'invoke' && call.method === one);
  };
  for (const constructor of owner.constructors()) {
    if (reachable(delegatesOf(constructor), delegatesOf).has(constructor)) {
      invalid(constructor.nameSpan, 'recursive constructor invocation');
    }
  }
}
