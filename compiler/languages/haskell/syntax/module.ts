import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Source, Span } from '../../../diagnostics/source';
import type { Locator, Parse } from '../../../syntax/grammar';
import { firstSyntaxError, rejectSyntaxErrors, type SyntaxNode } from '../../../syntax/tree';
import type { Bindings, Import, Instance, Item, Module, Primitive, TypeDeclaration } from './ast';
import { readBindings, readSignatures } from './bindings';
import { blankComments } from './comments';
import { readClass, readData, readInstance, readSynonym } from './declarations';
import { readExtensions, SUPPORTED_EXTENSIONS } from './extensions';
import { checkBrackets, checkLayout } from './layout';
import { respace } from './spacing';
import { readName, Reader, refuse } from './reader';

export function readModule(parse: Parse, source: Source, isLibrary: boolean): Module {
  const { text: code, pragmas } = blankComments(source);
  const { root, text } = parseCode(parse, source, code);
  const end = root.children[0]?.span.start ?? source.text.length;
  const extensions = isLibrary
    ? SUPPORTED_EXTENSIONS
    : readExtensions(pragmas.filter(({ start }) => start < end));
  const braces = /^module\b(?:(?!\bwhere\b)[^])*where\s*\{/m.exec(code);
  if (braces) {
    const start = braces.index + braces[0].length - 1;
    unsupported({ source, start, end: start + 1 }, 'a module in explicit braces');
  }
  if (!isLibrary) checkBrackets(root);
  rejectSyntaxErrors(root);
  if (!isLibrary) checkLayout(root, text);
  const stray = root.parts.find(
    ({ type }) => !['header', 'imports', 'declarations'].includes(type),
  );
  if (stray) refuse(stray);

  const reader = new Reader(extensions);
  const types: TypeDeclaration[] = [];
  const instances: Instance[] = [];
  const primitives: Primitive[] = [];
  const values = readBindings(reader, root.ofType('declarations')?.parts, (node) => {
    if (node.type === 'data_type' || node.type === 'newtype') types.push(readData(reader, node));
    else if (node.type === 'type_synomym') types.push(readSynonym(reader, node));
    else if (node.type === 'class') types.push(readClass(reader, node));
    else if (node.type === 'instance') instances.push(readInstance(reader, node));
    else if (node.type === 'foreign_import' && isLibrary) {
      primitives.push(...readPrimitives(reader, node));
    } else if (node.type === 'top_splice') {
      invalid(node.span, 'syntax error: an expression at the top level');
    } else refuse(node);
  });

  const header = root.ofType('header');
  const exports = header?.optional('exports')?.parts.filter(({ type }) => type === 'export');
  return {
    source,
    name: header?.required('module').text ?? 'Main',
    extensions,
    exports: exports?.map(readItem) ?? null,
    imports: root.ofType('imports')?.parts.map(readImport) ?? [],
    types,
    instances,
    primitives,
    values,
    contexts: reader.contexts,
  };
}

/** An `of` at the margin of a block ends the block, which the grammar sees only further left. */
function parseCode(parse: Parse, source: Source, code: string): { root: SyntaxNode; text: string } {
  const { text, offsetOf } = respace(code);
  const locate: Locator = (start, end) => ({ source, start: offsetOf(start), end: offsetOf(end) });
  const root = parse(text, locate);
  const shifted = text.replace(/^( *) of(?![\p{L}\p{N}_'])/gmu, '$1of ');
  if (shifted === text || !firstSyntaxError(root)) return { root, text };
  const retried = parse(shifted, locate);
  return firstSyntaxError(retried) ? { root, text } : { root: retried, text: shifted };
}

/** Equations that the compiler wrote. Messages about them point at `span`. */
export function readGenerated(parse: Parse, text: string, span: Span): Bindings {
  const root = parse(text, () => span);
  rejectSyntaxErrors(root);
  return readBindings(new Reader(SUPPORTED_EXTENSIONS), root.ofType('declarations')?.parts);
}

function readPrimitives(reader: Reader, node: SyntaxNode): Primitive[] {
  const operator = node.required('entity').text.slice(1, -1);
  return readSignatures(reader, node.required('signature')).map((one) => ({ ...one, operator }));
}

function readItem(node: SyntaxNode): Item {
  if (node.optional('namespace')) unsupported(node.span, 'a namespace in an import or export list');
  const members = node.optional('children')?.parts ?? [];
  const isAll = members.some(({ type }) => type === 'all_names');
  return {
    name: readName(node.part(0)),
    isType: node.optional('type') !== undefined,
    members: isAll ? 'all' : members.map(readName),
  };
}

function readImport(node: SyntaxNode): Import {
  if (node.type !== 'import') refuse(node);
  const { text, span } = node.required('module');
  const keyword = node.ofType('qualified');
  if (keyword && keyword.span.start > span.start) {
    invalid(keyword.span, '`qualified` goes before the name');
  }
  return {
    module: { text, span },
    alias: node.optional('alias')?.text ?? text,
    isQualified: keyword !== undefined,
    isHiding: node.has('hiding'),
    items: node.optional('names')?.parts.map(readItem) ?? null,
  };
}
