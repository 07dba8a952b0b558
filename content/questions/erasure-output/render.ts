/** Writes a plan as Java, and finds its statements in the text again. */
import {
  javaProgram,
  mentioned,
  method,
  println,
  variableFor,
  type Declarations,
} from '../../kit/java/source';
import { at } from '../../kit/lists';
import { block, lineOf, type Lines } from '../../kit/source';
import { evaluate, JOINED_WORD, type Belief } from './evaluate';
import {
  GUEST,
  ladderOf,
  type Answer,
  type Callee,
  type Helper,
  type Plan,
  type Statement,
  type Value,
} from './model';

/** What the methods that make an unchecked conversion do. */
const SNEAK = `items.add(${GUEST});`;
const SLIP = `items.add((T) ${GUEST});`;
const FORCE = `return (T) ${GUEST};`;

const UNCHECKED: Declarations = {
  sneak: method(`static void sneak(List items, Object ${GUEST})`, SNEAK),
  slip: method(`static <T> void slip(List<T> items, Object ${GUEST})`, SLIP),
  force: method(`static <T> T force(Object ${GUEST})`, FORCE),
};

export function render(plan: Plan): string {
  const { family } = plan;
  const [service, provider] = [family.service, at(family.providers, 0)];
  const statements = plan.main.flatMap((statement) => linesOf(plan, statement));
  const receivers = mentioned(
    {
      [variableFor(provider)]: [`${provider} ${variableFor(provider)} = new ${provider}();`],
      [variableFor(service)]: [
        `${service}<${family.base}> ${variableFor(service)} = ${variableFor(provider)};`,
      ],
    },
    statements,
  );
  const overloads = plan.overloads.flatMap((type) =>
    printer(plan, `static void ${at(family.actions, 0)}`, type),
  );
  const helpers = mentioned(
    {
      ...Object.fromEntries(plan.helpers.map((helper) => [helper.name, helperOf(plan, helper)])),
      ...UNCHECKED,
    },
    statements,
  );
  return javaProgram(
    classesOf(plan),
    [...overloads, ...helpers.flat()],
    [...receivers.flat(), ...statements],
  );
}

function classesOf(plan: Plan): Declarations {
  const { base, kinds, service, providers, dealings } = plan.family;
  const [provider, head] = [at(providers, 0), `void ${dealings[1]}`];
  const named = (name: string, clause: string): [string, Lines] => [
    name,
    block(
      `class ${name}${clause}`,
      method('public String toString()', `return "${name.toLowerCase()}";`),
    ),
  ];
  return {
    ...Object.fromEntries([
      named(base, ''),
      ...kinds.map((kind) => named(kind, ` extends ${base}`)),
    ]),
    [service]: block(`class ${service}<T>`, printer(plan, head, 'T')),
    [provider]: block(`class ${provider} extends ${service}<${base}>`, [
      ...printer(plan, head, kinds[0]),
      ...(plan.isOverridden ? printer(plan, head, base) : []),
    ]),
  };
}

/** A method that prints the verb for its parameter's type, and then its argument. */
function printer({ family }: Plan, head: string, type: string): Lines {
  const verb = at(family.verbs, ladderOf(family).indexOf(type));
  return method(`${head}(${type} it)`, println(`"${verb} " + it`));
}

function helperOf(plan: Plan, { name, bound, body }: Helper): Lines {
  const variable = bound === 'Object' ? '<T>' : `<T extends ${bound}>`;
  const parameter = body.kind === 'loop' ? `List<T> ${plan.family.group}` : `T ${GUEST}`;
  return method(`static ${variable} void ${name}(${parameter})`, ...linesOf(plan, body));
}

export function linesOf(plan: Plan, statement: Statement): Lines {
  const { group, kinds } = plan.family;
  switch (statement.kind) {
    case 'declare':
      return [`${statement.type} ${statement.name} = ${valueOf(plan, statement.value)};`];
    case 'call':
      return [callOf(plan, statement.callee, valueOf(plan, statement.value))];
    case 'loop':
      return block(
        `for (${statement.type} ${statement.name} : ${group})`,
        linesOf(plan, statement.body),
      );
    case 'pass-list':
      return [`${statement.helper.name}(${group});`];
    case 'fill': {
      const [declaration, first] = [`List<${kinds[0]}> ${group}`, `new ${kinds[0]}()`];
      if (statement.isCopy) return [`${declaration} = new ArrayList<>(List.of(${first}));`];
      return [`${declaration} = new ArrayList<>();`, `${group}.add(${first});`];
    }
    case 'pollute': {
      const intruder = valueOf(plan, { kind: 'new', type: plan.intruder });
      if (statement.how === 'alias') return [`List raw = ${group};`, `raw.add(${intruder});`];
      return [`${statement.how === 'cast' ? 'slip' : 'sneak'}(${group}, ${intruder});`];
    }
  }
}

function callOf({ family }: Plan, callee: Callee, value: string): string {
  switch (callee.kind) {
    case 'overloads':
      return `${at(family.actions, 0)}(${value});`;
    case 'helper':
      return `${callee.helper.name}(${value});`;
    case 'service':
      return `${variableFor(family.service)}.${family.dealings[1]}(${value});`;
    case 'provider':
      return `${variableFor(at(family.providers, 0))}.${family.dealings[1]}(${value});`;
    case 'joined':
      return println(`"${JOINED_WORD} " + ${value}`);
    case 'described':
      return println(`${value}.toString()`);
  }
}

function valueOf(plan: Plan, value: Value): string {
  switch (value.kind) {
    case 'new':
      return value.type === 'String' ? `"${at(plan.family.words, 0)}"` : `new ${value.type}()`;
    case 'variable':
      return value.name;
    case 'element':
      return `${plan.family.group}.get(${value.index})`;
    case 'forced':
      return `force(${valueOf(plan, { kind: 'new', type: value.type })})`;
  }
}

/** No two statements of a program start with the same line. */
export function firstLineOf(plan: Plan, source: string, statement: Statement): number {
  return lineOf(source, `  ${at(linesOf(plan, statement), 0)}`);
}

export function answerOf(plan: Plan, source: string, belief: Belief | null): Answer {
  const events = evaluate(plan, belief);
  const output = events.flatMap(({ printed }) => printed);
  const { thrownAt, isThrownWithin } = at(events, -1);
  if (!thrownAt) return { output, throwsAt: null };
  if (!isThrownWithin) return { output, throwsAt: firstLineOf(plan, source, thrownAt) };
  const writes = { alias: 'raw.add(', parameter: SNEAK, cast: SLIP };
  return {
    output,
    throwsAt: lineOf(source, thrownAt.kind === 'pollute' ? writes[thrownAt.how] : FORCE),
  };
}
