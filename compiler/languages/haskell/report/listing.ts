/**
 * The source with its dictionaries written in. A class reads as a record type and an instance as a
 * record; a constraint becomes a parameter; whatever is overloaded is given its arguments:
 *
 *     same :: Eq a => a -> Bool        same :: Eq a -> a -> Bool
 *     same x = [x] == [x]              same $dEq x = (==) ($fEq[] $dEq) [x] [x]
 *
 * What has no text of its own to rewrite, such as the `>>` between two statements, goes in a comment.
 */
import type { DictionaryMark } from '../../../api-dictionary';
import type { ListingLine } from '../../../api-listing';
import { textOf, type Span } from '../../../diagnostics/source';
import { at } from '../../../support';
import { plain, Rewriter, type Part as AnyPart } from '../../rewriter';
import type { CheckedMethod, CheckedModule } from '../check/program';
import { ClassItem } from '../entities/classes';
import { WrittenInstance } from '../entities/instances';
import type * as ast from '../syntax/ast';
import { prefixForm } from '../syntax/shorthands';
import { asArgument, DictionaryNames } from './dictionaries';
import { showPredicate } from './naming';
import type { Site, Usage } from './usage';

type Part = AnyPart<DictionaryMark>;
type Edits = Rewriter<DictionaryMark>;

export function listingOf({
  module,
  usages,
  methods,
}: CheckedModule): ListingLine<DictionaryMark>[] {
  const edits = new Rewriter<DictionaryMark>(module.syntax.source.text);
  for (const { assertions, span } of module.syntax.contexts) {
    const text = assertions.map((one) => `${textOf(one.span)} ->`).join(' ');
    if (span) edits.replace(span, [{ text, mark: 'parameter' }]);
  }
  for (const item of module.types.values()) if (item instanceof ClassItem) spellClass(edits, item);
  for (const one of module.instances()) {
    if (one instanceof WrittenInstance) spellInstance(edits, one);
  }
  for (const usage of usages.values()) spellUsage(edits, usage, null);
  for (const { usage, member } of methods) if (member) spellUsage(edits, usage, member);
  return edits.lines();
}

function spaced(texts: readonly string[], mark: DictionaryMark): Part[] {
  return texts.flatMap((text) => [plain(' '), { text, mark }]);
}

function keywordAfter(heading: Span): Part {
  return plain(textOf(heading).endsWith('where') ? ' where' : '');
}

function spellClass(edits: Edits, owner: ClassItem): void {
  const { name, parameter, syntax } = owner;
  const fields = owner
    .supers()
    .map((above, index) => `$p${index + 1}${name} :: ${showPredicate(above)}`);
  const text = `data ${name} ${parameter.name} = C:${name}${fields.length > 0 ? ` { ${fields.join(', ')} }` : ''}`;
  edits.replace(syntax.heading, [{ text, mark: 'record' }, keywordAfter(syntax.heading)]);
}

function spellInstance(edits: Edits, instance: WrittenInstance): void {
  const { span } = instance;
  const { name } = instance.predicate.class;
  const names = new DictionaryNames([{ givens: instance.givens(), span }]);
  const fields = instance.superclassProofs().flatMap((proof, index): Part[] => [
    { text: `${index === 0 ? ' {' : ','} $p${index + 1}${name} = `, mark: 'record' },
    { text: names.derive(proof).expression, mark: 'dictionary' },
  ]);
  edits.replace(span, [
    { text: instance.name(), mark: 'record' },
    ...spaced(
      names.parametersOf(instance.givens()).map((one) => one.name),
      'parameter',
    ),
    plain(' '),
    { text: `= C:${name}`, mark: 'record' },
    ...fields,
    { text: fields.length > 0 ? ' }' : '', mark: 'record' },
    keywordAfter(span),
  ]);
}

function spellUsage(
  edits: Edits,
  { abstractions, sites }: Usage,
  member: CheckedMethod['member'],
): void {
  const names = new DictionaryNames(abstractions);
  // Inner sites first, so that what is wrapped round them goes outside.
  for (const site of sites.toReversed()) {
    spellSite(
      edits,
      site,
      spaced(
        site.proofs.map((proof) => asArgument(names.derive(proof))),
        'dictionary',
      ),
    );
  }
  for (const [index, { givens, binding }] of abstractions.entries()) {
    const owner = index === 0 ? member : null;
    const taken = owner instanceof WrittenInstance ? owner.premises().length : 0;
    const parameters = spaced(
      names
        .parametersOf(givens)
        .slice(taken)
        .map(({ name }) => name),
      'parameter',
    );
    for (const clause of parameters.length > 0 ? (binding?.clauses ?? []) : []) {
      spellEquation(edits, clause, parameters, owner instanceof ClassItem);
    }
  }
}

