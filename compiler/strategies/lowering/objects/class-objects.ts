/** The contents of a class object: what the prelude reads of a type, and its method tables. */
import type { ClassObjectField, ObjectClass, ObjectRuntime } from '../../../core/objects';
import { printType } from '../../../core/print-types';
import { rawType } from '../../../core/subtyping';
import type { Type } from '../../../core/types';
import type * as lir from '../../../lir/lir';
import { cached } from '../../../support';
import { constantOf, endOf, type Constant, type Word, type Words } from './constants';
import {
  classOfClasses,
  ELEMENTS_OFFSET,
  methodTableOffset,
  offsetOfField,
  WORD_BYTES,
} from './layout';
import { ancestorsOf } from './method-tables';
import type { Statics } from './statics';

interface Lineage {
  readonly superclass: ObjectClass | null;
  readonly interfaces: readonly ObjectClass[];
  /** The class whose methods its objects have. */
  readonly behavesAs: ObjectClass | null;
}

export function classObjectOf(type: Type, statics: Statics): Constant {
  const { runtime } = statics.dispatch.model;
  const label = `${printType(type)}.class`;
  const { superclass, interfaces, behavesAs } = lineageOf(type, runtime);
  const tables = tablesOf(behavesAs, statics);
  const element = type.kind === 'objectArray' ? type.args[0] : null;
  const { name, simpleName } = runtime.namesOf(type);

  const objectFor = (owner: ObjectClass): lir.Symbol => statics.classObject(rawType(owner));
  const tableFor = (implemented: ObjectClass): Word => {
    const table = tables.get(implemented);
    if (!table) return null;
    return statics.add(constantOf(`${label} as ${implemented.name}`, endOf(table), table));
  };
  const arrayFor = (role: ClassObjectField, items: readonly Word[]): lir.Symbol => {
    const words: Words = items.map((item, index) => [ELEMENTS_OFFSET + WORD_BYTES * index, item]);
    const field = runtime.classObjectField(role);
    return statics.add(statics.arrayIn(label, field, items.length, words));
  };
  const fields: Record<ClassObjectField, Word> = {
    name: statics.string(name),
    simpleName: statics.string(simpleName),
    isInterface: Number(type.kind === 'object' && type.class.isInterface),
    superclass: superclass && objectFor(superclass),
    interfaces: arrayFor('interfaces', interfaces.map(objectFor)),
    tables: arrayFor('tables', interfaces.map(tableFor)),
    element: element && statics.classObject(element),
    elementSize: element && statics.layouts.of(element).size,
  };

  const start = methodTableOffset(runtime);
  const words: Words = [[0, objectFor(classOfClasses(runtime))]];
  for (const role of Object.keys(fields) as ClassObjectField[]) {
    words.push([offsetOfField(runtime.classObjectField(role)), fields[role]]);
  }
  for (const [offset, target] of tables.get(null) ?? []) words.push([start + offset, target]);
  return constantOf(label, Math.max(start, endOf(words)), words);
}

function lineageOf(type: Type, runtime: ObjectRuntime): Lineage {
  if (type.kind === 'objectArray') {
    const root = runtime.root();
    return { superclass: root, interfaces: runtime.arrayInterfaces(), behavesAs: root };
  }
  if (type.kind !== 'object') return { superclass: null, interfaces: [], behavesAs: null };
  const above = ancestorsOf(type.class).slice(1);
  return {
    superclass: type.class.superclass()?.class ?? null,
    interfaces: above.filter((ancestor) => ancestor.isInterface),
    behavesAs: type.class,
  };
}

/** By interface, and under `null` the class's own. A slot that no call reads stays empty. */
function tablesOf(
  owner: ObjectClass | null,
  { dispatch, functionOf }: Statics,
): ReadonlyMap<ObjectClass | null, Words> {
  const tables = new Map<ObjectClass | null, Words>();
  for (const [called, target] of owner ? dispatch.targetsIn(owner) : []) {
    const table = cached(tables, called.owner.isInterface ? called.owner : null, () => []);
    const offset = WORD_BYTES * dispatch.model.tables.slotOf(called);
    table.push([offset, { kind: 'function', index: functionOf(target) }]);
  }
  return tables;
}
