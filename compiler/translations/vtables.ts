/** The vtables that the lowered instances name, and the calls that they make through one. */
import type { Slot, VirtualCall, Vtable, Vtables } from '../api-vtables';
import { elementOf, type DynamicType, type Type } from '../core/types';
import { lineOf, positionOf, textOf, type Span } from '../diagnostics/source';
import type { MonoProgram } from '../languages/language';
import type { Compilation } from '../strategies/compilation';
import { WORD_BYTES } from '../strategies/lowering/objects/layout';
import { functionsIn, mapNeed, type NeedOf } from '../strategies/needs';
import type { Specialised } from '../strategies/specialise';
import type { Instance } from '../strategies/worklist';
import { at, cached, present, zip } from '../support';

export function vtablesOf(program: MonoProgram, { instances, compilation }: Specialised): Vtables {
  const written = instances.filter((instance) => instance.function.origin === 'program');
  return {
    tables: tablesOf(program, instances, compilation),
    calls: written
      .flatMap((instance) => callsOf(program, instance, compilation))
      .sort((left, right) => left.line - right.line || left.column - right.column),
  };
}

function dynamic(type: Type): DynamicType {
  return present(type.kind === 'dynamic' ? type : null, 'dynamic type');
}

function slotsOf(program: MonoProgram, type: DynamicType): Slot[] {
  return zip(type.interface.slots(), program.describeVtable(type).kinds).map(
    ([{ name }, kind], index) => ({ index, offset: WORD_BYTES * index, kind, name }),
  );
}

function tablesOf(
  program: MonoProgram,
  instances: readonly Instance[],
  compilation: Compilation,
): Vtable[] {
  const { world } = compilation;
  const found = new Map<string, { need: NeedOf<'vtable'>; lines: Set<number> }>();
  for (const instance of instances) {
    for (const wanted of compilation.bodyOf(instance).globals) {
      if (wanted.need.kind !== 'vtable' || wanted.reach !== 'emitted') continue;
      const need = mapNeed(wanted.need, world.closerFor(instance));
      const { lines } = cached(found, world.keyOf(need.types), () => ({
        need,
        lines: new Set<number>(),
      }));
      if (instance.function.origin === 'program') lines.add(lineOf(wanted.span));
    }
  }

  const close = world.closer(new Map());
  const labelOf = ({ of, types }: NeedOf<'code'>): string =>
    program.nameOf(world.targetOf(of, types.map(close))).label;
  return [...found.values()].map(({ need, lines }) => {
    const type = dynamic(at(need.types, 0));
    const functions = functionsIn(need);
    return {
      dynamicType: program.printType(type),
      trait: program.describeVtable(type).trait,
      concreteType: program.printType(at(need.types, 1)),
      slots: slotsOf(program, type).map((slot) => {
        const code = slot.kind === 'method' ? functions[slot.index] : null;
        return { ...slot, instance: code ? labelOf(code) : null };
      }),
      lines: [...lines].sort((left, right) => left - right),
    };
  });
}

/** In a generic body at a dynamic type, a method's call goes to code that only passes it to the vtable. */
function callsOf(program: MonoProgram, caller: Instance, compilation: Compilation): VirtualCall[] {
  const { world } = compilation;
  const within = (instance: Instance, span?: Span): VirtualCall[] =>
    compilation.bodyOf(instance).slotCalls.flatMap(({ node, reach }) => {
      const type = dynamic(elementOf(world.closerFor(instance)(node.object.type)));
      const slot = at(slotsOf(program, type), node.slot);
      if (reach !== 'emitted' || slot.kind !== 'method') return [];
      const place = span ?? node.span;
      const { label } = program.nameOf(caller);
      return [
        {
          caller: label,
          ...positionOf(place),
          text: textOf(place),
          dynamicType: program.printType(type),
          slot,
        },
      ];
    });

  const passedOn = caller.uses.filter(({ call, callee, emitted }) => {
    const [self] = call.callee.methodOf ? call.typeArgs : [];
    const isOnObject = self !== undefined && world.closerFor(caller)(self).kind === 'dynamic';
    return (
      emitted &&
      isOnObject &&
      callee.function.origin !== 'program' &&
      callee.function.methodOf === null
    );
  });
  return [...within(caller), ...passedOn.flatMap(({ callee, call }) => within(callee, call.span))];
}
