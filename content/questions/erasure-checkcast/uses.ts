/** The things that a program does with a generic value: one for each context that javac tells apart. */
import { println, variableFor } from '../../kit/java/source';
import { at } from '../../kit/lists';
import { block, type Lines } from '../../kit/source';
import { place } from './places';
import { get, type Scene } from './scene';

export type Use = (scene: Scene) => Lines;

const CONDITION = 'args.length > 0';

export function variable(scene: Scene): Lines {
  const type = scene.random.pick(scene.ladder);
  return [scene.declare(type, scene.valueFor(type))];
}

function dropped({ boxes, random }: Scene): Lines {
  return [`${get(random.pick([boxes.kind, boxes.kind, boxes.base]))};`];
}

function parameter(scene: Scene): Lines {
  const rung = scene.random.between(0, 2);
  const [type, verb] = [at(scene.ladder, rung), at(scene.family.verbs, rung)];
  const name = type === 'Object' ? 'item' : variableFor(type);
  scene.helper(verb, `void ${verb}(${type} ${name})`, println(name));
  return [`${verb}(${scene.valueFor(type)});`];
}

function receiver(scene: Scene): Lines {
  const { measure } = scene.family;
  if (scene.random.chance(0.4)) {
    return [scene.declare('String', `${scene.value().text}.toString()`, 'text')];
  }
  return [scene.declare('int', `${scene.valueFor(scene.base)}.${measure}()`, measure)];
}

function tested(scene: Scene): Lines {
  const { text, type } = scene.value();
  return type === scene.kind
    ? [scene.declare('boolean', `${text} != null`, 'full')]
    : [scene.declare('boolean', `${text} instanceof ${scene.kind}`, `is${scene.kind}`)];
}

function returned(scene: Scene): Lines {
  const type = scene.random.pick(scene.ladder);
  scene.helper('unpack', `${type} unpack(Box<${scene.kind}> box)`, `return ${get('box')};`);
  return [scene.declare(type, `unpack(${scene.boxes.kind})`)];
}

/** A box is never given what was just read from it. */
function stored(scene: Scene, write: (box: string, value: string) => string): Lines {
  const rung = scene.random.between(0, 2);
  const box = at([scene.boxes.kind, scene.boxes.base, 'objectBox'], rung);
  for (;;) {
    const value = scene.valueFor(at(scene.ladder, rung));
    if (!value.includes(box)) return [write(box, value)];
  }
}

function genericParameter(scene: Scene): Lines {
  return stored(scene, (box, value) => `${box}.set(${value});`);
}

function fieldWrite(scene: Scene): Lines {
  return stored(scene, (box, value) => `${box}.value = ${value};`);
}

function printed(scene: Scene): Lines {
  const { random } = scene;
  const [label, value] = random.pick([
    ['name', get('nameBox')],
    ['name', get('nameBox')],
    ['count', get('countBox')],
    ['found', scene.value().text],
  ] as const);
  return [println(random.chance(0.7) ? `"${label} " + ${value}` : value)];
}

function loop(scene: Scene): Lines {
  const [type, name, list] = scene.random.chance(0.25)
    ? ['int', 'size', 'sizes']
    : [scene.random.pick(scene.ladder), scene.role(), scene.family.group];
  return block(`for (${type} ${place('', name)} : ${list})`, [println(name)]);
}

function primitive(scene: Scene): Lines {
  const count = get('countBox');
  const [type, value, name] = scene.random.pick([
    ['int', count, 'count'],
    ['long', count, 'count'],
    ['int', `${count} * 2`, 'twice'],
    ['boolean', `${count} == 1`, 'single'],
    ['boolean', `${count} < 3`, 'few'],
  ] as const);
  return [scene.declare(type, value, name)];
}

function written(scene: Scene): Lines {
  const { kind, base, random } = scene;
  return random.chance(0.7)
    ? [scene.declare(kind, `(${kind}) ${scene.value(base, 'Object').text}`)]
    : [scene.declare('Object', `(Object) ${scene.value(kind).text}`)];
}

function genericMethod(scene: Scene): Lines {
  const type = scene.random.pick(scene.ladder);
  scene.helper('keep', '<T> T keep(T item)', 'return item;');
  return [scene.declare(type, place('', 'keep', `(${scene.value(scene.kind).text})`))];
}

function twoArguments(scene: Scene): Lines {
  const both = scene.random.shuffle([scene.value(scene.kind).text, get(scene.boxes.sibling)]);
  const type = scene.random.pick([scene.base, 'Object']);
  scene.helper('first', '<T> T first(T left, T right)', 'return left;');
  return [scene.declare(type, place('', 'first', `(${both.join(', ')})`))];
}

function conditional(scene: Scene): Lines {
  const { random, boxes } = scene;
  if (random.chance(0.35)) {
    const other = random.pick([get('limitBox'), '0']);
    return [scene.declare('Object', `${CONDITION} ? ${get('countBox')} : ${other}`, 'amount')];
  }
  const arms = random.shuffle([scene.value(scene.kind).text, get(boxes.sibling)]);
  return [scene.declare(random.pick([scene.base, 'Object']), `${CONDITION} ? ${arms.join(' : ')}`)];
}

function switched(scene: Scene): Lines {
  const arms = [`case 0 -> ${get('nameBox')};`, `default -> ${get('noteBox')};`];
  const value = block('switch (args.length)', arms).join('\n');
  return scene.declare(scene.random.pick(['Object', 'String']), value, 'title').split('\n');
}

function indexed(scene: Scene): Lines {
  return [scene.declare(scene.random.pick(scene.ladder), `${place('row.', 'items')}[0]`)];
}

function returnedAsVariable(scene: Scene): Lines {
  const bound = scene.random.pick(['', ` extends ${scene.base}`, ` extends ${scene.base}`]);
  scene.helper('unwrap', `<T${bound}> T unwrap(Box<T> box)`, `return ${get('box')};`);
  const call = place('', 'unwrap', `(${scene.boxes.kind})`);
  return [scene.declare(scene.random.pick(scene.ladder), call)];
}

function laterBound(scene: Scene): Lines {
  const { ability, measure, actions } = scene.family;
  const name = scene.random.pick(actions);
  const member = scene.random.chance(0.75) ? ability[1] : measure;
  const header = `<T extends ${scene.base} & ${ability[0]}> void ${name}(Box<T> box)`;
  scene.helper(name, header, println(`${get('box')}.${member}()`));
  return [`${name}(${scene.boxes.kind});`];
}

function updated({ random }: Scene): Lines {
  return [`${place('countBox.', 'value')} += ${random.between(2, 5)};`];
}

export const PLAIN_USES: readonly Use[] = [
  variable,
  dropped,
  parameter,
  receiver,
  tested,
  returned,
];

export const SUBTLE_USES: readonly Use[] = [
  genericParameter,
  fieldWrite,
  printed,
  loop,
  primitive,
  written,
  genericMethod,
];

export const INTRICATE_USES: readonly Use[] = [
  twoArguments,
  conditional,
  switched,
  indexed,
  returnedAsVariable,
  laterBound,
  updated,
];
