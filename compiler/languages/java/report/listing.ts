/**
 * The source as it reads after erasure: without type arguments, with bounds for variables, and with
 * each cast, boxing and bridge written in. Comments and layout stay, so it can stand beside the source.
 */
import type { ErasedLine, ErasureMark } from '../../../api-erasure';
import type { Expression, ExpressionOf } from '../../../core/expressions';
import type { Method } from '../../../core/objects';
import { erasureOf } from '../../../core/subtyping';
import { UNIT, type Type } from '../../../core/types';
import { lineOf, lineText, textOf, type Span } from '../../../diagnostics/source';
import { bridgeDecisionsOf, type BridgeDecision } from '../../../strategies/erasure/bridges';
import { eraseMethod } from '../../../strategies/erasure/erase';
import { cached } from '../../../support';
import { plain, Rewriter, type Part as AnyPart } from '../../rewriter';
import type { JavaClass } from '../symbols/class';
import { JavaMethod } from '../symbols/members';
import { showType } from '../symbols/naming';
import type { JavaUnit, LoopTypes } from '../symbols/unit';
import type * as ast from '../syntax/ast';
import { parametersOf } from './signatures';

type Part = AnyPart<ErasureMark>;
type Edits = Rewriter<ErasureMark>;
type Insertion = ExpressionOf<'cast' | 'boxing'>;
type Wrapping = readonly [before: Part[], after: Part[]];
type SitesOf = (method: Method) => readonly Expression[];

const INDENT = '    ';

export function listingOf(unit: JavaUnit, sitesOf: SitesOf): ErasedLine[] {
  const { text } = unit.syntax.source;
  const edits = new Rewriter<ErasureMark>(text);
  for (const { start, end } of unit.syntax.genericLists) {
    const standsAlone = /\s/.test(text.charAt(start - 1)) && text.charAt(end) === ' ';
    edits.remove(start, standsAlone ? end + 1 : end);
  }

  const insertions = insertionsOf(unit, sitesOf);
  const hidden = new Map<number, Insertion[]>();
  for (const site of insertions.filter(
    ({ context }) => context === 'loop-variable' || context === 'update',
  )) {
    cached(hidden, site.span.start, () => []).push(site);
  }
  for (const [loop, types] of unit.loops) {
    spellLoop(edits, loop, types, hidden.get(loop.variable.name.span.start));
  }
  for (const [span, variable] of unit.variableUses) {
    edits.replace(span, [{ text: showErased(variable), mark: 'erased' }]);
  }

  const updates = new Map([...unit.updates].map((node) => [node.span, node]));
  const oldValues = new Set(
    [...unit.updates].flatMap((node) => oldValueOf(node, hidden.get(node.target.span.start)) ?? []),
  );
  const selected = new Set<Expression>(
    insertions.flatMap((one) =>
      one.kind === 'boxing' && one.direction === 'unbox' ? partsOf(one) : [],
    ),
  );
  for (const site of insertions) {
    if (site.context === 'loop-variable' || oldValues.has(site)) continue;
    const update = site.kind === 'boxing' && site.context === 'update' && updates.get(site.span);
    if (update) {
      spellUpdate(edits, update, site, oldValueOf(update, hidden.get(update.target.span.start)));
    } else {
      edits.wrap(site.span, ...wrappingOf(site, selected.has(site) || isSelectedFrom(site.span)));
    }
  }
  for (const owner of unit.classes()) addBridges(edits, owner, sitesOf);
  return edits.lines('bridge');
}

function showErased(type: Type): string {
  return showType(erasureOf(type));
}

/** Inner ones first. A field's initialiser is in several constructors, but in the source only once. */
function insertionsOf(unit: JavaUnit, sitesOf: SitesOf): Insertion[] {
  const owners = new Map<number, Method>();
  const isInserted = (site: Expression): site is Insertion =>
    (site.kind === 'boxing' || (site.kind === 'cast' && site.isChecked)) &&
    site.context !== 'written';
  return unit
    .classes()
    .flatMap((owner) => owner.methods())
    .flatMap((method) =>
      sitesOf(method)
        .filter(isInserted)
        .filter(({ span }) => cached(owners, span.start, () => method) === method),
    );
}

/** What an unboxing calls its method on. */
function partsOf({ value }: Insertion): readonly Expression[] {
  return value.kind === 'invoke' ? value.args : [];
}