function spellEquation(
  edits: Edits,
  { name, patterns }: ast.Clause,
  parameters: Part[],
  isDefault: boolean,
): void {
  if (!name) return;
  const head: Part = isDefault
    ? { text: `$dm${name.text}`, mark: 'record' }
    : plain(prefixForm(name.text));
  const [left, right] = patterns;
  if (!left || !right || left.span.start > name.span.start) {
    return edits.replace(name.span, [head, ...parameters]);
  }
  const isAtomic = ({ span }: ast.Pattern): boolean => /^(\S+|\(.*\)|\[.*\])$/.test(textOf(span));
  for (const { span } of [left, right].filter((one) => !isAtomic(one))) {
    edits.wrap(span, [plain('(')], [plain(')')]);
  }
  removeOperator(edits, name.span);
  edits.wrap(
    { start: left.span.start, end: right.span.end },
    [head, ...parameters, plain(' ')],
    [],
  );
}

/** Leaves one space in its place. */
function removeOperator(edits: Edits, { source, start, end }: Span): void {
  const [isSpacedBefore, isSpacedAfter] = [
    /\s/.test(source.text.charAt(start - 1)),
    source.text.charAt(end) === ' ',
  ];
  const gap = isSpacedBefore || isSpacedAfter || source.text.charAt(end) === ')' ? '' : ' ';
  edits.replace({ start, end: isSpacedBefore && isSpacedAfter ? end + 1 : end }, [plain(gap)]);
}

function bracket(edits: Edits, operand: ast.Expression): void {
  const isAtomic = ['name', 'literal', 'hole'].includes(operand.kind) || isBracketed(operand);
  if (!isAtomic) edits.wrap(operand.span, [plain('(')], [plain(')')]);
}

function isBracketed(node: ast.Expression): boolean {
  if (node.kind === 'apply') return node.form === 'range' || node.head.span === node.span;
  if (node.kind === 'chain') {
    return node.links.some((link) => link.kind === 'operand' && link.operand.kind === 'hole');
  }
  return ['parenthesised', 'list', 'comprehension'].includes(node.kind);
}

/** The brackets that go round an application in place of this text: none, if it has its own. */
function bracketsFor({ source: { text }, start, end }: Span): [open: Part, close: Part] {
  const isEnclosed =
    text.slice(0, start).trimEnd().endsWith('(') && text.slice(end).trimStart().startsWith(')');
  return isEnclosed ? [plain(''), plain('')] : [plain('('), plain(')')];
}

function spellSite(edits: Edits, { name, setting }: Site, dictionaries: Part[]): void {
  if (setting === 'hidden') return;
  const [open, close] = bracketsFor((setting ?? name).span);
  if (!setting) return edits.wrap(name.span, [open], [...dictionaries, close]);
  const written = prefixForm(name.qualifier ? `${name.qualifier}.${name.text}` : name.text);
  const call = [
    name.home ? ({ text: written, mark: 'call' } as const) : plain(written),
    ...dictionaries,
  ];
  const { span } = setting;
  if (setting.kind === 'literal') {
    return edits.wrap(span, [open, ...call, plain(' ')], [close]);
  }
  if (setting.form === 'prefix') return edits.insert(name.span.end, dictionaries);
  if (setting.form === 'statement') {
    const lineEnd = span.start + span.source.text.slice(span.start).search(/\r?\n|$/);
    return edits.insert(lineEnd, [plain('  -- '), ...call]);
  }

  const { args } = setting;
  for (const operand of args) bracket(edits, operand);
  if (setting.form === 'negation') return edits.replace(name.span, [...call, plain(' ')]);
  if (setting.form === 'range') {
    const starts = [span.start, ...args.map((arg) => arg.span.end)];
    const ends = [...args.map((arg) => arg.span.start), span.end];
    return starts.forEach((start, index) => {
      const parts =
        index === 0 ? [open, ...call, plain(' ')] : [index < args.length ? plain(' ') : close];
      edits.replace({ start, end: at(ends, index) }, parts);
    });
  }
  if (at(args, 0).kind === 'hole') {
    return edits.replace({ start: name.span.start, end: at(args, 1).span.start }, [
      { text: 'flip', mark: 'call' },
      plain(' ('),
      ...call,
      plain(') '),
    ]);
  }
  removeOperator(edits, name.span);
  const end = at(args, 1).kind === 'hole' ? name.span.end : span.end;
  edits.wrap({ start: at(args, 0).span.start, end }, [...call, plain(' ')], []);
}
