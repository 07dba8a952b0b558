import { at } from '../support';
import type {
  Datum,
  Address,
  Function,
  Instruction,
  Module,
  Operand,
  Register,
  Terminator,
} from './lir';
import { bitsOf, isFloat } from './values';

export function printModule(module: Module): string {
  const data = module.data.map((datum, index) => `data${index} = ${printDatum(datum)}\n`).join('');
  const functions = module.functions.map((fn, index) =>
    printFunction(fn, index === module.entry, module),
  );
  return (data ? [data, ...functions] : functions).join('\n');
}

const ESCAPES: Readonly<Record<string, string>> = { '\n': '\\n', '"': '\\"', '\\': '\\\\' };

/** A string literal in which every byte that is not printable ASCII is escaped. */
export function quoteBytes(bytes: Uint8Array): string {
  const characters = Array.from(bytes, (byte) => {
    const character = String.fromCharCode(byte);
    const isPrintable = byte >= 0x20 && byte < 0x7f;
    return (
      ESCAPES[character] ?? (isPrintable ? character : `\\x${byte.toString(16).padStart(2, '0')}`)
    );
  });
  return `"${characters.join('')}"`;
}

function printFunction(fn: Function, isEntry: boolean, module: Module): string {
  const parameters = fn.parameters.map(declare).join(', ');
  const result = fn.result ? ` -> ${fn.result}` : '';
  return [
    `${isEntry ? 'entry ' : ''}function ${fn.name}(${parameters})${result} {`,
    ...fn.slots.map((size, index) => `  slot${index}: ${size} bytes`),
    ...fn.blocks.flatMap((block, index) => [
      `b${index}:`,
      ...block.instructions.map((instruction) => `  ${printInstruction(instruction, module)}`),
      `  ${printTerminator(block.terminator)}`,
    ]),
    '}\n',
  ].join('\n');
}

function printInstruction(instruction: Instruction, module: Module): string {
  switch (instruction.kind) {
    case 'copy':
      return `${declare(instruction.to)} = ${operand(instruction.from)}`;
    case 'unary':
      return `${declare(instruction.to)} = ${instruction.operator} ${operand(instruction.from)}`;
    case 'binary':
    case 'compare':
    case 'overflows': {
      const { kind, operator, to, left, right, signed } = instruction;
      const name = kind === 'overflows' ? `overflows.${operator}` : operator;
      const sign = isFloat(left.type) || SIGNLESS.has(name) ? '' : signSuffix(signed);
      return `${declare(to)} = ${name}${sign} ${operand(left)}, ${operand(right)}`;
    }
    case 'convert': {
      const { to, from, signed } = instruction;
      const sign = isFloat(from.type) && isFloat(to.type) ? '' : signSuffix(signed);
      return `${declare(to)} = convert${sign} ${operand(from)}`;
    }
    case 'bitcast':
      return `${declare(instruction.to)} = bitcast ${operand(instruction.from)}`;
    case 'address':
      return `${declare(instruction.to)} = address ${address(instruction.of)}`;
    case 'load':
      return `${declare(instruction.to)} = load ${address(instruction.from)}`;
    case 'store':
      return `store ${address(instruction.to)}, ${operand(instruction.from)}`;
    case 'move': {
      const { to, from, size } = instruction;
      return `move ${address(to)}, ${address(from)}, ${operand(size)}`;
    }
    case 'call': {
      const { to, callee, args } = instruction;
      const call = `call ${at(module.functions, callee).name}(${args.map(operand).join(', ')})`;
      return to ? `${declare(to)} = ${call}` : call;
    }
    case 'allocate':
      return `${declare(instruction.to)} = allocate ${operand(instruction.size)}`;
    case 'write': {
      const { stream, from, size } = instruction;
      return `write ${stream}, ${address(from)}, ${operand(size)}`;
    }
  }
}

const SIGNLESS = new Set(['add', 'sub', 'mul', 'and', 'or', 'xor', 'shl', 'eq', 'ne']);

function signSuffix(signed: boolean): string {
  return signed ? '.s' : '.u';
}

function printTerminator(terminator: Terminator): string {
  switch (terminator.kind) {
    case 'jump':
      return `jump b${terminator.target}`;
    case 'branch':
      return `branch ${operand(terminator.condition)}, b${terminator.ifTrue}, b${terminator.ifFalse}`;
    case 'return':
      return terminator.value ? `return ${operand(terminator.value)}` : 'return';
    case 'fail':
      return `fail ${JSON.stringify(terminator.message)}`;
  }
}

function declare(register: Register): string {
  return `%${register.id}: ${register.type}`;
}

function operand(value: Operand): string {
  switch (value.kind) {
    case 'register':
      return `%${value.id}`;
    case 'int':
      return `${bitsOf(value)}_${value.type}`;
    case 'float':
      return `${Object.is(value.value, -0) ? '-0' : value.value}_${value.type}`;
  }
}

function address({ base, offset }: Address): string {
  const start = base.kind === 'register' ? operand(base) : `${base.kind}${base.index}`;
  return offset === 0 ? `[${start}]` : `[${start} + ${offset}]`;
}

function printDatum({ bytes, pointers }: Datum): string {
  const targets = pointers.map(({ offset, target }) => `${offset}: &${printDatum(target)}`);
  return quoteBytes(bytes) + (targets.length > 0 ? ` with [${targets.join(', ')}]` : '');
}
