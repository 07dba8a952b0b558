/**
 * The contents of a class object: what the prelude reads of a type, and its method tables.
 *
 * Where types are not reified, a strategy may still give each instantiation its own class object, for
 * its own methods. That is a subclass of the raw class, which is all that the program ever sees.
 */
import type { ClassObjectField } from '../../../core/objects';
import { printType } from '../../../core/print-types';
import { parentsOf, rawType, seenFrom } from '../../../core/subtyping';
import type { ObjectType, Type } from '../../../core/types';
import type * as lir from '../../../lir/lir';
import { cached, reachable } from '../../../support';
import { constantOf, endOf, type Constant, type Word, type Words } from './constants';
import { positionOf } from './invoke';
import { classOfClasses, ELEMENTS_OFFSET, WORD_BYTES } from './layout';
import { ancestorsOf } from './method-tables';
import type { Statics } from './statics';

interface Lineage {
  readonly superclass: Type | null;
  readonly interfaces: readonly Type[];
  /** The class whose methods its objects have. */
  readonly behavesAs: ObjectType | null;
}

/** By the symbol that a call searches for, and under `null` the class's own. */
type Tables = Map<lir.Symbol | null, { readonly name: string; readonly words: Words }>;

export function classObjectOf(type: Type, statics: Statics): Constant {
  const { section, unit } = statics;
  const { runtime } = statics.dispatch.model;
  const label = `${printType(type)}.class`;
  const { superclass, interfaces, behavesAs } = lineageOf(type, statics);
  const tables = tablesOf(behavesAs, statics);
  const searched = [
    ...new Set([...interfaces.map((one) => statics.classObject(one)), ...tables.keys()]),
  ].filter((key) => key !== null);
  const element = type.kind === 'objectArray' ? type.args[0] : null;
  const { name, simpleName } = runtime.namesOf(type);

  const tableFor = (key: lir.Symbol): Word => {
    const table = tables.get(key);
    if (!table) return null;
    return section.add(constantOf(`${label} as ${table.name}`, endOf(table.words), table.words));
  };
  const arrayFor = (role: ClassObjectField, items: readonly Word[]): lir.Symbol => {
    const words: Words = items.map((item, index) => [ELEMENTS_OFFSET + WORD_BYTES * index, item]);
    const field = runtime.classObjectField(role);
    return section.add(statics.arrayIn(label, field, items.length, words));
  };
  const fields: [ClassObjectField, Word][] = [
    ['name', statics.string(name)],
    ['simpleName', statics.string(simpleName)],
    ['isInterface', Number(type.kind === 'object' && type.class.isInterface)],
    ['superclass', superclass && statics.classObject(superclass)],
    ['interfaces', arrayFor('interfaces', searched)],
    ['tables', arrayFor('tables', searched.map(tableFor))],
    ['element', element && statics.classObject(element)],
    ['elementSize', element && unit.layouts.of(element).size],
  ];
  if (!runtime.reification) {
    fields.push([
      'declared',
      statics.classObject(type.kind === 'object' ? rawType(type.class) : type),
    ]);
  }

  const start = unit.objectLayouts.methodTableOffset(runtime);
  const words: Words = [[0, statics.classObject(rawType(classOfClasses(runtime)))]];
  for (const [role, value] of fields) {
    words.push([unit.objectLayouts.offsetOf(runtime.classObjectField(role)), value]);
  }
  for (const [offset, target] of tables.get(null)?.words ?? []) {
    words.push([start + offset, target]);
  }
  return constantOf(label, Math.max(start, endOf(words)), words);
}

function lineageOf(type: Type, statics: Statics): Lineage {
  const { runtime, reification } = statics.dispatch.model;
  if (type.kind === 'objectArray') {
    if (reification) return lineageOf(statics.dispatch.behaviourOf(type), statics);
    const root = rawType(runtime.root());
    return {
      superclass: root,
      interfaces: runtime.arrayInterfaces().map(rawType),
      behavesAs: root,
    };
  }
  if (type.kind !== 'object') return { superclass: null, interfaces: [], behavesAs: null };

  const declared = type.class.superclass();
  const above = ancestorsOf(type.class)
    .slice(1)
    .filter((one) => one.isInterface);
  if (!reification) {
    const superclass = type.args.length > 0 ? type.class : declared?.class;
    return {
      superclass: superclass ? rawType(superclass) : null,
      interfaces: above.map(rawType),
      behavesAs: type,
    };
  }

  const parents = (one: Type): Type[] =>
    one.kind === 'object'
      ? parentsOf(one.class).map((parent) => statics.dispatch.classFor(seenFrom(one, parent)))
      : [];
  const isAbove = (one: Type): one is ObjectType =>
    one.kind === 'object' && above.includes(one.class);
  // By variance it may have endlessly many more. Only those that some code asks about matter.
  const tested = above.length > 0 ? [...statics.tested] : [];
  const variants = tested.filter((one) => isAbove(one) && reification.isSubtype(type, one));
  return {
    superclass: declared && seenFrom(type, declared),
    interfaces: [...[...reachable(parents(type), parents)].filter(isAbove), ...variants],
    behavesAs: type,
  };
}

/** A slot that no call reads stays empty. */
function tablesOf(owner: ObjectType | null, { dispatch, section }: Statics): Tables {
  const tables: Tables = new Map();
  for (const { call, target } of owner ? dispatch.entriesIn(owner) : []) {
    const { key, slot } = positionOf(call, dispatch.model);
    const name = key?.kind === 'selector' ? call.method.name : call.method.owner.name;
    const { words } = cached(tables, key && section.symbolOf(key), () => ({ name, words: [] }));
    const offset = WORD_BYTES * slot;
    if (!words.some(([taken]) => taken === offset)) words.push([offset, section.entryOf(target)]);
  }
  return tables;
}
