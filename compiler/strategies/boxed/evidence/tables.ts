/**
 * The tables of instances, and the code in them. A function takes and returns scalars bare, and its
 * givens one by one. A table's caller knows only the class's signature, and has the givens in a
 * record. So what a table holds is a *bridge*, which converts, and calls the function.
 */
import type { FunctionDeclaration, InstanceDeclaration } from '../../../core/declarations';
import type { Expression, Local } from '../../../core/expressions';
import { printConstraint } from '../../../core/print-types';
import { at, present, zip } from '../../../support';
import { functionOf, GENERATED, localOf, use, wordOf } from '../../words/build';
import { shown } from '../notation';
import type { Unit } from '../unit';
import { methodIn, type Callee } from './callees';
import { call, declaredBy, type Declared } from './calls';
import { classTable } from './layout';
import { entryOf } from './owners';
import { givensOf, Scope, type Givens } from './scope';

export function instanceTable(instance: InstanceDeclaration, unit: Unit): Expression {
  const name = `{${printConstraint(instance.head)}}`;
  const givensIn = (self: Local): Givens =>
    givensOf(unit.demandsOf(instance), instance.context, wordsOf(self, 1));

  return classTable(name, instance.head.class, {
    superclass(index) {
      const above = at(instance.head.class.superclasses(), index).class;
      return functionOf(`${name}.${above.name}`, { origin: unit.origin, span: GENERATED }, () => {
        const self = localOf('dictionary');
        const scope = new Scope(unit, givensIn(self), false);
        const evidence = at(present(instance.superclassEvidence?.(), 'superclasses'), index);
        const { value } = scope.dictionaryFor(evidence, GENERATED);
        return { parameters: [self], value: scope.enclose(value) };
      });
    },

    method(method) {
      const callee = methodIn(instance, method);
      return bridge(unit, callee, method.signature(), (self, parameterFor) => {
        const constraints = method.signature().constraints.slice(1);
        const outer = givensIn(self);
        const own = givensOf(unit.demandsOf(entryOf(method)), constraints, parameterFor);
        return {
          demands: [...outer.demands, ...own.demands],
          boxes: [...outer.boxes, ...own.boxes],
          dictionaries: [...outer.dictionaries, ...own.dictionaries],
          itself: { instance, value: use(self) },
        };
      });
    },
  });
}

/** Those of a record, from `start` on. */
export function wordsOf(record: Local, start: number): (name: string, index: number) => Expression {
  return (name, index) => shown(wordOf(use(record), start + index), () => name);
}

/**
 * Code that takes a record, then any parameters that `givensIn` makes, and then words for what is
 * `declared`.
 */
export function bridge(
  unit: Unit,
  callee: Callee,
  declared: Declared,
  givensIn: (record: Local, parameterFor: (name: string) => Expression) => Givens,
): FunctionDeclaration {
  const { origin, span } = callee.callee;
  const isWritten = origin === 'program' && !callee.isIndirect;
  const place = { origin: isWritten ? origin : unit.origin, span };
  return functionOf(`bridge to ${callee.callee.name}`, place, () => {
    const record = localOf('record');
    const parameters = [record];
    const parameterFor = (name: string): Expression => {
      parameters.push(localOf(name));
      return use(at(parameters, parameters.length - 1));
    };
    const scope = new Scope(unit, givensIn(record, parameterFor), isWritten);
    const actual = declaredBy(callee);
    const args = zip(declared.parameters, actual.parameters).map(([type, known]) =>
      scope.arrive(parameterFor('argument'), type, known),
    );
    const result = call(scope, callee, args, { type: actual.result, span });
    return { parameters, value: scope.enclose(scope.send(result, declared.result)) };
  });
}
