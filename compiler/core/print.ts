/** Prints Core, either as it is or as one strategy's copy of a body sees it. */
import type { LinkedLine } from '../api-lab';
import type {
  ClassDeclaration,
  DataDeclaration,
  FunctionDeclaration,
  InstanceDeclaration,
  Program,
} from './declarations';
import type { Method, ObjectClass } from './objects';
import { BodyPrinter, type View } from './print-bodies';
import { linesOf, unmarked } from './print-lines';
import {
  angled,
  braced,
  enclosed,
  genericHeading,
  printEvidence,
  printGivens,
} from './print-notation';
import { printConstraint, printType } from './print-types';
import { erasureOf, parentsOf } from './subtyping';
import type { Type, TypeVariable } from './types';

export type { View };

const GENERIC_VIEW: View = {
  type: (type) => type,
  callee: ({ callee, typeArgs, evidence }) =>
    callee.name + angled(typeArgs) + enclosed('[', evidence.map(printEvidence), ']'),
  showsUncheckedCasts: true,
};

export function printProgram(program: Program): string {
  const classes = program.classes.map((owner) =>
    printClass(owner, owner.parameters, owner.methods(), GENERIC_VIEW),
  );
  const parts = [
    ...program.data.map(printData),
    ...classes,
    ...(program.typeClasses ?? []).map(printTypeClass),
    ...(program.instances ?? []).map(printInstance),
    ...program.functions.map(printGeneric),
  ];
  return `${unmarked(parts.join('\n\n'))}\n`;
}

function printGeneric(declaration: FunctionDeclaration): string {
  return functionText(genericHeading(declaration, ''), declaration, GENERIC_VIEW);
}

function printTypeClass(owner: ClassDeclaration): string {
  const supers = owner
    .superclasses()
    .map((one, index) => `super${index} = ${printConstraint(one)};`);
  const methods = (owner.methods?.() ?? []).map(printGeneric);
  return `class ${owner.name}${angled(owner.parameters)} ${braced([...supers, ...methods])}`;
}

function printInstance(instance: InstanceDeclaration): string {
  const { typeParameters, context, head } = instance;
  const supers = (instance.superclassEvidence?.() ?? []).map(
    (one, index) => `super${index} = ${printEvidence(one)};`,
  );
  const methods = (head.class.methods?.() ?? []).flatMap((one) => instance.method(one) ?? []);
  const heading = `instance${angled(typeParameters)}${printGivens(context, '')} ${printConstraint(head)}`;
  return `${heading} ${braced([...supers, ...methods.map(printGeneric)])}`;
}

/** A class as erasure leaves it. `methods` are erased already, and may include bridges. */
export function printErasedClass(owner: ObjectClass, methods: readonly Method[]): LinkedLine[] {
  const view: View = { ...GENERIC_VIEW, type: erasureOf, showsUncheckedCasts: false };
  return linesOf(printClass(owner, [], methods, view));
}

function printClass(
  owner: ObjectClass,
  parameters: readonly TypeVariable[],
  methods: readonly Method[],
  view: View,
): string {
  const shown = (type: Type): string => printType(view.type(type));
  const heading =
    `${owner.isInterface ? 'interface' : 'class'} ${owner.name}${bounded(parameters)}` +
    enclosed(': ', parentsOf(owner).map(shown), '');
  const fields = owner
    .fields()
    .map(({ isStatic, name, type }) => `${isStatic ? 'static ' : ''}${name}: ${shown(type)};`);
  const functions = methods.map((method) => {
    const own = method.signature().typeParameters.filter((one) => !parameters.includes(one));
    return `${method.form} ${functionText(method.name + bounded(own), method, view)}`;
  });
  const members = [...fields, ...functions];
  return `${heading} ${braced(members)}`;
}

function bounded(parameters: readonly TypeVariable[]): string {
  const items = parameters.map(({ name, bounds }) =>
    bounds ? `${name}: ${printType(bounds.upper())}` : name,
  );
  return enclosed('<', items, '>');
}

export function printFunction(
  heading: string,
  declaration: FunctionDeclaration,
  view: View,
): LinkedLine[] {
  return linesOf(functionText(heading, declaration, view));
}

function functionText(heading: string, declaration: FunctionDeclaration, view: View): string {
  const source = declaration.origin === 'prelude' ? null : declaration.span.source;
  return new BodyPrinter(view, source).function(heading, declaration);
}

function printData(data: DataDeclaration): string {
  const variants = data.variants().map(({ name, fields }) => {
    const items = fields.map((field) => `${field.name}: ${printType(field.type)}`);
    return name + enclosed('(', items, ')');
  });
  return `${data.form} ${data.name}${angled(data.parameters)} = ${variants.join(' | ')}`;
}
