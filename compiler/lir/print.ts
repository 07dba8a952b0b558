import { at } from '../support';
import type {
  Datum,
  Address,
  Function,
  Global,
  Instruction,
  Module,
  Operand,
  Register,
  Symbol,
  Terminator,
} from './lir';
import { bitsOf, isFloat } from './values';

export function printModule(module: Module): string {
  const data = [
    ...module.data.map((datum, index) => `data${index} = ${printDatum(datum)}\n`),
    ...module.globals.map((global) => `${printGlobal(global, module)}\n`),
  ].join('');
  const functions = module.functions.flatMap((fn, index) =>
    module.unused?.has(index) ? [] : printFunction(fn, index === module.entry, module),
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
  const address = (place: Address): string => printAddress(place, module);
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
    case 'select': {
      const { to, condition, ifTrue, ifFalse } = instruction;
      return `${declare(to)} = select ${[condition, ifTrue, ifFalse].map(operand).join(', ')}`;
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
      const { to, callee, args, traceLines } = instruction;
      const name =
        typeof callee === 'number'
          ? at(module.functions, callee).name
          : `${operand(callee.pointer)} as ${callee.description}`;
      const traced = traceLines ? ` traced ${JSON.stringify(traceLines.join(''))}` : '';
      const call = `${instruction.isTail ? 'tail ' : ''}call ${name}(${args.map(operand).join(', ')})${traced}`;
      return to ? `${declare(to)} = ${call}` : call;
    }
    case 'trace':
      return `${declare(instruction.to)} = trace ${operand(instruction.buffer)}`;
    case 'count':
      return `count ${instruction.counter}`;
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

function printAddress({ base, offset }: Address, module: Module): string {
  const start = printBase(base, module);
  return offset === 0 ? `[${start}]` : `[${start} + ${offset}]`;
}

function printBase(base: Address['base'], module: Module): string {
  if (base.kind === 'register') return operand(base);
  if (base.kind === 'slot' || base.kind === 'data') return `${base.kind}${base.index}`;
  return printSymbol(base, module);
}

function printSymbol({ kind, index }: Symbol, module: Module): string {
  return `@${kind === 'global' ? at(module.globals, index).name : at(module.functions, index).name}`;
}

function printGlobal(global: Global, module: Module): string {
  if (global.kind === 'variable') return `variable @${global.name}: ${global.size} bytes`;
  const contents = printContents(global, (target: Symbol) => printSymbol(target, module));
  return `constant @${global.name} = ${contents}`;
}

function printDatum(datum: Datum): string {
  return printContents(datum, (target: Datum) => `&${printDatum(target)}`);
}

function printContents<Target>(
  contents: { bytes: Uint8Array; pointers: readonly { offset: number; target: Target }[] },
  printTarget: (target: Target) => string,
): string {
  const { bytes, pointers } = contents;
  const targets = pointers.map(({ offset, target }) => `${offset}: ${printTarget(target)}`);
  return quoteBytes(bytes) + (targets.length > 0 ? ` with [${targets.join(', ')}]` : '');
}
