import {
  Diagnostic,
  type Binding,
  type Compiler,
  type DictionaryAnalysis,
} from '@specimen/compiler';
import type { CoreBinding, GhcVerdict } from '../../../../oracle/ghc-verdict';
import { haskell } from '../cases';
import { factLine, factLines, ourRunLines, runLines } from '../verdicts';

export interface Disagreement {
  readonly source: string;
  readonly ghc: string;
  readonly ours: string;
}

interface Options {
  /** Whether a refusal, or a run that reaches a limit, is no disagreement. */
  readonly mayRefuse: boolean;
}

type Accepted = Extract<GhcVerdict, { kind: 'builds' }>;

/** The tuple that local functions share when they call each other, and an annotated expression. */
const NAMELESS = [
  [/\w'*&|&\w/, 'ds'],
  [/^annotated value$/, ')'],
] as const;

function difference(ghc: string[], ours: string[]) {
  const only = (lines: string[], others: string[]) =>
    lines.filter((line) => !others.includes(line)).join('\n');
  const found = { ghc: only(ghc, ours), ours: only(ours, ghc) };
  return found.ghc || found.ours ? found : null;
}

/** What the facts leave out: the order of the parameters, and which call takes what. */
function detailLine(name: string, { parameters, calls }: CoreBinding) {
  const applied = calls.map((call) => `${call.callee} {${call.arguments.join(', ')}}`);
  return factLine([name, ...parameters].join(' '), applied);
}

function asCore({ parameters, sites }: Binding): CoreBinding {
  return {
    parameters: parameters.map(({ name }) => name),
    calls: sites.map((site) => ({
      callee: NAMELESS.find(([ours]) => ours.test(site.callee))?.[1] ?? site.callee,
      arguments: site.arguments.map(({ expression }) => expression),
    })),
  };
}

function differenceInDetail(
  verdict: Accepted,
  { bindings, classes, instances }: DictionaryAnalysis,
) {
  const named = (prefix: string, methods: readonly Binding[]) =>
    methods.map((method) => [prefix + method.name.replace(/^\((.*)\)$/, '$1'), method] as const);
  const ours = [
    ...bindings.map((binding) => [binding.name, binding] as const),
    ...classes.flatMap(({ defaults }) => named('$dm', defaults)),
    ...instances.flatMap(({ name, methods }) => named(`${name} `, methods)),
  ];
  const theirs = { ...verdict.bindings, ...verdict.methods };
  return difference(
    ours.flatMap(([name]) => (name in theirs ? detailLine(name, theirs[name]) : [])),
    ours.map(([name, binding]) => detailLine(name, asCore(binding))),
  );
}

function numbered({ outcome, stdout }: ReturnType<typeof runLines>) {
  return [outcome, ...stdout.map((line, index) => `${index}: ${line}`)];
}

/** `null` if the order of an inferred context is refused. Such a program must still run. */
export function analysisIfSure(compiler: Compiler, source: string) {
  try {
    return compiler.analyze(haskell(source));
  } catch (error) {
    if (error instanceof Diagnostic && error.message.includes('the order in which')) return null;
    throw error;
  }
}

async function compare(compiler: Compiler, source: string, verdict: GhcVerdict, options: Options) {
  const ghc = verdict.kind === 'rejected' ? verdict.stderr : 'accepted';
  try {
    const analysis = analysisIfSure(compiler, source);
    if (verdict.kind === 'rejected') return { ghc, ours: 'accepted' };
    const inCore =
      analysis &&
      (difference(factLines(verdict.facts), factLines(analysis.facts)) ??
        differenceInDetail(verdict, analysis));
    const build = compiler.build(haskell(source));
    if (!verdict.run) return inCore;
    const run = await build.run();
    if (run.outcome.endsWith('-limit') && options.mayRefuse) return inCore;
    return difference(numbered(runLines(verdict.run)), numbered(ourRunLines(run))) ?? inCore;
  } catch (error) {
    if (!(error instanceof Diagnostic)) return { ghc, ours: `crashed: ${error.stack}` };
    const agrees = error.kind === 'invalid' ? verdict.kind === 'rejected' : options.mayRefuse;
    return agrees ? null : { ghc, ours: error.render() };
  }
}

/** Compares acceptance, dictionaries and runs. */
export async function disagreementsOn(
  compiler: Compiler,
  judged: readonly { source: string; verdict: GhcVerdict }[],
  options: Options,
) {
  const disagreements: Disagreement[] = [];
  for (const { source, verdict } of judged) {
    const found = await compare(compiler, source, verdict, options);
    if (found) disagreements.push({ source, ...found });
  }
  return disagreements;
}