function isSelectedFrom({ source, end }: Span): boolean {
  return /^\s*[.[]/.test(source.text.slice(end, end + 80));
}

/** Whether a dot or a cast would bind to only a part of this text. */
function isLoose(value: Expression): boolean {
  if (value.kind === 'cast') {
    return value.context === 'written' || (!value.isChecked && isLoose(value.value));
  }
  if (value.kind === 'sequence') {
    return value.effects.some(({ kind }) => kind === 'assign' || kind === 'member');
  }
  if (value.kind === 'member' || value.kind === 'element') return value.value !== null;
  return value.kind === 'if' || value.kind === 'labelled';
}

function wrappingOf(site: Insertion, isSelected: boolean): Wrapping {
  const mark = site.kind === 'cast' ? 'cast' : site.direction;
  const around = (before: string, after: string): Wrapping => [
    [{ text: before, mark }],
    [{ text: after, mark }],
  ];
  if (site.kind === 'cast') {
    const [open, close] = site.value.kind !== 'cast' && isLoose(site.value) ? ['(', ')'] : ['', ''];
    const cast = `(${showType(site.target)}) ${open}`;
    return isSelected ? around(`(${cast}`, `${close})`) : around(cast, close);
  }
  if (site.direction === 'box') return around(`${showType(site.type)}.valueOf(`, ')');
  const call = `.${showType(site.type)}Value()`;
  return partsOf(site).some(isLoose) ? around('(', `)${call}`) : around('', call);
}

function wrapAll(text: string, sites: readonly Insertion[]): Part[] {
  return sites.reduce<Part[]>(
    (inner, site, index) => {
      const [before, after] = wrappingOf(site, sites[index + 1]?.kind === 'boxing');
      return [...before, ...inner, ...after];
    },
    [plain(text)],
  );
}

function indentOf(span: Span): string {
  return /^[ \t]*/.exec(lineText(span.source, lineOf(span)))?.[0] ?? '';
}

/** `for (Dog dog : dogs) {` becomes `for (Object nextDog : dogs) { Dog dog = (Dog) nextDog;`. */
function spellLoop(
  edits: Edits,
  loop: ast.StatementOf<'forEach'>,
  types: LoopTypes,
  sites: readonly Insertion[] = [],
): void {
  if (sites.length === 0) return;
  const { name, type } = loop.variable;
  const { span } = loop.body;
  const next = `next${name.text.charAt(0).toUpperCase()}${name.text.slice(1)}`;
  edits.replace({ start: type.span.start, end: name.span.end }, [
    plain(`${showErased(types.item)} ${next}`),
  ]);

  const declaration = [
    plain(`${showErased(types.variable)} ${name.text} = `),
    ...wrapAll(next, sites),
    plain(';'),
  ];
  if (loop.body.kind !== 'block' || !textOf(span).startsWith('{')) {
    edits.wrap(span, [plain('{ '), ...declaration, plain(' ')], [plain(' }')]);
    return;
  }
  const gap = /^\{[ \t]*\r?\n/.test(textOf(span)) ? `\n${indentOf(loop.span)}${INDENT}` : ' ';
  edits.insert(span.start + 1, [plain(gap), ...declaration]);
}

/** The first of the two casts of `box.value++`. */
function oldValueOf(
  node: ast.ExpressionOf<'assign' | 'step'>,
  sites: readonly Insertion[] = [],
): Insertion | undefined {
  return node.kind === 'step' && !node.isPrefix
    ? sites.find(({ kind }) => kind === 'cast')
    : undefined;
}

/** `count += 1` becomes `count = Integer.valueOf(count.intValue() + 1)`. */
function spellUpdate(
  edits: Edits,
  node: ast.ExpressionOf<'assign' | 'step'>,
  box: Insertion,
  oldValue: Insertion | undefined,
): void {
  const { anchor, target } = node;
  if (node.kind === 'step') {
    edits.remove(anchor.start, anchor.end);
    edits.wrap(target.span, [], [plain(` ${node.operator} 1`)]);
  } else {
    edits.remove(anchor.end - 1, anchor.end);
    const isLooser = ['binary', 'conditional', 'assign'].includes(node.value.kind);
    if (isLooser) edits.wrap(node.value.span, [plain('(')], [plain(')')]);
  }
  const [before, after] = wrappingOf(box, false);
  const name = textOf(target.span);
  const old = oldValue
    ? [plain('/* old value: '), ...wrapAll(name, [oldValue]), plain(' */ ')]
    : [];
  edits.wrap(node.span, [...old, plain(`${name} = `), ...before], after);
}

function addBridges(edits: Edits, owner: JavaClass, sitesOf: SitesOf): void {
  const { span } = owner.syntax;
  const indent = indentOf(span);
  const parts = bridgeDecisionsOf(owner).flatMap((decision) =>
    decision.bridge
      ? spellBridge(decision.bridge, decision, sitesOf(decision.bridge), indent + INDENT)
      : [],
  );
  if (parts.length === 0) return;
  const closing = span.end - 1;
  const lineStart = span.source.text.lastIndexOf('\n', closing) + 1;
  const isAlone = span.source.text.slice(lineStart, closing).trim() === '';
  edits.insert(
    isAlone ? lineStart : closing,
    isAlone ? parts : [plain('\n'), ...parts, plain(indent)],
  );
}

function spellBridge(
  bridge: Method,
  { implementation }: BridgeDecision,
  sites: readonly Expression[],
  indent: string,
): Part[] {
  const code = (text: string): Part => ({ text, mark: 'bridge' });
  const castOf = (value: Expression | undefined): Part[] =>
    value?.kind === 'cast' && value.isChecked
      ? [{ text: `(${showType(value.target)}) `, mark: 'cast' }]
      : [];
  const names =
    implementation instanceof JavaMethod
      ? implementation.syntax.parameters.map(({ name }) => name.text)
      : [];
  const parameters = parametersOf(bridge).map((type, index) => `${showType(type)} ${names[index]}`);
  const { result } = bridge.signature();
  const isOpen = implementation instanceof JavaMethod && implementation.access !== 'package';
  const access = isOpen ? `${implementation.access} ` : '';
  const call = sites.find((site) => site.kind === 'invoke');
  // Source cannot choose a method by its result, so the call alone would read as a recursion.
  const target = eraseMethod(implementation);
  const taken = parametersOf(target).map(showType).join(', ');
  const comment = `// bridge to ${showType(target.signature().result)} ${target.name}(${taken})`;
  const args = names.flatMap((name, index) => [
    ...(index > 0 ? [code(', ')] : []),
    ...castOf(call?.args[index + 1]),
    code(name),
  ]);
  return [
    plain(indent),
    code(`${access}${showType(result)} ${bridge.name}(${parameters.join(', ')}) { ${comment}`),
    plain(`\n${indent}${INDENT}`),
    ...(result === UNIT ? [] : [code('return '), ...castOf(bridge.body()?.value)]),
    code(`${implementation.owner === bridge.owner ? 'this' : 'super'}.${bridge.name}(`),
    ...args,
    code(');'),
    plain(`\n${indent}`),
    code('}'),
    plain('\n'),
  ];
}
