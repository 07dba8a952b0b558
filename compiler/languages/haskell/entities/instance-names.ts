/**
 * GHC calls an instance `$f`, its class and its type constructor, and numbers those that clash in the
 * order in which it checks them: each straight after the group of declarations that completes what
 * it mentions, and the derived ones last.
 */
import type { Type } from '../../../core/types';
import { constructorName } from '../report/naming';
import { freeIn, namesIn } from '../syntax/variables';
import { Method } from './classes';
import { Constructor } from './data';
import { WrittenInstance, type InstanceItem } from './instances';
import type { Module } from './module';

/** As it goes into the name of an instance. */
export function headName(type: Type): string {
  if (type.kind === 'application') return headName(type.args[0]);
  return type.kind === 'function' ? 'FUN' : constructorName(type);
}

export function nameInstances(module: Module): Map<InstanceItem, string> {
  const turns = new Map(
    module
      .typeGroups()
      .flatMap(({ members }, turn) => members.map(({ name }) => [name, turn] as const)),
  );
  const turnOf = (instance: InstanceItem): number => {
    if (!(instance instanceof WrittenInstance)) return turns.size;
    const { head, context } = instance.syntax;
    const names = [head, ...context.assertions].flatMap((one) => [
      one.class,
      ...namesIn(one.type, 'constructor'),
    ]);
    // A constructor, field or method that its equations mention stands for its type or class.
    const inBody = instance.syntax.body.bindings.flatMap(freeIn).flatMap(({ text }) => {
      const value = module.values.get(text);
      if (value instanceof Constructor) return value.data.name;
      return value instanceof Method
        ? value.owner.name
        : ((value && module.fields.get(value)?.name) ?? []);
    });
    return Math.max(
      -1,
      ...[...names.map(({ text }) => text), ...inBody].map((text) => turns.get(text) ?? -1),
    );
  };

  const taken = new Set<string>();
  const inOrder = module
    .instances()
    .map((instance) => ({ instance, turn: turnOf(instance) }))
    .reverse()
    .sort((a, b) => a.turn - b.turn);
  return new Map(
    inOrder.map(({ instance }) => {
      const stem = `$f${instance.predicate.class.name}${headName(instance.predicate.type)}`;
      let name = stem;
      for (let number = 0; taken.has(name); number++) name = `${stem}${number}`;
      taken.add(name);
      return [instance, name];
    }),
  );
}
