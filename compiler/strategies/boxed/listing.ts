/** The program's own code as this strategy leaves it: functions, bridges, selectors and tables. */
import type { LinkedLine } from '../../api-lab';
import type { FunctionDeclaration, InstanceDeclaration } from '../../core/declarations';
import { printFunction } from '../../core/print';
import { linesOf, paragraphs } from '../../core/print-lines';
import { braced, enclosed } from '../../core/print-notation';
import { printConstraint } from '../../core/print-types';
import { methodsOf } from '../dictionary/records';
import { methodIn } from './evidence/callees';
import { nameOfDemand } from './evidence/scope';
import { spell } from './notation';
import type { Unit } from './unit';

/** `linked` are the functions that get code. */
export function listingOf(unit: Unit, linked: readonly FunctionDeclaration[]): LinkedLine[] {
  const inOrder = linked.toSorted((one, other) => one.span.start - other.span.start);
  const written = inOrder.filter((one) => unit.sources.has(one));
  const bridges = inOrder.filter((one) => one.origin === 'program' && !unit.sources.has(one));
  const selectors = inOrder.filter((one) => unit.dispatch?.selectors.has(one));
  const print = (one: FunctionDeclaration): LinkedLine[] =>
    printFunction(one.name, one, {
      type: (type) => type,
      callee: ({ callee }) => callee.name,
      spell,
    });
  return paragraphs([
    ...[...written, ...selectors].map(print),
    ...unit.instances.map((instance) => linesOf(printTable(instance, unit))),
    ...bridges.map(print),
  ]);
}

function printTable(instance: InstanceDeclaration, unit: Unit): string {
  const { head, context } = instance;
  const held = [
    ...unit.demandsOf(instance).map(nameOfDemand),
    ...context.map((one) => `{${printConstraint(one)}}`),
  ];
  const entries = methodsOf(head.class).map(
    (method) => `${method.name} = ${methodIn(instance, method).callee.name},`,
  );
  return `table {${printConstraint(head)}}${enclosed('(', held, ')')} ${braced(entries)}`;
}
