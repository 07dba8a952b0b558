/** Reading `javap -p -v`: each method's casts, boxings and bytecode, and which are bridges. */
import type { ErasureFacts, MethodFacts } from '@specimen/compiler';
import type { BytecodeInstruction } from './javac-verdict';

export interface Disassembly {
  readonly facts: ErasureFacts;
  readonly code: Readonly<Record<string, readonly BytecodeInstruction[]>>;
}

const WRAPPER = 'java/lang/(?:Integer|Long|Short|Byte|Character|Boolean|Float|Double|Number)';
const BOXING = new RegExp(`^${WRAPPER}\\.valueOf:\\([IJSBCZFD]\\)`);
const UNBOXING = new RegExp(`^${WRAPPER}\\.[a-z]+Value:\\(\\)`);
const INSTRUCTION = /^ +(\d+): ([a-z]\w*)(?:[^/\n]*\/\/ (.*))?/gm;
const PRIMITIVES: Readonly<Record<string, string>> = {
  B: 'byte',
  C: 'char',
  D: 'double',
  F: 'float',
  I: 'int',
  J: 'long',
  S: 'short',
  Z: 'boolean',
};

export function readListing(listing: string): Disassembly {
  const methods: Record<string, MethodFacts> = {};
  const code: Record<string, BytecodeInstruction[]> = {};
  const bridges: ErasureFacts['bridges'][number][] = [];

  for (const unit of listing.split(/^Classfile /m).slice(1)) {
    const owner = withoutPackage(/this_class: .*\/\/ (\S+)/.exec(unit)?.[1] ?? '');
    const members = unit.slice(unit.indexOf('\n{\n') + 2, unit.lastIndexOf('\n}'));
    for (const member of members.split(/\n(?= {2}\S)/)) {
      const descriptor = /descriptor: (\(\S+)/.exec(member)?.[1];
      if (descriptor === undefined) continue;
      const method = `${owner}.${nameOf(member, descriptor)}`;
      const instructions = instructionsOf(member);
      const facts = factsOf(descriptor, instructions);
      if (/^ +flags: .*ACC_BRIDGE/m.test(member)) {
        bridges.push({ method, ...facts });
      } else {
        const key = method in methods ? method + descriptor : method;
        methods[key] = facts;
        code[key] = instructions;
      }
    }
  }
  return { facts: { methods, bridges }, code };
}

/** javap shows a constructor as the source does: it returns nothing, yet has no `void`. */
function nameOf(member: string, descriptor: string): string {
  const [, isVoid, name] = /^.*?(\bvoid )?([^\s(]+)\(/.exec(member) ?? [];
  if (name === undefined) return '<clinit>';
  return descriptor.endsWith(')V') && !isVoid ? '<init>' : name;
}

function instructionsOf(member: string): BytecodeInstruction[] {
  const table = Array.from(member.matchAll(/^ +line (\d+): (\d+)$/gm), ([, line, start]) => ({
    line: Number(line),
    start: Number(start),
  }));
  return Array.from(member.matchAll(INSTRUCTION), ([, offset, opcode = '', comment]) => ({
    line: table.findLast(({ start }) => start <= Number(offset))?.line ?? 0,
    opcode,
    operand: comment?.replace(/^(?:(?:Interface)?Method|Field|class) /, '') ?? null,
  }));
}

function factsOf(descriptor: string, instructions: readonly BytecodeInstruction[]): MethodFacts {
  const operandsOf = (prefix: string): string[] =>
    instructions.flatMap(({ opcode, operand }) => (opcode.startsWith(prefix) && operand) || []);
  const callees = operandsOf('invoke');
  return {
    descriptor,
    checkcasts: operandsOf('checkcast').map(spelled),
    boxes: callees.filter((callee) => BOXING.test(callee)).length,
    unboxes: callees.filter((callee) => UNBOXING.test(callee)).length,
  };
}

/** `java/lang/String` is `String`, and `"[[I"` is `int[][]`. */
function spelled(operand: string): string {
  const [, ranks = '', element = ''] = /^"?(\[*)([^"]*)/.exec(operand) ?? [];
  const name = ranks ? (PRIMITIVES[element] ?? element.slice(1, -1)) : element;
  return withoutPackage(name) + '[]'.repeat(ranks.length);
}

function withoutPackage(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1);
}
