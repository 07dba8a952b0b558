/**
 * Changes to a valid program, made on its syntax tree and so alike in every language. Those that
 * respect the tree often leave a program that compiles, and that no one would have thought to write.
 */
import type { SyntaxNode } from '../../syntax/tree';
import type { Dice } from '../dice';
import type { Language } from './languages';

const NUMBERS = ['0', '1', '2', '3', '7', '127', '128', '255', '1000'];
const STRINGS = ['""', '"é\\n"', '"\\t😀"', `"${'long '.repeat(30)}"`];

/** The nodes that have a value: the names are those of the four grammars. */
const EXPRESSION =
  /_expression$|_invocation$|_literal$|_access$|^(apply|infix|literal|parens|list)$/;

type Edit = readonly [node: SyntaxNode, replacement: string];

interface Subject {
  readonly dice: Dice;
  readonly language: Language;
  readonly nodes: readonly SyntaxNode[];
  readonly tokens: readonly SyntaxNode[];
}

/** Gives no edit if the place that it picked does not suit it. */
type Mutation = (subject: Subject) => readonly Edit[];

function ancestorOf(node: SyntaxNode, levels: number): SyntaxNode {
  return levels > 0 && node.parent ? ancestorOf(node.parent, levels - 1) : node;
}

/** Other nodes of its kind, under one of its ancestors. */
function relativesOf(node: SyntaxNode, dice: Dice) {
  const family = [...ancestorOf(node, 2 + dice.below(6)).descendants()];
  return family.filter(({ type, text }) => type === node.type && text !== node.text);
}

function siblingsOf(node: SyntaxNode) {
  return node.parent?.parts.filter((one) => one !== node && one.type === node.type) ?? [];
}

/** Replaces one of `nodes` by one of its `options`. */
function replacing(
  dice: Dice,
  nodes: readonly SyntaxNode[],
  options: (node: SyntaxNode) => readonly string[],
): Edit[] {
  const node = nodes.length > 0 ? dice.pick(nodes) : null;
  const texts = node ? options(node) : [];
  return node && texts.length > 0 ? [[node, dice.pick(texts)]] : [];
}

const textsOf = (nodes: readonly SyntaxNode[]) => nodes.map(({ text }) => text);

const OF_THE_TREE: Record<string, Mutation> = {
  graft: ({ dice, nodes }) => replacing(dice, nodes, (node) => textsOf(relativesOf(node, dice))),

  hoist: ({ dice, nodes }) =>
    replacing(
      dice,
      nodes.filter(({ type }) => EXPRESSION.test(type)),
      (node) => textsOf([...node.descendants()].slice(1).filter(({ isNamed }) => isNamed)),
    ),

  wrap: ({ dice, nodes, language }) =>
    replacing(
      dice,
      nodes.filter(({ type }) => EXPRESSION.test(type)),
      ({ text }) => language.wrappers.map((form) => form.replaceAll('$&', () => text)),
    ),

  swap({ dice, nodes }) {
    const first = dice.pick(nodes);
    const second = siblingsOf(first).length > 0 ? dice.pick(siblingsOf(first)) : null;
    if (!second) return [];
    return [
      [first, second.text],
      [second, first.text],
    ];
  },

  /** Of a node that starts its line: a statement, an arm or a declaration. */
  dropOrRepeat({ dice, nodes }) {
    const indentOf = ({ span }: SyntaxNode) =>
      /\n *$/.exec(span.source.text.slice(0, span.start))?.[0];
    const starters = nodes.filter((node) => node.offset !== node.parent?.offset && indentOf(node));
    return replacing(dice, starters, (node) => ['', node.text + indentOf(node) + node.text]);
  },

  constant: ({ dice, nodes }) =>
    replacing(
      dice,
      nodes.filter(({ text }) => /^(\d+|"[^"{%]*")$/.test(text)),
      ({ text }) => (text.startsWith('"') ? STRINGS : NUMBERS),
    ),

  /** Throughout a node: `i32` becoming `u128` in all the program changes every layout. */
  substitute({ dice, tokens, language }) {
    const group = dice.pick(language.alike);
    const found = tokens.filter(({ text }) => group.includes(text));
    if (found.length === 0) return [];
    const [token, other] = [dice.pick(found), dice.pick(group)];
    const scope = ancestorOf(token, dice.pick([0, 4, Infinity, Infinity]));
    const inScope = new Set(scope.descendants());
    return found
      .filter((one) => one.text === token.text && inScope.has(one))
      .map((one) => [one, other]);
  },
};

const OF_THE_TOKENS: Record<string, Mutation> = {
  drop: ({ dice, tokens }) => replacing(dice, tokens, () => ['']),
  insert: ({ dice, tokens, language }) =>
    replacing(dice, tokens, ({ text }) => language.inserts.map((word) => `${word} ${text}`)),
  replace: ({ dice, tokens }) => replacing(dice, tokens, () => textsOf(tokens)),
};

function applied(text: string, edits: readonly Edit[]) {
  return edits
    .toSorted(([a], [b]) => b.offset - a.offset)
    .reduce((all, [{ span }, to]) => all.slice(0, span.start) + to + all.slice(span.end), text);
}

/** Always differs from `text`. One in five is a change to a token, which seldom compiles. */
export function mutantOf(text: string, language: Language, dice: Dice) {
  const all = [...language.treeOf(text).descendants()].slice(1);
  const subject = {
    dice,
    language,
    nodes: all.filter(({ isNamed }) => isNamed),
    tokens: all.filter(({ children }) => children.length === 0),
  };
  for (;;) {
    const mutations = dice.percent(20) ? OF_THE_TOKENS : OF_THE_TREE;
    const mutant = applied(text, dice.pick(Object.values(mutations))(subject));
    if (mutant !== text) return mutant;
  }
}
