/** Types as Java's source and its class files spell them. */
import { isCapture, isUnbounded } from '../../../classes/relations';
import type { ObjectClass } from '../../../core/objects';
import { ELISION, MAX_PARTS } from '../../../core/print-types';
import type { Type } from '../../../core/types';
import { present } from '../../../support';
import { primitiveOf } from './primitives';

export function showType(root: Type): string {
  let parts = 0;
  function show(type: Type): string {
    if (++parts > MAX_PARTS) return ELISION;
    switch (type.kind) {
      case 'variable':
        return isCapture(type) ? `capture of ${show(type.wildcard)}` : type.name;
      case 'object':
        return (
          type.class.name + (type.args.length > 0 ? `<${type.args.map(show).join(', ')}>` : '')
        );
      case 'objectArray':
        return `${show(type.args[0])}[]`;
      case 'wildcard':
        if (isUnbounded(type)) return '?';
        return `? ${type.side === 'upper' ? 'extends' : 'super'} ${show(type.args[0])}`;
      case 'intersection':
        return type.args.map(show).join(' & ');
      default:
        return primitiveOf(type)?.name ?? type.head;
    }
  }
  return show(root);
}

export function quoted(type: Type): string {
  return `\`${showType(type)}\``;
}

/** `Map$Entry`. */
export function binaryName({ runtimeName }: ObjectClass): string {
  return runtimeName.slice(runtimeName.lastIndexOf('.') + 1);
}

export function showErased(type: Type): string {
  if (type.kind === 'objectArray') return `${showErased(type.args[0])}[]`;
  return type.kind === 'object' ? binaryName(type.class) : showType(type);
}

export function descriptorOf(erased: Type): string {
  if (erased.kind === 'objectArray') return `[${descriptorOf(erased.args[0])}`;
  if (erased.kind === 'object') return `L${erased.class.runtimeName.replaceAll('.', '/')};`;
  return present(primitiveOf(erased), 'primitive').code;
}
